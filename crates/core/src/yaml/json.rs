//! JSON as kubectl writes it.

use super::quote::double_quoted;
use super::{Node, Value};

/// Gives a key's place among its siblings, from its parent's key and its own. Ties go by name.
pub type Rank<'a> = &'a dyn Fn(&str, &str) -> Option<usize>;

pub fn to_string(node: &Node) -> String {
    to_string_by(node, &|_, _| None)
}

pub fn to_string_by(node: &Node, rank: Rank) -> String {
    let mut text = String::new();
    write(&mut text, node, 0, "", rank);
    text.push('\n');
    text
}

fn write(out: &mut String, node: &Node, depth: usize, parent: &str, rank: Rank) {
    let mut children: Vec<(Option<&str>, &Node)> = node.items().iter().map(|item| (None, item)).collect();
    children.extend(node.entries().iter().map(|entry| (Some(entry.key.as_str()), &entry.node)));
    children.sort_by_key(|(key, _)| key.map(|key| (rank(parent, key), key)));
    let (open, close) = match &node.value {
        Value::Map(_) => ('{', '}'),
        Value::List(_) => ('[', ']'),
        Value::Null => return out.push_str("null"),
        // YAML's `.5` and `.inf` are not JSON numbers.
        Value::Str(text) | Value::Float(text) => return string(out, text),
        _ => return out.push_str(&node.scalar()),
    };
    out.push(open);
    for (place, (key, child)) in children.iter().enumerate() {
        out.push_str(if place == 0 { "\n" } else { ",\n" });
        out.push_str(&"    ".repeat(depth + 1));
        if let Some(key) = key {
            string(out, key);
            out.push_str(": ");
        }
        write(out, child, depth + 1, key.unwrap_or_default(), rank);
    }
    if !children.is_empty() {
        out.push('\n');
        out.push_str(&"    ".repeat(depth));
    }
    out.push(close);
}

/// Go escapes the characters that matter in HTML.
fn string(out: &mut String, text: &str) {
    let mut quoted = String::new();
    double_quoted(&mut quoted, text);
    for c in quoted.chars() {
        if matches!(c, '<' | '>' | '&') { out.push_str(&format!("\\u{:04x}", u32::from(c))) } else { out.push(c) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_sorted_and_markup_is_escaped() {
        let node = Node::map().with("b", Node::list([])).with("a", "<x>");
        assert_eq!(to_string(&node), "{\n    \"a\": \"\\u003cx\\u003e\",\n    \"b\": []\n}\n");
    }
}
