//! Warning. A NetworkPolicy allows a port that the pod does not have, and no rule allows the port that a Service
//! targets. So the Service's requests time out. The fix allows the pod's port.

use itertools::Itertools;

use crate::api::{Direction, Kind, Object, PortRef, ServicePort};
use crate::diagnose::context::{Findings, Selecting};
use crate::diagnose::finding::Severity;
use crate::diagnose::policies::to_pod;
use crate::endpoints::resolve_port;
use crate::network::listening::{Listens, listening};
use crate::network::policy::Tried;
use crate::network::{Client, Sender};
use crate::store::Pod;
use crate::words::is_near;
use crate::yaml::Node;

struct Missing<'a> {
    selecting: Selecting<'a>,
    policy: &'a Object,
    allowed: &'a PortRef,
    target: i64,
    /// The pod's name for `target`.
    name: Option<&'a str>,
}

pub fn check(findings: &mut Findings) {
    if !findings.has_any(&[Kind::NetworkPolicy]) {
        return;
    }
    let all = findings.selecting().filter_map(|selecting| missing(findings, selecting));
    let all = all.unique_by(|missing| missing.allowed.span().map(|span| (span.document, span.start))).collect_vec();
    for Missing { selecting: Selecting { state, samples, .. }, policy, allowed, target, name } in all {
        let message = format!(
            "{} allows port {}, which {} does not have. No rule allows port {target}, so requests to \
             Service {} time out.",
            policy.title(),
            allowed.text(),
            samples[0].source_title(),
            state.name
        );
        let meant = name.filter(|_| matches!(allowed, PortRef::Name(_))).map_or(Node::from(target), Node::from);
        let (title, changes) =
            (format!("Allow port {}", meant.scalar()), findings.source.replace(allowed.span(), meant));
        findings.about(state, Severity::Warning, allowed.span(), message).fix(&title, changes);
    }
}

fn missing<'a>(findings: &Findings<'a>, selecting: Selecting<'a>) -> Option<Missing<'a>> {
    let Selecting { state, service, samples, .. } = selecting;
    let pod = samples.first().filter(|pod| pod.shows_ports())?;
    let closed = service.ports.iter().filter_map(|port| closed(findings, pod, port)).collect_vec();
    let is_absent = |allowed: &PortRef, port: &ServicePort| match allowed {
        PortRef::Name(name) => samples.iter().all(|pod| pod.spec.ports_named(name).next().is_none()),
        // The Service's own port has a finding of its own.
        PortRef::Number(number) => {
            service.ports.iter().all(|own| *own.port != **number)
                && listening(&state.cluster, pod, **number, *port.protocol).listens <= Listens::Unlikely
        }
    };
    closed.iter().find_map(|(port, target, rules)| {
        let name = pod.spec.ports_numbered(*target).find_map(|(_, declared)| Some(declared.name.as_ref()?.as_str()));
        // A policy may close several ports on purpose, and list another that only some installs have.
        let is_meant = |allowed: &PortRef| {
            [1, service.ports.len()].contains(&closed.len()) || name.is_some_and(|name| is_near(name, &allowed.text()))
        };
        let listed = rules.iter().flat_map(|tried| tried.rule.ports.iter().map(move |listed| (tried.policy, listed)));
        let single = listed.filter(|(_, listed)| listed.end.is_none() && *listed.protocol == *port.protocol);
        let mut allowed = single.filter_map(|(policy, listed)| Some((policy, listed.port.as_ref()?)));
        let (policy, allowed) = allowed.find(|(_, allowed)| is_absent(allowed, port) && is_meant(allowed))?;
        Some(Missing { selecting, policy, allowed, target: *target, name })
    })
}

/// The port's target and the rules on the pod, if none of those has that port.
fn closed<'a>(
    findings: &Findings<'a>,
    pod: &'a Pod,
    port: &'a ServicePort,
) -> Option<(&'a ServicePort, i64, Vec<Tried<'a>>)> {
    let (client, target) = (Client { sender: Sender::Outside, namespace: "", node: "" }, *resolve_port(port, pod)?);
    let judgement = findings.attempt(client, to_pod(pod), (target, *port.protocol))?;
    let (_, tried) = judgement.denial().filter(|(side, _)| side.direction == Direction::Ingress)?;
    tried.iter().all(|tried| !tried.has_port).then(|| (port, target, tried.to_vec()))
}
