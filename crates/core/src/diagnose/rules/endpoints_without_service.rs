//! Error. Hand-written Endpoints have no Service of the same name and namespace, while a Service without a selector
//! has none. The fix renames or moves them. It is a warning if the two names are not alike, and with no such
//! Service in sight it is info.

use crate::api::Object;
use crate::diagnose::context::Findings;
use crate::diagnose::finding::Severity;
use crate::diagnose::unpaired::{intended_service, is_alike};
use crate::store::Stored;

pub fn check(findings: &mut Findings) {
    let unbacked = findings.unbacked_services();
    for state in findings.strays() {
        let Some(Stored { object, spec: endpoints, .. }) = &state.written_endpoints else { continue };
        if endpoints.is_observation() {
            continue;
        }
        let Some(meant) = intended_service(&unbacked, &state.name) else {
            let message = format!(
                "{} has no Service of the same name in the text. Without one, nothing uses these addresses.",
                object.title()
            );
            findings.about(state, Severity::Info, Some(object.name_span()), message);
            continue;
        };
        let (key, value) =
            if meant.name == state.name { ("namespace", &meant.namespace) } else { ("name", &meant.name) };
        let changes = findings.source.set(object.root.get("metadata"), key, value);
        let message = format!(
            "Endpoints {} do not belong to Service {}. The two must have the same name and the same namespace.",
            state.id(),
            meant.id()
        );
        let severity = if is_alike(meant, &state.name) { Severity::Error } else { Severity::Warning };
        findings
            .about(meant, severity, Some(object.place(&format!("metadata.{key}"))), message)
            .related(meant.object().map(Object::name_span), "the Service")
            .fix(&format!("Set the {key} to {value}"), changes);
    }
}
