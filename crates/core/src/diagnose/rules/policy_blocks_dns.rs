//! Warning. NetworkPolicies limit a pod's egress and allow no query to the cluster's DNS, while the pod calls a Service
//! by name. It is info if no such call shows, and gets no finding then if all egress is denied. The fix allows port 53
//! to the DNS pods.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::api::{Direction, Kind, Object, Protocol, keys};
use crate::diagnose::context::Findings;
use crate::diagnose::edit::Change;
use crate::diagnose::finding::Severity;
use crate::diagnose::policies::{callers, lacks_namespace, templates};
use crate::network::policy::{DNS_LABEL, DNS_NAMESPACE, Destination};
use crate::network::{Client, dns};
use crate::source::Source;

pub fn check(findings: &mut Findings) {
    if !findings.has_any(&[Kind::NetworkPolicy]) {
        return;
    }
    let services = findings.diagnosis.services;
    let store = &services.cluster.store;
    let mut blocked = Vec::new();
    for pod in templates(store) {
        let client = Client::of_pod(pod);
        let Some(judgement) = findings.attempt(client, Destination::ClusterDns, (53, Protocol::Udp)) else { break };
        let Some((side, tried)) = judgement.denial().filter(|(side, _)| side.direction == Direction::Egress) else {
            continue;
        };
        if !lacks_namespace(store, (side, tried)) && dns::lookup(services, &client, "example.com").asks_cluster_dns {
            blocked.push((pod, tried.first().map_or(side.policies[0], |tried| tried.policy), !tried.is_empty()));
        }
    }
    if blocked.is_empty() {
        return;
    }
    let calls: FxHashMap<_, _> = callers(services).map(|(_, caller)| (caller.pod.key, caller.span)).collect();
    blocked.retain(|(pod, _, has_rules)| *has_rules || calls.contains_key(&pod.key));
    blocked.sort_by_key(|(pod, ..)| !calls.contains_key(&pod.key));
    for (pod, policy, _) in blocked.into_iter().unique_by(|(_, policy, _)| policy.meta.id()) {
        let call = calls.get(&pod.key);
        let (severity, outcome) = match call {
            Some(_) => (Severity::Warning, "The names that it calls do not resolve."),
            None => (Severity::Info, "That matters if it calls anything by name."),
        };
        let message = format!(
            "{} limits the egress of {}, and no rule allows 53/UDP to the cluster's DNS. {outcome}",
            policy.title(),
            pod.source_title()
        );
        let rules = policy.root.get("spec").entry("egress").and_then(|entry| entry.key.span());
        let changes = if call.is_some() { allow_dns(findings.source, policy) } else { None };
        findings
            .add(severity, rules.unwrap_or_else(|| policy.place("spec.policyTypes")), message)
            .related(call.copied().flatten(), "a name that it calls")
            .fix("Allow DNS queries", changes);
    }
}

/// A new rule before the first, in a block list.
fn allow_dns(source: &Source, policy: &Object) -> Option<Vec<Change>> {
    let first = policy.root.at("spec.egress").items().first()?.span()?;
    let margin = source.around(first).0.strip_suffix("- ").filter(|margin| margin.trim().is_empty())?;
    let lines = [
        "to:",
        &format!("  - namespaceSelector: {{matchLabels: {{{}: {DNS_NAMESPACE}}}}}", keys::NAMESPACE_NAME),
        &format!("    podSelector: {{matchLabels: {{{}: {}}}}}", DNS_LABEL.0, DNS_LABEL.1),
        "  ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]",
        "- ",
    ];
    Some(vec![(first.at_start(), lines.join(&format!("{}{margin}", source.line_break(first))))])
}
