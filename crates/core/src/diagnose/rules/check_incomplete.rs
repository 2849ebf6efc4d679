//! Warning. A rule reached a limit on its work, so a fault may have gone unreported. The finding names the rule and the
//! limit, and stands where the rule first stopped. It also names an object that no rule has checked, because
//! Kubernetes rejects it and you have turned that finding off.

use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;

pub fn check(findings: &mut Findings) {
    let diagnosis = findings.diagnosis;
    for object in diagnosis.cluster.unstored.refused.iter().filter(|_| diagnosis.are_refusals_silenced.get()) {
        let message =
            format!("{} is not checked. Kubernetes rejects it, and you have turned that finding off.", object.title());
        findings.add(Severity::Warning, object.name_span(), message);
    }
    for omission in findings.omissions.take().into_values() {
        findings.add(Severity::Warning, omission.span, omission.message);
    }
}
