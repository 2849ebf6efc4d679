//! What the address of a request belongs to.

use itertools::Itertools;

use crate::api::controllers::names_controller;
use crate::api::{Object, ServicePort};
use crate::endpoints::{ServiceState, Services};
use crate::input::transcript::Address;
use crate::network::dns::looks_foreign;
use crate::network::entrance::is_helper;
use crate::network::proxy::NODE_PORTS;
use crate::source::{Field, Origin, Text};
use crate::store::{ClusterNode, Pod};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    ClusterIp,
    /// An external IP, or a load balancer's address or name.
    Balancer,
    /// A name of the cluster's DNS, whether or not it exists.
    Name,
    Node,
    Localhost,
    Pod,
    /// A name of the wider world, as an Ingress has.
    Site,
    /// An address that nothing in the text has, or none at all.
    Unknown,
}

/// What was dialled, and the Service that the address or its port belongs to.
pub fn locate<'a>(
    services: &'a Services,
    address: &Address,
    namespace: Option<&str>,
) -> (Aim, Option<&'a ServiceState>) {
    let host = address.host.as_str();
    let by_node_port = || services.iter().find(|state| node_port(state, address.port).is_some());
    let is_it = |ip: &Field<Text>| ip.origin != Origin::Assumed && ip.eq_ignore_ascii_case(host);
    // Masks can make two addresses alike, and then the user's own Service is the one that is meant.
    let owner = |has: &dyn Fn(&ServiceState) -> bool| {
        services.with_system().filter(|state| has(state)).min_by_key(|state| is_plumbing(state))
    };
    if let Some(state) = owner(&|state| state.spec().is_some_and(|service| service.cluster_ips.iter().any(is_it))) {
        return (Aim::ClusterIp, Some(state));
    }
    if node_at(services, host).is_some()
        && let Some(state) = by_node_port()
    {
        return (Aim::Node, Some(state));
    }
    if let Some(state) = owner(&|state| external_addresses(state).iter().any(is_it)) {
        return (Aim::Balancer, Some(state));
    }
    if address.is_localhost() {
        return (Aim::Localhost, by_node_port());
    }
    if address.is_placeholder() {
        let has = |words: &[&str]| words.iter().any(|word| host.contains(word));
        let aim = match () {
            () if has(&["node", "minikube", "master", "worker", "host"]) => Aim::Node,
            () if has(&["cluster"]) => Aim::ClusterIp,
            () if has(&["external", "lb", "balancer"]) => Aim::Balancer,
            () if has(&["pod"]) => Aim::Pod,
            () => Aim::Unknown,
        };
        return (aim, by_node_port());
    }
    if node_at(services, host).is_some() {
        return (Aim::Node, None);
    }
    if address.is_ip() {
        let lists_it = |state: &&ServiceState| {
            state
                .written_endpoints
                .iter()
                .flat_map(|stored| stored.spec.addresses())
                .any(|(listed, _)| is_it(&listed.ip))
        };
        let pod = pod_at(services, host);
        let selects_it = |state: &&ServiceState| pod.is_some_and(|pod| state.decision(pod.key).is_some());
        return match services.iter().find(|state| !state.is_api_server() && (lists_it(state) || selects_it(state))) {
            _ if address.port.is_some_and(|port| NODE_PORTS.contains(&port)) && pod.is_none() => {
                (Aim::Node, by_node_port())
            }
            None if pod.is_none() => (Aim::Unknown, None),
            state => (Aim::Pod, state),
        };
    }
    let labels: Vec<&str> = host.split('.').collect();
    let named = |name: &str, namespace: Option<&str>| {
        let fitting = services.with_system().filter(|state| state.name == name && state.service.is_some());
        fitting.min_by_key(|state| namespace.is_none_or(|namespace| state.namespace != namespace))
    };
    let is_ours = labels.len() == 1 || labels.contains(&"svc") || host.ends_with("cluster.local");
    let is_namespace = |label: &str| services.cluster.store.has_namespace(label);
    match labels[..] {
        [name] => (Aim::Name, named(name, namespace)),
        [name, second, ..]
            if is_ours
                || is_namespace(second)
                || labels.len() == 2 && (named(second, None).is_some() || !looks_foreign(services, host)) =>
        {
            (Aim::Name, named(name, Some(second)).or_else(|| named(second, labels.get(2).copied())))
        }
        _ if address.port.is_some_and(|port| NODE_PORTS.contains(&port)) => (Aim::Node, by_node_port()),
        _ => (Aim::Site, None),
    }
}

/// The port of a Service that has this node port, where that is not assumed.
pub fn node_port(state: &ServiceState, number: Option<i64>) -> Option<&ServicePort> {
    state.spec()?.ports.iter().find(|port| known_node_port(port).is_some_and(|own| Some(*own) == number))
}

pub fn known_node_port(port: &ServicePort) -> Option<Field<i64>> {
    port.node_port.filter(|number| number.origin != Origin::Assumed)
}

pub fn node_at<'a>(services: &'a Services, host: &str) -> Option<&'a ClusterNode> {
    let is_it = |node: &&ClusterNode| {
        node.name == host || node.addresses.iter().any(|own| own.origin != Origin::Assumed && own.as_str() == host)
    };
    services.cluster.store.nodes().iter().filter(|node| !node.is_assumed).find(is_it)
}

pub fn pod_at<'a>(services: &'a Services, host: &str) -> Option<&'a Pod> {
    let mut pods = services.cluster.store.pods.iter().filter(|pod| !*pod.spec.uses_host_network);
    pods.find(|pod| pod.ips.iter().any(|own| own.origin != Origin::Assumed && own.as_str() == host))
}

/// Those in the status of a Service or an Ingress.
pub fn balancer_addresses(object: &Object) -> Vec<Field<Text>> {
    let listed = object.root.at("status.loadBalancer.ingress").items().iter();
    listed.filter_map(|entry| entry.get("ip").text().or(entry.get("hostname").text())).collect()
}

pub fn external_addresses(state: &ServiceState) -> Vec<Field<Text>> {
    let Some((object, service)) = state.object().zip(state.spec()) else { return Vec::new() };
    balancer_addresses(object).into_iter().chain(service.external_ips.iter().cloned()).collect()
}

/// Whether a cluster printed the object, and no address for it.
pub fn lacks_address(object: &Object) -> bool {
    let status = object.root.at("status.loadBalancer");
    let is_shown =
        status.entry("ingress").is_some() || status.is_map() && object.meta.is_dump && !object.meta.is_printed;
    is_shown && balancer_addresses(object).is_empty()
}

pub fn is_controller(state: &ServiceState) -> bool {
    names_controller(&state.name) && !is_helper(&state.name)
}

/// Part of the cluster, as against what the person deployed.
pub fn is_plumbing(state: &ServiceState) -> bool {
    state.is_api_server() || state.namespace == "kube-system" || names_controller(&state.name)
}

/// `80 and 443`.
pub fn port_list(state: &ServiceState) -> String {
    crate::words::list(
        state.spec().into_iter().flat_map(|service| &service.ports).map(|port| port.port.to_string()).unique(),
    )
}
