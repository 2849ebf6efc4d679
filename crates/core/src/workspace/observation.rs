//! A text at one point of a history, as a lesson looks at it.

use std::rc::Rc;

use super::{Action, Analysis, Checkpoint, Cursor, Event, Facts, History, Request, facts, focus};
use crate::api::NamespacedName;
use crate::diagnose::finding::Finding;
use crate::network::stream;
use crate::source::Version;
use crate::workloads::Cluster;

pub struct Observation<'a> {
    pub analysis: Rc<Analysis>,
    history: &'a History,
    at: Cursor,
}

impl<'a> Observation<'a> {
    pub fn new(text: &str, version: Version, history: &'a History, at: Cursor) -> Self {
        Self::of(Checkpoint::new(text, version, history, at), history)
    }

    pub fn of(Checkpoint { analysis, at }: Checkpoint, history: &'a History) -> Self {
        Self { analysis, history, at }
    }

    /// The next point at which anything happens, up to the history's end. A command's events count as one.
    pub fn next(self) -> Option<Self> {
        let Self { analysis, history, at } = self;
        let ahead = history.events.get(at.events as usize..).unwrap_or_default();
        let second = analysis.services.cluster.next().into_iter().chain(ahead.first().map(|event| event.at)).min();
        let second = second.filter(|&second| second <= history.now)?.max(at.at);
        let due = ahead.iter().take_while(|event| event.at <= second).count() as u32;
        if due == 0 && second == at.at {
            return None;
        }
        let next = Cursor { at: second, events: at.events + due };
        Some(Self::of(Checkpoint { analysis, at }.advanced(history, next), history))
    }

    pub fn second(&self) -> u32 {
        self.at.at
    }

    pub fn findings(&self) -> Vec<Finding> {
        self.analysis.diagnosis().findings()
    }

    pub fn facts(&self) -> Vec<Facts> {
        facts::of(&self.analysis, &self.findings())
    }

    pub fn services(&self) -> Vec<NamespacedName> {
        self.analysis.services.iter().map(|state| state.id()).collect()
    }

    /// Whether a pod of this name, which no workload would make again, has been deleted since `start`.
    pub fn has_lost(&self, start: &Self, name: &str) -> bool {
        let runs = |seen: &Self| {
            let mut pods = seen.analysis.services.cluster.store.pods.iter();
            pods.any(|pod| pod.name.as_str() == name && pod.owner.is_none() && pod.deleted.is_none())
        };
        runs(start) && !runs(self)
    }

    /// The name and the IPs of each pod, and each address that a Service lists.
    pub fn names_and_addresses(&self) -> Vec<String> {
        let pods = self.analysis.services.cluster.store.pods.iter();
        let of_pods = pods.flat_map(|pod| pod.ips.iter().map(ToString::to_string).chain([pod.name.to_string()]));
        let listed = self.analysis.services.iter().flat_map(|state| state.results().destinations());
        of_pods.chain(listed.flat_map(|(address, _)| [address.ip.to_string(), address.target_name().into()])).collect()
    }

    /// The Service that the page shows unless it is told otherwise.
    pub fn first_service(&self) -> Option<NamespacedName> {
        focus::first(&self.analysis).map(|state| state.id())
    }

    /// How many of a steady stream of requests fail from here to the history's end, whatever streams the reader ran.
    pub fn failing_requests(&self, service: &NamespacedName) -> u32 {
        let after = self.history.events.get(self.at.events as usize..).unwrap_or_default();
        let start = Event { at: self.at.at, action: Action::Requests { service: Some(service.clone()) } };
        let after = after.iter().filter(|event| !matches!(event.action, Action::Requests { .. }));
        let history = History { events: [&start].into_iter().chain(after).cloned().collect(), now: self.history.now };
        let stream = stream::replay(
            Cluster::clone(&self.analysis.services.cluster),
            &history.events,
            history.end(),
            &Request::default(),
        );
        stream.map_or(0, |stream| stream.failed.iter().sum())
    }
}
