//! The `spec` of an HTTP, GRPC, TLS, TCP or UDP route.

use super::{GROUP, group_or};
use crate::api::{BackendRef, Kind, PathMatch, PathType, PortRef};
use crate::source::{Field, Origin, Span, Text};
use crate::yaml::Node;

#[derive(Clone, Debug)]
pub struct Route {
    pub parents: Vec<ParentRef>,
    /// With none, it takes the hosts of its listener.
    pub hostnames: Vec<Field<Text>>,
    pub rules: Vec<RouteRule>,
}

#[derive(Clone, Debug)]
pub struct ParentRef {
    /// A Gateway or a ListenerSet. `None` for anything else, such as the Service of a mesh.
    pub kind: Option<Kind>,
    /// `None` for that of the object that has the reference.
    pub namespace: Option<Field<Text>>,
    pub name: Field<Text>,
    pub section: Option<Field<Text>>,
    pub port: Option<Field<i64>>,
    /// As written.
    pub node: Node,
}

#[derive(Clone, Debug)]
pub struct RouteRule {
    /// Any one is enough. There is at least one.
    pub matches: Vec<RouteMatch>,
    pub backends: Vec<BackendRef>,
    pub redirect: Option<Redirect>,
    pub rewrite: Option<Rewrite>,
    /// The types of its other filters, and of its backends', that may answer in place of a backend.
    pub answering_filters: Vec<Field<Text>>,
    /// How long the controller waits for the backend, if the rule sets a limit.
    pub timeout: Option<Field<Text>>,
}

#[derive(Clone, Debug)]
pub struct RouteMatch {
    pub path: PathMatch,
    pub method: Option<Field<Text>>,
    pub headers: Vec<ValueMatch>,
    pub query: Vec<ValueMatch>,
    pub span: Option<Span>,
}

#[derive(Clone, Debug)]
pub struct ValueMatch {
    pub name: Text,
    pub value: Text,
    pub is_pattern: bool,
}

#[derive(Clone, Debug)]
pub struct Redirect {
    pub status: u16,
    pub scheme: Option<Text>,
    pub port: Option<i64>,
    pub to: Rewrite,
    pub span: Option<Span>,
}

/// What takes the place of a part of the request's URL.
#[derive(Clone, Debug)]
pub struct Rewrite {
    pub hostname: Option<Text>,
    pub full_path: Option<Text>,
    /// In place of the prefix that the rule matched. It may be empty.
    pub prefix: Option<Text>,
}

impl Route {
    pub fn decode(kind: Kind, spec: &Node) -> Self {
        let rules = match spec.get("rules").items() {
            [] if kind != Kind::HTTPRoute => Vec::new(),
            _ => each_or_default(spec.get("rules"), |node| rule(kind, node)),
        };
        let parents = spec.get("parentRefs").items().iter().map(ParentRef::decode).collect();
        Self { parents, hostnames: spec.get("hostnames").texts(), rules }
    }

    pub fn backends(&self) -> impl Iterator<Item = &BackendRef> {
        self.rules.iter().flat_map(|rule| &rule.backends)
    }

    /// Its parents are all of other kinds: it steers a mesh, and takes no request from outside.
    pub fn is_for_mesh(&self) -> bool {
        !self.parents.is_empty() && self.parents.iter().all(|parent| parent.kind.is_none())
    }
}

impl ParentRef {
    pub fn decode(node: &Node) -> Self {
        let kind = Kind::named(&node.get("kind").text_or("Gateway"));
        Self {
            kind: kind
                .filter(|kind| matches!(kind, Kind::Gateway | Kind::ListenerSet) && group_or(node, GROUP) == GROUP),
            namespace: node.get("namespace").text(),
            name: node.get("name").text_or(""),
            section: node.get("sectionName").text(),
            port: node.get("port").number(),
            node: node.clone(),
        }
    }

    /// What tells it from the other references of an object in namespace `home`.
    pub fn identity<'a>(&'a self, home: &'a str) -> (Option<Kind>, &'a str, &'a str, Option<&'a str>, Option<i64>) {
        let section = self.section.as_ref().map(|section| section.as_str());
        (self.kind, self.namespace_or(home), &self.name, section, self.port.map(|port| *port))
    }

    pub fn namespace_or<'a>(&'a self, home: &'a str) -> &'a str {
        self.namespace.as_ref().map_or(home, |namespace| namespace)
    }
}

/// An absent list stands for one item with every default.
fn each_or_default<T>(list: &Node, decode: impl Fn(&Node) -> T) -> Vec<T> {
    match list.items() {
        [] => vec![decode(&Node::default())],
        items => items.iter().map(decode).collect(),
    }
}

fn rule(kind: Kind, node: &Node) -> RouteRule {
    let (filters, backends) = (node.get("filters").items(), node.get("backendRefs").items());
    let setting = |key| filters.iter().map(|filter| filter.get(key)).find(|setting| setting.is_map());
    let own = filters.iter().filter(|filter| filter.get("requestRedirect").is_null());
    let all = own.chain(backends.iter().flat_map(|backend| backend.get("filters").items()));
    let types = all.filter_map(|filter| filter.get("type").text());
    RouteRule {
        matches: each_or_default(node.get("matches"), |node| route_match(kind, node)),
        backends: backends.iter().map(backend).collect(),
        redirect: setting("requestRedirect").map(redirect),
        rewrite: setting("urlRewrite").map(rewrite),
        timeout: ["backendRequest", "request"]
            .into_iter()
            .filter_map(|key| node.get("timeouts").get(key).text())
            .find(|limit| limit.contains(|c| matches!(c, '1'..='9'))),
        answering_filters: types
            .filter(|name| matches!(name.as_str(), "RequestRedirect" | "ExtensionRef" | "ExternalAuth" | "CORS"))
            .collect(),
    }
}

fn redirect(node: &Node) -> Redirect {
    Redirect {
        status: node.get("statusCode").int().and_then(|code| code.try_into().ok()).unwrap_or(302),
        scheme: node.get("scheme").text().map(|scheme| scheme.value),
        port: node.get("port").int(),
        to: rewrite(node),
        span: node.span(),
    }
}

fn rewrite(node: &Node) -> Rewrite {
    let [hostname, full_path, prefix] = ["hostname", "path.replaceFullPath", "path.replacePrefixMatch"]
        .map(|path| Some(node.at(path)).filter(|value| !value.is_null()).map(Node::scalar));
    Rewrite { hostname, full_path, prefix }
}

fn route_match(kind: Kind, node: &Node) -> RouteMatch {
    let value = |item: &Node| ValueMatch {
        name: item.get("name").scalar(),
        value: item.get("value").scalar(),
        is_pattern: item.get("type").str() == "RegularExpression",
    };
    RouteMatch {
        path: if kind == Kind::GRPCRoute { grpc_path(node.get("method")) } else { http_path(node.get("path")) },
        method: node.get("method").text(),
        headers: node.get("headers").items().iter().map(value).collect(),
        query: node.get("queryParams").items().iter().map(value).collect(),
        span: node.span(),
    }
}

fn http_path(node: &Node) -> PathMatch {
    let path_type = match node.get("type").str() {
        "Exact" => PathType::Exact,
        "RegularExpression" => PathType::RegularExpression,
        _ => PathType::Prefix,
    };
    PathMatch { path: node.get("value").text_or("/"), path_type }
}

/// A gRPC call is a request for the path `/SERVICE/METHOD`.
fn grpc_path(node: &Node) -> PathMatch {
    let (service, method) = (node.get("service").str(), node.get("method").str());
    let or_any = |part: &str| if part.is_empty() { ".+".to_owned() } else { part.to_owned() };
    let (path, path_type) = match (node.get("type").str(), service, method) {
        ("" | "Exact", _, "") => (format!("/{service}"), PathType::Prefix),
        ("RegularExpression", ..) | (_, "", _) => {
            (format!("/{}/{}", or_any(service), or_any(method)), PathType::RegularExpression)
        }
        _ => (format!("/{service}/{method}"), PathType::Exact),
    };
    PathMatch { path: Field::new(path, node.origin), path_type }
}

fn backend(node: &Node) -> BackendRef {
    let (kind, name, weight) = (node.get("kind").text_or("Service"), node.get("name").text_or(""), node.get("weight"));
    let is_service = kind.as_str() == "Service" && matches!(node.get("group").str(), "" | "core");
    BackendRef {
        other_kind: (!is_service).then_some(kind),
        span: name.span().or(node.span()),
        name,
        namespace: node.get("namespace").text(),
        port: node.get("port").number().map(PortRef::Number),
        weight: weight.int().map_or(Field::new(1, Origin::Default), |number| Field::new(number, weight.origin)),
    }
}
