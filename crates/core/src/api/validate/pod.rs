//! A pod's `spec`, in a Pod or in a template.

use super::{container, container_ports, pod_annotations, pod_dns, pod_resources, pod_security, scheduling, volume};
use crate::api::check::{Cause, Check};
use crate::api::{Kind, RestartPolicy, syntax};
use crate::yaml::Node;

/// A Pod that is an object of its own.
pub fn pod(check: &mut Check) {
    spec(check, Kind::Pod);
    pod_annotations::annotations(check, check.root);
    on_creation(check, check.root.get("spec"));
}

/// What holds for Pods and templates alike.
pub fn spec(check: &mut Check, kind: Kind) {
    let path = if kind == Kind::Pod { "spec" } else { "spec.template.spec" };
    let spec = check.root.at(path);
    // A book's listing or a trimmed dump may leave the spec out; the pod exists all the same.
    if !check.is_dump && check.root.get("status").is_null() {
        check.require(check.root, &format!("{path}.containers"), "");
    }
    volume::volumes(check, spec);
    container::containers(check, spec);
    // A StatefulSet writes its own over these.
    if kind != Kind::StatefulSet {
        check.text(spec, "hostname", syntax::dns_label);
        check.text(spec, "subdomain", syntax::dns_label);
    }
    for key in ["nodeName", "serviceAccountName", "runtimeClassName"] {
        check.text(spec, key, syntax::dns_name);
    }
    if spec.get("serviceAccountName").str().is_empty() {
        check.text(spec, "serviceAccount", syntax::dns_name);
    }
    check.one_of(spec, "restartPolicy", RestartPolicy::WORDS);
    check.range(spec, "activeDeadlineSeconds", (1, i32::MAX.into()), "must be from 1 to 2147483647");
    for gate in spec.get("readinessGates").items() {
        check.require(gate, "conditionType", "");
        check.text(gate, "conditionType", syntax::label_key);
    }
    scheduling::scheduling(check, spec);
    pod_dns::dns(check, spec);
    pod_security::security(check, spec);
    if check.behaviour.has_pod_resources {
        pod_resources::resources(check, spec);
    }
}

/// What a template may hold, though no pod can be made from it.
pub fn on_creation(check: &mut Check, spec: &Node) {
    for container in ["containers", "initContainers"].into_iter().flat_map(|key| spec.get(key).items()) {
        let image = container.get("image").str();
        if image.trim() != image {
            let mended = Some(image.trim()).filter(|image| !image.is_empty());
            check.suggest(container, "image", Cause::Invalid("must have no space at either end"), mended);
        }
    }
    for image in spec.get("volumes").items().iter().map(|volume| volume.get("image")) {
        if image.is_map() && check.behaviour.has_image_volumes {
            check.require(image, "reference", "");
        }
    }
    container_ports::host_ports(check, spec, true);
    if !spec.get("schedulingGates").items().is_empty() {
        check.forbid(spec, "nodeName", "must be left out while the pod has schedulingGates");
    }
}
