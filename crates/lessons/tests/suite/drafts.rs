//! "Make a lesson from this".

use endpoints_lessons::{check, draft, is_lesson};

use crate::example;
use crate::goals::after;

fn drafted(text: &str, commands: &[&str]) -> String {
    let file = draft(&after(text, commands), Default::default(), None);
    assert!(is_lesson(&file) && check(&file).faults.is_empty(), "{file}\n{:?}", check(&file).faults);
    file
}

#[test]
fn a_fix_or_an_action_becomes_a_step() {
    let file = drafted(&example("broken"), &[]);
    assert_eq!((file.matches("- replace:").count(), file.matches("- text:").count()), (2, 1), "{file}");
    let file = drafted(&example("deployment"), &["kubectl scale deployment web --replicas=5", "wait 30"]);
    assert!(file.contains("Scale Deployment `web` to 5") && file.contains("ready: 5"), "{file}");
}

#[test]
fn a_goal_is_about_what_the_action_did() {
    let patch = r#"kubectl patch svc web -p '{"spec":{"type":"NodePort"}}'"#;
    let file = drafted(&example("deployment"), &["kubectl delete pod web-*", patch]);
    assert!(file.contains("path: .spec.type\n      is: NodePort") && !file.contains("terminating: 0"), "{file}");
    let file = drafted("", &["kubectl create deployment web --image web", "kubectl expose deployment web --port 80"]);
    assert!(file.contains("of: deployment/web") && !file.contains("ran:"), "{file}");
}

#[test]
fn any_text_gives_a_draft_that_checks() {
    for name in ["kiada", "external-service", "not-ready", "deployment"] {
        drafted(&example(name), &[]);
    }
    drafted(&example("broken").replace('\n', " \r\n"), &[]);
    drafted("", &["kubectl create deployment web --image web", "kubectl expose deployment web --port 80", "wait 20"]);
    drafted("", &[]);
}

#[test]
fn any_run_of_commands_gives_a_draft_that_checks() {
    let commands = [
        "kubectl delete pod web-*",
        "kubectl scale deployment web --replicas=2",
        "kubectl label pod web-* app=other --overwrite",
        "fail readiness web-*",
        "kubectl rollout restart deployment web",
        "kubectl set selector svc web app=other",
        "kubectl annotate svc web a=b --overwrite",
        "wait 7",
    ];
    for seed in 0..24_usize {
        let chosen: Vec<&str> =
            (1..=3).map(|turn| commands[(seed * turn + seed / 8 + turn) % commands.len()]).collect();
        drafted(&example("deployment"), &chosen);
    }
}
