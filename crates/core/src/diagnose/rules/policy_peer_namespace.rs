//! Warning. A peer of a NetworkPolicy has a `podSelector` and no `namespaceSelector`, so it selects only in the
//! policy's namespace. No pod there fits, and one elsewhere does and is stopped. It is info if no pod fits at all, and
//! the selector names an Ingress controller or Prometheus. The fix adds the pod's namespace to the peer.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::api::controllers::names_controller;
use crate::api::{Direction, Kind, NetworkPolicy, Object, Peer, PolicyRule, PortRef, Protocol, Selector, keys};
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::label_index::LabelIndex;
use crate::diagnose::policies::{selects_none_at_home, templates, to_pod};
use crate::network::Client;
use crate::network::policy::{DNS_LABEL, DNS_NAMESPACE, Destination, policies_in};
use crate::store::Pod;
use crate::words::list;

/// A peer that selects nothing at home.
struct EmptyPeer<'a> {
    object: &'a Object,
    policy: &'a NetworkPolicy,
    direction: Direction,
    rule: &'a PolicyRule,
    peer: &'a Peer,
}

pub fn check(findings: &mut Findings) {
    if !findings.has_any(&[Kind::NetworkPolicy]) {
        return;
    }
    let services = findings.diagnosis.services;
    let store = &services.cluster.store;
    let mut empty_peers = Vec::new();
    for home in store.all(Kind::NetworkPolicy).map(|object| object.meta.namespace.as_str()).dedup() {
        let directions = [Direction::Ingress, Direction::Egress];
        for ((object, policy), direction) in policies_in(store, home).cartesian_product(directions) {
            for rule in policy.rules(direction).unwrap_or_default() {
                let peers = rule.peers.iter().filter(|peer| selects_none_at_home(store, peer, home));
                empty_peers.extend(peers.map(|peer| EmptyPeer { object, policy, direction, rule, peer }));
            }
        }
    }
    if empty_peers.is_empty() {
        return;
    }
    let mut by_label = LabelIndex::default();
    templates(store).for_each(|pod| by_label.insert(&pod.labels, &pod));
    // The policies of many namespaces may have the same peer.
    let mut known = FxHashMap::default();
    for empty in &empty_peers {
        let Some(selector) = &empty.peer.pods else { continue };
        let fitting = known.entry(selector.text()).or_insert_with(|| {
            let pods = by_label.candidates(selector).iter().copied().filter(|pod| selector.matches(&pod.labels));
            Fitting {
                first: pods.clone().next(),
                namespaces: pods.map(|pod| pod.namespace().as_str()).unique().collect(),
            }
        });
        report(findings, empty, fitting);
    }
}

/// The pods that a peer's selector fits, in any namespace.
struct Fitting<'a> {
    first: Option<&'a Pod>,
    namespaces: Vec<&'a str>,
}

fn report<'a>(findings: &mut Findings<'a>, empty: &EmptyPeer, fitting: &Fitting<'a>) {
    let EmptyPeer { object, peer, direction, .. } = empty;
    let (Some(selector), Some(span)) = (&peer.pods, peer.span) else { return };
    let home = object.meta.namespace.as_str();
    let is_dns = *direction == Direction::Egress && selector.required_labels().contains(&DNS_LABEL);
    let start = format!(
        "{} selects {} without a namespaceSelector, so only in namespace {home}.",
        object.title(),
        selector.text()
    );
    let (namespaces, subject) = match fitting.first {
        Some(pod) => (&fitting.namespaces[..], pod.source_title()),
        None if is_dns && home != DNS_NAMESPACE => (&[DNS_NAMESPACE][..], "the cluster's DNS".into()),
        None if names_shared_software(selector) => {
            let message = format!("{start} Such pods usually run in another namespace. Paste them to check.");
            findings.add(Severity::Info, span, message);
            return;
        }
        None => return,
    };
    if !is_blocked(findings, empty, fitting.first) {
        return;
    }
    let message = format!("{start} It misses {subject}, since such pods run in {}.", list(namespaces));
    let value = format!(r#"{{"matchLabels": {{"{}": "{}"}}}}"#, keys::NAMESPACE_NAME, namespaces[0]);
    let is_json = findings.source.text(span).starts_with('"');
    let value = if is_json { value } else { value.replacen('"', "", 4) };
    let change = findings.source.insert_text(span, "namespaceSelector", &value);
    findings
        .add(Severity::Warning, span, message)
        .related(fitting.first.and_then(|pod| pod.namespace().span().or(pod.span())), "the pods' namespace")
        .fix(&format!("Select them in {}", namespaces[0]), (namespaces.len() == 1).then(|| vec![change]));
}

fn names_shared_software(selector: &Selector) -> bool {
    let is_shared = |value: &str| value == "prometheus" || names_controller(value);
    selector.required_labels().any(|(_, value)| is_shared(value))
}

/// Whether no other rule allows what this one was meant to. `meant` is `None` for the cluster's DNS.
fn is_blocked<'a>(findings: &Findings<'a>, empty: &EmptyPeer, meant: Option<&'a Pod>) -> bool {
    let pods = &findings.diagnosis.cluster.store.pods;
    let selected = pods.select(&empty.object.meta.namespace, &empty.policy.pods);
    let Some(own) = selected.first().map(|&key| &pods[key]) else { return true };
    let (sender, receiver) = match meant {
        Some(meant) if empty.direction == Direction::Ingress => (meant, own),
        Some(meant) => (own, meant),
        None => {
            let judgement = findings.attempt(Client::of_pod(own), Destination::ClusterDns, (53, Protocol::Udp));
            return judgement.is_some_and(|judgement| judgement.denial().is_some());
        }
    };
    let listed = empty.rule.ports.iter().filter_map(|listed| match listed.port.as_ref()? {
        PortRef::Number(number) => Some((number.value, *listed.protocol)),
        PortRef::Name(name) => Some((*receiver.spec.port_named(name, *listed.protocol)?.number, *listed.protocol)),
    });
    let declared = receiver.spec.ports().map(|port| (*port.number, *port.protocol));
    let port = listed.chain(declared).next().unwrap_or((80, Protocol::Tcp));
    findings.attempt(Client::of_pod(sender), to_pod(receiver), port).is_some_and(|it| it.denial().is_some())
}
