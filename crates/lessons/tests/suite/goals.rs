//! What a reader is told about a goal that is unmet.

use endpoints_core::page::{History, Job, Query, Workspace};
use endpoints_lessons::protocol::Scene;
use endpoints_lessons::tutor;

use crate::{example, standing};

pub fn after(text: &str, commands: &[&str]) -> Scene {
    let (mut workspace, mut history) = (Workspace::default(), History::default());
    workspace.set_text(text.into());
    for command in commands {
        let reply =
            workspace.run(&Query { history: history.clone(), ..Query::default() }, &Job::Run((*command).into()));
        assert!(!reply.has_failed, "{command}: {}", reply.errors);
        history.follow(reply.events, reply.seconds);
    }
    Scene { text: text.into(), history }
}

fn unmet(goal: &str, commands: &[&str]) -> String {
    let text = example("deployment");
    let file = format!("{{format: 2, title: a, manifests: {text:?}, steps: [{{text: a, goal: {goal}}}]}}");
    tutor::judge(&standing(&file, 0, after(&text, commands))).unwrap().join(" ")
}

#[test]
fn each_unmet_part_is_named_and_no_other() {
    for (goal, expected) in [
        ("{ready: {min: 2, max: 3}, terminating: {max: 0}}", ""),
        ("{ready: {min: 4}, subsets: 1}", "Ready endpoints: 3. The step asks for at least 4."),
        ("{includes: [a], ports: [1]}", "`a` is not a ready endpoint. The endpoints do not have port 1."),
        ("{fields: [{of: svc/web, path: .spec.type, oneOf: [ClusterIP, NodePort]}]}", ""),
        (
            "{fields: [{of: svc/web, path: .spec.type, not: ClusterIP}]}",
            "`.spec.type` of `svc/web` is `ClusterIP`, which is not what the step asks for.",
        ),
        ("{fields: [{of: deploy/web, path: .spec.replicas, max: 2, otherwise: Too many.}]}", "Too many."),
        ("{fields: [{of: svc/web, path: .spec.externalName, is: a}]}", "`.spec.externalName` of `svc/web` is not set."),
        ("{requests: [{to: 'web:80', backends: 3}, {to: 'web:81', outcome: dropped}]}", ""),
        ("{requests: [{to: 'nothing:80', outcome: unresolved}]}", ""),
        ("{names: [{name: web}, {name: web, namespace: other, records: 0}]}", ""),
        ("{names: [{name: web, records: 3}]}", "DNS records for `web` from namespace default: 1. The step asks for 3."),
    ] {
        assert_eq!(unmet(goal, &[]), expected, "{goal}");
    }
}

#[test]
fn what_the_text_cannot_tell_meets_no_goal() {
    for outcome in ["arrives", "fails"] {
        let goal = format!("{{requests: [{{to: 'example.com:80', outcome: {outcome}}}]}}");
        assert!(unmet(&goal, &[]).contains("a request to `example.com:80` should"), "{outcome}");
    }
}

#[test]
fn throughout_sees_a_breach_that_has_healed() {
    let commands = ["wait 65", "kubectl delete pod -l app=web", "wait 120"];
    assert_eq!(unmet("{ready: 3}", &commands), "");
    assert!(unmet("{throughout: {ready: {min: 1}}}", &commands).contains("It went wrong at 1:05. Ready endpoints: 0"));
    assert!(unmet("{throughout: {failedRequests: 0}}", &commands).contains("Requests that failed in this step"));
    assert_eq!(unmet("{throughout: {failedRequests: 0, ready: 3}}", &commands[..1]), "");
}

#[test]
fn a_request_from_outside_arrives_at_the_node_that_it_dials() {
    let expose = r#"kubectl patch svc web -p '{"spec":{"type":"NodePort","ports":[{"port":80,"nodePort":30080}]}}'"#;
    let said = unmet("{requests: [{to: 'kind-worker2:30080', from: outside, keepsClientIP: true}]}", &[expose]);
    assert!(said.contains("arriving on kind-worker2,") && said.contains("loses the client's address"), "{said}");
}

#[test]
fn a_goal_chooses_past_a_policy_that_is_not_read() {
    let policy = "{apiVersion: cilium.io/v2, kind: CiliumNetworkPolicy, metadata: {name: guard}, spec: {}}";
    let text = format!("{}\n---\n{policy}\n", example("deployment"));
    let unmet = |outcome: &str| {
        let goal = format!("{{requests: [{{to: 'web:80', outcome: {outcome}}}]}}");
        let file = format!("{{format: 2, title: a, manifests: {text:?}, steps: [{{text: a, goal: {goal}}}]}}");
        tutor::judge(&standing(&file, 0, after(&text, &[]))).unwrap().join(" ")
    };
    assert_eq!(unmet("arrives"), "");
    assert!(unmet("dropped").ends_with("That assumes that CiliumNetworkPolicy guard changes nothing."));
}
