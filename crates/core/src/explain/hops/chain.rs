//! A whole request in words. As JSON, this is the output of `endpoints trace -o json`.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Explanation, dns, ingress, listening, policy, premise, proxy};
use crate::api::{Direction, Object, Part, ip};
use crate::diagnose::remedy::{lack, showing};
use crate::network::dns::Resolved;
use crate::network::ingress::Routed;
use crate::network::listening::Listens;
use crate::network::proxy::Fate;
use crate::network::{self, End, Outcome, Sender, Share, Step};
use crate::source::{Source, Span};
use crate::store::Key;
use crate::words::{agree, list};

/// One request, followed from its client as far as it gets.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trace {
    /// Such as `pod shop/cart on kind-worker`.
    pub client: String,
    pub hops: Vec<Hop>,
    pub outcome: Outcome,
    /// Where `outcome` is unknown only for want of a policy's rules or the client's address: what it would be by the
    /// rest. `summary` says what that assumes, and `backends` follow it.
    pub presumed: Option<Outcome>,
    /// The outcome in a sentence.
    pub summary: String,
    /// Each `ip:port` that the request can reach.
    pub backends: Vec<String>,
    /// Those of them whose pods probably refuse it, since they declare or probe only other ports.
    #[serde(rename = "likelyRefused")]
    pub likely_refused: Vec<String>,
    /// Whether one client keeps reaching the same backend.
    pub sticky: bool,
    /// Whether the backend sees the client's own address.
    #[serde(rename = "keepsClientIP")]
    pub keeps_client_ip: bool,
    /// What an Ingress controller or a Gateway answers to most such requests. It is 200 where a pod gets them.
    pub status: Option<u16>,
    /// Where a redirect leads.
    pub location: Option<String>,
    /// For lessons: it goes to an address that no pod of the simulated cluster has.
    #[doc(hidden)]
    #[serde(skip)]
    pub is_vacant: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hop {
    /// `DNS`, `Ingress`, `Gateway`, `Mesh`, `kube-proxy`, `NetworkPolicy`, `Network`, `Pod` or `API server`.
    pub name: String,
    pub verdict: HopVerdict,
    pub reason: String,
    /// The lines that decided it, the most telling first.
    pub lines: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum HopVerdict {
    Pass,
    Fail,
    /// It stops the way to some backends, and not to others.
    Partial,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Place {
    pub file: String,
    pub line: u32,
    pub end_line: u32,
}

impl Place {
    pub(crate) fn of(source: &Source, span: Span) -> Self {
        let (line, end_line) = source.lines(span);
        Self { file: source.positions(span).0.into(), line, end_line }
    }

    pub(crate) fn line(file: &str, line: u32) -> Self {
        Self { file: file.into(), line, end_line: line }
    }
}

impl Trace {
    pub(crate) fn of(source: &Source, trace: &network::Trace) -> Self {
        let place = |span| Place::of(source, span);
        let hop = |step: &Step| {
            let (name, verdict, Explanation { mut text, spans }) = word(step, trace);
            for object in deciding_objects(step) {
                if let Some(commands) = trace.services.cluster.commands_on(&Key::of(object)) {
                    text += &format!(" {} was written by {commands}.", object.title());
                }
            }
            // The cluster's own objects, and what a command made, have no place in the text.
            let lines = spans.into_iter().filter(|&span| span != Span::NOWHERE).map(place).collect();
            Hop { name: name.into(), verdict, reason: text, lines }
        };
        let addresses =
            |is_wanted: fn(&&End) -> bool| trace.ends.iter().filter(is_wanted).map(address).sorted().dedup().collect();
        let presumed = trace.is_presumed().then_some(trace.outcome);
        let hops: Vec<Hop> = trace.steps.iter().map(hop).collect();
        Self {
            client: client(trace),
            summary: summary(trace, &hops),
            hops,
            outcome: if presumed.is_some() { Outcome::Unknown } else { trace.outcome },
            presumed,
            backends: addresses(|_| true),
            likely_refused: addresses(|end| !end.listens.answers()),
            is_vacant: trace.is_vacant(),
            sticky: trace.is_sticky,
            keeps_client_ip: trace.keeps_client_ip && trace.outcome.arrives(),
            status: trace
                .usual_status()
                .filter(|_| presumed.is_none())
                .filter(|_| trace.routed().is_some_and(|it| !it.is_assumed() && it.timeout().is_none())),
            location: trace
                .routed()
                .filter(|_| trace.outcome == Outcome::Redirected)
                .and_then(|routing| routing.location.clone()),
        }
    }
}

/// Those whose fields decide a hop.
fn deciding_objects<'a>(step: &Step<'a>) -> Vec<&'a Object> {
    match step {
        Step::Ingress(routing) => vec![routing.rule.object],
        Step::NoUpstream(state) => Vec::from_iter(state.object()),
        Step::Proxy(route) => Vec::from_iter(route.service.and_then(|state| state.object())),
        Step::Query(judgement) | Step::Policy(judgement, _) => {
            judgement.sides.iter().flat_map(|side| side.policies.iter().copied()).collect()
        }
        _ => Vec::new(),
    }
}

fn address(end: &End) -> String {
    ip::with_port(&end.ip, end.port)
}

fn client(network::Trace { client, steps, .. }: &network::Trace) -> String {
    // From outside, a request arrives at whichever node it dials.
    let dialled = steps.iter().find_map(|step| if let Step::Proxy(route) = step { Some(route.node) } else { None });
    let node = dialled.filter(|_| client.is_outside()).unwrap_or(client.node);
    let node = if node.is_empty() { String::new() } else { format!(" on {node}") };
    match client.sender {
        Sender::Pod(pod) => format!("pod {}/{}{node}", client.namespace, pod.name),
        Sender::AnyPod => format!("a pod without labels in {}{node}", client.namespace),
        Sender::Node(node) => format!("node {}", node.name),
        Sender::Outside => format!("outside the cluster, arriving{node}"),
    }
}

fn summary(trace: &network::Trace, hops: &[Hop]) -> String {
    let ending = ending(trace, hops);
    let is_open = trace.is_presumed() || trace.route().is_some_and(|route| route.depends_on_client);
    match premise::rests_on(trace).filter(|_| trace.outcome != Outcome::Unknown) {
        Some(premises) if is_open && !trace.outcome.arrives() => {
            let (first, rest) = ending.split_at(1);
            format!("The text cannot tell for sure. Most likely, {}{rest} {premises}", first.to_lowercase())
        }
        Some(premises) => format!("{ending} {premises}"),
        None => ending,
    }
}

fn ending(trace: &network::Trace, hops: &[Hop]) -> String {
    let names = list(trace.ends.iter().map(|end| end.pod.map_or_else(|| address(end), |pod| pod.name.to_string())));
    let one_of = agree(trace.ends.len(), "", "one of ");
    let last = hops.last().map_or("", |hop| &hop.name);
    let is_in_doubt = hops.iter().rev().skip(1).any(|hop| hop.verdict == HopVerdict::Unknown);
    let is_unlikely = trace.ends.iter().all(|end| !end.listens.answers());
    match trace.outcome {
        Outcome::Forwarded if last == "API server" => "The request reaches the API server.".into(),
        Outcome::Forwarded | Outcome::Direct if is_unlikely => {
            format!("The request reaches {one_of}{names}, which probably refuses it.")
        }
        Outcome::Forwarded | Outcome::Direct if is_in_doubt => {
            format!("If it passes the hop that is unknown, the request reaches {one_of}{names}.")
        }
        Outcome::Forwarded | Outcome::Direct => format!("The request reaches {one_of}{names}."),
        Outcome::Refused | Outcome::Dropped if let Some(status) = trace.usual_status() => {
            format!("The controller answers {status}.")
        }
        Outcome::Redirected => "The controller redirects the client.".into(),
        Outcome::Refused => "The connection is refused.".into(),
        Outcome::Dropped => "Nothing answers, and the connection times out.".into(),
        Outcome::Unresolved => "The name does not resolve.".into(),
        Outcome::Unknown => "The text cannot tell whether the request arrives.".into(),
    }
}

fn verdict(passes: Option<bool>) -> HopVerdict {
    passes.map_or(HopVerdict::Unknown, |passes| if passes { HopVerdict::Pass } else { HopVerdict::Fail })
}

/// A hop that speaks of one backend for several.
fn for_share(
    passes: Option<bool>,
    mut explanation: Explanation,
    Share { alike, all }: Share,
) -> (HopVerdict, Explanation) {
    if alike == all || passes == Some(true) {
        return (verdict(passes), explanation);
    }
    explanation.text += &format!(" That holds for {alike} of the {all} backends.");
    (if passes.is_some() { HopVerdict::Partial } else { HopVerdict::Unknown }, explanation)
}

fn word(step: &Step, trace: &network::Trace) -> (&'static str, HopVerdict, Explanation) {
    let explanation = |text: String, span: Option<Span>| Explanation { text, spans: span.into_iter().collect() };
    let controller =
        if trace.routed().is_some_and(|routing| routing.entrance.is_gateway()) { "Gateway" } else { "Ingress" };
    let stops = match trace.outcome {
        Outcome::Forwarded | Outcome::Direct => HopVerdict::Partial,
        Outcome::Unknown => HopVerdict::Unknown,
        _ => HopVerdict::Fail,
    };
    match step {
        Step::Query(judgement) => ("NetworkPolicy", verdict(judgement.verdict()), policy::word(judgement)),
        Step::Dns(lookup) => {
            let passes = matches!(lookup.resolved, Resolved::Found | Resolved::Missing);
            ("DNS", verdict(passes.then_some(lookup.resolved == Resolved::Found)), dns::word(lookup))
        }
        Step::Ingress(routing) => {
            let verdict = match routing.routed {
                Routed::Unknown => HopVerdict::Unknown,
                Routed::Found | Routed::Redirected(_) if routing.is_assumed() => HopVerdict::Unknown,
                Routed::Found if routing.referents.iter().any(|(_, referent)| referent.is_broken()) => {
                    HopVerdict::Partial
                }
                Routed::Found | Routed::Redirected(_) => HopVerdict::Pass,
                Routed::Closed | Routed::WrongScheme | Routed::NoRule | Routed::Broken => HopVerdict::Fail,
            };
            (controller, verdict, ingress::word(routing, trace.controller.is_some()))
        }
        Step::NoUpstream(state) => {
            let text = format!(
                "Service {} has no ready endpoint on that port, so the controller has nowhere to send it.",
                state.name
            );
            (controller, stops, explanation(text, state.object().map(|object| object.place("spec.selector"))))
        }
        Step::Proxy(route) => {
            let passes =
                (route.fate != Fate::Unknown && !route.depends_on_client).then_some(route.fate == Fate::Forwarded);
            ("kube-proxy", verdict(passes), proxy::word(route))
        }
        Step::Mesh(state, policies) => ("Mesh", HopVerdict::Unknown, premise::mesh(state, policies)),
        Step::OtherFamily(address, failure) => {
            let fate = if *failure == Outcome::Refused { "is refused" } else { "gets no answer" };
            let text = format!("A connection to {address} {fate}. Most clients then try the name's IPv6 address.");
            ("Network", HopVerdict::Pass, explanation(text, None))
        }
        Step::HostPort(pod, port) => {
            let text = format!(
                "That port of the node is a hostPort of pod {}. The network plugin sends it on to the pod's port {}.",
                pod.name, port.number
            );
            ("Network", HopVerdict::Pass, explanation(text, port.host_port.and_then(|port| port.span())))
        }
        Step::SecondClusterIp(state) => {
            let text =
                format!("An endpoint is the cluster IP of Service {}. kube-proxy forwards only once.", state.name);
            ("kube-proxy", stops, explanation(text, state.object().map(|object| object.place("spec.clusterIP"))))
        }
        Step::PodNetwork(pod) => {
            let text = format!(
                "That is the address of pod {}. A client outside the cluster usually has no route to a pod.",
                pod.name
            );
            ("Network", HopVerdict::Unknown, explanation(text, pod.span()))
        }
        Step::UnknownController(pod) => {
            let text = format!(
                "A NetworkPolicy limits who may call {}, and the controller's pods are not in the text. \
                 Paste them and their Namespace to see whether it allows them.",
                pod.source_title()
            );
            let mut explanation = explanation(text, pod.span());
            let others = trace.services.cluster.other_policies_on(pod.namespace(), &pod.labels, Direction::Ingress);
            if !others.is_empty() {
                let unread = premise::unread(others.into_iter());
                explanation.text += &format!(" {}", unread.text);
                explanation.spans.extend(unread.spans);
            }
            ("NetworkPolicy", HopVerdict::Unknown, explanation)
        }
        Step::Policy(judgement, share) => {
            let (verdict, explanation) = for_share(judgement.verdict(), policy::word(judgement), *share);
            ("NetworkPolicy", verdict, explanation)
        }
        Step::NotShown(part, object) => {
            let text = format!("{}. Paste `{}`.", lack(*part, object), showing(*part, object));
            let name = if *part == Part::Rules { "NetworkPolicy" } else { "kube-proxy" };
            (name, HopVerdict::Unknown, explanation(text, Some(object.name_span())))
        }
        Step::NotRunning(pod) => {
            let text = format!("{} has an address, but is still Pending, so nothing listens.", pod.name);
            ("Pod", HopVerdict::Fail, explanation(text, pod.phase.span().or(pod.span())))
        }
        Step::Pod(found, share) => {
            let passes = match found.listens {
                Listens::Yes => Some(true),
                Listens::No => Some(false),
                Listens::Maybe | Listens::Unlikely => None,
            };
            let (verdict, explanation) = for_share(passes, listening::word(found), *share);
            ("Pod", verdict, explanation)
        }
        Step::NoDnsServer => {
            let text = "Service kube-dns in kube-system has no ready endpoint, so no name resolves.";
            ("DNS", HopVerdict::Fail, explanation(text.into(), None))
        }
        Step::ApiServer => {
            ("API server", HopVerdict::Pass, explanation("The API server itself listens there.".into(), None))
        }
        Step::Beyond { ends, is_listed } => {
            let addresses = list(ends.iter().map(address));
            let has = if *is_listed { "No pod" } else { "No Service, node or pod" };
            let text = format!("{has} in the text has {addresses}, so it cannot tell whether anything answers there.");
            ("Network", HopVerdict::Unknown, explanation(text, None))
        }
    }
}
