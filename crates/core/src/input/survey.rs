//! Tells manifests from the other YAML and JSON of a repository.

use super::Reading;
use crate::source::limits;
use crate::source::{File, Span, Version};
use crate::words::is_near;
use crate::yaml::{self, Node};

/// One alone proves nothing: a chart has `apiVersion`, and its values may have `kind`.
const ROOT_KEYS: [&str; 4] = ["apiVersion", "kind", "metadata", "spec"];

/// Whether the file holds a Kubernetes object, or a broken attempt at one.
pub fn holds_object(file: &File) -> bool {
    if file.text.len() > limits::INPUT_BYTES {
        return ROOT_KEYS[..3].iter().all(|key| file.text.contains(key));
    }
    if file.text.split("\n---").any(is_manifest) {
        return true;
    }
    // Saved printouts count too. In YAML, what looks like a fragment is more likely a chart's values.
    let is_data = [".yaml", ".yml", ".json"].iter().any(|ending| file.name.ends_with(ending));
    !is_data && Reading::default().update(vec![file.clone()], Version::default()).objects().next().is_some()
}

fn is_manifest(document: &str) -> bool {
    match yaml::parse(document.trim_start_matches('\u{feff}'), limits::ALIAS_NODES, &|range| Span::new(0, range)) {
        Ok(parsed) => is_object(&parsed.root),
        // With no tree to ask, a key at any depth counts.
        Err(_) => {
            let lines = document.lines().filter(|line| !line.trim_start().starts_with('#'));
            let before_colons = lines.flat_map(|line| line.rsplit(':').skip(1));
            has_root_keys(before_colons.filter_map(|text| text.split(|c: char| !c.is_alphabetic()).rfind(is_word)))
        }
    }
}

fn is_word(text: &&str) -> bool {
    !text.is_empty()
}

fn is_object(node: &Node) -> bool {
    // Other tools have `metadata` and `spec` too.
    let keys = node.entries().iter().map(|entry| entry.key.as_str());
    has_root_keys(
        keys.filter(|key| *key != "metadata" || !node.at("metadata.name").is_null() || node.entry("spec").is_none()),
    ) || node.items().iter().chain(node.get("items").items()).any(is_object)
}

fn has_root_keys<'a>(keys: impl Iterator<Item = &'a str>) -> bool {
    let mut found = keys.filter_map(|key| ROOT_KEYS.iter().position(|root| is_near(key, root)));
    found.next().is_some_and(|first| found.any(|other| other != first))
}
