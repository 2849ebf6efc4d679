//! Info. The API server accepts the object, but kubectl prints a warning: a field is deprecated, the Service's type
//! ignores it, or an address is written in an unusual way. The finding has the server's own words.

use crate::api::warnings;
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::limits::first_few;

pub fn check(findings: &mut Findings) {
    let behaviour = findings.diagnosis.cluster.behaviour;
    for object in findings.objects().filter(|object| object.rejections.is_empty() && !object.meta.is_printed) {
        for (warning, rest) in first_few(warnings(object.kind, &object.root, behaviour), "warning") {
            let (release, title, text) = (behaviour.release, object.title(), &warning.text);
            let message = format!("Kubernetes {release} accepts {title}, with a warning: {text}.{rest}");
            findings.add(Severity::Info, warning.span.unwrap_or_else(|| object.name_span()), message);
        }
    }
}
