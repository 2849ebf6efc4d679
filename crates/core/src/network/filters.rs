//! What a route's filters make of a request's URL.

use super::http_rules::HttpRule;
use super::{Scheme, Target};
use crate::api::gateway::{Redirect, Rewrite};

/// The host, and the path with its query.
pub fn rewritten(rule: &HttpRule, rewrite: &Rewrite, target: &Target) -> (String, String) {
    let (path, query) = target.path_and_query();
    let path = match (&rewrite.full_path, &rewrite.prefix, rule.path) {
        (Some(whole), ..) => whole.to_string(),
        (_, Some(prefix), Some(matched)) => {
            let rest = path.strip_prefix(matched.path.trim_end_matches('/')).unwrap_or_default();
            format!("{}{rest}", prefix.trim_end_matches('/'))
        }
        _ => path.into(),
    };
    let host = rewrite.hostname.as_ref().map_or_else(|| target.site(), ToString::to_string);
    let mark = if query.is_empty() { "" } else { "?" };
    (host, format!("/{}{mark}{query}", path.strip_prefix('/').unwrap_or(&path)))
}

/// The `Location` of the answer. `scheme` and `port` are the listener's.
pub fn location(rule: &HttpRule, redirect: &Redirect, target: &Target, (scheme, port): (Scheme, i64)) -> String {
    let named = redirect.scheme.as_deref().and_then(Scheme::named);
    let (scheme, port) = (named.unwrap_or(scheme), redirect.port.or(named.map(Scheme::port)).unwrap_or(port));
    let (host, path) = rewritten(rule, &redirect.to, target);
    scheme.url(&host, port, &path)
}
