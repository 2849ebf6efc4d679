//! Error. The selector matches no pod, and differs from a pod's label by a typo. The fix changes the selector.
//! It is a warning unless the pod or its workload has the Service's name.

use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::miss::Gap;

pub fn check(findings: &mut Findings) {
    findings.report_mismatch(Gap::Spelling, Severity::Error, "The two must be exactly the same.");
}
