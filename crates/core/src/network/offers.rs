//! What each entrance has for one host and port: its listener, and the rules behind that.

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::attachment::{Acceptance, Attachment, Refusal, attachments};
use super::entrance::Entrance;
use super::http_rules::{HostFit, HttpRule, host_fit, routers, rules_of};
use crate::api::gateway::Listener;
use crate::api::{Kind, Medium, Object, Part, Protocol};
use crate::endpoints::Services;
use crate::source::{Field, Text};
use crate::store::Key;

pub type FittedRule<'a> = (HostFit, HttpRule<'a>);

pub struct Offer<'a> {
    pub entrance: Entrance<'a>,
    /// The Gateway, or else the first object that names the entrance.
    pub origin: &'a Object,
    /// Whether it takes connections on the port at all.
    pub is_open: bool,
    /// The one that names the host most closely.
    pub listener: Option<&'a Listener>,
    pub rules: Vec<FittedRule<'a>>,
    /// Those of the listeners that name the host less closely.
    pub shadowed: Vec<FittedRule<'a>>,
    /// The routes for the host that it does not take, or may not.
    pub strays: Vec<Attachment<'a>>,
    /// Whether a listener or a rule names the host, on any port.
    pub names_host: bool,
    /// The Ingresses, for their addresses.
    ingresses: Vec<&'a Object>,
}

/// A request, as far as it decides which rules apply.
#[derive(Clone, Copy)]
pub struct Knock<'k> {
    pub host: &'k str,
    /// A controller's Service and its pods may each have their own number.
    pub ports: &'k [i64],
    pub protocol: Protocol,
    /// Whether an Ingress controller takes that port.
    pub is_web: bool,
    pub may_be_grpc: bool,
}

impl Knock<'_> {
    fn reaches(self, listener: &Listener) -> bool {
        self.ports.contains(&listener.port) && listener.protocol.transport() == self.protocol
    }

    fn fit(self, name: Option<&Field<Text>>) -> Option<HostFit> {
        name.map_or(Some(HostFit::Any), |name| host_fit(Kind::HTTPRoute, name, self.host))
    }

    fn rules(self, object: &Object) -> Vec<FittedRule<'_>> {
        let rules = rules_of(object, |names| names.iter().max_by_key(|name| self.fit(Some(name))));
        rules.into_iter().filter_map(|rule| Some((rule.host_fit(self.host)?, rule))).collect()
    }
}

impl<'a> Offer<'a> {
    pub fn new(entrance: Entrance<'a>, origin: &'a Object, is_open: bool) -> Self {
        let (rules, shadowed, strays, ingresses) = Default::default();
        Self { entrance, origin, is_open, listener: None, rules, shadowed, strays, names_host: false, ingresses }
    }

    fn of_gateway(services: &'a Services, gateway: &'a Object, knock: Knock) -> Self {
        let index = services.gateways();
        let listeners = index.holders(gateway).flat_map(|holder| {
            let own = holder.gateway().into_iter().flat_map(|spec| &spec.listeners);
            own.filter(move |listener| !index.is_conflicted(holder, listener))
        });
        let listeners = listeners.map(|listener| (listener, knock.fit(listener.hostname.as_ref()))).collect_vec();
        let open = || listeners.iter().filter(|(listener, _)| knock.reaches(listener));
        Self {
            listener: open().rev().filter(|(_, fit)| fit.is_some()).max_by_key(|(_, fit)| *fit).map(|&(it, _)| it),
            names_host: listeners.iter().any(|(_, fit)| *fit > Some(HostFit::Any)),
            ..Self::new(Entrance::Gateway(gateway), gateway, open().next().is_some())
        }
    }

    fn add(&mut self, attachment: Attachment<'a>, rules: &[FittedRule<'a>], knock: Knock) {
        self.names_host |= rules.iter().any(|(fit, _)| *fit > HostFit::Any);
        let is_taken = !matches!(attachment.acceptance, Acceptance::Refused(_));
        if is_taken && matches!(self.entrance, Entrance::NotShown(_)) {
            self.rules.extend(rules);
        }
        for &listener in
            attachment.listeners.iter().filter(|it| knock.reaches(it) && knock.fit(it.hostname.as_ref()).is_some())
        {
            let is_chosen = self.listener.is_some_and(|chosen| std::ptr::eq(chosen, listener));
            let list = if is_chosen { &mut self.rules } else { &mut self.shadowed };
            list.extend(rules);
        }
        if !rules.is_empty() && !matches!(attachment.acceptance, Acceptance::Accepted) {
            self.strays.push(attachment);
        }
    }

    pub fn has_address(&self, address: &str) -> bool {
        let is_listed = |ingress: &&Object| {
            let listed = ingress.root.at("status.loadBalancer.ingress").items();
            listed.iter().any(|entry| [entry.get("ip").str(), entry.get("hostname").str()].contains(&address))
        };
        match self.entrance {
            Entrance::Gateway(gateway) => {
                gateway.gateway().is_some_and(|spec| spec.addresses.iter().any(|own| own.as_str() == address))
            }
            _ => self.ingresses.iter().any(is_listed),
        }
    }
}

/// One for each entrance in the text.
pub fn offers<'a>(services: &'a Services, knock: Knock) -> Vec<Offer<'a>> {
    let store = &services.cluster.store;
    let mut all = IndexMap::<Key, Offer, FxBuildHasher>::default();
    let orphans = store.all(Kind::ListenerSet).filter(|set| store.parent_of(set).is_none());
    for gateway in store.all(Kind::Gateway).chain(orphans).filter(|gateway| gateway.evidence.shows(Part::Rules)) {
        all.insert(Key::of(gateway), Offer::of_gateway(services, gateway, knock));
    }
    let default = store.default_class();
    for object in routers(services).filter(|object| knock.may_be_grpc || object.kind != Kind::GRPCRoute) {
        let rules = knock.rules(object);
        let is_cut =
            object.evidence.medium == Medium::Fragment && object.route().is_some_and(|it| it.parents.is_empty());
        if object.kind == Kind::Ingress || is_cut {
            let entrance = if is_cut { Entrance::NotShown(None) } else { Entrance::of_ingress(object, default) };
            let key = Key::new(object.kind, "", entrance.class().map_or("", |(_, name)| name));
            let offer = all.entry(key).or_insert_with(|| Offer::new(entrance, object, knock.is_web));
            offer.names_host |= rules.iter().any(|(fit, _)| *fit > HostFit::Any);
            offer.rules.extend(&rules);
            offer.ingresses.push(object);
        }
        for attachment in attachments(services, object) {
            let reference = attachment.reference;
            let Some(named) = Key::of_parent(object, reference) else { continue };
            let key = match (attachment.acceptance, attachment.parent) {
                (Acceptance::Refused(Refusal::Misnamed(meant)), _) => Key::of(meant),
                (_, Some(parent)) => Key::of(store.parent_of(parent).unwrap_or(parent)),
                _ => named,
            };
            // Without its listeners, only the usual ports of the web can be guessed at.
            let is_open = knock.is_web && matches!(object.kind, Kind::HTTPRoute | Kind::GRPCRoute | Kind::TLSRoute);
            let offer =
                all.entry(key).or_insert_with(|| Offer::new(Entrance::NotShown(Some(reference)), object, is_open));
            offer.add(attachment, &rules, knock);
        }
    }
    all.into_values().collect()
}
