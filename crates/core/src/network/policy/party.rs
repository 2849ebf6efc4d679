//! One end of a connection as a policy sees it, and whether a peer or a port takes it in.

use std::net::IpAddr;
use std::rc::Rc;

use super::Destination;
use crate::api::ip::{self, Family};
use crate::api::{IpBlock, Labels, Peer, PolicyPort, PortRef, Protocol, Selector};
use crate::endpoints::Services;
use crate::network::{Client, Sender, outside_ip, proxy};
use crate::source::Origin;
use crate::store::system::{DNS_LABEL, DNS_NAMESPACE};
use crate::store::{Pod, Store};

/// Where the addresses of pods and nodes are taken to lie, when the paste gives none.
const PRIVATE_RANGES: [&str; 5] = ["10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"];

#[derive(Clone, Copy)]
pub struct Party<'a> {
    pub who: Who<'a>,
    /// `None` for what is no pod.
    pub namespace: Option<&'a str>,
    /// `None` if it is only assumed.
    pub address: Option<IpAddr>,
    family: Family,
}

#[derive(Clone, Copy)]
pub enum Who<'a> {
    Pod(&'a Pod),
    AnyPod,
    /// A DNS server's pod that was not pasted.
    ClusterDns,
    Machine,
    /// A client outside the cluster. Its address is only a sample.
    Outside,
}

/// Why it cannot be told whether a rule allows a connection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt<'a> {
    /// This Namespace was not pasted, and its labels decide.
    NamespaceLabels(&'a str),
    /// An `ipBlock` may or may not hold an address that was not pasted.
    Address,
    /// A selector fits a pod on its node's network.
    HostNetwork,
    /// It holds for only one of the client's address and the node's that replaces it.
    Masquerade,
    /// A selector may be meant for a DNS server that is labelled otherwise.
    DnsLabels,
    /// The rule fits a DNS cache on the node, which the pod may ask instead.
    NodeLocalDns,
}

pub type Fit<'a> = Result<bool, Doubt<'a>>;

/// Yes if one is, and else in doubt if one is.
pub fn any<'a>(fits: impl Iterator<Item = Fit<'a>>) -> Fit<'a> {
    let mut so_far = Ok(false);
    for fit in fits {
        if fit == Ok(true) {
            return fit;
        }
        so_far = so_far.and(fit);
    }
    so_far
}

fn both<'a>(a: Fit<'a>, b: Fit<'a>) -> Fit<'a> {
    if a == Ok(false) || b == Ok(false) { Ok(false) } else { a.and(b) }
}

impl<'a> Party<'a> {
    fn of_pod(pod: &'a Pod, family: Family) -> Self {
        let address = pod.ip(family).filter(|ip| ip.origin != Origin::Assumed).and_then(|ip| ip::parse(ip));
        let who = if pod.is_system_dns() { Who::ClusterDns } else { Who::Pod(pod) };
        Self { who, namespace: Some(pod.namespace()), address, family }
    }

    fn of_machine(address: Option<IpAddr>) -> Self {
        let family = if address.is_some_and(|address| address.is_ipv6()) { Family::V6 } else { Family::V4 };
        Self { who: Who::Machine, namespace: None, address, family }
    }

    pub(super) fn receiver(store: &'a Store, destination: Destination<'a>) -> Self {
        match destination {
            Destination::Pod(pod, address) => Self::of_pod(pod, Family::of(address)),
            Destination::Address(address) => {
                let of_nodes = store.nodes().iter().flat_map(|node| &node.addresses);
                let is_assumed =
                    of_nodes.filter(|own| own.origin == Origin::Assumed).any(|own| ip::parse(own) == address);
                Self { address: address.filter(|_| !is_assumed), ..Self::of_machine(address) }
            }
            Destination::ClusterDns => match store.pods.select(DNS_NAMESPACE, &Selector::equal_to(&dns_labels()))[..] {
                [first, ..] => Self::of_pod(&store.pods[first], Family::V4),
                [] => Self { who: Who::ClusterDns, namespace: Some(DNS_NAMESPACE), address: None, family: Family::V4 },
            },
        }
    }

    pub(super) fn sender(client: &Client<'a>, receiver: &Self) -> Self {
        let family = receiver.family;
        match client.sender {
            Sender::Pod(pod) => Self::of_pod(pod, family),
            Sender::AnyPod => Self { who: Who::AnyPod, namespace: Some(client.namespace), address: None, family },
            Sender::Node(node) => {
                let written = node.ip(family).filter(|address| address.span().is_some());
                Self { family, ..Self::of_machine(written.and_then(|address| ip::parse(address))) }
            }
            Sender::Outside => Self { who: Who::Outside, ..Self::of_machine(ip::parse(outside_ip(family))) },
        }
    }

    /// The same end, once it has the address of a node.
    pub(super) fn masqueraded(&self, services: &Services, node: &str) -> Self {
        let written = services.cluster.store.node(node).and_then(|node| node.object.find("status.addresses"));
        let address = written.and(proxy::node_address(services, node)).and_then(ip::parse);
        Self { who: Who::Machine, namespace: None, address, family: self.family }
    }

    pub fn pod(&self) -> Option<&'a Pod> {
        if let Who::Pod(pod) = self.who { Some(pod) } else { None }
    }

    pub fn uses_host_network(&self) -> bool {
        self.pod().is_some_and(|pod| *pod.spec.uses_host_network)
    }

    pub(super) fn labels(&self) -> Rc<Labels> {
        match self.who {
            Who::Pod(pod) => pod.labels.clone(),
            Who::ClusterDns => dns_labels().into(),
            Who::AnyPod | Who::Machine | Who::Outside => Rc::default(),
        }
    }

    pub fn has_labels(&self, selector: &Selector) -> bool {
        match self.who {
            Who::Pod(pod) => selector.matches(&pod.labels),
            Who::AnyPod => selector.matches(&Labels::default()),
            Who::ClusterDns => selector.matches(&dns_labels()),
            Who::Machine | Who::Outside => false,
        }
    }

    /// Whether a peer of a policy in namespace `home` takes it in.
    pub(super) fn is_peer(&self, store: &Store, peer: &Peer, home: &str) -> Fit<'a> {
        if let Some(block) = &peer.block {
            return self.is_in(block);
        }
        let Some(namespace) = self.namespace else { return Ok(false) };
        let may_be_dns = |selector: &Selector| matches!(self.who, Who::ClusterDns) && selector.mentions("dns");
        let in_namespace = match &peer.namespaces {
            Some(selector) if may_be_dns(selector) => Err(Doubt::DnsLabels),
            Some(selector) => store.selects_namespace(selector, namespace).ok_or(Doubt::NamespaceLabels(namespace)),
            None => Ok(namespace == home),
        };
        let has_labels = match &peer.pods {
            Some(selector) if !self.has_labels(selector) && may_be_dns(selector) => Err(Doubt::DnsLabels),
            Some(selector) => Ok(self.has_labels(selector)),
            None => Ok(true),
        };
        both(both(in_namespace, has_labels), if self.uses_host_network() { Err(Doubt::HostNetwork) } else { Ok(true) })
    }

    fn is_in(&self, block: &IpBlock) -> Fit<'a> {
        if let Some(address) = &self.address {
            return Ok(block.cidr.contains(address) && !block.except.iter().any(|range| range.contains(address)));
        }
        let private = PRIVATE_RANGES.into_iter().filter(|range| Family::of(range) == self.family).filter_map(ip::range);
        let fits: Vec<Fit> = private
            .map(|range| {
                let overlaps = |other: &ipnet::IpNet| range.contains(other) || other.contains(&range);
                if !overlaps(&block.cidr) || block.except.iter().any(|except| except.contains(&range)) {
                    Ok(false)
                } else if block.cidr.contains(&range) && !block.except.iter().any(overlaps) {
                    Ok(true)
                } else {
                    Err(Doubt::Address)
                }
            })
            .collect();
        if fits.iter().all(|fit| *fit == fits[0]) { fits[0] } else { Err(Doubt::Address) }
    }

    /// Whether a rule's port covers this port of the receiver, in whose containers a name is looked up.
    pub(super) fn has_port(&self, allowed: &PolicyPort, number: i64, protocol: Protocol) -> bool {
        let is_covered = match (&allowed.port, self.who) {
            (None, _) => true,
            (Some(PortRef::Number(first)), _) => (first.value..=allowed.end.unwrap_or(first.value)).contains(&number),
            (Some(PortRef::Name(name)), Who::Pod(pod)) => {
                pod.spec.port_named(name, protocol).is_some_and(|port| *port.number == number)
            }
            (Some(PortRef::Name(name)), Who::ClusterDns) => {
                number == 53 && name.as_str() == if protocol == Protocol::Udp { "dns" } else { "dns-tcp" }
            }
            (Some(PortRef::Name(_)), Who::AnyPod | Who::Machine | Who::Outside) => false,
        };
        is_covered && *allowed.protocol == protocol
    }
}

fn dns_labels() -> Labels {
    let mut labels = Labels::default();
    labels.set(DNS_LABEL.0, DNS_LABEL.1, Origin::Assumed);
    labels
}
