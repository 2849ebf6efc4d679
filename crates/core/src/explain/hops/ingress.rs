//! The hop that `network::ingress` decides.

use super::Explanation;
use crate::api::{BackendRef, Kind, PathType, PortRef};
use crate::diagnose::routes::{gateway_side, not_granted, parent_title, printed, refusal};
use crate::network::attachment::Acceptance;
use crate::network::backend_ref::{Referent, namespace_of, protocol_of};
use crate::network::entrance::Entrance;
use crate::network::http_rules::{HttpRule, controller_annotations};
use crate::network::ingress::{Doubt, Routed, Routing};
use crate::source::Span;
use crate::words::{join, list};

/// `has_controller` is whether the text has the pods that carry the request.
pub fn word(decided: &Routing, has_controller: bool) -> Explanation {
    let rule = &decided.rule;
    let mut sentences = vec![decision(decided)];
    let mut spans = Vec::new();
    if let Some(stray) = &decided.stray
        && let Acceptance::Refused(why) = stray.acceptance
    {
        let (text, span) = refusal(stray, why);
        sentences.push(text);
        spans.extend(span.into_iter().chain(gateway_side(why)));
    }
    if let Some(idle) = decided.idle {
        let why = if idle.rejections.is_empty() { "it has no parentRefs" } else { "Kubernetes rejects it" };
        sentences.push(format!("{} is for this host, but {why}.", idle.title()));
        spans.push(idle.rejections.first().map_or(idle.name_span(), |rejection| rejection.span));
    }
    sentences
        .extend(decided.timeout().map(|limit| format!("If the pod takes longer than {limit}, the answer is 504.")));
    sentences.extend(decided.doubt.map(|doubt| doubted(decided, doubt)));
    if let Some(other) = &decided.conditional {
        sentences.push(format!("{} would take it with {}.", title(other), demands(other)));
    }
    sentences.extend(assumption(decided, has_controller));
    spans.extend(rule_spans(decided));
    if spans.is_empty() {
        spans.push(rule.object.name_span());
    }
    Explanation { text: sentences.join(" "), spans }
}

fn rule_spans(decided: &Routing) -> Vec<Span> {
    let rule = &decided.rule;
    let mut spans = Vec::new();
    if matches!(decided.routed, Routed::Closed | Routed::WrongScheme) {
        return Vec::from_iter(
            decided.listener.map_or(rule.object.find("spec.listeners"), |listener| listener.port.span()),
        );
    }
    for (backend, referent) in &decided.referents {
        let port = backend.port.as_ref().and_then(PortRef::span);
        spans.extend(port.filter(|_| matches!(referent, Referent::NoPort(_))).or(backend.span));
    }
    spans.extend(rule.written.and_then(|written| written.redirect.as_ref()?.span));
    spans.extend(rule.path.and_then(|path| path.path.span()));
    spans.extend(rule.host.and_then(|host| host.span()));
    spans.extend(decided.conditional.and_then(|other| other.conditions?.span));
    spans
}

fn entrance(entrance: Entrance) -> String {
    match entrance {
        Entrance::Class(Some(class)) => format!("the controller of class {class}"),
        Entrance::Class(None) => "the Ingress controller".into(),
        Entrance::Gateway(gateway) => gateway.title(),
        Entrance::NotShown(Some(parent)) => format!("{} {}", parent.kind.unwrap_or(Kind::Gateway).name(), parent.name),
        Entrance::NotShown(None) => "the Gateway".into(),
    }
}

/// `Ingress shop (prefix /api)`.
fn title(rule: &HttpRule) -> String {
    let Some(path) = rule.path else { return format!("The default backend of {}", rule.object.title()) };
    let how = match path.path_type {
        _ if matches!(rule.object.kind, Kind::TLSRoute | Kind::TCPRoute | Kind::UDPRoute) => {
            return rule.object.title();
        }
        PathType::Exact => "exactly",
        PathType::Prefix => "prefix",
        PathType::ImplementationSpecific => "the controller's own reading of",
        PathType::RegularExpression => "pattern",
    };
    format!("{} ({how} {})", rule.object.title(), path.path)
}

/// A header's value may be a secret, so only its name is told.
fn demands(rule: &HttpRule) -> String {
    let method = rule.conditions.and_then(|asked| asked.method.as_ref()).map(|method| format!("the method {method}"));
    let headers = rule.conditions.into_iter().flat_map(|asked| &asked.headers);
    list(method.into_iter().chain(headers.map(|header| format!("the right {} header", header.name))))
}

fn decision(decided: &Routing) -> String {
    let (rule, door) = (&decided.rule, entrance(decided.entrance));
    let ending = |status: u16| match decided.speaks_http() {
        true => format!("The controller answers {status}."),
        false => "The controller closes the connection.".into(),
    };
    match (decided.routed, decided.listener, &decided.location) {
        (Routed::Closed, ..) => format!("{door} has no listener on this port."),
        (Routed::WrongScheme, Some(listener), _) => {
            let scheme = if listener.protocol.is_encrypted() { "https" } else { "http" };
            format!("Listener {} of {door} speaks {}. Use {scheme}://.", listener.name, listener.protocol.as_str())
        }
        (Routed::NoRule, ..) => format!("{} {}", no_rule(decided, &door), ending(404)),
        (Routed::Redirected(status), _, Some(location)) => {
            format!("{} answers {status}, and sends the client to {location}.", title(rule))
        }
        _ if rule.path.is_none() && rule.backends.is_empty() => no_rule(decided, &door),
        (_, _, location) if rule.written.is_some_and(|written| written.redirect.is_some()) => {
            format!("{} sends the client to {}.", title(rule), list(location))
        }
        (routed, _, location) => {
            let is_partly_broken = decided.referents.iter().any(|(_, referent)| referent.is_broken());
            let effect = match routed {
                Routed::Broken => Some(ending(decided.broken_status())),
                Routed::Found if is_partly_broken => {
                    Some(format!("The share of a backend that cannot be used gets {}.", decided.broken_status()))
                }
                _ => None,
            };
            let rewriter = if rule.written.is_some() { "A filter" } else { "Its annotation rewrite-target" };
            let rewrite = location.as_ref().map(|url| format!("{rewriter} rewrites the request to {url}."));
            join(
                [format!("{} leads to {}.", title(rule), places(decided))].into_iter().chain(rewrite).chain(effect),
                " ",
            )
        }
    }
}

fn no_rule(decided: &Routing, door: &str) -> String {
    let object = decided.rule.object;
    match (list(decided.paths.iter().map(|path| path.as_str())).as_str(), decided.entrance) {
        ("", Entrance::Gateway(_)) if decided.listener.is_none() => {
            format!("No listener of {door} on this port takes this host.")
        }
        ("", Entrance::Class(_)) if decided.rule.host.is_some() => {
            format!("{} takes this host, but has no paths.", object.title())
        }
        ("", _) => format!("No rule of {door} takes this host."),
        (paths, Entrance::Class(_)) => format!("{} takes this host, but its rules have only {paths}.", object.title()),
        (paths, _) => format!("No rule of {door} fits this request. For this host it has only {paths}."),
    }
}

fn places(decided: &Routing) -> String {
    let total: i128 = decided.referents.iter().map(|(backend, _)| i128::from(*backend.weight)).sum();
    let places = decided.referents.iter().map(|(backend, referent)| match decided.referents.len() {
        1 => place(&decided.rule, backend, *referent),
        _ => format!("{} ({} in {total})", place(&decided.rule, backend, *referent), backend.weight),
    });
    if decided.referents.is_empty() { "no backend".into() } else { list(places) }
}

fn place(rule: &HttpRule, backend: &BackendRef, referent: Referent) -> String {
    let name = &backend.name;
    match (referent, &backend.port) {
        (Referent::Port(_, port), _) => format!("Service {name}, port {}", port.port),
        (Referent::NoPort(_), Some(port)) => {
            format!("Service {name}, which has no {} port {}", protocol_of(rule.object), port.text())
        }
        (Referent::NoPort(_), None) => format!("Service {name}, but names no port"),
        (Referent::NoService, _) => format!("Service {name}, which is not in the text"),
        (Referent::NotGranted, _) => {
            format!(
                "Service {name}, which no ReferenceGrant in namespace {} allows",
                namespace_of(rule.object, backend)
            )
        }
        (Referent::Printed(condition), _) => format!("{name}, which it cannot use ({})", printed(condition)),
        (Referent::Refused, _) => format!("Service {name}, which Kubernetes rejects"),
        (Referent::Opaque, _) => format!("Service {name}, whose ports the text does not show"),
        (Referent::Other, _) => {
            let kind = backend.other_kind.as_ref().map_or("the action", |kind| kind.as_str());
            format!("{kind} {name}, which the playground does not simulate")
        }
    }
}

fn doubted(decided: &Routing, doubt: Doubt) -> String {
    match doubt {
        Doubt::Path => "Only the controller can tell whether this request fits that.".into(),
        Doubt::CloserHost(other) => {
            let whose = if other.gateway().is_some() { "another listener of " } else { "" };
            format!("But {whose}{} names the host more closely, and some controllers stop there.", other.title())
        }
        Doubt::Tie(other) => format!("{} fits as well, and the controller chooses.", title(&other)),
        Doubt::Filter(filter) => format!("Its {filter} filter may answer in place of a backend."),
        Doubt::Grant(backend) => not_granted(decided.rule.object, backend),
        Doubt::Entrance(other, routed, rule) => {
            let there = match routed {
                Routed::NoRule | Routed::Closed | Routed::WrongScheme => "no rule fits".into(),
                _ => format!("{} takes it", rule.object.title()),
            };
            format!(
                "That is so at {}. At {}, {there}. Each has its own address, so it depends on where the name points.",
                entrance(decided.entrance),
                entrance(other)
            )
        }
        Doubt::Class(meant) => {
            let class = list(decided.entrance.class().map(|(_, name)| name.as_str()));
            format!("But the text has no class {class}, only {meant}, so probably no controller serves it.")
        }
    }
}

fn assumption(decided: &Routing, has_controller: bool) -> Option<String> {
    let object = decided.rule.object;
    let assumed = match (decided.stray.as_ref().map(|stray| (stray, stray.acceptance)), decided.entrance) {
        (Some((stray, Acceptance::NotShown)), _) => {
            format!("That holds if {} accepts the route, which the text does not show", parent_title(stray))
        }
        (Some((_, Acceptance::ByLabels(listener))), _) => format!(
            "That holds if namespace {} has {}, as listener {} demands",
            object.meta.namespace,
            listener.allowed_routes.selector.text(),
            listener.name
        ),
        _ if decided.is_assumed() => "That holds if a Gateway accepts the route, which the text does not show".into(),
        (_, Entrance::Class(_)) if decided.doubt.is_some() || has_controller || object.kind != Kind::Ingress => {
            return None;
        }
        (_, Entrance::Class(Some(class))) => format!("This needs a controller of class {class}"),
        (_, Entrance::Class(None)) => "This needs an Ingress controller".into(),
        _ => {
            let extension = decided.rule.written?.answering_filters.iter().find(|filter| filter.starts_with("Ext"));
            return extension.map(|filter| format!("Its {filter} filter is not simulated, and may change that."));
        }
    };
    Some(match controller_annotations(object).next().filter(|_| object.kind == Kind::Ingress) {
        Some(first) => format!("{assumed}; annotations such as {} are not simulated, and may change it.", first.key),
        None => format!("{assumed}."),
    })
}
