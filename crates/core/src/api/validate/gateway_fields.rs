//! What Gateway API's definitions demand of each field alone: that it is there, its form, and its size.

use super::{gateway_listeners, gateway_routes};
use crate::api::check::{Cause, Check};
use crate::api::schema::{self, Shape};
use crate::api::{Kind, syntax};
use crate::yaml::{Node, Value};

pub fn object(check: &mut Check, kind: Kind) {
    let root = check.root;
    let spec = schema::root(kind.name()).and_then(|shape| shape.field("spec"));
    if let Some(spec) = spec.filter(|_| check.require(root, "spec", "")) {
        walk(check, kind, root.get("spec"), spec.shape);
    }
}

fn walk(check: &mut Check, kind: Kind, node: &Node, shape: Shape) {
    if let Some(item) = shape.item() {
        return node.items().iter().for_each(|child| walk(check, kind, child, item));
    }
    if !node.is_map() {
        return;
    }
    for key in required(shape.name()).iter().filter(|key| node.get(key).is_null()) {
        check.reject(node, key, Cause::Required(""));
    }
    for field in shape.fields().iter().filter(|field| !node.get(field.name).is_null()) {
        value(check, node, shape.name(), field.name);
        walk(check, kind, node.get(field.name), field.shape);
    }
    gateway_listeners::across_fields(check, node, shape.name());
    gateway_routes::across_fields(check, kind, node, shape.name());
}

fn required(owner: &str) -> &'static [&'static str] {
    match owner {
        "GatewaySpec" => &["gatewayClassName", "listeners"],
        "ListenerSetSpec" => &["listeners", "parentRef"],
        "Listener" => &["name", "port", "protocol"],
        "FrontendTLS" => &["default"],
        "PortTLS" => &["port", "tls"],
        "ClientValidation" => &["caCertificateRefs"],
        "ReferenceGrantSpec" => &["from", "to"],
        "GrantFrom" => &["group", "kind", "namespace"],
        "GrantTo" => &["group", "kind"],
        "GroupRef" | "LocalGroupRef" => &["group", "kind", "name"],
        "RouteGroupKind" => &["kind"],
        "SecretRef" | "GatewayRef" | "ParentRef" | "FilteredBackendRef" | "WeightedBackendRef" | "MirrorBackendRef" => {
            &["name"]
        }
        "TLSRouteSpec" | "StreamRouteSpec" => &["rules"],
        "StreamRouteRule" => &["backendRefs"],
        "ValueMatch" | "RouteHeader" => &["name", "value"],
        "RouteFilter" | "PathModifier" => &["type"],
        "MirrorFilter" => &["backendRef"],
        "MirrorFraction" => &["numerator"],
        _ => &[],
    }
}

const METHODS: &[&str] = &["GET", "HEAD", "POST", "PUT", "DELETE", "CONNECT", "OPTIONS", "TRACE", "PATCH"];

/// One field that is there, of the type `owner`.
fn value(check: &mut Check, parent: &Node, owner: &str, key: &str) {
    let node = parent.get(key);
    if let Value::List(items) = &node.value {
        let (is_needed, most, why) = list_size(owner, key);
        if items.len() > most {
            check.reject(parent, key, Cause::Forbidden(why));
        } else if is_needed && items.is_empty() {
            check.reject(parent, key, Cause::Forbidden("must have at least one item"));
        }
    }
    match (owner, key) {
        (_, "hostnames") => node.items().iter().for_each(|name| check.text(name, "", wildcard_host)),
        ("Listener", "hostname") => check.text(node, "", wildcard_host),
        ("Listener" | "HTTPRouteRule" | "GRPCRouteRule" | "StreamRouteRule", "name")
        | (_, "hostname" | "sectionName") => {
            check.text(node, "", syntax::dns_name);
        }
        ("ValueMatch" | "RouteHeader", "name") => check.text(node, "", header_name),
        ("ValueMatch" | "RouteHeader", "value") | (_, "name" | "gatewayClassName") if node.str().is_empty() => {
            check.reject(parent, key, Cause::Forbidden("must not be empty"));
        }
        ("GatewayClassSpec", "description") if node.str().chars().count() > 64 => {
            check.reject(parent, key, Cause::Forbidden("must be at most 64 characters"));
        }
        (_, "protocol")
            if !node.str().contains('/') && syntax::dns_label(&node.str().to_ascii_lowercase()).is_some() =>
        {
            check.reject(parent, key, Cause::Unsupported(&["HTTP", "HTTPS", "TLS", "TCP", "UDP"]));
        }
        ("GatewayAddress", "type") if !node.str().contains('/') => {
            check.choice(parent, key, &["IPAddress", "Hostname", "NamedAddress"]);
        }
        (_, "namespace") => check.text(node, "", syntax::dns_label),
        (_, "group") => check.text(parent, key, syntax::dns_name),
        (_, "kind") => check.text(node, "", kind_name),
        (_, "port") => check.range(parent, key, (1, 65535), "must be from 1 to 65535"),
        (_, "weight") => check.range(parent, key, (0, 1_000_000), "must be from 0 to 1000000"),
        (_, "percent") => check.range(parent, key, (0, 100), "must be from 0 to 100"),
        (_, "numerator") => check.not_negative(parent, key),
        (_, "denominator" | "maxAge") => check.range(parent, key, (1, i32::MAX.into()), "must be at least 1"),
        (_, "statusCode") if !matches!(node.int(), Some(301 | 302 | 303 | 307 | 308)) => {
            check.reject(parent, key, Cause::Invalid("must be one of 301, 302, 303, 307, 308"));
        }
        (_, "scheme") => check.choice(parent, key, &["http", "https"]),
        ("RouteTimeouts", _) => check.text(node, "", |text| {
            gateway_routes::milliseconds(text).is_none().then_some("must be a duration, such as 30s or 1m30s")
        }),
        ("HTTPRouteMatch", "method") => check.choice(parent, key, METHODS),
        ("CORSFilter", "allowMethods") => {
            let named = node.items().iter().filter(|method| method.str() != "*");
            named.for_each(|method| check.one_of(method, "", METHODS));
        }
        // The word that an Ingress has.
        ("HTTPPathMatch", "type") if node.str() == "Prefix" => {
            check.suggest(parent, key, Cause::Unsupported(PATH_TYPES), Some("PathPrefix"));
        }
        ("HTTPPathMatch", "type") => check.choice(parent, key, PATH_TYPES),
        ("ValueMatch" | "GRPCMethodMatch", "type") => check.choice(parent, key, &["Exact", "RegularExpression"]),
        ("PathModifier", "type") => check.choice(parent, key, &["ReplaceFullPath", "ReplacePrefixMatch"]),
        ("ListenerTLS", "mode") => check.choice(parent, key, &["Terminate", "Passthrough"]),
        ("ClientValidation", "mode") => check.choice(parent, key, &["AllowValidOnly", "AllowInsecureFallback"]),
        ("AllowedRoutes", "namespaces") => check.choice(node, "from", &["All", "Selector", "Same"]),
        ("AllowedListeners", "namespaces") => check.choice(node, "from", &["All", "Selector", "Same", "None"]),
        _ => {}
    }
}

const PATH_TYPES: &[&str] = &["Exact", "PathPrefix", "RegularExpression"];

/// Whether the list needs an item, the most that it may have, and that limit in words.
fn list_size(owner: &str, key: &str) -> (bool, usize, &'static str) {
    let is_needed = matches!(key, "listeners" | "from" | "to" | "caCertificateRefs")
        || matches!((owner, key), ("HTTPRouteSpec", "rules") | ("TLSRouteSpec", "hostnames") | ("StreamRouteRule", _));
    match (owner, key) {
        ("TLSRouteSpec", "hostnames") => (is_needed, 1024, "must have at most 1024 items"),
        ("CORSFilter", _) | (_, "listeners" | "certificateRefs" | "perPort" | "matches") => {
            (is_needed, 64, "must have at most 64 items")
        }
        (_, "parentRefs") => (is_needed, 32, "must have at most 32 items"),
        (_, "kinds") => (is_needed, 8, "must have at most 8 items"),
        ("LabelSelector" | "LabelSelectorRequirement", _) => (false, usize::MAX, ""),
        _ => (is_needed, 16, "must have at most 16 items"),
    }
}

pub(super) fn wildcard_host(text: &str) -> Option<&'static str> {
    syntax::dns_name(text.strip_prefix("*.").unwrap_or(text))
        .map(|_| "must be a DNS name in lower case, with no port, and a wildcard only as a leading `*.`")
}

fn header_name(text: &str) -> Option<&'static str> {
    let is_token = |c: char| c.is_ascii_alphanumeric() || "!#$%&'*+-.^_`|~".contains(c);
    (text.is_empty() || text.len() > 256 || !text.chars().all(is_token))
        .then_some("must be a name without spaces or colons, of at most 256 characters")
}

fn kind_name(text: &str) -> Option<&'static str> {
    syntax::service_name(&text.to_ascii_lowercase()).map(|_| "must be the name of a kind, such as Service")
}
