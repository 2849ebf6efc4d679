//! Fields that the API server does not know, where it drops them in place of refusing the object.

use super::{Writer, flags};
use crate::api::Kind;
use crate::api::schema::{self, Shape};
use crate::source::Release;
use crate::yaml::{Node, Value};

impl Writer<'_> {
    /// With a warning for each, as for a patch.
    pub fn drop_unknown_fields(&mut self, kind: Kind, root: &mut Node) {
        for path in drop_from_object(kind, root, self.cluster().behaviour.release) {
            self.effect.warn(&format!("Warning: unknown field \"{}\"", &path[1..]));
        }
    }

    /// Does to a file's object what `--validate` asks for. If that is strict, the store refuses the object.
    pub(super) fn validate(&mut self, kind: Kind, root: &mut Node) {
        match self.call.value(&flags::VALIDATE) {
            Some("warn") => self.drop_unknown_fields(kind, root),
            Some("false" | "ignore") => drop(drop_from_object(kind, root, self.cluster().behaviour.release)),
            _ => {}
        }
    }
}

/// Gives the path of each field that it drops.
fn drop_from_object(kind: Kind, root: &mut Node, release: Release) -> Vec<String> {
    let mut dropped = Vec::new();
    drop_from(root, schema::root(kind.name()).unwrap_or(Shape::ANY), release, "", &mut dropped);
    dropped
}

fn drop_from(node: &mut Node, shape: Shape, release: Release, path: &str, dropped: &mut Vec<String>) {
    match &mut node.value {
        Value::Map(entries) if !shape.fields().is_empty() => entries.retain_mut(|entry| {
            let path = format!("{path}.{}", entry.key);
            match shape.field(&entry.key).filter(|field| field.since <= release) {
                Some(field) => drop_from(&mut entry.node, field.shape, release, &path, dropped),
                None if entry.key.starts_with('$') || entry.node.is_null() => {}
                None => {
                    dropped.push(path);
                    return false;
                }
            }
            true
        }),
        Value::List(items) => {
            let shape = shape.item().unwrap_or(Shape::ANY);
            for (index, item) in items.iter_mut().enumerate() {
                drop_from(item, shape, release, &format!("{path}[{index}]"), dropped);
            }
        }
        _ => {}
    }
}
