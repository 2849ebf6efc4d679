//! Warning. The selector also catches the pods of a Job or CronJob, or of a different application, which then become
//! endpoints too. An install hook, which is soon gone, is info. Another version of the same application gets no
//! finding, nor do pods that a named port keeps out, nor the peers of a headless Service that all declare its port.

use crate::api::{Labels, PortRef, Service};
use crate::diagnose::context::{Findings, Selecting};
use crate::diagnose::finding::Severity;
use crate::diagnose::purpose::{is_from_job, is_hook};
use crate::endpoints::{Decision, resolve_port};
use crate::store::Pod;
use crate::yaml::Node;

pub fn check(findings: &mut Findings) {
    let unmodelled = &findings.diagnosis.unmodelled;
    for Selecting { state, object, service, samples } in findings.selecting() {
        let mut pods = samples.to_vec();
        pods.retain(|pod| state.decision(pod.key) != Some(Decision::NoPort));
        let Some(server) = pods.iter().find(|pod| !is_from_job(pod)) else { continue };
        let label = |labels: &Labels| labels.find(&service.selector[0].key).and_then(|label| label.span());
        let is_stray = |pod: &Pod| is_from_job(pod) || !(is_same_application(pod, server) || is_peer(service, pod));
        let stray = pods.iter().filter(|pod| is_stray(pod)).min_by_key(|pod| is_hook(pod));
        let mut cron_jobs = unmodelled.selected_cron_jobs(&state.namespace, &service.selector);
        let cron = cron_jobs.find(|job| has_a_target(service, job.root));
        let cron = cron.map(|job| (format!("CronJob {}", job.root.at("metadata.name").str()), label(&job.pod_labels)));
        let Some((title, span)) = stray.map(|pod| (pod.source_title(), label(&pod.labels))).or(cron) else { continue };
        let message = format!(
            "{} selects {title} as well as {}, so the pods of both can be its endpoints. \
             Select a label that only the servers have.",
            object.title(),
            server.source_title()
        );
        let severity = if stray.is_some_and(|pod| is_hook(pod)) { Severity::Info } else { Severity::Warning };
        findings.about(state, severity, service.selector[0].span(), message).related(span, "selected by this label");
    }
}

/// Whether a port of the Service would lead to the CronJob's pods.
fn has_a_target(service: &Service, cron_job: &Node) -> bool {
    let containers = cron_job.at("spec.jobTemplate.spec.template.spec.containers").items();
    let declared = || containers.iter().flat_map(|container| container.get("ports").items());
    service.ports.is_empty()
        || service.ports.iter().any(|port| match &port.target {
            PortRef::Number(_) => true,
            PortRef::Name(name) => declared().any(|declared| declared.get("name").str() == name.as_str()),
        })
}

/// The parts of one system find each other through a headless Service, on a port that each declares.
fn is_peer(service: &Service, pod: &Pod) -> bool {
    let mut targets = service.ports.iter().filter_map(|port| resolve_port(port, pod));
    service.is_headless() && targets.any(|number| pod.spec.ports_numbered(*number).next().is_some())
}

/// They share an image, whatever its tag or registry, or they declare the same ports.
fn is_same_application(a: &Pod, b: &Pod) -> bool {
    fn images(pod: &Pod) -> impl Iterator<Item = &str> {
        let containers = pod.object.pod_root().at("spec.containers").items().iter();
        containers.map(|container| image_name(container.get("image").str()))
    }
    let has_same_ports = a.spec.ports().next().is_some()
        && a.spec.ports().map(|port| *port.number).eq(b.spec.ports().map(|port| *port.number));
    has_same_ports || images(a).next().is_none() || images(a).any(|image| images(b).any(|other| other == image))
}

fn image_name(image: &str) -> &str {
    let last = image.rsplit_once('/').map_or(image, |(_, last)| last);
    last.split_once([':', '@']).map_or(last, |(name, _)| name)
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_image_is_known_without_registry_tag_or_digest() {
        for image in ["web", "web:1.2", "registry.example:5000/team/web", "team/web@sha256:00"] {
            assert_eq!(super::image_name(image), "web");
        }
    }
}
