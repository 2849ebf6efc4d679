//! An object's `metadata`.

use std::rc::Rc;

use super::check::{Cause, Check};
use super::validate::metadata;
use super::{Kind, Labels, NamespacedName, labels, syntax};
use crate::api::time;
use crate::source::Text;
use crate::source::{Field, Origin};
use crate::yaml::Node;

#[derive(Clone, Debug, Default)]
pub struct Meta {
    pub name: Field<Text>,
    /// The prefix from which the store makes a name, where none is given.
    pub generate_name: Option<Field<Text>>,
    pub namespace: Field<Text>,
    pub labels: Rc<Labels>,
    pub annotations: Rc<Labels>,
    pub uid: Option<Field<Text>>,
    pub resource_version: Option<Field<Text>>,
    pub created: Option<i64>,
    /// Where `deletionTimestamp` is set.
    pub deleted: Option<Origin>,
    pub owner: Option<Box<Owner>>,
    /// Has a field that only a cluster sets.
    pub is_dump: bool,
    /// Read from one of kubectl's printouts.
    pub is_printed: bool,
}

#[derive(Clone, Debug)]
pub struct Owner {
    pub kind: Text,
    pub name: Field<Text>,
    pub uid: Field<Text>,
}

impl Meta {
    pub fn decode(node: &Node, kind: Kind) -> Self {
        let owners = node.get("ownerReferences").items();
        let owner = owners.iter().find(|owner| *owner.get("controller").flag()).or(owners.first());
        let set_by_cluster = ["uid", "resourceVersion", "creationTimestamp", "managedFields"];
        Self {
            name: node.get("name").text().unwrap_or_default(),
            generate_name: node.get("generateName").text(),
            namespace: if kind.is_namespaced() { node.get("namespace").text_or("default") } else { Field::default() },
            labels: Rc::new(Labels::decode(node.get("labels"))),
            annotations: Rc::new(Labels::decode(node.get("annotations"))),
            uid: node.get("uid").text(),
            resource_version: node.get("resourceVersion").text(),
            created: time::parse(node.get("creationTimestamp").str()),
            deleted: node.get("deletionTimestamp").text().map(|time| time.origin),
            owner: owner.map(|owner| {
                let (name, uid) = (owner.get("name").text_or(""), owner.get("uid").text_or(""));
                Box::new(Owner { kind: owner.get("kind").scalar(), name, uid })
            }),
            is_dump: set_by_cluster.iter().any(|key| !node.get(key).is_null()),
            is_printed: false,
        }
    }

    /// Its name, or the prefix that one would have been made from.
    pub fn shown_name(&self) -> &str {
        self.generate_name.as_ref().filter(|_| self.name.is_empty()).unwrap_or(&self.name)
    }

    pub fn id(&self) -> NamespacedName {
        NamespacedName::new(&self.namespace, &self.name)
    }
}

pub fn validate(check: &mut Check, kind: Kind) {
    let root = check.root;
    if root.at("metadata.generateName").str().is_empty() {
        check.require(root, "metadata.name", "");
    }
    let rule = match kind {
        Kind::Service => check.service_name(),
        Kind::StatefulSet | Kind::Namespace => syntax::dns_label,
        _ => syntax::dns_name,
    };
    check.text(root, "metadata.name", rule);
    if kind.is_namespaced() {
        check.text(root, "metadata.namespace", syntax::dns_label);
    }
    validate_maps(check, root.get("metadata"));
    metadata::validate(check, root.get("metadata"), rule);
}

/// Labels and annotations.
pub fn validate_maps(check: &mut Check, meta: &Node) {
    labels::validate(check, meta.get("labels"));
    metadata::annotation_size(check, meta);
    let annotations = meta.get("annotations");
    for entry in annotations.entries() {
        if syntax::label_key(&entry.key.to_ascii_lowercase()).is_some() {
            check.reject(annotations, &entry.key, Cause::Forbidden("has a key that is not formed like a label's"));
        }
    }
}
