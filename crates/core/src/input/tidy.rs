//! Mends what copying does to a document's own lines.

use super::Clutter;
use super::lines::{BlockScalars, Line, is_invisible, is_odd_space, quote_mark};
use super::rewrite::{Change, Rewrite};

/// How many blank lines and comments are looked past.
const LOOKAHEAD: usize = 8;

pub fn tidy(text: &str) -> Rewrite<'_> {
    Rewrite::new(text).with(changes(text))
}

pub fn changes(text: &str) -> Vec<Change> {
    let is_json = Line::new(text).body.starts_with(['{', '[']);
    let mut changes = Vec::new();
    let mut shift = first_line_shift(text);
    let (mut next, mut scalars) = (0, BlockScalars::default());
    for raw in text.split_inclusive('\n') {
        let (line, offset) = (Line::new(raw), next + quote_mark(raw));
        let end = next + line.margin + line.body.len();
        if offset > next {
            changes.push(Change { range: next..offset, text: "".into(), clutter: Some(Clutter::QuoteMarks) });
        }
        next += raw.len();
        if scalars.contains(line) {
            continue;
        }
        if line.is_ellipsis() {
            // At the margin and last, it is YAML's own end of document.
            let is_marker = line.indent == 0 && line.code() == "..." && text[end..].trim().is_empty();
            // An item's later keys still need their dash.
            let mut later = text[next..].lines().map(Line::new).take(LOOKAHEAD).filter(Line::is_content);
            let has_keys = |item: &Line| later.next().is_some_and(|below| below.indent == item.indent);
            let start = line.item().filter(has_keys).map_or(offset, |item| end - item.body.len());
            changes.push(Change {
                range: start..end,
                text: "".into(),
                clutter: (!is_marker).then_some(Clutter::Ellipsis),
            });
        } else if let Some(indent) = shift.filter(|_| line.is_content()) {
            let (range, text) = (offset..end - line.body.len(), " ".repeat(indent).into());
            changes.push(Change { range, text, clutter: Some(Clutter::ShiftedLine) });
            shift = None;
        } else if line.body.starts_with("\\- ") && line.item().is_some_and(|item| item.pair().is_some()) {
            let start = end - line.body.len();
            changes.push(Change { range: start..start + 1, text: "".into(), clutter: Some(Clutter::EscapedDash) });
        } else if (is_json && text[offset..end].contains('\t')) || !text[offset..end].is_ascii() {
            mend_characters(&text[offset..end], offset, is_json, &mut changes);
        }
    }
    changes
}

/// The indentation that the first line should have, if all the others agree on a different one.
fn first_line_shift(text: &str) -> Option<usize> {
    let mut lines = text.lines().map(Line::new).filter(|line| line.is_content() && !line.is_ellipsis());
    let (first, second) = (lines.next()?, lines.next()?);
    let is_header = |line: Line| matches!(line.pair(), Some(("apiVersion" | "kind", value)) if !value.is_empty());
    let is_shifted = is_header(first) && second.is_root() && first.indent != second.indent;
    (is_shifted && lines.all(|line| line.indent >= second.indent)).then_some(second.indent)
}

/// Changes only characters that stand where YAML expects its own punctuation, so values keep theirs.
fn mend_characters(line: &str, offset: usize, is_json: bool, changes: &mut Vec<Change>) {
    let mut between_values = true;
    let mut change = |at: usize, old: char, text: &'static str, clutter| {
        changes.push(Change { range: offset + at..offset + at + old.len_utf8(), text: text.into(), clutter });
    };
    let mut characters = line.char_indices();
    while let Some((at, c)) = characters.next() {
        let after = at + c.len_utf8();
        match c {
            '#' if between_values => return,
            // After a backslash it is a part of a string, as in KYAML.
            '\t' if is_json && !line[..at].ends_with('\\') => change(at, c, " ", None),
            _ if is_invisible(c) => change(at, c, "", None),
            _ if is_odd_space(c) && (between_values || Line::new(&line[after..]).code().is_empty()) => {
                change(at, c, " ", Some(Clutter::NoBreakSpace));
            }
            '"' | '\'' | '“' | '”' | '„' | '‘' | '’' if between_values => {
                let Some(length) = quoted_length(c, &line[after..]) else { return };
                let Some((end, closing)) = characters.find(|&(end, _)| end == after + length) else { return };
                if !c.is_ascii() {
                    let straight = if matches!(c, '‘' | '’') { "'" } else { "\"" };
                    change(at, c, straight, Some(Clutter::TypographicQuotes));
                    change(end, closing, straight, None);
                }
                between_values = false;
            }
            ' ' | '\t' => {}
            '-' | '{' | '[' if between_values => {}
            ',' => between_values = is_json || line[..at].contains(['{', '[']),
            _ => between_values = c == ':',
        }
    }
}

/// The bytes of `rest` before the quote that closes `opening` and ends the value.
fn quoted_length(opening: char, rest: &str) -> Option<usize> {
    /// Keeps a line full of quotes from taking quadratic time.
    const MOST_TRIES: usize = 4;
    let closing: &[char] = match opening {
        '"' => &['"'],
        '\'' => &['\''],
        '‘' | '’' => &['’', '‘'],
        _ => &['”', '“'],
    };
    let ends_value = |&(end, quote): &(usize, &str)| {
        let after = Line::new(&rest[end + quote.len()..]).code();
        let backslashes = end - rest[..end].trim_end_matches('\\').len();
        let is_escaped = opening == '"' && backslashes % 2 == 1;
        !is_escaped && (after.is_empty() || after.starts_with([',', ':', '}', ']']))
    };
    rest.match_indices(closing).take(MOST_TRIES).find(ends_value).map(|(end, _)| end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn punctuation_is_mended_and_values_are_not() {
        for (pasted, expected) in [
            ("a: {b: “c”, d: ‘e’}", "a: {b: \"c\", d: 'e'}"),
            ("\u{a0}a:\u{a0}b\u{a0}c", " a: b\u{a0}c"),
            ("a: \"b: “c”\" # “d”", "a: \"b: “c”\" # “d”"),
            ("a: say “b”", "a: say “b”"),
            ("> a: b\n>   ...\n", "a: b\n\n"),
        ] {
            assert_eq!(tidy(pasted).text, expected);
        }
    }

    #[test]
    fn offsets_lead_back_to_the_paste() {
        let pasted = "> a: “b”\n> c: d\n";
        let tidied = tidy(pasted);
        for letter in ['a', 'b', 'c', 'd'] {
            assert_eq!(tidied.original(tidied.text.find(letter).unwrap()), pasted.find(letter).unwrap());
        }
    }
}
