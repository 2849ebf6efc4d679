//! Warning. An env value, an argument or a ConfigMap that a pod reads names a Service with a port that it lacks, such
//! as the pods' own port. The fix writes the Service's port that leads there. It is info for a URL without a port,
//! since a program may add its own.

use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::endpoints::resolve_port;
use crate::words::list;

pub fn check(findings: &mut Findings) {
    for call in findings.distinct_calls() {
        let (Some(state), Some(called), host) = (call.service, call.mention.port, call.mention.host) else { continue };
        let Some((object, service)) = state.object().zip(state.spec()) else { continue };
        // A pod's own name leads past the Service, and a pod that names its own Service mostly announces it.
        let is_direct =
            service.is_headless() || service.is_external_name() || host.split('.').next() != Some(&state.name);
        if is_direct || state.decision(call.pod.key).is_some() || service.ports.iter().any(|port| *port.port == called)
        {
            continue;
        }
        let leads_there =
            |port: &&_| state.pods().next().and_then(|pod| resolve_port(port, pod)).is_some_and(|to| *to == called);
        let span = call.mention.value.span();
        let fix = service.ports.iter().find(leads_there).and_then(|port| {
            let right = format!("{host}:{}", port.port);
            Some((format!("Write {right}"), findings.source.replace_part(span, &format!("{host}:{called}"), &right)?))
        });
        let is_implied = matches!(called, 80 | 443) && !call.mention.value.contains(&format!("{host}:"));
        let severity = if is_implied { Severity::Info } else { Severity::Warning };
        let message = format!(
            "{} has no port {called}, which {} calls. It has {}.",
            object.title(),
            call.pod.source_title(),
            list(service.ports.iter().map(|port| port.title()))
        );
        findings.about(state, severity, span, message).related(Some(object.name_span()), "the Service").offer(fix);
    }
}
