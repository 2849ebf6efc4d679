//! Error. The text is a printout of kubectl from which no object can be read, such as a table of Secrets. Beside other
//! objects, commands or words it is only ignored, as info.

use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::input::{BlockKind, Problem};

pub fn check(findings: &mut Findings) {
    let is_of_transcript = |problem: &Problem| matches!(problem, Problem::Clutter(kind, _) if kind.is_of_transcript());
    let has_more = findings.objects().next().is_some() || findings.problems().any(is_of_transcript);
    let severity = if has_more { Severity::Info } else { Severity::Error };
    for problem in findings.problems() {
        if let Problem::Printout(printout, span) = problem {
            let what = if *printout == BlockKind::Table {
                "a table from `kubectl get`"
            } else {
                "the output of `kubectl describe`"
            };
            let message =
                format!("This is {what}, not a manifest. Paste the output of `kubectl get svc,ep,pods -o yaml`.");
            findings.add(severity, *span, message);
        }
    }
}
