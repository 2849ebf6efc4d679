//! The rules of Ingresses and routes in one form, and how each fits a request.

use std::rc::Rc;
use std::slice;

use regex_lite::Regex;

use super::Target;
use crate::api::gateway::{RouteMatch, RouteRule, ValueMatch};
use crate::api::{BackendRef, Body, Kind, Label, Medium, Object, PathMatch, PathType};
use crate::endpoints::Services;
use crate::source::{Field, Text};

#[derive(Clone, Copy)]
pub struct HttpRule<'a> {
    pub object: &'a Object,
    /// `None` takes every host.
    pub host: Option<&'a Field<Text>>,
    /// `None` for a default backend.
    pub path: Option<&'a PathMatch>,
    pub conditions: Option<&'a RouteMatch>,
    pub backends: &'a [BackendRef],
    /// A route's, for its filters.
    pub written: Option<&'a RouteRule>,
}

/// How closely a host is named. The closer is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HostFit {
    Any,
    /// With its length.
    Wildcard(usize),
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    Yes,
    No,
    /// Only with another method or other headers.
    ByRequest,
    /// The controller decides: a regular expression, or a path that is specific to it.
    ByController,
}

const PATTERN_SIGNS: [char; 9] = ['*', '(', '[', '?', '+', '$', '|', '\\', '{'];

pub fn routers(services: &Services) -> impl Iterator<Item = &Object> {
    let all = Kind::ROUTERS.into_iter().flat_map(|kind| services.cluster.store.all(kind));
    all.map(Rc::as_ref).filter(|object| object.evidence.medium != Medium::Table)
}

/// An object's rules as written. A route's stand once, under the hostname that `choose` picks.
pub(super) fn rules_of<'a>(
    object: &'a Object,
    choose: impl Fn(&'a [Field<Text>]) -> Option<&'a Field<Text>>,
) -> Vec<HttpRule<'a>> {
    let bare = HttpRule::bare(object);
    let mut rules = Vec::new();
    match &object.body {
        Body::Ingress(ingress) => {
            let fallback = ingress.default_backend.as_slice();
            for rule in &ingress.rules {
                let host = rule.host.as_ref();
                for (path, backend) in &rule.paths {
                    rules.push(HttpRule { host, path: Some(path), backends: slice::from_ref(backend), ..bare });
                }
                rules.push(HttpRule { host, backends: fallback, ..bare });
            }
            if !fallback.is_empty() {
                rules.push(HttpRule { backends: fallback, ..bare });
            }
        }
        Body::Route(route) if !route.is_for_mesh() => {
            let host = choose(&route.hostnames);
            for rule in &route.rules {
                rules.extend(rule.matches.iter().map(|conditions| HttpRule {
                    object,
                    host,
                    path: Some(&conditions.path),
                    conditions: Some(conditions),
                    backends: &rule.backends,
                    written: Some(rule),
                }));
            }
        }
        _ => {}
    }
    rules
}

/// An Ingress's wildcard stands for one label, and a route's for one or more.
pub fn host_fit(kind: Kind, pattern: &str, host: &str) -> Option<HostFit> {
    let Some(suffix) = pattern.strip_prefix('*') else { return (pattern == host).then_some(HostFit::Exact) };
    let labels = host.strip_suffix(suffix).filter(|labels| !labels.is_empty())?;
    (kind != Kind::Ingress || !labels.contains('.')).then_some(HostFit::Wildcard(pattern.len()))
}

/// The annotations that a controller may act on.
pub fn controller_annotations(object: &Object) -> impl Iterator<Item = &Label> {
    const BOOKKEEPING: [&str; 5] = ["kubectl.kubernetes.io/", "helm.sh/", "argoproj.io/", "cert-manager.io/", ".class"];
    let annotations = object.meta.annotations.iter();
    annotations.filter(|annotation| !BOOKKEEPING.iter().any(|part| annotation.key.contains(part)))
}

/// The part of a path before any sign of a pattern.
pub fn literal_start(path: &str) -> &str {
    let path = path.trim_start_matches('^');
    path.find(PATTERN_SIGNS).map_or(path, |at| path[..at].trim_end_matches('.'))
}

fn has_prefix(path: &str, prefix: &str) -> bool {
    path.strip_prefix(prefix.trim_end_matches('/')).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

impl<'a> HttpRule<'a> {
    /// One that stands for its object, and takes no request.
    pub(super) fn bare(object: &'a Object) -> Self {
        Self { object, host: None, path: None, conditions: None, backends: &[], written: None }
    }

    pub(super) fn host_fit(&self, host: &str) -> Option<HostFit> {
        self.host.map_or(Some(HostFit::Any), |pattern| host_fit(self.object.kind, pattern, host))
    }

    pub(super) fn fit(&self, target: &Target) -> Fit {
        let conditions = self.conditions.map_or(Fit::Yes, |asked| conditions_fit(asked, target));
        let fits = [self.path_fit(target.path_and_query().0), conditions];
        [Fit::No, Fit::ByRequest, Fit::ByController].into_iter().find(|fit| fits.contains(fit)).unwrap_or(Fit::Yes)
    }

    fn path_fit(&self, path: &str) -> Fit {
        let Some(PathMatch { path: wanted, path_type }) = self.path else { return Fit::No };
        let may_be_pattern = || match path_type {
            // An annotation can turn a controller's prefixes into patterns.
            PathType::Prefix => {
                self.object.kind == Kind::Ingress && controller_annotations(self.object).next().is_some()
            }
            _ => true,
        };
        match path_type {
            PathType::Exact if path == wanted.as_str() => Fit::Yes,
            PathType::Exact => Fit::No,
            _ if *path_type == PathType::RegularExpression || wanted.contains(PATTERN_SIGNS) && may_be_pattern() => {
                if could_match(wanted, path) {
                    Fit::ByController
                } else {
                    Fit::No
                }
            }
            _ if has_prefix(path, wanted) => Fit::Yes,
            PathType::ImplementationSpecific if path.starts_with(wanted.as_str()) => Fit::ByController,
            _ => Fit::No,
        }
    }

    /// The greater wins among the rules of one host. What the controller decides may beat any prefix.
    pub(super) fn precedence(&self, fit: Fit) -> impl Ord + use<> {
        let is_exact = self.path.is_some_and(|path| path.path_type == PathType::Exact);
        let length = self.path.map_or(0, |path| path.path.trim_end_matches('/').len());
        let is_pattern = fit == Fit::ByController && self.conditions.is_some();
        let asked = self.conditions.map(|asked| (asked.method.is_some(), asked.headers.len(), asked.query.len()));
        (is_exact, is_pattern, length, asked.unwrap_or_default())
    }
}

/// False only where no reading of the pattern takes the path.
fn could_match(pattern: &str, path: &str) -> bool {
    let has_bare_alternative = pattern.split('(').next().is_some_and(|head| head.contains('|'));
    let mut start = literal_start(pattern).split('.').next().unwrap_or_default().chars();
    // A quantifier may make the last character optional.
    if pattern.trim_start_matches('^')[start.as_str().len()..].starts_with(['*', '?', '{']) {
        start.next_back();
    }
    has_bare_alternative || path.to_lowercase().starts_with(&start.as_str().to_lowercase())
}

fn conditions_fit(asked: &RouteMatch, target: &Target) -> Fit {
    let parameter = |wanted: &ValueMatch| {
        let mut given = target.path_and_query().1.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        match given.find(|(name, _)| *name == wanted.name) {
            Some((_, value)) if value != wanted.value && value.contains(['%', '+']) => Fit::ByController,
            given => value_fit(wanted, given.map(|(_, value)| value)),
        }
    };
    let header = |wanted: &ValueMatch| match value_fit(wanted, target.header(&wanted.name)) {
        Fit::No => Fit::ByRequest,
        fit => fit,
    };
    let method = asked.method.as_ref().filter(|method| method.as_str() != target.method).map(|_| Fit::ByRequest);
    let fits: Vec<Fit> =
        asked.query.iter().map(parameter).chain(asked.headers.iter().map(header)).chain(method).collect();
    [Fit::No, Fit::ByRequest, Fit::ByController].into_iter().find(|fit| fits.contains(fit)).unwrap_or(Fit::Yes)
}

/// Controllers differ in whether a pattern must fit the whole value.
fn value_fit(wanted: &ValueMatch, given: Option<&str>) -> Fit {
    let Some(given) = given else { return Fit::No };
    let finds = |pattern: &str| Regex::new(pattern).ok().map(|pattern| pattern.is_match(given));
    match wanted.is_pattern {
        false if given == wanted.value => Fit::Yes,
        true if finds(&format!("^(?:{})$", wanted.value)) == Some(true) => Fit::Yes,
        true if finds(&wanted.value) != Some(false) => Fit::ByController,
        _ => Fit::No,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prefix_counts_whole_elements() {
        for (path, prefix) in [("/a", "/"), ("/a", "/a/"), ("/a/", "/a"), ("/a/b", "/a")] {
            assert!(has_prefix(path, prefix), "{path} {prefix}");
        }
        assert!(!has_prefix("/ab", "/a") && !has_prefix("/A", "/a") && !has_prefix("/", "/a"));
    }

    #[test]
    fn only_a_routes_wildcard_spans_labels() {
        let fits = |kind, host| host_fit(kind, "*.shop.test", host).is_some();
        assert!(fits(Kind::Ingress, "a.shop.test") && fits(Kind::HTTPRoute, "a.b.shop.test"));
        assert!(!fits(Kind::Ingress, "a.b.shop.test") && !fits(Kind::HTTPRoute, "shop.test"));
    }

    #[test]
    fn a_pattern_is_ruled_out_only_by_its_start() {
        assert!(could_match("/api(/|$)(.*)", "/api/x") && could_match("/apis?", "/api") && could_match("/a|/b", "/b"));
        assert!(!could_match("/api(/|$)(.*)", "/web") && !could_match("/v(.*)", "/api"));
    }
}
