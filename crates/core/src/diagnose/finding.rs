//! A finding and its fix, as they are reported.

use serde::{Deserialize, Serialize};

use crate::api::NamespacedName;
use crate::source::{File, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Certain from the input: Kubernetes refuses it, or it cannot work as it is written.
    Error,
    /// Likely a mistake, with evidence in the input.
    Warning,
    /// It may be meant, or cannot be told from the input.
    Info,
}

/// Something to know about the input. `docs/findings.md` lists the codes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    pub code: String,
    pub severity: Severity,
    pub message: String,
    pub file: String,
    /// From 1. In the page it is 0 for what a command made.
    pub line: u32,
    pub column: u32,
    pub end: Position,
    pub related: Vec<Related>,
    pub fix: Option<Fix>,
    /// `namespace/name` of the Service that it concerns.
    pub service: Option<String>,
    /// A kubectl command to run: it prints what the input leaves out, or mends an object that was only printed.
    pub command: Option<String>,
}

/// The other side of a finding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Related {
    pub file: String,
    pub line: u32,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fix {
    pub title: String,
    pub file: String,
    /// In order, not overlapping, and all in terms of the text before any of them.
    pub edits: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Edit {
    pub start: Position,
    pub end: Position,
    pub text: String,
}

impl Finding {
    /// Whether it only notes how the text was tidied, which an answer sums up in one line.
    pub fn is_about_reading(&self) -> bool {
        self.severity == Severity::Info
            && matches!(self.code.as_str(), "tidied" | "fragment" | "passed-over" | "kubectl-printout")
    }
    /// Whether a cluster with another range for its Services would accept the address.
    #[doc(hidden)]
    pub fn rests_on_assumed_range(&self) -> bool {
        self.message.contains(crate::api::OUTSIDE_ASSUMED_RANGE)
    }

    pub(crate) fn service_id(&self) -> Option<NamespacedName> {
        self.service.as_ref()?.parse().ok()
    }
}

impl Related {
    #[doc(hidden)]
    pub fn new(file: &str, line: u32, message: &str) -> Self {
        Self { file: file.into(), line, message: message.into() }
    }
}

impl Fix {
    /// The text of the fix's file, mended.
    pub fn apply(&self, text: &str) -> String {
        let file = File::new("", text);
        let (mut mended, mut copied) = (String::new(), 0);
        for edit in &self.edits {
            let start = file.offset(edit.start).max(copied);
            mended += &text[copied..start];
            mended += &edit.text;
            copied = file.offset(edit.end).max(start);
        }
        mended + &text[copied..]
    }
}
