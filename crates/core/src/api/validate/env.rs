//! A container's `env` and `envFrom`.

use super::mounts::Volumes;
use super::projection::no_parent;
use crate::api::check::{Cause, Check, is_set};
use crate::api::quantity::Quantity;
use crate::api::syntax::{self, Rule};
use crate::yaml::Node;

const SOURCES: [&str; 5] = ["fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef", "fileKeyRef"];
/// The last came later than the others.
const FIELD_PATHS: &[&str] = &[
    "metadata.name",
    "metadata.namespace",
    "metadata.uid",
    "spec.nodeName",
    "spec.serviceAccountName",
    "status.hostIP",
    "status.podIP",
    "status.podIPs",
    "status.hostIPs",
];
pub(super) const RESOURCES: &[&str] = &[
    "limits.cpu",
    "limits.memory",
    "limits.ephemeral-storage",
    "requests.cpu",
    "requests.memory",
    "requests.ephemeral-storage",
];
const BYTE_DIVISORS: &[&str] = &["1", "1k", "1M", "1G", "1T", "1P", "1E", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi", "1Ei"];

pub fn variables(check: &mut Check, container: &Node, volumes: &Volumes) {
    let name_rule: Rule = if check.behaviour.relaxes_env_names || check.is_dump { relaxed_name } else { strict_name };
    for variable in container.get("env").items() {
        check.require(variable, "name", "");
        check.text(variable, "name", name_rule);
        if variable.get("valueFrom").is_map() {
            value_from(check, variable, volumes);
        }
    }
    for source in container.get("envFrom").items() {
        check.text(source, "prefix", name_rule);
        let references = ["configMapRef", "secretRef"].map(|key| source.get(key));
        if references.iter().filter(|reference| reference.is_map()).count() != 1 {
            check.reject(source, "", Cause::Forbidden("needs exactly one of configMapRef and secretRef"));
        }
        for reference in references.into_iter().filter(|reference| reference.is_map()) {
            check.require(reference, "name", "");
            check.text(reference, "name", name_or_prefix);
        }
    }
}

fn value_from(check: &mut Check, variable: &Node, volumes: &Volumes) {
    let from = variable.get("valueFrom");
    let has_files = check.behaviour.has_env_files;
    let is_kept = |key: &str| key != "fileKeyRef" || has_files;
    let given: Vec<&str> = SOURCES.into_iter().filter(|key| from.get(key).is_map() && is_kept(key)).collect();
    // A dump may use a source that came later.
    if given.len() > 1 || given.is_empty() && !check.is_dump {
        let why = if has_files {
            "needs exactly one of fieldRef, resourceFieldRef, configMapKeyRef, secretKeyRef and fileKeyRef"
        } else {
            "needs exactly one of fieldRef, resourceFieldRef, configMapKeyRef and secretKeyRef"
        };
        check.reject(variable, "valueFrom", Cause::Forbidden(why));
    } else if is_set(variable.get("value")) {
        check.reject(variable, "valueFrom", Cause::Forbidden("cannot stand beside a value"));
    }
    for key in given {
        match key {
            "fieldRef" => field_ref(check, from.get(key)),
            "resourceFieldRef" => resource_field_ref(check, from.get(key)),
            "fileKeyRef" => file_key_ref(check, from.get(key), volumes),
            _ => key_ref(check, from.get(key)),
        }
    }
}

fn field_ref(check: &mut Check, reference: &Node) {
    check.require(reference, "fieldPath", "");
    if !matches!(reference.get("apiVersion").str(), "" | "v1") {
        check.reject(reference, "fieldPath", Cause::Forbidden("can only be read with apiVersion v1"));
    }
    let path = reference.get("fieldPath").str();
    let key_in = |map: &str| path.strip_prefix(map)?.strip_prefix("['")?.strip_suffix("']");
    let annotation = key_in("metadata.annotations").map(str::to_lowercase);
    if let Some(key) = annotation.as_deref().or(key_in("metadata.labels")) {
        if syntax::label_key(key).is_some() {
            check.reject(reference, "fieldPath", Cause::Invalid("must have a valid key between its brackets"));
        }
    } else if path.starts_with("metadata.labels") || path.starts_with("metadata.annotations") {
        check.reject(reference, "fieldPath", Cause::Invalid("must name one key, as in metadata.labels['app']"));
    } else if path != "spec.host" {
        // `spec.host` is an old name for `spec.nodeName`.
        let unknown = usize::from(!check.behaviour.has_host_ips && !check.is_dump);
        check.one_of(reference, "fieldPath", &FIELD_PATHS[..FIELD_PATHS.len() - unknown]);
    }
}

fn resource_field_ref(check: &mut Check, reference: &Node) {
    check.require(reference, "resource", "");
    let resource = reference.get("resource").str();
    if !resource.starts_with("limits.hugepages-") && !resource.starts_with("requests.hugepages-") {
        check.one_of(reference, "resource", RESOURCES);
    }
    let divisors = if resource.ends_with(".cpu") { &["1m", "1"] } else { BYTE_DIVISORS };
    let divisor = Quantity::decode(reference.get("divisor")).filter(|&divisor| divisor != Quantity::ZERO);
    if divisor.is_some() && divisors.iter().all(|allowed| Quantity::parse(allowed) != divisor) {
        check.reject(
            reference,
            "divisor",
            Cause::Invalid("must be 1m or 1 for cpu, and otherwise one unit, as 1Mi is"),
        );
    }
}

fn key_ref(check: &mut Check, reference: &Node) {
    check.require(reference, "name", "");
    check.text(reference, "name", syntax::dns_name);
    check.require(reference, "key", "");
    check.text(reference, "key", |key| {
        (key.len() > 253 || !is_key(key)).then_some("must be at most 253 letters, digits, `-`, `_` and `.`")
    });
}

fn file_key_ref(check: &mut Check, reference: &Node, volumes: &Volumes) {
    for key in ["key", "volumeName", "path"] {
        check.require(reference, key, "");
    }
    check.text(reference, "key", relaxed_name);
    check.text(reference, "path", no_parent);
    if !check.is_dump && !volumes.is_empty_dir(reference.get("volumeName").str()) {
        check.reject(reference, "volumeName", Cause::Invalid("must be the name of one of the pod's emptyDir volumes"));
    }
}

fn is_key(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'.');
    text.bytes().all(is_allowed) && text != "." && !text.starts_with("..")
}

fn strict_name(name: &str) -> Option<&'static str> {
    (!is_key(name) || name.starts_with(|c: char| c.is_ascii_digit()))
        .then_some("must be letters, digits, `-`, `_` and `.`, and not start with a digit")
}

fn relaxed_name(name: &str) -> Option<&'static str> {
    name.bytes()
        .any(|byte| byte == b'=' || !matches!(byte, b' '..=b'~'))
        .then_some("must be printable ASCII without `=`")
}

/// `envFrom` holds a name to the rule for `generateName`, which may end in a hyphen.
fn name_or_prefix(name: &str) -> Option<&'static str> {
    syntax::dns_name(&name.strip_suffix('-').map_or(name.into(), |start| format!("{start}a")))
}
