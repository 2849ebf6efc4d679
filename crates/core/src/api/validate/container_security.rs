//! A container's `securityContext`.

use super::pod_security::profiles;
use crate::api::check::{Cause, Check};
use crate::yaml::Node;

const LINUX_ONLY: [&str; 10] = [
    "appArmorProfile",
    "seLinuxOptions",
    "seccompProfile",
    "capabilities",
    "readOnlyRootFilesystem",
    "privileged",
    "allowPrivilegeEscalation",
    "procMount",
    "runAsUser",
    "runAsGroup",
];

pub fn context(check: &mut Check, context: &Node, spec: &Node) {
    check.not_negative(context, "runAsUser");
    check.not_negative(context, "runAsGroup");
    if check.behaviour.has_proc_mount {
        check.choice(context, "procMount", &["Default", "Unmasked"]);
        if context.get("procMount").str() == "Unmasked" && spec.get("hostUsers").bool() != Some(false) && !check.is_dump
        {
            check.reject(context, "procMount", Cause::Invalid("needs hostUsers false in the pod"));
        }
    }
    profiles(check, context);
    let is_admin = context.at("capabilities.add").items().iter().any(|name| name.str() == "CAP_SYS_ADMIN");
    if context.get("allowPrivilegeEscalation").bool() == Some(false) && (*context.get("privileged").flag() || is_admin)
    {
        let why = "cannot be false in a container that is privileged or adds CAP_SYS_ADMIN";
        check.reject(context, "allowPrivilegeEscalation", Cause::Forbidden(why));
    }
    match spec.at("os.name").str() {
        _ if !check.behaviour.has_pod_os => {}
        "linux" => check.forbid(context, "windowsOptions", "is not for a pod whose os is linux"),
        "windows" => {
            for key in LINUX_ONLY.into_iter().filter(|key| !context.get(key).is_null()) {
                check.reject(context, key, Cause::Forbidden("is not for a pod whose os is windows"));
            }
        }
        _ => {}
    }
}
