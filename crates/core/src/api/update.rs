//! The fields that an update may not change.

use super::{Body, Cause, Kind, Object, Rejection, ServiceType, patch};
use crate::yaml::Node;

pub const IMMUTABLE: &str = "cannot be changed once the object exists";

fn immutable_paths(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Deployment | Kind::DaemonSet | Kind::ReplicaSet => &["spec.selector"],
        Kind::StatefulSet => {
            &["spec.selector", "spec.serviceName", "spec.podManagementPolicy", "spec.volumeClaimTemplates"]
        }
        Kind::Job => &["spec.selector", "spec.template", "spec.completions", "spec.completionMode"],
        Kind::EndpointSlice => &["addressType"],
        Kind::Secret => &["type"],
        Kind::IngressClass => &["spec.controller"],
        Kind::GatewayClass => &["spec.controllerName"],
        _ => &[],
    }
}

/// The API server's objections to replacing the object whose tree is `live` with `next`.
pub fn validate(live: &Node, next: &Object) -> Vec<Rejection> {
    let root = &next.root;
    let changed = match &next.body {
        Body::Service(service) => {
            let (held, asked) = (live.at("spec.clusterIP").str(), service.cluster_ips.first());
            asked.filter(|asked| !held.is_empty() && asked.as_str() != held).map(|_| "spec.clusterIP")
        }
        Body::Kept(_) if *live.get("immutable").flag() => {
            ["immutable", "data", "binaryData"].into_iter().find(|key| !patch::is_same(live.get(key), root.get(key)))
        }
        Body::Pod(..) => (!patch::is_same(&fixed_part(live), &fixed_part(root))).then_some("spec"),
        _ => immutable_paths(next.kind).iter().copied().find(|path| !patch::is_same(live.at(path), root.at(path))),
    };
    changed.map(|path| next.objection(root, path, Cause::Forbidden(IMMUTABLE))).unwrap_or_default()
}

/// A pod's spec without what may change: images, its deadline and its tolerations.
fn fixed_part(pod: &Node) -> Node {
    let mut spec = pod.get("spec").clone();
    for key in ["containers", "initContainers"] {
        let containers = spec.get(key).items().iter().map(|container| container.clone().with("image", Node::default()));
        let containers = Node::list_or_null(containers);
        spec = spec.with(key, containers);
    }
    spec.with("activeDeadlineSeconds", Node::default()).with("tolerations", Node::default())
}

/// A Service that changes its type loses what only the former type had, unless the update changes that too.
pub fn drop_unneeded(live: &Node, next: Node) -> Node {
    let (held, mut spec) = (live.get("spec"), next.get("spec").clone());
    let (from, to) = (*ServiceType::decode(held.get("type")), *ServiceType::decode(spec.get("type")));
    let has_node_ports = |of| matches!(of, ServiceType::NodePort | ServiceType::LoadBalancer);
    let stays_local = to == ServiceType::LoadBalancer && spec.get("externalTrafficPolicy").str() == "Local";
    let is_reached_from_outside = has_node_ports(to) || !spec.get("externalIPs").items().is_empty();
    let unneeded: [(&[&str], bool); 5] = [
        (&["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"], to == ServiceType::ExternalName),
        (&["allocateLoadBalancerNodePorts", "loadBalancerClass"], to != ServiceType::LoadBalancer),
        (&["externalTrafficPolicy"], !is_reached_from_outside),
        (&["healthCheckNodePort"], !stays_local),
        // The list follows the single field, whose own change is then the one that is refused.
        (&["clusterIPs"], !patch::is_same(held.get("clusterIP"), spec.get("clusterIP"))),
    ];
    for key in unneeded.into_iter().filter(|(_, applies)| *applies).flat_map(|(keys, _)| keys) {
        if patch::is_same(held.get(key), spec.get(key)) {
            spec = spec.with(key, Node::default());
        }
    }
    if has_node_ports(from) && !has_node_ports(to) {
        let was_held = |port: &Node| {
            held.get("ports").items().iter().any(|former| patch::is_same(former.get("nodePort"), port.get("nodePort")))
        };
        let cleared =
            |port: &Node| if was_held(port) { port.clone().with("nodePort", Node::default()) } else { port.clone() };
        let ports = Node::list_or_null(spec.get("ports").items().iter().map(cleared));
        spec = spec.with("ports", ports);
    }
    next.with("spec", spec)
}
