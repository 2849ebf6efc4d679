//! Simulated time. It jumps from one second in which something is due to the next.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{Action, Cluster, Cursor, Event, Happening, PodChange, kubelet};
use crate::source::{Field, Origin, limits};
use crate::store::life::Life;
use crate::store::{Key, Pod, PodKey};

/// Time 0 when nothing pasted has a creation time: 2026-01-01T09:05:00Z.
const DEFAULT_EPOCH: i64 = 1_767_258_300;
/// How old the newest object is at time 0.
const START_AGE: i64 = 300;

pub fn epoch(newest_creation: Option<i64>) -> i64 {
    newest_creation.map_or(DEFAULT_EPOCH, |newest| newest + START_AGE)
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    Tick(PodKey),
    /// One of its pods will then have been ready for `minReadySeconds`.
    Sync(Key),
}

#[derive(Clone, Default)]
pub struct Agenda {
    tasks: BTreeSet<(u32, Task)>,
    ticks: FxHashMap<PodKey, u32>,
}

impl Agenda {
    pub fn set_tick(&mut self, pod: PodKey, due: Option<u32>) {
        if let Some(former) = self.ticks.remove(&pod) {
            self.tasks.remove(&(former, Task::Tick(pod)));
        }
        if let Some(due) = due {
            self.ticks.insert(pod, due);
            self.tasks.insert((due, Task::Tick(pod)));
        }
    }

    fn next(&self) -> Option<u32> {
        self.tasks.first().map(|(due, _)| *due)
    }

    fn take_due(&mut self, now: u32) -> Option<Task> {
        self.next().filter(|&due| due <= now)?;
        self.tasks.pop_first().map(|(_, task)| task)
    }
}

impl Cluster {
    /// The simulated time, in seconds since 1970.
    pub fn clock(&self) -> i64 {
        self.epoch + i64::from(self.now)
    }

    /// When an object was created: at a simulated second, as pasted, or shortly before time 0.
    pub fn created(&self, pasted: Option<i64>, born: Option<u32>) -> i64 {
        born.map(|born| self.epoch + i64::from(born)).or(pasted).unwrap_or(self.epoch - START_AGE)
    }

    /// When something next happens by itself.
    pub fn next(&self) -> Option<u32> {
        self.agenda.next().filter(|&next| next <= limits::CLOCK_SECONDS)
    }

    /// The same while the cluster is on its way to rest. Containers that end again and again do not keep it from that.
    pub fn next_until_rest(&self) -> Option<u32> {
        self.next_awaited().filter(|&next| next <= limits::CLOCK_SECONDS)
    }

    fn next_awaited(&self) -> Option<u32> {
        let is_awaited = |(_, task): &&(u32, Task)| match task {
            Task::Tick(pod) => self.store.pods.get(*pod).is_none_or(|pod| kubelet::is_settling(pod, self.now)),
            Task::Sync(_) => true,
        };
        self.agenda.tasks.iter().find(is_awaited).map(|(due, _)| *due)
    }

    /// Whether something is due by `end` that the limit on the clock keeps from happening.
    pub fn is_stopped_before(&self, end: u32) -> bool {
        self.next_awaited().is_some_and(|next| limits::CLOCK_SECONDS < next && next <= end)
    }

    /// Brings the cluster from time 0 to `end`.
    pub fn replay(&mut self, events: &[Event], end: Cursor) {
        let last_second = end.at.min(limits::CLOCK_SECONDS);
        let events = &events[..events.len().min(end.events as usize)];
        for (position, event) in events.iter().enumerate() {
            self.run_until(event.at.min(last_second));
            if let Err(refusal) = self.carry_out(&event.action) {
                self.skipped_events.push(refusal);
            }
            if !events.get(position + 1).is_some_and(|next| next.at == event.at && self.is_batch(event, next)) {
                self.settle();
            }
        }
        self.run_until(last_second);
    }

    /// Whether two events do one thing to two pods, as a command with a selector does. Controllers then react once to
    /// all of them: that ends the same, and reacting to each would take quadratic time.
    fn is_batch(&self, first: &Event, second: &Event) -> bool {
        let next_pod = match (&first.action, &second.action) {
            (Action::Delete { .. }, Action::Delete { pod }) | (Action::Probe { .. }, Action::Probe { pod, .. }) => pod,
            (Action::Label { key, value, .. }, Action::Label { pod, key: next_key, value: next_value })
                if key != next_key || value == next_value =>
            {
                pod
            }
            _ => return false,
        };
        self.store.pods.with_id(next_pod).is_some()
    }

    pub fn run_until(&mut self, end: u32) {
        while let Some(next) = self.agenda.next().filter(|&next| next <= end) {
            self.now = next;
            while let Some(task) = self.agenda.take_due(next) {
                match task {
                    Task::Tick(pod) => {
                        self.tick(pod);
                        self.plan(pod);
                    }
                    Task::Sync(workload) => self.unsettle(&workload),
                }
            }
            self.settle();
        }
        self.now = self.now.max(end);
    }

    pub(super) fn plan(&mut self, key: PodKey) {
        let due = self.store.pods.get(key).and_then(|pod| kubelet::next_change(pod, self.now));
        self.agenda.set_tick(key, due);
    }

    /// Changes a pod. If `change` names a happening, that goes on the timeline and the pod's owner reacts.
    pub(super) fn change_pod(
        &mut self,
        key: PodKey,
        change: impl FnOnce(&mut Pod, &mut Life) -> Option<Happening>,
    ) -> Option<()> {
        let now = self.now;
        let (happening, before) = self.store.pods.update(key, |pod| {
            let mut life = pod.life.take().unwrap_or_else(|| Box::new(Life::of(pod)));
            let (before, was_ready) = (pod.clone(), life.is_ready(pod));
            let happening = change(pod, &mut life);
            // A pasted condition stands until something that decides it changes.
            if life.is_ready(pod) != was_ready {
                pod.ready = Field::new(!was_ready, Origin::Event);
                pod.ready_since = Some(now);
            }
            pod.life = Some(life);
            Some((happening?, before))
        })??;
        let after = self.store.pods[key].clone();
        let is_gone = after.deleted.is_some_and(|gone_at| *gone_at <= now);
        if let Some(owner) = &after.owner {
            self.unsettle(owner);
            let wait = self.store.workload_of(&after).map_or(0, |workload| workload.spec.min_ready_seconds);
            if *after.ready && !*before.ready && wait > 0 {
                self.agenda.tasks.insert((now.saturating_add(wait), Task::Sync(owner.clone())));
            }
        }
        if is_gone {
            self.store.pods.delete(key);
        }
        self.plan(key);
        self.record(happening, Some(Box::new(PodChange { before, after, is_gone })));
        Some(())
    }

    /// Ready for long enough that a rollout may count on it.
    pub fn is_available(&self, pod: &Pod, min_ready_seconds: u32) -> bool {
        let has_waited = pod.ready_since.is_none_or(|since| since.saturating_add(min_ready_seconds) <= self.now);
        pod.is_active() && *pod.ready && has_waited
    }
}
