//! SARIF 2.1.0, for code scanning.

use endpoints_core::{Edit, Finding, Fix, Position, Related, Severity};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::cause::{self, Cause};
use super::{NOT_CHECKED, Subject, message_with_fix, repository_path};
use crate::tree::Gap;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// Each code, a tab, and its entry in the manual. A test renews it.
const RULES: &str = include_str!("rules.tsv");

pub fn log(subject: Subject) -> Value {
    let report = subject.report;
    let mut codes: Vec<&str> = report.findings.iter().map(|finding| finding.code.as_str()).collect();
    let cause = Cause::of(report);
    codes.extend(cause.as_ref().map(|_| cause::CODE));
    codes.extend(subject.gaps().map(|_| NOT_CHECKED));
    codes.sort_unstable();
    codes.dedup();
    let rules: Vec<Value> = codes.iter().copied().map(rule).collect();
    let findings = report.findings.iter().map(|finding| result(finding, &codes));
    let gaps = subject.gaps().map(|(gap, text)| gap_result(gap, &text, &codes));
    let results: Vec<Value> =
        cause.iter().map(|cause| cause_result(cause, &codes)).chain(findings).chain(gaps).collect();
    let driver = json!({"name": "endpoints", "version": env!("CARGO_PKG_VERSION"), "rules": rules});
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "columnKind": "utf16CodeUnits", "results": results}],
    })
}

fn rule(code: &str) -> Value {
    let (description, help) = match code {
        cause::CODE => ("The cause of a request that failed.", "See docs/answers.md.".into()),
        NOT_CHECKED => ("A chart, an overlay or a file could not be checked.", "See docs/checking.md.".into()),
        _ => (
            RULES.lines().find_map(|line| line.strip_prefix(code)?.strip_prefix('\t')).unwrap_or(code),
            format!("See {code} in docs/findings.md. The comment `# endpoints: ignore {code}` silences it."),
        ),
    };
    let (short, full) = (message(&code.replace('-', " ")), message(description));
    json!({"id": code, "shortDescription": short, "fullDescription": full, "help": message(&help)})
}

fn gap_result(gap: &Gap, text: &str, codes: &[&str]) -> Value {
    json!({
        "ruleId": NOT_CHECKED,
        "ruleIndex": codes.partition_point(|code| *code < NOT_CHECKED),
        "level": "warning",
        "message": message(text),
        "locations": [{"physicalLocation": place(&gap.file, json!({"startLine": gap.line}))}],
    })
}

fn result(finding: &Finding, codes: &[&str]) -> Value {
    let level = match finding.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info => "note",
    };
    let start = Position { line: finding.line, column: finding.column };
    let related: Vec<Value> = finding.related.iter().enumerate().map(related_location).collect();
    json!({
        "ruleId": finding.code,
        "ruleIndex": codes.partition_point(|code| *code < finding.code.as_str()),
        "level": level,
        "message": message(&message_with_fix(finding)),
        "locations": [{"physicalLocation": place(&finding.file, region(start, finding.end))}],
        "relatedLocations": related,
        "fixes": fixes(finding.fix.as_ref()),
    })
}

fn cause_result(cause: &Cause, codes: &[&str]) -> Value {
    let lines = cause.place().map(|own| place(&own.file, json!({"startLine": own.line, "endLine": own.end_line})));
    json!({
        "ruleId": cause::CODE,
        "ruleIndex": codes.partition_point(|code| *code < cause::CODE),
        "level": "error",
        "message": message(&cause.message()),
        "locations": Vec::from_iter(lines.map(|lines| json!({"physicalLocation": lines}))),
        "fixes": fixes(cause.0.fix.as_ref()),
    })
}

fn fixes(offered: Option<&Fix>) -> Vec<Value> {
    Vec::from_iter(offered.filter(|offered| !offered.edits.is_empty()).map(fix))
}

fn related_location((id, related): (usize, &Related)) -> Value {
    let place = place(&related.file, json!({"startLine": related.line}));
    json!({"id": id, "physicalLocation": place, "message": message(&related.message)})
}

fn fix(fix: &Fix) -> Value {
    let replacement =
        |edit: &Edit| json!({"deletedRegion": region(edit.start, edit.end), "insertedContent": {"text": edit.text}});
    let replacements: Vec<Value> = fix.edits.iter().map(replacement).collect();
    let change = json!({"artifactLocation": artifact(&fix.file), "replacements": replacements});
    json!({"description": message(&fix.title), "artifactChanges": [change]})
}

/// Viewers would make a link of `[text](target)` in a user's value, and an argument of `{0}`.
fn message(text: &str) -> Value {
    let text = text.replace('{', "{{").replace('}', "}}");
    let escaped = || text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
    json!({"text": if text.contains("](") { escaped() } else { text.clone() }})
}

fn place(file: &str, region: Value) -> Value {
    json!({"artifactLocation": artifact(file), "region": region})
}

fn artifact(file: &str) -> Value {
    let path = repository_path(file);
    let scheme = if path.starts_with('/') { "file://" } else { "" };
    json!({"uri": format!("{scheme}{}", utf8_percent_encode(&path, ESCAPED))})
}

fn region(start: Position, end: Position) -> Value {
    json!({"startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column})
}
