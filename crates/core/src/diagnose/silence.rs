//! Which findings the comments in a text silence.

use std::collections::BTreeMap;

use super::finding::Finding;
use super::rules::RULES;
use crate::input::{IgnoreComment, ignore_comments};
use crate::source::File;
use crate::words::{nearest, quote};

/// The rule's code, or a sentence that says what may have been meant.
pub fn known_code(word: &str) -> Result<&'static str, String> {
    let codes = || RULES.iter().map(|rule| rule.code);
    codes().find(|code| *code == word).ok_or_else(|| {
        let longer = || codes().find(|code| !word.is_empty() && code.contains(word));
        match nearest(word, codes()).or_else(longer) {
            Some(meant) => format!("No rule has the code {}. Did you mean {meant}?", quote(word)),
            None => format!("No rule has the code {}. Each finding shows its code.", quote(word)),
        }
    })
}

/// The words that stand for codes. A reason may follow the last.
pub fn named_codes<'a>(comment: &IgnoreComment<'a>) -> Vec<&'a str> {
    let mut codes = Vec::new();
    for item in comment.words.split_terminator(',') {
        for (place, word) in item.split_whitespace().enumerate() {
            let word = word.trim_end_matches(['.', ':', ';']);
            if place > 0 && known_code(word).is_err() {
                return codes;
            }
            codes.push(word);
        }
    }
    codes
}

pub fn drop_silenced(files: &[File], findings: &mut Vec<Finding>) {
    if findings.is_empty() {
        return;
    }
    // From first line to last. Lines and documents are kept apart, so that no two stretches overlap.
    let mut stretches: BTreeMap<(&str, &str, bool), BTreeMap<u32, u32>> = BTreeMap::new();
    for file in files {
        for comment in ignore_comments(file) {
            for code in named_codes(&comment) {
                let of_code = stretches.entry((file.name(), code, comment.is_for_document)).or_default();
                of_code.insert(*comment.lines.start(), *comment.lines.end());
            }
        }
    }
    findings.retain(|finding| {
        let covers = |is_for_document| {
            let of_code = stretches.get(&(finding.file.as_str(), finding.code.as_str(), is_for_document));
            let latest = of_code.and_then(|of_code| of_code.range(..=finding.line).next_back());
            latest.is_some_and(|(_, &last)| finding.line <= last)
        };
        !covers(false) && !covers(true)
    });
}
