//! The Endpoints controller.

use std::rc::Rc;

use super::pack::Packer;
use super::select::{address, address_of, by_ports, inherited_labels};
use super::{Derived, Maker, ServiceState};
use crate::api::{Endpoints, Meta, Object, Service, Subset, keys};
use crate::source::Origin;

/// The most addresses that one Endpoints object holds.
pub const CAPACITY: usize = 1000;

pub fn compute(state: &ServiceState, object: &Object, service: &Service) -> Derived {
    let mut subsets = subsets(state, service);
    let dropped = truncate(&mut subsets);
    let mut meta = metadata(state, object, service);
    if dropped > 0 {
        Rc::make_mut(&mut meta.annotations).set(keys::OVER_CAPACITY, "truncated", Origin::Default);
    }
    Derived { endpoints: Endpoints { meta, subsets }, maker: Maker::Controller, dropped }
}

fn metadata(state: &ServiceState, object: &Object, service: &Service) -> Meta {
    let mut labels = inherited_labels(object, service);
    if state.cluster.behaviour.labels_managed_endpoints {
        labels.set(keys::ENDPOINTS_MANAGER, "endpoint-controller", Origin::Default);
    }
    // The controller updates an object that is already there, so what it does not set stays.
    let mut meta = state.written_endpoints.as_ref().map(|pasted| pasted.object.meta.clone()).unwrap_or_default();
    Rc::make_mut(&mut meta.annotations).remove(keys::OVER_CAPACITY);
    let (name, namespace) = (object.meta.name.clone(), object.meta.namespace.clone());
    Meta { name, namespace, labels: Rc::new(labels), created: meta.created.or(object.meta.created), ..meta }
}

fn subsets(state: &ServiceState, service: &Service) -> Vec<Subset> {
    let mut packer = Packer::default();
    let (mut pods, mut addresses) = (Vec::new(), Vec::with_capacity(state.selected().len()));
    for (pod, decision) in state.decisions() {
        let (Some(is_ready), Some(ip)) = (decision.listed_as_ready(), address_of(service, pod)) else { continue };
        pods.push(pod);
        addresses.push((address(state, pod, ip), is_ready));
    }
    let mut addresses = addresses.into_iter();
    for (ports, run) in by_ports(service, &pods) {
        packer.add(addresses.by_ref().take(run.len()).collect(), &ports);
    }
    packer.finish()
}

/// Keeps ready addresses before the others, and a share of each subset. Returns how many went.
fn truncate(subsets: &mut Vec<Subset>) -> usize {
    let ready: usize = subsets.iter().map(|subset| subset.ready.len()).sum();
    let not_ready: usize = subsets.iter().map(|subset| subset.not_ready.len()).sum();
    if ready + not_ready <= CAPACITY {
        return 0;
    }
    let (total, room) = if ready > CAPACITY { (ready, CAPACITY) } else { (not_ready, CAPACITY - ready) };
    let mut left = room;
    for subset in subsets.iter_mut() {
        if ready > CAPACITY {
            subset.not_ready.clear();
        }
        let list = if ready > CAPACITY { &mut subset.ready } else { &mut subset.not_ready };
        list.truncate((list.len() * room).div_ceil(total).min(left));
        left -= list.len();
    }
    subsets.retain(|subset| subset.all().next().is_some());
    ready + not_ready - CAPACITY
}

/// The Endpoints that go with pasted slices, when there are no pods to compute from.
pub fn from_slices(state: &ServiceState) -> Endpoints {
    let Some((object, service)) = state.selecting() else { return Endpoints::default() };
    let mut packer = Packer::default();
    let slices = state.written_slices.iter().map(|pasted| &pasted.spec).filter(|slice| slice.is_observation());
    for slice in slices.filter(|slice| slice.address_type.as_str() == service.primary_family().name()) {
        let has_ports = slice.ports.is_empty() == service.ports.is_empty();
        let listed = slice.endpoints.iter().filter(|it| has_ports && (it.is_ready() || !it.is_terminating()));
        packer.add(listed.map(|endpoint| (endpoint.address.clone(), endpoint.is_ready())).collect(), &slice.ports);
    }
    let mut subsets = packer.finish();
    truncate(&mut subsets);
    Endpoints { meta: metadata(state, object, service), subsets }
}
