//! What followed from the reader's actions: the timeline, as data.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Cluster, Cursor};
use crate::api::ProbeKind;
use crate::source::Text;
use crate::store::{Key, Pod, PodKey};

/// The timeline keeps the latest.
pub const MOST_MOMENTS: usize = 20_000;
/// How far back a moment looks for the same happening in a sibling.
const NEIGHBOURS: usize = 8;

#[derive(Clone, Default)]
pub struct Timeline {
    moments: VecDeque<Rc<Moment>>,
    /// How many earlier ones are no longer kept.
    pub dropped: usize,
    /// Positions in `moments`. Built when it is first asked for after a change.
    by_subject: OnceCell<FxHashMap<Subject, Vec<usize>>>,
}

/// What the moments of pods are looked up by.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Subject {
    Pod(PodKey),
    /// The moments that stand for several pods of this owner, born in this second.
    Siblings(Option<Key>, Option<u32>),
    Owner(Key),
    /// The workload that created or removed the pod.
    Controller(Key),
}

impl Timeline {
    /// The oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Moment> + ExactSizeIterator {
        self.moments.iter().map(Rc::as_ref)
    }

    /// Those about any of the subjects, the oldest first.
    pub fn about(&self, subjects: impl IntoIterator<Item = Subject>) -> Vec<&Moment> {
        let index = self.by_subject.get_or_init(|| {
            let mut index = FxHashMap::<_, Vec<_>>::default();
            for (position, moment) in self.iter().enumerate() {
                moment.subjects().into_iter().for_each(|subject| index.entry(subject).or_default().push(position));
            }
            index
        });
        let positions = subjects.into_iter().filter_map(|subject| index.get(&subject)).flatten();
        positions.sorted().dedup().map(|&position| &*self.moments[position]).collect()
    }
}

impl Moment {
    fn subjects(&self) -> Vec<Subject> {
        let Some(PodChange { after: pod, .. }) = self.pod.as_deref() else { return Vec::new() };
        let mut subjects = vec![Subject::Pod(pod.key)];
        subjects.extend(pod.owner.clone().map(Subject::Owner));
        if self.others > 0 {
            subjects.push(Subject::Siblings(pod.owner.clone(), pod.born));
        }
        if let Happening::Created(by) | Happening::Removed(by) | Happening::Replaced(by) = &self.happening {
            subjects.push(Subject::Controller(by.clone()));
        }
        subjects
    }
}

/// One line of the timeline.
#[derive(Clone)]
pub struct Moment {
    pub cursor: Cursor,
    pub happening: Happening,
    pub pod: Option<Box<PodChange>>,
    /// Other pods of its workload to which the same happened in the same second.
    pub others: usize,
}

#[derive(Clone)]
pub struct PodChange {
    pub before: Pod,
    pub after: Pod,
    pub is_gone: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    Answers {
        probe: ProbeKind,
        passes: bool,
    },
    Gate {
        gate: Text,
        passes: bool,
    },
    Unblocked,
    Labelled {
        key: Text,
        value: Option<Text>,
    },
    Deleted,
    Added,
    /// The reader made, changed or deleted an object.
    Written(Key, Write),
    /// The text was edited where an action had set a field of this object.
    Overruled(Key),
    Scaled {
        workload: Key,
        to: usize,
    },
    /// A workload begins to roll out this revision.
    RollsOut {
        workload: Key,
        revision: u32,
    },
    Requests {
        are_on: bool,
    },
    Addon {
        addon: super::Addon,
        is_on: bool,
    },
    /// These name the workload that did it.
    Created(Key),
    Removed(Key),
    Replaced(Key),
    Released(Key),
    Adopted(Key),
    /// The pod goes because this owner, or this node, went.
    Collected(Key),
    GotAddress,
    Runs,
    /// `restarts` is whether a container that is killed for it comes back.
    Probed {
        probe: ProbeKind,
        passed: bool,
        count: u32,
        threshold: u32,
        restarts: bool,
    },
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Write {
    Created,
    Changed,
    Unchanged,
    Deleted,
}

impl Cluster {
    pub(super) fn record(&mut self, happening: Happening, pod: Option<Box<PodChange>>) {
        let cursor = Cursor { at: self.now, events: self.applied };
        let is_sibling = |last: &Moment| {
            let (Some(earlier), Some(change)) = (&last.pod, &pod) else { return false };
            change.after.owner.is_some()
                && earlier.after.owner == change.after.owner
                && earlier.after.id != change.after.id
        };
        let Timeline { moments, dropped, by_subject } = &mut self.moments;
        by_subject.take();
        let mut this_second = moments.iter_mut().rev().take(NEIGHBOURS).take_while(|last| last.cursor == cursor);
        match this_second.find(|last| last.happening == happening && is_sibling(last)) {
            Some(last) => Rc::make_mut(last).others += 1,
            None => moments.push_back(Rc::new(Moment { cursor, happening, pod, others: 0 })),
        }
        if moments.len() > MOST_MOMENTS {
            moments.pop_front();
            *dropped += 1;
        }
    }
}
