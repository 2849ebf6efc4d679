//! One connection as a program meets it. The trace decides; this reads off what a client can see.

use super::{Machine, affinity};
use crate::api::Protocol;
use crate::api::ip::{self, Family};
use crate::console::Effect;
use crate::explain::hops;
use crate::network::dns::Resolved;
use crate::network::ingress::Routed;
use crate::network::listening::Listens;
use crate::network::proxy::{Reason, node_address};
use crate::network::{End, Outcome, Scheme, Step, Target, Trace, outside_ip, trace};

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
    /// The input cannot tell, and a note has said so.
    Unknown,
}

#[derive(Clone)]
pub struct Response {
    pub status: u16,
    /// Where a redirect leads.
    pub location: Option<String>,
    pub body: String,
}

impl Response {
    fn new(status: u16, body: String) -> Self {
        Self { status, location: None, body }
    }

    pub fn status_line(&self) -> String {
        format!("HTTP/1.1 {} {}", self.status, reason(self.status))
    }

    pub fn head(&self) -> Vec<String> {
        let content = ["Content-Type: text/plain".into(), format!("Content-Length: {}", self.body.len())];
        let location = self.location.iter().map(|url| format!("Location: {url}"));
        [self.status_line()].into_iter().chain(location).chain(content).collect()
    }
}

fn reason(status: u16) -> &'static str {
    match status {
        200 => "OK",
        301 => "Moved Permanently",
        302 => "Found",
        303 => "See Other",
        307 => "Temporary Redirect",
        308 => "Permanent Redirect",
        403 => "Forbidden",
        404 => "Not Found",
        500 => "Internal Server Error",
        502 => "Bad Gateway",
        503 => "Service Unavailable",
        504 => "Gateway Timeout",
        _ => "",
    }
}

/// A program's request for a URL, which is for HTTP unless it says otherwise.
pub fn http_target<'a>(url: &str, method: &str, headers: impl Iterator<Item = &'a str>) -> Option<Target> {
    let mut target = Target::parse(url, Protocol::Tcp, Some(80)).ok()?;
    (target.scheme, target.method) = (target.scheme.or(Some(Scheme::Http)), method.into());
    for line in headers {
        // curl sends no header that is written wrongly.
        target.add_header(line).unwrap_or_default();
    }
    Some(target)
}

pub fn connect(machine: &Machine, target: &Target, effect: &mut Effect) -> Connection {
    let target = &super::hosts::resolved(machine, &effect.shell, target);
    let trace = trace(machine.services, machine.client, target);
    let address = trace.dialled.clone().unwrap_or_else(|| target.host.clone());
    let number = machine.record(target, trace.routed().is_some(), effect);
    explain(machine, &trace, target, effect);
    if let Some(premises) = hops::premise::rests_on(&trace).filter(|_| trace.outcome != Outcome::Unknown) {
        effect.note(&format!("The manifests do not settle this request, so one result is shown. {premises}"));
    }
    let lapses = affinity::renew(&trace, &mut effect.shell.affinities);
    let result = match (trace.pick(number, lapses), trace.outcome) {
        (Some(end), _) if !end.listens.answers() => {
            let pod = end.pod.map_or("", |pod| &pod.name);
            effect.note(&format!(
                "Pod {pod} declares or probes only other ports, so it is taken to refuse port {}.",
                end.port
            ));
            trace
                .routed()
                .filter(|routing| routing.speaks_http())
                .map(|_| controller_reply(&trace, 502))
                .ok_or(Failure::Refused)
        }
        (Some(_), _) if matches!(trace.steps.last(), Some(Step::ApiServer)) => {
            Ok(Response::new(403, "403 Forbidden, from the API server\n".into()))
        }
        (Some(end), _) => Ok(answer(machine, &trace, end, effect)),
        (None, _) if let Some(status) = trace.status(number) => Ok(controller_reply(&trace, status)),
        (None, Outcome::Unresolved) => Err(Failure::Unresolved),
        (None, Outcome::Dropped) => Err(Failure::TimedOut),
        (None, Outcome::Unknown) => Err(Failure::Unknown),
        (None, _) => Err(Failure::Refused),
    };
    Connection { address, result }
}

/// A controller takes the connection, so its client sees a status and not a refusal.
fn controller_reply(trace: &Trace, status: u16) -> Response {
    let routing = trace.routed();
    let sender = if routing.is_some_and(|it| it.entrance.is_gateway()) { "Gateway" } else { "Ingress controller" };
    let location = routing.filter(|it| it.routed == Routed::Redirected(status)).and_then(|it| it.location.clone());
    Response { location, ..Response::new(status, format!("{status} {}, from the {sender}\n", reason(status))) }
}

fn answer(machine: &Machine, trace: &Trace, end: &End, effect: &mut Effect) -> Response {
    let address = ip::with_port(&end.ip, end.port);
    let server = end.pod.map_or_else(|| address.clone(), |pod| format!("pod {} ({address})", pod.name));
    if end.listens == Listens::Maybe {
        effect.note(&format!("Nothing shows that {server} listens on that port. If it does not, this is refused."));
    }
    let body = format!("Hello from {server}. Client address: {}\n", seen_address(machine, trace, end));
    Response::new(200, body)
}

fn seen_address(machine: &Machine, trace: &Trace, end: &End) -> String {
    let client = machine.client;
    let family = Family::of(&end.ip);
    let is_hairpin = end.pod.zip(client.pod()).is_some_and(|(server, client)| server.key == client.key);
    if trace.routed().is_some() {
        let controller = trace.controller.and_then(|pod| pod.ip(family));
        return controller.map_or("the controller's".into(), |address| address.to_string());
    }
    let proxied = trace.steps.iter().find_map(|step| if let Step::Proxy(route) = step { Some(route) } else { None });
    if let Some(route) = proxied.filter(|_| !trace.keeps_client_ip || is_hairpin) {
        let node = node_address(machine.services, route.node);
        return node.map_or_else(|| format!("that of node {}", route.node), String::from);
    }
    match client.pod() {
        _ if trace.dialled.is_none() => end.ip.clone(),
        Some(pod) => pod.ip(family).map_or("not known".into(), |address| address.to_string()),
        None => outside_ip(family).into(),
    }
}

/// Says what the program's own words would leave a puzzle.
fn explain(machine: &Machine, trace: &Trace, target: &Target, effect: &mut Effect) {
    const USE_A_POD: &str = "Ask from a pod: kubectl run tmp --rm -it --image=busybox -- sh";
    let (host, is_outside) = (&target.host, machine.client.is_outside());
    if is_outside && matches!(host.as_str(), "localhost" | "127.0.0.1") {
        effect.note(&format!("Here {host} stands for node {}.", machine.client.node));
    }
    let note = match trace.steps.last() {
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
        _ if trace.outcome == Outcome::Unknown => {
            format!("The manifests cannot tell what answers at {}.", ip::with_port(host, target.port))
        }
        _ => return,
    };
    effect.note(&note);
}
