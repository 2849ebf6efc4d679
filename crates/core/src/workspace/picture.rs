//! The shown Service and a verdict for every pod, grouped so that it reads at any size.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::controls::controls;
use super::places::Grouping;
use super::{Lines, Member, Picture, Standing, StandingGroup, inspect};
use crate::api::{Address, Part, Protocol, Service, ServicePort, ip};
use crate::diagnose::Diagnosis;
use crate::diagnose::fact::judge;
use crate::diagnose::miss::Miss;
use crate::endpoints::{Decision, ServiceState};
use crate::explain::report::NEAREST_MISSES;
use crate::network::{self, Reachability};
use crate::print::listing::Layout;
use crate::source::{Origin, Span};
use crate::store::Pod;
use crate::words::{count, join};

/// How many pods a group shows at first, and how many more each time it is opened.
const FIRST: usize = 8;
const MORE: usize = 200;
const MOST_PORTS: usize = 8;

const STANDINGS: [Standing; 6] = [
    Standing::Ready,
    Standing::NotReady,
    Standing::Terminating,
    Standing::Unlisted,
    Standing::NearMiss,
    Standing::Unrelated,
];

pub fn draw<'a>(layout: &Layout<'a>, diagnosis: &Diagnosis<'a>, search: &str) -> Picture {
    let search = &Search(search.trim().to_ascii_lowercase());
    let state = layout.state;
    let selecting = state.selecting().filter(|_| !state.is_observed()).map(|(_, service)| service);
    let mut groups =
        selecting.map_or_else(|| addresses(layout, search), |service| pods(layout, service, diagnosis, search));
    groups.retain(|group| group.total > 0);
    Picture {
        service: describe(state),
        sources: lines(
            layout,
            state
                .object()
                .into_iter()
                .flat_map(|object| ["metadata.name", "spec.selector", "spec.ports"].map(|path| object.find(path))),
        ),
        groups,
        is_unknown: state.unseen().is_some() && !state.is_observed(),
        controls: selecting.map(|service| controls(state, service)).unwrap_or_default(),
        details: selecting
            .zip(layout.pod)
            .map(|(service, pod)| inspect::details(service, &state.cluster.store.pods[pod]))
            .unwrap_or_default(),
    }
}

/// What the reader typed, trimmed and in lower case.
struct Search(String);

impl Search {
    fn is_on(&self) -> bool {
        !self.0.is_empty()
    }

    fn finds(&self, text: impl FnOnce() -> String) -> bool {
        !self.is_on() || {
            let text = text().to_ascii_lowercase();
            self.0.split_whitespace().all(|word| text.contains(word))
        }
    }
}

fn searched_text(pod: &Pod) -> String {
    let whereabouts = join(pod.ips.iter().chain(&pod.node).map(|field| field.to_string()), " ");
    format!("{} {whereabouts} {}", pod.name, pod.labels.pairs())
}

fn lines(layout: &Layout, spans: impl IntoIterator<Item = Option<Span>>) -> Vec<Lines> {
    spans.into_iter().flatten().map(|span| layout.source.lines(span)).collect()
}

fn room(layout: &Layout, standing: Standing, search: &Search) -> usize {
    let id = format!("group.{}", standing as u8);
    let times_opened = layout.open.iter().filter(|open| **open == id).count();
    let at_first = match standing {
        _ if search.is_on() => FIRST,
        Standing::Unrelated => 0,
        Standing::NearMiss => NEAREST_MISSES,
        _ => FIRST,
    };
    at_first + times_opened * MORE
}

fn describe(state: &ServiceState) -> Vec<String> {
    let Some(service) = state.spec() else { return vec!["no such Service".into()] };
    let address = match service.cluster_ips.first() {
        _ if service.is_headless() => "headless".into(),
        Some(ip) if ip.origin == Origin::Assumed => format!("{ip} (assumed)"),
        Some(ip) => ip.to_string(),
        None => "DNS alias".into(),
    };
    let selector = match service.selector.is_empty() {
        true if state.lacks(Part::Selector) => "selector not shown".into(),
        true => "no selector".into(),
        false => service.selector.pairs(),
    };
    let ports = service.ports.iter().take(MOST_PORTS).map(|port| describe_port(state, service, port));
    let left_out = service.ports.len().saturating_sub(MOST_PORTS);
    let more = (left_out > 0).then(|| format!("and {}", count(left_out, "more port")));
    [address, selector].into_iter().chain(ports).chain(more).collect()
}

fn describe_port(state: &ServiceState, service: &Service, port: &ServicePort) -> String {
    let protocol = if *port.protocol == Protocol::Tcp { String::new() } else { format!("/{}", port.protocol) };
    if service.is_headless() || service.is_external_name() || state.lacks(Part::TargetPorts) {
        // Nothing forwards, or not to a port that is known, so there is no arrow to draw.
        return format!("{} :{}{protocol}", port.name(), port.port).trim().into();
    }
    let target = if service.selector.is_empty() {
        let results = state.results();
        let in_subsets = results.subsets().iter().flat_map(|subset| &subset.ports);
        let paired = network::paired(port, in_subsets.chain(results.slices.iter().flat_map(|slice| &slice.ports)));
        paired.map_or("nothing".into(), |paired| paired.number().to_string())
    } else {
        port.target.text().to_string()
    };
    format!("{} :{}{protocol} → {target}", port.name(), port.port).trim().into()
}

/// Hand-written or observed addresses, which have no pods here.
fn addresses(layout: &Layout, search: &Search) -> Vec<StandingGroup> {
    let (ready, not_ready): (Vec<_>, _) =
        layout.results.destinations().into_iter().partition(|(_, is_ready)| *is_ready);
    let (reached, cluster_ips) =
        (Reachability::new(layout.state).ready_addresses(), network::cluster_ips(layout.state));
    let (ready, unreached) = ready.into_iter().partition(|(address, _)| {
        let is_reached =
            reached.contains(&ip::canonical(&address.ip)) && !cluster_ips.contains_key(address.ip.as_str());
        is_reached || layout.state.service.is_none()
    });
    let group = |standing, mut addresses: Vec<(&Address, bool)>| {
        let total = addresses.len() as u32;
        addresses.retain(|(address, _)| search.finds(|| format!("{} {}", address.title(), address.ip)));
        let shown = addresses.iter().take(room(layout, standing, search));
        let members = shown.map(|(address, _)| address_member(layout, standing, address)).collect();
        StandingGroup { standing, total, found: addresses.len() as u32, places: Vec::new(), members }
    };
    vec![group(Standing::Ready, ready), group(Standing::NotReady, not_ready), group(Standing::Unlisted, unreached)]
}

fn address_member(layout: &Layout, standing: Standing, address: &Address) -> Member {
    let reason = match (standing, &address.target) {
        (Standing::Unlisted, _) => "is listed, but the Service does not lead to it",
        (Standing::NotReady, _) => "is listed as not ready",
        (_, Some(_)) => "is listed in the text",
        (_, None) => "is written by hand, with no reference to a pod",
    };
    let sources = lines(layout, [address.ip.span()]);
    Member {
        name: address.title().into(),
        ip: if address.target.is_some() { address.ip.to_string() } else { String::new() },
        reason: reason.into(),
        is_lit: sources.iter().any(|&(first, _)| Some(first) == layout.source_line),
        sources,
        ..Member::default()
    }
}

fn pods<'a>(
    layout: &Layout<'a>,
    service: &'a Service,
    diagnosis: &Diagnosis<'a>,
    search: &Search,
) -> Vec<StandingGroup> {
    let (state, pods) = (layout.state, &layout.state.cluster.store.pods);
    let is_near = |miss: &Miss| miss.is_slip() || !diagnosis.is_served(miss.pod.key) || state.selected().is_empty();
    // One replica stood for its siblings in the search; here they follow it.
    let misses = diagnosis.misses(state).into_iter().filter(is_near);
    let nearness: FxHashMap<_, usize> =
        misses.zip(0..).map(|(miss, rank)| (Rc::as_ptr(&miss.pod.labels), rank)).collect();
    let rank = |pod: &Pod| nearness.get(&Rc::as_ptr(&pod.labels));
    let mut standings: [Vec<&Pod>; 6] = Default::default();
    for pod in pods.iter() {
        let standing = match state.decision(pod.key) {
            Some(Decision::Ready | Decision::Published) => Standing::Ready,
            Some(Decision::NotReady) => Standing::NotReady,
            Some(Decision::Terminating) => Standing::Terminating,
            Some(_) => Standing::Unlisted,
            None if rank(pod).is_some() => Standing::NearMiss,
            None => Standing::Unrelated,
        };
        standings[standing as usize].push(pod);
    }
    standings[Standing::NearMiss as usize].sort_by_key(|pod| rank(pod));
    let grouping = Grouping::of(state, service);
    let group = |(standing, mut pods): (Standing, Vec<&Pod>)| {
        let total = pods.len() as u32;
        pods.retain(|pod| layout.pod == Some(pod.key) || search.finds(|| searched_text(pod)));
        let grouping = grouping.filter(|_| !matches!(standing, Standing::NearMiss | Standing::Unrelated));
        let place = |pod| grouping.map(|grouping| grouping.place(&state.cluster.store, pod)).unwrap_or_default();
        let mut placed: Vec<Placed> = pods.into_iter().map(|pod| (place(pod), pod)).collect();
        placed.sort_by(|a, b| a.0.cmp(&b.0));
        let places: Vec<&[Placed]> = placed.chunk_by(|a, b| a.0 == b.0).collect();
        let shown = in_sight(layout, &places, room(layout, standing, search));
        StandingGroup {
            standing,
            total,
            found: placed.len() as u32,
            places: places.iter().map(|pods| (pods[0].0.clone(), pods.len() as u32)).collect(),
            members: shown.into_iter().map(|(place, pod)| member(layout, service, pod, place.clone())).collect(),
        }
    };
    STANDINGS.into_iter().zip(standings).map(group).collect()
}

type Placed<'a> = (String, &'a Pod);

/// When not all fit: those that the reader has touched, then some of each place, and always the selected one.
/// They keep their order, so that selecting one moves none.
fn in_sight<'a, 'b>(layout: &Layout, places: &[&'b [Placed<'a>]], room: usize) -> Vec<&'b Placed<'a>> {
    let all = || places.iter().flat_map(|pods| pods.iter().enumerate()).enumerate();
    let mut ranks: Vec<_> = all().map(|(index, (turn, (_, pod)))| (pod.life.is_none(), turn, index)).collect();
    ranks.sort();
    let first_left_out = ranks.get(room);
    let shown = all().filter(|&(index, (turn, (_, pod)))| {
        layout.pod == Some(pod.key) || first_left_out.is_none_or(|limit| (pod.life.is_none(), turn, index) < *limit)
    });
    shown.map(|(_, (_, placed))| placed).collect()
}

fn member(layout: &Layout, service: &Service, pod: &Pod, place: String) -> Member {
    let state = layout.state;
    let (reason, span) = if let Some(decision) = state.decision(pod.key) {
        let fact = judge(service, pod, decision);
        (fact.text, fact.span)
    } else {
        let miss = Miss::new(state, &service.selector, pod.key);
        (miss.reason(), miss.span())
    };
    let ip = pod.ip(service.primary_family()).or(pod.ips.first());
    let labels = service
        .selector
        .iter()
        .flat_map(|wanted| [pod.labels.find(&wanted.key).and_then(|label| label.span()), wanted.span()]);
    Member {
        pod: Some(pod.id.clone()),
        name: pod.name.to_string(),
        ip: ip.map(|ip| ip.to_string()).unwrap_or_default(),
        is_assumed: ip.is_some_and(|ip| ip.origin == Origin::Assumed),
        place,
        reason,
        probing: inspect::progress(pod, state.cluster.now),
        restarts: pod.restarts(),
        is_lit: layout.pod == Some(pod.key),
        sources: lines(layout, [span, pod.span()].into_iter().chain(labels)),
    }
}
