//! Whether a Gateway takes a route, and at which of its listeners: the route's `Accepted` condition.

use itertools::Itertools;

use super::http_rules::host_fit;
use crate::api::gateway::{Listener, ParentRef};
use crate::api::{Kind, Object, Part};
use crate::endpoints::Services;
use crate::source::{Field, Text};
use crate::store::Key;
use crate::words::is_near;
use crate::yaml::Node;

/// One of a route's `parentRefs`, and what came of it.
#[derive(Clone)]
pub struct Attachment<'a> {
    pub route: &'a Object,
    pub reference: &'a ParentRef,
    /// The Gateway or ListenerSet, if the text has it.
    pub parent: Option<&'a Object>,
    pub acceptance: Acceptance<'a>,
    /// Those that take the route, or may.
    pub listeners: Vec<&'a Listener>,
}

#[derive(Clone, Copy)]
pub enum Acceptance<'a> {
    Accepted,
    Refused(Refusal<'a>),
    /// The parent is not in the text, or its listeners are not.
    NotShown,
    /// The labels of the route's namespace decide, and that Namespace is not in the text.
    ByLabels(&'a Listener),
}

#[derive(Clone, Copy)]
pub enum Refusal<'a> {
    /// The condition that a controller wrote.
    Printed(&'a Node),
    /// No Gateway has that namespace and name, and this one seems meant.
    Misnamed(&'a Object),
    /// The API server refused the parent.
    ParentRejected,
    /// The parent is a ListenerSet that this Gateway does not take.
    SetNotTaken(&'a Object),
    /// No listener has the `sectionName` and the `port`.
    NoListener,
    Conflicted(&'a Listener),
    Kind(&'a Listener),
    Namespace(&'a Listener),
    Hostname(&'a Listener),
}

impl<'a> Refusal<'a> {
    /// As the condition has it.
    pub fn reason(self) -> &'a str {
        match self {
            Self::Printed(condition) => condition.get("reason").str(),
            Self::Kind(_) | Self::Namespace(_) | Self::Conflicted(_) => "NotAllowedByListeners",
            Self::Hostname(_) => "NoMatchingListenerHostname",
            Self::Misnamed(_) | Self::ParentRejected | Self::SetNotTaken(_) | Self::NoListener => "NoMatchingParent",
        }
    }
}

/// Those that name a Gateway or a ListenerSet.
pub fn attachments<'a>(services: &'a Services, route: &'a Object) -> impl Iterator<Item = Attachment<'a>> {
    let references = route.route().into_iter().flat_map(|spec| &spec.parents);
    references.filter_map(move |reference| Some(attach(services, route, reference, Key::of_parent(route, reference)?)))
}

fn attach<'a>(services: &'a Services, route: &'a Object, reference: &'a ParentRef, key: Key) -> Attachment<'a> {
    let parent = services.cluster.store.object(&key).map(|parent| &**parent);
    let shown = parent.filter(|parent| parent.evidence.shows(Part::Rules));
    let named = shown.and_then(Object::gateway).into_iter().flat_map(|spec| &spec.listeners).filter(|listener| {
        reference.section.as_ref().is_none_or(|section| section.value == listener.name.value)
            && reference.port.is_none_or(|port| *port == *listener.port)
    });
    let named: Vec<_> = named.collect();
    let printed = printed_conditions(services, route, "Accepted").find(|(own, _)| {
        ParentRef::decode(own).identity(&route.meta.namespace) == reference.identity(&route.meta.namespace)
    });
    let (acceptance, listeners) = match (printed.map(|(_, it)| (it, it.get("status").str())), shown) {
        (Some((condition, "False")), _) => (Acceptance::Refused(Refusal::Printed(condition)), Vec::new()),
        (Some((_, "True")), Some(parent)) => match judge(services, route, parent, &named) {
            (_, listeners) if listeners.is_empty() => (Acceptance::Accepted, named),
            (_, listeners) => (Acceptance::Accepted, listeners),
        },
        (Some((_, "True")), None) => (Acceptance::Accepted, named),
        (_, Some(parent)) => judge(services, route, parent, &named),
        _ if parent.is_some() => (Acceptance::NotShown, named),
        _ if services.gateways().is_rejected(&key) => (Acceptance::Refused(Refusal::ParentRejected), named),
        _ => {
            let meant = meant_gateway(services, reference, &key);
            (meant.map_or(Acceptance::NotShown, |meant| Acceptance::Refused(Refusal::Misnamed(meant))), named)
        }
    };
    Attachment { route, reference, parent, acceptance, listeners }
}

/// Narrows the listeners that the route names, one demand at a time.
fn judge<'a>(
    services: &'a Services,
    route: &Object,
    parent: &'a Object,
    named: &[&'a Listener],
) -> (Acceptance<'a>, Vec<&'a Listener>) {
    let (store, index) = (&services.cluster.store, services.gateways());
    let refused = |refusal| (Acceptance::Refused(refusal), Vec::new());
    if let Some(gateway) = store.refusing_parent(parent) {
        return refused(Refusal::SetNotTaken(gateway));
    }
    let admits = |listener: &Listener| store.admits(&listener.allowed_routes, parent, route);
    type Demand<'a, 'f> = (&'f dyn Fn(&Listener) -> bool, fn(&'a Listener) -> Refusal<'a>);
    let demands: [Demand; 4] = [
        (&|listener| listener.kinds().contains(&route.kind), Refusal::Kind),
        (&|listener| admits(listener) != Some(false), Refusal::Namespace),
        (&|listener| shares_host(listener, route), Refusal::Hostname),
        (&|listener| !index.is_conflicted(parent, listener), Refusal::Conflicted),
    ];
    let mut left = named.to_vec();
    for (is_met, refusal) in demands {
        let Some(&first) = left.first() else { return refused(Refusal::NoListener) };
        left.retain(|listener| is_met(listener));
        if left.is_empty() {
            return refused(refusal(first));
        }
    }
    let is_certain = left.iter().any(|listener| admits(listener).is_some());
    (if is_certain { Acceptance::Accepted } else { Acceptance::ByLabels(left[0]) }, left)
}

fn shares_host(listener: &Listener, route: &Object) -> bool {
    let names = route.route().map_or(&[][..], |spec| &spec.hostnames);
    let covers = |pattern: &str, host: &str| host_fit(route.kind, pattern, host).is_some();
    let meets = |own: &Field<Text>| names.iter().any(|name| covers(own, name) || covers(name, own));
    names.is_empty() || listener.hostname.as_ref().is_none_or(meets)
}

/// The same name in another namespace, or another name in that one. A namespace that is written out is someone
/// else's, and may well have more Gateways than were pasted, so there only a misspelling counts.
fn meant_gateway<'a>(services: &'a Services, reference: &ParentRef, key: &Key) -> Option<&'a Object> {
    /// Past this many in one namespace, no spelling is compared.
    const MOST_NEIGHBOURS: usize = 64;
    let neighbours = || services.cluster.store.all_in(Kind::Gateway, &key.namespace).take(MOST_NEIGHBOURS);
    let misspelt = || neighbours().find(|gateway| is_near(&gateway.meta.name, &key.name));
    let only = || neighbours().exactly_one().ok().filter(|_| reference.namespace.is_none());
    let meant = services.gateways().named(&key.name).first().or_else(misspelt).or_else(only);
    meant.filter(|_| key.kind == Kind::Gateway).map(|gateway| &**gateway)
}

/// The conditions of one type in a pasted route's status, each with its parent. They hold until the route is changed.
pub fn printed_conditions<'a>(
    services: &Services,
    route: &'a Object,
    wanted: &'static str,
) -> impl Iterator<Item = (&'a Node, &'a Node)> + use<'a> {
    let parents = route.root.at("status.parents").items();
    let is_stale = !parents.is_empty() && services.cluster.commands_on(&Key::of(route)).is_some();
    let generation = route.root.at("metadata.generation").int();
    parents.iter().filter(move |_| !is_stale).filter_map(move |parent| {
        let condition = parent.get("conditions").items().iter().find(|it| it.get("type").str() == wanted)?;
        let is_current =
            condition.get("observedGeneration").int().zip(generation).is_none_or(|(seen, own)| seen == own);
        is_current.then_some((parent.get("parentRef"), condition))
    })
}
