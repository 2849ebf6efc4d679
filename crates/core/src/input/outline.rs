//! What one file of a repository defines and names, for deciding which files belong to one cluster.

use std::collections::BTreeSet;

use super::split;
use crate::api::Kind;
use crate::source::{File, Span, limits};
use crate::yaml::{self, Node};

#[derive(Default)]
pub struct Outline {
    /// `KIND/NAMESPACE/NAME` of each object of which a cluster can have only one version that counts.
    pub keys: BTreeSet<String>,
    /// The names and label values by which others may find its objects.
    pub offers: BTreeSet<String>,
    /// Those, and every other name that it has.
    pub mentions: BTreeSet<String>,
    /// The label values of its pods.
    pub pod_labels: BTreeSet<String>,
    /// An object lacks what every whole one has, as in a patch or in a test's expected state.
    pub is_partial: bool,
}

impl Outline {
    /// A document that cannot be read adds nothing. The analysis reports it.
    pub fn of(file: &File) -> Self {
        let mut outline = Self::default();
        for piece in split(file, 0..file.text.len()).pieces {
            let parsed = yaml::parse(&file.text[piece.range], limits::ALIAS_NODES, &|range| Span::new(0, range));
            let root = parsed.map(|parsed| parsed.root).unwrap_or_default();
            [&root].into_iter().chain(root.get("items").items()).for_each(|object| outline.add(object));
        }
        outline.mentions.extend(outline.offers.iter().cloned());
        outline
    }

    fn add(&mut self, object: &Node) {
        let (name, namespace) = (object.at("metadata.name").str(), object.at("metadata.namespace").text_or("default"));
        self.offers.insert(name.into());
        let Some(kind) = Kind::of(object).filter(|kind| !kind.is_kept() || *kind == Kind::ConfigMap) else { return };
        if kind != Kind::Namespace && !name.is_empty() {
            self.keys.insert(format!("{}/{namespace}/{name}", kind.name()));
        }
        let owners = object.at("metadata.ownerReferences").items();
        self.is_partial |= is_partial(kind, object) || owners.iter().any(|owner| owner.get("uid").is_null());
        let pod = if kind == Kind::Pod { object } else { object.at("spec.template") };
        self.pod_labels.extend(pod.at("metadata.labels").entries().iter().map(|label| label.node.scalar().to_string()));
        self.add_words(object);
    }

    fn add_words(&mut self, node: &Node) {
        node.items().iter().for_each(|item| self.add_words(item));
        for entry in node.entries() {
            if matches!(entry.key.as_str(), "labels" | "matchLabels" | "selector") {
                let values = entry.node.entries().iter().filter_map(|label| label.node.text());
                self.offers.extend(values.map(|value| value.to_string()));
            } else if entry.key.as_str() == "name" {
                self.mentions.insert(entry.node.str().into());
            }
            self.add_words(&entry.node);
        }
    }
}

fn is_partial(kind: Kind, object: &Node) -> bool {
    let lacks_image = |path| {
        let containers = object.at(path).items();
        containers.is_empty() || containers.iter().any(|container| container.get("image").is_null())
    };
    match kind {
        Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet | Kind::ReplicaSet => {
            object.at("spec.selector").is_null() || lacks_image("spec.template.spec.containers")
        }
        Kind::Job => lacks_image("spec.template.spec.containers"),
        Kind::Pod => lacks_image("spec.containers"),
        Kind::Service => object.at("spec.ports").is_null() && object.at("spec.externalName").is_null(),
        _ => !kind.is_kept() && kind != Kind::Namespace && object.get("spec").is_null() && object.entries().len() <= 3,
    }
}

/// The text with an empty line for each line of a CustomResourceDefinition. Those are large, and nothing reads them.
pub fn without_definitions(text: &str) -> String {
    let is_mark = |line: &str| {
        let pair: String = line.chars().take(60).filter(|c| !" \"',\r".contains(*c)).collect();
        let is_top = !line.starts_with(' ') || line.trim_start().starts_with('"') && !line.starts_with("     ");
        is_top && pair == "kind:CustomResourceDefinition"
    };
    let kept = |document: &str| match document.lines().any(is_mark) {
        true => "\n".repeat(document.matches('\n').count()),
        false => document.to_owned(),
    };
    text.split("\n---").map(kept).collect::<Vec<_>>().join("\n---")
}
