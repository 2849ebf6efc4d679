//! Where kubectl and YAML 1.2 disagree about white space.
//!
//! kubectl refuses some tabs that the parser takes. It takes other tabs, a `#` with no space before it, and lines
//! inside brackets or quotes at any depth. One pass over the tokens finds the first and rewrites the rest.

use std::ops::Range;

/// Added to the text's own length, the most spaces that are put in.
const SPARE_PADDING: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TabPlace {
    Margin,
    /// After a list's `-`, or the `?` or `:` of an explicit key.
    AfterIndicator,
    BlockScalar,
}

/// Tabs that kubectl refuses.
#[derive(Debug)]
pub struct Tab {
    pub range: Range<usize>,
    pub place: TabPlace,
    /// How many spaces would do instead.
    pub spaces: usize,
}

/// A text that the parser reads as kubectl reads the original.
#[derive(Default)]
pub struct Respaced {
    pub text: String,
    /// Where each run of added spaces ends here, and where it stands in the original.
    insertions: Vec<(usize, usize)>,
}

impl Respaced {
    pub fn original(&self, offset: usize) -> usize {
        let (passed, ahead) = self.insertions.split_at(self.insertions.partition_point(|(here, _)| *here <= offset));
        let shifted = passed.last().map_or(offset, |(here, there)| there + (offset - here));
        ahead.first().map_or(shifted, |(_, there)| shifted.min(*there))
    }
}

pub fn respace(text: &str) -> Result<Respaced, Tab> {
    let mut scanner = Scanner { text, may_start_key: true, ..Scanner::default() };
    while scanner.skip_to_token() {
        scanner.token()?;
    }
    scanner.copy_to(text.len());
    Ok(scanner.output)
}

#[derive(Default)]
struct Scanner<'a> {
    text: &'a str,
    at: usize,
    line_start: usize,
    /// The column of each open block map or list.
    columns: Vec<usize>,
    brackets: usize,
    /// Outside brackets, a tab is refused just where a key could start.
    may_start_key: bool,
    /// The column of what a `:` on this line would make a key.
    key: Option<usize>,
    output: Respaced,
    copied: usize,
}

impl Scanner<'_> {
    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn is_blank_next(&self) -> bool {
        matches!(self.text.as_bytes().get(self.at + 1), None | Some(b' ' | b'\t' | b'\r' | b'\n'))
    }

    fn is_at_break(&self) -> bool {
        matches!(self.peek(), Some(b'\r' | b'\n'))
    }

    fn column(&self) -> usize {
        self.at - self.line_start
    }

    /// The least column of a line that continues a value.
    fn value_column(&self) -> usize {
        self.columns.last().map_or(0, |column| column + 1)
    }

    fn skip_while(&mut self, is_skipped: impl Fn(u8) -> bool) {
        while self.peek().is_some_and(&is_skipped) {
            self.at += 1;
        }
    }

    fn skip_rest_of_line(&mut self) {
        self.skip_while(|byte| !matches!(byte, b'\r' | b'\n'));
    }

    fn skip_break(&mut self) {
        self.at += 1;
        self.line_start = self.at;
        if self.brackets == 0 {
            self.key = None;
        }
    }

    fn copy_to(&mut self, end: usize) {
        self.output.text.push_str(&self.text[self.copied..end]);
        self.copied = end;
    }

    /// Passes a space, or a tab that means no more than one.
    fn skip_blank(&mut self) {
        if self.peek() == Some(b'\t') {
            self.copy_to(self.at);
            self.output.text.push(' ');
            self.copied += 1;
        }
        self.at += 1;
    }

    fn skip_blanks(&mut self) {
        while matches!(self.peek(), Some(b' ' | b'\t')) {
            self.skip_blank();
        }
    }

    fn insert_spaces(&mut self, count: usize) {
        if count > 0 && self.output.text.len() - self.copied + count <= self.text.len() + SPARE_PADDING {
            self.copy_to(self.at);
            self.output.text.extend(std::iter::repeat_n(' ', count));
            self.output.insertions.push((self.output.text.len(), self.at));
        }
    }

    /// Moves the first thing on a line inside brackets or quotes to the right of the block around them.
    fn indent_continuation(&mut self) {
        self.insert_spaces(self.value_column().saturating_sub(self.column()));
    }

    /// A `:` gets no help: kubectl wants it on the line of its key.
    fn indent_in_brackets(&mut self) {
        if self.brackets > 0 && !(self.peek() == Some(b':') && self.is_blank_next()) {
            self.indent_continuation();
        }
    }

    fn refuse(&self, place: TabPlace, spaces: usize) -> Tab {
        let length = self.text[self.at..].bytes().take_while(|&byte| byte == b'\t').count();
        Tab { range: self.at..self.at + length, place, spaces }
    }

    fn skip_comment(&mut self) {
        if self.peek() == Some(b'#') {
            let is_apart = self.column() == 0 || matches!(self.text.as_bytes()[self.at - 1], b' ' | b'\t');
            self.insert_spaces(usize::from(!is_apart));
            self.skip_rest_of_line();
        }
    }

    /// Whether there is one.
    fn skip_to_token(&mut self) -> bool {
        let mut is_new_line = false;
        loop {
            self.skip_while(|byte| byte == b' ');
            if self.brackets > 0 || !self.may_start_key {
                self.skip_blanks();
            }
            self.skip_comment();
            if !self.is_at_break() {
                break;
            }
            self.skip_break();
            self.may_start_key |= self.brackets == 0;
            is_new_line = true;
        }
        if is_new_line {
            self.indent_in_brackets();
        }
        self.peek().is_some()
    }

    fn open_block(&mut self, column: usize) {
        if self.brackets == 0 && column >= self.value_column() {
            self.columns.push(column);
        }
    }

    fn start_value(&mut self) {
        if self.may_start_key && self.brackets == 0 {
            self.key = Some(self.column());
        }
        self.may_start_key = false;
    }

    fn token(&mut self) -> Result<(), Tab> {
        let (column, is_block) = (self.column(), self.brackets == 0);
        while is_block && self.columns.last().is_some_and(|&open| open > column) {
            self.columns.pop();
        }
        match self.peek().unwrap_or_default() {
            b'\t' if self.text[self.line_start..self.at].trim_ascii().is_empty() => {
                return Err(self.refuse(TabPlace::Margin, 2));
            }
            b'\t' => return Err(self.refuse(TabPlace::AfterIndicator, self.gap_to_sibling().unwrap_or(1))),
            b'[' | b'{' => {
                self.start_value();
                self.brackets += 1;
            }
            b']' | b'}' => (self.brackets, self.may_start_key) = (self.brackets.saturating_sub(1), false),
            b',' | b'?' | b':' if !is_block => {}
            b':' if self.is_blank_next() => {
                let key = self.key.take();
                self.open_block(key.unwrap_or(column));
                self.may_start_key = key.is_none();
            }
            b'-' | b'?' if self.is_blank_next() => {
                self.open_block(column);
                (self.key, self.may_start_key) = (None, true);
            }
            b'|' | b'>' if is_block => return self.block_scalar(),
            b'&' | b'*' | b'!' => {
                self.start_value();
                self.skip_while(|byte| !byte.is_ascii_whitespace() && !b",[]{}".contains(&byte));
                return Ok(());
            }
            quote @ (b'"' | b'\'') => {
                self.quoted(quote);
                return Ok(());
            }
            _ => return self.plain(),
        }
        self.at += 1;
        Ok(())
    }

    /// The spaces that put a list item's first key above its second.
    fn gap_to_sibling(&self) -> Option<usize> {
        let mut lines = self.text[self.at..].lines();
        lines.next().filter(|line| line.trim_end().contains(": "))?;
        let indent = lines.next()?.bytes().take_while(|&byte| byte == b' ').count();
        indent.checked_sub(self.column()).filter(|&gap| gap > 0)
    }

    /// A doubled `'` reads here as two strings in a row, which comes to the same.
    fn quoted(&mut self, quote: u8) {
        self.start_value();
        self.at += 1;
        while let Some(byte) = self.peek() {
            if self.is_at_break() {
                self.skip_break();
                self.skip_blanks();
                if !self.is_at_break() {
                    self.indent_continuation();
                }
                continue;
            }
            self.at += 1;
            if byte == quote {
                return;
            }
            if byte == b'\\' && quote == b'"' && matches!(self.peek(), Some(b'"' | b'\\')) {
                self.at += 1;
            }
        }
    }

    fn ends_plain(&self) -> bool {
        match self.peek() {
            Some(b':') => self.is_blank_next(),
            Some(b',' | b'[' | b']' | b'{' | b'}') => self.brackets > 0,
            byte => byte.is_none(),
        }
    }

    /// Takes the white space after it too, where a tab is refused only to the left of the value's column.
    fn plain(&mut self) -> Result<(), Tab> {
        self.start_value();
        loop {
            while !self.ends_plain() && !matches!(self.peek(), Some(b' ' | b'\t' | b'\r' | b'\n')) {
                self.at += 1;
            }
            let word_end = self.at;
            self.skip_while(|byte| matches!(byte, b' ' | b'\t'));
            if self.ends_plain() || self.is_at_break() || self.peek() == Some(b'#') {
                // Only between two words are blanks a part of the value.
                self.at = word_end;
                self.skip_blanks();
            }
            self.may_start_key = self.is_at_break();
            while self.is_at_break() {
                self.skip_break();
                self.skip_while(|byte| byte == b' ');
                if self.peek() == Some(b'\t') && self.column() < self.value_column() {
                    return Err(self.refuse(TabPlace::Margin, 2));
                }
                self.skip_blanks();
            }
            if self.may_start_key {
                self.indent_in_brackets();
            }
            let has_left_block = self.brackets == 0 && self.column() < self.value_column();
            if has_left_block || self.ends_plain() || self.peek() == Some(b'#') {
                return Ok(());
            }
        }
    }

    fn block_scalar(&mut self) -> Result<(), Tab> {
        self.at += 1;
        let header = self.at;
        self.skip_while(|byte| matches!(byte, b'+' | b'-' | b'1'..=b'9'));
        let stated = self.text[header..self.at].bytes().find(u8::is_ascii_digit);
        let mut indent = stated.map(|digit| self.columns.last().unwrap_or(&0) + usize::from(digit - b'0'));
        let least = self.value_column().max(1);
        self.skip_blanks();
        self.skip_comment();
        self.may_start_key = true;
        while self.is_at_break() {
            self.skip_break();
            self.skip_while(|byte| byte == b' ');
            let column = self.column();
            if self.peek() == Some(b'\t') && indent.is_none_or(|indent| column < indent) {
                let place = if column < least { TabPlace::Margin } else { TabPlace::BlockScalar };
                return Err(self.refuse(place, indent.unwrap_or(least).saturating_sub(column)));
            }
            if !self.is_at_break() && column >= *indent.get_or_insert(column.max(least)) {
                self.skip_rest_of_line();
            } else if column > 0 && self.peek() == Some(b'#') {
                // A comment ends the text at any lesser depth, so it is made to start at the margin.
                self.copy_to(self.line_start);
                self.output.text.push('#');
                self.copied += 1;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::source::Span;
    use crate::yaml::{json, parse};

    /// A row has no `data` where kubectl refused the text.
    #[test]
    fn what_kubectl_reads_is_read_and_no_more() {
        let mut differences = Vec::new();
        for row in include_str!("../../../../conformance/spacing.jsonl").lines() {
            let row: Value = serde_json::from_str(row).unwrap();
            let parsed = parse(row["text"].as_str().unwrap(), 100, &|range| Span::new(0, range));
            let data = parsed.map(|parsed| serde_json::from_str(&json::to_string(parsed.root.get("data"))).unwrap());
            if data.as_ref().ok() != row.get("data") {
                differences.push(format!("{row} {data:?}"));
            }
        }
        assert!(differences.is_empty(), "{}", differences.join("\n"));
    }

    #[test]
    fn offsets_lead_back_to_the_original() {
        let text = "x:\n  y: [\"a\"#b\né,\n\tc]\n";
        let respaced = respace(text).unwrap();
        assert_eq!(respaced.text, "x:\n  y: [\"a\" #b\n   é,\n   c]\n");
        for letter in ['a', 'b', 'é', 'c'] {
            assert_eq!(respaced.original(respaced.text.find(letter).unwrap()), text.find(letter).unwrap());
        }
        assert!((0..=respaced.text.len()).map(|offset| respaced.original(offset)).is_sorted());
    }

    #[test]
    fn padding_is_bounded() {
        let text = format!("{}a: [{}]", " ".repeat(5000), "\n1,".repeat(5000));
        assert!(respace(&text).unwrap().text.len() <= 2 * text.len() + SPARE_PADDING);
    }
}
