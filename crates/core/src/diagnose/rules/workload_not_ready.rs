//! Warning. A dumped workload's status says that some of its pods are not ready, but the pods are not in the text, so
//! the result assumes that they are.

use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;

pub fn check(findings: &mut Findings) {
    for selecting in findings.selecting() {
        for pod in selecting.samples.iter().filter(|pod| !pod.is_own_object()) {
            let status = pod.object.root.get("status");
            let number = |keys: [&str; 2]| keys.iter().find_map(|key| status.get(key).int()).unwrap_or(0);
            let ready = number(["readyReplicas", "numberReady"]);
            let all = number(["replicas", "desiredNumberScheduled"]);
            if ready < all {
                let message = format!(
                    "{} reports {ready} of {all} pods ready, but its pods are assumed ready here. \
                     Paste `kubectl get pods -o yaml` to see why.",
                    pod.object.title()
                );
                let span = pod.object.root.entry("status").and_then(|entry| entry.key.span());
                findings.about(selecting.state, Severity::Warning, span, message);
            }
        }
    }
}
