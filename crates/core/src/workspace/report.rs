//! The public questions about an analysis: what is wrong, and what the Endpoints mean.

use super::Analysis;
use crate::answer::{Answer, AnswerKind, answer};
use crate::api::NamespacedName;
use crate::diagnose::finding::{Finding, Severity};
use crate::explain::report::ServiceReport;
use crate::print::listing::Layout;
use crate::print::listing::handout::Format;

/// The answer, the findings and the verdicts. As JSON, this is the output of `endpoints why -o json`.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Report {
    /// `None` where nothing was asked and nothing is wrong.
    pub answer: Option<Answer>,
    pub findings: Vec<Finding>,
    pub services: Vec<ServiceReport>,
}

impl Report {
    /// An answer that names a cause counts as one.
    pub fn has_errors(&self) -> bool {
        let has_cause = self.answer.as_ref().is_some_and(|answer| answer.kind == AnswerKind::Cause);
        has_cause || self.findings.iter().any(|finding| finding.severity == Severity::Error)
    }
}

impl Analysis {
    /// Only the findings that kept an object from being created.
    pub fn refusals(&self) -> Vec<Finding> {
        let mut findings = self.diagnosis().refusals();
        findings.retain(|finding| finding.severity == Severity::Error);
        findings
    }

    /// The report on the Services of that name and namespace, where `None` means any.
    pub fn report(&self, namespace: Option<&str>, name: Option<&str>) -> Report {
        self.report_ignoring(namespace, name, &[])
    }

    /// The same, without the findings that have one of these codes.
    pub fn report_ignoring(&self, namespace: Option<&str>, name: Option<&str>, codes: &[&str]) -> Report {
        let is_wanted = |id: NamespacedName| {
            namespace.is_none_or(|wanted| wanted == id.namespace) && name.is_none_or(|wanted| wanted == id.name)
        };
        let diagnosis = self.diagnosis();
        let mut findings = diagnosis.findings_ignoring(codes);
        findings.retain(|finding| finding.service_id().is_none_or(is_wanted));
        let states = self.services.iter().filter(|state| !state.name.is_empty() && is_wanted(state.id()));
        let services = states.map(|state| ServiceReport::new(&self.reading.source, state, &diagnosis)).collect();
        Report { answer: answer(&self.reading, &self.services, &findings), findings, services }
    }

    /// The Endpoints of that name as a listing with numbered notes, if there are any such Endpoints.
    pub fn annotate(&self, namespace: &str, name: &str, format: Format) -> Option<String> {
        let state = self.services.get(namespace, name)?;
        state.results().derived.is_some().then(|| Layout::new(&self.reading.source, state).handout(format, &[]))
    }
}
