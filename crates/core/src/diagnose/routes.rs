//! Why a Gateway does not take a route, or a route cannot use a backend. Findings, hops and statuses all say it so.

use crate::api::gateway::Listener;
use crate::api::{BackendRef, Object};
use crate::network::attachment::{Attachment, Refusal};
use crate::network::backend_ref::namespace_of;
use crate::source::Span;
use crate::words::{agree, list, quote};
use crate::yaml::Node;

/// `Gateway edge`, as the route names it.
pub fn parent_title(attachment: &Attachment) -> String {
    format!("{} {}", attachment.reference.kind.map_or("Gateway", |kind| kind.name()), attachment.reference.name)
}

/// One or two sentences, and the place in the route that they are about.
pub fn refusal(attachment: &Attachment, refusal: Refusal) -> (String, Option<Span>) {
    let (route, reference) = (attachment.route, attachment.reference);
    let (title, parent, home) = (route.title(), parent_title(attachment), route.meta.namespace.as_str());
    let refuses = format!("{parent} does not accept {title}.");
    let named = reference.name.span();
    match refusal {
        Refusal::Printed(condition) => (format!("{refuses} {}", printed(condition)), condition.get("reason").span()),
        Refusal::Misnamed(meant) => {
            let looked_in = reference.namespace_or(home);
            let hint = match meant.meta.namespace.as_str() {
                own if own == looked_in => format!("That namespace has {}.", meant.title()),
                own => format!("The Gateway of that name is in namespace {own}."),
            };
            (
                format!("{title} names {parent} in namespace {looked_in}, and the text has no such Gateway. {hint}"),
                named,
            )
        }
        Refusal::ParentRejected => (format!("{title} names {parent}, which Kubernetes rejects."), named),
        Refusal::SetNotTaken(gateway) => (
            format!("{title} names {parent}, and the allowedListeners of {} do not allow that set.", gateway.title()),
            named,
        ),
        Refusal::NoListener => {
            let listeners = attachment.parent.and_then(Object::gateway).map_or(&[][..], |spec| &spec.listeners);
            let (section, port) = (reference.section.as_ref(), reference.port);
            let wanted = section
                .map(|name| format!(" named {name}"))
                .into_iter()
                .chain(port.map(|port| format!(" on port {port}")));
            let has = list(listeners.iter().map(|listener| format!("{} (port {})", listener.name, listener.port)));
            let span = section.and_then(|name| name.span()).or(port.and_then(|port| port.span()));
            (format!("{refuses} It has no listener{}, only {has}.", wanted.collect::<String>()), span)
        }
        Refusal::Conflicted(listener) => (format!("{refuses} {}", conflict(listener)), named),
        Refusal::Kind(listener) => {
            let takes = match list(listener.kinds().map(|kind| format!("{}s", kind.name()))).as_str() {
                "" => "no kind of route".into(),
                kinds => format!("only {kinds}"),
            };
            (format!("{refuses} Its {} listener {} takes {takes}.", listener.protocol.as_str(), listener.name), named)
        }
        Refusal::Namespace(listener) => {
            let allowed = &listener.allowed_routes;
            let whose = match allowed.from.as_str() {
                "Selector" => format!("namespaces with {}", allowed.selector.text()),
                _ => "its own namespace".into(),
            };
            let name = &listener.name;
            (
                format!("{refuses} Its listener {name} allows routes only from {whose}, and the route is in {home}."),
                named,
            )
        }
        Refusal::Hostname(listener) => {
            let names = route.route().map_or(&[][..], |spec| &spec.hostnames);
            let text = format!(
                "{refuses} Its listener {} is for {}, and the route's {} {}.",
                listener.name,
                list(listener.hostname.as_deref()),
                agree(names.len(), "hostname is", "hostnames are"),
                list(names.iter().map(|name| name.as_str()))
            );
            (text, names.first().and_then(|name| name.span()))
        }
    }
}

/// The place in the Gateway that decides a refusal.
pub fn gateway_side(refusal: Refusal) -> Option<Span> {
    match refusal {
        Refusal::Misnamed(gateway) => Some(gateway.name_span()),
        Refusal::SetNotTaken(gateway) => Some(gateway.place("spec.allowedListeners")),
        Refusal::Namespace(listener) => listener.allowed_routes.span().or(listener.name.span()),
        Refusal::Hostname(listener) => listener.hostname.as_ref()?.span(),
        Refusal::Kind(listener) | Refusal::Conflicted(listener) => listener.name.span(),
        Refusal::Printed(_) | Refusal::ParentRejected | Refusal::NoListener => None,
    }
}

pub fn conflict(listener: &Listener) -> String {
    let (name, port) = (&listener.name, listener.port);
    format!(
        "Listener {name} shares port {port} with one that has another protocol or the same hostname, so it is not used."
    )
}

/// What a controller wrote in a condition.
pub fn printed(condition: &Node) -> String {
    match condition.get("message").scalar().as_str() {
        "" => format!("Its status says {}.", condition.get("reason").str()),
        message => format!("Its status says {}: {}", condition.get("reason").str(), quote(message)),
    }
}

pub fn not_granted(route: &Object, backend: &BackendRef) -> String {
    let namespace = namespace_of(route, backend);
    format!(
        "{} sends requests to Service {} in another namespace, {namespace}. That needs a ReferenceGrant in \
         {namespace}, from {}s in {}, and the text has none.",
        route.title(),
        backend.name,
        route.kind.name(),
        route.meta.namespace
    )
}
