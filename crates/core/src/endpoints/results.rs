//! The Endpoints and slices of one name: computed, written by hand, or observed on a cluster.

use itertools::Itertools;

use super::pack::{PortKey, ports_key};
use super::{ServiceState, mirror, slices, subsets};
use crate::api::{Address, Endpoint, Endpoints, Slice, Subset};

/// Where an Endpoints object comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Maker {
    Controller,
    Hand,
    /// A cluster's controller made it, and it was pasted.
    Observed,
}

pub struct Derived {
    pub endpoints: Endpoints,
    pub maker: Maker,
    /// Addresses beyond the capacity.
    pub dropped: usize,
}

/// All that stands behind one Service.
#[derive(Default)]
pub struct Results {
    pub derived: Option<Derived>,
    /// By name.
    pub slices: Vec<Slice>,
}

impl Results {
    pub fn subsets(&self) -> &[Subset] {
        self.derived.as_ref().map_or(&[], |derived| &derived.endpoints.subsets)
    }

    pub fn endpoints(&self) -> impl Iterator<Item = &Endpoint> {
        self.slices.iter().flat_map(|slice| &slice.endpoints)
    }

    /// Each IP once, and whether it is ready.
    pub fn destinations(&self) -> Vec<(&Address, bool)> {
        let in_subsets = self.subsets().iter().flat_map(Subset::all);
        let in_slices = self.endpoints().map(|endpoint| (&endpoint.address, endpoint.is_ready()));
        in_subsets.chain(in_slices).unique_by(|&(address, _)| address.ip.as_str()).collect()
    }
}

pub fn compute(state: &ServiceState) -> Results {
    Results { derived: endpoints(state), slices: all_slices(state) }
}

pub fn endpoints(state: &ServiceState) -> Option<Derived> {
    let written = state.written_endpoints.as_ref().map(|stored| &*stored.spec);
    match (state.selecting(), written) {
        (Some((object, service)), _) if !state.is_observed() => Some(subsets::compute(state, object, service)),
        (_, Some(written)) => {
            let maker = if written.is_observation() && state.is_observed() { Maker::Observed } else { Maker::Hand };
            Some(Derived { endpoints: written.clone(), maker, dropped: 0 })
        }
        (Some(_), None) => Some(Derived { endpoints: subsets::from_slices(state), maker: Maker::Observed, dropped: 0 }),
        (None, None) => None,
    }
}

fn all_slices(state: &ServiceState) -> Vec<Slice> {
    let mut made = match state.selecting() {
        Some((object, service)) if !state.is_observed() => slices::compute(state, object, service),
        _ => mirror::slices(state),
    };
    // What a controller made is taken as pasted, unless computing it again gives something else.
    let written = state.written_slices.iter().map(|stored| &*stored.spec);
    let is_current = || {
        written.clone().all(|slice| slice.manager() != Slice::CONTROLLER)
            && routing(made.iter()) == routing(written.clone().filter(|slice| slice.is_observation()))
    };
    let keeps_observed = made.is_empty() || state.selecting().is_none() && is_current();
    if keeps_observed {
        made.clear();
    }
    made.extend(written.filter(|slice| keeps_observed || !slice.is_observation()).cloned());
    // The slices that the controller left behind stay beside the mirrored ones.
    let abandoned = state.written_slices.iter().filter(|stored| stored.is_abandoned() && !keeps_observed);
    made.extend(abandoned.filter(|_| state.selecting().is_none()).map(|stored| Slice::clone(&stored.spec)));
    if made.is_empty() && state.is_observed() && state.selecting().is_some() {
        made = mirror::from_observation(state);
    }
    made.sort_by(|a, b| a.meta.name.as_str().cmp(&b.meta.name));
    made
}

/// The same for slices that route alike, whatever their names and order.
fn routing<'a>(slices: impl Iterator<Item = &'a Slice>) -> Vec<(&'a str, bool, Vec<PortKey>)> {
    let entries = slices.flat_map(|slice| {
        let ports = ports_key(&slice.ports);
        slice.endpoints.iter().map(move |endpoint| (endpoint.address.ip.as_str(), endpoint.is_ready(), ports.clone()))
    });
    let mut entries: Vec<_> = entries.collect();
    entries.sort();
    entries
}
