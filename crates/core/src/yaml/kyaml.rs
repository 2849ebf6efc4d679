//! KYAML as kubectl writes it: YAML in flow style, with every string in double quotes.

use super::json::Rank;
use super::{Entry, Node, Value, quote};

pub fn to_string(node: &Node) -> String {
    to_string_by(node, &|_, _| None)
}

pub fn to_string_by(node: &Node, rank: Rank) -> String {
    let mut writer = Writer { out: "---\n".into(), rank };
    writer.node(node, 0, "");
    writer.out + "\n"
}

struct Writer<'a> {
    out: String,
    rank: Rank<'a>,
}

impl Writer<'_> {
    fn new_line(&mut self, depth: usize) {
        self.out.push('\n');
        self.out.push_str(&"  ".repeat(depth));
    }

    fn node(&mut self, node: &Node, depth: usize, parent: &str) {
        match &node.value {
            Value::Map(entries) => self.map(entries, depth, parent),
            Value::List(items) => self.list(items, depth),
            Value::Str(text) if text.contains('\n') => self.lines(text, depth + 1),
            Value::Str(text) => self.string(text),
            Value::Null => self.out.push_str("null"),
            _ => self.out.push_str(&node.scalar()),
        }
    }

    fn map(&mut self, entries: &[Entry], depth: usize, parent: &str) {
        let mut entries: Vec<&Entry> = entries.iter().collect();
        entries.sort_by_key(|entry| ((self.rank)(parent, &entry.key), entry.key.as_str()));
        self.out.push('{');
        for Entry { key, node } in &entries {
            self.new_line(depth + 1);
            if is_bare(key) {
                self.out.push_str(key)
            } else {
                self.string(key)
            }
            self.out.push_str(": ");
            self.node(node, depth + 1, key);
            self.out.push(',');
        }
        if !entries.is_empty() {
            self.new_line(depth);
        }
        self.out.push('}');
    }

    /// Maps and lists share their lines with the brackets, unless a scalar is among them.
    fn list(&mut self, items: &[Node], depth: usize) {
        self.out.push('[');
        if items.iter().all(|item| matches!(item.value, Value::Map(_) | Value::List(_))) {
            for (place, item) in items.iter().enumerate() {
                self.out.push_str(if place == 0 { "" } else { ", " });
                self.node(item, depth, "");
            }
        } else {
            for item in items {
                self.new_line(depth + 1);
                self.node(item, depth + 1, "");
                self.out.push(',');
            }
            self.new_line(depth);
        }
        self.out.push(']');
    }

    fn string(&mut self, text: &str) {
        self.out.push('"');
        self.escaped(text);
        self.out.push('"');
    }

    /// Each line ends in a backslash, which joins it to the next. One before a line keeps its leading spaces.
    fn lines(&mut self, text: &str, depth: usize) {
        self.out.push_str("\"\\");
        for line in text.split_inclusive('\n') {
            self.new_line(depth);
            self.out.push(if line.starts_with([' ', '\t']) { '\\' } else { ' ' });
            self.escaped(line);
            self.out.push('\\');
        }
        self.new_line(depth);
        self.out.push('"');
    }

    fn escaped(&mut self, text: &str) {
        for c in text.chars() {
            match ESCAPES.iter().find(|(escaped, _)| *escaped == c) {
                Some(&(_, letter)) => self.out.extend(['\\', letter]),
                None if c.is_ascii_control() && c != '\t' => self.out += &format!("\\x{:02x}", u32::from(c)),
                None if c.is_control() && c != '\t' => self.out += &format!("\\u{:04x}", u32::from(c)),
                None => self.out.push(c),
            }
        }
    }
}

const ESCAPES: [(char, char); 14] = [
    ('"', '"'),
    ('\\', '\\'),
    ('\0', '0'),
    ('\u{7}', 'a'),
    ('\u{8}', 'b'),
    ('\n', 'n'),
    ('\u{b}', 'v'),
    ('\u{c}', 'f'),
    ('\r', 'r'),
    ('\u{1b}', 'e'),
    ('\u{85}', 'N'),
    ('\u{a0}', '_'),
    ('\u{2028}', 'L'),
    ('\u{2029}', 'P'),
];

/// Whether a key needs no quotes.
fn is_bare(key: &str) -> bool {
    let is_end = |c: char| c.is_alphanumeric() || c == '_';
    key.starts_with(is_end)
        && key.ends_with(is_end)
        && key.chars().all(|c| is_end(c) || matches!(c, '-' | '.' | '/'))
        && !quote::reads_as_something_else(key)
        && key.parse::<f64>().is_err()
}
