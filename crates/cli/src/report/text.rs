//! For people: the answer, the Services, the findings, a count, and how the text was read.

use std::collections::HashSet;

use annotate_snippets::Renderer;
use endpoints_core::page::{Term, count, list};
use endpoints_core::{Finding, ServiceReport, Severity, Verdict};

use super::cause::Cause;
use super::{Subject, answer};
use crate::excerpt::{self, one_line};
use crate::question::QUESTION;
use crate::tree::{Gap, Summary, UnitKind};

/// With colour. Every piece of the user's text in it has been through `one_line`.
pub fn styled(subject: Subject, is_named: bool) -> String {
    let report = subject.report;
    // Of plain manifests, the findings say all that the answer would.
    let is_news = Cause::of(report).is_some();
    let answer = report.answer.as_ref().filter(|own| is_news || own.question.is_some() || own.reading.is_some());
    let reading = answer.and_then(|answer| answer.reading.as_deref());
    let mut findings = report.findings.clone();
    findings.retain(|finding| reading.is_none() || !finding.is_about_reading());
    let bold = anstyle::Style::new().bold();
    format!(
        "{}{}{}{}{}{bold}{}{bold:#}\n{}",
        answer.map(answer::styled).unwrap_or_default(),
        services(subject, &findings, is_named),
        excerpt::findings(subject.files, &findings, &Renderer::styled()),
        meanings(&findings),
        gaps(subject),
        tally(subject, &findings),
        reading.map(|reading| one_line(reading) + "\n").unwrap_or_default(),
    )
}

fn services(Subject { report, units, .. }: Subject, findings: &[Finding], is_named: bool) -> String {
    if report.services.is_empty() {
        let has_question = report.answer.as_ref().is_some_and(|answer| answer.question.is_some());
        return if has_question { String::new() } else { "No Service was found.\n\n".into() };
    }
    let troubled: HashSet<&str> = findings.iter().filter_map(|finding| finding.service.as_deref()).collect();
    let starts = units
        .iter()
        .filter(|unit| unit.services > 0 && units.len() > 1)
        .scan(0, |next, unit| Some((std::mem::replace(next, *next + unit.services), unit)));
    let (mut text, mut starts, bold) = (String::new(), starts.peekable(), anstyle::Style::new().bold());
    for (place, service) in report.services.iter().enumerate() {
        if let Some((_, unit)) = starts.next_if(|(start, _)| *start == place) {
            text += &format!("{}{bold}{}{bold:#}\n", if place > 0 { "\n" } else { "" }, one_line(&unit.title()));
        }
        let id = format!("{}/{}", service.namespace, service.name);
        text += &(one_line(&format!("{id}: {}", service.summary)) + "\n");
        if is_named || troubled.contains(id.as_str()) {
            text += &verdicts(service);
        }
    }
    text + "\n"
}

fn verdicts(service: &ServiceReport) -> String {
    let width = service.pods.iter().map(|pod| pod.name.len()).max().unwrap_or(0);
    let rows = service.pods.iter().map(|pod| {
        let (verdict, colour) = match pod.verdict {
            Verdict::Ready => ("ready", anstyle::AnsiColor::Green),
            Verdict::NotReady => ("not ready", anstyle::AnsiColor::Yellow),
            Verdict::Excluded => ("excluded", anstyle::AnsiColor::Red),
        };
        let style = colour.on_default();
        let rest = one_line(&format!("{:width$}  {} ({}:{})", pod.name, pod.reason, pod.file, pod.line));
        format!("  {style}{verdict:9}{style:#}  {rest}\n")
    });
    rows.collect()
}

fn meanings(findings: &[Finding]) -> String {
    let messages: Vec<&str> = findings.iter().map(|finding| finding.message.as_str()).collect();
    let lines =
        Term::new_in(&messages.join(" "), "").into_iter().map(|term| format!("{}: {}\n", term.name, term.meaning));
    paragraph(lines.collect())
}

fn paragraph(lines: String) -> String {
    if lines.is_empty() { lines } else { lines + "\n" }
}

fn gaps(subject: Subject) -> String {
    let line = |(gap, text): (&Gap, String)| {
        one_line(&if gap.partly { format!("{text} ({}:{})", gap.file, gap.line) } else { text }) + "\n"
    };
    paragraph(subject.gaps().map(line).collect())
}

/// `2 charts and 5 files`, of those units that `is_counted` picks. Empty if there are none.
fn extent(units: &[Summary], is_counted: impl Fn(&Summary) -> bool) -> String {
    let of = |kind| units.iter().filter(|unit| unit.kind == kind && is_counted(unit)).collect::<Vec<_>>();
    let files = of(UnitKind::Manifests).iter().map(|unit| unit.files).sum();
    let counts = [(of(UnitKind::Chart).len(), "chart"), (of(UnitKind::Overlay).len(), "overlay"), (files, "file")];
    list(counts.into_iter().filter(|(number, _)| *number > 0).map(|(number, noun)| count(number, noun)))
}

/// `Checked 2 Services in 1 file. Found 1 error and 2 notes.`
pub fn tally(subject: Subject, findings: &[Finding]) -> String {
    let Subject { report, files, units } = subject;
    let levels = [(Severity::Error, "error"), (Severity::Warning, "warning"), (Severity::Info, "note")];
    let counts = levels.into_iter().filter_map(|(severity, noun)| {
        let number = findings.iter().filter(|finding| finding.severity == severity).count();
        (number > 0).then(|| count(number, noun))
    });
    let counts: Vec<String> = Cause::of(report).map(|_| "the cause".into()).into_iter().chain(counts).collect();
    let found = if counts.is_empty() { "No findings".into() } else { format!("Found {}", list(counts)) };
    let checked = match units {
        [] => count(files.iter().filter(|file| file.name() != QUESTION).count(), "file"),
        _ => extent(units, |unit| unit.not_checked.as_ref().is_none_or(|gap| gap.partly)),
    };
    let (checked, gaps) = (format!("{} in {checked}", count(report.services.len(), "Service")), subject.gaps().count());
    match gaps {
        0 => format!("Checked {checked}. {found}."),
        _ if subject.gaps().filter(|(gap, _)| !gap.partly).count() == units.len() => {
            format!("Nothing could be checked, for the reasons above. That leaves out {}.", extent(units, |_| true))
        }
        _ => format!("Checked {checked}. {found} there. Not checked: {} of {}.", gaps, count(units.len(), "unit")),
    }
}
