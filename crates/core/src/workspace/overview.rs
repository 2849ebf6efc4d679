//! How every Service is doing, the broken ones first.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::replay::Current;
use super::{Overview, ServiceEntry};
use crate::api::NamespacedName;
use crate::diagnose::finding::{Finding, Severity};
use crate::diagnose::podless::Templates;
use crate::endpoints::ServiceState;
use crate::network;
use crate::source::{Source, Span};

/// The filter finds the rest.
const MOST_ENTRIES: usize = 100;

/// A Service with its worst finding.
pub struct Health<'a> {
    pub state: &'a ServiceState,
    pub id: NamespacedName,
    pub worst: Option<&'a Finding>,
}

impl Health<'_> {
    pub fn is_broken(&self) -> bool {
        self.worst.is_some_and(|finding| finding.severity != Severity::Info)
    }

    fn matches(&self, word: &str) -> bool {
        let holds = |text: &str| text.to_ascii_lowercase().contains(word);
        holds(&self.id.to_string()) || self.worst.is_some_and(|finding| holds(&finding.code))
    }

    fn entry(&self) -> ServiceEntry {
        let addresses = self.state.results().destinations();
        ServiceEntry {
            id: self.id.clone(),
            ready: network::ready_count(self.state) as u32,
            listed: addresses.len() as u32,
            worst: self.worst.map(|finding| (finding.severity, finding.message.clone())),
        }
    }
}

pub fn health(current: &Current) -> Vec<Health<'_>> {
    let mut worst: HashMap<NamespacedName, &Finding> = HashMap::new();
    for finding in current.findings() {
        let Some(id) = finding.service_id() else { continue };
        let kept = worst.entry(id).or_insert(finding);
        if finding.severity < kept.severity {
            *kept = finding;
        }
    }
    let rejections = Rejections::of(current);
    let of = |state| {
        let id = ServiceState::id(state);
        let found = worst.get(&id).copied().into_iter().chain(rejections.behind(state));
        Health { state, worst: found.min_by_key(|finding| finding.severity), id }
    };
    current.analysis.services.iter().map(of).collect()
}

/// A rejection is a finding about an object, which names no Service.
struct Rejections<'a> {
    source: &'a Source,
    /// Those that name no Service, by their lines.
    errors: BTreeMap<u32, &'a Finding>,
    templates: Templates,
}

impl<'a> Rejections<'a> {
    fn of(current: &'a Current) -> Self {
        let reading = &current.analysis.reading;
        let errors = current.findings().iter().filter(|it| it.severity == Severity::Error && it.service.is_none());
        Self {
            source: &reading.source,
            errors: errors.rev().map(|finding| (finding.line, finding)).collect(),
            templates: Templates::of(reading.objects().filter(|object| object.all_rejections().next().is_some())),
        }
    }

    /// Why Kubernetes rejects the Service, or a workload or pod that it would select.
    fn behind(&self, state: &ServiceState) -> Option<&'a Finding> {
        let workload =
            state.selecting().and_then(|(_, it)| self.templates.first_selected(&state.namespace, &it.selector));
        state.refused.iter().chain(&workload).filter(|object| object.span != Span::NOWHERE).find_map(|object| {
            let (first, last) = self.source.lines(object.span);
            self.errors.range(first..=last).next().map(|(_, finding)| *finding)
        })
    }
}

/// Entries are made only while the list is open, since each costs its Service's results.
pub fn of(all: &[Health], filter: Option<&str>) -> Overview {
    let broken = all.iter().filter(|health| health.is_broken());
    let mut overview = Overview {
        total: all.len() as u32,
        broken: broken.clone().count() as u32,
        has_one_namespace: all.iter().map(|health| &health.state.namespace).all_equal(),
        ..Overview::default()
    };
    if let Some(filter) = filter.map(str::to_ascii_lowercase) {
        let ranked = broken.chain(all.iter().filter(|health| !health.is_broken()));
        let found = ranked.filter(|health| filter.split_ascii_whitespace().all(|word| health.matches(word)));
        overview.found = Some(found.clone().count() as u32);
        overview.entries = found.take(MOST_ENTRIES).map(Health::entry).collect();
    }
    overview
}
