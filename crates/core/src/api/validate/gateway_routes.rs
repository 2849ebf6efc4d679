//! The rules of routes that span several fields.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::api::check::{Cause, Check};
use crate::api::{Kind, ip};
use crate::yaml::Node;

/// The type of each filter, and the field that has its settings. A GRPCRoute has only the first four.
const FILTER_TYPES: [&str; 8] = [
    "RequestHeaderModifier",
    "ResponseHeaderModifier",
    "RequestMirror",
    "ExtensionRef",
    "RequestRedirect",
    "URLRewrite",
    "CORS",
    "ExternalAuth",
];
const FILTER_FIELDS: [&str; 8] = [
    "requestHeaderModifier",
    "responseHeaderModifier",
    "requestMirror",
    "extensionRef",
    "requestRedirect",
    "urlRewrite",
    "cors",
    "externalAuth",
];

fn items<'a>(node: &'a Node, key: &str) -> Vec<&'a Node> {
    node.get(key).items().iter().collect()
}

/// `node` has the type `name`.
pub fn across_fields(check: &mut Check, kind: Kind, node: &Node, name: &str) {
    match name {
        "HTTPRouteSpec" | "GRPCRouteSpec" | "TLSRouteSpec" | "StreamRouteSpec" => spec(check, kind, node),
        "HTTPRouteRule" | "GRPCRouteRule" => rule(check, node),
        "FilteredBackendRef" | "WeightedBackendRef" | "MirrorBackendRef" => {
            if node.get("group").str().is_empty() && matches!(node.get("kind").str(), "" | "Service") {
                check.require(node, "port", " for a Service");
            }
            filters(check, node);
        }
        "RouteFilter" => {
            check.choice(node, "type", if kind == Kind::GRPCRoute { &FILTER_TYPES[..4] } else { &FILTER_TYPES });
            setting_of_type(check, node, FILTER_TYPES.into_iter().zip(FILTER_FIELDS));
        }
        "PathModifier" => {
            setting_of_type(
                check,
                node,
                [("ReplaceFullPath", "replaceFullPath"), ("ReplacePrefixMatch", "replacePrefixMatch")],
            );
        }
        "HTTPRouteMatch" | "GRPCRouteMatch" | "HeaderFilter" => {
            for key in ["headers", "queryParams", "add", "set"] {
                check.unique_names(&items(node, key));
            }
        }
        "HTTPPathMatch" if node.get("type").str() != "RegularExpression" => path(check, node),
        "GRPCMethodMatch" if node.get("service").is_null() && node.get("method").is_null() => {
            check.reject(node, "", Cause::Forbidden("needs a service or a method"));
        }
        "MirrorFilter" if !node.get("percent").is_null() => {
            check.forbid(node, "fraction", "must be left out when there is a percent");
        }
        "MirrorFraction" => {
            let most = node.get("denominator").int().unwrap_or(100);
            check.range(node, "numerator", (0, most), "must be at most the denominator");
        }
        "RouteTimeouts" => {
            let [whole, part] = ["request", "backendRequest"].map(|key| milliseconds(node.get(key).str()));
            if whole.is_some_and(|whole| whole > 0) && part > whole {
                check.reject(
                    node,
                    "backendRequest",
                    Cause::Invalid("must not be longer than the timeout of the request"),
                );
            }
        }
        "CORSFilter" => {
            for key in ["allowHeaders", "allowMethods", "allowOrigins"] {
                let listed = items(node, key);
                if listed.len() > 1 && listed.iter().any(|item| item.str() == "*") {
                    check.reject(node, key, Cause::Forbidden("must have no other item beside *"));
                }
            }
        }
        _ => {}
    }
}

fn spec(check: &mut Check, kind: Kind, node: &Node) {
    let identity = |parent: &Node| {
        (parent.get("kind").text_or("Gateway").value, ["namespace", "name"].map(|key| parent.get(key).scalar()))
    };
    let parents = items(node, "parentRefs");
    let whole: FxHashSet<_> =
        parents.iter().filter(|it| it.get("sectionName").is_null()).map(|it| identity(it)).collect();
    // A parent may be named twice only by two of its listeners.
    check.unique(&parents, "name", |parent| {
        let section = Some(parent.get("sectionName").scalar()).filter(|_| !whole.contains(&identity(parent)));
        Some((identity(parent), section))
    });
    let matches = node.get("rules").items().iter().map(|rule| rule.get("matches").items().len());
    if matches.sum::<usize>() > 128 {
        check.reject(node, "rules", Cause::Forbidden("must have at most 128 matches in all"));
    }
    // The versions before v1 are less strict.
    if check.root.get("apiVersion").str() != kind.api_version() {
        return;
    }
    if !matches!(kind, Kind::HTTPRoute | Kind::GRPCRoute) && node.get("rules").items().len() != 1 {
        check.reject(node, "rules", Cause::Forbidden("must have exactly one item"));
    }
    if kind == Kind::TLSRoute && check.require(node, "hostnames", "") {
        let is_address = |text: &str| ip::parse(text).map(|_| "must be a DNS name, not an address");
        items(node, "hostnames").into_iter().for_each(|name| check.text(name, "", is_address));
    }
}

fn rule(check: &mut Check, node: &Node) {
    filters(check, node);
    let own = items(node, "filters");
    if own.iter().any(|filter| filter.get("requestRedirect").is_map()) {
        check.forbid(node, "backendRefs", "must be left out of a rule with a RequestRedirect filter");
    }
    let of_backends = node.get("backendRefs").items().iter().flat_map(|backend| items(backend, "filters"));
    let mut paths = own.into_iter().chain(of_backends).cartesian_product(["requestRedirect.path", "urlRewrite.path"]);
    let has_one_prefix = match node.get("matches").items() {
        [] => node.get("matches").is_null(),
        [only] => matches!(only.at("path.type").str(), "" | "PathPrefix"),
        _ => false,
    };
    if !has_one_prefix && paths.any(|(filter, path)| filter.at(path).get("type").str() == "ReplacePrefixMatch") {
        let why = "must be exactly one PathPrefix match when a filter has ReplacePrefixMatch";
        check.reject(node, "matches", Cause::Forbidden(why));
    }
}

fn filters(check: &mut Check, node: &Node) {
    let all = items(node, "filters");
    let may_repeat = |name: &str| matches!(name, "RequestMirror" | "ExtensionRef");
    check.unique(&all, "type", |filter| Some(filter.get("type").scalar()).filter(|name| !may_repeat(name)));
    let has = |name| all.iter().any(|filter| filter.get("type").str() == name);
    if has("RequestRedirect") && has("URLRewrite") {
        check.reject(node, "filters", Cause::Forbidden("may have a RequestRedirect or a URLRewrite, but not both"));
    }
}

/// The node has the field that goes with its `type`, and none that goes with another.
fn setting_of_type(check: &mut Check, node: &Node, fields: impl IntoIterator<Item = (&'static str, &'static str)>) {
    if check.rejections.last().is_some_and(|last| Some(last.span) == node.get("type").span()) {
        return;
    }
    for (name, key) in fields {
        match (node.get("type").str() == name, node.get(key).is_null()) {
            (true, true) => check.reject(node, key, Cause::Required(" for this type")),
            (false, false) => check.reject(node, key, Cause::Forbidden("does not go with this type")),
            _ => {}
        }
    }
}

fn path(check: &mut Check, node: &Node) {
    let Some(path) = Some(node.get("value")).filter(|value| !value.is_null()).map(Node::str) else { return };
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-/._~!$&'()*+,;=:@%".contains(c);
    let is_escape = |rest: &str| rest.get(..2).is_some_and(|code| code.bytes().all(|byte| byte.is_ascii_hexdigit()));
    if !path.starts_with('/') {
        check.suggest(node, "value", Cause::Invalid("must start with `/`"), Some(&format!("/{path}")));
    } else if let Some(why) = super::ingress::detour(path) {
        check.reject(node, "value", Cause::Invalid(why));
    } else if !path.chars().all(is_plain) || !path.split('%').skip(1).all(is_escape) {
        let why = "must be a plain path, with no query. A pattern needs the type RegularExpression";
        check.reject(node, "value", Cause::Invalid(why));
    }
}

/// Of a duration such as `1m30s`.
pub(super) fn milliseconds(text: &str) -> Option<u64> {
    let (mut rest, mut total) = (text, 0);
    for _ in 0..4 {
        let (number, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).filter(|&digits| digits <= 5)?);
        let units = [("ms", 1), ("s", 1000), ("m", 60_000), ("h", 3_600_000)];
        let (unit, length) = units.into_iter().find(|(unit, _)| after.starts_with(unit))?;
        (rest, total) = (&after[unit.len()..], total + number.parse::<u64>().ok()? * length);
        if rest.is_empty() {
            return Some(total);
        }
    }
    None
}
