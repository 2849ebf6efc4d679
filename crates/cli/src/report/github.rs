//! Workflow commands, which GitHub Actions shows as annotations.

use endpoints_core::{Finding, Severity};

use super::cause::{self, Cause};
use super::{NOT_CHECKED, Subject, message_with_fix, repository_path, text};
use crate::input::STDIN;
use crate::question::QUESTION;
use crate::tree::Gap;

pub fn commands(subject: Subject) -> String {
    let report = subject.report;
    let commands = Cause::of(report).map(cause_command).into_iter().chain(report.findings.iter().map(command));
    commands.chain(subject.gaps().map(gap_command)).chain([text::tally(subject, &report.findings) + "\n"]).collect()
}

fn gap_command((gap, text): (&Gap, String)) -> String {
    let file = escape_property(&repository_path(&gap.file));
    format!("::warning file={file},line={},title={NOT_CHECKED}::{}\n", gap.line, escape_data(&text))
}

fn cause_command(cause: Cause) -> String {
    let place = cause.place().filter(|place| place.file != STDIN && place.file != QUESTION).map(|place| {
        let file = escape_property(&repository_path(&place.file));
        format!("file={file},line={},endLine={},", place.line, place.end_line)
    });
    format!("::error {}title={}::{}\n", place.unwrap_or_default(), cause::CODE, escape_data(&cause.message()))
}

fn command(finding: &Finding) -> String {
    let level = match finding.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info => "notice",
    };
    let Finding { line, column, end, code, .. } = finding;
    let mut message = message_with_fix(finding);
    for related in &finding.related {
        message += &format!("\n{}:{}: {}", repository_path(&related.file), related.line, related.message);
    }
    if finding.file == STDIN {
        return format!("::{level} title={code}::{STDIN}:{line}: {}\n", escape_data(&message));
    }
    let file = escape_property(&repository_path(&finding.file));
    // GitHub takes columns only within one line.
    let columns = if end.line == *line { format!(",col={column},endColumn={}", end.column) } else { String::new() };
    format!("::{level} file={file},line={line},endLine={}{columns},title={code}::{}\n", end.line, escape_data(&message))
}

fn escape_data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn escape_property(text: &str) -> String {
    escape_data(text).replace(':', "%3A").replace(',', "%2C")
}
