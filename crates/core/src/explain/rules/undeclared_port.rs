//! Warning. The Service targets a number that no container declares, while the pod declares another that the Service
//! leaves unused. Kubernetes sends traffic there all the same, and it works if something listens. With no such other
//! port it is info, and a pod that declares no ports draws nothing. The fix targets the declared port.

use super::shared::*;
use crate::controller::resolve_port;

pub fn check(findings: &mut Findings) {
    for selecting in findings.selecting() {
        let (Selecting { scope, object, service, .. }, pods) = (selecting, selecting.sources);
        let Some(pod) = pods.iter().find(|pod| pod.spec.ports().next().is_some()) else { continue };
        for port in &service.ports {
            let PortRef::Number(number) = port.target else { continue };
            let declared = || pods.iter().flat_map(|pod| pod.spec.ports()).filter(|own| *own.number == *number);
            if declared().any(|own| own.protocol.value == port.protocol.value) {
                continue;
            }
            let is_used = |number: i64| {
                service.ports.iter().any(|other| resolve_port(other, pod).is_some_and(|used| *used == number))
            };
            let spare: Vec<_> = pod
                .spec
                .ports()
                .filter(|own| !is_used(*own.number) && own.protocol.value == port.protocol.value)
                .collect();
            let default = if port.has_target() { "" } else { " (with no targetPort, the same as port)" };
            let theirs = list(pod.spec.ports().map(|own| format!("{}/{}", own.number, own.protocol)));
            let message = format!(
                "{} sends traffic to {number}/{}{default}, but {} declares {theirs}. That still works if something listens on {number}.",
                object.title(),
                port.protocol,
                pod.source_title()
            );
            let meant = spare.first().filter(|_| spare.len() == 1).map(|own| *own.number);
            let changes = meant
                .zip(number.span())
                .and_then(|(meant, span)| findings.source.set(trail(object, span).last()?.map, "targetPort", meant));
            let nearest = declared().next().or(spare.first().copied());
            findings
                .about(scope, if nearest.is_some() { Warning } else { Info }, number.span(), message)
                .related(nearest.and_then(|own| own.number.span()), "the declared port")
                .fix(&format!("Target {}", meant.unwrap_or_default()), changes);
        }
    }
}
