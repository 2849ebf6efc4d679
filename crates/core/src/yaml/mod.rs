//! YAML and JSON as kubectl reads them, into a tree that remembers where each value stood.

pub mod json;
pub mod kyaml;
mod parse;
mod quote;
pub mod scalar;
mod spacing;
pub mod write;

pub use parse::{Error, Parsed, RepeatedKey, parse};
pub use spacing::TabPlace;

use crate::source::{Field, Origin, Span, Text};

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub value: Value,
    pub origin: Origin,
}

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    /// As written: no field that matters here is fractional.
    Float(Text),
    Str(Text),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Field<Text>,
    pub node: Node,
}

impl Entry {
    /// From the key to the end of the value.
    pub fn span(&self) -> Option<Span> {
        let key = self.key.span()?;
        Some(self.node.span().map_or(key, |value| key.to(value)))
    }
}

static NULL: Node = Node { value: Value::Null, origin: Origin::Default };

/// Reading. A missing or mistyped value reads as absent; `api::schema` reports the mistyped ones.
impl Node {
    pub fn span(&self) -> Option<Span> {
        self.origin.span()
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    pub fn entries(&self) -> &[Entry] {
        if let Value::Map(entries) = &self.value { entries } else { &[] }
    }

    pub fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    pub fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries().iter().find(|entry| entry.key.as_str() == key)
    }

    pub fn get(&self, key: &str) -> &Node {
        self.entry(key).map_or(&NULL, |entry| &entry.node)
    }

    /// Follows a path such as `spec.template.spec`.
    pub fn at(&self, path: &str) -> &Node {
        path.split('.').fold(self, Node::get)
    }

    pub fn str(&self) -> &str {
        if let Value::Str(text) = &self.value { text } else { "" }
    }

    pub fn int(&self) -> Option<i64> {
        if let Value::Int(number) = self.value { Some(number) } else { None }
    }

    pub fn bool(&self) -> Option<bool> {
        if let Value::Bool(flag) = self.value { Some(flag) } else { None }
    }

    /// Any scalar as text, and anything else as nothing.
    pub fn scalar(&self) -> Text {
        match &self.value {
            Value::Str(text) | Value::Float(text) => text.clone(),
            Value::Int(number) => smol_str::format_smolstr!("{number}"),
            Value::Bool(flag) => Text::new_static(if *flag { "true" } else { "false" }),
            _ => Text::default(),
        }
    }

    /// A scalar that is not empty. The API server cannot tell an empty string from a missing one.
    pub fn text(&self) -> Option<Field<Text>> {
        let text = self.scalar();
        (!text.is_empty()).then(|| Field::new(text, self.origin))
    }

    /// The items of a list that are such scalars.
    pub fn texts(&self) -> Vec<Field<Text>> {
        self.items().iter().filter_map(Node::text).collect()
    }

    pub fn text_or(&self, default: &'static str) -> Field<Text> {
        self.text().unwrap_or(Field::new(Text::new_static(default), Origin::Default))
    }

    /// A number that is not zero, for the same reason.
    pub fn number(&self) -> Option<Field<i64>> {
        self.int().filter(|&number| number != 0).map(|number| Field::new(number, self.origin))
    }

    pub fn flag(&self) -> Field<bool> {
        Field::new(self.bool() == Some(true), self.origin)
    }
}

/// Changing in place. The empty path is the node itself.
impl Node {
    pub fn at_mut(&mut self, path: &str) -> Option<&mut Node> {
        path.split_terminator('.').try_fold(self, |node, key| {
            let Value::Map(entries) = &mut node.value else { return None };
            entries.iter_mut().find(|entry| entry.key.as_str() == key).map(|entry| &mut entry.node)
        })
    }

    pub fn entries_at(&mut self, path: &str) -> Option<&mut Vec<Entry>> {
        if let Value::Map(entries) = &mut self.at_mut(path)?.value { Some(entries) } else { None }
    }

    pub fn items_at(&mut self, path: &str) -> Option<&mut Vec<Node>> {
        if let Value::List(items) = &mut self.at_mut(path)?.value { Some(items) } else { None }
    }
}

/// Building, for output.
impl Node {
    pub fn new(value: Value) -> Self {
        Self { value, origin: Origin::Default }
    }

    pub fn map() -> Self {
        Self::new(Value::Map(Vec::new()))
    }

    pub fn list(items: impl IntoIterator<Item = Node>) -> Self {
        Self::new(Value::List(items.into_iter().collect()))
    }

    /// A list, or nothing if it would be empty.
    pub fn list_or_null(items: impl IntoIterator<Item = Node>) -> Self {
        let list = Self::list(items);
        if list.items().is_empty() { Self::default() } else { list }
    }

    pub fn at_origin(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    /// Sets a key; a null value removes it.
    pub fn with(mut self, key: &str, node: impl Into<Node>) -> Self {
        self.set(key, node.into(), false);
        self
    }

    /// Sets a key even to null.
    pub fn with_nullable(mut self, key: &str, node: Node) -> Self {
        self.set(key, node, true);
        self
    }

    /// The value at a key, without the rest.
    pub fn take(self, key: &str) -> Node {
        let Value::Map(entries) = self.value else { return Node::default() };
        entries.into_iter().find(|entry| entry.key.as_str() == key).map(|entry| entry.node).unwrap_or_default()
    }

    fn set(&mut self, key: &str, node: Node, keep_null: bool) {
        if !self.is_map() {
            self.value = Value::Map(Vec::new());
        }
        if let Value::Map(entries) = &mut self.value {
            entries.retain(|entry| entry.key.as_str() != key);
            if keep_null || !node.is_null() {
                entries.push(Entry { key: Field::new(key, Origin::Default), node });
            }
        }
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        Self::new(Value::Str(text.into()))
    }
}

impl From<&Text> for Node {
    fn from(text: &Text) -> Self {
        Self::new(Value::Str(text.clone()))
    }
}

impl From<i64> for Node {
    fn from(number: i64) -> Self {
        Self::new(Value::Int(number))
    }
}

impl From<bool> for Node {
    fn from(flag: bool) -> Self {
        Self::new(Value::Bool(flag))
    }
}

impl From<&Field<Text>> for Node {
    fn from(field: &Field<Text>) -> Self {
        Self::from(&field.value).at_origin(field.origin)
    }
}

impl<T: Into<Node>> From<Field<T>> for Node {
    fn from(field: Field<T>) -> Self {
        field.value.into().at_origin(field.origin)
    }
}

impl<T: Into<Node>> From<Option<T>> for Node {
    fn from(value: Option<T>) -> Self {
        value.map(Into::into).unwrap_or_default()
    }
}
