//! The forms in which `why` prints its report.

mod answer;
mod cause;
pub mod github;
pub mod sarif;
pub mod text;

use endpoints_core::{File, Finding, Report};
use serde::Serialize;

use crate::tree::{Gap, Summary};

/// Stands where a finding has its code, for a unit that could not be checked.
pub const NOT_CHECKED: &str = "not-checked";

/// As JSON, this is the output of `why -o json`.
#[derive(Clone, Copy, Serialize)]
pub struct Subject<'a> {
    #[serde(flatten)]
    pub report: &'a Report,
    /// The input, or of a tree at least the files that findings quote.
    #[serde(skip)]
    pub files: &'a [File],
    /// Only with `-R`.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub units: &'a [Summary],
}

impl<'a> Subject<'a> {
    /// Each with a sentence that says so.
    pub fn gaps(&self) -> impl Iterator<Item = (&'a Gap, String)> + use<'a> {
        self.units.iter().filter_map(|unit| {
            let gap = unit.not_checked.as_ref()?;
            let label = if gap.partly { "Not checked in full" } else { "Not checked" };
            Some((gap, format!("{label}: {}. {}", unit.title(), gap.reason)))
        })
    }
}

/// Code hosts match a path against the repository's, which has no `./` and no backslashes.
fn repository_path(file: &str) -> String {
    file.replace(std::path::MAIN_SEPARATOR, "/").trim_start_matches("./").to_owned()
}

fn message_with_fix(finding: &Finding) -> String {
    match &finding.fix {
        Some(fix) => format!("{}\nFix: {}", finding.message, fix.title),
        None => finding.message.clone(),
    }
}
