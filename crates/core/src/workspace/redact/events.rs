//! The manifests, patches and commands that events carry.

use rustc_hash::FxHashMap;

use super::values::Sieve;
use crate::api::patch::PatchType;
use crate::api::{Kind, Object, event_tree};
use crate::input::Reading;
use crate::store::Key;
use crate::workloads::{Action, Event, value_at};
use crate::yaml::{Node, json, write};

/// The objects of the text, by the identities that events use.
type Written<'a> = FxHashMap<Key, &'a Object>;

pub fn rewrite(sieve: &mut Sieve, reading: &Reading, events: &[Event]) -> Vec<Event> {
    let mut written = Written::default();
    for object in reading.objects() {
        written.entry(Key::of(object)).or_insert(object);
    }
    events.iter().map(|event| Event { at: event.at, action: action(sieve, &written, &event.action) }).collect()
}

fn action(sieve: &mut Sieve, written: &Written, original: &Action) -> Action {
    let mut kept = original.clone();
    match &mut kept {
        Action::Create { manifest } | Action::Apply { manifest } => {
            let root = tree(manifest);
            *manifest = write::to_string(&sieve.root(&root, Kind::named(root.get("kind").str())));
        }
        Action::Patch { object, patch, patch_type } => {
            let (kind, root) = (Some(object.kind), tree(patch));
            *patch = json::to_string(&match patch_type {
                PatchType::Json => Node::list(root.items().iter().map(|step| operation(sieve, kind, step))),
                PatchType::Merge | PatchType::Strategic => sieve.root(&root, kind),
            });
        }
        Action::Edit { from, .. } => {
            *from = write::to_string(&sifted_at(sieve, Some(Kind::Deployment), &["spec", "template"], tree(from)));
        }
        Action::Noted { action: inner, object, command, overrode } => {
            **inner = action(sieve, written, inner);
            *command = verb(command);
            let roots = written.get(object).map(|object| (&object.root, sieve.object(object)));
            // All that counts is whether the text still has the former value.
            for (path, former) in overrode {
                let same = roots.as_ref().filter(|(root, _)| json::to_string(value_at(root, path)) == *former);
                *former = same.map(|(_, sifted)| json::to_string(value_at(sifted, path))).unwrap_or_default();
            }
        }
        // These hold only names, labels and numbers.
        Action::Probe { .. }
        | Action::Gate { .. }
        | Action::Start { .. }
        | Action::Delete { .. }
        | Action::Label { .. }
        | Action::Scale { .. }
        | Action::Add { .. }
        | Action::Remove { .. }
        | Action::Stop { .. }
        | Action::Orphan { .. }
        | Action::Release { .. }
        | Action::Undo { .. }
        | Action::Addon { .. }
        | Action::Requests { .. } => {}
        // Only a lesson describes an image, and what it says there goes out like its prose.
        Action::Image { .. } => {}
    }
    kept
}

fn tree(text: &str) -> Node {
    event_tree(text).unwrap_or_default()
}

/// `kubectl set …`.
fn verb(command: &str) -> String {
    let words = command.split_whitespace().take(2).take_while(|word| word.chars().all(|c| c.is_ascii_lowercase()));
    if command.is_empty() { String::new() } else { words.chain(["…"]).collect::<Vec<_>>().join(" ") }
}

fn operation(sieve: &mut Sieve, kind: Option<Kind>, step: &Node) -> Node {
    let kept =
        ["op", "path", "from"].into_iter().fold(Node::map(), |kept, key| kept.with(key, step.get(key).text().as_ref()));
    let Some(value) = step.entry("value") else { return kept };
    let pointer = step.get("path").str().split('/').skip(1);
    let path: Vec<String> = pointer.map(|part| part.replace("~1", "/").replace("~0", "~")).collect();
    kept.with_nullable("value", sifted_at(sieve, kind, &path, value.node.clone()))
}

/// Sifts a value as if it stood at `path` in an object.
fn sifted_at(sieve: &mut Sieve, kind: Option<Kind>, path: &[impl AsRef<str>], value: Node) -> Node {
    let is_position = |step: &str| step == "-" || step.parse::<usize>().is_ok();
    let root = path.iter().rev().fold(value, |inner, step| match step.as_ref() {
        step if is_position(step) => Node::list([inner]),
        key => Node::map().with_nullable(key, inner),
    });
    let sifted = sieve.root(&root, kind);
    path.iter().fold(&sifted, |node, step| node.items().first().unwrap_or_else(|| node.get(step.as_ref()))).clone()
}
