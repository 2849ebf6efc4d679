//! Goals mean what their author thinks, and the check proves it.

use endpoints_lessons::check;

const CLUSTER: &str = "format: 3
title: Tea
manifests: |
  {apiVersion: v1, kind: Service, metadata: {name: tea}, spec: {selector: {app: none}, ports: [{port: 80}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: tea-1, labels: {app: tea}},
    spec: {containers: [{name: c, image: nginx, ports: [{containerPort: 80}]}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: guest}, spec: {containers: [{name: c, image: busybox}]}}
steps:
- text: Do it.
";
const SELECT: &str = "{run: kubectl set selector svc tea app=tea}";

fn complaint(goal: &str, solution: &str, more: &str) -> String {
    let faults = check(&format!("{CLUSTER}  goal: {goal}\n  solution: [{solution}]\n{more}")).faults;
    faults.into_iter().map(|fault| format!("{}: {}", fault.line, fault.message)).collect()
}

#[test]
fn a_goal_is_met_only_by_what_it_says() {
    let wrong_port = format!("{SELECT}, {{replace: 'port: 80', with: 'port: 80, targetPort: 9999'}}");
    for (goal, solution, expected) in [
        ("{includes: [tea-*]}", SELECT, None),
        ("{includes: [cake-*]}", SELECT, Some("`includes` is still not met")),
        ("{ready: 1, excludes: [gu*]}", SELECT, None),
        ("{ready: 1, excludes: [tea-*]}", SELECT, Some("`excludes` is still not met")),
        ("{ready: 1, excludes: [gust]}", SELECT, Some("no pod or address is called `gust`")),
        ("{ran: kubectl exec guest -- hostname}", "{run: kubectl exec guest -- hostname}", None),
        ("{ran: kubectl exec guest -- env}", "{run: kubectl exec guest -- hostname}", Some("`ran` is still not met")),
        ("{ran: kubectl get svc}", "{run: 'for i in 1 2; do kubectl get svc; done'}", None),
        ("{requests: [{to: 'tea:80', from: pod/guest}]}", SELECT, None),
        ("{requests: [{to: 'tea:80', from: pod/guest}]}", &wrong_port, Some("`requests` is still not met")),
        ("{ran: kubectl exec guest -- curl tea}", "{run: kubectl exec guest -- curl tea}", None),
        ("{ready: 1}", &format!("{{run: kubectl exec guest -- curl tea, fails: true}}, {SELECT}"), None),
        ("{ready: 1}", &format!("{{run: kubectl exec guest -- curl tea}}, {SELECT}"), Some("fails: ")),
        ("{ready: 1}", &format!("{{run: kubectl get svc, fails: true}}, {SELECT}"), Some("should fail")),
    ] {
        let said = complaint(goal, solution, "");
        assert!(expected.map_or(said.is_empty(), |words| said.contains(words)), "{goal}, {solution}: {said}");
    }
}

#[test]
fn a_wrong_answer_must_be_refused() {
    let wrong = "  wrong:\n  - [run: kubectl delete pod none]\n  - [run: kubectl label pod guest app=none]\n";
    assert_eq!(complaint("{includes: [tea-1]}", SELECT, wrong), "");
    assert!(complaint("{ready: 1}", SELECT, wrong).starts_with("16: step 1: the goal accepts this wrong answer"));
}
