//! Info. A pod without a status is assumed ready, but it has a readiness or scheduling gate. On a real cluster it is
//! no ready endpoint until some controller opens that gate.

use crate::diagnose::context::{Findings, Selecting};
use crate::diagnose::finding::Severity;

pub fn check(findings: &mut Findings) {
    for Selecting { state, samples, .. } in findings.selecting() {
        let gated = samples.iter().filter(|pod| !pod.has_status).find_map(|pod| {
            let gates = ["readinessGates", "schedulingGates"].map(|key| pod.object.pod_root().get("spec").get(key));
            Some((pod, gates.iter().find_map(|gates| gates.items().first())?))
        });
        if let Some((pod, gate)) = gated {
            let message = format!(
                "{} has a gate. On a real cluster, such a pod is not ready until a controller opens the \
                 gate. Here it is shown as ready.",
                pod.source_title()
            );
            findings.about(state, Severity::Info, gate.span(), message);
        }
    }
}
