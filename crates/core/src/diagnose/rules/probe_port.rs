//! Warning. A pod is not ready, and its probe checks a port that it neither declares nor serves. For a pod that is only
//! assumed ready it is info, unless two of its declared port, another probe and a setting such as `PORT` agree.
//! A port name that the container lacks is an error, since that probe can never run. The
//! fix, for a warning or an error, aims the probe at the container's only port. A probe on a port that a well-known
//! image refuses is a warning too, and its fix names that image's port.

use rustc_hash::FxHashSet;

use crate::api::Protocol;
use crate::api::{Container, PortRef, Probe, ProbeKind, Service};
use crate::diagnose::context::{Findings, Selecting};
use crate::diagnose::finding::Severity;
use crate::endpoints::{ServiceState, resolve_port};
use crate::network::listening::{Evidence, listening};
use crate::store::Pod;

/// Programs often report their health on one of these, beside their main port.
const HEALTH_PORTS: [i64; 7] = [8081, 8086, 9000, 9090, 9440, 10254, 15021];

pub fn check(findings: &mut Findings) {
    // Several Services may select one pod, and several pods may share one line of text.
    let mut reported = FxHashSet::default();
    for Selecting { state, service, samples, .. } in findings.selecting() {
        for pod in samples {
            for (container, probe) in doubtful_probes(pod) {
                let Some(port) = &probe.port else { continue };
                let Some(span) = port.span() else { continue };
                if pod.spec.refuses_probe(container, probe) {
                    if reported.insert((span.document, span.start)) {
                        report_refused(findings, state, pod, container, probe);
                    }
                } else if is_astray(state, service, pod, container, probe)
                    && reported.insert((span.document, span.start))
                {
                    report(findings, state, pod, container, probe.kind, port);
                }
            }
        }
    }
}

/// The pod's probes, unless its status shows that they pass.
fn doubtful_probes(pod: &Pod) -> impl Iterator<Item = (&Container, &Probe)> {
    pod.spec
        .containers
        .iter()
        .flat_map(|container| container.probes.iter().map(move |probe| (container, probe)))
        .filter(|_| !(pod.has_status && pod.has_condition("Ready")))
}

fn report_refused(findings: &mut Findings, state: &ServiceState, pod: &Pod, container: &Container, probe: &Probe) {
    let (Some(port), Some(number)) = (&probe.port, container.probed_port(probe)) else { return };
    let message = format!(
        "The {} probe of {} checks port {number}, but {} does not listen there unless it is configured. \
         The probe fails, so the pod is not ready.",
        probe.kind.name(),
        pod.source_title(),
        container.image
    );
    let source = findings.source;
    let draft =
        findings.about(state, Severity::Warning, port.span(), message).related(container.image.span(), "the image");
    if let Some(&[own, ..]) = container.stock_ports.as_deref() {
        draft.fix(&format!("Probe port {own}"), source.replace(port.span(), own));
    }
}

fn report(
    findings: &mut Findings,
    state: &ServiceState,
    pod: &Pod,
    container: &Container,
    kind: ProbeKind,
    port: &PortRef,
) {
    let (severity, effect) = match port {
        PortRef::Name(_) if kind == ProbeKind::Liveness => (Severity::Warning, "The probe can never run."),
        PortRef::Name(_) => {
            (Severity::Error, "The probe can never pass, so on a real cluster the pod never becomes ready.")
        }
        PortRef::Number(_) if pod.has_status => {
            (Severity::Warning, "If nothing listens there, that is why the pod is not ready.")
        }
        PortRef::Number(number) if is_contradicted(state, pod, container, **number) => (
            Severity::Warning,
            "The rest of the container names another port. If nothing listens there, the probe always fails.",
        ),
        PortRef::Number(_) => (Severity::Info, "That is fine only if something listens there."),
    };
    let message = format!(
        "The {} probe of {} checks port {}, which container {} does not declare. {effect}",
        kind.name(),
        pod.source_title(),
        port.text(),
        container.name
    );
    let source = findings.source;
    let draft = findings
        .about(state, severity, port.span(), message)
        .related(container.ports.first().and_then(|declared| declared.number.span()), "the container's port");
    // A probe that nothing shows to fail may well work.
    if let ([only], false) = (&container.ports[..], severity == Severity::Info) {
        draft.fix(&format!("Probe port {}", only.number), source.replace(port.span(), *only.number));
    }
}

/// Whether two facts agree on another port: of its declaration, another probe, and a setting such as `PORT`.
fn is_contradicted(state: &ServiceState, pod: &Pod, container: &Container, probed: i64) -> bool {
    let declared = || container.ports.iter().map(|port| *port.number);
    let other_probes = || container.probes.iter().filter_map(|probe| container.probed_port(probe));
    let is_bound =
        |number| matches!(listening(&state.cluster, pod, number, Protocol::Tcp).evidence, Evidence::Bound(..));
    let is_confirmed = |number| {
        let is_only_bound = container.ports.len() <= 1 && is_bound(number);
        let facts = [declared().any(|own| own == number), other_probes().any(|own| own == number), is_only_bound];
        facts.into_iter().filter(|holds| *holds).count() >= 2
    };
    !HEALTH_PORTS.contains(&probed) && declared().chain(other_probes()).any(|own| own != probed && is_confirmed(own))
}

fn is_astray(state: &ServiceState, service: &Service, pod: &Pod, container: &Container, probe: &Probe) -> bool {
    match &probe.port {
        Some(PortRef::Name(name)) => !container.ports.iter().any(|declared| declared.is_named(name)),
        Some(PortRef::Number(number)) if !probe.has_host => {
            let has_others = !container.ports.is_empty() || is_contradicted(state, pod, container, **number);
            if !pod.has_status && !has_others {
                return false;
            }
            let mut served = service.ports.iter().filter_map(|port| resolve_port(port, pod));
            // Only the probe itself says that the pod has this port.
            let is_only_probed =
                matches!(listening(&state.cluster, pod, **number, Protocol::Tcp).evidence, Evidence::Probed(..));
            is_only_probed
                && pod.spec.ports_numbered(**number).next().is_none()
                && served.all(|known| *known != **number)
        }
        _ => false,
    }
}
