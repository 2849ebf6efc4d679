//! One history for the text and all that was done to it. The editor counts its steps, and undoes those of the text.
//!
//! Where a step changed anything else, `Undoable` keeps the other side of that change, under the step's depth.

use std::collections::BTreeMap;
use std::mem::swap;
use std::rc::Rc;

use endpoints_core::page::{Cursor, History, Shell};
use serde::Deserialize;

use super::templates::Templates;
use super::{Selection, State};
use crate::console::Entry;

/// Of an older step, only the text can be undone.
const MOST_KEPT: usize = 200;

/// What the editor tells of a change of its history.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Change {
    pub revision: u32,
    pub depth: u32,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// By a key, which more are likely to follow.
    Typed,
    Edited,
    /// Most of the text gave way to another.
    Replaced,
    Undone,
    Redone,
}

/// All of the reader's work, but for the text.
#[derive(Clone, Default)]
struct Work {
    history: History,
    rewind: Option<Cursor>,
    namespace: Option<String>,
    shell: Shell,
    files: Vec<(String, String)>,
    output: Vec<Rc<Entry>>,
    templates: Templates,
}

#[derive(Clone, Default)]
pub struct Undoable {
    /// How many steps can be undone, and how many there are with those that can be redone.
    pub depth: u32,
    pub deepest: u32,
    /// The depth of the step that was the last Reset.
    pub(super) reset_at: Option<u32>,
    others: BTreeMap<u32, Rc<Work>>,
}

impl Undoable {
    pub fn has_just_reset(&self) -> bool {
        self.reset_at == Some(self.depth)
    }

    /// What was undone can no longer be redone.
    fn branch_at(&mut self, depth: u32) {
        self.reset_at = None;
        self.others.split_off(&(self.depth + 1));
        (self.depth, self.deepest) = (depth, depth);
    }
}

impl State {
    fn work(&self) -> Work {
        let query = self.query.clone();
        Work {
            history: query.history,
            rewind: query.rewind,
            namespace: query.namespace,
            shell: query.shell,
            files: query.files,
            output: self.console.output.clone(),
            templates: self.templates.clone(),
        }
    }

    /// Gives back the work that was there.
    fn exchange(&mut self, mut work: Work) -> Work {
        let query = &mut self.query;
        swap(&mut query.history, &mut work.history);
        swap(&mut query.rewind, &mut work.rewind);
        swap(&mut query.shell, &mut work.shell);
        swap(&mut query.files, &mut work.files);
        swap(&mut self.console.output, &mut work.output);
        swap(&mut self.templates, &mut work.templates);
        // A lesson's step says where its console is.
        if self.progress.is_none() {
            swap(&mut query.namespace, &mut work.namespace);
        }
        (query.watch, query.pod, self.is_playing, self.editing) = (None, None, false, None);
        self.console.waiting.clear();
        (self.console.running, self.console.held) = (None, None);
        self.console.answered += 1;
        work
    }

    /// What changes next belongs to the latest step, and is undone with it.
    pub(super) fn join_step(&mut self) {
        if !self.undoable.others.contains_key(&self.undoable.depth) {
            self.undoable.others.insert(self.undoable.depth, self.work().into());
        }
        if self.undoable.others.len() > MOST_KEPT {
            self.undoable.others.pop_first();
        }
    }

    /// Undo and Redo where the editor, being read-only, has no history to go through.
    pub fn step_to(&self, depth: u32) -> Change {
        Change {
            revision: self.revision,
            depth,
            cause: if depth < self.undoable.depth { Cause::Undone } else { Cause::Redone },
        }
    }

    /// What changes next is a step of its own.
    pub(super) fn begin_step(&mut self) {
        self.undoable.branch_at(self.undoable.depth + 1);
        self.join_step();
    }

    pub(super) fn changed(&mut self, Change { revision, depth, cause }: Change) {
        if let Cause::Undone | Cause::Redone = cause {
            let step = depth.max(self.undoable.depth);
            self.undoable.depth = depth;
            if let Some(other) = self.undoable.others.remove(&step) {
                let present = self.exchange(Rc::unwrap_or_clone(other));
                self.undoable.others.insert(step, present.into());
                self.query.start += 1;
            }
        } else {
            self.undoable.branch_at(depth);
        }
        // A lesson's actions are part of its steps.
        if cause == Cause::Replaced && self.progress.is_none() {
            self.join_step();
            self.exchange(Work::default());
            self.plays_on = true;
        }
        // A lesson's step says which Service to show.
        self.query.follows_edits = self.progress.is_none();
        (self.query.source_line, self.lit, self.selection) = (None, Vec::new(), Selection::None);
        self.is_example &= revision == self.revision;
        (self.revision, self.is_changed, self.is_typing) = (revision, true, cause == Cause::Typed);
    }
}
