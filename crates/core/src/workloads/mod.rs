//! The store in time: the controllers that make pods, the kubelet that runs them, and the clock.
//!
//! At time 0 the pasted objects have come to rest. After that, each event changes the store and the controllers react.
//! Nothing here knows of Services.

mod actions;
mod addons;
mod adoption;
mod clock;
mod config_maps;
mod daemon_set;
mod deployment;
mod event;
mod kubelet;
mod moment;
mod noted;
mod other_policies;
mod progress;
mod release;
mod replica_set;
mod revised;
pub mod revision;
mod scheduler;
mod seen;
mod start;
mod stateful_set;
mod sync;
mod template;
mod writes;

use std::collections::BTreeSet;
use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

pub use addons::Addon;
pub use event::{Action, Cursor, Event, History, Overruled};
pub use kubelet::START_UP_SECONDS;
pub use moment::{Happening, MOST_MOMENTS, Moment, PodChange, Subject, Timeline, Write};
pub use noted::at as value_at;
pub use progress::Progress;
pub use release::CHANGE_CAUSE;
pub use revision::is_up_to_date;

use crate::source::{Behaviour, Version};
use crate::store::{Key, Refusal, Store, Unstored};

#[derive(Clone)]
pub struct Cluster {
    pub version: Version,
    pub behaviour: Behaviour,
    pub store: Store,
    pub unstored: Unstored,
    /// The objects of the text that are only kept.
    kept: Rc<[Rc<crate::api::Object>]>,
    former_values: config_maps::FormerValues,
    other_policies: Rc<other_policies::OtherPolicies>,
    pub seen: Rc<seen::Seen>,
    /// Simulated seconds since time 0.
    pub now: u32,
    pub moments: Timeline,
    /// Why each event that no longer applies to the text was left out.
    pub skipped_events: Vec<Refusal>,
    /// Time 0, in seconds since 1970.
    epoch: i64,
    /// False until time 0. Before it, a pod is ready as soon as it is made, and gone as soon as it is deleted.
    is_live: bool,
    /// How many events have been applied.
    pub applied: u32,
    /// A stream of requests is on, so programs take time to start.
    has_requests: bool,
    /// The versions that the reader rolled out as never ready.
    broken_images: Vec<String>,
    /// The replicas that each Deployment last wanted, without and with its surge.
    sized_for: FxHashMap<Key, (usize, usize)>,
    written: Rc<noted::Written>,
    /// Each command that wrote an object, in order.
    commands: Vec<(Key, String)>,
    agenda: clock::Agenda,
    addons: addons::Addons,
    /// Every ReplicaSet that has ever been without a Deployment.
    ownerless_sets: BTreeSet<Key>,
    /// Workloads that have yet to react to something.
    unsettled: IndexSet<Key, FxBuildHasher>,
    /// How many pods each slot of a workload has had.
    incarnations: FxHashMap<(Key, template::Slot), usize>,
}
