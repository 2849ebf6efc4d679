//! Where in an object the editor's cursor stands. It goes by indentation, since a half-typed text does not parse.

/// No manifest that people write by hand is longer, and a dump must not be read through for each key.
const MOST_LINES: usize = 2000;

pub struct Cursor<'a> {
    pub kind: &'a str,
    /// The keys above it, from the top.
    pub path: Vec<&'a str>,
    /// The key whose value it is in. `None` if it is in a key, or in a list's item.
    pub key: Option<&'a str>,
    /// The part of a word that stands before it.
    pub typed: &'a str,
    /// The keys that its block has already.
    pub siblings: Vec<&'a str>,
}

struct Line<'a> {
    /// Of its first key, past any dashes.
    column: usize,
    starts_item: bool,
    body: &'a str,
}

impl<'a> Line<'a> {
    fn of(text: &'a str) -> Self {
        let body = text.trim_start_matches([' ', '-']);
        Self { column: text.len() - body.len(), starts_item: text.trim_start().starts_with('-'), body }
    }

    fn key(&self) -> &'a str {
        self.body.split(':').next().unwrap_or_default()
    }
}

/// The byte at which a place stands that counts UTF-16 units, as the editor does.
pub fn offset(text: &str, place: usize) -> usize {
    let mut units = 0;
    let is_past = |(_, letter): &(usize, char)| {
        units += letter.len_utf16();
        units > place
    };
    text.char_indices().find(is_past).map_or(text.len(), |(at, _)| at)
}

fn document<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Line<'a>> {
    let own = lines.take(MOST_LINES).take_while(|line| !line.starts_with("---")).map(Line::of);
    own.filter(|line| !line.body.trim().is_empty() && !line.body.starts_with('#')).collect()
}

impl<'a> Cursor<'a> {
    /// `None` in a comment, and in a block of text.
    pub fn at(text: &'a str, offset: usize) -> Option<Self> {
        let (before, after) = text.split_at_checked(offset)?;
        let (earlier, own) = before.rsplit_once('\n').unwrap_or(("", before));
        let (above, below, own) = (document(earlier.lines().rev()), document(after.lines().skip(1)), Line::of(own));
        if own.body.starts_with('#') || own.body.contains(" #") {
            return None;
        }
        let (mut path, mut column) = (Vec::new(), own.column);
        for line in &above {
            if line.column < column {
                let value = line.body.split_once(':')?.1.split(" #").next().unwrap_or_default().trim();
                // A key with a value on its line has no block below it.
                if !value.is_empty() && !value.starts_with('&') {
                    return None;
                }
                path.insert(0, line.key());
                column = line.column;
            }
        }
        let kind = above.iter().chain(&below).find(|line| line.column == 0 && line.key() == "kind");
        let kind =
            kind.and_then(|line| line.body.split_whitespace().nth(1)).unwrap_or_default().trim_matches(['"', '\'']);
        let mut cursor = Self { kind, path, key: None, typed: "", siblings: siblings(&own, &above, &below) };
        cursor.enter(own.body);
        Some(cursor)
    }

    /// Follows the keys and brackets of the cursor's own line.
    fn enter(&mut self, line: &'a str) {
        let mut opened = Vec::new();
        for part in line.split_inclusive([' ', '{', '[', ',', '}', ']']) {
            let word = part.trim_end_matches([' ', '{', '[', ',', '}', ']']);
            self.key = word.strip_suffix(':').or(self.key);
            self.typed = if word.len() == part.len() { word.trim_start_matches(['"', '\'']) } else { "" };
            match part.chars().last() {
                Some('{' | '[') => {
                    opened.push(self.path.len());
                    self.path.extend(self.key.take());
                    self.siblings.clear();
                }
                Some('}' | ']') => self.path.truncate(opened.pop().unwrap_or(self.path.len())),
                Some(',') => self.key = None,
                _ => {}
            }
        }
    }
}

fn siblings<'a>(own: &Line, above: &[Line<'a>], below: &[Line<'a>]) -> Vec<&'a str> {
    let starts_block = |line: &Line| line.column < own.column || line.column == own.column && line.starts_item;
    let first = if own.starts_item { 0 } else { above.iter().position(starts_block).map_or(above.len(), |at| at + 1) };
    let block = above[..first].iter().chain(below.iter().take_while(|line| !starts_block(line)));
    block.filter(|line| line.column == own.column).map(Line::key).collect()
}
