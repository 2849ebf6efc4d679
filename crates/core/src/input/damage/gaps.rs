//! What becomes unknown when a value is taken out of a tree.

use crate::api::{Kind, Part};
use crate::input::merge::places;
use crate::yaml::Node;

fn has_rules(kind: Kind) -> bool {
    kind.is_router() || matches!(kind, Kind::NetworkPolicy | Kind::Gateway | Kind::ListenerSet)
}

/// The parts that depend on the value at `path`, which has no numbers of items.
pub fn parts_at(kind: Kind, path: &str) -> Vec<Part> {
    match path.rsplit('.').next().unwrap_or_default() {
        _ if has_rules(kind) && path.starts_with("spec.") && !path.starts_with("spec.podSelector") => vec![Part::Rules],
        "targetPort" => vec![Part::TargetPorts],
        "port" | "containerPort" | "ports" => vec![Part::Ports, Part::TargetPorts],
        _ => {
            let holds = |place: &&str| place.starts_with(path) || path.strip_suffix(".matchLabels") == Some(place);
            places(kind).filter(|(_, places)| places.iter().any(holds)).map(|(part, _)| part).collect()
        }
    }
}

/// Takes out the ports without a number and the paths without a backend, which nothing can be said of.
pub fn drop_unfinished(kind: Kind, root: &mut Node) -> Option<Part> {
    let mut has_dropped = false;
    let mut keep = |list: Option<&mut Vec<Node>>, is_whole: fn(&Node) -> bool| {
        let Some(items) = list else { return };
        has_dropped |= !items.iter().all(is_whole);
        items.retain(is_whole);
    };
    let part = match kind {
        Kind::Service => {
            keep(root.items_at("spec.ports"), |port| !port.get("port").is_null());
            Part::Ports
        }
        Kind::Ingress => {
            for rule in root.items_at("spec.rules").into_iter().flatten() {
                keep(rule.items_at("http.paths"), |path| is_backend(path.get("backend")));
            }
            if root.at("spec.defaultBackend").is_map() && !is_backend(root.at("spec.defaultBackend")) {
                root.entries_at("spec")?.retain(|entry| entry.key.as_str() != "defaultBackend");
                has_dropped = true;
            }
            Part::Rules
        }
        _ => {
            let pod_spec = if kind == Kind::Pod { "spec.containers" } else { "spec.template.spec.containers" };
            for container in root.items_at(pod_spec).into_iter().flatten() {
                keep(container.items_at("ports"), |port| !port.get("containerPort").is_null());
            }
            Part::Ports
        }
    };
    has_dropped.then_some(part)
}

fn is_backend(node: &Node) -> bool {
    !node.at("service.name").is_null() || node.get("resource").is_map()
}

/// The parts that are begun, and may have gone on below a cut.
pub fn after_cut(kind: Kind, root: &Node) -> Option<Part> {
    match kind {
        _ if has_rules(kind) => Some(Part::Rules),
        Kind::Service => root.at("spec.ports").items().last()?.get("targetPort").is_null().then_some(Part::TargetPorts),
        Kind::Endpoints => root.get("subsets").items().last()?.get("ports").is_null().then_some(Part::Ports),
        _ => None,
    }
}
