//! Every rule, on a small change to a healthy manifest.
//!
//! A case is a test that takes a snapshot of [`mended`] or [`reported`], in the file of its topic.

mod backends;
mod catalogue;
mod containers;
mod fragments;
mod hand_written;
mod healthy;
mod listening;
mod manifests;
mod names;
mod needles;
mod policies;
mod ports;
mod readiness;
mod refusals;
mod repositories;
mod selectors;
mod services;
mod silencing;
mod tables;
mod text;
mod traffic_policies;
mod workloads;

use endpoints_core::{Finding, Fix, Version};
use insta::assert_snapshot;

use crate::harness::*;
use manifests::*;

/// Checks that the text draws `code` without a fix, and returns all findings as text.
fn reported(code: &str, text: &str) -> String {
    assert_eq!(fix_for(code, text, Version::default()), None);
    transcript(&findings(text))
}

/// Checks that the text draws `code` with a fix that leaves no finding, and returns all findings as text.
fn mended(code: &str, text: &str) -> String {
    mended_as(code, text, Version::default())
}

fn mended_as(code: &str, text: &str, version: Version) -> String {
    let fix = fix_for(code, text, version).expect("the finding has a fix");
    let result = fix.apply(text);
    let mut left = findings_as(&result, version);
    // Selecting the ready pods too does not make the others ready.
    left.retain(|finding| (code, finding.code.as_str()) != ("selector-too-narrow", "some-pods-not-ready"));
    assert_eq!(left, [], "{result}");

    let added_comments = usize::from(code == "arrow-note");
    assert_eq!(result.matches('#').count(), text.matches('#').count() + added_comments, "comments in\n{result}");

    let crlf_text = text.replace('\n', "\r\n");
    let crlf_fix = fix_for(code, &crlf_text, version).expect("the finding has a fix with CRLF too");
    assert_eq!(crlf_fix.apply(&crlf_text), result.replace('\n', "\r\n"));

    format!("{}  fix: {}\n", transcript(&findings_as(text, version)), fix.title)
}

fn findings_as(text: &str, version: Version) -> Vec<Finding> {
    analyze_as(text, version).report(None, None).findings
}

fn fix_for(code: &str, text: &str, version: Version) -> Option<Fix> {
    let findings = findings_as(text, version);
    match findings.iter().find(|finding| finding.code == code) {
        Some(finding) => finding.fix.clone(),
        None => panic!("no {code} in\n{}\nfor\n{text}", transcript(&findings)),
    }
}

fn transcript(findings: &[Finding]) -> String {
    let mut text = String::new();
    for Finding { line, column, severity, code, message, .. } in findings {
        text += &format!("{line}:{column} {severity:?} {code}: {message}\n");
    }
    text
}
