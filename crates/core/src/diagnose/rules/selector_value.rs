//! Warning. The selector matches no pod, and one that no Service selects has its key with another value. The fix
//! changes the selector's value.

use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::miss::Gap;

pub fn check(findings: &mut Findings) {
    findings.report_mismatch(
        Gap::Value,
        Severity::Warning,
        "If this is the right pod, make the two the same. If not, add the right pods to the text.",
    );
}
