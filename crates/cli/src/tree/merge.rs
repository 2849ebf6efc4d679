//! One report from those of all units.

use std::collections::HashMap;

use endpoints_core::{Answer, AnswerKind, Finding};

use super::Checked;

/// `None` if there are no units.
pub fn merge(units: Vec<Checked>) -> Option<Checked> {
    let (mut findings, mut answers) = (Vec::new(), Vec::new());
    let mut all: Option<Checked> = None;
    for (number, mut unit) in units.into_iter().enumerate() {
        let is_kept = |answer: &Answer| {
            answer.question.is_some() || answer.finding.as_ref().is_none_or(|own| unit.report.findings.contains(own))
        };
        answers.extend(unit.report.answer.take().filter(is_kept));
        findings.extend(unit.report.findings.drain(..).map(|finding| (number, finding)));
        match &mut all {
            Some(all) => {
                all.report.services.append(&mut unit.report.services);
                all.files.append(&mut unit.files);
                all.units.append(&mut unit.units);
            }
            None => all = Some(unit),
        }
    }
    let mut all = all?;
    all.report.findings = once_each(findings);
    all.report.answer = answers.into_iter().min_by_key(rank);
    Some(all)
}

/// Overlays repeat a finding under other names, so its code and its place say whether two are one. The gravest stays.
fn once_each(mut findings: Vec<(usize, Finding)>) -> Vec<Finding> {
    findings.sort_by(|(_, a), (_, b)| (a.severity, &a.file, a.line).cmp(&(b.severity, &b.file, b.line)));
    let mut first_units = HashMap::new();
    findings
        .retain(|(unit, it)| first_units.entry((it.code.clone(), it.file.clone(), it.line)).or_insert(*unit) == unit);
    findings.into_iter().map(|(_, finding)| finding).collect()
}

/// A question is for the unit that has the Service.
fn rank(answer: &Answer) -> (bool, usize) {
    let order = [AnswerKind::Cause, AnswerKind::Likely, AnswerKind::NoFault, AnswerKind::CannotTell];
    let is_astray = answer.question.is_some() && answer.service.is_none();
    (is_astray, order.iter().position(|kind| *kind == answer.kind).unwrap_or(order.len()))
}
