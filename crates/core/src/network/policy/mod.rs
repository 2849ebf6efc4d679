//! Whether NetworkPolicies allow a connection: the sender's egress, then the receiver's ingress.

mod caveat;
mod party;

pub use crate::store::system::{DNS_LABEL, DNS_NAMESPACE};
pub use caveat::Caveat;
pub use party::{Doubt, Party, Who};

use super::{Client, frontend};
use crate::api::other_policy::OtherPolicy;
use crate::api::{Body, Direction, Kind, Medium, NetworkPolicy, Object, Peer, PolicyRule, Protocol};
use crate::endpoints::Services;
use crate::store::{Pod, Store};
use party::Fit;

#[derive(Clone, Copy)]
pub enum Destination<'a> {
    /// With the one of its addresses that is dialled.
    Pod(&'a Pod, &'a str),
    /// No pod has it.
    Address(Option<std::net::IpAddr>),
    ClusterDns,
}

#[derive(Clone, Copy)]
pub struct Connection<'a> {
    pub client: Client<'a>,
    /// False once kube-proxy has put a node's address in place of the client's.
    pub keeps_client_ip: bool,
    pub destination: Destination<'a>,
    /// The destination's own port.
    pub port: i64,
    pub protocol: Protocol,
}

pub struct Judgement<'a> {
    pub connection: Connection<'a>,
    /// Whether any policy isolates either end. If none does, the trace has no such hop.
    pub applies: bool,
    /// By the rules that were read, for whoever must choose. `None` if they cannot tell. See also `verdict`.
    pub allows: Option<bool>,
    /// The ends that are isolated: the sender first.
    pub sides: Vec<Side<'a>>,
    /// The policies of a plugin or a mesh that may add to those of one end, or override them.
    pub unread: Vec<(Direction, &'a OtherPolicy)>,
}

/// What the policies that select one end make of a connection.
pub struct Side<'a> {
    pub direction: Direction,
    pub own: Party<'a>,
    pub other: Party<'a>,
    /// Never empty.
    pub policies: Vec<&'a Object>,
    pub ruling: Ruling<'a>,
    pub caveat: Option<Caveat<'a>>,
}

/// A rule, and how it fits a connection.
#[derive(Clone, Copy)]
pub struct Tried<'a> {
    pub policy: &'a Object,
    pub rule: &'a PolicyRule,
    pub has_port: bool,
    pub has_peer: Fit<'a>,
    /// The first peer that takes in the other end.
    pub peer: Option<&'a Peer>,
}

pub enum Ruling<'a> {
    Exempt(Exemption),
    Allowed(Tried<'a>),
    Unknown(Tried<'a>, Doubt<'a>),
    /// With every rule, the nearest first.
    Denied(Vec<Tried<'a>>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exemption {
    /// The selected pod is on its node's network.
    HostNetwork,
    /// The other end is the selected pod's node, or on that node's network.
    OwnNode,
    Itself,
}

impl<'a> Judgement<'a> {
    /// Whether the connection passes. `None` unless the paste settles it.
    pub fn verdict(&self) -> Option<bool> {
        let is_firm = self.unread.is_empty() && self.sides.iter().all(|side| side.caveat.is_none());
        if self.denial().is_some() { Some(false) } else { self.allows.filter(|_| is_firm) }
    }

    /// Whether `allows` says more than the paste settles.
    pub fn is_presumed(&self) -> bool {
        self.verdict() != self.allows
    }

    /// The first end that surely stops the connection, and the rules that failed to allow it.
    pub fn denial(&self) -> Option<(&Side<'a>, &[Tried<'a>])> {
        self.denials()
            .find(|(side, _)| side.caveat.is_none() && self.unread.iter().all(|(of, _)| *of != side.direction))
    }

    /// The same, or else the first that stops it by the rules that were read.
    pub fn presumed_denial(&self) -> Option<(&Side<'a>, &[Tried<'a>])> {
        self.denial().or_else(|| self.denials().next())
    }

    fn denials(&self) -> impl Iterator<Item = (&Side<'a>, &[Tried<'a>])> {
        self.sides.iter().filter_map(|side| match &side.ruling {
            Ruling::Denied(tried) => Some((side, tried.as_slice())),
            _ => None,
        })
    }
}

pub fn policies_in<'a>(store: &'a Store, namespace: &str) -> impl Iterator<Item = (&'a Object, &'a NetworkPolicy)> {
    store.all_in(Kind::NetworkPolicy, namespace).filter_map(|object| with_rules(object))
}

/// A table shows no rules.
fn with_rules(object: &Object) -> Option<(&Object, &NetworkPolicy)> {
    match &object.body {
        Body::NetworkPolicy(policy) if object.evidence.medium != Medium::Table => Some((object, policy)),
        _ => None,
    }
}

/// The trace asks this for each of a Service's backends, which may be thousands.
pub fn judge<'a>(services: &'a Services, connection: Connection<'a>) -> Judgement<'a> {
    let receiver = Party::receiver(&services.cluster.store, connection.destination);
    let sender = Party::sender(&connection.client, &receiver);
    let ends = Ends { services, connection, sender, receiver };
    let sides: Vec<Side> = [Direction::Egress, Direction::Ingress].into_iter().filter_map(|of| ends.side(of)).collect();
    let is_denied = sides.iter().any(|side| matches!(side.ruling, Ruling::Denied(_)));
    let is_unknown = sides.iter().any(|side| matches!(side.ruling, Ruling::Unknown(..)));
    let allows = (is_denied || !is_unknown).then_some(!is_denied);
    let unread_on = |(direction, party): (Direction, Party<'a>)| {
        let policies =
            party.namespace.map(|namespace| services.cluster.other_policies_on(namespace, &party.labels(), direction));
        policies.into_iter().flatten().map(move |policy| (direction, policy))
    };
    let unread: Vec<_> =
        [(Direction::Egress, sender), (Direction::Ingress, receiver)].into_iter().flat_map(unread_on).collect();
    Judgement { connection, applies: !sides.is_empty() || !unread.is_empty(), allows, sides, unread }
}

struct Ends<'a> {
    services: &'a Services,
    connection: Connection<'a>,
    sender: Party<'a>,
    receiver: Party<'a>,
}

impl<'a> Ends<'a> {
    fn side(&self, direction: Direction) -> Option<Side<'a>> {
        let (own, other) = match direction {
            Direction::Egress => (self.sender, self.receiver),
            Direction::Ingress => (self.receiver, self.sender),
        };
        let (mut policies, mut tried) = (Vec::new(), Vec::new());
        let candidates = self.services.policies().candidates(own.namespace?, &own.labels());
        for (object, policy) in candidates.into_iter().filter_map(with_rules) {
            if let Some(rules) = policy.rules(direction).filter(|_| own.has_labels(&policy.pods)) {
                policies.push(object);
                tried.extend(rules.iter().map(|rule| self.try_rule(object, rule, &other)));
            }
        }
        if policies.is_empty() {
            return None;
        }
        let by_address = self.by_client_address(&other, &tried);
        let mut ruling = self.with_node_local_dns(ruling(tried), direction);
        if direction == Direction::Ingress && !self.connection.keeps_client_ip {
            ruling = self.after_masquerade(ruling, &policies);
        }
        if let Some(exemption) = self.exemption(&own, &other).filter(|_| !matches!(ruling, Ruling::Allowed(_))) {
            ruling = Ruling::Exempt(exemption);
        }
        let caveat = match ruling {
            Ruling::Exempt(_) | Ruling::Unknown(..) => None,
            Ruling::Allowed(_) => by_address,
            Ruling::Denied(_) => by_address.or_else(|| self.by_own_node(direction)),
        };
        Some(Side { direction, own, other, policies, ruling, caveat })
    }

    fn exemption(&self, own: &Party, other: &Party) -> Option<Exemption> {
        if own.uses_host_network() {
            Some(Exemption::HostNetwork)
        } else if own.pod().zip(other.pod()).is_some_and(|(a, b)| a.key == b.key) {
            Some(Exemption::Itself)
        } else {
            self.is_with_own_node(other).then_some(Exemption::OwnNode)
        }
    }

    fn is_with_own_node(&self, other: &Party) -> bool {
        let client = self.connection.client;
        let home = client.pod().map_or(client.node, |pod| Client::of_pod(pod).node);
        match self.connection.destination {
            Destination::Address(Some(address)) => {
                frontend::node_at(self.services, address).is_some_and(|node| node.name == home)
            }
            _ => (other.uses_host_network() || client.host().is_some()) && self.receiver_node() == Some(home),
        }
    }

    fn receiver_node(&self) -> Option<&'a str> {
        Some(self.receiver.pod()?.node.as_ref()?)
    }

    fn try_rule(&self, policy: &'a Object, rule: &'a PolicyRule, other: &Party<'a>) -> Tried<'a> {
        let Connection { port, protocol, .. } = self.connection;
        let fit = |peer| other.is_peer(&self.services.cluster.store, peer, &policy.meta.namespace);
        Tried {
            policy,
            rule,
            has_port: rule.ports.is_empty() || rule.ports.iter().any(|of| self.receiver.has_port(of, port, protocol)),
            has_peer: if rule.peers.is_empty() { Ok(true) } else { party::any(rule.peers.iter().map(fit)) },
            peer: rule.peers.iter().find(|peer| fit(peer) == Ok(true)),
        }
    }

    /// A plugin may see the client's address or the node's, so a ruling stands only if it holds for both.
    fn after_masquerade(&self, for_client: Ruling<'a>, policies: &[&'a Object]) -> Ruling<'a> {
        let node = self.sender.masqueraded(self.services, self.connection.client.node);
        let mut tried = Vec::new();
        for &object in policies {
            let Body::NetworkPolicy(policy) = &object.body else { continue };
            let rules = policy.rules(Direction::Ingress).unwrap_or_default();
            tried.extend(rules.iter().map(|rule| self.try_rule(object, rule, &node)));
        }
        match (for_client, ruling(tried)) {
            (Ruling::Allowed(rule), Ruling::Denied(_) | Ruling::Unknown(..))
            | (Ruling::Denied(_), Ruling::Allowed(rule) | Ruling::Unknown(rule, _)) => {
                Ruling::Unknown(rule, Doubt::Masquerade)
            }
            (for_client, _) => for_client,
        }
    }
}

/// Policies only add up: one rule that allows a connection is enough.
fn ruling(mut tried: Vec<Tried>) -> Ruling {
    let on_port = || tried.iter().filter(|rule| rule.has_port);
    if let Some(rule) = on_port().find(|rule| rule.has_peer == Ok(true)) {
        return Ruling::Allowed(*rule);
    }
    if let Some((rule, doubt)) = on_port().find_map(|rule| Some((*rule, rule.has_peer.err()?))) {
        return Ruling::Unknown(rule, doubt);
    }
    tried.sort_by_key(|rule| (rule.peer.is_none(), !rule.has_port, rule.has_peer != Ok(true)));
    Ruling::Denied(tried)
}
