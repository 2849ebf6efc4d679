//! Error. The chosen Kubernetes release does not know a field, so it refuses the object. The finding names the releases
//! that accept it. In an object dumped from a cluster the field is only ignored, with a warning.

use crate::api::Cause;
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::limits::first_few;
use crate::diagnose::rejection::refusal;
use crate::diagnose::trail::enclosing;

pub fn check(findings: &mut Findings) {
    let release = findings.diagnosis.reading.version.as_str();
    for (object, rejection) in findings.rejections() {
        if !matches!(rejection.cause, Cause::NewField) {
            continue;
        }
        let changes = enclosing(object, rejection.span).and_then(|step| findings.source.remove(step.entry().span()));
        let stops = findings.diagnosis.cluster.behaviour.stops_at_unknown_field;
        let stops = if stops { ", whose kubectl also stops reading the file here" } else { "" };
        let others = findings.other_releases(object, rejection);
        let message = format!("{} is newer than {release}{stops}.{others}", refusal(object, rejection));
        findings.add(Severity::Error, rejection.span, message).fix("Remove the field", changes);
    }
    let ignored = findings.objects().flat_map(|object| object.ignored.iter().map(move |field| (object, field)));
    for ((object, field), rest) in first_few(ignored.collect(), "ignored field") {
        let message =
            format!("Kubernetes {release} does not know {} of {}, so it is ignored.{rest}", field.path, object.title());
        findings.add(Severity::Warning, field.span, message);
    }
}
