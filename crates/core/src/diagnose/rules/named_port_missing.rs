//! Error. `targetPort` names a port that no selected pod declares, so the Service's port leads nowhere. It is a warning
//! if only some pods lack it. It is info for a Service that is there to name pods (headless, or for one pod of a
//! StatefulSet) and otherwise works, since such Services list optional ports. The fix targets the port that was
//! plainly meant.

use rustc_hash::FxHashSet;

use crate::api::ContainerPort;
use crate::diagnose::context::{Findings, Selecting};
use crate::diagnose::finding::Severity;
use crate::diagnose::ports::UnresolvedPort;
use crate::diagnose::purpose::is_auxiliary;
use crate::endpoints::resolve_port;
use crate::source::Field;
use crate::store::Pod;
use crate::words::{agree, list, nearest, quote};
use crate::yaml::Node;

pub fn check(findings: &mut Findings) {
    for unresolved in findings.unresolved_ports() {
        let UnresolvedPort { selecting, name, is_everywhere, .. } = unresolved;
        // A port of this name but of another protocol has a finding of its own.
        let mut pods = unresolved.pods.clone();
        pods.retain(|pod| pod.spec.ports_named(name).next().is_none());
        let Some(pod) = pods.first() else { continue };
        let meant = meant_port(&unresolved, pod);
        let in_setup = pod.spec.setup.iter().flat_map(|container| &container.ports).find(|port| port.is_named(name));
        let may_be_optional = meant.is_none() && in_setup.is_none() && names_pods(selecting);
        let (severity, effect) = match (is_everywhere, may_be_optional) {
            (true, true) => (Severity::Info, "That port has no endpoints, which is fine if no client needs it."),
            (false, true) => (Severity::Info, "Those pods are left out for that port. That may be what you want."),
            (true, false) => (Severity::Error, "So that port has no endpoints."),
            (false, false) => (Severity::Warning, "So those pods are left out for that port."),
        };
        let effect =
            in_setup.map_or(effect, |_| "An init container's port counts only if it has restartPolicy Always.");
        let message = format!(
            "{} targets the port named {}, which {} {} not declare. {effect}",
            selecting.object.title(),
            quote(name),
            list(pods.iter().map(|pod| pod.source_title())),
            agree(pods.len(), "does", "do")
        );
        let declared = in_setup.or(meant).or(pod.spec.ports().next());
        let declared = declared.and_then(|port| port.name.as_ref().map_or(port.number.span(), Field::span));
        let fix = meant.filter(|_| is_everywhere && in_setup.is_none()).and_then(|port| {
            let target = port.name.as_ref().map_or(Node::from(*port.number), |name| Node::from(&name.value));
            Some((format!("Target {}", target.scalar()), findings.source.replace(name.span(), target)?))
        });
        findings
            .about(selecting.state, severity, name.span(), message)
            .related(declared.or(pod.span()), "what the pod declares")
            .offer(fix);
    }
}

/// The Service gives pods an address of their own, and one of its ports does lead to them.
fn names_pods(Selecting { service, samples, .. }: Selecting) -> bool {
    let is_for_one_pod = service.selector.find("statefulset.kubernetes.io/pod-name").is_some();
    let works = || samples.iter().any(|pod| service.ports.iter().any(|port| resolve_port(port, pod).is_some()));
    (service.is_headless() || is_for_one_pod) && works()
}

/// Of the pod's ports that the Service leaves unused, one that is like the Service's port, or else the only one.
fn meant_port<'a>(unresolved: &UnresolvedPort, pod: &'a Pod) -> Option<&'a ContainerPort> {
    let UnresolvedPort { selecting, port: wanted, name, .. } = unresolved;
    let ports = &selecting.service.ports;
    let used: FxHashSet<i64> = ports.iter().filter_map(|port| resolve_port(port, pod)).map(|number| *number).collect();
    let is_free = |port: &&ContainerPort| *port.protocol == *wanted.protocol && !used.contains(&port.number);
    let free: Vec<_> = pod.spec.ports().filter(is_free).collect();
    let near = nearest(name, free.iter().filter_map(|port| port.name.as_ref()).map(|name| name.as_str()));
    let by_name = free.iter().find(|port| port.is_named(near.unwrap_or(wanted.name())));
    let by_number = || free.iter().find(|port| *port.number == *wanted.port);
    let has_no_choice = unresolved.is_everywhere && free.len() == 1 && ports.len() == 1;
    let only = || free.first().filter(|only| has_no_choice && !is_auxiliary(only));
    by_name.or_else(by_number).or_else(only).copied()
}
