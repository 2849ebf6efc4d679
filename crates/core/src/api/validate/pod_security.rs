//! A pod's own `securityContext`, the namespaces that it shares with its node, and its `os`.

use super::projection::no_parent;
use crate::api::check::{Cause, Check};
use crate::api::syntax;
use crate::yaml::Node;

const LINUX_ONLY: [&str; 11] = [
    "securityContext.appArmorProfile",
    "securityContext.seLinuxOptions",
    "securityContext.seccompProfile",
    "securityContext.fsGroup",
    "securityContext.fsGroupChangePolicy",
    "securityContext.runAsUser",
    "securityContext.runAsGroup",
    "securityContext.supplementalGroupsPolicy",
    "securityContext.seLinuxChangePolicy",
    "shareProcessNamespace",
    "hostUsers",
];

pub fn security(check: &mut Check, spec: &Node) {
    let context = spec.get("securityContext");
    for key in ["fsGroup", "runAsUser", "runAsGroup"] {
        check.not_negative(context, key);
    }
    for group in context.get("supplementalGroups").items() {
        if group.int().is_some_and(|id| !(0..=i32::MAX.into()).contains(&id)) {
            check.reject(group, "", Cause::Invalid("must be from 0 to 2147483647"));
        }
    }
    check.one_of(context, "fsGroupChangePolicy", &["Always", "OnRootMismatch"]);
    check.one_of(context, "supplementalGroupsPolicy", &["Merge", "Strict"]);
    profiles(check, context);
    sysctls(check, spec);
    if *spec.get("hostPID").flag() {
        forbid_true(check, spec, "shareProcessNamespace", "cannot be true together with hostPID");
    }
    if spec.get("hostUsers").bool() == Some(false) {
        for key in ["hostNetwork", "hostPID", "hostIPC"] {
            forbid_true(check, spec, key, "cannot be true while hostUsers is false");
        }
    }
    if spec.get("os").is_map() && check.behaviour.has_pod_os {
        os(check, spec);
    }
}

fn forbid_true(check: &mut Check, spec: &Node, key: &str, why: &'static str) {
    if *spec.get(key).flag() {
        check.forbid(spec, key, why);
    }
}

/// The seccomp and AppArmor profiles in a pod's or a container's context.
pub fn profiles(check: &mut Check, context: &Node) {
    profile(check, context.get("seccompProfile"));
    profile(check, context.get("appArmorProfile"));
    check.text(context, "seccompProfile.localhostProfile", |path| {
        no_parent(path).or(path.starts_with('/').then_some("must be relative to the kubelet's seccomp folder"))
    });
}

fn profile(check: &mut Check, node: &Node) {
    if !node.is_map() {
        return;
    }
    check.require(node, "type", "");
    check.one_of(node, "type", &["RuntimeDefault", "Localhost", "Unconfined"]);
    if node.get("type").str() != "Localhost" {
        check.forbid(node, "localhostProfile", "is only for type Localhost");
    } else if node.get("localhostProfile").is_null() {
        check.require(node, "localhostProfile", " for type Localhost");
    }
}

fn sysctls(check: &mut Check, spec: &Node) {
    let sysctls: Vec<&Node> = spec.at("securityContext.sysctls").items().iter().collect();
    let is_guarded = check.behaviour.guards_host_sysctls && !check.is_dump && *spec.get("hostNetwork").flag();
    for sysctl in &sysctls {
        check.require(sysctl, "name", "");
        check.text(sysctl, "name", |name| {
            let why = "must be lower-case words with dots or slashes between them, such as net.core.somaxconn";
            syntax::dns_name(&name.replace('/', ".").replace('_', "-")).and(Some(why))
        });
        if is_guarded && sysctl.get("name").str().split(['.', '/']).next() == Some("net") {
            check.reject(sysctl, "name", Cause::Invalid("would change the node's own network, as hostNetwork is true"));
        }
    }
    check.unique_names(&sysctls);
}

fn os(check: &mut Check, spec: &Node) {
    check.require(spec, "os.name", "");
    check.one_of(spec, "os.name", &["linux", "windows"]);
    match spec.at("os.name").str() {
        "linux" => check.forbid(spec, "securityContext.windowsOptions", "is not for a pod whose os is linux"),
        "windows" => {
            let why = "is not for a pod whose os is windows";
            for path in LINUX_ONLY.into_iter().filter(|path| !spec.at(path).is_null()) {
                check.reject(spec, path, Cause::Forbidden(why));
            }
            check.forbid(spec, "securityContext.sysctls", why);
            check.forbid(spec, "securityContext.supplementalGroups", why);
            forbid_true(check, spec, "hostPID", why);
            forbid_true(check, spec, "hostIPC", why);
        }
        _ => {}
    }
}
