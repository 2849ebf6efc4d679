//! The user's text, and where each value came from.

pub mod limits;
mod overlap;
mod release;

pub use overlap::Overlap;
pub use release::{Behaviour, Release, Version};

use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// A string that is cheap to copy.
pub type Text = smol_str::SmolStr;

/// Bytes within one document. Being relative, a span outlives an edit to another document.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub document: u32,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The place of the cluster's own objects, and of what a command made.
    pub const NOWHERE: Self = Self { document: 0, start: 0, end: 0 };

    pub fn new(document: u32, range: Range<usize>) -> Self {
        Self { document, start: range.start as u32, end: range.end as u32 }
    }

    /// From the start of this span to the end of a later one.
    pub fn to(self, last: Self) -> Self {
        Self { end: last.end.max(self.end), ..self }
    }

    pub fn at_start(self) -> Self {
        Self { end: self.start, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Origin {
    Text(Span),
    /// Filled in by the API server or a controller, by a fixed rule.
    #[default]
    Default,
    /// Chance on a real cluster, so invented here.
    Assumed,
    /// Set by something that the reader did.
    Event,
}

impl Origin {
    pub fn span(self) -> Option<Span> {
        if let Self::Text(span) = self { Some(span) } else { None }
    }
}

/// A value and its origin.
#[derive(Clone, Copy, Debug, Default)]
pub struct Field<T> {
    pub value: T,
    pub origin: Origin,
}

impl<T> Field<T> {
    pub fn new(value: impl Into<T>, origin: Origin) -> Self {
        Self { value: value.into(), origin }
    }

    pub fn span(&self) -> Option<Span> {
        self.origin.span()
    }
}

impl<T> std::ops::Deref for Field<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: std::fmt::Display> std::fmt::Display for Field<T> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.value.fmt(out)
    }
}

/// A place in a file. Both count from 1, the column in UTF-16 units as editors do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

const BLOCK: usize = 256;

fn utf16_units(utf8: &[u8]) -> usize {
    let units_of = |byte: &u8| match byte {
        // Continues a character.
        0x80..0xc0 => 0,
        // Starts one that needs a surrogate pair.
        0xf0.. => 2,
        _ => 1,
    };
    utf8.iter().map(units_of).sum()
}

/// Adds the start of each line whose break before it is in `range`.
fn push_line_starts(starts: &mut Vec<u32>, text: &str, range: Range<usize>) {
    let mut offset = range.start as u32;
    for &byte in &text.as_bytes()[range] {
        offset += 1;
        if byte == b'\n' {
            starts.push(offset);
        }
    }
}

/// One input.
#[derive(Clone, Debug, Default)]
pub struct File {
    pub(crate) name: String,
    pub(crate) text: String,
    line_starts: Vec<u32>,
    /// UTF-16 units before each `BLOCK` of bytes, so that minified JSON is not counted through for every finding.
    blocks: OnceLock<Vec<usize>>,
}

impl File {
    /// `name` is what findings call the file.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let text: String = text.into();
        let mut line_starts = vec![0];
        push_line_starts(&mut line_starts, &text, 0..text.len());
        Self { name: name.into(), line_starts, text, blocks: OnceLock::new() }
    }

    /// The same file with another text, in which only the changed part is searched for lines.
    pub(crate) fn edited(&self, text: String) -> Self {
        let Overlap { start, end } = Overlap::of(&self.text, &text).apart(self.text.len().min(text.len()));
        let (old_end, new_end) = (self.text.len() - end, text.len() - end);
        let mut line_starts = self.line_starts[..self.line_number(start)].to_vec();
        push_line_starts(&mut line_starts, &text, start..new_end);
        let moved = line_starts.len();
        line_starts.extend_from_slice(&self.line_starts[self.line_number(old_end)..]);
        for line_start in &mut line_starts[moved..] {
            *line_start = *line_start - old_end as u32 + new_end as u32;
        }
        Self { name: self.name.clone(), line_starts, text, blocks: OnceLock::new() }
    }

    /// Reads UTF-8 or UTF-16, as editors and PowerShell save it. A byte that is neither becomes U+FFFD.
    pub fn from_bytes(name: impl Into<String>, bytes: &[u8]) -> Self {
        let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
            String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
        };
        let text = match bytes {
            [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
            _ => String::from_utf8_lossy(bytes).into_owned(),
        };
        // An old Mac ends lines with a lone carriage return.
        Self::new(name, if text.contains('\n') { text } else { text.replace('\r', "\n") })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Each line's offset and text, without its line break.
    pub(crate) fn lines(&self, range: Range<usize>) -> impl Iterator<Item = (usize, &str)> {
        let numbers = self.line_number(range.start)..=self.line_number(range.end.saturating_sub(1));
        numbers.map(|number| (self.line_start(number), self.line(number)))
    }

    pub(crate) fn line_number(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start as usize <= offset)
    }

    pub(crate) fn line_start(&self, number: usize) -> usize {
        self.line_starts.get(number.saturating_sub(1)).map_or(self.text.len(), |&start| start as usize)
    }

    /// The line of that number, counted from 1, without its line break. Empty if there is none.
    pub fn line(&self, number: usize) -> &str {
        let line = &self.text[self.line_start(number)..self.line_start(number + 1)];
        let line = line.strip_suffix('\n').unwrap_or(line);
        line.strip_suffix('\r').unwrap_or(line)
    }

    pub(crate) fn position(&self, offset: usize) -> Position {
        let line = self.line_number(offset);
        let (start, end) = (self.line_start(line), offset.min(self.text.len()));
        let units = if end - start > BLOCK {
            self.units_before(end) - self.units_before(start)
        } else {
            utf16_units(&self.text.as_bytes()[start..end])
        };
        Position { line: line as u32, column: units as u32 + 1 }
    }

    fn blocks(&self) -> &[usize] {
        self.blocks.get_or_init(|| {
            let (mut totals, mut total) = (vec![0], 0);
            for block in self.text.as_bytes().chunks(BLOCK) {
                total += utf16_units(block);
                totals.push(total);
            }
            totals
        })
    }

    fn units_before(&self, offset: usize) -> usize {
        let block = offset / BLOCK;
        self.blocks()[block] + utf16_units(&self.text.as_bytes()[block * BLOCK..offset])
    }

    pub(crate) fn offset(&self, position: Position) -> usize {
        let mut start = self.line_start(position.line.max(1) as usize);
        let mut units = position.column.saturating_sub(1) as usize;
        if units > BLOCK {
            let wanted = self.units_before(start) + units;
            let block = self.blocks().partition_point(|&before| before <= wanted) - 1;
            start = self.text.floor_char_boundary(block * BLOCK);
            units = wanted - self.units_before(start);
        }
        let fits = |c: &char| units.checked_sub(c.len_utf16()).map(|left| units = left).is_some();
        start + self.text[start..].chars().take_while(fits).map(char::len_utf8).sum::<usize>()
    }
}

/// The rest of a line from a position on, however long the line is.
pub fn line_from(file: &File, position: Position) -> &str {
    let number = position.line as usize;
    file.line(number).get(file.offset(position) - file.line_start(number)..).unwrap_or_default()
}

/// The files, and where each document lies in them today.
#[derive(Default)]
pub struct Source {
    pub files: Vec<File>,
    /// By document id: the file's number, and the offset at which the document starts.
    pub places: FxHashMap<u32, (usize, usize)>,
}

impl Source {
    /// The file's number, and the bytes within it.
    pub fn locate(&self, span: Span) -> (usize, Range<usize>) {
        let (file, offset) = self.places[&span.document];
        (file, offset + span.start as usize..offset + span.end as usize)
    }

    pub fn text(&self, span: Span) -> &str {
        let (file, range) = self.locate(span);
        self.files[file].text.get(range).unwrap_or_default()
    }

    /// The file's name, and both ends.
    pub fn positions(&self, span: Span) -> (&str, Position, Position) {
        let (file, range) = self.locate(span);
        let file = &self.files[file];
        (&file.name, file.position(range.start), file.position(range.end))
    }

    /// All that follows the span in its file.
    pub fn rest(&self, span: Span) -> &str {
        let (file, range) = self.locate(span);
        self.files[file].text.get(range.end..).unwrap_or_default()
    }

    /// The first and last line.
    pub fn lines(&self, span: Span) -> (u32, u32) {
        let (file, range) = self.locate(span);
        let file = &self.files[file];
        let last = range.end.saturating_sub(1).max(range.start);
        (file.line_number(range.start) as u32, file.line_number(last) as u32)
    }

    /// What stands on the same line before the span, and on its last line after it.
    pub fn around(&self, span: Span) -> (&str, &str) {
        let (file, range) = self.locate(span);
        let file = &self.files[file];
        let (first, last) = (file.line_number(range.start), file.line_number(range.end));
        let before = file.text.get(file.line_start(first)..range.start).unwrap_or_default();
        let after = file.line(last).get(range.end.saturating_sub(file.line_start(last))..).unwrap_or_default();
        (before.trim_start_matches('\u{feff}'), after)
    }

    /// The line break that the span's file uses.
    pub fn line_break(&self, span: Span) -> &'static str {
        let file = &self.files[self.locate(span).0];
        if file.text[..file.line_start(2)].ends_with("\r\n") { "\r\n" } else { "\n" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_utf16_units_on_short_lines_and_long() {
        let file = File::new("", format!("é\n{}", "aé𝒳".repeat(3000)));
        for (offset, _) in file.text.char_indices().skip(2).step_by(97) {
            let position = file.position(offset);
            assert_eq!(position.column as usize, file.text[3..offset].encode_utf16().count() + 1);
            assert_eq!(file.offset(position), offset);
        }
    }

    #[test]
    fn lines_come_without_their_breaks() {
        let file = File::new("", "a\r\n\nb");
        assert_eq!([1, 2, 3, 4].map(|number| file.line(number)), ["a", "", "b", ""]);
    }

    #[test]
    fn an_edited_file_has_the_lines_of_a_new_one() {
        let texts = ["", "\n", "a\n\nb", "a\n\n\nb", "a\né\nb\n", "a\nè\nb\n", "b\n"];
        for (old, new) in itertools::iproduct!(texts, texts) {
            assert_eq!(File::new("", old).edited(new.into()).line_starts, File::new("", new).line_starts);
        }
    }

    #[test]
    fn other_encodings_and_line_ends_are_read() {
        for bytes in [&b"a\0:\0\n\0"[..], b"\0a\0:\0\n", b"a:\r"] {
            assert_eq!(File::from_bytes("", bytes).text(), "a:\n");
        }
    }

    #[test]
    fn a_span_is_relative_to_its_document() {
        let files = vec![File::new("", "---\r\nkey: value # why\r\n")];
        let source = Source { files, places: [(7, (0, 5))].into_iter().collect() };
        let span = Span::new(7, 5..10);
        assert_eq!(source.text(span), "value");
        assert_eq!(source.around(span), ("key: ", " # why"));
        assert_eq!(source.lines(span), (2, 2));
        assert_eq!(source.line_break(span), "\r\n");
    }
}
