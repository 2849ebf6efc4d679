//! Makes an object of a part of a manifest, and records what that part cannot show.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::elision::Elisions;
use super::lines::structural;
use crate::api::schema::{self, Form, Shape};
use crate::api::{Cause, Evidence, Kind, Medium, Object, Part, Rejection};
use crate::source::{Field, Origin, Span, Text, Version};
use crate::yaml::{Entry, Node, Value};

const UNNAMED: &str = "unnamed";

/// The kinds that a block may be a whole or the `spec` of. The first wins a tie.
const KINDS: [Kind; 10] = [
    Kind::Service,
    Kind::Deployment,
    Kind::StatefulSet,
    Kind::Pod,
    Kind::NetworkPolicy,
    Kind::Ingress,
    Kind::HTTPRoute,
    Kind::Gateway,
    Kind::Endpoints,
    Kind::EndpointSlice,
];

/// Stands in a path for the one item of a list.
const ITEM: &str = "-";

/// Deeper places that people quote from.
const PLACES: [(Kind, &[&str]); 12] = [
    (Kind::Pod, &["metadata"]),
    (Kind::Pod, &["spec", "containers", ITEM]),
    (Kind::Service, &["spec", "ports"]),
    (Kind::Pod, &["spec", "containers"]),
    (Kind::Pod, &["spec", "containers", ITEM, "ports"]),
    (Kind::Pod, &["spec", "containers", ITEM, "env"]),
    (Kind::Pod, &["spec", "containers", ITEM, "args"]),
    (Kind::Ingress, &["spec", "rules"]),
    (Kind::NetworkPolicy, &["spec", "ingress"]),
    (Kind::NetworkPolicy, &["spec", "egress"]),
    (Kind::NetworkPolicy, &["spec", "ingress", ITEM, "from"]),
    (Kind::NetworkPolicy, &["spec", "ingress", ITEM, "from", ITEM]),
];

/// Where in which kind a block belongs.
#[derive(Clone, Copy)]
pub struct Home {
    pub kind: Kind,
    path: &'static [&'static str],
}

impl Home {
    pub fn whole(kind: Kind) -> Self {
        Self { kind, path: &[] }
    }

    fn all() -> impl Iterator<Item = Self> {
        let paths = [&["spec"][..], &[]].into_iter().flat_map(|path| KINDS.map(|kind| (kind, path)));
        paths.chain(PLACES).map(|(kind, path)| Self { kind, path })
    }

    fn shape(self) -> Option<Shape> {
        let step = |shape: Shape, key: &&str| if *key == ITEM { shape.item() } else { Some(shape.field(key)?.shape) };
        self.path.iter().try_fold(schema::root(self.kind.name())?, step)
    }

    /// The place whose fields the block fits best, if it fits any.
    pub fn of(block: &Node) -> Option<Self> {
        let is_telling = |entry: &Entry| !matches!(entry.key.as_str(), "apiVersion" | "metadata" | "name" | "status");
        let has_content = block.entries().iter().any(|entry| is_telling(entry) && !entry.node.is_null());
        let has_items = block.items().first().is_some_and(|first| first.is_map() || first.str().starts_with("--"));
        if !has_content && !has_items {
            return None;
        }
        let rated = Self::all().filter_map(|home| Some((home, home.misfits(block)?)));
        rated.min_by_key(|(_, misfits)| *misfits).map(|(home, _)| home)
    }

    /// How many fields of the block do not belong here. `None` if it is plainly from elsewhere.
    fn misfits(self, block: &Node) -> Option<usize> {
        /// A slip or two is what the poster may be asking about.
        const MOST_MISFITS: usize = 2;
        let shape = self.shape()?;
        let has_field = |shape: Shape, map: &Node| map.entries().iter().any(|entry| shape.field(&entry.key).is_some());
        let is_at_home = match (shape.item(), block.items().first()) {
            (Some(item), Some(first)) => has_field(item, first) || !first.is_map() && item.is_scalar(),
            (None, None) => block.entries().iter().all(|entry| shape.field(&entry.key).is_some()),
            _ => false,
        };
        let spec = block.get("spec");
        let has_spec = spec.is_null() || shape.field("spec").is_some_and(|field| has_field(field.shape, spec));
        (is_at_home && has_spec).then(|| misfits(block, shape)).filter(|&count| count <= MOST_MISFITS)
    }

    /// The block with the keys above it, and a header.
    pub fn wrap(self, block: Node) -> Node {
        let origin = block.origin;
        let around = |inner: Node, key: &&str| match *key {
            ITEM => Node::list([inner]).at_origin(origin),
            _ => Node::map().with(key, inner).at_origin(origin),
        };
        let mut root = self.path.iter().rev().fold(block, around);
        fill(&mut root, &["apiVersion"], self.kind.api_version().into());
        fill(&mut root, &["kind"], self.kind.name().into());
        root
    }
}

/// All that a block may be.
pub fn shapes() -> impl Iterator<Item = Shape> {
    Home::all().filter_map(Home::shape)
}

/// How many fields do not fit the shape.
pub fn misfits(node: &Node, shape: Shape) -> usize {
    let in_entry = |entry: &Entry| match shape.values().or_else(|| Some(shape.field(&entry.key)?.shape)) {
        Some(shape) => misfits(&entry.node, shape),
        None => 1,
    };
    match (&node.value, shape.form()) {
        (_, Form::Any) | (Value::Null, _) => 0,
        (Value::Map(entries), Form::Map) => entries.iter().map(in_entry).sum(),
        (Value::List(items), Form::List) => {
            items.iter().map(|item| misfits(item, shape.item().unwrap_or(Shape::ANY))).sum()
        }
        (Value::Map(_) | Value::List(_), _) => 1,
        _ => usize::from(!shape.is_scalar()),
    }
}

/// Puts `value` at `path` unless something is there. Keys that exist keep their place in the text.
pub fn fill(node: &mut Node, path: &[&str], value: Node) {
    if let Some(empty) = slot(node, path).filter(|node| node.is_null()) {
        *empty = value;
    }
}

/// The node at `path`, which is made if it is missing. `None` if something other than a map is in the way.
fn slot<'a>(node: &'a mut Node, path: &[&str]) -> Option<&'a mut Node> {
    let Some((key, rest)) = path.split_first() else { return Some(node) };
    let entries = entries_mut(node)?;
    let place = entries.iter().position(|entry| entry.key.as_str() == *key).unwrap_or_else(|| {
        entries.push(Entry { key: Field::new(*key, Origin::Default), node: Node::default() });
        entries.len() - 1
    });
    slot(&mut entries[place].node, rest)
}

/// A null becomes an empty map.
fn entries_mut(node: &mut Node) -> Option<&mut Vec<Entry>> {
    if node.is_null() {
        node.value = Value::Map(Vec::new());
    }
    if let Value::Map(entries) = &mut node.value { Some(entries) } else { None }
}

/// `labels:` from a text that is only lines such as `app=web`.
pub fn labels(id: u32, text: &str) -> Option<Node> {
    let mut entries = Vec::new();
    for (offset, line) in structural(text).filter(|(_, line)| line.is_content()) {
        let mut start = offset + line.margin;
        for label in line.is_labels().then_some(line.body)?.split(',') {
            let (key, value) = label.split_once('=')?;
            let at = |range| Origin::Text(Span::new(id, range));
            let node = Node::from(value).at_origin(at(start + key.len() + 1..start + label.len()));
            entries.push(Entry { key: Field::new(key, at(start..start + key.len())), node });
            start += label.len() + 1;
        }
    }
    let origin = Origin::Text(entries.first()?.span()?.to(entries.last()?.span()?));
    Some(Node::map().with("labels", Node::new(Value::Map(entries)).at_origin(origin)).at_origin(origin))
}

/// Decodes a tree from which anything may be missing.
pub fn decode(kind: Kind, mut root: Node, span: Span, version: Version, elisions: &Elisions) -> Object {
    let evidence = Evidence::of(Medium::Fragment).without(unknown_parts(kind, &root, elisions));
    if root.at("metadata.generateName").is_null() {
        fill(&mut root, &["metadata", "name"], Node::from(UNNAMED).at_origin(Origin::Assumed));
    }
    // A workload's pods have at least the labels that it selects.
    if evidence.lacks(Part::PodLabels) {
        let labels = root.at("spec.template.metadata.labels").entries();
        let written: FxHashSet<&str> = labels.iter().map(|entry| entry.key.as_str()).collect();
        let implied =
            root.at("spec.selector.matchLabels").entries().iter().filter(|it| !written.contains(it.key.as_str()));
        let implied: Vec<_> = implied
            .map(|it| Entry { key: Field::new(it.key.as_str(), Origin::Default), node: it.node.clone() })
            .collect();
        if !implied.is_empty()
            && let Some(entries) = slot(&mut root, &["spec", "template", "metadata", "labels"]).and_then(entries_mut)
        {
            entries.extend(implied);
        }
    }
    let mut object = Object::decode_seen(kind, root, span, version, evidence);
    object.retain_rejections(|rejection| is_certain(rejection, evidence));
    object
}

/// Whether no line that was left out could answer the objection.
pub fn is_certain(rejection: &Rejection, evidence: Evidence) -> bool {
    match rejection.cause {
        Cause::Required(_) => false,
        Cause::Forbidden(_) => {
            rejection.path == "spec.template.metadata.labels"
                && evidence.shows(Part::PodLabels)
                && evidence.shows(Part::Selector)
        }
        // These name something that stands elsewhere in the manifest.
        Cause::Invalid(_) if rejection.path.contains(".volume") || rejection.path.contains(".claims") => false,
        Cause::Invalid(_) => !rejection.value.is_empty(),
        _ => true,
    }
}

fn unknown_parts(kind: Kind, root: &Node, elisions: &Elisions) -> Vec<Part> {
    let is_unnamed = root.at("metadata.name").is_null();
    // A block that starts at `metadata` and elides nothing lacks only its header.
    let is_cut = is_unnamed || !elisions.is_empty();
    let lacks = |path: &str| {
        let last_key = path.rfind('.').map_or(path, |dot| &path[dot..]);
        let is_elided = elisions.is_in(if path.ends_with("labels") && kind != Kind::Pod { path } else { last_key });
        is_elided || is_cut && root.at(path).is_null()
    };
    let pod_spec = if kind == Kind::Pod { root.get("spec") } else { root.at("spec.template.spec") };
    let containers = pod_spec.get("containers").items();
    let has_no_ports = containers.iter().all(|container| container.get("ports").is_null());
    let of_pods = [
        (Part::Containers, is_cut && containers.is_empty()),
        (Part::Ports, elisions.is_in(".ports") || elisions.is_in(".containers") || is_cut && has_no_ports),
    ];
    let lacks_selector = lacks("spec.selector") || elisions.is_in(".matchLabels");
    let mut parts = vec![
        (Part::Namespace, is_unnamed && root.at("metadata.namespace").is_null()),
        (Part::Labels, lacks("metadata.labels")),
    ];
    match kind {
        Kind::Service => {
            parts.extend([(Part::Selector, lacks_selector), (Part::Ports, lacks("spec.ports"))]);
            parts.push((Part::TargetPorts, lacks("spec.ports")));
        }
        Kind::Pod => parts.extend(of_pods),
        Kind::Endpoints => parts.push((Part::Addresses, lacks("subsets") || elisions.is_in(".addresses"))),
        Kind::EndpointSlice => parts.push((Part::Addresses, lacks("endpoints"))),
        _ if kind.is_router() => parts.push((Part::Rules, lacks("spec.rules"))),
        Kind::NetworkPolicy => {
            let lacks_rules = [".ingress", ".egress", ".from", ".to", ".ports"].iter().any(|key| elisions.is_in(key));
            let lacks_pods = lacks("spec.podSelector");
            parts.extend([(Part::Selector, lacks_pods), (Part::Rules, lacks_rules || lacks_pods)]);
        }
        Kind::Gateway | Kind::ListenerSet => parts.push((Part::Rules, lacks("spec.listeners"))),
        Kind::Node | Kind::Namespace | Kind::IngressClass | Kind::GatewayClass | Kind::ReferenceGrant => {}
        _ => {
            parts.extend(of_pods);
            parts.extend([(Part::Selector, lacks_selector), (Part::PodLabels, lacks("spec.template.metadata.labels"))]);
        }
    }
    parts.into_iter().filter(|(_, is_unknown)| *is_unknown).map(|(part, _)| part).collect()
}

/// Gives each nameless fragment after the first of its kind a name of its own.
pub fn tell_apart<'a>(objects: impl Iterator<Item = &'a Rc<Object>>) -> Vec<Rc<Object>> {
    let mut counts = FxHashMap::<Kind, usize>::default();
    let rename = |object: &Rc<Object>| {
        if object.meta.name.origin != Origin::Assumed || object.meta.name.as_str() != UNNAMED {
            return object.clone();
        }
        match *counts.entry(object.kind).and_modify(|count| *count += 1).or_insert(1) {
            1 => object.clone(),
            count => Rc::new(object.named(Field::new(Text::from(format!("{UNNAMED}-{count}")), Origin::Assumed))),
        }
    };
    objects.map(rename).collect()
}
