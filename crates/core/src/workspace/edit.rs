//! What one text changed in another.

use std::ops::Range;

use crate::source::Overlap;

/// From one text to the next, less what they share at either end.
pub struct Edit<'a> {
    before: &'a str,
    after: &'a str,
    same_start: usize,
    same_end: usize,
}

impl<'a> Edit<'a> {
    pub fn between(before: &'a str, after: &'a str) -> Self {
        let (same, bytes) = (Overlap::of(before, after), after.as_bytes());
        if same.start == before.len().max(after.len()) {
            return Self { before, after, same_start: same.start, same_end: 0 };
        }
        // Only whole lines count.
        let same_start = bytes[..same.start].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let most = Overlap { start: same_start, ..same }.apart(before.len().min(after.len())).end;
        let starts_line = |text: &str, to_end| matches!(text.as_bytes()[..text.len() - to_end], [] | [.., b'\n']);
        let same_end = (0..=most).rfind(|&to_end| starts_line(before, to_end) && starts_line(after, to_end));
        Self { before, after, same_start, same_end: same_end.unwrap_or(0) }
    }

    pub fn is_empty(&self) -> bool {
        self.same_start == self.before.len().max(self.after.len())
    }

    /// The bytes of the changed lines, in the new text.
    pub fn range(&self) -> Range<usize> {
        self.same_start..self.after.len() - self.same_end
    }

    /// Several lines gave way to several others, as in a paste over the text. Typing and indenting never do that.
    pub fn is_replacement(&self) -> bool {
        let [old, new] = [self.before, self.after]
            .map(|text| text[self.same_start..text.len() - self.same_end].lines().map(str::trim));
        old.clone().nth(1).is_some() && new.clone().nth(1).is_some() && old.zip(new).filter(|(a, b)| a != b).count() > 1
    }
}

#[cfg(test)]
mod tests {
    use super::Edit;

    #[test]
    fn typing_is_told_from_pasting_over() {
        for (after, changed, is_replacement) in [
            ("a\nbé\nc\nd\n", "bé\n", false),
            ("a\nb\nx\ny\nz\nc\nd\n", "x\ny\nz\n", false),
            ("a\nd\n", "", false),
            ("a\n  b\n  c\nd\n", "  b\n  c\n", false),
            ("a\nb\nc\nd\nd\n", "d\n", false),
            ("a\nx\nc\ny\n", "x\nc\ny\n", true),
        ] {
            let edit = Edit::between("a\nb\nc\nd\n", after);
            assert_eq!((&after[edit.range()], edit.is_replacement()), (changed, is_replacement), "{after}");
        }
    }
}
