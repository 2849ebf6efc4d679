//! Findings with the lines that they speak of, as a compiler prints them.

use std::collections::HashMap;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use anstream::adapter::strip_str;
use endpoints_core::page::{self, line_from, printable};
use endpoints_core::{File, Finding, Position, Severity};

/// A longer line, such as minified JSON, is cut around the place.
const WIDTH: usize = 120;
/// How much of a cut line stays before the place.
const LEAD: usize = 20;

/// Users' text, character for character, in a form that cannot start a line of its own.
pub fn one_line(text: &str) -> String {
    page::one_line(&printable(text)).replace('\t', "→")
}

type Files<'a> = HashMap<&'a str, &'a File>;

pub fn by_name(files: &[File]) -> Files<'_> {
    files.iter().map(|file| (file.name(), file)).collect()
}

pub fn findings(files: &[File], findings: &[Finding], renderer: &Renderer) -> String {
    let files = by_name(files);
    findings.iter().map(|finding| render(&files, finding, renderer) + "\n\n").collect()
}

fn render(files: &Files, finding: &Finding, renderer: &Renderer) -> String {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Info => Level::INFO,
    };
    let start = finding.column as usize - 1;
    let end = if finding.end.line == finding.line { finding.end.column as usize - 1 } else { usize::MAX };
    let skipped = if start > WIDTH - LEAD { start - LEAD } else { 0 };
    let line = source_line(files, &finding.file, finding.line, skipped);
    let offset = |column: usize| line.char_indices().nth(column - skipped).map_or(line.len(), |(offset, _)| offset);
    let mark = AnnotationKind::Primary.span(offset(start)..offset(end.max(start)));
    let mut group = level
        .primary_title(one_line(&finding.message))
        .id(finding.code.to_string())
        .element(Origin::path(one_line(&finding.file)).line(finding.line as usize).char_column(start + 1))
        .element(Snippet::source(&line).line_start(finding.line as usize).annotation(mark));
    for related in &finding.related {
        let line = source_line(files, &related.file, related.line, 0);
        let text = line.len() - line.trim_start().len()..line.len();
        let mark = AnnotationKind::Context.span(text).label(one_line(&related.message));
        let path = (related.file != finding.file).then(|| one_line(&related.file));
        group = group.element(Snippet::source(line).path(path).line_start(related.line as usize).annotation(mark));
    }
    if let Some(fix) = &finding.fix {
        group = group.element(Level::HELP.with_name("fix").message(one_line(&fix.title)));
    }
    if let Some(command) = &finding.command {
        group = group.element(Level::HELP.with_name("run").message(one_line(command)));
    }
    // A snippet's path would bring a column counted in the cut line. Without one, it gets an empty heading.
    let text = renderer.render(&[group]);
    text.lines().filter(|line| strip_str(line).to_string().trim() != ":::").collect::<Vec<_>>().join("\n")
}

fn source_line(files: &Files, name: &str, number: u32, skipped: usize) -> String {
    let line =
        files.get(name).map_or("", |file| line_from(file, Position { line: number, column: skipped as u32 + 1 }));
    one_line(&line.chars().take(WIDTH).collect::<String>())
}
