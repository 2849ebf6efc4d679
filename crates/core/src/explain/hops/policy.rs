//! The hop that `network::policy` decides.

use itertools::Itertools;

use super::{Explanation, premise};
use crate::api::Direction;
use crate::network::policy::{Caveat, Doubt, Exemption, Judgement, Party, Ruling, Side, Tried, Who};
use crate::source::Span;
use crate::words::{agree, join, list};

pub fn word(decided: &Judgement) -> Explanation {
    if decided.unread.is_empty() || decided.denial().is_some() {
        return by_network_policies(decided);
    }
    let mut explanation = premise::unread(decided.unread.iter().map(|(_, policy)| *policy));
    if !decided.sides.is_empty() {
        let read = by_network_policies(decided);
        explanation.text += &format!(" By NetworkPolicies alone: {}", read.text);
        explanation.spans.extend(read.spans);
    }
    explanation
}

fn by_network_policies(decided: &Judgement) -> Explanation {
    let port = format!("{}/{}", decided.connection.port, decided.connection.protocol);
    let is_telling = |side: &&Side| decided.allows.is_some() || matches!(side.ruling, Ruling::Unknown(..));
    let sides: Vec<&Side> = match decided.presumed_denial() {
        Some((side, _)) => vec![side],
        None => decided.sides.iter().filter(is_telling).collect(),
    };
    let ending = match decided.verdict() {
        _ if !decided.applies => "No policy selects the client or the pod that it calls.",
        Some(false) => "The connection times out, if the network plugin enforces policies.",
        Some(true) | None => "Policies count only if the network plugin enforces them.",
    };
    let sentences = sides.iter().map(|side| reason(side, &port)).dedup().chain([ending.into()]);
    Explanation { text: join(sentences, " "), spans: sides.into_iter().flat_map(spans).collect() }
}

fn reason(side: &Side, port: &str) -> String {
    let (own, other) = (name(&side.own), name(&side.other));
    let (direction, towards) = (side.direction.key(), side.direction.peers_key());
    let policies = list(side.policies.iter().map(|policy| policy.meta.name.as_str()));
    let count = side.policies.len();
    if let Some(Caveat::ClientAddress(tried)) = &side.caveat {
        return format!(
            "{}. Whether the request passes depends on the client's address.",
            allowance(tried, side.direction)
        );
    }
    match &side.ruling {
        Ruling::Denied(_) if side.caveat.is_some() => format!(
            "{policies} {} not allow this client to call {own}. But kube-proxy gives the request the address of \
             the pod's own node, and some plugins let that pass.",
            agree(count, "does", "do")
        ),
        Ruling::Exempt(exemption) => {
            let why = match exemption {
                Exemption::HostNetwork => "it is on its node's network, which most plugins leave alone",
                Exemption::OwnNode => "traffic with its own node passes, though some plugins stop what goes there",
                Exemption::Itself => "a pod can reach itself, though some plugins stop that through a Service",
            };
            format!("{policies} {} {own}, but {why}.", agree(count, "selects", "select"))
        }
        Ruling::Allowed(Tried { policy, peer, .. }) => {
            let is_pod_by_address = peer.is_some_and(|peer| peer.block.is_some()) && side.other.namespace.is_some();
            let caveat = if is_pod_by_address { ", by an ipBlock, which some plugins never apply to pods" } else { "" };
            format!("{} allows {direction} {towards} {other} on {port}{caveat}.", policy.meta.name)
        }
        Ruling::Unknown(tried, doubt) => {
            format!("{}. {}", allowance(tried, side.direction), word_doubt(*doubt, &other))
        }
        Ruling::Denied(tried) => match tried.first() {
            None => format!("{policies} {} {own} no {direction} at all.", agree(count, "allows", "allow")),
            Some(nearest) if nearest.has_peer == Ok(true) => {
                format!("{}, and no rule allows {port} {towards} {other}.", allowance(nearest, side.direction))
            }
            Some(nearest) => {
                format!("{}; {}. No rule allows it {port}.", allowance(nearest, side.direction), traits(&side.other))
            }
        },
    }
}

/// `db-only allows ingress from pods with app=api in namespace shop on 5432/TCP`.
fn allowance(Tried { policy, rule, .. }: &Tried, direction: Direction) -> String {
    let mut text = format!("{} allows {}", policy.meta.name, direction.key());
    if !rule.peers.is_empty() {
        let peers = list(rule.peers.iter().map(|peer| peer.text(&policy.meta.namespace)));
        text += &format!(" {} {peers}", direction.peers_key());
    }
    if !rule.ports.is_empty() {
        text += &format!(" on {}", list(rule.ports.iter().map(|port| port.text())));
    }
    text
}

fn word_doubt(doubt: Doubt, other: &str) -> String {
    match doubt {
        Doubt::NamespaceLabels(name) => {
            let showing = crate::diagnose::remedy::command(&["get", "namespace", name, "-o", "yaml"]);
            format!("The labels of namespace {name} decide. Paste the output of `{showing}`.")
        }
        Doubt::Address => format!("The address of {other} decides: paste the pod with its status."),
        Doubt::HostNetwork => format!("Most plugins take {other}, on the host's network, for its node; some do not."),
        Doubt::Masquerade => {
            "A node's address replaces the client's, and network plugins differ in which of the two they check.".into()
        }
        Doubt::NodeLocalDns => "That may be a DNS cache on the node. Whether the query passes depends on \
            the cluster and its network plugin."
            .into(),
        Doubt::DnsLabels => "That may be the cluster's DNS: paste its pods.".into(),
    }
}

fn name(party: &Party) -> String {
    match party.who {
        Who::Pod(pod) => format!("pod {}", pod.name),
        Who::AnyPod => "a pod without labels".into(),
        Who::ClusterDns => "the cluster's DNS".into(),
        Who::Outside => "a client outside the cluster".into(),
        Who::Machine => party.address.map_or("a node".into(), |address| address.to_string()),
    }
}

/// What a peer is held against.
fn traits(party: &Party) -> String {
    let (name, namespace) = (name(party), party.namespace.unwrap_or_default());
    match party.who {
        Who::Pod(pod) if pod.labels.is_empty() => format!("{name} is in {namespace} and has no labels"),
        Who::Pod(pod) => {
            format!("{name} is in {namespace} and has {}", list(pod.labels.iter().map(|label| label.pair())))
        }
        Who::AnyPod => format!("the client is in {namespace} and has no labels"),
        Who::ClusterDns => format!("{name} is taken to be in {namespace} with k8s-app=kube-dns"),
        Who::Machine | Who::Outside => format!("the other end is {name}"),
    }
}

fn spans(side: &Side) -> Vec<Span> {
    let selectors = side.policies.iter().map(|policy| policy.place("spec.podSelector"));
    if let Some(Caveat::ClientAddress(tried)) = &side.caveat {
        return tried.rule.span.into_iter().collect();
    }
    match &side.ruling {
        Ruling::Exempt(_) => selectors.collect(),
        Ruling::Allowed(tried) | Ruling::Unknown(tried, _) => tried.rule.span.into_iter().collect(),
        Ruling::Denied(tried) => tried.first().and_then(|tried| tried.rule.span).into_iter().chain(selectors).collect(),
    }
}
