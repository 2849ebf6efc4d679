//! Warning. A Service's port has a name, and targets a port that does not fit it: the pod gives that name to another
//! port, or `http` leads to a TLS port. A proxy in front gets no finding, nor does a second Service for a second port.
//! `https` that leads to a plain port is info, as TLS may end at a load balancer. The fix targets the port of that
//! name.

use crate::api::{ContainerPort, PortRef, ServicePort};
use crate::diagnose::context::{Findings, Selecting};
use crate::diagnose::edit::Change;
use crate::diagnose::finding::Severity;
use crate::diagnose::purpose::{is_auxiliary, is_auxiliary_name, is_proxy};
use crate::diagnose::trail::enclosing;
use crate::endpoints::resolve_port;
use crate::source::Span;
use crate::store::Pod;
use crate::words::quote;

pub fn check(findings: &mut Findings) {
    for selecting in findings.selecting() {
        let Some(pod) = selecting.samples.first() else { continue };
        let misfits = selecting.service.ports.iter().filter_map(|port| misfit(findings, selecting, pod, port));
        for misfit in findings.faulty_ports(selecting.object, misfits) {
            findings
                .about(selecting.state, misfit.severity, misfit.span, misfit.message)
                .related(misfit.namesake, "the port of that name")
                .offer(misfit.fix);
        }
    }
}

struct Misfit {
    severity: Severity,
    span: Option<Span>,
    message: String,
    namesake: Option<Span>,
    fix: Option<(String, Vec<Change>)>,
}

/// `None` if the port fits.
fn misfit(findings: &Findings, selecting: Selecting, pod: &Pod, port: &ServicePort) -> Option<Misfit> {
    let Selecting { state, object, .. } = selecting;
    let (name, target, span) = (port.name.as_ref()?, *resolve_port(port, pod)?, port.target.span());
    let start = || format!("Port {} of {} leads to {target}", quote(name), object.title());
    let Some(namesake) = pod.spec.port_named(name, *port.protocol) else {
        let PortRef::Number(_) = port.target else { return None };
        let (severity, clause) = tls_misfit(name, target)?;
        return Some(Misfit { severity, span, message: format!("{}, {clause}", start()), namesake: None, fix: None });
    };
    if *namesake.number == target {
        return None;
    }
    let (container, reached) = pod.spec.ports_numbered(target).next()?;
    let is_beside = pod.spec.ports_numbered(*namesake.number).any(|(other, _)| std::ptr::eq(other, container));
    let is_for_upkeep = is_auxiliary(reached) || !is_beside && is_auxiliary_name(&container.name);
    let is_meant = if is_for_upkeep {
        is_auxiliary_name(&state.name) || is_auxiliary_name(name)
    } else {
        findings.port_users().is_used_beside(state, pod, namesake) || !is_beside && is_proxy(pod, container)
    };
    // Whoever writes out a port's name has looked at it.
    let is_chosen = matches!(port.target, PortRef::Name(_)) && (is_beside || !is_for_upkeep);
    if is_meant || is_chosen || is_variant(reached, name) && !is_for_upkeep && !is_beside {
        return None;
    }
    let step = span.and_then(|span| enclosing(object, span));
    let changes = step.and_then(|step| findings.source.set(step.map, "targetPort", &name.value));
    let place = if is_beside { String::new() } else { format!(" in container {}", container.name) };
    let message = format!("{}{place}, but {} gives that name to {}.", start(), pod.source_title(), namesake.number);
    let fix =
        if is_beside || is_for_upkeep { changes.map(|changes| (format!("Target {name}"), changes)) } else { None };
    Some(Misfit { severity: Severity::Warning, span, message, namesake: namesake.number.span(), fix })
}

/// As `http-public` is of `http`.
fn is_variant(port: &ContainerPort, name: &str) -> bool {
    port.name.as_ref().is_some_and(|given| given.contains(name))
}

fn tls_misfit(name: &str, target: i64) -> Option<(Severity, &'static str)> {
    match (name, target) {
        ("http", 443 | 8443) => Some((Severity::Warning, "which usually speaks TLS.")),
        ("https", 80 | 8080) => {
            Some((Severity::Info, "which is usually plain HTTP. That is right only if TLS ends earlier."))
        }
        _ => None,
    }
}
