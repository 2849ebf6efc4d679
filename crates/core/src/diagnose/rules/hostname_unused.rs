//! Warning. A pod's `hostname` and `subdomain`, or a StatefulSet's `serviceName`, do not give it a name in DNS. That
//! takes both fields, and a subdomain that is the name of a headless Service that selects the pod. It is info if the
//! subdomain names another Service, since a headless one may only list addresses. The fix writes the Service's name,
//! but never in a Pod or a StatefulSet, where the field cannot be changed.

use crate::api::Kind;
use crate::diagnose::context::{Findings, Selecting};
use crate::diagnose::finding::Severity;
use crate::source::Span;
use crate::store::Pod;
use crate::words::quote;

struct Fault<'a> {
    pod: &'a Pod,
    severity: Severity,
    span: Option<Span>,
    why: String,
    /// Writing the Service's name at `span` mends it.
    is_mendable: bool,
}

pub fn check(findings: &mut Findings) {
    for selecting in findings.selecting() {
        let Selecting { state, object, samples, .. } = selecting;
        let faults = samples.iter().filter_map(|pod| fault(findings, selecting, pod));
        let Some(fault) = faults.min_by_key(|fault| fault.severity) else { continue };
        let name = &state.name;
        let changes = findings.source.replace(fault.span, name).filter(|_| fault.is_mendable);
        let whom = if fault.pod.is_own_object() { "" } else { "the pods of " };
        let message =
            format!("{} lists {whom}{} without a hostname: {}", object.title(), fault.pod.source_title(), fault.why);
        findings
            .about(state, fault.severity, fault.span, message)
            .related(Some(object.name_span()), "the Service")
            .fix(&format!("Write {name}"), changes);
    }
}

fn fault<'a>(findings: &Findings, selecting: Selecting, pod: &'a Pod) -> Option<Fault<'a>> {
    let (namespace, name) = (&selecting.state.namespace, &selecting.state.name);
    let key = if pod.object.kind == Kind::StatefulSet { "serviceName" } else { "subdomain" };
    let warning = |span, why| Fault { pod, severity: Severity::Warning, span, why, is_mendable: false };
    selecting.state.decision(pod.key)?.listed_as_ready()?;
    match (&pod.hostname, &pod.subdomain) {
        (None, Some(subdomain)) if subdomain.value == *name => Some(warning(
            subdomain.span(),
            "subdomain is set, but hostname is not. Set both, or use a StatefulSet.".into(),
        )),
        _ if !selecting.service.is_headless() => None,
        (Some(_), Some(subdomain)) => {
            let why = format!("{key} is {}, not this Service's name.", quote(subdomain));
            match findings.diagnosis.services.get(namespace, subdomain).and_then(|state| state.spec()) {
                Some(named) if named.is_headless() => None,
                Some(_) => {
                    let why = format!("{why} That matters only if clients need a name for each pod under {name}.");
                    Some(Fault { severity: Severity::Info, ..warning(subdomain.span(), why) })
                }
                None if matches!(pod.object.kind, Kind::Pod | Kind::StatefulSet | Kind::Job) => {
                    let kind = pod.object.kind.name();
                    let why = format!(
                        "{why} It cannot be changed: rename the Service, or delete the {kind} and create it again."
                    );
                    Some(warning(subdomain.span(), why))
                }
                None => Some(Fault { is_mendable: true, ..warning(subdomain.span(), why) }),
            }
        }
        (Some(hostname), None) => Some(warning(hostname.span(), format!("it needs `{key}: {name}` too."))),
        _ => None,
    }
}
