//! One connection as a program meets it. The trace decides; this reads off what a client can see.

use super::response::Response;
use super::tls::{self, Trust};
use super::{Machine, affinity, cookies, forward, server};
use crate::api::{Protocol, ip};
use crate::console::Effect;
use crate::console::files::is_manifest;
use crate::explain::hops;
use crate::network::dns::Resolved;
use crate::network::ingress::Routed;
use crate::network::proxy::Reason;
use crate::network::{Outcome, Scheme, Step, Target, Trace, trace};

pub struct Connection {
    /// What the host's name gave, or that name if its address is not known.
    pub address: String,
    pub result: Result<Response, Failure>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    Unresolved,
    Refused,
    TimedOut,
    /// It is taken, and ends without a word.
    Closed,
    Tls(tls::Failure),
    /// The input cannot tell, and a note has said so.
    Unknown,
}

/// A program's request for a URL, which is for HTTP unless it says otherwise.
pub fn http_target<'a>(url: &str, method: &str, agent: &str, headers: impl Iterator<Item = &'a str>) -> Option<Target> {
    let mut target = Target::parse(url, Protocol::Tcp, Some(80)).ok()?;
    (target.scheme, target.method) = (target.scheme.or(Some(Scheme::Http)), method.into());
    for line in headers {
        // curl sends no header that is written wrongly.
        target.add_header(line).unwrap_or_default();
    }
    if target.header("User-Agent").is_none() {
        target.headers.push(("User-Agent".into(), agent.into()));
    }
    Some(target)
}

pub fn connect(machine: &Machine, target: &Target, trust: &Trust, effect: &mut Effect) -> Connection {
    let target = &super::hosts::resolved(machine, &effect.shell, target);
    if let Some(result) =
        forward::follow(machine, target, trust, effect).or(server::proxy_mode(machine, target).map(Ok))
    {
        return Connection { address: "127.0.0.1".into(), result };
    }
    let trace = trace(machine.services, machine.client, target);
    let address = trace.dialled.clone().unwrap_or_else(|| target.host.clone());
    if let Some(text) = download(machine, &trace, target) {
        return Connection { address, result: Ok(Response::new(200, text)) };
    }
    let number = machine.record(target, trace.routed().is_some(), effect);
    if let Some(response) = server::health_check(&trace) {
        return Connection { address, result: Ok(response) };
    }
    if let Some(failure) = tls::handshake(&trace, target, trust) {
        return Connection { address, result: Err(Failure::Tls(failure)) };
    }
    explain(machine, &trace, target, effect);
    if let Some(premises) = hops::premise::rests_on(&trace).filter(|_| trace.outcome != Outcome::Unknown) {
        effect.note(&format!(
            "The text cannot tell for sure what happens to this request. This is one possible result. {premises}"
        ));
    }
    let result = exchange(machine, &trace, target, number, effect);
    if let Ok(response) = &result {
        server::log_at_controller(machine, &trace, target, response, effect);
    }
    Connection { address, result }
}

/// A manifest on the web is had in the same way as by `apply -f URL`.
fn download(machine: &Machine, trace: &Trace, target: &Target) -> Option<String> {
    let leads_out = matches!(trace.steps.last(), Some(Step::Dns(lookup)) if lookup.resolved == Resolved::Outside);
    let url = target.scheme?.url(&target.host, target.port, &target.path);
    (leads_out && machine.client.is_outside() && is_manifest(&url)).then(|| machine.context.file(&url))?
}

/// The `number`th request of the session, on a connection that `trace` has followed.
fn exchange(
    machine: &Machine,
    trace: &Trace,
    target: &Target,
    number: u64,
    effect: &mut Effect,
) -> Result<Response, Failure> {
    let lapses = affinity::renew(trace, &mut effect.shell.affinities);
    match (cookies::remembered(trace, target).or(trace.pick(number, lapses)), trace.outcome) {
        (Some(end), _) if !end.listens.answers() => {
            let (pod, port) = (end.pod.map_or("", |pod| &pod.name), end.port);
            effect
                .note(&format!("Pod {pod} declares or probes only other ports, so it is taken to refuse port {port}."));
            let routing = trace.routed().filter(|routing| routing.speaks_http());
            routing.map(|_| server::from_controller(trace, 502)).ok_or(Failure::Refused)
        }
        (Some(_), _) if matches!(trace.steps.last(), Some(Step::ApiServer)) => {
            Ok(Response::new(403, "403 Forbidden, from the API server\n".into()))
        }
        (Some(end), _) => {
            let mut response = server::from_pod(machine, trace, end, target, effect);
            response.headers.retain(|(name, _)| *name != "Server" || !server::is_through_nginx(trace));
            Ok(response.with("Set-Cookie", cookies::offered(trace, target, end)))
        }
        (None, _) if let Some(status) = trace.status(number) => Ok(server::from_controller(trace, status)),
        (None, Outcome::Unresolved) => Err(Failure::Unresolved),
        (None, Outcome::Dropped) => Err(Failure::TimedOut),
        (None, Outcome::Unknown) if is_idle_local_port(trace, target) => Err(Failure::Refused),
        (None, Outcome::Unknown) if trace.is_vacant() => Err(Failure::TimedOut),
        (None, Outcome::Unknown) => Err(Failure::Unknown),
        (None, _) => Err(Failure::Refused),
    }
}

/// Says what the program's own words would leave a puzzle.
fn explain(machine: &Machine, trace: &Trace, target: &Target, effect: &mut Effect) {
    const USE_A_POD: &str = "Ask from a pod: kubectl run tmp --rm -it --image=busybox -- sh";
    let (host, is_outside) = (&target.host, machine.client.is_outside());
    let depends_on_node = trace.route().is_some_and(|route| route.reason == Reason::NoneOnNode);
    if is_outside && depends_on_node && target.is_localhost() {
        effect.note(&format!("Here {host} stands for node {}.", machine.client.node));
    }
    let note = match trace.steps.last() {
        _ if is_idle_local_port(trace, target) => return,
        Some(Step::Proxy(route)) if route.reason == Reason::NotRouted => {
            format!("This prompt is outside the cluster, where no route leads to a cluster IP. {USE_A_POD}")
        }
        Some(Step::PodNetwork(_)) => {
            format!("This prompt is outside the cluster, which seldom has a route to a pod's address. {USE_A_POD}")
        }
        Some(Step::Dns(lookup)) if lookup.resolved == Resolved::Outside => {
            format!("{host} leads out of the cluster, and nothing is really sent, so there is no answer to show.")
        }
        Some(Step::Dns(_)) if is_outside => format!("Only pods can look up the cluster's names. {USE_A_POD}"),
        Some(Step::Ingress(routing)) if matches!(routing.routed, Routed::Unknown | Routed::WrongScheme) => {
            hops::ingress::word(routing, true).text
        }
        _ if trace.is_vacant() => format!("No pod has the address {host}."),
        _ if trace.outcome == Outcome::Unknown => {
            format!("The manifests cannot tell what answers at {}.", ip::with_port(host, target.port))
        }
        _ => return,
    };
    effect.note(&note);
}

/// A port of the reader's own machine that nothing forwards.
fn is_idle_local_port(trace: &Trace, target: &Target) -> bool {
    let is_local = trace.client.is_outside() && target.is_localhost();
    is_local && trace.route().is_some_and(|route| route.reason == Reason::HostPort)
}
