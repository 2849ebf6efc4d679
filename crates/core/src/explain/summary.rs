//! What a Service has behind it, in a sentence or two. They speak of endpoints, not of what a client would meet.

use itertools::Itertools;

use crate::api::{Kind, Part, Service, ip};
use crate::diagnose::Diagnosis;
use crate::diagnose::absence::Absence;
use crate::diagnose::remedy::{lack, showing};
use crate::endpoints::{Decision, ServiceState};
use crate::input::Reading;
use crate::network::{self, Reachability};
use crate::store::Key;
use crate::words::{agree, count, list};
use crate::workloads::Cluster;

pub fn summary<'a>(state: &'a ServiceState, diagnosis: &Diagnosis<'a>) -> String {
    let name = &state.name;
    if name.is_empty() {
        return match state.refused.first().filter(|_| state.written_slices.is_empty()) {
            Some(object) => format!("Kubernetes rejects this {} object, so it is not created.", object.kind.name()),
            None => "No kubernetes.io/service-name label ties these endpoints to a Service.".into(),
        };
    }
    let Some(service) = state.spec() else {
        let is_refused = state.refused.iter().any(|object| object.kind == Kind::Service);
        return if is_refused {
            format!("Kubernetes rejects Service {name}, so it is not created.")
        } else {
            listed(state)
        };
    };
    if service.is_external_name() {
        return alias(state, service);
    }
    let absence = diagnosis.absence(state);
    let has_no_cause = matches!(absence, None | Some(Absence::Unseen(_)));
    if let Some((part, object)) = state.unseen().filter(|_| has_no_cause && !state.is_observed()) {
        let (lack, command) = (lack(part, object), showing(part, object));
        return format!("The text cannot tell the endpoints of {name}: {lack}. Paste `{command}`.");
    }
    if matches!(absence, Some(Absence::NoPods)) && state.object().is_some_and(|object| object.evidence.is_printout()) {
        return format!("The text cannot tell the endpoints of {name}: the text has no pods.");
    }
    if state.selecting().is_none() || state.is_observed() {
        return listed(state);
    }
    let written = Some(list(network::written_beside(state))).filter(|written| !written.is_empty());
    match (absence, written) {
        (Some(_), Some(written)) => {
            format!("The selector of {name} finds no pod, but a hand-written slice gives it {written}.")
        }
        (Some(absence), None) => format!("{name} has no endpoints: {}", absence.sentence(&service.selector)),
        (None, written) => selected(state, service, written),
    }
}

fn alias(state: &ServiceState, service: &Service) -> String {
    let name = &state.name;
    if let Some(address) = network::address_as_alias(service) {
        return format!(
            "{name} leads nowhere: DNS treats its externalName {address} as a name, and that name does not resolve."
        );
    }
    let alias = service.external_name.as_ref().map_or("another name", |alias| alias);
    if state.results().destinations().is_empty() {
        format!("{name} is a DNS alias for {alias}, and has no endpoints of its own.")
    } else {
        format!("{name} is a DNS alias for {alias}, so the endpoints that are listed for it are not used.")
    }
}

/// Counted from the pods, which is cheaper than building the objects.
fn selected(state: &ServiceState, service: &Service, written: Option<String>) -> String {
    let name = &state.name;
    let has = |wanted: Decision| state.decisions().any(|(_, decision)| decision == wanted);
    let ready = state.decisions().filter(|(_, decision)| decision.listed_as_ready() == Some(true)).count();
    let all = count(state.selected().len(), "selected pod");
    if let Some(written) = written {
        return format!("{} A hand-written slice adds {written}.", share(ready, &all, name));
    }
    if let [_, second] = service.families[..] {
        let only_second = state.decisions().filter(|&(_, decision)| decision == Decision::OtherFamily);
        let names = list(only_second.filter(|(pod, _)| *pod.ready).map(|(pod, _)| pod.name.as_str()));
        if !names.is_empty() {
            return format!("{} Its {} slices also list {names}.", share(ready, &all, name), second.name());
        }
    }
    if ready > 0 {
        return share(ready, &all, name);
    }
    let (kind, listed) = if has(Decision::NotReady) || has(Decision::Terminating) {
        ("ready endpoints", "listed as ready")
    } else {
        ("endpoints", "listed in its Endpoints")
    };
    let none = match state.selected() {
        [_] => format!("{name} has no {kind}: its one selected pod is not {listed}."),
        _ => format!("{name} has no {kind}: none of its {all} is {listed}."),
    };
    if service.is_headless() && state.decisions().any(|(pod, decision)| decision == Decision::NoPort && *pod.ready) {
        return format!("{none} A slice lists ready pods without ports, so DNS still gives their addresses.");
    }
    if has(Decision::Terminating) { none + &last_resort(state) } else { none }
}

/// For addresses that were written by hand or observed.
fn listed(state: &ServiceState) -> String {
    let (name, listed) = (&state.name, state.results().destinations());
    if listed.is_empty() {
        return nothing_listed(state);
    }
    let ready: Vec<_> = listed.iter().filter(|(_, is_ready)| *is_ready).map(|(address, _)| address).collect();
    let all = count(listed.len(), "address");
    if state.any_lacks(Part::Addresses) {
        return format!("The cluster lists more addresses for {name} than the {} that the text shows.", listed.len());
    }
    if state.written_endpoints.is_none() && state.any_lacks(Part::Readiness) {
        return format!("The cluster lists {all} for {name}. A table of slices does not show which are ready.");
    }
    if state.service.is_none() {
        return format!("{} of {all} ready. The Service is not in the text.", ready.len());
    }
    if ready.is_empty() {
        return format!("{name} has no ready endpoints: it lists {all}, but none as ready.{}", last_resort(state));
    }
    if state.any_lacks(Part::PortNames) {
        return share(ready.len(), &all, name);
    }
    let reached = Reachability::new(state).ready_addresses();
    let unreached: Vec<_> = ready.iter().filter(|address| !reached.contains(&ip::canonical(&address.ip))).collect();
    if unreached.len() == ready.len() {
        return format!("{name} lists {}, but none of its ports leads to one.", count(ready.len(), "ready address"));
    }
    let share = share(ready.len(), &all, name);
    match list(unreached.iter().map(|address| address.title())).as_str() {
        "" => share,
        names => format!("{share} None of its ports leads to {names}."),
    }
}

fn share(ready: usize, all: &str, name: &str) -> String {
    format!("{ready} of {all} {} of {name}.", agree(ready, "is a ready endpoint", "are ready endpoints"))
}

/// A further sentence, if kube-proxy has something to fall back on.
fn last_resort(state: &ServiceState) -> String {
    let reachability = Reachability::new(state);
    let draining = reachability.endpoints().filter(|endpoint| reachability.is_last_resort(endpoint));
    match list(draining.map(|endpoint| endpoint.address.title()).unique()).as_str() {
        "" => String::new(),
        names => format!(" kube-proxy sends requests to {names} instead: terminating, but still answering."),
    }
}

fn nothing_listed(state: &ServiceState) -> String {
    let name = &state.name;
    match state.refused.iter().find(|object| object.kind != Kind::Service) {
        Some(object) => format!("{name} has no endpoints: Kubernetes rejects its {}.", object.kind.name()),
        None if state.is_observed() && !state.selected().is_empty() => {
            format!(
                "The cluster lists no ready endpoints for {name}, though its selector fits. Paste its pods to see why."
            )
        }
        None if state.any_lacks(Part::Readiness) && state.is_observed() => {
            format!("The cluster lists no ready endpoints for {name}.")
        }
        None if state.is_api_server() && state.object().is_some_and(|object| object.evidence.is_printout()) => {
            format!("The API server writes the endpoints of {name} itself, and they are not in the text.")
        }
        None if state.is_observed() && state.lacks(Part::Selector) => {
            format!("The cluster lists no endpoints for {name}. Paste its selector and its pods to see why.")
        }
        None if state.is_observed() => format!("The cluster lists no endpoints for {name}. Paste its pods to see why."),
        None if state.service.is_none() => format!("{name} has no endpoints, and the Service is not in the text."),
        None => format!("{name} has no endpoints: it has no selector, and no addresses were written for it."),
    }
}

/// For a cluster without a Service, where the text has one.
pub fn deleted(reading: &Reading, cluster: &Cluster) -> Option<String> {
    let service = reading.objects().find(|object| object.kind == Kind::Service).filter(|_| cluster.applied > 0)?;
    let by = cluster.commands_on(&Key::of(service)).map(|commands| format!(" by {commands}"));
    Some(format!(
        "{} is in your text, but it was deleted from the cluster{}. Press Undo or Reset to get it back.",
        service.title(),
        by.unwrap_or_default()
    ))
}
