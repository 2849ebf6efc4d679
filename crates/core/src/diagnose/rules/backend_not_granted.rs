//! Warning. A route sends requests to a Service in another namespace, and no ReferenceGrant in that namespace allows
//! it. The Gateway answers those requests with 500. It is info if no Gateway is pasted, since the grant may be with
//! it. It is an error if the route's pasted status says that a backend cannot be used.

use crate::api::Kind;
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::routes::{not_granted, printed};
use crate::network::backend_ref::{Referent, backend_refs, referent};

pub fn check(findings: &mut Findings) {
    if !findings.has_any(&Kind::ROUTES) {
        return;
    }
    let services = findings.diagnosis.services;
    let is_whole = findings.has_any(&[Kind::Gateway, Kind::ReferenceGrant]);
    for (route, backend) in backend_refs(services) {
        let span = backend.namespace.as_ref().and_then(|it| it.span()).or(backend.span).unwrap_or(route.name_span());
        match referent(services, route, backend) {
            Referent::NotGranted => {
                findings.add(
                    if is_whole { Severity::Warning } else { Severity::Info },
                    span,
                    not_granted(route, backend),
                );
            }
            Referent::Printed(condition) => {
                let message =
                    format!("{} cannot use its backend {}. {}", route.title(), backend.name, printed(condition));
                findings.add(Severity::Error, span, message).related(condition.get("reason").span(), "the status");
            }
            _ => {}
        }
    }
}
