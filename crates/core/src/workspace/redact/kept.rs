//! ConfigMaps, Secrets and the kinds without effect. Their names and keys decide whether a pod starts and whether a
//! command finds them, so those may travel. Their values never do.

use rustc_hash::FxHashSet;

use super::values::{Sieve, is_name};
use super::{HEADER, only};
use crate::api::{Kind, kept, listen_directives};
use crate::input::Reading;
use crate::network::binds;
use crate::workloads::{Action, Event};
use crate::yaml::{Node, write};

/// The types of Secret that the API server knows begin so, but for `Opaque`.
const KNOWN_TYPES: &str = "kubernetes.io/";

impl Sieve {
    /// A whole object, or a patch of one.
    pub fn kept(&mut self, root: &Node, kind: Kind) -> Node {
        let mut sifted = Node::map();
        for entry in root.entries() {
            let (key, node) = (entry.key.as_str(), &entry.node);
            let value = match key {
                "apiVersion" | "kind" => node.clone(),
                "metadata" => self.root(&only(root, &["metadata"]), Some(Kind::Namespace)).take("metadata"),
                "type" if kind == Kind::Secret && (node.str() == "Opaque" || node.str().starts_with(KNOWN_TYPES)) => {
                    node.clone()
                }
                _ if kept::DATA_FIELDS.contains(&key) && node.is_map() => self.data(node, kind, key),
                _ if is_name(key) => self.outline(node, "", false),
                _ => continue,
            };
            sifted = sifted.with_nullable(key, value);
        }
        sifted
    }

    fn data(&mut self, map: &Node, kind: Kind, field: &str) -> Node {
        let is_encoded = field == "binaryData" || field == "data" && kind == Kind::Secret;
        let valid = map.entries().iter().filter(|entry| kept::key_fault(&entry.key).is_none());
        valid.fold(Node::map(), |data, entry| {
            let hidden = self.outline(&entry.node, "", false);
            let file = Node::map().with("data", Node::map().with(&entry.key, entry.node.clone()));
            let value = match listen_lines(&file).filter(|_| kind == Kind::ConfigMap) {
                _ if hidden.str() == entry.node.str() => hidden,
                _ if is_encoded => kept::encode(hidden.str()).as_str().into(),
                Some(lines) => lines.as_str().into(),
                None => hidden,
            };
            data.with_nullable(&entry.key, value)
        })
    }
}

/// All that the analysis reads in a ConfigMap, in other words.
pub fn listen_lines(config_map: &Node) -> Option<String> {
    let lines = listen_directives(config_map).into_iter().map(|it| {
        let host = match it.host.as_str() {
            "" => "",
            host if binds::is_loopback(host) => "127.0.0.1:",
            _ => "0.0.0.0:",
        };
        format!("listen {host}{};", it.port)
    });
    Some(lines.collect::<String>()).filter(|lines| !lines.is_empty())
}

/// A document without values for each such object of the text that `is_needed` picks by its name.
pub fn stand_ins(sieve: &mut Sieve, reading: &Reading, is_needed: impl Fn(&str) -> bool) -> Vec<String> {
    let fields = [&HEADER[..], &kept::DATA_FIELDS, &["metadata.labels", "type"]].concat();
    let needed = reading.kept().filter(|object| is_needed(&object.meta.name));
    needed.map(|object| write::to_string(&sieve.kept(&only(&object.root, &fields), object.kind))).collect()
}

/// The words that travel anyway. Without events no pod starts and no command runs, so then none counts.
pub fn travelling_words<'a>(text: &'a str, events: &'a [Event]) -> FxHashSet<&'a str> {
    let carried = events.iter().flat_map(|event| match event.action.plain() {
        Action::Create { manifest } | Action::Apply { manifest } => [manifest.as_str(), ""],
        Action::Patch { object, patch, .. } => [object.name.as_str(), patch],
        Action::Remove { object } => [object.name.as_str(), ""],
        _ => ["", ""],
    });
    let texts = carried.chain(events.first().map(|_| text));
    texts.flat_map(|text| text.split(|c: char| !c.is_ascii_alphanumeric() && !"-.:".contains(c))).collect()
}
