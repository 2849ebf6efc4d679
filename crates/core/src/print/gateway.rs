//! Gateway API's objects as a cluster returns them: with their defaults, and the status that a controller would write.

use itertools::Itertools;

use super::objects;
use crate::api::gateway::GROUP;
use crate::api::schema::{self, Shape};
use crate::api::{Body, Kind, Object};
use crate::diagnose::routes::{conflict, not_granted, refusal};
use crate::endpoints::Services;
use crate::network::attachment::{Acceptance, Attachment, Refusal, attachments, printed_conditions};
use crate::network::backend_ref::{Referent, referent};
use crate::store::Key;
use crate::yaml::{Node, Value};

/// Any object that the store holds as it was written.
pub fn served(services: &Services, key: &Key) -> Node {
    let root = objects::plain(&services.cluster, key);
    let spec =
        schema::root(key.kind.name()).and_then(|shape| shape.field("spec")).filter(|_| key.kind.is_gateway_api());
    let Some((object, spec)) = services.cluster.store.object(key).zip(spec) else { return root };
    let status = match &object.body {
        Body::Route(_) => route_status(services, object),
        _ if root.get("status").is_map() => root.get("status").clone(),
        Body::Gateway(_) => gateway_status(services, object),
        Body::Class(_) => {
            Node::map().with("conditions", Node::list([condition("Accepted", Some(true), "Accepted", "")]))
        }
        _ => Node::default(),
    };
    let spec = with_defaults(root.get("spec").clone(), spec.shape);
    root.with("spec", spec).with("status", status)
}

fn with_defaults(mut node: Node, shape: Shape) -> Node {
    if let (Value::List(items), Some(item)) = (&mut node.value, shape.item()) {
        return Node::list(items.drain(..).map(|child| with_defaults(child, item)));
    }
    let service = [("group", "".into()), ("kind", "Service".into()), ("weight", 1.into())];
    let defaults: &[(&str, Node)] = match shape.name() {
        "ParentRef" | "GatewayRef" => &[("group", GROUP.into()), ("kind", "Gateway".into())],
        "FilteredBackendRef" | "WeightedBackendRef" => &service,
        "SecretRef" => &[("group", "".into()), ("kind", "Secret".into())],
        "HTTPRouteSpec" => &[("rules", Node::list([Node::map()]))],
        "HTTPRouteRule" => &[("matches", Node::list([Node::map()]))],
        "HTTPRouteMatch" => &[("path", Node::map())],
        "HTTPPathMatch" => &[("type", "PathPrefix".into()), ("value", "/".into())],
        "ValueMatch" | "GRPCMethodMatch" => &[("type", "Exact".into())],
        "RedirectFilter" => &[("statusCode", 302.into())],
        "Listener" => &[("allowedRoutes", Node::map())],
        "AllowedRoutes" => &[("namespaces", Node::map().with("from", "Same"))],
        "ListenerTLS" => &[("mode", "Terminate".into())],
        _ => &[],
    };
    for field in shape.fields() {
        let default = defaults.iter().find(|(key, _)| *key == field.name).map(|(_, value)| value);
        if let Some(value) = Some(node.get(field.name)).filter(|value| !value.is_null()).or(default).cloned() {
            node = node.with(field.name, with_defaults(value, field.shape));
        }
    }
    node
}

fn condition(name: &str, holds: Option<bool>, reason: &str, message: &str) -> Node {
    let status = holds.map_or("Unknown", |holds| if holds { "True" } else { "False" });
    Node::map().with("message", message).with("reason", reason).with("status", status).with("type", name)
}

/// A controller writes nothing for a parent that is not there.
fn route_status(services: &Services, route: &Object) -> Node {
    if printed_conditions(services, route, "Accepted").next().is_some() {
        return route.root.get("status").clone();
    }
    let entry = |attachment: Attachment| {
        let accepted = match attachment.acceptance {
            Acceptance::NotShown | Acceptance::Refused(Refusal::Misnamed(_) | Refusal::ParentRejected) => return None,
            Acceptance::Accepted => condition("Accepted", Some(true), "Accepted", ""),
            Acceptance::Refused(why) => condition("Accepted", Some(false), why.reason(), &refusal(&attachment, why).0),
            Acceptance::ByLabels(_) => {
                condition("Accepted", None, "Pending", "The labels of the route's namespace decide.")
            }
        };
        let (store, parent) = (&services.cluster.store, attachment.parent?);
        let class = store.parent_of(parent).unwrap_or(parent).gateway()?.class.as_ref();
        let class = class.and_then(|name| store.object(&Key::new(Kind::GatewayClass, "", name)));
        let shape = schema::root("HTTPRoute")?.field("spec")?.shape.field("parentRefs")?.shape.item()?;
        let entry = Node::map().with("conditions", Node::list([accepted, resolved_refs(services, route)]));
        let entry = entry.with("controllerName", class.map(|class| class.root.at("spec.controllerName").clone()));
        Some(entry.with("parentRef", with_defaults(attachment.reference.node.clone(), shape)))
    };
    let parents = attachments(services, route).filter_map(entry).collect_vec();
    (!parents.is_empty()).then(|| Node::map().with("parents", Node::list(parents))).into()
}

fn resolved_refs(services: &Services, route: &Object) -> Node {
    let conditions = route.route().into_iter().flat_map(|spec| spec.backends()).filter_map(|backend| {
        let name = &backend.name;
        let (holds, reason, message) = match referent(services, route, backend) {
            Referent::Port(..) | Referent::Opaque => return None,
            Referent::Printed(printed) => return Some(printed.clone()),
            Referent::NotGranted => (Some(false), "RefNotPermitted", not_granted(route, backend)),
            Referent::NoService | Referent::Refused => {
                (Some(false), "BackendNotFound", format!("There is no Service {name}."))
            }
            Referent::NoPort(_) => (Some(false), "BackendNotFound", format!("Service {name} has no such port.")),
            Referent::Other => (None, "Pending", format!("Only the controller knows whether it can use {name}.")),
        };
        Some(condition("ResolvedRefs", holds, reason, &message))
    });
    let worst = conditions.min_by_key(|condition| condition.get("status").scalar());
    worst.unwrap_or_else(|| condition("ResolvedRefs", Some(true), "ResolvedRefs", ""))
}

fn gateway_status(services: &Services, holder: &Object) -> Node {
    let Some(spec) = holder.gateway() else { return Node::default() };
    let is_taken = services.cluster.store.refusing_parent(holder).is_none();
    let accepted = condition("Accepted", Some(is_taken), if is_taken { "Accepted" } else { "NotAllowed" }, "");
    let programmed = match (is_taken, spec.addresses.is_empty() && holder.kind == Kind::Gateway) {
        (false, _) => condition("Programmed", Some(false), "NotAllowed", ""),
        (true, true) => {
            condition("Programmed", Some(false), "AddressNotAssigned", "No load balancer has given it an address.")
        }
        (true, false) => condition("Programmed", Some(true), "Programmed", ""),
    };
    let listeners = spec.listeners.iter().map(|listener| {
        let accepted = match services.gateways().is_conflicted(holder, listener) {
            true => condition("Accepted", Some(false), "ProtocolConflict", &conflict(listener)),
            false => condition("Accepted", Some(true), "Accepted", ""),
        };
        let routes = services.gateways().routes_of(holder).iter();
        let is_attached = |attachment: Attachment| attachment.listeners.iter().any(|&own| std::ptr::eq(own, listener));
        let attached = routes.filter(|route| attachments(services, route).any(is_attached)).count();
        let kinds = listener.kinds().map(|kind| Node::map().with("group", GROUP).with("kind", kind.name()));
        let entry = Node::map().with("attachedRoutes", attached as i64).with("conditions", Node::list([accepted]));
        entry.with("name", &listener.name).with("supportedKinds", Node::list(kinds))
    });
    let addresses = spec.addresses.iter().map(|address| Node::map().with("value", address));
    Node::map()
        .with("addresses", Node::list_or_null(addresses))
        .with("conditions", Node::list([accepted, programmed]))
        .with("listeners", Node::list(listeners))
}
