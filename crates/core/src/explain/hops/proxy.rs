//! The hop that `network::proxy` decides.

use itertools::Itertools;

use super::Explanation;
use crate::api::{Protocol, ServicePort, ip, keys};
use crate::network::Backend;
use crate::network::proxy::{Frontend, Hints, Reason, Route, Via};
use crate::source::{Origin, Span};
use crate::words::{agree, list};

pub fn word(route: &Route) -> Explanation {
    let Some(frontend) = route.frontend else { return Explanation { text: on_node(route), spans: Vec::new() } };
    let (name, node) = (format!("Service {}", frontend.state.name), route.node);
    let find = |path| frontend.state.object().and_then(|object| object.find(path));
    let (policy, policy_span) = policy(frontend);
    let lost = if route.dialled.protocol == Protocol::Udp { "No answer comes." } else { "The connection times out." };
    let (text, span) = match route.reason {
        Reason::AnyNode | Reason::OwnNode | Reason::InsideClient => return forwarded(route, frontend),
        Reason::NoEndpoints => {
            (format!("{name} has no ready endpoint for {}. {}", target(route), refusal(route)), find("spec.selector"))
        }
        Reason::NoneOnNode => {
            let nodes = route.elsewhere.iter().map(|backend| backend.node().unwrap_or("no named node")).unique();
            let mut places = route.elsewhere.iter().filter_map(|backend| backend.endpoint.address.node.as_ref());
            let doubt = if places.any(|node| node.origin == Origin::Assumed) { "assumed to be " } else { "" };
            let nodes = list(nodes);
            (
                format!("{policy} is Local, and {node} has no endpoint of {name}: they are {doubt}on {nodes}. {lost}"),
                policy_span,
            )
        }
        Reason::OutsideSourceRanges if route.depends_on_client => (
            format!(
                "{name} allows only the clients in its loadBalancerSourceRanges, so it depends on the \
                 client's address. Any other client gets no answer."
            ),
            find("spec.loadBalancerSourceRanges"),
        ),
        Reason::OutsideSourceRanges => (
            format!("The client's address is in none of the loadBalancerSourceRanges of {name}. {lost}"),
            find("spec.loadBalancerSourceRanges"),
        ),
        Reason::NoSuchPort => {
            let title = |port: &ServicePort| format!("{}/{}", port.port, port.protocol.as_str());
            let (asked, protocol) = (route.dialled.port, route.dialled.protocol.as_str());
            let ports = list(frontend.service.ports.iter().map(title));
            (format!("{name} has no port {asked}/{protocol}, only {ports}. {lost}"), find("spec.ports"))
        }
        Reason::NotRouted => (
            format!(
                "{} is the cluster IP of {name}, which is routed only inside the cluster. {lost}",
                route.dialled.address
            ),
            find("spec.type"),
        ),
        Reason::OtherProxy(label) => {
            (format!("kube-proxy leaves {name} to another proxy, since it has the label {}.", keys::PROXY_NAME), label)
        }
        Reason::ProxyingBalancer => (
            format!(
                "With ipMode Proxy, kube-proxy has no rule for {}. The load balancer opens a connection of its own, \
                 to a node port or to a pod.",
                target(route)
            ),
            frontend.span,
        ),
        Reason::HealthCheck | Reason::FreeNodePort | Reason::UnlistedNodePort | Reason::HostPort => {
            (on_node(route), None)
        }
    };
    Explanation { text, spans: spans([span], frontend) }
}

fn forwarded(route: &Route, frontend: Frontend) -> Explanation {
    let (node, (policy, policy_span)) = (route.node, policy(frontend));
    let address = |backend: &Backend| ip::with_port(&backend.endpoint.address.ip, backend.port);
    let (choice, backends) = (agree(route.backends.len(), "", "one of "), list(route.backends.iter().map(address)));
    let mut sentences = vec![format!("{} → {choice}{backends}.", target(route))];
    let mut deciding = Vec::new();
    let mut add = |sentence: String, span: Option<Span>| {
        sentences.push(sentence);
        deciding.push(span);
    };
    match route.reason {
        Reason::OwnNode => add(format!("{policy} is Local, so only endpoints on {node} count."), policy_span),
        Reason::InsideClient => {
            add(format!("{policy} Local does not apply to a client inside the cluster."), policy_span)
        }
        _ => {}
    }
    let distribution = frontend.service.traffic_distribution.as_ref().and_then(|field| field.span());
    match route.hints {
        Hints::Absent => {}
        Hints::ForNode => add(format!("Topology hints limit it to the endpoints for {node}."), distribution),
        Hints::ForZone(zone) => add(format!("Topology hints limit it to the endpoints for zone {zone}."), distribution),
        Hints::Ignored => add(
            format!("Topology hints are ignored. Some endpoint has none, or no hint names {node} or its zone."),
            distribution,
        ),
    }
    if route.is_last_resort {
        add("No endpoint is ready, so kube-proxy uses terminating ones that still answer.".into(), None);
    }
    if route.is_sticky {
        add(
            format!(
                "Session affinity keeps a client with the same pod, until it has been idle for {} s.",
                frontend.affinity_seconds()
            ),
            frontend.service.session_affinity.span(),
        );
    }
    if !route.keeps_client_ip {
        add(format!("The pod sees an address of {node}, not the client's."), None);
    } else if frontend.via != Via::ClusterIp {
        add("The pod sees the client's address.".into(), None);
    }
    if route.depends_on_client {
        let ranges = frontend.state.object().and_then(|object| object.find("spec.loadBalancerSourceRanges"));
        add("That holds only if the client's address is in the loadBalancerSourceRanges.".into(), ranges);
    }
    if route.annotated_ranges.is_some() {
        let sentence = "The annotation's source ranges leave this client out: kube-proxy does not read them, \
                        but a cloud's load balancer may.";
        add(sentence.into(), route.annotated_ranges);
    }
    Explanation { text: sentences.join(" "), spans: spans(deciding, frontend) }
}

/// For a node's port that leads to no Service.
fn on_node(route: &Route) -> String {
    let (node, port, protocol) = (route.node, route.dialled.port, route.dialled.protocol.as_str());
    match route.reason {
        Reason::HealthCheck => format!(
            "{port} is a healthCheckNodePort. kube-proxy itself answers there, to tell a load balancer \
             whether {node} has an endpoint."
        ),
        Reason::FreeNodePort => format!("No Service in the text has node port {port}/{protocol}. {}", refusal(route)),
        Reason::UnlistedNodePort => format!("The text does not show whether a Service has node port {port}."),
        _ => format!("{port} is not a node port. The text does not show what else listens on {node}."),
    }
}

fn target(route: &Route) -> String {
    ip::with_port(&route.dialled.address.to_string(), route.dialled.port)
}

fn refusal(route: &Route) -> &'static str {
    if route.dialled.protocol == Protocol::Udp { "The packets are rejected." } else { "The connection is refused." }
}

fn policy(frontend: Frontend) -> (&'static str, Option<Span>) {
    match frontend.via {
        Via::ClusterIp => ("internalTrafficPolicy", frontend.service.internal_policy.span()),
        _ => ("externalTrafficPolicy", frontend.service.external_policy.and_then(|policy| policy.span())),
    }
}

/// The deciding lines, then those of the port, the address and the Service.
fn spans(deciding: impl IntoIterator<Item = Option<Span>>, frontend: Frontend) -> Vec<Span> {
    let name = frontend.state.object().map(|object| object.name_span());
    deciding
        .into_iter()
        .chain([frontend.port.and_then(|port| port.port.span()), frontend.span, name])
        .flatten()
        .dedup()
        .collect()
}
