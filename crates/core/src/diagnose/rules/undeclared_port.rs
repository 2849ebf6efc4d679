//! Warning. The Service targets a number that no container declares or probes, while the pod declares another that no
//! Service uses. Declaring a port is optional, so it works if something listens. It is info if there is no such other
//! port, or only one for health, metrics or the like. It gets no finding if the pod names no ports at all, or if its
//! arguments, its variables or a mounted ConfigMap give the number. It is also a warning if a probe and a setting such
//! as `PORT` agree on a port that the Service does not target. The fix targets the pod's port.

use itertools::Itertools;

use crate::api::{ContainerPort, Object, PortRef, Protocol, ServicePort};
use crate::diagnose::context::{Findings, Selecting};
use crate::diagnose::finding::Severity;
use crate::diagnose::ports::PortUsers;
use crate::diagnose::purpose::{is_auxiliary, is_auxiliary_name};
use crate::diagnose::trail::enclosing;
use crate::endpoints::resolve_port;
use crate::network::listening::{Evidence, Listens, declared_or_probed, listening};
use crate::store::Pod;
use crate::words::list;
use crate::yaml::Node;

pub fn check(findings: &mut Findings) {
    for selecting in findings.selecting() {
        let Selecting { state, service, samples, .. } = selecting;
        let undeclared = service.ports.iter().filter_map(|port| {
            let PortRef::Number(target) = port.target else { return None };
            let answers = || samples.iter().map(|pod| listening(&state.cluster, pod, *target, *port.protocol));
            if answers().any(|found| found.shows_port()) {
                return None;
            }
            Some((answers().find(|found| found.listens == Listens::Unlikely)?.pod, port, *target))
        });
        for (pod, port, target) in findings.faulty_ports(selecting.object, undeclared) {
            report(findings, selecting, pod, port, target);
        }
    }
}

fn declared<'a>(pods: &[&'a Pod], number: i64) -> impl Iterator<Item = &'a ContainerPort> {
    pods.iter().flat_map(move |pod| pod.spec.ports_numbered(number)).map(|(_, port)| port)
}

fn report(findings: &mut Findings, selecting: Selecting, pod: &Pod, port: &ServicePort, target: i64) {
    let Selecting { state, object, service, samples } = selecting;
    let other_protocol = declared(samples, target).next();
    let spare = spare_ports(selecting, port, pod, findings.port_users());
    let nearest = other_protocol.or(spare.first().copied());
    let served = served_port(selecting, pod).filter(|_| pod.spec.ports().next().is_none());
    let severity = if nearest.is_some() || served.is_some() { Severity::Warning } else { Severity::Info };
    let (source, span) = (findings.source, port.target.span());
    let set = |key, value: Node| source.set(enclosing(object, span?)?.map, key, value);
    let mut draft = findings
        .about(state, severity, span, message(object, port, target, pod))
        .related(nearest.and_then(|declared| declared.number.span()), "the declared port");
    let is_alone = service.ports.iter().filter(|other| *other.port == *port.port).count() == 1;
    if let Some(declared) = other_protocol.filter(|_| is_alone && port.protocol.span().is_none()) {
        let protocol = declared.protocol.value;
        draft = draft.fix(&format!("Make the Service's port {protocol}"), set("protocol", protocol.into()));
    }
    if let Some(number) = spare.iter().exactly_one().ok().map(|only| *only.number).or(served) {
        draft.fix(&format!("Target {number}"), set("targetPort", Node::from(number)));
    }
}

/// A port that is both probed and bound by a setting, and that the Service leaves unused.
fn served_port(Selecting { state, service, .. }: Selecting, pod: &Pod) -> Option<i64> {
    let is_used = |number| service.ports.iter().any(|port| resolve_port(port, pod).is_some_and(|to| *to == number));
    let is_bound =
        |number| matches!(listening(&state.cluster, pod, number, Protocol::Tcp).evidence, Evidence::Bound(..));
    declared_or_probed(pod).find(|&number| is_bound(number) && !is_used(number))
}

/// The pod's ports that no Service uses, and that `port` could have been meant for.
fn spare_ports<'a>(
    selecting: Selecting,
    port: &ServicePort,
    pod: &'a Pod,
    users: &PortUsers,
) -> Vec<&'a ContainerPort> {
    let wants_auxiliary = is_auxiliary_name(port.name()) || is_auxiliary_name(&selecting.state.name);
    let could_be_meant = |declared: &&ContainerPort| {
        // Beside other ports, one that is called something else is for something else.
        let has_other_name = declared.name.as_ref().is_some_and(|name| name.as_str() != port.name());
        let is_unlike =
            has_other_name && (selecting.service.ports.len() > 1 || is_auxiliary(declared) && !wants_auxiliary);
        !users.is_used(pod, declared) && *declared.protocol == *port.protocol && !is_unlike
    };
    pod.spec.ports().filter(could_be_meant).collect()
}

fn message(service: &Object, port: &ServicePort, target: i64, pod: &Pod) -> String {
    let target = format!("{target}/{}", port.protocol);
    let default = if port.has_target() { "" } else { " (with no targetPort, the same as port)" };
    let mut ports = format!(
        "declares {}",
        list(pod.spec.ports().map(|declared| format!("{}/{}", declared.number, declared.protocol)))
    );
    if pod.spec.ports().next().is_none() {
        let probed =
            pod.spec.containers.iter().flat_map(|it| it.probes.iter().filter_map(|probe| it.probed_port(probe)));
        ports = format!("is probed on {}", list(probed.unique().map(|number| number.to_string())));
    }
    format!(
        "{} targets {target}{default}, but {} {ports}. That still works if something listens on {target}.",
        service.title(),
        pod.source_title()
    )
}
