//! A cluster's objects, gathered under the names of their Services.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{ServiceState, unseen};
use crate::api::{Kind, NamespacedName, Object, keys};
use crate::source::Span;
use crate::source::limits::{self, Limit};
use crate::store::{GatewayIndex, PolicyIndex};
use crate::workloads::Cluster;

/// The cluster, with the state of each name that a Service, Endpoints or a slice goes by.
pub struct Services {
    pub cluster: Rc<Cluster>,
    /// By namespace, then name.
    states: Vec<ServiceState>,
    /// The limit that a Service would have passed. It and those after it are left out.
    pub limit: Option<(Limit, Span)>,
    policies: OnceCell<PolicyIndex>,
    gateways: OnceCell<GatewayIndex>,
}

type ByName<'a> = BTreeMap<(&'a str, &'a str), ServiceState>;

/// Only its label ties a slice to a Service, so those without one gather under no name.
fn state_of<'m, 'a>(states: &'m mut ByName<'a>, cluster: &Rc<Cluster>, object: &'a Object) -> &'m mut ServiceState {
    let name = match object.kind {
        Kind::EndpointSlice => object.meta.labels.value(keys::SERVICE_NAME).unwrap_or_default(),
        _ => object.meta.shown_name(),
    };
    let namespace = object.meta.namespace.as_str();
    states.entry((namespace, name)).or_insert_with(|| ServiceState::new(cluster.clone(), namespace, name))
}

fn select_within_limits(states: &mut Vec<ServiceState>) -> Option<(Limit, Span)> {
    let (mut endpoints, mut endpoint_ports) = (0, 0_usize);
    for (position, state) in states.iter_mut().enumerate() {
        let (Some((object, service)), keys) = (state.selecting(), state.matching_pods()) else { continue };
        if object.is_system {
            state.decide(keys);
            continue;
        }
        endpoints += keys.len();
        endpoint_ports = endpoint_ports.saturating_add(keys.len().saturating_mul(service.ports.len()));
        if endpoints > limits::ENDPOINTS || endpoint_ports > limits::ENDPOINT_PORTS {
            let limit = if endpoints > limits::ENDPOINTS { Limit::Endpoints } else { Limit::EndpointPorts };
            let span = object.name_span();
            states.truncate(position);
            return Some((limit, span));
        }
        state.decide(keys);
    }
    None
}

impl Services {
    pub fn new(cluster: Cluster) -> Self {
        Self::of(Rc::new(cluster))
    }

    pub fn of(cluster: Rc<Cluster>) -> Self {
        let mut states = ByName::new();
        for stored in cluster.store.services() {
            state_of(&mut states, &cluster, &stored.object).service = Some(stored.clone());
        }
        for stored in cluster.store.endpoints() {
            state_of(&mut states, &cluster, &stored.object).written_endpoints = Some(stored.clone());
        }
        for stored in cluster.store.slices() {
            state_of(&mut states, &cluster, &stored.object).written_slices.push(stored.clone());
        }
        for object in &cluster.unstored.refused {
            if matches!(object.kind, Kind::Service | Kind::Endpoints | Kind::EndpointSlice) {
                state_of(&mut states, &cluster, object).refused.push(object.clone());
            }
        }
        let coverages = unseen::pod_coverage(&cluster.store);
        for state in states.values_mut() {
            state.coverage = coverages.get(&state.namespace).cloned().unwrap_or_default();
        }
        let mut states = states.into_values().collect();
        let limit = select_within_limits(&mut states);
        Self { cluster, states, limit, policies: OnceCell::new(), gateways: OnceCell::new() }
    }

    /// Whether a Service that is not here may exist all the same.
    pub fn may_omit_some(&self) -> bool {
        self.cluster.seen.omits_services || self.cluster.applied == 0 && self.iter().next().is_none()
    }

    pub fn into_cluster(self) -> Cluster {
        drop(self.states);
        Rc::unwrap_or_clone(self.cluster)
    }

    pub fn policies(&self) -> &PolicyIndex {
        self.policies.get_or_init(|| PolicyIndex::of(&self.cluster.store))
    }

    pub fn gateways(&self) -> &GatewayIndex {
        self.gateways.get_or_init(|| GatewayIndex::of(&self.cluster.store, &self.cluster.unstored.refused))
    }

    /// Those that the user pasted or made.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &ServiceState> + Clone {
        self.with_system().filter(|state| !state.is_system())
    }

    pub fn with_system(&self) -> std::slice::Iter<'_, ServiceState> {
        self.states.iter()
    }

    pub fn with_id(&self, id: &NamespacedName) -> Option<&ServiceState> {
        self.get(&id.namespace, &id.name)
    }

    pub fn get(&self, namespace: &str, name: &str) -> Option<&ServiceState> {
        let found = self.states.binary_search_by_key(&(namespace, name), |state| (&state.namespace, &state.name));
        found.ok().map(|position| &self.states[position])
    }
}
