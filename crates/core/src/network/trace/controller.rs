//! The part of a request's way that an Ingress controller or a Gateway decides.

use super::{End, HopResult, Outcome, Step, Trace};
use crate::api::ip;
use crate::network::backend_ref::Referent;
use crate::network::entrance::{controllers, is_controller, is_helper};
use crate::network::ingress::{self, Dialled, Routed, Routing};
use crate::network::{Client, Sender, Target, backends, proxy};

/// One of a rule's backends.
pub struct Upstream {
    weight: u64,
    /// What the controller answers if no end of it takes the request. `None` where that cannot be told.
    failure: Option<u16>,
}

const OK: u16 = 200;
const BAD_GATEWAY: u16 = 502;

impl<'a> Trace<'a> {
    pub fn routed(&self) -> Option<&Routing<'a>> {
        self.steps.iter().find_map(|step| if let Step::Ingress(routing) = step { Some(&**routing) } else { None })
    }

    /// The HTTP status that a controller gives the `number`th request. It is 200 where a pod answers.
    pub fn status(&self, number: u64) -> Option<u16> {
        self.status_of(self.upstream(number))
    }

    /// That of the largest share of the requests.
    pub fn usual_status(&self) -> Option<u16> {
        let has_ends = |place| self.ends.iter().any(|end| end.upstream == place);
        self.status_of((0..self.upstreams.len()).max_by_key(|&place| (self.upstreams[place].weight, has_ends(place))))
    }

    fn status_of(&self, upstream: Option<usize>) -> Option<u16> {
        let routing = self.routed().filter(|routing| routing.speaks_http() && self.outcome != Outcome::Unknown)?;
        let place = match routing.routed {
            Routed::NoRule => return Some(404),
            Routed::Broken => return Some(routing.broken_status()),
            Routed::Redirected(status) => return Some(status),
            Routed::Closed | Routed::WrongScheme | Routed::Unknown => return None,
            Routed::Found => upstream?,
        };
        let is_own = |end: &&End| end.upstream == place;
        match self.ends.iter().filter(is_own).map(|end| end.listens.answers()).max() {
            Some(true) => Some(OK),
            Some(false) => Some(BAD_GATEWAY),
            None if self.blocked.iter().any(|end| is_own(&end)) => Some(504),
            None => self.upstreams[place].failure,
        }
    }

    /// The backend of the `number`th request. Steps of the golden ratio give each its share, even of a few requests.
    pub(super) fn upstream(&self, number: u64) -> Option<usize> {
        let total: u64 = self.upstreams.iter().map(|upstream| upstream.weight).sum();
        let mut left = ((u128::from(number.wrapping_mul(0x9E37_79B9_7F4A_7C15)) * u128::from(total)) >> 64) as u64;
        self.upstreams.iter().position(|upstream| {
            let is_it = left < upstream.weight;
            left = left.saturating_sub(upstream.weight);
            is_it
        })
    }

    /// Whoever writes a rule for a host makes that name lead there, be it `myapp` or `shop.localhost`.
    pub(super) fn named_entrance(&self, target: &Target) -> Option<Routing<'a>> {
        let is_node = proxy::node_address(self.services, &target.host).is_some();
        let is_name = self.client.is_outside() && ip::parse(&target.host).is_none() && !is_node;
        is_name
            .then(|| self.routing(target))
            .flatten()
            .filter(|routing| routing.names_host && routing.takes_connection())
    }

    /// With a node port, a host that a rule names is taken to lead to a node.
    pub(super) fn controllers_node(&self, target: &Target) -> Option<&'a str> {
        let usual = Target { port: target.scheme?.port(), ..target.clone() };
        self.named_entrance(&usual).filter(|_| proxy::NODE_PORTS.contains(&target.port))?;
        proxy::node_address(self.services, self.client.node)
    }

    /// For an address that no Service, node or pod has.
    pub(super) fn entrance_at(&self, target: &Target) -> Option<Routing<'a>> {
        let by_header = || self.routing(target).filter(|routing| routing.names_host && target.header("Host").is_some());
        ingress::route(self.services, target, Dialled::Address).or_else(by_header)
    }

    /// Goes on by its rules, if the request has arrived at a controller's pod.
    pub(super) fn past_controller(&mut self, target: &Target) -> Option<HopResult<Outcome>> {
        let end = self.ends.first().filter(|_| self.routed().is_none())?;
        let pod = end.pod.filter(|pod| is_controller(pod))?;
        let frontend =
            self.steps.iter().find_map(|step| if let Step::Proxy(route) = step { route.frontend } else { None });
        let port = frontend.and_then(|frontend| frontend.port);
        let number = port.map_or(target.port, |port| *port.port);
        let is_named_so = port.is_some_and(|port| matches!(port.name(), "http" | "https" | "web" | "websecure"));
        let is_beside = frontend.is_some_and(|frontend| is_helper(&frontend.state.name));
        let is_web = target.scheme.is_some() && !is_beside && (matches!(number, 80 | 443) || is_named_so);
        let routing = ingress::route(self.services, target, Dialled::Pod(pod, [number, end.port], is_web))?;
        (target.scheme.is_some() || !routing.speaks_http()).then(|| {
            (self.controller, self.is_sticky) = (Some(pod), false);
            self.ends.clear();
            self.blocked.clear();
            self.through_controller(routing)
        })
    }

    /// A controller sends to the ready endpoints itself, past kube-proxy, from a pod of its own.
    pub(super) fn through_controller(&mut self, routing: Routing<'a>) -> HopResult<Outcome> {
        let store = &self.services.cluster.store;
        self.controller = self.controller.or_else(|| routing.entrance.carrier(store, &controllers(store)));
        let (routed, referents, broken) = (routing.routed, routing.referents.clone(), routing.broken_status());
        self.steps.push(Step::Ingress(Box::new(routing)));
        self.keeps_client_ip = false;
        match routed {
            Routed::Found => {}
            Routed::Redirected(_) => return Err(Outcome::Redirected),
            Routed::Closed | Routed::WrongScheme | Routed::NoRule | Routed::Broken => return Err(Outcome::Refused),
            Routed::Unknown => return Err(Outcome::Unknown),
        }
        for (upstream, (backend, referent)) in referents.into_iter().enumerate() {
            let mut failure = referent.is_broken().then_some(broken);
            if let Referent::Port(state, port) = referent {
                self.require_shown(state)?;
                let ends = self.ends_of(state, &backends(state, port));
                self.steps.extend(ends.is_empty().then_some(Step::NoUpstream(state)));
                failure = Some(if ends.is_empty() { 503 } else { BAD_GATEWAY });
                self.ends.extend(ends.into_iter().map(|end| End { upstream, ..end }));
            }
            self.upstreams.push(Upstream { weight: backend.weight.unsigned_abs(), failure });
        }
        if self.ends.is_empty() {
            return Err(Outcome::Refused);
        }
        match self.controller {
            Some(controller) => self.pass_policies(Client::of_pod(controller))?,
            None => self.pass_policies_as_anyone()?,
        }
        self.arrive(true)?;
        Ok(Outcome::Forwarded)
    }

    fn pass_policies_as_anyone(&mut self) -> HopResult {
        let anyone = Client { sender: Sender::AnyPod, namespace: "", node: "" };
        let doubtful = self.ends.iter().find(|end| self.judge(anyone, end).allows != Some(true));
        let Some(pod) = doubtful.and_then(|end| end.pod) else { return Ok(()) };
        self.steps.push(Step::UnknownController(pod));
        Err(Outcome::Unknown)
    }
}
