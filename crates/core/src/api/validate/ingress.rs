//! An Ingress's hosts, paths and backends.

use crate::api::check::{Cause, Check, is_set};
use crate::api::ingress::CLASS_ANNOTATION;
use crate::api::{ip, syntax};
use crate::yaml::Node;

pub fn ingress(check: &mut Check) {
    let root = check.root;
    let spec = root.get("spec");
    if spec.get("defaultBackend").is_map() {
        backend(check, spec.get("defaultBackend"));
    } else if spec.get("rules").items().is_empty() {
        check.reject(root, "spec", Cause::Forbidden("needs rules or a defaultBackend"));
    }
    for rule in spec.get("rules").items() {
        check.text(rule, "host", rule_host);
        if rule.get("http").is_map() {
            check.require(rule, "http.paths", "");
        }
        rule.at("http.paths").items().iter().for_each(|item| path(check, item));
    }
    for tls in spec.get("tls").items() {
        tls.get("hosts").items().iter().for_each(|name| check.text(name, "", host));
        check.text(tls, "secretName", syntax::dns_name);
    }
    check.text(spec, "ingressClassName", syntax::dns_name);
    let (annotations, class) = (root.at("metadata.annotations"), spec.get("ingressClassName"));
    let annotated = annotations.get(CLASS_ANNOTATION);
    // Only a creation is held to this, so a cluster may well have such an object.
    if !check.is_dump && !annotated.is_null() && !class.is_null() && annotated.str() != class.str() {
        check.reject(annotations, CLASS_ANNOTATION, Cause::Invalid("must be the same as spec.ingressClassName"));
    }
}

fn host(text: &str) -> Option<&'static str> {
    let name = text.strip_prefix("*.").unwrap_or(text);
    if name.contains('*') { Some("may have a wildcard only as a leading `*.`") } else { syntax::dns_name(name) }
}

fn rule_host(text: &str) -> Option<&'static str> {
    ip::parse(text).map(|_| "must be a DNS name, not an address").or(host(text))
}

pub(super) fn detour(path: &str) -> Option<&'static str> {
    let has_detour = ["//", "/./", "/../", "%2f", "%2F"].iter().any(|part| path.contains(part))
        || path.ends_with("/.")
        || path.ends_with("/..");
    has_detour.then_some("must have no `//`, `%2F`, or element `.` or `..`")
}

fn path(check: &mut Check, item: &Node) {
    if !check.require(item, "pathType", "") {
        return;
    }
    check.one_of(item, "pathType", &["Exact", "ImplementationSpecific", "Prefix"]);
    let path = item.get("path").str();
    let is_plain = matches!(item.get("pathType").str(), "Exact" | "Prefix");
    if !path.starts_with('/') && (is_plain || !path.is_empty()) {
        check.suggest(item, "path", Cause::Invalid("must start with `/`"), Some(&format!("/{path}")));
    } else if let Some(why) = detour(path).filter(|_| is_plain) {
        check.reject(item, "path", Cause::Invalid(why));
    }
    if item.get("backend").is_map() {
        backend(check, item.get("backend"));
    } else {
        check.require(item, "backend", "");
    }
}

fn backend(check: &mut Check, node: &Node) {
    let (service, resource) = (node.get("service"), node.get("resource"));
    if service.is_map() == resource.is_map() {
        check.reject(node, "", Cause::Forbidden("needs either a service or a resource"));
    } else if resource.is_map() {
        check.text(resource, "apiGroup", syntax::dns_name);
        check.require(resource, "kind", "");
        check.require(resource, "name", "");
    } else {
        check.require(service, "name", "");
        check.text(service, "name", check.service_name());
        match (is_set(service.at("port.name")), is_set(service.at("port.number"))) {
            (true, false) => check.port(service, "port.name"),
            (false, true) => check.port(service, "port.number"),
            _ => check.reject(service, "port", Cause::Forbidden("needs either a name or a number")),
        }
    }
}
