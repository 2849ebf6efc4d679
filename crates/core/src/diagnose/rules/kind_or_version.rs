//! Error. `kind` or `apiVersion` is missing, misspelled, or from an API version that Kubernetes no longer serves. The
//! fix writes both, where the other fields show what the object is. Among prompts, fences or words, an old API
//! version is only info and is read as today's, unless the text shows `no matches for kind`.

use crate::api::Kind;
use crate::diagnose::context::Findings;
use crate::diagnose::edit::Change;
use crate::diagnose::finding::Severity;
use crate::input::Problem;
use crate::source::{Source, Span};
use crate::words::{is_near, list};
use crate::yaml::{Entry, Node};

pub fn check(findings: &mut Findings) {
    for problem in findings.problems() {
        if let Problem::OldVersion(version, kind) = problem
            && let Some(span) = version.span()
        {
            let (name, new) = (kind.name(), kind.api_version());
            let message = format!("This {name} has the old `apiVersion: {version}`. Today's clusters need `{new}`.");
            findings.add(Severity::Info, span, message);
        }
        let Problem::Header(root, kind) = problem else { continue };
        let Some(whole) = root.span() else { continue };
        let first = root.entries().first().and_then(|entry| entry.key.span()).unwrap_or(whole.at_start());
        let Some(kind) = kind else {
            let message =
                "This document has no `kind`, so it could be anything. Paste the whole object, from `apiVersion` on.";
            findings.add(Severity::Error, first, message.into());
            continue;
        };
        let wrong = wrong_fields(root, *kind);
        let faults = wrong
            .iter()
            .map(|(key, _)| root.get(key).text().map_or(format!("no `{key}`"), |text| format!("`{key}: {text}`")));
        let message = format!(
            "This looks like kind {}, but has {}. It needs `apiVersion: {}` and `kind: {}`.",
            kind.name(),
            list(faults),
            kind.api_version(),
            kind.name()
        );
        let span = wrong.iter().find_map(|(key, _)| root.get(key).span()).unwrap_or(first);
        let changes = header_changes(findings.source, root, first, *kind);
        if *kind == Kind::Ingress && has_old_backends(root) {
            let more = "Each path then needs a `pathType`, and a backend is `service: {name: …, port: {number: …}}`.";
            findings.add(Severity::Error, span, format!("{message} {more}"));
            continue;
        }
        findings.add(Severity::Error, span, message).fix(&format!("Make it kind {}", kind.name()), changes);
    }
}

/// Those of `apiVersion` and `kind` that are not as they should be, with their right values.
fn wrong_fields(root: &Node, kind: Kind) -> Vec<(&'static str, &'static str)> {
    let header = [("apiVersion", kind.api_version()), ("kind", kind.name())];
    header.into_iter().filter(|(key, value)| root.get(key).str() != *value).collect()
}

/// Gives the map that starts at `first` the header of `kind`.
pub(super) fn header_changes(source: &Source, root: &Node, first: Span, kind: Kind) -> Option<Vec<Change>> {
    let changes = wrong_fields(root, kind).into_iter().map(|(key, value)| write(source, root, first, key, value));
    Some(changes.collect::<Option<Vec<_>>>()?.concat())
}

/// Whether an Ingress is written as before `networking.k8s.io/v1`, so that a new version alone would not mend it.
fn has_old_backends(root: &Node) -> bool {
    let paths = root.at("spec.rules").items().iter().flat_map(|rule| rule.at("http.paths").items());
    paths.chain([root.get("spec")]).any(|holder| !holder.at("backend.serviceName").is_null())
}

fn write(source: &Source, root: &Node, first: Span, key: &str, value: &str) -> Option<Vec<Change>> {
    let is_like = |entry: &&Entry| is_near(&entry.key, key) || entry.key.starts_with(key);
    match root.entry(key).or(root.entries().iter().find(is_like)) {
        Some(entry) => {
            Some([source.replace(entry.key.span(), key)?, source.replace(entry.node.span(), value)?].concat())
        }
        None if source.text(root.span()?).starts_with('{') => source.set(root, key, value),
        None => Some(vec![(
            first.at_start(),
            format!("{key}: {value}{}{}", source.line_break(first), source.margin(first)),
        )]),
    }
}
