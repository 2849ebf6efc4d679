//! A route that its Gateway has not taken, or whose backend it may not use.

use crate::answer::case::Case;
use crate::answer::verdict::{Conclusion, Verdict};
use crate::diagnose::remedy::command;
use crate::diagnose::routes::{gateway_side, not_granted, printed, refusal};
use crate::input::transcript::Ending;
use crate::network::attachment::{Acceptance, Attachment, Refusal};
use crate::network::backend_ref::{Referent, namespace_of};
use crate::network::ingress::Routing;

const NOT_ATTACHED: &[Ending] = &[Ending::Status(404), Ending::Refused];
const BAD_BACKEND: &[Ending] = &[Ending::Status(500), Ending::Status(503)];

pub fn judge(case: &Case) -> Verdict {
    let routing = case.routing.as_ref().filter(|routing| routing.entrance.is_gateway());
    let Some(routing) = routing.filter(|_| !case.ending.is_about_name()) else { return Verdict::Silent };
    let refused = routing.stray.as_ref().and_then(|stray| not_attached(case, stray));
    if let Some(conclusion) = refused.or_else(|| bad_backend(case, routing)) {
        return conclusion.into();
    }
    match &routing.stray {
        Some(stray) if NOT_ATTACHED.contains(&case.ending) => Verdict::Unknown(
            format!("The text does not show whether a Gateway accepts {}.", stray.route.title()),
            command(&["get", "gateways,httproutes", "-A", "-o", "yaml"]),
        ),
        _ => Verdict::Silent,
    }
}

fn not_attached(case: &Case, stray: &Attachment) -> Option<Conclusion> {
    let Acceptance::Refused(why) = stray.acceptance else { return None };
    let (message, span) = refusal(stray, why);
    let is_certain = !matches!(why, Refusal::Misnamed(_)) && case.is_explained_by(NOT_ATTACHED);
    let conclusion =
        match case.facts.faults().find(|finding| finding.message.starts_with(&message) && finding.fix.is_some()) {
            Some(finding) => Conclusion::of_finding(is_certain, finding),
            None => Conclusion::cause_if(is_certain, message)
                .remedy("To attach it, make its parentRefs and hostnames fit a listener whose allowedRoutes allow it."),
        };
    Some(conclusion.at(span).at(gateway_side(why)))
}

fn bad_backend(case: &Case, routing: &Routing) -> Option<Conclusion> {
    let route = routing.rule.object;
    routing.referents.iter().find_map(|&(backend, referent)| match referent {
        Referent::Printed(condition) => {
            let message = format!("{} cannot use its backend {}. {}", route.title(), backend.name, printed(condition));
            let conclusion = Conclusion::cause_if(case.is_explained_by(BAD_BACKEND), message);
            let remedy = "Name a Service that exists. One in another namespace needs a ReferenceGrant there.";
            Some(conclusion.at(condition.get("reason").span()).at(backend.span).remedy(remedy))
        }
        Referent::NotGranted if BAD_BACKEND.contains(&case.ending) || case.ending == Ending::Failed => {
            let (there, home) = (namespace_of(route, backend), &route.meta.namespace);
            let remedy = format!("Create a ReferenceGrant in {there}, for routes in {home}.");
            Some(Conclusion::likely(not_granted(route, backend)).at(backend.span).remedy(remedy))
        }
        _ => None,
    })
}
