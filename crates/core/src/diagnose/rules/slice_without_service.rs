//! Error. A hand-written EndpointSlice lacks the `kubernetes.io/service-name` label, or the label names no Service
//! while one without a selector has no endpoints. With no such Service in sight it is info.

use crate::api::Object;
use crate::api::keys::SERVICE_NAME;
use crate::diagnose::context::Findings;
use crate::diagnose::edit::Change;
use crate::diagnose::finding::Severity;
use crate::diagnose::unpaired::intended_service;
use crate::source::Source;
use crate::store::Stored;

pub fn check(findings: &mut Findings) {
    let unbacked = findings.unbacked_services();
    for state in findings.strays() {
        for Stored { object, .. } in state.written_slices.iter().filter(|stored| !stored.spec.is_observation()) {
            let label = object.meta.labels.find(SERVICE_NAME);
            let name = label.map_or(&object.meta.name, |label| &label.value);
            let meant = intended_service(&unbacked, name);
            let is_elsewhere = meant.is_some_and(|meant| meant.namespace != state.namespace);
            let namespace = object.meta.namespace.span().filter(|_| is_elsewhere);
            let span = namespace.or(name.span()).or(Some(object.name_span()));
            let title = object.title();
            let message = match label {
                Some(_) => format!("{title} is for Service {}, which is not here.", state.id()),
                None => format!(
                    "{title} belongs to no Service. The label {SERVICE_NAME} must name the Service. The \
                     slice's own name does not count."
                ),
            };
            let severity = if meant.is_some() || label.is_none() { Severity::Error } else { Severity::Info };
            let service = meant.and_then(|meant| meant.object());
            let changes = service.and_then(|service| tie(findings.source, object, service));
            findings
                .about(meant.unwrap_or(state), severity, span, message)
                .related(service.map(Object::name_span), "this Service has no endpoints")
                .fix("Label it for that Service", changes);
        }
    }
}

fn tie(source: &Source, slice: &Object, service: &Object) -> Option<Vec<Change>> {
    let metadata = slice.root.get("metadata");
    let (namespace, name) = (&service.meta.namespace.value, &service.meta.name.value);
    if slice.meta.namespace.value != *namespace {
        let is_labelled = slice.meta.labels.value(SERVICE_NAME) == Some(name.as_str());
        return source.set(metadata, "namespace", namespace).filter(|_| is_labelled);
    }
    if metadata.entry("labels").is_some() {
        return source.set(metadata.get("labels"), SERVICE_NAME, name);
    }
    // A map written as JSON fits into a document of any style.
    let labels = format!(r#"{{"{SERVICE_NAME}": "{name}"}}"#);
    Some(vec![source.insert_text(metadata.entries().first()?.span()?, "labels", &labels)])
}
