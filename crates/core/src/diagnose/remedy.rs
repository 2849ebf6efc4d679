//! The kubectl commands that findings offer: to show what a paste leaves out, or to mend what was only printed.

use itertools::Itertools;

use super::edit::Change;
use crate::api::{Kind, Object, Part};
use crate::source::Span;
use crate::yaml::{Node, Value, json};

/// A command about the object's namespace. Without a known one, the reader's current namespace is the right one.
pub fn kubectl(object: &Object, words: &[&str], flags: &[&str]) -> String {
    let is_known = object.kind.is_namespaced() && object.evidence.shows(Part::Namespace);
    let namespace = if is_known { &["-n", object.meta.namespace.as_str()][..] } else { &[] };
    command(&[words, namespace, flags].concat())
}

/// kubectl with these words, each quoted if it needs that.
pub fn command(words: &[&str]) -> String {
    ["kubectl"].iter().chain(words).map(|word| shell_word(word)).join(" ")
}

pub fn shell_word(word: &str) -> String {
    // shlex would also quote a list of kinds, and a flag with its value.
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_.,:/=".contains(c));
    if is_plain { word.into() } else { shlex::try_quote(word).unwrap_or_default().into_owned() }
}

/// Says that the object is pasted without the part.
pub fn lack(part: Part, object: &Object) -> String {
    let what = match part {
        Part::Selector => "selector",
        Part::Labels if object.kind == Kind::Pod => "labels",
        Part::Labels => "pods' labels",
        Part::TargetPorts => "target ports",
        Part::Rules => "rules",
        _ => "ports",
    };
    format!("{} is shown without its {what}", object.title())
}

/// The one command whose output has the part.
pub fn showing(part: Part, object: &Object) -> String {
    match part {
        Part::Selector => kubectl(object, &["get", "svc,pods"], &["-o", "wide", "--show-labels"]),
        Part::Labels => kubectl(object, &["get", "pods"], &["-o", "wide", "--show-labels"]),
        _ => on(object, "get", &["-o", "yaml"]),
    }
}

/// A verb applied to the object itself.
pub fn on(object: &Object, verb: &str, flags: &[&str]) -> String {
    kubectl(object, &[verb, &object.kind.name().to_lowercase(), &object.meta.name], flags)
}

/// Makes on the cluster the changes that a manifest would get as edits.
pub fn mending(object: &Object, changes: &[Change]) -> String {
    match changes.iter().map(|change| operation(&object.root, change)).collect::<Option<Vec<_>>>() {
        Some(mut operations) => {
            // A value is replaced under the key that it has now.
            operations.sort_by_key(|operation| operation.get("op").str() == "move");
            let patch = json::to_string(&Node::list(operations)).lines().map(str::trim).join("").replace("\": ", "\":");
            on(object, "patch", &["--type", "json", "-p", &patch])
        }
        None if is_edited_in_place(object, changes) => on(object, "edit", &[]),
        // The manifest from which to make it anew.
        None => on(object, "get", &["-o", "yaml"]),
    }
}

/// Whether a cluster takes the changes: it lets no object move, and no pod change more than its labels.
fn is_edited_in_place(object: &Object, changes: &[Change]) -> bool {
    let identity = [object.meta.name.span(), object.meta.namespace.span()];
    let moves = |(span, text): &Change| identity.contains(&Some(*span)) || text.contains("namespace:");
    object.kind != Kind::Pod && !changes.iter().any(moves)
}

/// The JSON patch for a change to one key or scalar. `None` for any other change.
fn operation(root: &Node, (span, text): &Change) -> Option<Node> {
    let (parent, key, is_key) = locate(root, *span).filter(|_| !text.is_empty() && !text.contains(['\n', ' ']))?;
    let (path, text) = (format!("{parent}/{}", escape(&key)), text.trim_matches(['"', '\'']));
    // A pod's spec cannot be patched, and a printout does not keep the order of every list.
    if !["/metadata/labels", "/spec/selector", "/spec/ports"].iter().any(|start| parent.starts_with(start)) {
        return None;
    }
    if is_key {
        let renamed = format!("{parent}/{}", escape(text));
        return Some(Node::map().with("op", "move").with("from", &*path).with("path", &*renamed));
    }
    let number = text.parse::<i64>().ok().filter(|_| parent.starts_with("/spec/ports"));
    let value = number.map_or(Node::from(text), Node::from);
    Some(Node::map().with("op", "replace").with("path", &*path).with("value", value))
}

fn escape(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1")
}

/// The pointer to the map with the scalar at `span`, the key of its entry, and whether `span` is that key.
fn locate(node: &Node, span: Span) -> Option<(String, String, bool)> {
    let below =
        |step: &str, child| locate(child, span).map(|(path, key, is_key)| (format!("/{step}{path}"), key, is_key));
    let mut items = node.items().iter().enumerate();
    items.find_map(|(place, item)| below(&place.to_string(), item)).or_else(|| {
        node.entries().iter().find_map(|entry| match entry.node.value {
            Value::Map(_) | Value::List(_) => below(&escape(&entry.key), &entry.node),
            _ if entry.node.span() == Some(span) => Some((String::new(), entry.key.to_string(), false)),
            _ => (entry.key.span() == Some(span)).then(|| (String::new(), entry.key.to_string(), true)),
        })
    })
}
