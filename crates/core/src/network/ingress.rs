//! From a request to a Service's port, by an Ingress or by a Gateway's route.

use std::cmp::Reverse;

use itertools::Itertools;

use super::attachment::{Acceptance, Attachment};
use super::backend_ref::{Referent, namespace_of, referent};
use super::entrance::Entrance;
use super::http_rules::{Fit, HostFit, HttpRule, routers, rules_of};
use super::nginx;
use super::offers::{FittedRule, Knock, Offer, offers};
use super::{Scheme, Target, filters};
use crate::api::gateway::{Listener, ListenerProtocol};
use crate::api::{BackendRef, Body, Kind, Object, ServicePort};
use crate::endpoints::{ServiceState, Services};
use crate::source::{Field, Text};
use crate::store::Pod;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Routed {
    /// To `backends`.
    Found,
    /// The Gateway has no listener on that port.
    Closed,
    /// Only one of the client and the listener speaks TLS.
    WrongScheme,
    /// No rule has this host and path.
    NoRule,
    /// The rule has no backend that can be used.
    Broken,
    /// The controller answers with this status and `location`.
    Redirected(u16),
    /// The text cannot tell.
    Unknown,
}

pub struct Routing<'a> {
    pub routed: Routed,
    pub entrance: Entrance<'a>,
    pub listener: Option<&'a Listener>,
    /// Whether a rule or a listener names the request's host, and does not merely take any.
    pub names_host: bool,
    /// Several where a route has weights.
    pub backends: Vec<(&'a ServiceState, &'a ServicePort)>,
    /// The rule that takes the request, or may. With `NoRule`, one that has the host, or else a bare one.
    pub rule: HttpRule<'a>,
    /// What each of the rule's backends with a weight names.
    pub referents: Vec<(&'a BackendRef, Referent<'a>)>,
    pub doubt: Option<Doubt<'a>>,
    /// A rule that would come first for a request with its method or headers.
    pub conditional: Option<HttpRule<'a>>,
    /// With `NoRule`, the paths that the host has.
    pub paths: Vec<&'a Field<Text>>,
    /// The rule's own route, if its Gateway may not take it. With `NoRule`, one for this request that it does not take.
    pub stray: Option<Attachment<'a>>,
    /// With `NoRule`, an object for this host that the API server refused, or a route that names no parent.
    pub idle: Option<&'a Object>,
    /// Where a redirect leads, or the URL that the backend is asked for after a rewrite.
    pub location: Option<String>,
}

/// Why the rule may not send the request where it says.
#[derive(Clone, Copy)]
pub enum Doubt<'a> {
    /// Only the controller knows whether the request fits.
    Path,
    /// Another Ingress or listener names the host more closely, and only some controllers look past it.
    CloserHost(&'a Object),
    /// This rule fits as well, and no specification puts either first.
    Tie(HttpRule<'a>),
    /// A filter may answer in place of a backend.
    Filter(&'a Field<Text>),
    /// This backend needs a ReferenceGrant, and the text leaves out too much to say that there is none.
    Grant(&'a BackendRef),
    /// This entrance has the host too, and does something else with the request.
    Entrance(Entrance<'a>, Routed, HttpRule<'a>),
    /// The entrance's class is not in the text, and this one is all but the same.
    Class(&'a str),
}

/// What the client has connected to.
#[derive(Clone, Copy)]
pub enum Dialled<'a> {
    /// A name of the wider world, or a node. It is taken to lead to the entrance that fits best.
    Any,
    /// The address that an Ingress or a Gateway has.
    Address,
    /// A controller's pod: by the port of its Service and its own, and whether it serves Ingresses there.
    Pod(&'a Pod, [i64; 2], bool),
}

/// `None` if no entrance takes the request.
pub fn route<'a>(services: &'a Services, target: &Target, dialled: Dialled<'a>) -> Option<Routing<'a>> {
    let (host, store) = (target.site(), &services.cluster.store);
    let (ports, is_web) = match dialled {
        Dialled::Pod(_, ports, is_web) => (ports, is_web),
        _ => ([target.port; 2], target.is_web()),
    };
    let mut all = offers(
        services,
        Knock { host: &host, ports: &ports, protocol: target.protocol, is_web, may_be_grpc: target.may_be_grpc() },
    );
    match dialled {
        Dialled::Any => all.retain(|offer| standing(offer, is_web) > 0),
        Dialled::Address => {
            all.retain(|offer| offer.has_address(&target.host) && (offer.is_open || offer.entrance.is_gateway()))
        }
        Dialled::Pod(pod, ..) => all = served_by(services, pod, all),
    }
    let best = all.into_iter().max_set_by_key(|offer| standing(offer, is_web));
    let mut routings = best.into_iter().map(|offer| decide(services, offer, target));
    let Some(mut routing) = routings.next() else { return unclaimed(services, target, dialled, is_web) };
    if let Some(other) = routings.find(|other| other.effect() != routing.effect()) {
        routing.put_in_doubt(Doubt::Entrance(other.entrance, other.routed, other.rule));
    } else if let Some(meant) = routing.entrance.meant_class(store) {
        routing.put_in_doubt(Doubt::Class(meant));
    }
    Some(routing)
}

/// How likely it is that a name leads to this entrance. At 0, nothing says that it does.
fn standing(offer: &Offer, is_web: bool) -> u8 {
    match offer.is_open {
        true if offer.names_host => 4,
        true if !offer.rules.is_empty() || !offer.strays.is_empty() => 3,
        false if offer.names_host && is_web && matches!(offer.entrance, Entrance::Gateway(_)) => 2,
        true if matches!(offer.entrance, Entrance::Gateway(_)) => 1,
        _ => 0,
    }
}

/// One controller serves all its classes at one address.
fn served_by<'a>(services: &Services, pod: &Pod, all: Vec<Offer<'a>>) -> Vec<Offer<'a>> {
    let is_own =
        |offer: &Offer| offer.is_open && offer.entrance.is_carried_by(&services.cluster.store, pod) != Some(false);
    let (mut own, classes): (Vec<_>, Vec<_>) =
        all.into_iter().filter(is_own).partition(|offer| offer.entrance.is_gateway());
    own.extend(classes.into_iter().reduce(|mut first, other| {
        first.names_host |= other.names_host;
        first.rules.extend(other.rules);
        first
    }));
    own
}

/// The 404 of a controller that has no rules, or for a host whose only rules have no effect.
fn unclaimed<'a>(services: &'a Services, target: &Target, dialled: Dialled<'a>, is_web: bool) -> Option<Routing<'a>> {
    let idle = idle_router(services, target).filter(|_| is_web);
    // A controller that is pasted alone has rules that were not.
    let shows_rules = || services.cluster.applied > 0 || routers(services).next().is_some();
    let object = match dialled {
        Dialled::Pod(pod, ..) if is_web && (pod.object.is_system || shows_rules()) => &*pod.object,
        Dialled::Any => idle?,
        _ => return None,
    };
    let entrance = if object.route().is_some() { Entrance::NotShown(None) } else { Entrance::Class(None) };
    let offer = Offer::new(entrance, object, true);
    Some(Routing { idle, names_host: idle.is_some(), ..Routing::new(Routed::NoRule, &offer, HttpRule::bare(object)) })
}

fn idle_router<'a>(services: &'a Services, target: &Target) -> Option<&'a Object> {
    let host = target.site();
    let refused = services.cluster.unstored.refused.iter().map(|object| &**object);
    let orphans = routers(services).filter(|object| object.route().is_some_and(|route| route.parents.is_empty()));
    refused.chain(orphans).find(|object| {
        let rules = rules_of(object, |names| names.iter().find(|name| name.as_str() == host).or(names.first()));
        rules.iter().any(|rule| rule.host_fit(&host) > Some(HostFit::Any))
    })
}

fn decide<'a>(services: &'a Services, mut offer: Offer<'a>, target: &Target) -> Routing<'a> {
    let closest = offer.rules.iter().min_by_key(|(fit, _)| Reverse(*fit)).copied();
    // ingress-nginx never looks past the closest host, but for a default backend.
    if let Some((best, _)) = closest.filter(|(_, rule)| services.cluster.is_for_ingress_nginx(rule.object)) {
        offer.rules.retain(|(fit, rule)| *fit == best || rule.path.is_none());
    }
    let stray = |offer: &Offer<'a>| {
        let fits =
            |stray: &&Attachment| rules_of(stray.route, <[_]>::first).iter().any(|rule| rule.fit(target) != Fit::No);
        offer.strays.iter().filter(|stray| matches!(stray.acceptance, Acceptance::Refused(_))).find(fits).cloned()
    };
    let own = offer.entrance.gateway();
    let first = closest.map_or(HttpRule::bare(offer.origin), |(_, rule)| rule);
    let speaks_tls = offer.listener.and_then(|listener| match listener.protocol {
        ListenerProtocol::Http => Some(false),
        protocol => protocol.is_encrypted().then_some(true),
    });
    if !offer.is_open {
        return Routing::new(Routed::Closed, &offer, first);
    }
    if speaks_tls.zip(target.scheme).is_some_and(|(speaks_tls, scheme)| speaks_tls != (scheme == Scheme::Https)) {
        return Routing::new(Routed::WrongScheme, &offer, first);
    }
    let fitting = ranked(services, &offer.rules, target);
    let conditional = fitting.first().filter(|(_, fit, _)| *fit == Fit::ByRequest).map(|&(.., rule)| rule);
    let is_usable = |found: &&Ranked| found.1 != Fit::ByRequest;
    if let Some(best @ &(host_fit, fit, rule)) = fitting.iter().find(is_usable) {
        let mut equals = fitting.iter().filter(|other| other.1 == fit && rank(other) == rank(best));
        let closer = closest.filter(|(closest, other)| host_fit < *closest && other.object.kind == Kind::Ingress);
        let doubt = (fit == Fit::ByController)
            .then_some(Doubt::Path)
            .or(closer.map(|(_, other)| Doubt::CloserHost(other.object)))
            .or_else(|| equals.find(|(.., other)| are_rivals(&rule, other)).map(|&(.., other)| Doubt::Tie(other)));
        return Routing { conditional, ..follow(services, &offer, rule, doubt, target) };
    }
    let defaults = offer.rules.iter().filter(|(_, rule)| rule.path.is_none() && !rule.backends.is_empty());
    if let Some(&(_, rule)) = defaults.min_by_key(|(fit, rule)| (Reverse(*fit), has_rules(rule))) {
        return follow(services, &offer, rule, None, target);
    }
    if let Some((&(.., rule), gateway)) = ranked(services, &offer.shadowed, target).iter().find(is_usable).zip(own) {
        return follow(services, &offer, rule, Some(Doubt::CloserHost(gateway)), target);
    }
    let paths = offer.rules.iter().filter_map(|(_, rule)| Some(&rule.path?.path)).unique_by(|path| path.as_str());
    Routing {
        paths: paths.collect(),
        conditional,
        stray: stray(&offer),
        idle: idle_router(services, target),
        ..Routing::new(Routed::NoRule, &offer, HttpRule { backends: &[], written: None, ..first })
    }
}

type Ranked<'a> = (HostFit, Fit, HttpRule<'a>);

fn rank(&(host_fit, fit, rule): &Ranked) -> impl Ord + use<> {
    Reverse((host_fit, rule.precedence(fit)))
}

/// The rules that fit or nearly do, the first in precedence first.
fn ranked<'a>(services: &Services, rules: &[FittedRule<'a>], target: &Target) -> Vec<Ranked<'a>> {
    let fit = |rule: &HttpRule| {
        let own = services.cluster.is_for_ingress_nginx(rule.object).then(|| nginx::fit(rule, target));
        own.flatten().unwrap_or_else(|| rule.fit(target))
    };
    let fits = rules.iter().map(|&(host_fit, rule)| (host_fit, fit(&rule), rule));
    let age = |rule: &HttpRule| (services.cluster.store.seniority(rule.object), rule.object.meta.id().to_string());
    // The sort is stable, so the rules of one object stay in the order of the text.
    fits.filter(|(_, fit, _)| *fit != Fit::No).sorted_by_cached_key(|found| (rank(found), age(&found.2))).collect()
}

fn has_rules(rule: &HttpRule) -> bool {
    matches!(&rule.object.body, Body::Ingress(ingress) if !ingress.rules.is_empty())
}

fn places(rule: &HttpRule) -> Vec<(Text, Text, Option<Text>)> {
    let place = |backend: &BackendRef| {
        let port = backend.port.as_ref().map(|port| port.text());
        (namespace_of(rule.object, backend).into(), backend.name.value.clone(), port)
    };
    rule.backends.iter().map(place).collect()
}

/// Whether two rules that fit alike lead to different places, with nothing to order them.
fn are_rivals(a: &HttpRule, b: &HttpRule) -> bool {
    let are_ordered = a.object.kind == b.object.kind && a.object.kind != Kind::Ingress;
    !are_ordered && !std::ptr::eq(a.object, b.object) && places(a) != places(b)
}

fn follow<'a>(
    services: &'a Services,
    offer: &Offer<'a>,
    rule: HttpRule<'a>,
    doubt: Option<Doubt<'a>>,
    target: &Target,
) -> Routing<'a> {
    let mut routing = Routing::new(Routed::Broken, offer, rule);
    routing.stray = offer
        .strays
        .iter()
        .find(|stray| std::ptr::eq(stray.route, rule.object) && !matches!(stray.acceptance, Acceptance::Refused(_)))
        .cloned();
    let weighted = rule.backends.iter().filter(|backend| *backend.weight > 0);
    routing.referents = weighted.map(|backend| (backend, referent(services, rule.object, backend))).collect();
    let (mut is_opaque, mut ungranted) = (false, None);
    for &(backend, referent) in &routing.referents {
        match referent {
            Referent::Port(state, port) => routing.backends.push((state, port)),
            Referent::NotGranted if !matches!(offer.entrance, Entrance::Gateway(_)) => ungranted = Some(backend),
            Referent::NoService if services.may_omit_some() => is_opaque = true,
            referent => is_opaque |= !referent.is_broken(),
        }
    }
    let listening = match offer.listener {
        Some(listener) => (if listener.protocol.is_encrypted() { Scheme::Https } else { Scheme::Http }, *listener.port),
        None => (target.scheme.unwrap_or(Scheme::Http), target.port),
    };
    let is_nginx = services.cluster.is_for_ingress_nginx(rule.object);
    if let Some((status, location)) = nginx::redirect(rule.object, target).filter(|_| is_nginx) {
        (routing.routed, routing.location) = (Routed::Redirected(status), Some(location));
    } else if let Some(redirect) = rule.written.and_then(|written| written.redirect.as_ref()) {
        routing.routed = Routed::Redirected(redirect.status);
        routing.location = Some(filters::location(&rule, redirect, target, listening));
    } else if !routing.backends.is_empty() {
        routing.routed = Routed::Found;
        let rewrite = rule.written.and_then(|written| written.rewrite.as_ref());
        let rewritten =
            rewrite.map(|rewrite| filters::rewritten(&rule, rewrite, target)).map(|(host, path)| host + &path);
        routing.location = rewritten.or_else(|| nginx::rewritten(&rule, target).filter(|_| is_nginx));
    } else if is_opaque {
        routing.routed = Routed::Unknown;
    }
    let answers = |filter: &&Field<Text>| match filter.as_str() {
        "CORS" => target.method == "OPTIONS",
        "RequestRedirect" => true,
        _ => routing.routed == Routed::Broken && routing.referents.is_empty(),
    };
    let filter = rule.written.into_iter().flat_map(|written| &written.answering_filters).find(answers);
    if let Some(doubt) = doubt.or(filter.map(Doubt::Filter)).or(ungranted.map(Doubt::Grant)) {
        routing.put_in_doubt(doubt);
    }
    routing
}

impl<'a> Routing<'a> {
    fn new(routed: Routed, offer: &Offer<'a>, rule: HttpRule<'a>) -> Self {
        let (entrance, listener, names_host) = (offer.entrance, offer.listener, offer.names_host);
        let (backends, referents, paths, doubt, conditional, stray, idle, location) = Default::default();
        Self {
            routed,
            entrance,
            listener,
            names_host,
            backends,
            rule,
            referents,
            doubt,
            conditional,
            paths,
            stray,
            idle,
            location,
        }
    }

    fn put_in_doubt(&mut self, doubt: Doubt<'a>) {
        (self.routed, self.doubt) = (Routed::Unknown, Some(doubt));
    }

    fn effect(&self) -> impl PartialEq {
        (self.routed, places(&self.rule), self.location.clone())
    }

    /// Whether all this holds only if a Gateway takes the route, which the text does not show.
    pub fn is_assumed(&self) -> bool {
        let is_orphan = matches!(self.entrance, Entrance::Gateway(set) if set.kind == Kind::ListenerSet);
        let is_open = self.stray.as_ref().is_some_and(|stray| !matches!(stray.acceptance, Acceptance::Refused(_)));
        is_orphan || is_open || matches!(self.entrance, Entrance::NotShown(None)) && self.idle.is_none()
    }

    pub fn timeout(&self) -> Option<&'a Field<Text>> {
        self.rule.written?.timeout.as_ref().filter(|_| self.routed == Routed::Found)
    }

    pub fn takes_connection(&self) -> bool {
        self.routed != Routed::Closed
    }

    /// Whether the entrance answers with HTTP statuses, and does not just pass a connection on.
    pub fn speaks_http(&self) -> bool {
        let is_stream = self.listener.is_some_and(|it| {
            matches!(it.protocol, ListenerProtocol::Tls | ListenerProtocol::Tcp | ListenerProtocol::Udp)
        });
        !is_stream && !matches!(self.rule.object.kind, Kind::TLSRoute | Kind::TCPRoute | Kind::UDPRoute)
    }

    /// The status for a backend that cannot be used.
    pub fn broken_status(&self) -> u16 {
        if self.entrance.is_gateway() { 500 } else { 503 }
    }
}
