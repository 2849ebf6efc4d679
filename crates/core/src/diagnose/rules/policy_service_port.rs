//! Warning. A NetworkPolicy allows the Service's `port`, which the pod does not declare, and not its `targetPort`.
//! Policies see a connection after kube-proxy has changed its port. The fix allows the pod's port.

use itertools::Itertools;

use crate::api::{Direction, Kind, Object, ServicePort};
use crate::diagnose::context::{Findings, Selecting};
use crate::diagnose::finding::Severity;
use crate::diagnose::policies::{service_port_in, to_pod};
use crate::endpoints::{ServiceState, resolve_port};
use crate::network::{Client, Sender};
use crate::source::Field;

struct WrongPort<'a> {
    state: &'a ServiceState,
    port: &'a ServicePort,
    target: i64,
    policy: &'a Object,
    allowed: Field<i64>,
}

pub fn check(findings: &mut Findings) {
    if !findings.has_any(&[Kind::NetworkPolicy]) {
        return;
    }
    let mut wrong_ports = Vec::new();
    for called in findings.called() {
        wrong_ports.extend(called.blocked.iter().filter_map(|blocked| {
            let ((tried, allowed), target) = (blocked.service_port()?, blocked.judgement.connection.port);
            Some(WrongPort { state: called.selecting.state, port: blocked.port, target, policy: tried.policy, allowed })
        }));
    }
    wrong_ports.extend(findings.selecting().filter_map(|selecting| closed_to_all(findings, selecting)));

    let place = |wrong: &WrongPort| wrong.allowed.span().map(|span| (span.document, span.start));
    for WrongPort { state, port, target, policy, allowed } in wrong_ports.into_iter().unique_by(place) {
        let message = format!(
            "{} allows port {allowed}, which is the port of Service {}. A policy must name the pod's port, \
             which is {target}.",
            policy.title(),
            state.name
        );
        let changes = findings.source.replace(allowed.span(), target);
        findings
            .about(state, Severity::Warning, allowed.span(), message)
            .related(port.target.span(), "the pod's port")
            .fix(&format!("Allow port {target}"), changes);
    }
}

/// With no caller to go by, it is a mistake only if no rule opens any port that the Service leads to.
fn closed_to_all<'a>(findings: &Findings<'a>, selecting: Selecting<'a>) -> Option<WrongPort<'a>> {
    let Selecting { state, service, samples, .. } = selecting;
    if service.is_headless() {
        return None;
    }
    let pod = samples.first()?;
    let client = Client { sender: Sender::Outside, namespace: "", node: "" };
    let mut wrong = None;
    for port in &service.ports {
        let target = *resolve_port(port, pod)?;
        let judgement = findings.attempt(client, to_pod(pod), (target, *port.protocol))?;
        let (_, tried) = judgement.denial().filter(|(side, _)| side.direction == Direction::Ingress)?;
        if tried.iter().any(|tried| tried.has_port) {
            return None;
        }
        let found = tried.iter().find_map(|tried| Some((tried.policy, service_port_in(tried.rule, port, pod)?)));
        wrong = wrong.or(found.map(|(policy, allowed)| WrongPort { state, port, target, policy, allowed }));
    }
    wrong
}
