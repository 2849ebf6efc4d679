//! The console's line: lists, pipes, files and variables; and what becomes of a command when the text is edited.

use endpoints_core::page::{Job, manual, run_script};

use crate::harness::*;

pub const TEXT: &str = "
{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: i}]}}
";

#[test]
fn lines() {
    for (line, expected) in [
        ("k get pods --no-headers | wc -l", "3\n"),
        ("k scale deploy web --replicas=1 >/dev/null && sleep 40; k get po -o name | grep -c web", "1\n"),
        ("k get svc none 2>/dev/null && echo a || echo b $?", "b 1\n"),
        ("k get svc none 2>&1 | grep -o 'Not[A-Z]...d'", "NotFound\n"),
        ("S=$(k get svc web -o name); echo \"$S's\" '$S' ${S}x \\$S", "service/web's $S service/webx $S\n"),
        ("export A=1; cat <<E >f\n$A \"b\"\nE\ncat <<'E' >>./f\n$A\nE\ncat f", "1 \"b\"\n$A\n"),
        ("for i in {1..2} $(seq 2); do echo $i; done | sort | uniq -c", "      2 1\n      2 2\n"),
        ("seq 9 | grep -A1 '2\\|6'", "2\n3\n--\n6\n7\n"),
        ("seq 12 | grep -wE '1|2' | tail -n +2; seq 5 | head -2 | tail -1", "2\n2\n"),
        ("echo 'A+b' | grep -i 'a+B' | grep -v c", "A+b\n"),
        (
            "alias k=kubectl; k config set-context --current --namespace=x >/dev/null; k get svc 2>&1",
            "No resources found in x namespace.\n",
        ),
    ] {
        assert_eq!(Session::new(TEXT).run(line).text, expected, "{line}");
    }
}

#[test]
fn what_is_not_supported_is_named() {
    let mut session = Session::new(TEXT);
    for (line, cause) in [
        ("k get svc -o json | yq -r .items | wc -l", "\"yq\""),
        ("case a in a) echo;; esac", "\"case\""),
        ("k get pod <name>", "placeholder"),
        ("echo | grep '\\('", "not a pattern"),
        ("for i in {1..5000}; do true; done", "at most"),
        ("A=x; for i in {1..40}; do A=$A$A; done", "too long"),
        ("k scale --colour", "Usage:\n  kubectl scale"),
    ] {
        let reply = session.workspace.run(&session.query, &Job::Run(line.into()));
        assert!(reply.has_failed && reply.errors.contains(cause), "{line}: {}", reply.errors);
    }
}

#[test]
fn the_events_of_a_line_replay_to_what_it_saw() {
    let mut session = Session::new(TEXT);
    session.run("sleep 7");
    let seen = session.run("k delete pod web-*; sleep 12; k scale deploy/web --replicas=5; sleep 1");
    assert_eq!(seen.events.iter().map(|event| event.at).collect::<Vec<_>>(), [0, 12]);
    let seen = session.run("k delete pod web-* >/dev/null; sleep 3; k get pods -o wide").text;
    assert_eq!(session.run("k get pods -o wide").text, seen);
}

#[test]
fn a_script_is_echoed_and_goes_on_after_a_failure() {
    let script = "\u{feff}#!/bin/sh\r\nset -u\r\n\r\n$ cat \\\r\n a.txt\r\nk get svc none\r\ncat <<E\r\n# b\r\nE\r\n";
    let output = run_script(&analyze(""), script, "default", &|name, _| (name == "a.txt").then(|| "a".into()));
    let expected = "$ set -u\n\n$ cat \\\n a.txt\na\n\n$ k get svc none\n\
                    Error from server (NotFound): services \"none\" not found\n\n$ cat <<E\n# b\nE\n# b\n\n";
    assert_eq!((output.stdout.as_str(), output.exit_code), (expected, 1));
}

fn ready_after_edit(mut session: Session, old: &str, new: &str) -> usize {
    session.run("sleep 60");
    session.set_text(TEXT.replace(old, new));
    session.facts()[0].ready.len()
}

#[test]
fn an_edit_wins_over_an_earlier_action_on_its_field() {
    let clicked = || {
        let mut session = Session::new(TEXT);
        let offers = session.view().picture.controls.remove(0).offers;
        session.act(offers.into_iter().find(|(name, _)| name == "Scale up").unwrap().1);
        session
    };
    assert_eq!(ready_after_edit(clicked(), "replicas: 3", "replicas: 1000"), 1000);
    assert_eq!(ready_after_edit(clicked(), "image: i", "image: j"), 4);
    let mut session = Session::new(TEXT);
    session.run("scale deploy web --replicas=1");
    assert_eq!(ready_after_edit(session, "replicas: 3", "replicas: 5"), 5);
}

#[test]
fn an_edit_takes_back_only_its_own_field_of_a_patch() {
    let mut session = Session::new(TEXT);
    session.run("patch svc web -p '{spec: {type: NodePort, selector: {app: none}}}' --context kind");
    session.set_text(TEXT.replace("spec: {selector: {app: web}", "spec: {selector: {app: api}"));
    assert_eq!(session.run("get svc web -o jsonpath='{.spec.type} {.spec.selector.app}'").text, "NodePort api");
}

#[test]
fn what_a_command_made_is_traced_to_it_and_to_no_line() {
    let mut session = Session::new("");
    session.run("k create deploy a --image=i && k expose deploy a --port=80 && sleep 9");
    let rows = session.view().listing.rows;
    assert!(rows.iter().any(|row| row.help.ends_with("Set by `k expose deploy a --port=80`.")));
    session.run("k set selector svc a app=b");
    let finding = session.view().findings.remove(0);
    assert!(finding.line == 0 && finding.fix.is_none() && finding.message.contains("set selector"), "{finding:?}");
}

#[test]
fn a_namespace_that_the_text_names_lasts_until_it_is_deleted() {
    let mut session = Session::new(&TEXT.replace("{name: web}", "{name: web, namespace: shop}"));
    let count = "get ns -o name | grep shop | wc -l";
    session.run("delete svc,deploy web -n shop; sleep 60");
    assert_eq!(session.run(count).text, "1\n");
    session.run("delete ns shop; sleep 60");
    assert_eq!(session.run(count).text, "0\n");
}

#[test]
fn completion_needs_no_kubectl() {
    let mut session = Session::new(TEXT);
    for (line, expected) in [
        ("desc", "describe"),
        ("scale deploy/w", "deploy/web"),
        ("k get svc/web ep/w", "ep/web"),
        ("k get pods,ingresse", "pods,ingresses"),
        ("k get svc --output=ya", "--output=yaml"),
        ("k get svc | gr", "grep"),
        ("sleep 1; k get svc w", "web"),
    ] {
        let choices = session.workspace.run(&session.query, &Job::Complete(line.into())).choices;
        assert_eq!(choices.join(" "), expected, "{line}");
    }
}

#[test]
fn the_manual_lists_every_verb() {
    let kept = read("docs/console.md");
    let (head, _) = kept.split_once("```text\nSupported:").unwrap();
    let renewed = format!("{head}```text\n{}\n```\n", manual());
    if kept != renewed {
        let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("console.md");
        std::fs::write(&path, renewed).unwrap();
        panic!("the manual is out of date: cp {} docs/console.md", path.display());
    }
}
