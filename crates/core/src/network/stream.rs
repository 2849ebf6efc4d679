//! A steady stream of requests to a Service's first port, and why some of them fail.
//!
//! It jumps from one second in which anything changes to the next, so a quiet hour costs nothing.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::listening::listening;
use super::proxy::Fate;
use super::{Backend, Outcome, Request, Step, Target, backends, trace};
use crate::api::{NamespacedName, ProbeKind, ip};
use crate::endpoints::Services;
use crate::source::limits;
use crate::store::life::State;
use crate::store::{Pod, PodKey};
use crate::workloads::{Action, Cluster, Cursor, Event};

pub const REQUESTS_A_SECOND: u32 = 10;
/// How long kube-proxy is assumed to take to follow a change of the slices.
pub const PROXY_DELAY_SECONDS: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    NoEndpoints,
    Starting,
    Stopped,
    Unwell,
    Unbound,
    Blocked,
    Unresolved,
    Unrouted,
}

impl Failure {
    pub const ALL: [Self; 8] = [
        Self::NoEndpoints,
        Self::Starting,
        Self::Stopped,
        Self::Unwell,
        Self::Unbound,
        Self::Blocked,
        Self::Unresolved,
        Self::Unrouted,
    ];
}

#[derive(Clone)]
pub struct Stream {
    pub service: NamespacedName,
    pub is_on: bool,
    pub sent: u32,
    /// By `Failure`.
    pub failed: [u32; Failure::ALL.len()],
}

/// One way that a request can go.
#[derive(Clone, Copy, Default)]
struct Rule {
    /// An address without a pod is taken to answer.
    pod: Option<PodKey>,
    port: i64,
    is_last_resort: bool,
    is_unbound: bool,
    /// What stops the request before it gets there.
    stop: Option<Failure>,
}

/// Where the stream that was last switched on began, and its Service.
pub fn last_start(events: &[Event], end: Cursor) -> Option<(usize, &NamespacedName)> {
    events.iter().take(end.events as usize).enumerate().rev().find_map(|(position, event)| match &event.action {
        Action::Requests { service: Some(service) } => Some((position, service)),
        _ => None,
    })
}

/// Counts the requests of the last stream. `cluster` is as it was before the first of `events`.
/// `client` is a request of which only the sender counts.
pub fn replay(mut cluster: Cluster, events: &[Event], end: Cursor, client: &Request) -> Option<Stream> {
    let (start, service) = last_start(events, end)?;
    let events = &events[..events.len().min(end.events as usize)];
    let (before, mut ahead) = events.split_at(start + 1);
    let stop = ahead.iter().find(|event| matches!(event.action, Action::Requests { .. }));
    let last_second = stop.map_or(end.at, |stop| stop.at.min(end.at)).min(limits::CLOCK_SECONDS);
    let mut stream = Stream { service: service.clone(), is_on: stop.is_none(), sent: 0, failed: Default::default() };

    let mut now = events[start].at.min(last_second);
    cluster.replay(before, Cursor { at: now, events: before.len() as u32 });
    let (mut cluster, mut rules) = read_rules(cluster, service, client);
    let mut pending = VecDeque::new();
    while now < last_second {
        let due;
        (due, ahead) = ahead.split_at(ahead.iter().take_while(|event| event.at <= now).count());
        let has_changed = !due.is_empty() || cluster.next().is_some_and(|next| next <= now);
        cluster.replay(due, Cursor { at: now, events: due.len() as u32 });
        if has_changed {
            let next_rules;
            (cluster, next_rules) = read_rules(cluster, service, client);
            pending.push_back((now + PROXY_DELAY_SECONDS, next_rules));
        }
        if pending.front().is_some_and(|(due, _)| *due <= now) {
            rules = pending.pop_front()?.1;
        }
        let (fates, turns): (Vec<_>, Vec<_>) = rules.iter().map(|rule| fate(&cluster, rule)).unzip();
        let changes = [cluster.next(), ahead.first().map(|event| event.at), pending.front().map(|(due, _)| *due)];
        let next = changes.into_iter().chain(turns).flatten().fold(last_second, u32::min).max(now + 1);
        stream.send((next - now) * REQUESTS_A_SECOND, &fates);
        now = next;
    }
    Some(stream)
}

impl Stream {
    /// The backends take turns.
    fn send(&mut self, requests: u32, fates: &[Option<Failure>]) {
        let fates = if fates.is_empty() { &[Some(Failure::NoEndpoints)] } else { fates };
        for (place, fate) in (0..).zip(fates) {
            let share = |sent: u32| sent.saturating_sub(place).div_ceil(fates.len() as u32);
            if let Some(failure) = fate {
                self.failed[*failure as usize] += share(self.sent + requests) - share(self.sent);
            }
        }
        self.sent += requests;
    }
}

/// The ways that a request would go now. The cluster is handed back, which saves a copy of it.
fn read_rules(cluster: Cluster, id: &NamespacedName, client: &Request) -> (Cluster, Vec<Rule>) {
    let services = Services::new(cluster);
    let rules = traced_rules(&services, id, client).unwrap_or_default();
    (services.into_cluster(), rules)
}

fn traced_rules(services: &Services, id: &NamespacedName, asked: &Request) -> Option<Vec<Rule>> {
    let state = services.with_id(id)?;
    let port = state.spec()?.ports.first()?;
    let namespace = Some(asked.namespace.clone().unwrap_or_else(|| id.namespace.to_string()));
    let (own, any) =
        (Request { namespace: namespace.clone(), ..asked.clone() }, Request { namespace, ..Request::default() });
    // The chosen pod may not be there all the time.
    let client = own.client(services).or_else(|_| any.client(services)).ok()?;
    let (host, number) = match port.node_port.filter(|_| client.is_outside()) {
        Some(node_port) => (client.node.into(), *node_port),
        None => (format!("{}.{}", id.name, id.namespace), *port.port),
    };
    let trace = trace(services, client, &Target::new(host, number, *port.protocol));
    let stopped = |failure| Some(vec![Rule { stop: Some(failure), ..Rule::default() }]);
    let route = trace.steps.iter().find_map(|step| if let Step::Proxy(route) = step { Some(route) } else { None });
    let backends = match route {
        None if trace.outcome == Outcome::Unresolved => return stopped(Failure::Unresolved),
        Some(route) if route.fate == Fate::Dropped => return stopped(Failure::Unrouted),
        Some(route) if route.fate != Fate::Unknown => route.backends.clone(),
        _ => backends(state, port),
    };
    let blocked: FxHashSet<&str> = trace.blocked.iter().map(|end| end.ip.as_str()).collect();
    let mut sibling: Option<(&Pod, bool)> = None;
    let rule = |backend: Backend| {
        let pod = state.pod_of(&backend.endpoint.address);
        let is_unbound = pod.is_some_and(|pod| {
            sibling.take_if(|(sibling, _)| !Rc::ptr_eq(&sibling.spec, &pod.spec));
            let look = || (pod, !listening(&services.cluster, pod, backend.port, *port.protocol).listens.answers());
            sibling.get_or_insert_with(look).1
        });
        Rule {
            pod: pod.map(|pod| pod.key),
            port: backend.port,
            is_last_resort: !backend.endpoint.is_ready(),
            is_unbound,
            stop: blocked.contains(ip::canonical(&backend.endpoint.address.ip).as_str()).then_some(Failure::Blocked),
        }
    };
    Some(backends.into_iter().map(rule).collect())
}

/// Why a request to this backend fails now, and the second at which its program starts or stops listening.
fn fate(cluster: &Cluster, rule: &Rule) -> (Option<Failure>, Option<u32>) {
    let Some(key) = rule.pod.filter(|_| rule.stop.is_none()) else { return (rule.stop, None) };
    let stopped = if rule.is_last_resort { Failure::NoEndpoints } else { Failure::Stopped };
    let Some(pod) = cluster.store.pods.get(key) else { return (Some(stopped), None) };
    let (life, containers) = (pod.life(), &pod.spec.containers);
    let declares = containers.iter().position(|spec| spec.ports.iter().any(|port| *port.number == rule.port));
    let Some((spec, serving)) = containers.iter().zip(&life.containers).nth(declares.unwrap_or(0)) else {
        return (None, None);
    };
    let grace = pod.spec.grace_seconds;
    let stops_at = pod.deleted.map(|gone_at| gone_at.saturating_sub(grace) + spec.pre_stop_seconds.min(grace));
    let listens_at = match serving.state {
        State::Running(since) => since.map_or(0, |since| since + serving.start_up),
        _ => u32::MAX,
    };
    let failure = if stops_at.is_some_and(|at| at <= cluster.now) {
        Some(stopped)
    } else if life.containers.iter().any(|container| !container.probes[ProbeKind::Readiness as usize].passes) {
        Some(Failure::Unwell)
    } else if cluster.now < listens_at {
        Some(Failure::Starting)
    } else {
        rule.is_unbound.then_some(Failure::Unbound)
    };
    (failure, stops_at.into_iter().chain([listens_at]).filter(|&at| at > cluster.now).min())
}
