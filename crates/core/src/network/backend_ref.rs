//! What the backend of an Ingress or a route names. For a route, that is its `ResolvedRefs` condition.

use super::attachment::printed_conditions;
use crate::api::{BackendRef, Body, Kind, Object, Part, PortRef, Protocol, ServicePort};
use crate::endpoints::{ServiceState, Services};
use crate::yaml::Node;

#[derive(Clone, Copy)]
pub enum Referent<'a> {
    Port(&'a ServiceState, &'a ServicePort),
    /// The Service has no such port, of the protocol that is needed.
    NoPort(&'a ServiceState),
    NoService,
    /// It is in another namespace, and no ReferenceGrant there allows this.
    NotGranted,
    /// A controller wrote in this condition that it cannot be used.
    Printed(&'a Node),
    /// The API server refused the Service.
    Refused,
    /// An ExternalName, a Service without ports, or one known only by its endpoints.
    Opaque,
    /// Not a Service, or an action that an annotation defines.
    Other,
}

impl Referent<'_> {
    /// Whether the controller answers its requests with an error.
    pub fn is_broken(self) -> bool {
        !matches!(self, Self::Port(..) | Self::Opaque | Self::Other)
    }
}

pub fn namespace_of<'a>(owner: &'a Object, backend: &'a BackendRef) -> &'a str {
    backend.namespace.as_ref().unwrap_or(&owner.meta.namespace)
}

pub fn referent<'a>(services: &'a Services, owner: &'a Object, backend: &BackendRef) -> Referent<'a> {
    let printed = printed_conditions(services, owner, "ResolvedRefs").map(|(_, condition)| condition).next();
    let is_about_it = |condition: &Node| {
        let mut words = condition.get("message").str().split(|c: char| !c.is_alphanumeric() && c != '-');
        words.any(|word| word == backend.name.as_str())
            || owner.route().is_some_and(|route| route.backends().all(|other| other.name.value == backend.name.value))
    };
    let is_permitted = || services.gateways().permits(owner, "Service", namespace_of(owner, backend), &backend.name);
    match (
        printed.map(|condition| (condition, condition.get("status").str())),
        written_referent(services, owner, backend),
    ) {
        (Some((_, "True")), referent) if referent.is_broken() => Referent::Opaque,
        (Some((_, "True")), referent) => referent,
        (Some((condition, "False")), _) if is_about_it(condition) => Referent::Printed(condition),
        (_, Referent::Other) => Referent::Other,
        _ if backend.namespace.is_some() && !is_permitted() => Referent::NotGranted,
        (_, referent) => referent,
    }
}

fn written_referent<'a>(services: &'a Services, owner: &Object, backend: &BackendRef) -> Referent<'a> {
    // AWS's controller takes this name of a port to mean an action in place of a Service.
    let is_action = matches!(&backend.port, Some(PortRef::Name(name)) if name.as_str() == "use-annotation");
    if backend.other_kind.is_some() || is_action {
        return Referent::Other;
    }
    let Some(state) = services.get(namespace_of(owner, backend), &backend.name) else {
        return if services.limit.is_some() { Referent::Opaque } else { Referent::NoService };
    };
    match state.spec() {
        None if !state.refused.is_empty() => Referent::Refused,
        _ if state.lacks(Part::PortNames) && matches!(backend.port, Some(PortRef::Name(_))) => Referent::Opaque,
        Some(service) if !service.is_external_name() && !service.ports.is_empty() => {
            named_port(state, owner, backend).map_or(Referent::NoPort(state), |port| Referent::Port(state, port))
        }
        _ => Referent::Opaque,
    }
}

/// The protocol that an Ingress or a route speaks to its backends.
pub fn protocol_of(owner: &Object) -> Protocol {
    if owner.kind == Kind::UDPRoute { Protocol::Udp } else { Protocol::Tcp }
}

/// The ports of a Service that can be its backend.
pub fn usable_ports<'a>(state: &'a ServiceState, owner: &Object) -> impl Iterator<Item = &'a ServicePort> + use<'a> {
    let protocol = protocol_of(owner);
    state.spec().into_iter().flat_map(|service| &service.ports).filter(move |port| *port.protocol == protocol)
}

pub fn named_port<'a>(state: &'a ServiceState, owner: &Object, backend: &BackendRef) -> Option<&'a ServicePort> {
    let wanted = backend.port.as_ref()?;
    usable_ports(state, owner).find(|port| match wanted {
        PortRef::Number(number) => *port.port == **number,
        PortRef::Name(name) => port.name() == name.as_str(),
    })
}

/// Each backend of every Ingress and route, with the object that has it.
pub fn backend_refs(services: &Services) -> Vec<(&Object, &BackendRef)> {
    let mut all = Vec::new();
    for object in super::http_rules::routers(services) {
        match &object.body {
            Body::Ingress(ingress) => all.extend(ingress.backends().map(|backend| (object, backend))),
            Body::Route(route) => all.extend(route.backends().map(|backend| (object, backend))),
            _ => {}
        }
    }
    all
}
