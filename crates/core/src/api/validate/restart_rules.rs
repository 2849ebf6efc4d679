//! A container's own `restartPolicy` and `restartPolicyRules`.

use crate::api::RestartPolicy;
use crate::api::check::{Cause, Check};
use crate::yaml::Node;

pub fn validate(check: &mut Check, container: &Node) {
    if !check.behaviour.has_restart_rules {
        return;
    }
    let rules = container.get("restartPolicyRules").items();
    check.choice(container, "restartPolicy", RestartPolicy::WORDS);
    if !rules.is_empty() {
        check.require(container, "restartPolicy", " with restartPolicyRules");
    }
    if rules.len() > 20 {
        check.forbid(container, "restartPolicyRules", "may hold at most 20 rules");
    }
    let restarts_all = check.behaviour.restarts_all_containers;
    let actions: &[&str] = if restarts_all { &["Restart", "RestartAllContainers"] } else { &["Restart"] };
    for rule in rules {
        check.require(rule, "action", "");
        check.one_of(rule, "action", actions);
        if check.require(rule, "exitCodes", "") {
            check.require(rule, "exitCodes.operator", "");
            check.one_of(rule, "exitCodes.operator", &["In", "NotIn"]);
        }
        if rule.at("exitCodes.values").items().len() > 255 {
            check.reject(rule, "exitCodes.values", Cause::Forbidden("may hold at most 255 codes"));
        }
    }
}
