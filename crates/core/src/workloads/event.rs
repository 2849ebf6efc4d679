//! What the reader does.

use serde::{Deserialize, Serialize};

use super::Addon;
use crate::api::OwnImage;
use crate::api::patch::PatchType;
use crate::api::{NamespacedName, ProbeKind};
use crate::store::{Key, PodId};

/// With the text, this is the whole state. Share links store it, so fields and actions are only ever added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub events: Vec<Event>,
    /// Simulated seconds since the start.
    pub now: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub at: u32,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Sets what the container answers to a probe from now on.
    Probe {
        pod: PodId,
        container: String,
        probe: ProbeKind,
        passes: bool,
    },
    Gate {
        pod: PodId,
        gate: String,
        passes: bool,
    },
    /// Clears whatever keeps a pasted pod or its containers from running.
    Start {
        pod: PodId,
    },
    Delete {
        pod: PodId,
    },
    /// No value removes the label.
    Label {
        pod: PodId,
        key: String,
        value: Option<String>,
    },
    Scale {
        workload: Key,
        replicas: u32,
    },
    /// A bare pod with these `key=value` labels, and the containers of the pod `like`.
    Add {
        namespace: String,
        name: String,
        labels: String,
        like: Option<PodId>,
    },
    /// `kubectl create` of one object, as YAML or JSON.
    Create {
        manifest: String,
    },
    /// `kubectl apply` of one object: it is created, or merged into the one that is there.
    Apply {
        manifest: String,
    },
    Patch {
        object: Key,
        patch: String,
        #[serde(rename = "type")]
        patch_type: PatchType,
    },
    /// Another action on `object`, with the command that it came from. `overrode` has the path of each field that it
    /// set, and as JSON what the text had there. That is empty once an edit has overruled it.
    Noted {
        action: Box<Action>,
        object: Key,
        command: String,
        overrode: Vec<(Vec<String>, String)>,
    },
    /// Deletes an object of any kind, and what it owns.
    Remove {
        object: Key,
    },
    /// Deletes a pod with this many seconds in place of its grace period.
    Stop {
        pod: PodId,
        grace: u32,
    },
    /// Deletes a workload, and leaves what it owns.
    Orphan {
        workload: Key,
    },
    /// Rolls out a new image, whose pods either get ready or never do.
    Release {
        workload: Key,
        ready: bool,
    },
    /// `kubectl rollout undo`.
    Undo {
        workload: Key,
        revision: u32,
    },
    /// Plays an edit of the text as a rollout from this earlier template, as YAML.
    Edit {
        workload: Key,
        from: String,
    },
    /// Starts a steady stream of requests to a Service. None stops it.
    Requests {
        service: Option<NamespacedName>,
    },
    Addon {
        addon: Addon,
        on: bool,
    },
    /// Says how the containers of a lesson's own image behave.
    Image {
        name: String,
        image: OwnImage,
    },
}

impl Event {
    /// Whether the reader did the same, whatever has overruled it since.
    pub fn is_same_act(&self, other: &Self) -> bool {
        self.at == other.at && self.action.plain() == other.action.plain()
    }
}

impl Action {
    /// Without the note of its command.
    pub fn plain(&self) -> &Self {
        if let Self::Noted { action, .. } = self { action } else { self }
    }
}

/// An event, and which of the fields that it set were edited in the text afterwards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overruled {
    pub(super) place: usize,
    pub(super) event: Event,
    pub(super) fields: Vec<usize>,
}

/// A point in a history: a second, and how many events have been applied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cursor {
    pub at: u32,
    pub events: u32,
}

impl History {
    /// That of a cluster which has these add-ons from the start.
    pub fn with_addons(mut self, addons: &[Addon]) -> Self {
        let events = addons.iter().map(|&addon| Event { at: 0, action: Action::Addon { addon, on: true } });
        let missing: Vec<Event> = events.filter(|event| !self.events.contains(event)).collect();
        self.events.splice(..0, missing);
        self
    }

    pub fn end(&self) -> Cursor {
        Cursor { at: self.now, events: self.events.len() as u32 }
    }

    /// Leaves those fields to the text from now on. An event that is no longer in its place is left alone.
    pub fn overrule(&mut self, all: &[Overruled]) {
        for Overruled { place, event, fields } in all {
            let own = self.events.get_mut(*place).filter(|own| *own == event);
            if let Some(Event { action: Action::Noted { overrode, .. }, .. }) = own {
                fields.iter().for_each(|&field| overrode[field].1.clear());
            }
        }
    }

    /// Forgets what came after `cursor`.
    pub fn rewind(&mut self, cursor: Cursor) {
        self.events.truncate(cursor.events as usize);
        self.now = cursor.at;
    }

    /// Adds events whose seconds count from the present one, and lets `seconds` pass in all.
    pub fn follow(&mut self, events: Vec<Event>, seconds: u32) {
        let start = self.now;
        self.advance(Vec::new(), seconds);
        let placed = |event: Event| Event { at: start.saturating_add(event.at).min(self.now), ..event };
        self.events.extend(events.into_iter().map(placed));
    }

    /// Adds actions at the present second, then lets time pass.
    pub fn advance(&mut self, actions: Vec<Action>, seconds: u32) {
        self.events.extend(actions.into_iter().map(|action| Event { at: self.now, action }));
        self.now = self.now.saturating_add(seconds).min(crate::source::limits::CLOCK_SECONDS);
    }
}
