//! Error. The API server takes the workload, but refuses each pod that it makes, so it has none. On a cluster, only
//! the workload's events tell of it. It is a warning if the workload asks for no pods yet.

use super::rejected;
use crate::api::Body;
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;

pub fn check(findings: &mut Findings) {
    for object in findings.objects() {
        let Body::Workload(workload) = &object.body else { continue };
        let severity = if workload.replicas == 0 { Severity::Warning } else { Severity::Error };
        for rejection in &workload.pod_rejections {
            let Some(what) = rejected::describe(rejection) else { continue };
            let others = findings.other_releases(object, rejection);
            let message = format!(
                "Kubernetes accepts {}, but rejects its pods: {} {what}.{others}",
                object.title(),
                rejection.path
            );
            let fix = rejected::mend(findings.source, object, rejection);
            findings.add(severity, rejection.span, message).offer(fix);
        }
    }
}
