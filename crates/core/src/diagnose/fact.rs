//! The fact that decides what becomes of a selected pod, in words.

use crate::api::{Container, Medium, Part, Phase, PortRef, ProbeKind, Service, condition};
use crate::endpoints::Decision;
use crate::source::{Origin, Span};
use crate::store::Pod;
use crate::store::life::{ContainerLife, State};
use crate::words::{list, quote};
use crate::yaml::Node;

/// Completes "The pod …".
pub struct Fact {
    pub text: String,
    pub span: Option<Span>,
}

fn fact(text: String, span: Option<Span>) -> Fact {
    Fact { text, span }
}

/// For a pod that the Service selects.
pub fn judge(service: &Service, pod: &Pod, decision: Decision) -> Fact {
    let mut deciding = match decision {
        Decision::Ready if pod.has_status && pod.ready.origin == Origin::Assumed => {
            fact(format!("matches {} and counts as ready, as its containers are", service.selector.pairs()), None)
        }
        Decision::Ready if pod.ready.origin == Origin::Assumed => {
            fact(format!("matches {} and counts as ready", service.selector.pairs()), None)
        }
        Decision::Ready => fact(format!("matches {} and is ready", service.selector.pairs()), pod.ready.span()),
        Decision::Published => {
            let cause = unreadiness(pod);
            let setting =
                service.tolerates_unready.map_or("publishNotReadyAddresses", |_| "tolerate-unready-endpoints");
            fact(format!("{}, but {setting} lists it anyway", cause.text), service.lists_not_ready().span())
        }
        Decision::NotReady => unreadiness(pod),
        Decision::Finished => fact(format!("has finished (phase {})", pod.phase), pod.phase.span()),
        Decision::HelmTest => fact("is a Helm test, which runs only during `helm test`".into(), None),
        Decision::NoAddress if pod.object.evidence.lacks(Part::Addresses) => unreadiness(pod),
        Decision::NoAddress => {
            let unscheduled = condition(pod.status(), "PodScheduled")
                .filter(|scheduled| scheduled.get("status").str() == "False" && pod.life.is_none());
            let why = unscheduled.map(|condition| format!(": no node takes it{}", detail(condition)));
            fact(format!("is {} and has no IP yet{}", pod.phase, why.unwrap_or_default()), pod.phase.span())
        }
        Decision::Terminating => fact("is terminating".into(), pod.deleted.and_then(|deleted| deleted.span())),
        Decision::OtherFamily => fact(
            format!("has no {} address", service.primary_family().name()),
            pod.ips.first().and_then(|ip| ip.span()),
        ),
        Decision::NoPort if !pod.shows_ports() => {
            fact("is shown without its ports, which decide whether it is listed".into(), None)
        }
        Decision::NoPort => {
            let named = service.ports.iter().filter(|port| matches!(port.target, PortRef::Name(_)));
            let names = list(named.map(|port| format!("{} ({})", quote(&port.target.text()), port.protocol)));
            fact(
                format!("has no container port named {names}"),
                service.ports.first().and_then(|port| port.target.span()),
            )
        }
    };
    deciding.span = deciding.span.or(pod.span());
    deciding
}

fn detail(node: &Node) -> String {
    let text = node.get("message").text().or(node.get("reason").text());
    text.map(|text| format!(" ({})", quote(&text))).unwrap_or_default()
}

/// Why a pod is not ready, as far as its status or the simulation shows.
pub fn unreadiness(pod: &Pod) -> Fact {
    let (life, ready) = (pod.life(), condition(pod.status(), "Ready"));
    let mut setup = pod.spec.setup.iter().filter_map(|spec| Some((spec, pod.container_status(&spec.name)?)));
    if let Some((spec, status)) =
        setup.find(|(_, status)| status.at("state.terminated.exitCode").int() != Some(0) && pod.life.is_none())
    {
        return fact(
            format!("is not ready: init container {} has not finished{}", spec.name, state(status)),
            status.get("name").span(),
        );
    }
    let mut containers = pod.spec.containers.iter().zip(&life.containers).filter(|(spec, life)| !life.is_ready(spec));
    if let Some(cause) = containers
        .find_map(|(spec, life)| container_cause(pod, spec, life).map(|cause| with_last_end(cause, pod, spec)))
    {
        return fact(format!("is not ready: {}", cause.text), cause.span.or(pod.ready.span()));
    }
    if let Some((gate, _)) = pod.spec.gates.iter().zip(&life.gates).find(|(_, is_open)| !**is_open) {
        let span = condition(pod.status(), gate).and_then(|condition| condition.get("status").span()).or(gate.span());
        return fact(format!("is not ready: its readiness gate {gate} is not True"), span);
    }
    match ready {
        Some(row) if pod.object.evidence.medium == Medium::Table && pod.life.is_none() => {
            fact(format!("is not ready: its row has {}", row.get("message").scalar()), pod.ready.span())
        }
        _ if *pod.phase != Phase::Running => {
            fact(format!("is not ready: it is {}", pod.phase), pod.phase.span().or(pod.ready.span()))
        }
        Some(ready) => fact(
            format!("is not ready: its Ready condition is {}{}", ready.get("status").scalar(), detail(ready)),
            pod.ready.span(),
        ),
        None => fact(
            "is not ready: its status has no Ready condition".into(),
            pod.object.root.entry("status").and_then(|entry| entry.key.span()),
        ),
    }
}

/// ` (CrashLoopBackOff)`.
fn state(status: &Node) -> String {
    let reason = status.at("state.waiting.reason").text().or(status.at("state.terminated.reason").text());
    reason.map(|reason| format!(" ({reason})")).unwrap_or_default()
}

/// Adds why the container last stopped, which a restart hides from its present state.
fn with_last_end(cause: Fact, pod: &Pod, spec: &Container) -> Fact {
    let status = pod.container_status(&spec.name).filter(|_| pod.life.is_none());
    match status.and_then(|status| status.at("lastState.terminated.reason").text()) {
        Some(reason) => fact(format!("{}, and last ended as {reason}", cause.text), cause.span),
        None => cause,
    }
}

fn container_cause(pod: &Pod, spec: &Container, life: &ContainerLife) -> Option<Fact> {
    if let Some(obstacle) = pod.life.as_ref().and_then(|life| life.obstacle.as_ref()) {
        return Some(fact(format!("it cannot start: {}", obstacle.message().trim_end_matches('.')), None));
    }
    if let Some(exit) = life.last_exit.filter(|_| life.backs_off()) {
        return Some(fact(
            format!("container {} keeps exiting with code {} (CrashLoopBackOff)", spec.name, exit.code),
            None,
        ));
    }
    let refused = spec.probes.iter().find(|probe| life.refused[probe.kind as usize]);
    if let Some((probe, port)) = refused.and_then(|probe| Some((probe, spec.probed_port(probe)?)))
        && matches!(life.state, State::Running(_))
    {
        let text =
            format!("its {} probe fails, since {} does not listen on port {port}", probe.kind.name(), spec.image);
        return Some(fact(text, probe.port.as_ref().and_then(PortRef::span)));
    }
    let status = pod.container_status(&spec.name);
    let pasted = status.and_then(|status| status.get("ready").span().or(status.get("name").span()));
    let is_starting = !life.has_started(spec)
        || pod.life.is_none() && status.is_some_and(|status| status.get("started").bool() == Some(false));
    let probe = spec.probe(ProbeKind::Startup).filter(|_| is_starting).or(spec.probe(ProbeKind::Readiness));
    let name = &spec.name;
    Some(match (life.state, probe) {
        (State::Waiting, _) => fact(format!("container {name} waits for a sidecar to pass its startup probe"), None),
        (State::StartsAt(_), _) => {
            fact(format!("container {name} is {}starting", if life.restarts > 0 { "re" } else { "" }), None)
        }
        (State::Running(_), Some(probe)) => {
            let how =
                if life.probes[probe.kind as usize].passes && pod.life.is_some() { "has yet to pass" } else { "fails" };
            let subject = if pod.spec.containers.len() == 1 { "it".into() } else { format!("container {name}") };
            fact(
                format!("{subject} {how} its {} probe", probe.kind.name()),
                pasted.or(probe.span.filter(|_| pod.life.is_some())),
            )
        }
        _ if state(status?).is_empty() => fact(format!("container {name} reports ready: false"), pasted),
        _ => fact(format!("container {name} is not running{}", state(status?)), pasted),
    })
}
