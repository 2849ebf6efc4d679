//! What the API server refused, for the rules that each word one kind of refusal.

use super::context::Findings;
use crate::api::{Object, Rejection};
use crate::source::{Release, Source, Span};

impl<'a> Findings<'a> {
    /// ` 1.36 and later accept this.`, if the verdict depends on the release.
    pub fn other_releases(&self, object: &Object, rejection: &Rejection) -> String {
        let releases = object.releases_accepting(rejection, self.diagnosis.reading.version);
        Release::span(&releases).map(|span| format!(" Kubernetes {span} accept this.")).unwrap_or_default()
    }

    /// Each rejection, but those that a reader's arrow caused.
    pub fn rejections(&self) -> Vec<(&'a Object, &'a Rejection)> {
        (self.diagnosis.cluster.unstored.refused.iter().map(|object| &**object))
            .flat_map(|object| object.rejections.iter().map(move |rejection| (object, rejection)))
            .filter(|(_, rejection)| arrow(self.source, rejection.span).is_none())
            .collect()
    }
}

/// `Kubernetes rejects Service web: spec.ports`.
pub fn refusal(object: &Object, rejection: &Rejection) -> String {
    format!("Kubernetes rejects {}: {}", object.title(), rejection.path)
}

/// The part of a value that is a note such as `<--- is this right?`.
pub fn arrow(source: &Source, value: Span) -> Option<Span> {
    let offset = arrow_offset(source.text(value))?;
    Some(Span { start: value.start + offset as u32, ..value })
}

fn arrow_offset(value: &str) -> Option<usize> {
    if value.starts_with(['"', '\'']) {
        return None;
    }
    let line = value.lines().next()?;
    let space = [" <-", " <=", " <<", " ←", " //"].iter().filter_map(|mark| line.find(mark)).min()?;
    Some(space + 1)
}

#[cfg(test)]
mod tests {
    use super::arrow_offset;

    #[test]
    fn a_note_begins_at_the_first_mark() {
        assert_eq!(arrow_offset("80 <--- here"), Some(3));
        assert_eq!(arrow_offset("web // or <- api"), Some(4));
    }

    #[test]
    fn quotes_addresses_and_later_lines_hold_no_note() {
        for value in ["'80 <--- here'", "http://web", "web\n <- here", ""] {
            assert_eq!(arrow_offset(value), None, "{value}");
        }
    }
}
