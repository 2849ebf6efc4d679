//! Collects the API server's objections to one object.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::quantity::{self, Quantity};
use super::schema::{self, Form, Shape};
use super::syntax::{self, Rule};
use super::{Kind, time};
use crate::source::Behaviour;
use crate::source::Span;
use crate::source::Text;
use crate::yaml::{Node, Value};

/// Enough to act on; the rest appear as these are mended.
const MOST_REJECTIONS: usize = 12;

#[derive(Clone, Debug)]
pub struct Rejection {
    /// As the API server writes it: `spec.ports[0].name`.
    pub path: String,
    /// The value; for an unknown field its key; for a missing one the nearest key above it.
    pub span: Span,
    pub value: Text,
    pub cause: Cause,
    /// The string that was plainly meant in place of the value.
    pub suggestion: Option<Text>,
}

#[derive(Clone, Debug)]
pub enum Cause {
    /// With the condition, such as ` when there are several ports`.
    Required(&'static str),
    /// What the value must be.
    Invalid(&'static str),
    Forbidden(&'static str),
    Unsupported(&'static [&'static str]),
    Duplicate(Option<Span>),
    /// Another Service has this address or node port, written there if anywhere.
    Allocated(Option<Span>),
    UnknownField,
    NewField,
    WrongType(Form),
}

pub struct Check<'a> {
    pub root: &'a Node,
    pub behaviour: Behaviour,
    /// From a cluster whose release and address ranges are not known.
    pub is_dump: bool,
    pub rejections: Vec<Rejection>,
    pub ignored: Vec<Rejection>,
    span: Span,
    /// The API server validates only what it could decode, and one slip should give one finding.
    is_undecodable: bool,
}

impl<'a> Check<'a> {
    pub fn new(root: &'a Node, span: Span, is_dump: bool, behaviour: Behaviour) -> Self {
        Self { root, behaviour, is_dump, rejections: Vec::new(), ignored: Vec::new(), span, is_undecodable: false }
    }

    /// Objects to `path` below `parent`, whether or not anything stands there. An empty path means `parent`.
    pub fn reject(&mut self, parent: &Node, path: &str, cause: Cause) {
        self.suggest(parent, path, cause, None);
    }

    /// The same, with the string that was plainly meant there, if any. It is offered as the fix.
    pub fn suggest(&mut self, parent: &Node, path: &str, cause: Cause, suggestion: Option<&str>) {
        if self.is_full() {
            return;
        }
        let Some(rejection) = self.rejection(parent, path, cause) else { return };
        if self.rejections.iter().all(|earlier| earlier.path != rejection.path) {
            self.rejections.push(Rejection { suggestion: suggestion.map(Text::from), ..rejection });
        }
    }

    /// Objects to a map's key, not to its value.
    pub fn reject_key(&mut self, map: &Node, key: &str, cause: Cause, suggestion: Option<&str>) {
        let place = self.rejections.len();
        self.suggest(map, key, cause, suggestion);
        if let Some((rejection, entry)) = self.rejections.get_mut(place).zip(map.entry(key)) {
            rejection.span = entry.key.span().unwrap_or(rejection.span);
            rejection.value = key.into();
        }
    }

    /// Whether further objections are dropped, so that a costly search for a suggestion can be skipped.
    pub fn is_full(&self) -> bool {
        self.is_undecodable || self.rejections.len() >= MOST_REJECTIONS
    }

    fn rejection(&self, parent: &Node, path: &str, cause: Cause) -> Option<Rejection> {
        let mut full = String::new();
        let mut span = trace(self.root, parent, self.span.at_start(), &mut full)?;
        let mut node = parent;
        // A label's key may hold dots.
        let separator = if parent.entry(path).is_some() { '\0' } else { '.' };
        for key in path.split(separator).filter(|key| !key.is_empty()) {
            span = node.entry(key).and_then(|entry| entry.key.span()).unwrap_or(span);
            node = node.get(key);
            full = format!("{full}.{key}");
        }
        let is_about_key = matches!(cause, Cause::UnknownField | Cause::NewField);
        if !is_about_key && !matches!(node.value, Value::Null | Value::Map(_) | Value::List(_)) {
            span = node.span().unwrap_or(span);
        }
        Some(Rejection {
            path: full.trim_start_matches('.').into(),
            span,
            value: node.scalar(),
            cause,
            suggestion: None,
        })
    }

    /// Unknown fields and values of the wrong type.
    pub fn shape(&mut self, kind: Kind) {
        let root = self.root;
        self.walk(root, schema::root(kind.name()).unwrap_or(Shape::ANY));
        self.is_undecodable = !self.rejections.is_empty();
    }

    fn walk(&mut self, node: &Node, shape: Shape) {
        match (shape.form(), &node.value) {
            (Form::Any, _) | (_, Value::Null) => {}
            (Form::Text | Form::IntegerOrText, Value::Str(_)) | (Form::Boolean, Value::Bool(_)) => {}
            (Form::Integer | Form::IntegerOrText, &Value::Int(number)) => {
                if shape != Shape::LONG_INTEGER && i32::try_from(number).is_err() {
                    self.reject(node, "", Cause::Invalid("must fit in 32 bits, which end at 2147483647"));
                }
            }
            (Form::Quantity, Value::Int(_) | Value::Float(_)) => {}
            (Form::Quantity, Value::Str(text)) => {
                if Quantity::parse(text).is_none() {
                    let cause = Cause::Invalid("must be a number with an optional unit, such as 250m, 128Mi or 1G");
                    self.suggest(node, "", cause, quantity::meant(text).as_deref());
                }
            }
            // A listing may cut a dump's times short.
            (Form::Time, Value::Str(text)) if self.is_dump || time::parse(text).is_some() => {}
            (Form::List, Value::List(items)) => {
                items.iter().for_each(|item| self.walk(item, shape.item().unwrap_or(Shape::ANY)));
            }
            (Form::Map, Value::Map(entries)) => {
                for entry in entries {
                    if let Some(values) = shape.values() {
                        self.walk(&entry.node, values);
                        continue;
                    }
                    match shape.field(&entry.key) {
                        Some(field) if field.since > self.behaviour.release => {
                            self.new_field(node, &entry.key);
                        }
                        Some(field) => self.walk(&entry.node, field.shape),
                        None if self.is_dump => {}
                        None => self.reject(node, &entry.key, Cause::UnknownField),
                    }
                }
            }
            (form, _) => self.reject(node, "", Cause::WrongType(form)),
        }
    }

    fn new_field(&mut self, parent: &Node, key: &str) {
        if !self.is_dump {
            self.reject(parent, key, Cause::NewField);
        } else if self.ignored.is_empty() {
            self.ignored.extend(self.rejection(parent, key, Cause::NewField));
        }
    }

    /// The rule for a Service's name. A dump may come from a later release.
    pub fn service_name(&self) -> Rule {
        if self.behaviour.relaxes_service_names || self.is_dump { syntax::dns_label } else { syntax::service_name }
    }

    /// Whether something is there: not null, nor an empty string, list or zero.
    pub fn require(&mut self, parent: &Node, path: &str, condition: &'static str) -> bool {
        let is_set = is_set(parent.at(path));
        if !is_set {
            self.reject(parent, path, Cause::Required(condition));
        }
        is_set
    }

    pub fn forbid(&mut self, parent: &Node, path: &str, why: &'static str) {
        let node = parent.at(path);
        if is_set(node) {
            self.reject(parent, path, Cause::Forbidden(why));
        }
    }

    /// Holds a string, if there is one, against a rule.
    pub fn text(&mut self, parent: &Node, path: &str, rule: Rule) {
        let node = if path.is_empty() { parent } else { parent.at(path) };
        if let Some(why) = Some(node.str()).filter(|text| path.is_empty() || !text.is_empty()).and_then(rule) {
            self.reject(parent, path, Cause::Invalid(why));
        }
    }

    pub fn one_of(&mut self, parent: &Node, path: &str, choices: &'static [&'static str]) {
        let text = if path.is_empty() { parent } else { parent.at(path) }.str();
        if !text.is_empty() && !choices.contains(&text) {
            self.reject(parent, path, Cause::Unsupported(choices));
        }
    }

    /// As `one_of`, for a field in which an empty string is not the same as none.
    pub fn choice(&mut self, parent: &Node, path: &str, choices: &'static [&'static str]) {
        let node = parent.at(path);
        if !node.is_null() && !choices.contains(&node.str()) {
            self.reject(parent, path, Cause::Unsupported(choices));
        }
    }

    /// Holds a number, if there is one, between two others.
    pub fn range(&mut self, parent: &Node, path: &str, (least, most): (i64, i64), why: &'static str) {
        if parent.at(path).int().is_some_and(|number| number < least || number > most) {
            self.reject(parent, path, Cause::Invalid(why));
        }
    }

    pub fn not_negative(&mut self, parent: &Node, path: &str) {
        self.range(parent, path, (0, i32::MAX.into()), "must be from 0 to 2147483647");
    }

    /// A port number or name, if there is one.
    pub fn port(&mut self, parent: &Node, path: &str) {
        self.range(parent, path, (1, 65535), "must be from 1 to 65535");
        self.text(parent, path, syntax::port_name);
    }

    /// Objects at `path` of each item whose identity an earlier item has. `None` is no identity.
    pub fn unique<I: Eq + Hash>(&mut self, items: &[&Node], path: &str, identity: impl Fn(&Node) -> Option<I>) {
        let mut seen = FxHashMap::default();
        for &item in items {
            let Some(identity) = identity(item) else { continue };
            let first: &Node = seen.entry(identity).or_insert(item);
            if !std::ptr::eq(first, item) {
                self.reject(item, path, Cause::Duplicate(first.at(path).span()));
            }
        }
    }

    pub fn unique_names(&mut self, items: &[&Node]) {
        self.unique(items, "name", |item| item.get("name").text().map(|name| name.value));
    }
}

pub fn is_set(node: &Node) -> bool {
    match &node.value {
        Value::Null | Value::Int(0) => false,
        Value::Str(text) => !text.is_empty(),
        Value::List(items) => !items.is_empty(),
        _ => true,
    }
}

/// Writes the path from `node` down to `target`, and returns the key or item that leads to it.
fn trace(node: &Node, target: &Node, span: Span, path: &mut String) -> Option<Span> {
    if std::ptr::eq(node, target) {
        return Some(span);
    }
    for entry in node.entries() {
        if let Some(found) = trace(&entry.node, target, entry.key.span().unwrap_or(span), path) {
            path.insert_str(0, &format!(".{}", entry.key));
            return Some(found);
        }
    }
    node.items().iter().enumerate().find_map(|(place, item)| {
        let first = item.entries().first().and_then(crate::yaml::Entry::span).or(item.span());
        let found = trace(item, target, first.unwrap_or(span), path)?;
        path.insert_str(0, &format!("[{place}]"));
        Some(found)
    })
}
