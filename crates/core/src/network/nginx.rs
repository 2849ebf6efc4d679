//! What ingress-nginx makes of an Ingress beyond the specification. It applies only where the class says so.

use regex_lite::{Regex, RegexBuilder};

use super::http_rules::{Fit, HttpRule, host_fit};
use super::{Scheme, Target};
use crate::api::controllers::INGRESS_NGINX;
use crate::api::{Body, Kind, Object, PathType};

pub fn annotation<'a>(ingress: &'a Object, name: &str) -> Option<&'a str> {
    ingress.meta.annotations.value(&format!("{}{name}", INGRESS_NGINX.annotations))
}

/// A path as a pattern. It must fit from the start, in any case.
fn pattern(rule: &HttpRule) -> Option<Regex> {
    RegexBuilder::new(&format!("^(?:{})", rule.path?.path)).case_insensitive(true).build().ok()
}

/// `None` where the specification decides, or the pattern is beyond us.
pub fn fit(rule: &HttpRule, target: &Target) -> Option<Fit> {
    let (wanted, path) = (rule.path?, target.path_and_query().0);
    let has_patterns =
        annotation(rule.object, "use-regex") == Some("true") || annotation(rule.object, "rewrite-target").is_some();
    let fits = match wanted.path_type {
        _ if has_patterns => pattern(rule)?.is_match(path),
        PathType::ImplementationSpecific => path.starts_with(wanted.path.as_str()),
        _ => return None,
    };
    Some(if fits { Fit::Yes } else { Fit::No })
}

fn has_tls_for(ingress: &Object, host: &str) -> bool {
    let Body::Ingress(spec) = &ingress.body else { return false };
    spec.tls_hosts.iter().any(|own| host_fit(Kind::Ingress, own, host).is_some())
}

/// The status and the `Location` with which it answers in place of a backend.
pub fn redirect(ingress: &Object, target: &Target) -> Option<(u16, String)> {
    let (host, scheme) = (target.site(), target.scheme?);
    let wants_https = annotation(ingress, "force-ssl-redirect") == Some("true")
        || has_tls_for(ingress, &host) && annotation(ingress, "ssl-redirect") != Some("false");
    if wants_https && scheme == Scheme::Http {
        return Some((308, Scheme::Https.url(&host, 443, target.path.trim_end_matches('/'))));
    }
    let root = annotation(ingress, "app-root").filter(|_| target.path == "/");
    let moved = |name, status| annotation(ingress, name).map(|url| (status, url.to_owned()));
    root.map(|path| (302, scheme.url(&host, scheme.port(), path)))
        .or_else(|| moved("temporal-redirect", 302))
        .or_else(|| moved("permanent-redirect", 301))
}

/// The host and the path that the backend is asked for. `rewrite-target` replaces the whole path.
pub fn rewritten(rule: &HttpRule, target: &Target) -> Option<String> {
    let (template, (path, query)) = (annotation(rule.object, "rewrite-target")?, target.path_and_query());
    let groups = pattern(rule)?.captures(path)?;
    let group = |number: usize| groups.get(number).map_or("", |found| found.as_str());
    let path = (1..=9).fold(template.to_owned(), |path, number| path.replace(&format!("${number}"), group(number)));
    let mark = if query.is_empty() { "" } else { "?" };
    Some(format!("{}/{}{mark}{query}", target.site(), path.strip_prefix('/').unwrap_or(&path)))
}
