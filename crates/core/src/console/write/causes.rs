//! One objection in the API server's shape: `spec.ports[0].port: Invalid value: 0: ...`.
//!
//! The common mistakes have the server's own detail. The rest keep the one that findings give.

use crate::api::{Cause, Kind, Rejection, syntax, update};
use crate::source::Behaviour;
use crate::words::join;
use crate::yaml::{Node, Value};

pub const LABEL_VALUE: &str = "a valid label must be an empty string or consist of alphanumeric characters, '-', '_' \
    or '.', and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex \
    used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')";
const SERVICE_NAME: &str = "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an \
    alphabetic character, and end with an alphanumeric character (e.g. 'my-name',  or 'abc-123', regex used for \
    validation is '[a-z]([-a-z0-9]*[a-z0-9])?')";
const DNS_LABEL: &str = "a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and \
    must start and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is \
    '[a-z0-9]([-a-z0-9]*[a-z0-9])?')";
const DNS_NAME: &str = "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or \
    '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is \
    '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')";
const PORT_RANGE: &str = "must be between 1 and 65535, inclusive";
const NODE_PORT_RANGE: &str = "provided port is not in the valid range. The range of valid ports is 30000-32767";

/// The value at a path such as `spec.ports[0].port`.
pub fn lookup<'a>(root: &'a Node, path: &str) -> &'a Node {
    path.split(['.', '[']).fold(root, |node, step| {
        let index = step.strip_suffix(']').and_then(|index| index.parse::<usize>().ok());
        index.and_then(|index| node.items().get(index)).unwrap_or_else(|| node.get(step))
    })
}

/// As JSON on one line.
fn shown(node: &Node) -> String {
    match &node.value {
        Value::Map(entries) => {
            let mut pairs: Vec<_> =
                entries.iter().map(|entry| format!("\"{}\":{}", entry.key, shown(&entry.node))).collect();
            pairs.sort();
            format!("{{{}}}", pairs.join(","))
        }
        Value::List(items) => format!("[{}]", join(items.iter().map(shown), ",")),
        Value::Str(text) => format!("{:?}", text.as_str()),
        Value::Null => "null".into(),
        _ => node.scalar().into(),
    }
}

/// Several where the server also objects to a default that follows from the value.
pub fn field_error(kind: Kind, root: &Node, rejection: &Rejection, behaviour: Behaviour) -> Vec<String> {
    let path = rejection.path.as_str();
    let (parent, field) = path.rsplit_once('.').unwrap_or(("", path));
    let node = lookup(root, path);
    let value = if node.is_null() { format!("{:?}", rejection.value.as_str()) } else { shown(node) };
    let invalid = |detail: &str| format!("{path}: Invalid value: {value}: {detail}");
    let is_service_name = path == "metadata.name" && kind == Kind::Service;
    let service_type = root.at("spec.type").str();
    let error = match (&rejection.cause, field) {
        (Cause::Forbidden(update::IMMUTABLE), "clusterIP") => {
            format!("spec.clusterIPs[0]: Invalid value: [{value}]: may not change once set")
        }
        (Cause::Forbidden(update::IMMUTABLE), _) if kind == Kind::Pod => {
            "spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,\
             `spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to \
             existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was \
             previously negative)"
                .into()
        }
        (Cause::Forbidden(update::IMMUTABLE), _) if kind == Kind::StatefulSet => {
            "spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', \
             'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' \
             are forbidden"
                .into()
        }
        (Cause::Forbidden(update::IMMUTABLE), "data" | "binaryData" | "immutable") => {
            format!("{path}: Forbidden: field is immutable when `immutable` is set")
        }
        (_, _) if path.starts_with("data.") || path.starts_with("binaryData.") => {
            let (map, key) = path.split_once('.').unwrap_or_default();
            match &rejection.cause {
                Cause::Invalid(why) => format!("{map}[{key}]: Invalid value: {key:?}: {why}"),
                _ => format!("{map}[{key}]: Required value"),
            }
        }
        (Cause::Forbidden(update::IMMUTABLE), _) => invalid("field is immutable"),
        (Cause::Forbidden(_), "clusterIP") if node.str() == "None" && service_type != "ExternalName" => {
            format!("spec.clusterIPs[0]: Invalid value: {value}: may not be set to 'None' for {service_type} services")
        }
        (Cause::Forbidden(_), "nodePort") => format!("{path}: Forbidden: may not be used when `type` is 'ClusterIP'"),
        (Cause::Forbidden(why), _) if why.ends_with("own spec.selector") => {
            let labels = shown(root.at("spec.template.metadata.labels"));
            format!(
                "spec.template.metadata.labels: Invalid value: {labels}: `selector` does not match template `labels`"
            )
        }
        (Cause::Forbidden(why), _) => format!("{path}: Forbidden: {why}"),
        (Cause::Required(_), _) if path == "metadata.name" => {
            format!("{path}: Required value: name or generateName is required")
        }
        (Cause::Required(_), _) => format!("{path}: Required value"),
        (Cause::Unsupported(choices), _) => {
            let mut choices: Vec<_> = choices.iter().map(|choice| format!("\"{choice}\"")).collect();
            choices.sort();
            format!("{path}: Unsupported value: {value}: supported values: {}", choices.join(", "))
        }
        (Cause::Duplicate(_), _) => format!("{path}: Duplicate value: {value}"),
        (Cause::Allocated(_), "clusterIP") => format!(
            "spec.clusterIPs: Invalid value: [{value}]: failed to allocate IP {}: provided IP is already allocated",
            node.str()
        ),
        (Cause::Allocated(_), _) => invalid("provided port is already allocated"),
        (Cause::Invalid(_), "nodePort") => invalid(NODE_PORT_RANGE),
        (Cause::Invalid(_), "port") if kind == Kind::Service && lookup(root, parent).get("targetPort").is_null() => {
            return vec![invalid(PORT_RANGE), format!("{parent}.targetPort: Invalid value: {value}: {PORT_RANGE}")];
        }
        (Cause::Invalid(_), "port" | "targetPort" | "containerPort") if node.int().is_some() => invalid(PORT_RANGE),
        (Cause::Invalid(_), "replicas") => invalid("must be greater than or equal to 0"),
        (Cause::Invalid(why), "clusterIP") => format!("spec.clusterIPs[0]: Invalid value: {value}: {why}"),
        (Cause::Invalid(why), _) if path.starts_with("spec.loadBalancerSourceRanges") => {
            invalid(why).replacen(".load", ".Load", 1)
        }
        (Cause::Invalid(_), _) if is_service_name && !behaviour.relaxes_service_names && node.str().len() < 64 => {
            invalid(SERVICE_NAME)
        }
        (Cause::Invalid(why), _) => invalid(detail(why, &rejection.value)),
        (Cause::UnknownField | Cause::NewField | Cause::WrongType(_), _) => invalid("cannot be decoded"),
    };
    vec![error]
}

/// The server's words for the rule of syntax that gave `why`.
fn detail<'a>(why: &'a str, value: &str) -> &'a str {
    let rules: [(syntax::Rule, &str); 3] =
        [(syntax::dns_label, DNS_LABEL), (syntax::dns_name, DNS_NAME), (syntax::label_value, LABEL_VALUE)];
    let broken = rules.into_iter().find(|(rule, _)| value.len() < 64 && rule(value) == Some(why));
    broken.map_or(why, |(_, detail)| detail)
}
