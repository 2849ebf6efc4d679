//! The Endpoints controller.

use std::rc::Rc;

use super::select::{address, address_of, decide, endpoint_port};
use super::{Derived, Maker, Scope, order, resolve_port};
use crate::manifest::{Address, Endpoints, Meta, Object, Port, Service, Subset, keys};
use crate::source::Origin;
use crate::support::{Index, mix};

/// The most addresses that one Endpoints object holds.
pub const CAPACITY: usize = 1000;

pub fn compute(scope: &Scope, object: &Object, service: &Service) -> Derived {
    let mut subsets = subsets(scope, service);
    order::arrange(&mut subsets);
    let dropped = truncate(&mut subsets);
    let mut meta = metadata(scope, object, service);
    if dropped > 0 {
        Rc::make_mut(&mut meta.annotations).set(keys::OVER_CAPACITY, "truncated", Origin::Default);
    }
    Derived { endpoints: Endpoints { meta, subsets }, maker: Maker::Controller, dropped }
}

fn metadata(scope: &Scope, object: &Object, service: &Service) -> Meta {
    let mut labels = (*object.meta.labels).clone();
    labels.remove(keys::HEADLESS);
    if service.is_headless() || service.is_external_name() {
        labels.set(keys::HEADLESS, "", service.cluster_ips.first().map_or(Origin::Default, |ip| ip.origin));
    }
    if scope.cluster.behaviour.labels_managed_endpoints {
        labels.set(keys::ENDPOINTS_MANAGER, "endpoint-controller", Origin::Default);
    }
    // The controller updates an object that is already there, so what it does not set stays.
    let mut meta = scope.subject.endpoints.as_ref().map(|pasted| pasted.0.meta.clone()).unwrap_or_default();
    Rc::make_mut(&mut meta.annotations).remove(keys::OVER_CAPACITY);
    let (name, namespace) = (object.meta.name.clone(), object.meta.namespace.clone());
    Meta { name, namespace, labels: Rc::new(labels), created: meta.created.or(object.meta.created), ..meta }
}

/// Kubernetes collects the addresses of each port, then merges the ports that have the very same addresses.
fn subsets(scope: &Scope, service: &Service) -> Vec<Subset> {
    let mut listed: Vec<(Address, bool)> = Vec::new();
    let (mut by_port, mut ports) = (Vec::<(Option<Port>, Vec<usize>)>::new(), Index::default());
    for &place in scope.selected {
        let pod = &scope.cluster.pods[place];
        let is_ready = decide(service, pod, scope.cluster.behaviour).listed_as_ready();
        let (Some(is_ready), Some(ip)) = (is_ready, address_of(service, pod)) else { continue };
        let mut add = |key: u64, port: &dyn Fn() -> Option<Port>| {
            if ports.get(key).is_empty() {
                ports.add(key, by_port.len());
                by_port.push((port(), Vec::new()));
            }
            by_port[ports.get(key)[0]].1.push(listed.len());
        };
        if service.ports.is_empty() {
            add(0, &|| None);
        }
        for (position, port) in service.ports.iter().enumerate() {
            if let Some(number) = resolve_port(port, pod) {
                add((position as u64) << 32 | *number as u64, &|| Some(endpoint_port(port, number)));
            }
        }
        listed.push((address(scope, place, ip), is_ready));
    }
    let (mut subsets, mut by_members) = (Vec::<Subset>::new(), Index::default());
    for (port, members) in by_port {
        let key = members.iter().fold(0, |key, &member| mix(key ^ member as u64));
        if by_members.get(key).is_empty() {
            by_members.add(key, subsets.len());
            let those = |ready: bool| members.iter().filter(|&&m| listed[m].1 == ready).map(|&m| listed[m].0.clone()).collect();
            subsets.push(Subset { ready: those(true), not_ready: those(false), ports: Vec::new() });
        }
        subsets[by_members.get(key)[0]].ports.extend(port);
    }
    subsets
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
pub fn from_slices(scope: &Scope) -> Endpoints {
    let Some((object, service)) = scope.selecting() else { return Endpoints::default() };
    let (mut subsets, mut by_ports) = (Vec::<Subset>::new(), Index::default());
    let slices = scope.subject.slices.iter().map(|pasted| &pasted.1).filter(|slice| slice.is_observation());
    for slice in slices.filter(|slice| slice.address_type.as_str() == service.primary_family().name()) {
        let key = super::mirror::ports_key(&slice.ports);
        if by_ports.get(key).is_empty() {
            by_ports.add(key, subsets.len());
            subsets.push(Subset { ports: slice.ports.clone(), ..Subset::default() });
        }
        let subset = &mut subsets[by_ports.get(key)[0]];
        for endpoint in slice.endpoints.iter().filter(|endpoint| endpoint.is_ready() || !endpoint.is_terminating()) {
            if endpoint.is_ready() { &mut subset.ready } else { &mut subset.not_ready }.push(endpoint.address.clone());
        }
    }
    subsets.retain(|subset| subset.all().next().is_some() && subset.ports.is_empty() == service.ports.is_empty());
    order::arrange(&mut subsets);
    truncate(&mut subsets);
    Endpoints { meta: metadata(scope, object, service), subsets }
}
