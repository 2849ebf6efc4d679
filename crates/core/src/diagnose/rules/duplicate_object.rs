//! Error. Two objects have the same kind, namespace and name. As with `kubectl create`, the first is kept. A
//! repeated Namespace gets no finding, since each part of an application often brings its own copy.

use crate::api::Kind;
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;

pub fn check(findings: &mut Findings) {
    let duplicates = findings.diagnosis.cluster.unstored.duplicates.iter();
    for (second, first) in duplicates.filter(|(second, _)| second.kind != Kind::Namespace) {
        let message = format!(
            "{} already exists, so `kubectl create` rejects this one (metadata.name). \
             `kubectl apply` would overwrite the first.",
            second.title()
        );
        findings
            .add(Severity::Error, second.name_span(), message)
            .related(Some(first.name_span()), "the first, which is kept");
    }
}
