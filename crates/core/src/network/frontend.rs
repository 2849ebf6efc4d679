//! The addresses and ports at which a Service can be asked for.

use std::net::IpAddr;

use crate::api::ip::{self, Family};
use crate::api::{Protocol, Service, ServicePort};
use crate::endpoints::{ServiceState, Services};
use crate::source::{Field, Span, Text};
use crate::store::ClusterNode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Via {
    ClusterIp,
    ExternalIp,
    LoadBalancer,
    /// A load balancer with `ipMode: Proxy`.
    ProxyingBalancer,
    NodePort,
}

#[derive(Clone, Copy)]
pub struct Frontend<'a> {
    pub state: &'a ServiceState,
    pub service: &'a Service,
    pub via: Via,
    /// Where the address or the node port is written.
    pub span: Option<Span>,
    /// `None` if the address is the Service's, but the port is not.
    pub port: Option<&'a ServicePort>,
}

impl Frontend<'_> {
    /// How long session affinity remembers a client after its last connection.
    pub fn affinity_seconds(&self) -> i64 {
        const THREE_HOURS: i64 = 10800;
        let written =
            self.state.object().map(|object| object.root.at("spec.sessionAffinityConfig.clientIP.timeoutSeconds"));
        written.and_then(|seconds| seconds.int()).unwrap_or(THREE_HOURS)
    }
}

/// The Services that have a cluster IP.
pub(super) fn proxied(services: &Services) -> impl Iterator<Item = (&ServiceState, &Service)> {
    let all = services.with_system().filter_map(|state| Some((state, state.spec()?)));
    all.filter(|(_, service)| !service.is_headless() && !service.is_external_name())
}

fn serves(service: &Service, address: IpAddr) -> bool {
    service.families.iter().any(|family| (**family == Family::V4) == address.is_ipv4())
}

pub(super) fn holds(state: &ServiceState, service: &Service, address: IpAddr) -> Option<(Via, Option<Span>)> {
    let is_it = |own: &&Field<Text>| ip::parse(own) == Some(address);
    let among = |list: &[Field<Text>], via| list.iter().find(is_it).map(|own| (via, own.span()));
    let balancer = || {
        let listed = state.object().filter(|_| service.is_balancer())?.root.at("status.loadBalancer.ingress").items();
        let entry = listed.iter().find(|entry| ip::parse(entry.get("ip").str()) == Some(address))?;
        Some(match entry.get("ipMode").str() {
            "Proxy" => (Via::ProxyingBalancer, entry.get("ipMode").span()),
            _ => (Via::LoadBalancer, entry.get("ip").span()),
        })
    };
    among(&service.cluster_ips, Via::ClusterIp)
        .or_else(|| among(&service.external_ips, Via::ExternalIp))
        .or_else(balancer)
}

/// Several Services may share an external address, so one that also has the port comes first.
pub(super) fn at_address(
    services: &Services,
    address: IpAddr,
    number: i64,
    protocol: Protocol,
) -> Option<Frontend<'_>> {
    let frontends = proxied(services).filter(|(_, service)| serves(service, address)).filter_map(|(state, service)| {
        let (via, span) = holds(state, service, address)?;
        let port = service.ports.iter().find(|port| *port.port == number && *port.protocol == protocol);
        Some(Frontend { state, service, via, span, port })
    });
    frontends.min_by_key(|frontend| frontend.port.is_none())
}

pub(super) fn at_node_port(
    services: &Services,
    address: IpAddr,
    number: i64,
    protocol: Protocol,
) -> Option<Frontend<'_>> {
    let mut open = proxied(services).filter(|(_, service)| service.has_node_ports() && serves(service, address));
    open.find_map(|(state, service)| {
        let is_it = |port: &&ServicePort| port.node_port.as_deref() == Some(&number) && *port.protocol == protocol;
        let port = service.ports.iter().find(is_it)?;
        Some(Frontend { state, service, via: Via::NodePort, span: port.node_port?.span(), port: Some(port) })
    })
}

pub(super) fn node_at(services: &Services, address: IpAddr) -> Option<&ClusterNode> {
    let mut nodes = services.cluster.store.nodes().iter();
    nodes.find(|node| node.addresses.iter().any(|own| ip::parse(own) == Some(address)))
}
