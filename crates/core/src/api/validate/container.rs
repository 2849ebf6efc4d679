//! A pod's containers: what each sort may have, and the fields too small for a file of their own.

use super::mounts::Volumes;
use super::{container_ports, container_security, env, mounts, probes, resources, restart_rules};
use crate::api::check::{Cause, Check};
use crate::api::{ProbeKind, syntax};
use crate::yaml::Node;

pub fn containers(check: &mut Check, spec: &Node) {
    let [main, init, ephemeral] =
        ["containers", "initContainers", "ephemeralContainers"].map(|key| spec.get(key).items());
    if !check.is_dump {
        check.forbid(spec, "ephemeralContainers", "can only be added to a running pod, as kubectl debug does");
    }
    let all: Vec<&Node> = main.iter().chain(init).chain(ephemeral).collect();
    check.unique_names(&all);
    let volumes = Volumes::of(check.root, spec);
    let claims = spec.get("resourceClaims").items().iter().map(|claim| claim.get("name").str()).collect();
    for node in all {
        basics(check, node);
        container_ports::ports(check, node);
        env::variables(check, node, &volumes);
        restart_rules::validate(check, node);
        mounts::mounts(check, node, &volumes);
        resources::amounts(check, node.get("resources"));
        resources::claims(check, node.get("resources"), &claims);
        resize_policy(check, node, spec);
        container_security::context(check, node.get("securityContext"), spec);
    }
    container_ports::host_ports(check, spec, false);
    main.iter().for_each(|node| probes::probes_and_hooks(check, node, spec));
    init.iter().for_each(|node| init_container(check, node, spec));
}

fn basics(check: &mut Check, node: &Node) {
    check.require(node, "name", "");
    check.text(node, "name", syntax::dns_label);
    check.require(node, "image", "");
    check.one_of(node, "imagePullPolicy", &["Always", "IfNotPresent", "Never"]);
    check.one_of(node, "terminationMessagePolicy", &["File", "FallbackToLogsOnError"]);
}

fn init_container(check: &mut Check, node: &Node, spec: &Node) {
    if node.get("restartPolicy").str() == "Always" {
        return probes::probes_and_hooks(check, node, spec);
    }
    for key in ProbeKind::ALL.map(ProbeKind::key).into_iter().chain(["lifecycle"]) {
        check.forbid(node, key, "needs restartPolicy Always on an init container");
    }
}

fn resize_policy(check: &mut Check, container: &Node, spec: &Node) {
    let policies: Vec<&Node> = container.get("resizePolicy").items().iter().collect();
    check.unique(&policies, "resourceName", |policy| policy.get("resourceName").text().map(|name| name.value));
    for policy in policies {
        check.require(policy, "resourceName", "");
        check.one_of(policy, "resourceName", &["cpu", "memory"]);
        check.require(policy, "restartPolicy", "");
        check.one_of(policy, "restartPolicy", &["NotRequired", "RestartContainer"]);
        if spec.get("restartPolicy").str() == "Never" && policy.get("restartPolicy").str() != "NotRequired" {
            check.reject(policy, "restartPolicy", Cause::Invalid("must be NotRequired in a pod that never restarts"));
        }
    }
}
