//! Warning. A route names no Gateway, or names one that is not there while another seems meant. A `parentRefs` item
//! without a `namespace` means the route's own. The fix names the Gateway that was meant. It is info if no pasted
//! Gateway seems meant, since another manifest may have it.

use rustc_hash::FxHashSet;

use crate::api::{Kind, Medium, Object};
use crate::diagnose::context::Findings;
use crate::diagnose::edit::Change;
use crate::diagnose::finding::Severity;
use crate::diagnose::remedy::command;
use crate::diagnose::routes::{parent_title, refusal};
use crate::network::attachment::{Acceptance, Attachment, Refusal, attachments};
use crate::network::http_rules::routers;
use crate::words::is_near;

pub fn check(findings: &mut Findings) {
    if !findings.has_any(&Kind::ROUTES) {
        return;
    }
    let (services, mut asked_for) = (findings.diagnosis.services, FxHashSet::default());
    for route in routers(services) {
        let takes_defaults = !route.root.at("spec.useDefaultGateways").is_null();
        if route.route().is_some_and(|spec| spec.parents.is_empty())
            && route.evidence.medium == Medium::Manifest
            && !takes_defaults
        {
            let message = format!("{} has no parentRefs, so no Gateway uses it. Name a Gateway there.", route.title());
            findings.add(Severity::Warning, route.name_span(), message);
        }
        for attachment in attachments(services, route) {
            let (reference, title) = (attachment.reference, parent_title(&attachment));
            let (span, namespace) =
                (reference.name.span().unwrap_or(route.name_span()), reference.namespace_or(&route.meta.namespace));
            match attachment.acceptance {
                Acceptance::Refused(why @ Refusal::Misnamed(meant)) => {
                    let fix = renamed(findings, &attachment, meant);
                    let severity = if fix.is_some() { Severity::Warning } else { Severity::Info };
                    let draft = findings.add(severity, span, refusal(&attachment, why).0);
                    draft.related(Some(meant.name_span()), "the Gateway").offer(fix);
                }
                Acceptance::NotShown if asked_for.insert((title.clone(), namespace)) => {
                    let (kind, name) = title.split_once(' ').unwrap_or_default();
                    let showing =
                        command(&["get", &format!("{}/{name}", kind.to_lowercase()), "-n", namespace, "-o", "yaml"]);
                    let message =
                        format!("{} names {title}. To see whether that accepts it, paste `{showing}`.", route.title());
                    findings.add(Severity::Info, span, message);
                }
                _ => {}
            }
        }
    }
}

fn renamed(findings: &Findings, attachment: &Attachment, meant: &Object) -> Option<(String, Vec<Change>)> {
    let (reference, name, namespace) = (attachment.reference, &meant.meta.name, &meant.meta.namespace);
    let is_only = findings.diagnosis.services.gateways().named(name).len() == 1;
    let changes = match reference.name.value == name.value {
        true if is_only => findings.source.set(&reference.node, "namespace", &namespace.value)?,
        false if is_near(&reference.name, name) => findings.source.replace(reference.name.span(), &name.value)?,
        _ => return None,
    };
    Some((format!("Name Gateway {name} in {namespace}"), changes))
}
