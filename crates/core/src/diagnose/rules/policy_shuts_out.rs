//! Warning. NetworkPolicies stop every pasted pod that evidently calls a Service: those that name it in a variable or
//! an argument, and an Ingress controller's if a rule leads there. It is info if the controller is not in the text, and
//! no rule allows anything from another namespace.

use itertools::Itertools;

use crate::api::Kind;
use crate::diagnose::context::{Findings, Selecting};
use crate::diagnose::finding::Severity;
use crate::diagnose::policies::{Called, lacks_namespace, to_pod};
use crate::endpoints::resolve_port;
use crate::network::policy::Tried;
use crate::network::{Client, Sender};
use crate::source::Span;
use crate::words::list;

pub fn check(findings: &mut Findings) {
    if !findings.has_any(&[Kind::NetworkPolicy]) {
        return;
    }

    for called in findings.called() {
        if !called.is_any_let_in && !called.blocked.is_empty() {
            report(findings, called);
        } else if called.lacks_controller
            && let Some(span) = closed_to_controller(findings, called.selecting)
        {
            let message = format!(
                "A route leads to {}, but no NetworkPolicy lets another namespace call its pods. Paste the \
                 controller's \
                 pods to see whether they get through.",
                called.selecting.object.title()
            );
            findings.about(called.selecting.state, Severity::Info, Some(span), message);
        }
    }
}

fn report(findings: &mut Findings, Called { selecting, blocked, .. }: &Called) {
    let store = &findings.diagnosis.cluster.store;
    let mut unexplained = blocked.iter().filter(|call| call.service_port().is_none());
    let Some((call, (side, tried))) = unexplained
        .find_map(|call| Some((call, call.judgement.denial().filter(|&denial| !lacks_namespace(store, denial))?)))
    else {
        return;
    };
    let callers: Vec<String> = blocked.iter().map(|call| call.caller.pod.source_title()).unique().collect();
    let (policy, span) = match tried.first() {
        Some(Tried { policy, rule, peer: Some(_), .. }) => {
            (*policy, rule.ports.first().and_then(|port| port.port.as_ref()?.span()).or(rule.span))
        }
        Some(Tried { policy, rule, .. }) => (*policy, rule.peers.first().and_then(|peer| peer.span).or(rule.span)),
        None => (side.policies[0], None),
    };
    let message = format!(
        "{} blocks {} from {}. No rule allows {} on {}/{} {} {}.",
        policy.title(),
        list(&callers),
        selecting.object.title(),
        side.direction.key(),
        call.judgement.connection.port,
        call.port.protocol,
        side.direction.peers_key(),
        side.other.pod().map(|pod| pod.source_title()).unwrap_or_default()
    );
    findings
        .about(selecting.state, Severity::Warning, span.or(Some(policy.place("spec.podSelector"))), message)
        .related(call.caller.span, "the caller")
        .related(side.other.pod().and_then(|pod| pod.labels.iter().find_map(|label| label.span())), "the labels");
}

/// The first policy that isolates a routed Service's pods, if all its ports are closed to other namespaces.
fn closed_to_controller<'a>(findings: &Findings<'a>, selecting: Selecting<'a>) -> Option<Span> {
    let pod = selecting.samples.first()?;
    let client = Client { sender: Sender::Outside, namespace: "", node: "" };
    let mut span = None;
    for port in &selecting.service.ports {
        let judgement = findings.attempt(client, to_pod(pod), (*resolve_port(port, pod)?, *port.protocol))?;
        let (side, tried) = judgement.denial()?;
        let mut peers = tried.iter().filter(|tried| tried.has_port).flat_map(|tried| &tried.rule.peers);
        if peers.any(|peer| peer.namespaces.is_some() || peer.block.is_some()) {
            return None;
        }
        span = Some(side.policies[0].place("spec.podSelector"));
    }
    span
}
