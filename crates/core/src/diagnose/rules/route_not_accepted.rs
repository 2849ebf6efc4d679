//! Error. A Gateway does not accept a route, so the route gets no requests there. No listener has the `sectionName` or
//! `port` that the route names, or the listener does not allow the route's kind, namespace or hostnames. A pasted
//! status outranks what the manifests show. It is a warning if another parent accepts the route. The fix names the
//! listener that was meant.

use itertools::Itertools;

use crate::api::{Kind, Object};
use crate::diagnose::context::Findings;
use crate::diagnose::edit::Change;
use crate::diagnose::finding::Severity;
use crate::diagnose::routes::{gateway_side, refusal};
use crate::network::attachment::{Acceptance, Attachment, Refusal, attachments};
use crate::network::http_rules::routers;
use crate::source::Source;
use crate::words::nearest;

pub fn check(findings: &mut Findings) {
    if !findings.has_any(&Kind::ROUTES) {
        return;
    }
    let services = findings.diagnosis.services;
    for route in routers(services) {
        let all = attachments(services, route).collect_vec();
        let is_used = all.iter().any(|attachment| !attachment.listeners.is_empty());
        for attachment in &all {
            let Acceptance::Refused(why) = attachment.acceptance else { continue };
            if matches!(why, Refusal::Misnamed(_) | Refusal::ParentRejected) {
                continue;
            }
            let (message, span) = refusal(attachment, why);
            let advice = match why {
                Refusal::Namespace(_) => " Change the listener's allowedRoutes, or move the route.",
                _ => "",
            };
            let fix = matches!(why, Refusal::NoListener).then(|| meant_listener(findings.source, attachment)).flatten();
            let severity = if is_used { Severity::Warning } else { Severity::Error };
            findings
                .add(severity, span.unwrap_or(route.name_span()), message + advice)
                .related(gateway_side(why), "the Gateway")
                .offer(fix);
        }
    }
}

fn meant_listener(source: &Source, attachment: &Attachment) -> Option<(String, Vec<Change>)> {
    let listeners = &attachment.parent.and_then(Object::gateway)?.listeners;
    let usable = || listeners.iter().filter(|listener| listener.kinds().contains(&attachment.route.kind));
    let only = usable().exactly_one().ok();
    match (&attachment.reference.section, attachment.reference.port) {
        (Some(section), None) => {
            let near = nearest(section, usable().map(|listener| listener.name.as_str()));
            let name = near.or(only.map(|listener| listener.name.as_str()))?;
            Some((format!("Name listener {name}"), source.replace(section.span(), name)?))
        }
        (None, Some(port)) => Some((format!("Name port {}", only?.port), source.replace(port.span(), *only?.port)?)),
        _ => None,
    }
}
