//! A custom resource, of which kubectl knows nothing: it prints each field under a title made from its key.

use itertools::Itertools;

use super::Sheet;
use crate::yaml::{Node, Value};

pub fn fields(sheet: &mut Sheet, object: &Node) {
    let shown = ["name", "namespace", "labels", "annotations"];
    let metadata = shown.iter().fold(object.get("metadata").clone(), |rest, key| rest.with(key, Node::default()));
    map(sheet, &object.clone().with("metadata", metadata), "");
}

fn map(sheet: &mut Sheet, node: &Node, margin: &str) {
    for entry in node.entries().iter().sorted_by_key(|entry| entry.key.as_str()) {
        let (name, deeper) = (format!("{margin}{}", title(&entry.key)), format!("{margin}  "));
        if !matches!(entry.node.value, Value::Map(_) | Value::List(_)) {
            sheet.field(&name, &entry.node.scalar());
            continue;
        }
        sheet.line(&format!("{name}:"));
        map(sheet, &entry.node, &deeper);
        for item in entry.node.items() {
            if item.is_map() { map(sheet, item, &deeper) } else { sheet.line(&format!("{deeper}{}", item.scalar())) }
        }
    }
}

/// `backendRefs` is `Backend Refs`. A key with other signs than letters stays as it is.
fn title(key: &str) -> String {
    if !key.chars().all(|c| c.is_ascii_alphabetic()) {
        return key.into();
    }
    let words =
        key.as_bytes().chunk_by(|a, b| a.is_ascii_uppercase() || b.is_ascii_lowercase()).map(String::from_utf8_lossy);
    let capital = |word: &str| match word {
        "api" | "uid" | "url" => word.to_ascii_uppercase(),
        _ => word[..1].to_ascii_uppercase() + &word[1..],
    };
    words.map(|word| capital(&word)).join(" ")
}
