//! What kube-proxy on the client's node does with a new connection, in iptables mode.

use std::net::IpAddr;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::backends::listed;
pub use super::frontend::{Frontend, Via};
pub use super::topology::Hints;
use super::topology::{Scope, choose};
use super::{Backend, Client, Sender, frontend, outside_ip};
use crate::api::Service;
use crate::api::ip::{self, Family};
use crate::api::{Protocol, ServicePort, TrafficPolicy, keys};
use crate::endpoints::{ServiceState, Services};
use crate::source::Span;

pub const NODE_PORTS: RangeInclusive<i64> = 30000..=32767;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Forwarded,
    Refused,
    Dropped,
    /// The text cannot tell.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The Cluster policy holds.
    AnyNode,
    /// A Local policy holds, and the node has endpoints.
    OwnNode,
    /// The external policy is Local, but the client is inside the cluster.
    InsideClient,
    NoEndpoints,
    /// A Local policy holds, and the endpoints are all on other nodes.
    NoneOnNode,
    OutsideSourceRanges,
    NoSuchPort,
    /// A cluster IP, dialled from outside.
    NotRouted,
    /// The label at this place hands the Service to another proxy.
    OtherProxy(Option<Span>),
    ProxyingBalancer,
    HealthCheck,
    /// In the range of node ports, and no Service's.
    FreeNodePort,
    /// The same, where the text may well leave that Service out.
    UnlistedNodePort,
    /// Some other port of a node.
    HostPort,
}

impl Reason {
    fn fate(self) -> Fate {
        match self {
            Self::AnyNode | Self::OwnNode | Self::InsideClient => Fate::Forwarded,
            Self::NoEndpoints | Self::FreeNodePort => Fate::Refused,
            Self::NoneOnNode | Self::OutsideSourceRanges | Self::NoSuchPort | Self::NotRouted => Fate::Dropped,
            Self::OtherProxy(_)
            | Self::ProxyingBalancer
            | Self::HealthCheck
            | Self::UnlistedNodePort
            | Self::HostPort => Fate::Unknown,
        }
    }
}

pub struct Route<'a> {
    /// None for a port of a node that no Service has.
    pub service: Option<&'a ServiceState>,
    pub fate: Fate,
    /// Empty unless it is forwarded.
    pub backends: Vec<Backend<'a>>,
    pub is_sticky: bool,
    pub keeps_client_ip: bool,
    pub reason: Reason,
    pub frontend: Option<Frontend<'a>>,
    pub dialled: Dialled,
    /// Whose kube-proxy decides: the client's node, or the one whose address is dialled.
    pub node: &'a str,
    pub hints: Hints<'a>,
    pub is_last_resort: bool,
    /// The endpoints that a Local policy passed over, when it left none.
    pub elsewhere: Vec<Backend<'a>>,
    /// An annotation whose source ranges leave the client out. Only a cloud's load balancer reads it.
    pub annotated_ranges: Option<Span>,
    /// Source ranges admit some outside clients and not others, and `fate` is that of a sample address.
    pub depends_on_client: bool,
}

#[derive(Clone, Copy)]
pub struct Dialled {
    pub address: IpAddr,
    pub port: i64,
    pub protocol: Protocol,
}

impl Dialled {
    pub fn family(self) -> Family {
        if self.address.is_ipv4() { Family::V4 } else { Family::V6 }
    }
}

/// `None` if the address is no cluster IP, node, load balancer or external IP. The caller then looks for a pod.
/// It also does so when a node's port is no Service's, since a pod on the host's network may have it.
pub fn route<'a>(
    services: &'a Services,
    client: &Client<'a>,
    ip: &str,
    port: i64,
    protocol: Protocol,
) -> Option<Route<'a>> {
    let address = ip::parse(ip)?;
    let (own, host) = (frontend::at_address(services, address, port, protocol), frontend::node_at(services, address));
    let frontend = match host {
        Some(_) if own.is_none_or(|frontend| frontend.port.is_none()) => {
            frontend::at_node_port(services, address, port, protocol)
        }
        _ => Some(own?),
    };
    // The client's own node catches a Service's address on the way out, but lets another node's port pass.
    let is_caught = !client.is_outside() && frontend.is_some_and(|frontend| frontend.via != Via::NodePort);
    let mut route = Route {
        service: frontend.map(|frontend| frontend.state),
        fate: Fate::Unknown,
        backends: Vec::new(),
        is_sticky: false,
        keeps_client_ip: false,
        reason: Reason::HostPort,
        frontend,
        dialled: Dialled { address, port, protocol },
        node: host.filter(|_| !is_caught).map_or(client.node, |host| &host.name),
        hints: Hints::Absent,
        is_last_resort: false,
        elsewhere: Vec::new(),
        annotated_ranges: None,
        depends_on_client: false,
    };
    route.reason = match frontend {
        Some(frontend) => route.enter(frontend, client),
        None => unclaimed(services, route.dialled),
    };
    // The add-on's load balancer sends only to a node that passes its health check.
    let is_balanced = frontend.is_some_and(|it| it.via == Via::LoadBalancer && is_balanced(it.state));
    if let Some(frontend) = frontend.filter(|_| is_balanced && client.is_outside())
        && let Some(node) = route.elsewhere.iter().find_map(Backend::node)
    {
        (route.node, route.elsewhere) = (node, Vec::new());
        route.reason = route.enter(frontend, client);
    }
    route.fate = route.reason.fate();
    Some(route)
}

fn is_balanced(state: &ServiceState) -> bool {
    state.cluster.is_balanced(&crate::store::Key::new(crate::api::Kind::Service, &state.namespace, &state.name))
}

/// The add-on also shows a load balancer's ports on the reader's own machine, as Docker Desktop does.
pub fn tunnelled(services: &Services, port: i64, protocol: Protocol) -> Option<&str> {
    let has_port = |service: &Service| service.ports.iter().any(|own| *own.port == port && *own.protocol == protocol);
    let (state, _) = frontend::proxied(services).find(|(state, service)| has_port(service) && is_balanced(state))?;
    Some(state.object()?.root.at("status.loadBalancer.ingress").items().first()?.get("ip").str())
}

/// The Service whose health check node port this is, and how many ready endpoints it has on a node.
pub fn health_check<'a>(services: &'a Services, port: i64, node: &str) -> Option<(&'a ServiceState, usize)> {
    let is_it = |(_, service): &(_, &Service)| service.health_check_node_port.as_deref() == Some(&port);
    let (state, service) = frontend::proxied(services).find(is_it)?;
    let all = service.ports.iter().flat_map(|port| listed(state, port, service.primary_family()));
    let local = all.filter(|backend| backend.node() == Some(node) && backend.endpoint.is_ready());
    Some((state, local.unique_by(|backend| backend.endpoint.address.ip.as_str()).count()))
}

fn unclaimed(services: &Services, Dialled { port, protocol, .. }: Dialled) -> Reason {
    if protocol == Protocol::Tcp && health_check(services, port, "").is_some() {
        Reason::HealthCheck
    } else if !NODE_PORTS.contains(&port) {
        Reason::HostPort
    } else if services.may_omit_some() {
        Reason::UnlistedNodePort
    } else {
        Reason::FreeNodePort
    }
}

impl<'a> Route<'a> {
    fn enter(&mut self, frontend: Frontend<'a>, client: &Client) -> Reason {
        let other_proxy = frontend.state.object().and_then(|object| object.meta.labels.find(keys::PROXY_NAME));
        match (frontend.via, frontend.port, other_proxy) {
            (Via::ClusterIp, ..) if client.is_outside() => Reason::NotRouted,
            (.., Some(label)) => Reason::OtherProxy(label.value.span()),
            (_, None, _) => Reason::NoSuchPort,
            (Via::ProxyingBalancer, ..) => Reason::ProxyingBalancer,
            (_, Some(port), _) => self.forward(frontend, port, client),
        }
    }

    fn forward(&mut self, frontend: Frontend<'a>, port: &ServicePort, client: &Client) -> Reason {
        let (cluster, service) = (&*frontend.state.cluster, frontend.service);
        let listed = listed(frontend.state, port, self.dialled.family());
        let usable = choose(cluster, &listed, Scope::Anywhere).backends;
        if usable.is_empty() {
            return Reason::NoEndpoints;
        }
        if frontend.via == Via::LoadBalancer && !self.passes_source_ranges(frontend.state, client) {
            return Reason::OutsideSourceRanges;
        }
        let is_on_host = client.host().is_some() || client.pod().is_some_and(|pod| *pod.spec.uses_host_network);
        let is_pod = !client.is_outside() && !is_on_host;
        let is_inside = is_pod || is_on_host && client.node == self.node;
        let (reason, keeps_client_ip) = match frontend.via {
            Via::ClusterIp if *service.internal_policy == TrafficPolicy::Local => (Reason::OwnNode, is_pod),
            Via::ClusterIp => (Reason::AnyNode, is_pod),
            _ if !service.is_local_from_outside() => (Reason::AnyNode, false),
            _ if is_inside => (Reason::InsideClient, is_pod),
            _ => (Reason::OwnNode, true),
        };
        let scope = if reason == Reason::OwnNode { Scope::Local(self.node) } else { Scope::Cluster(self.node) };
        let choice = choose(cluster, &listed, scope);
        if choice.backends.is_empty() {
            self.elsewhere = usable;
            return Reason::NoneOnNode;
        }
        // A pod that is sent back to itself is masqueraded, or its answer would bypass the node.
        let own_ip = client.pod().and_then(|pod| pod.ip(self.dialled.family()));
        let is_itself = |backend: &Backend| own_ip.is_some_and(|own| own.value == backend.endpoint.address.ip.value);
        self.keeps_client_ip = keeps_client_ip && !choice.backends.iter().all(is_itself);
        self.is_sticky = service.is_sticky();
        (self.backends, self.hints, self.is_last_resort) = (choice.backends, choice.hints, choice.is_last_resort);
        reason
    }

    fn passes_source_ranges(&mut self, state: &ServiceState, client: &Client) -> bool {
        let family = self.dialled.family();
        let (Some(object), Some(source)) = (state.object(), source_address(client, family)) else { return true };
        let field = object.root.at("spec.loadBalancerSourceRanges").items();
        if let Some(annotation) = object.meta.annotations.find(keys::SOURCE_RANGES).filter(|_| field.is_empty()) {
            self.annotated_ranges = annotation.value.span().filter(|_| !admits(annotation.value.split(','), source));
        }
        let ranges = field.iter().filter_map(|range| ip::range(range.str()));
        let widest =
            ranges.filter(|range| range.addr().is_ipv4() == source.is_ipv4()).map(|range| range.prefix_len()).min();
        self.depends_on_client = client.is_outside() && widest.is_some_and(|bits| bits > 0);
        admits(field.iter().map(|range| range.str()), source)
    }
}

/// Ranges of the other family count for nothing, and with no range every client is let in.
fn admits<'a>(ranges: impl Iterator<Item = &'a str>, source: IpAddr) -> bool {
    let mut own = ranges.filter_map(ip::range).filter(|range| range.addr().is_ipv4() == source.is_ipv4()).peekable();
    own.peek().is_none() || own.any(|range| range.contains(&source))
}

fn source_address(client: &Client, family: Family) -> Option<IpAddr> {
    ip::parse(match (client.sender, family) {
        (Sender::Pod(pod), _) => pod.ip(family)?,
        (Sender::Node(node), _) => node.ip(family)?,
        (Sender::AnyPod, Family::V4) => "10.244.255.254",
        (Sender::AnyPod, Family::V6) => "fd00:10:244:ff::fe",
        (Sender::Outside, _) => outside_ip(family),
    })
}

/// The first address of the node of that name.
pub fn node_address<'a>(services: &'a Services, name: &str) -> Option<&'a str> {
    services.cluster.store.node(name)?.addresses.first().map(|address| address.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn source_ranges_admit_by_prefix_and_family() {
        for (ranges, source, is_admitted) in [
            ("192.0.2.0/25", "192.0.2.127", true),
            ("192.0.2.0/25", "192.0.2.128", false),
            ("10.0.0.0/8, 192.0.2.9/32", "192.0.2.9", true),
            ("0.0.0.0/0", "192.0.2.9", true),
            ("2001:db8::/32", "192.0.2.9", true),
            ("2001:db8::/32", "2001:db9::1", false),
        ] {
            assert_eq!(admits(ranges.split(','), ip::parse(source).unwrap()), is_admitted, "{ranges} {source}");
        }
    }
}
