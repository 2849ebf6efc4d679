//! Warning. A Service has no selector, and no Endpoints or EndpointSlice was written for it. It is info unless its
//! namespace has pods that no Service selects.

use rustc_hash::FxHashSet;

use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::purpose::is_from_job;

pub fn check(findings: &mut Findings) {
    // Their own findings speak of those that missed their Service.
    let has_strays = findings.strays().next().is_some();
    let unbacked = findings.unbacked_services().all;
    if unbacked.is_empty() {
        return;
    }
    let pods = findings.diagnosis.cluster.store.pods.iter();
    let spare = pods.filter(|pod| !findings.diagnosis.is_served(pod.key) && !is_from_job(pod));
    let with_spare_pods: FxHashSet<_> = spare.map(|pod| &pod.namespace().value).collect();
    for state in unbacked {
        let Some(object) = state.object() else { continue };
        if state.is_api_server() || !state.refused.is_empty() {
            continue;
        }
        let message = format!(
            "{} has no selector, so Kubernetes finds no pods for it. \
             Add a selector, or write an EndpointSlice for it. If you have one, add it to the text.",
            object.title()
        );
        let severity = if has_strays || !with_spare_pods.contains(&state.namespace) || object.meta.is_dump {
            Severity::Info
        } else {
            Severity::Warning
        };
        findings.about(state, severity, object.find("spec.selector"), message);
    }
}
