//! What concerns a Service as a whole, such as how its Endpoints and slices differ.

use super::spot::Tab;
use crate::api::Service;
use crate::api::ip::Family;
use crate::endpoints::{Decision, Maker, Results, ServiceState, hints, mirror};
use crate::store::Pod;
use crate::words::list;

/// Notes without a number, for what no one line shows.
pub fn remarks(state: &ServiceState, results: &Results, tab: Tab) -> Vec<String> {
    let mut remarks = differences(state, results);
    let maker = results.derived.as_ref().map(|derived| derived.maker);
    if state.is_observed() {
        remarks.push(
            "The text has no pods, so this is what the cluster reported. Add the pods to see why each is listed."
                .into(),
        );
    }
    if state.spec().is_some_and(Service::is_external_name) {
        remarks.push("An ExternalName Service is only a record in DNS. It needs no endpoints, and uses none.".into());
    }
    match tab {
        Tab::Endpoints if maker.is_none() && results.slices.iter().any(|slice| !slice.is_observation()) => {
            remarks
                .push("Kubernetes makes no Endpoints object from hand-written slices. See the EndpointSlices.".into());
        }
        Tab::Endpoints if maker == Some(Maker::Controller) && !state.cluster.behaviour.labels_managed_endpoints => {
            remarks.push(
                "Kubernetes 1.23 adds no endpoints.kubernetes.io/managed-by label, and prints no deprecation warning."
                    .into(),
            );
        }
        Tab::Endpoints => {}
        Tab::Slices => remarks.extend(unmirrored(state).into_iter().chain(unhinted(state, results))),
    }
    remarks
}

fn differences(state: &ServiceState, results: &Results) -> Vec<String> {
    let Some((_, service)) = state.selecting() else { return Vec::new() };
    let mut remarks = Vec::new();
    let names_of = |applies: fn(&Pod, Decision) -> bool| {
        let pods = state.decisions().filter(|&(pod, decision)| applies(pod, decision));
        Some(list(pods.map(|(pod, _)| pod.name.as_str()))).filter(|names| !names.is_empty())
    };
    if let Some(names) = names_of(|_, decision| decision == Decision::Terminating) {
        remarks.push(format!(
            "Endpoints drop a terminating pod at once. \
             The slices keep {names}, marked terminating, for the grace period."
        ));
    }
    if let Some(names) = names_of(|_, decision| decision == Decision::NoPort) {
        let outcome = if service.is_headless() {
            "While it is ready, DNS still gives its address"
        } else {
            "No port of the Service leads to it"
        };
        remarks.push(format!(
            "No named target port resolves for {names}. Endpoints leave such a pod out; \
             a slice lists it without ports. {outcome}."
        ));
    }
    if let Some(names) = names_of(|pod, decision| pod.is_finished() && decision.listed_as_ready().is_some()) {
        remarks.push(format!(
            "Kubernetes 1.23 still lists pods that have finished: {names}. Current releases leave them out."
        ));
    }
    if let [first, second] = service.families[..] {
        remarks.push(format!(
            "Endpoints hold only the first family, {}. The {} addresses are in slices of their own.",
            first.name(),
            second.name()
        ));
    }
    if let Some(dropped) = results.derived.as_ref().map(|derived| derived.dropped).filter(|dropped| *dropped > 0) {
        remarks.push(format!("Endpoints stop at 1,000 addresses, and leave out {dropped}. The slices hold them all."));
    }
    remarks
}

fn unmirrored(state: &ServiceState) -> Option<String> {
    let written = &state.written_endpoints.as_ref()?.spec;
    let endpoints = Some(written).filter(|written| !written.is_observation() || state.service.is_none())?;
    let why = match mirror::obstacle(state, endpoints)? {
        mirror::Obstacle::SkipLabel => "they have the label endpointslice.kubernetes.io/skip-mirror",
        mirror::Obstacle::LeaderLock => "their annotation marks them as a leader-election lock",
        mirror::Obstacle::NoService => "there is no Service of the same name",
        mirror::Obstacle::Selector => "the Service has a selector, so its slices come from pods",
    };
    Some(format!("Kubernetes does not copy these Endpoints into EndpointSlices: {why}."))
}

fn unhinted(state: &ServiceState, results: &Results) -> Option<String> {
    let (_, service) = state.selecting().filter(|_| !state.is_observed())?;
    let ready = results
        .endpoints()
        .filter(|endpoint| endpoint.is_ready() && Family::of(&endpoint.address.ip) == service.primary_family());
    let zones: Vec<_> = ready.map(|endpoint| endpoint.zone.as_ref()).collect();
    let why = match hints::auto_annotation(state) {
        Some(_) if !state.cluster.behaviour.gives_hints => "Kubernetes 1.23 gives them only behind a feature gate",
        Some(_) => match hints::allocate(state, &zones).err()? {
            hints::Obstacle::NodesLackZoneOrCpu => {
                "every ready node needs a zone label and allocatable CPU; paste the Nodes"
            }
            hints::Obstacle::OneZone => "the ready nodes are not in two or more zones",
            hints::Obstacle::TooFewEndpoints => "there are too few endpoints to give each zone its share",
            hints::Obstacle::EndpointWithoutZone => "an endpoint is on a node without a zone",
        },
        None if service.traffic_distribution.is_some() && zones.iter().any(Option::is_none) => {
            "a zone comes from a Node's topology.kubernetes.io/zone label, and not every pod here is on such a Node"
        }
        None => return None,
    };
    Some(format!("Zone hints are missing: {why}."))
}
