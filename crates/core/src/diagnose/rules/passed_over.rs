//! Info. Objects that have no effect on endpoints, and look-alikes from other API groups, are ignored.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::api::Kind;
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::input::Problem;
use crate::source::Span;
use crate::words::{count, list};

pub fn check(findings: &mut Findings) {
    let mut kinds = IndexSet::<_, FxBuildHasher>::default();
    let mut first = None;
    let mut total = 0;
    for problem in findings.problems() {
        let Problem::PassedOver(kind, api_version, root) = problem else { continue };
        let name = if Kind::named(kind).is_some() { format!("{kind} from {api_version}") } else { kind.to_string() };
        kinds.insert(name);
        first = first.or(kind.span()).or(root.span().map(Span::at_start));
        total += 1;
    }
    if let Some(span) = first {
        let message = format!(
            "Ignored {} that the playground does not use for endpoints: {}.",
            count(total, "object"),
            list(kinds)
        );
        findings.add(Severity::Info, span, message);
    }
}
