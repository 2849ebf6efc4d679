//! Info. A Service has the `tolerate-unready-endpoints` annotation. In 1.23 it decides what Endpoints
//! list, but not what slices do. Later releases ignore it.

use crate::api::keys;
use crate::diagnose::context::{Findings, Selecting};
use crate::diagnose::finding::Severity;
use crate::words::quote;

pub fn check(findings: &mut Findings) {
    for Selecting { state, object, service, .. } in findings.selecting() {
        let Some(annotation) = object.meta.annotations.find(keys::TOLERATE_UNREADY) else { continue };
        let effect = match service.tolerates_unready.map(|tolerates| *tolerates) {
            _ if !state.cluster.behaviour.reads_tolerate_unready => {
                "does nothing in this release. spec.publishNotReadyAddresses has taken its place".into()
            }
            None => format!("does nothing, since {} is not read as true or false", quote(&annotation.value)),
            Some(tolerates) if tolerates == *service.publishes_not_ready => continue,
            Some(true) => "lists pods that are not ready as ready in Endpoints, but not in the slices that kube-proxy \
                           routes by. spec.publishNotReadyAddresses does it in both"
                .into(),
            Some(false) => {
                "turns publishNotReadyAddresses off in Endpoints, but not in the slices that kube-proxy routes by"
                    .into()
            }
        };
        let message = format!("The tolerate-unready-endpoints annotation of {} {effect}.", object.title());
        findings.about(state, Severity::Info, annotation.span(), message);
    }
}
