//! Findings and verdicts with the lines that they speak of, as a compiler prints them.

use endpoints_core::{Analysis, Finding, Report, Severity, Verdict};

/// A longer line, such as minified JSON, is cut around the place.
const WIDTH: usize = 120;

pub fn report(analysis: &Analysis, report: &Report) -> String {
    let mut text = String::new();
    for service in &report.services {
        text += &format!("{}/{}: {}\n", service.namespace, service.name, service.summary);
        let width = service.pods.iter().map(|pod| pod.name.len()).max().unwrap_or(0);
        for pod in &service.pods {
            let verdict = match pod.verdict {
                Verdict::Ready => "ready",
                Verdict::NotReady => "not ready",
                Verdict::Excluded => "excluded",
            };
            text += &format!("  {verdict:9}  {:width$}  {} ({}:{})\n", pod.name, pod.reason, pod.file, pod.line);
        }
        text.push('\n');
    }
    if report.services.is_empty() {
        text += "No Service was found.\n\n";
    }
    if report.findings.is_empty() { text + "No findings.\n" } else { text + &findings(analysis, &report.findings) }
}

pub fn findings(analysis: &Analysis, findings: &[Finding]) -> String {
    findings.iter().map(|own| finding(analysis, own)).collect()
}

fn finding(analysis: &Analysis, finding: &Finding) -> String {
    let line_of = |name: &str, number: u32| {
        analysis.files().iter().find(|file| file.name() == name).map_or("", |file| file.line(number as usize))
    };
    let severity = match finding.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info => "info",
    };
    let Finding { code, message, file, line, column, end, .. } = finding;
    let start = *column as usize - 1;
    let skipped = if start > WIDTH - 20 { start - 20 } else { 0 };
    let shown = cut(line_of(file, *line), skipped);
    let stop = if end.line == *line { end.column as usize - 1 - skipped } else { usize::MAX };
    let carets = "^".repeat(stop.min(shown.chars().count()).saturating_sub(start - skipped).max(1));
    let mut text = format!("{severity}[{code}]: {message}\n     --> {file}:{line}:{column}\n");
    text += &format!("{line:>5} | {shown}\n      | {}{carets}\n", " ".repeat(start - skipped));
    for related in &finding.related {
        if related.file != *file {
            text += &format!("     ::: {}\n", related.file);
        }
        text += &format!(
            "{:>5} | {}  <- {}\n",
            related.line,
            cut(line_of(&related.file, related.line), 0),
            related.message
        );
    }
    if let Some(fix) = &finding.fix {
        text += &format!("      = fix: {}\n", fix.title);
    }
    text + "\n"
}

fn cut(line: &str, skipped: usize) -> String {
    line.chars().skip(skipped).take(WIDTH).map(|c| if c == '\t' { '→' } else { c }).collect()
}
