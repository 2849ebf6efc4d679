//! Error. A note such as `<--- is this right?` follows a value, and YAML reads it as part of that value. The fix
//! turns it into a comment.

use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::rejection::{arrow, refusal};

pub fn check(findings: &mut Findings) {
    for object in findings.objects() {
        for rejection in &object.rejections {
            let Some(note) = arrow(findings.source, rejection.span) else { continue };
            let message = format!(
                "{} has a note after its value, and YAML reads the note as part of the value. Start the note with `#`.",
                refusal(object, rejection)
            );
            findings
                .add(Severity::Error, note, message)
                .fix("Make the note a comment", Some(vec![(note.at_start(), "# ".into())]));
        }
    }
}
