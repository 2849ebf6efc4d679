//! What the API server answers through `kubectl proxy`: objects, and requests that it passes on to a pod or a Service.

use super::Machine;
use super::connection::{Failure, connect};
use super::response::Response;
use super::tls::Trust;
use crate::api::Kind;
use crate::console::resource::kind_named;
use crate::console::{Effect, lookup};
use crate::network::{Client, Sender, Target};
use crate::print::objects::git_version;
use crate::yaml::{Node, json};

pub fn answer(machine: &Machine, target: &Target, effect: &mut Effect) -> Result<Response, Failure> {
    let steps: Vec<&str> = target.path_and_query().0.split('/').filter(|step| !step.is_empty()).collect();
    let (namespace, steps) = match &steps[..] {
        ["version"] => {
            return Ok(as_json(200, &Node::map().with("gitVersion", git_version(machine.context.cluster).as_str())));
        }
        ["api", "v1", rest @ ..] | ["apis", _, _, rest @ ..] => match rest {
            ["namespaces", namespace, rest @ ..] if !rest.is_empty() => (Some(*namespace), rest),
            _ => (None, rest),
        },
        _ => (None, &[][..]),
    };
    let Some((Ok(kind), steps)) = steps.split_first().map(|(plural, rest)| (kind_named(plural), rest)) else {
        effect.note("The API server here answers /version, the paths of objects, and /proxy/ of a pod or a Service.");
        return Err(Failure::Unknown);
    };
    let Some((&named, rest)) = steps.split_first() else {
        let items = Node::list(lookup::fetch(machine.context, kind, namespace, None));
        let list = Node::map().with("kind", format!("{}List", kind.name()).as_str());
        return Ok(as_json(200, &list.with("apiVersion", kind.api_version()).with("items", items)));
    };
    let named = named.strip_prefix("http:").filter(|rest| rest.contains(':')).unwrap_or(named);
    let (name, port) = named.split_once(':').unwrap_or((named, ""));
    let Some(object) = lookup::fetch(machine.context, kind, namespace, Some(name)).pop() else {
        return Ok(failure(404, &format!("{} \"{name}\" not found", kind.plural())));
    };
    let ["proxy", path @ ..] = rest else { return Ok(as_json(200, &object)) };
    let Some((host, port)) = backend(kind, &object, port) else {
        return Ok(failure(503, &format!("no endpoints available for service \"{named}\"")));
    };
    pass_on(machine, &Target { host, port, path: format!("/{}", path.join("/")), ..target.clone() }, effect)
}

/// Without a port, a pod's first one is meant, and the one of a Service that has no name.
fn backend(kind: Kind, object: &Node, port: &str) -> Option<(String, i64)> {
    if kind == Kind::Pod {
        let mut declared = object.at("spec.containers").items().iter().flat_map(|own| own.get("ports").items());
        let first = declared.next().and_then(|own| own.get("containerPort").int());
        return Some((object.at("status.podIP").text()?.to_string(), port.parse().ok().or(first).unwrap_or(80)));
    }
    let is_meant = |own: &&Node| own.get("name").str() == port || own.get("port").scalar() == port;
    let number = object.at("spec.ports").items().iter().find(is_meant)?.get("port").int()?;
    let (name, namespace) = (object.at("metadata.name").str(), object.at("metadata.namespace").str());
    let address = object.at("spec.clusterIP").str();
    Some((if address == "None" { format!("{name}.{namespace}") } else { address.into() }, number))
}

/// The API server runs on the first node, and calls from there.
fn pass_on(machine: &Machine, target: &Target, effect: &mut Effect) -> Result<Response, Failure> {
    let node = machine.context.cluster.store.nodes().first().ok_or(Failure::Unknown)?;
    let client = Client { sender: Sender::Node(node), node: &node.name, ..machine.client };
    match connect(&Machine { client, ..*machine }, target, &Trust::Anyone, effect).result {
        Err(Failure::Refused | Failure::TimedOut | Failure::Unresolved) => {
            Ok(failure(503, &format!("error trying to reach service: {}:{} does not answer", target.host, target.port)))
        }
        result => result,
    }
}

fn failure(code: u16, message: &str) -> Response {
    let status = Node::map().with("kind", "Status").with("status", "Failure").with("message", message);
    as_json(code, &status.with("code", i64::from(code)))
}

fn as_json(status: u16, body: &Node) -> Response {
    Response::new(status, json::to_string(body))
}
