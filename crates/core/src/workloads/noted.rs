//! An action that remembers its command, and what the text said of the fields that it set.
//!
//! If the text now says something else there, the reader has edited it since, and the edit wins. The history then takes
//! note of that, so that a second edit back to the former value does not bring the action back.

use std::cell::OnceCell;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Action, Cluster, Event, Happening, Overruled};
use crate::api::patch::{PatchType, is_same};
use crate::api::{Kind, Object};

use crate::store::{Key, Refusal};
use crate::yaml::{Node, Value, json};

/// Keys and positions, from an object's root.
type Path = Vec<String>;

/// The objects as the text has them.
pub struct Written {
    objects: Vec<Rc<Object>>,
    /// Made on first use, so that a text without events pays nothing for it.
    by_key: OnceCell<FxHashMap<Key, Rc<Object>>>,
}

impl Written {
    pub fn new(objects: Vec<Rc<Object>>) -> Self {
        Self { objects, by_key: OnceCell::new() }
    }

    pub fn objects(&self) -> &[Rc<Object>] {
        &self.objects
    }

    pub(super) fn get(&self, key: &Key) -> Option<&Object> {
        // Of two with one name, the first counts.
        let index = || self.objects.iter().rev().map(|object| (Key::of(object), object.clone())).collect();
        self.by_key.get_or_init(index).get(key).map(Rc::as_ref)
    }

    fn root(&self, key: &Key) -> Option<&Node> {
        self.get(key).map(|object| &object.root)
    }
}

impl Cluster {
    /// The object that an action writes.
    pub fn subject(&self, action: &Action) -> Option<Key> {
        match action {
            Action::Scale { workload: object, .. } | Action::Patch { object, .. } => Some(object.clone()),
            Action::Create { manifest } | Action::Apply { manifest } => {
                self.decode_text(manifest).ok().map(|object| Key::of(&object))
            }
            Action::Remove { object } if object.kind != Kind::Pod => Some(object.clone()),
            Action::Label { pod, .. } => {
                self.store.pods.with_id(pod).filter(|pod| pod.is_own_object()).map(|pod| Key::of(&pod.object))
            }
            _ => None,
        }
    }

    /// The action as the history keeps it. A patch or an apply must have been carried out, and `before` is its
    /// object until then. A button has no `command`.
    pub fn noted(&self, action: Action, before: Option<&Node>, command: &str) -> Action {
        let Some(key) = self.subject(&action) else { return action };
        let mut paths = Vec::new();
        match (&action, before) {
            (Action::Scale { .. }, _) => paths.push(vec!["spec".into(), "replicas".into()]),
            (Action::Remove { .. }, _) => paths.push(vec!["spec".into()]),
            (Action::Label { key, .. }, _) => paths.push(vec!["metadata".into(), "labels".into(), key.clone()]),
            (_, Some(before)) => differences(before, &self.store.manifest(&key).unwrap_or_default(), &[], &mut paths),
            (_, None) => {}
        }
        let root = self.written.root(&key);
        let with_value = |path: Path| Some((json::to_string(at(root?, &path)), path));
        let overrode = paths.into_iter().filter_map(with_value).map(|(value, path)| (path, value)).collect();
        Action::Noted { action: Box::new(action), object: key, command: command.into(), overrode }
    }

    pub(super) fn carry_out_noted(
        &mut self,
        action: &Action,
        key: Key,
        command: &str,
        overrode: &[(Path, String)],
    ) -> Result<(), Refusal> {
        let written = self.written.clone();
        let edit = |(path, former): &(Path, String)| {
            let value = at(written.root(&key)?, path);
            (json::to_string(value) != *former).then(|| operation(path, value))
        };
        let edits: Vec<Node> = overrode.iter().filter_map(edit).collect();
        if !edits.is_empty() && edits.len() == overrode.len() {
            self.record(Happening::Overruled(key), None);
            return Ok(());
        }
        // The two are one event.
        self.applied -= 1;
        self.carry_out(action)?;
        if !command.is_empty() {
            self.commands.push((key.clone(), command.into()));
        }
        if !edits.is_empty() && self.patch(&key, &json::to_string(&Node::list(edits)), PatchType::Json).is_ok() {
            self.record(Happening::Overruled(key), None);
        }
        Ok(())
    }

    /// The events that an edit of the text has newly overruled. A half-typed object, which is rejected, overrules none.
    pub fn overruled(&self, events: &[Event]) -> Vec<Overruled> {
        let overruled = |(place, event): (usize, &Event)| {
            let Action::Noted { object, overrode, .. } = &event.action else { return None };
            let root = &self.written.get(object).filter(|object| object.rejections.is_empty())?.root;
            let is_edited =
                |(path, former): &(Path, String)| !former.is_empty() && json::to_string(at(root, path)) != *former;
            let fields: Vec<usize> = overrode.iter().positions(is_edited).collect();
            (!fields.is_empty()).then(|| Overruled { place, event: event.clone(), fields })
        };
        events.iter().enumerate().filter_map(overruled).collect()
    }

    /// The latest few commands that wrote an object, for a sentence. None if no command did.
    pub fn commands_on(&self, key: &Key) -> Option<String> {
        let own = self.commands.iter().rev().filter(|(written, _)| written == key).take(3);
        own.map(|(_, command)| format!("`{command}`")).reduce(|later, earlier| format!("{earlier}, then {later}"))
    }
}

/// The value at a path of keys and positions.
pub fn at<'a>(root: &'a Node, path: &[String]) -> &'a Node {
    path.iter().fold(root, |node, step| {
        step.parse().ok().and_then(|position: usize| node.items().get(position)).unwrap_or_else(|| node.get(step))
    })
}

/// A list that changes its length counts as one field.
fn differences(before: &Node, after: &Node, path: &[String], found: &mut Vec<Path>) {
    let mut descend = |step: String, before, after| differences(before, after, &[path, &[step]].concat(), found);
    match (&before.value, &after.value) {
        (Value::Map(_) | Value::Null, Value::Map(_)) | (Value::Map(_), Value::Null) => {
            let added = after.entries().iter().filter(|entry| before.entry(&entry.key).is_none());
            for entry in before.entries().iter().chain(added) {
                descend(entry.key.to_string(), before.get(&entry.key), after.get(&entry.key));
            }
        }
        (Value::List(old), Value::List(new)) if old.len() == new.len() => {
            for (position, (old, new)) in old.iter().zip(new).enumerate() {
                descend(position.to_string(), old, new);
            }
        }
        _ if !is_same(before, after) => found.push(path.to_vec()),
        _ => {}
    }
}

/// The step of a JSON patch that puts the text's value back.
fn operation(path: &[String], value: &Node) -> Node {
    let pointer: String = path.iter().map(|step| format!("/{}", step.replace('~', "~0").replace('/', "~1"))).collect();
    let is_item = path.last().is_some_and(|step| step.parse::<usize>().is_ok());
    let operation = Node::map().with("op", if is_item { "replace" } else { "add" }).with("path", pointer.as_str());
    operation.with_nullable("value", value.clone())
}
