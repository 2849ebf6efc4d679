//! What a paste hints that a pod, a container or a port is for. None of it is certain, so it only weighs a finding.

use crate::api::{Container, ContainerPort, Kind, Label};
use crate::store::Pod;
use crate::yaml::Node;

/// Whether one of the name's parts, such as `metrics` in `http-metrics`, is among `words`.
fn has_word(name: &str, words: &[&str]) -> bool {
    name.split(|c: char| !c.is_ascii_alphabetic()).any(|part| words.iter().any(|word| part.eq_ignore_ascii_case(word)))
}

pub fn is_from_job(pod: &Pod) -> bool {
    pod.object.kind == Kind::Job
        || pod.labels.find("job-name").is_some()
        || pod.object.meta.owner.as_ref().is_some_and(|owner| owner.kind == "Job")
}

/// It runs only for a moment of an install, an upgrade or a test.
pub fn is_hook(pod: &Pod) -> bool {
    let annotations = &pod.object.meta.annotations;
    let is_marked = ["helm.sh/hook", "argocd.argoproj.io/hook"].iter().any(|key| annotations.find(key).is_some());
    is_marked && (is_from_job(pod) || pod.is_own_object())
}

/// It is likely to make other pods, which no manifest shows.
pub fn is_operator(pod: &Pod) -> bool {
    has_word(&pod.object.meta.name, &["operator", "controller"])
}

/// A label of the kind that a program gives its own pod after an election.
pub fn is_elected_role(label: &Label) -> bool {
    const ROLES: &[&str] = &["leader", "active", "standby", "primary", "master", "replica", "follower", "slave"];
    has_word(&label.key, ROLES) || has_word(&label.value, ROLES)
}

/// A label that may well be set while a pod runs.
pub fn tells_of_state(label: &Label) -> bool {
    const KEYS: &[&str] = &["role", "state", "status", "mode", "ready", "phase", "serving", "health"];
    is_elected_role(label) || has_word(&label.key, KEYS) || has_word(&label.value, &["true", "false", "yes"])
}

/// A name for running a program, as against using it.
pub fn is_auxiliary_name(name: &str) -> bool {
    const WORDS: &[&str] = &[
        "admin",
        "debug",
        "exporter",
        "health",
        "healthz",
        "jmx",
        "management",
        "metrics",
        "monitoring",
        "pprof",
        "probe",
        "prometheus",
        "stats",
        "status",
        "telemetry",
    ];
    has_word(name, WORDS)
}

pub fn is_auxiliary(port: &ContainerPort) -> bool {
    port.name.as_ref().is_some_and(|name| is_auxiliary_name(name))
}

/// It is likely to stand in front of another container.
pub fn is_proxy(pod: &Pod, container: &Container) -> bool {
    const WORDS: &[&str] = &[
        "apache",
        "auth",
        "caddy",
        "envoy",
        "gatekeeper",
        "gateway",
        "haproxy",
        "httpd",
        "nginx",
        "oauth",
        "pgbouncer",
        "proxy",
        "ssl",
        "stunnel",
        "tls",
        "traefik",
        "varnish",
    ];
    let mut own = written_containers(pod).filter(|node| node.get("name").str() == container.name.as_str());
    has_word(&container.name, WORDS) || own.any(|node| has_word(node.get("image").str(), WORDS))
}

fn written_containers(pod: &Pod) -> impl Iterator<Item = &Node> {
    let spec = pod.object.pod_root().get("spec");
    spec.get("containers").items().iter().chain(spec.get("initContainers").items())
}
