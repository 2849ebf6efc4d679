//! Error. The object has a field that its type does not, so kubectl refuses it. The fix corrects a misspelling. In an
//! object dumped from a cluster an unknown field is no fault, since the cluster may be newer.

use super::misplaced_field;
use crate::api::{Cause, Object, Rejection, schema};
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::rejection::refusal;
use crate::diagnose::trail::{enclosing, trail};
use crate::words::nearest;

pub fn check(findings: &mut Findings) {
    for (object, rejection) in findings.rejections() {
        if !matches!(rejection.cause, Cause::UnknownField) || misplaced_field::home(object, rejection).is_some() {
            continue;
        }
        let meant = enclosing(object, rejection.span).and_then(|step| {
            let free = step.shape.fields().iter().map(|field| field.name).filter(|name| step.map.entry(name).is_none());
            nearest(&step.entry().key, free)
        });
        let key = findings.source.text(rejection.span);
        let sections = schema::root(object.kind.name()).map_or(&[][..], |root| root.fields());
        let home = sections.iter().find(|section| section.name != "status" && section.shape.field(key).is_some());
        let guess = meant.map(String::from).or(home.map(|home| format!("{}.{key}", home.name)));
        let guess = guess.map(|name| format!(" Did you mean {name}?")).unwrap_or_default();
        let is_for_pod = guess.is_empty() && is_pod_security_field(object, rejection);
        let guess = if is_for_pod { " It belongs in the pod's securityContext, not a container's." } else { &guess };
        let changes = meant.and_then(|name| findings.source.replace(Some(rejection.span), name));
        let message = format!("{} is not a known field.{guess}", refusal(object, rejection));
        findings
            .add(Severity::Error, rejection.span, message)
            .fix(&format!("Write {}", meant.unwrap_or_default()), changes);
    }
}

fn is_pod_security_field(object: &Object, rejection: &Rejection) -> bool {
    let [.., pod, context, field] = trail(object, rejection.span)[..] else { return false };
    context.entry().key.as_str() == "securityContext"
        && pod.shape.field("securityContext").is_some_and(|own| own.shape.field(&field.entry().key).is_some())
}
