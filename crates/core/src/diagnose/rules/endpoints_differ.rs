//! Info. Endpoints copied from a cluster differ from those that the pasted pods give. The pods may have changed in
//! between, or only some were pasted. It is a warning if the cluster lists no ready address while the pasted pods
//! seem ready: a table's `1/1` counts containers, and Endpoints follow the pod's Ready condition. It is also a warning
//! if the pods are only assumed from manifests that fit the selector. What the cluster printed then counts.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::api::{Endpoints, Part};
use crate::diagnose::context::{Findings, Selecting};
use crate::diagnose::finding::Severity;
use crate::diagnose::remedy::kubectl;
use crate::endpoints::{Decision, ServiceState};
use crate::input::is_masked;
use crate::store::Stored;
use crate::words::list;

pub fn check(findings: &mut Findings) {
    for Selecting { state, object: service, .. } in findings.selecting() {
        if state.is_observed() {
            against_assumed_pods(findings, state);
            continue;
        }
        let Some(Stored { object, spec: observed, .. }) = &state.written_endpoints else { continue };
        if !observed.is_observation() || state.cluster.applied > 0 || state.cluster.now > 0 {
            continue;
        }
        let Some(computed) = &state.results().derived else { continue };
        let lists_none = observed.addresses().all(|(_, is_ready)| !is_ready) && object.evidence.shows(Part::Addresses);
        let seems_ready = state.decisions().find(|(pod, decision)| *decision == Decision::Ready && pod.has_status);
        if let Some((pod, _)) = seems_ready.filter(|_| lists_none && object.evidence.is_printout()) {
            let message = format!(
                "The cluster lists no ready address for {}, though pod {} matches and seems ready. \
                 Its Ready condition or a named target port may keep it out, or the pod changed between the \
                 two commands.",
                state.name, pod.name
            );
            let objects = [format!("service/{}", state.name), format!("pod/{}", pod.name)];
            findings
                .about(state, Severity::Warning, Some(object.name_span()), message)
                .related(pod.span(), "the pod")
                .command(kubectl(service, &["get", &objects[0], &objects[1]], &["-o", "yaml"]));
            continue;
        }
        let hides_ips = state.pods().any(|pod| pod.object.evidence.lacks(Part::Addresses));
        if hides_ips || observed.addresses().any(|(address, _)| is_masked(&address.ip)) {
            continue;
        }
        let shown = Shown {
            ports: !state.any_lacks(Part::TargetPorts) && !state.any_lacks(Part::Ports),
            not_ready: object.evidence.shows(Part::Readiness),
        };
        let is_whole = object.evidence.shows(Part::Addresses);
        let computed_only = if is_whole { only_in(&computed.endpoints, observed, shown) } else { Vec::new() };
        let sides = [
            (only_in(observed, &computed.endpoints, shown), "only the cluster's has"),
            (computed_only, "only the computed one has"),
        ];
        let differences: Vec<_> = sides
            .iter()
            .filter(|(entries, _)| !entries.is_empty())
            .map(|(entries, side)| format!("{side} {}", list(entries)))
            .collect();
        if !differences.is_empty() {
            let message = format!(
                "The cluster's {} differs from what the pods in the text give: {}.",
                object.title(),
                differences.join("; ")
            );
            findings.about(state, Severity::Info, Some(object.name_span()), message);
        }
    }
}

fn against_assumed_pods(findings: &mut Findings, state: &ServiceState) {
    let (Some((object, service)), Some(pod)) = (state.selecting(), state.pods().next()) else { return };
    if !state.results().destinations().is_empty() {
        return;
    }
    let (name, selector) = (&state.name, service.selector.pairs());
    let message = format!(
        "The cluster lists no ready endpoint for {name}, though {} has {selector}. \
         So its pods are not running, are not ready, or differ from this text.",
        pod.source_title()
    );
    let printed = state.written_endpoints.iter().map(|stored| &stored.object);
    let printed = printed.chain(state.written_slices.iter().map(|stored| &stored.object)).next();
    findings
        .about(state, Severity::Warning, printed.map(|printed| printed.name_span()), message)
        .related(pod.span(), "fits the selector")
        .command(kubectl(object, &["get", "pods"], &["-o", "wide", "--show-labels"]));
}

/// What both sides show, and so can be compared.
#[derive(Clone, Copy)]
struct Shown {
    ports: bool,
    not_ready: bool,
}

fn only_in(these: &Endpoints, those: &Endpoints, shown: Shown) -> Vec<String> {
    let known: FxHashSet<String> = entries(those, shown).into_iter().collect();
    entries(these, shown).into_iter().filter(|entry| !known.contains(entry)).collect()
}

/// `10.0.0.1:80/443 (not ready)`, for each address.
fn entries(endpoints: &Endpoints, shown: Shown) -> Vec<String> {
    let mut entries = Vec::new();
    for subset in &endpoints.subsets {
        let ports = subset.ports.iter().map(|port| port.number()).join("/");
        let ports = if shown.ports { format!(":{ports}") } else { String::new() };
        for (address, is_ready) in subset.all().filter(|(_, is_ready)| *is_ready || shown.not_ready) {
            let state = if is_ready { "" } else { " (not ready)" };
            entries.push(format!("{}{ports}{state}", address.ip));
        }
    }
    entries
}
