//! Parts of the objects that kubectl generates from flags.

use super::{Writer, flags};
use crate::api::patch::{self, PatchType};
use crate::api::{Kind, event_tree};
use crate::console::{Call, Flag};
use crate::yaml::Node;

/// The header and metadata. The namespace is written only if it was asked for.
pub fn object(writer: &Writer, kind: Kind, name: &str, labels: Node) -> Node {
    let namespace = if kind.is_namespaced() { writer.call.value(&crate::console::flags::NAMESPACE) } else { None };
    let metadata = Node::map().with("name", name).with("namespace", namespace).with("labels", labels);
    let status = match kind {
        Kind::Service | Kind::Ingress => Node::map().with("loadBalancer", Node::map()),
        _ if kind.is_kept() => Node::default(),
        _ => Node::map(),
    };
    let header = Node::map().with("apiVersion", kind.api_version()).with("kind", kind.name());
    header.with("metadata", metadata).with("status", status)
}

/// Without the empty `status` that kubectl prints, which would pass for an observation.
pub fn without_blanks(root: Node) -> Node {
    root.with("status", Node::default())
}

/// A map from words such as `a=b`, or null if there are none.
pub fn pairs(words: &[&str]) -> Result<Node, String> {
    words.iter().try_fold(Node::default(), |map, word| match word.split_once('=') {
        Some((key, value)) if !key.is_empty() => Ok(map.with(key, value)),
        _ => Err(format!("unexpected label spec: {word}")),
    })
}

/// The map of a flag such as `--labels=a=b,c=d`.
pub fn labels(call: &Call, flag: &Flag) -> Result<Option<Node>, String> {
    let text = call.value(flag).filter(|text| !text.is_empty());
    text.map(|text| pairs(&text.split(',').collect::<Vec<_>>())).transpose()
}

/// Every value of a flag that may be repeated, or list several with commas.
pub fn listed<'a>(call: &Call<'a>, flag: &Flag) -> Vec<&'a str> {
    call.values(flag).flat_map(|value| value.split(',')).filter(|value| !value.is_empty()).collect()
}

pub fn number(call: &Call, flag: &Flag) -> Result<Option<i64>, String> {
    let parse = |text: &str| {
        let number = text.parse::<i32>().map(i64::from);
        number.map_err(|_| format!("invalid argument \"{text}\" for \"--{}\" flag: it takes a number", flag.long))
    };
    call.value(flag).map(parse).transpose()
}

pub fn required<'a>(call: &Call<'a>, flag: &Flag) -> Result<&'a str, String> {
    call.value(flag).ok_or_else(|| format!("required flag(s) \"{}\" not set", flag.long))
}

/// A port's number, or else its name.
pub fn port(text: &str) -> Node {
    text.parse::<i64>().map_or_else(|_| text.into(), Node::from)
}

pub fn strings(words: &[&str]) -> Node {
    Node::list_or_null(words.iter().map(|&word| word.into()))
}

pub fn container(name: &str, image: &str, port: Option<i64>) -> Node {
    let ports = Node::list_or_null(port.map(|port| Node::map().with("containerPort", port)));
    Node::map().with("name", name).with("image", image).with("ports", ports).with("resources", Node::map())
}

/// With `--overrides` merged in.
pub fn overridden(call: &Call, root: Node) -> Result<Node, String> {
    let Some(text) = call.value(&flags::OVERRIDES) else { return Ok(root) };
    let merged = event_tree(text).and_then(|change| patch::patch(&root, &change, PatchType::Merge).ok());
    merged.ok_or_else(|| "Invalid JSON Patch".into())
}
