//! The URLs that lead to a Service from outside, for the page to offer.

use itertools::Itertools;

use super::Scheme;
use super::attachment::attachments;
use super::backend_ref::namespace_of;
use super::http_rules::{HttpRule, host_fit, literal_start, routers, rules_of};
use crate::api::{Body, Kind};
use crate::endpoints::{ServiceState, Services};
use crate::source::{Field, Text};

/// The rules of Ingresses and HTTPRoutes that lead to this Service.
pub fn rules_to<'a>(services: &'a Services, state: &ServiceState) -> impl Iterator<Item = HttpRule<'a>> {
    let leads_here = |rule: &HttpRule| {
        rule.backends.iter().any(|backend| {
            let is_named = backend.name.value == state.name && namespace_of(rule.object, backend) == state.namespace;
            is_named && backend.other_kind.is_none() && *backend.weight > 0
        })
    };
    let for_http =
        routers(services).filter(|object| matches!(object.kind, Kind::Ingress | Kind::HTTPRoute | Kind::GRPCRoute));
    for_http.flat_map(|object| rules_of(object, <[_]>::first)).filter(leads_here)
}

pub fn url(services: &Services, rule: &HttpRule) -> String {
    let listener = attachments(services, rule.object).find_map(|attachment| attachment.listeners.first().copied());
    let hosts = rule.host.into_iter().chain(listener.and_then(|listener| listener.hostname.as_ref()));
    let host = hosts.min_by_key(|host| host.contains('*')).map_or("example.com", |host| host.as_str());
    let covers = |covered: &Field<Text>| host_fit(Kind::Ingress, covered, host).is_some();
    let has_tls = listener.is_some_and(|listener| listener.protocol.is_encrypted())
        || matches!(&rule.object.body, Body::Ingress(ingress) if ingress.tls_hosts.iter().any(covers));
    let path = rule.path.map_or("", |path| literal_start(&path.path)).trim_start_matches('/');
    let parameters = rule.conditions.into_iter().flat_map(|asked| &asked.query).filter(|asked| !asked.is_pattern);
    let query = parameters.map(|asked| format!("{}={}", asked.name, asked.value)).join("&");
    let (scheme, mark) = (if has_tls { Scheme::Https } else { Scheme::Http }, if query.is_empty() { "" } else { "?" });
    let port = listener.map_or(scheme.port(), |listener| *listener.port);
    scheme.url(&host.replace('*', "www"), port, &format!("/{path}{mark}{query}"))
}
