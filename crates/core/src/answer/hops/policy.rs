//! What drops a connection in silence: a NetworkPolicy, or a Local traffic policy.

use crate::answer::aim::Aim;
use crate::answer::case::Case;
use crate::answer::verdict::{Conclusion, Verdict};
use crate::api::{Body, Direction, Kind, keys};
use crate::diagnose::remedy::command;
use crate::explain::hops;
use crate::input::transcript::Ending;
use crate::network::Step;
use crate::network::policy::{Doubt, Judgement, Ruling};
use crate::network::proxy::Reason;
use crate::source::{Origin, Span};
use crate::store::Key;

const ENDINGS: &[Ending] = &[Ending::TimedOut, Ending::Status(504)];
const CODES: &[&str] = &["policy-service-port", "policy-peer-namespace", "policy-shuts-out", "local-policy"];

pub fn judge(case: &Case) -> Verdict {
    if case.ending == Ending::Refused {
        return Verdict::RuledOut("A NetworkPolicy: it drops packets, so the request would time out.".into());
    }
    if !ENDINGS.contains(&case.ending) && case.ending != Ending::Failed {
        return Verdict::Silent;
    }
    let trace = case.trace();
    let steps = trace.as_ref().map_or(&[][..], |trace| &trace.steps);
    if let Some(text) = steps.iter().find_map(unread) {
        return Verdict::Unknown(text, case.try_from_pod().unwrap_or_else(|| "kubectl get pods -A -o wide".into()));
    }
    let traced = steps.iter().find_map(|step| stopped(case, step));
    let found = || case.finding(CODES).map(|finding| Conclusion::of_finding(false, finding));
    if let Some(conclusion) = traced.or_else(|| name_label(case)).or_else(found).or_else(|| local_policy(case)) {
        return conclusion.into();
    }
    if steps.iter().any(|step| matches!(step, Step::Policy(judgement, _) if lacks_namespace(judgement))) {
        return Verdict::Unknown(
            "The labels of the client's namespace decide whether a NetworkPolicy allows it.".into(),
            "kubectl get namespaces -o yaml".into(),
        );
    }
    let namespace = case.state.map(|state| state.namespace.as_str());
    if case.facts.transcript.listing(Kind::NetworkPolicy, namespace).is_some() {
        return Verdict::RuledOut("A NetworkPolicy: none in the text blocks the request.".into());
    }
    let Some(state) = case.state.filter(|_| case.ending != Ending::Failed) else { return Verdict::Silent };
    let asked = match case.client_namespace() {
        Some(own) if state.namespace != own => command(&["get", "svc,networkpolicies", "-A", "-o", "yaml"]),
        _ => case.kubectl(&["get", "svc,networkpolicies"], &["-o", "yaml"]),
    };
    Verdict::Unknown(
        "A timeout often comes from a NetworkPolicy or a Local traffic policy, and the text does not show those."
            .into(),
        asked,
    )
}

/// A policy of a plugin or a mesh leaves the hop open.
fn unread(step: &Step) -> Option<String> {
    match step {
        Step::Policy(judgement, _) if !judgement.unread.is_empty() && judgement.denial().is_none() => {
            Some(hops::premise::unread(judgement.unread.iter().map(|(_, policy)| *policy)).text)
        }
        Step::Mesh(state, policies) => Some(hops::premise::mesh(state, policies).text),
        _ => None,
    }
}

fn lacks_namespace(judgement: &Judgement) -> bool {
    judgement.sides.iter().any(|side| matches!(side.ruling, Ruling::Unknown(_, Doubt::NamespaceLabels(_))))
}

fn stopped(case: &Case, step: &Step) -> Option<Conclusion> {
    let is_fitting = case.is_explained_by(ENDINGS);
    match step {
        Step::Policy(judgement, _) if judgement.allows == Some(false) => {
            let (side, tried) = judgement.presumed_denial()?;
            let explanation = hops::policy::word(judgement);
            let knows_client = case.client_pod().is_some_and(|pod| pod.shows_labels())
                || tried.is_empty() && side.direction == Direction::Ingress;
            let blocks = if judgement.is_presumed() { "may block" } else { "blocks" };
            let message = format!("A NetworkPolicy {blocks} the request. {}", explanation.text);
            let remedy = format!(
                "Add an {} rule that allows this client on the pods' port {}.",
                side.direction.key(),
                judgement.connection.port
            );
            Some(
                Conclusion {
                    spans: explanation.spans,
                    ..Conclusion::cause_if(knows_client && is_fitting && !judgement.is_presumed(), message)
                }
                .remedy(remedy),
            )
        }
        Step::Proxy(route) if matches!(route.reason, Reason::NoneOnNode | Reason::OutsideSourceRanges) => {
            let explanation = hops::proxy::word(route);
            let is_placed = route.elsewhere.iter().all(|backend| {
                backend.endpoint.address.node.as_ref().is_some_and(|node| node.origin != Origin::Assumed)
            });
            let knows_node = case.aim == Aim::Node
                || case
                    .client_pod()
                    .is_some_and(|pod| pod.node.as_ref().is_some_and(|node| node.origin != Origin::Assumed));
            let remedy = "Use a node that runs one of the pods, or set the traffic policy to Cluster.";
            (route.reason == Reason::NoneOnNode).then(|| {
                Conclusion {
                    spans: explanation.spans,
                    ..Conclusion::cause_if(is_placed && knows_node && is_fitting, explanation.text)
                }
                .remedy(remedy)
            })
        }
        _ => None,
    }
}

/// For a node that the text does not tie to the pods.
fn local_policy(case: &Case) -> Option<Conclusion> {
    let (state, _, service) = case.service().filter(|_| case.aim == Aim::Node && case.trace().is_none())?;
    let message = format!(
        "Service {} has externalTrafficPolicy: Local, so only a node that runs one of its pods answers. The others \
         drop the request.",
        state.name
    );
    let conclusion = Conclusion::likely(message)
        .at(service.external_policy?.span())
        .remedy("Use a node that runs one of the pods, or set the policy to Cluster.");
    service
        .is_local_from_outside()
        .then(|| conclusion.ask(case.kubectl(&["get", "pods,nodes"], &["-o", "wide", "--show-labels"])))
}

/// A policy that selects a namespace by a label `name`, which no namespace has unless someone adds it.
fn name_label(case: &Case) -> Option<Conclusion> {
    let store = &case.facts.services.cluster.store;
    let policies = store.all(Kind::NetworkPolicy).filter_map(|object| match &object.body {
        Body::NetworkPolicy(policy) => Some(policy),
        _ => None,
    });
    let rules = policies.flat_map(|policy| [Direction::Ingress, Direction::Egress].map(|way| policy.rules(way)));
    rules.flatten().flatten().flat_map(|rule| &rule.peers).find_map(|peer| {
        let mut required = peer.namespaces.as_ref()?.required_labels();
        let (key, value) = required.find(|(key, _)| matches!(*key, "name" | "namespace"))?;
        let namespace = store.object(&Key::new(Kind::Namespace, "", value));
        let has_label = namespace.is_some_and(|namespace| namespace.meta.labels.value(key).is_some());
        (!has_label).then(|| unlabelled_namespace(key, value, peer.span))
    })
}

fn unlabelled_namespace(key: &str, value: &str, span: impl Into<Option<Span>>) -> Conclusion {
    let message = format!(
        "The policy selects namespaces with the label {key}={value}. A namespace has no such label unless someone \
         adds it."
    );
    let remedy = format!("Select {}={value}, which every namespace has for its own name.", keys::NAMESPACE_NAME);
    Conclusion::likely(message).at(span).remedy(remedy)
}
