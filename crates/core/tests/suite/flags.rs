//! A flag or a shell option works, or is refused.

use endpoints_core::page::{Job, run_script};

use crate::harness::*;
use crate::lines::TEXT;

#[test]
fn a_flag_that_would_do_nothing_is_refused() {
    let mut session = Session::new(TEXT);
    for (line, flag) in [
        ("k apply -f - --server-side", "--server-side"),
        ("k scale deploy web --replicas=1 --force", "--force"),
        ("k get pods -R", "-R"),
        ("k apply -f - --validate=maybe", "--validate"),
        ("k get pods --overwrite", "--overwrite"),
        ("k get pods --show-labels=no", "--show-labels"),
        ("k -l app=web patch svc web -p {}", "--selector"),
        ("k get events --show-labels", "--show-labels"),
        ("k delete deploy web --cascade=foreground", "--cascade"),
        ("k scale deploy web --replicas=1 --timeout=1s", "--timeout"),
        ("curl --retry 3 web", "--retry"),
        ("set -f", "-f"),
    ] {
        let reply = session.workspace.run(&session.query, &Job::Run(line.into()));
        assert!(reply.has_failed && reply.events.is_empty(), "{line}");
        assert!(reply.errors.lines().next().unwrap().contains(flag), "{line}: {}", reply.errors);
    }
}

#[test]
fn flags_work() {
    for (line, expected) in [
        ("k delete pod web-* --force --grace-period=0 >/dev/null; k get pods | grep Terminating | wc -l", "0\n"),
        ("k delete pod web-* --wait >/dev/null; k get pods | grep Terminating | wc -l", "0\n"),
        ("k delete pod web-* --wait=false >/dev/null; k get pods | grep Terminating | wc -l", "1\n"),
        ("k delete pod web-* --timeout=5s 2>&1 | grep -o 'timed out'", "timed out\n"),
        (
            "k set image deploy/web c=j --record >/dev/null; k rollout history deploy/web | grep ^2",
            "2         kubectl set image deploy/web c=j --record=true\n",
        ),
        (
            "k create service clusterip web --clusterip=None --dry-run=client -o yaml | k apply --force -f -; \
             k get svc web -o jsonpath={.spec.clusterIP}",
            "service/web configured\nNone",
        ),
        ("k run t -qi --rm --image=busybox -- echo hi", "hi\n"),
    ] {
        assert_eq!(Session::new(TEXT).run(line).text, expected, "{line}");
    }
}

#[test]
fn apply_with_force_keeps_an_object_whose_new_form_is_invalid() {
    let manifest =
        "{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {clusterIP: None, ports: [{port: 0}]}}";
    let line = format!("echo '{manifest}' | k apply --force -f - || k get svc web -o name");
    assert_eq!(Session::new(TEXT).run(&line).text, "service/web\n");
}

#[test]
fn only_a_recursive_apply_reads_subfolders() {
    let files = |_: &str, is_recursive| {
        let name = if is_recursive { "deep" } else { "top" };
        Some(format!("{{apiVersion: v1, kind: Namespace, metadata: {{name: {name}}}}}"))
    };
    let transcript = run_script(&analyze(""), "k apply -f dir; k apply -R -f dir", "default", &files).stdout;
    assert!(transcript.contains("namespace/top created\nnamespace/deep created"), "{transcript}");
}

#[test]
fn validate_decides_what_becomes_of_an_unknown_field() {
    let manifest = "{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {colour: red, ports: [{port: 80}]}}";
    for (level, is_created, is_named) in [("strict", false, true), ("warn", true, true), ("false", true, false)] {
        let mut session = Session::new("");
        let line = format!("echo '{manifest}' | k apply -f - --validate={level}");
        let reply = session.workspace.run(&session.query, &Job::Run(line));
        assert_eq!((!reply.has_failed, reply.errors.contains("spec.colour")), (is_created, is_named), "{level}");
    }
}

#[test]
fn shell_options_decide_whether_a_script_goes_on() {
    for (script, goes_on) in [
        ("FAIL", true),
        ("set -e\nFAIL", false),
        ("set -e\nFAIL; true", false),
        ("set -e\nset +e\nFAIL", true),
        ("set -e\nFAIL || true\nFAIL && true", true),
        ("set -e\ntrue && FAIL", false),
        ("set -e\nfor i in 1 2; do FAIL; true; done", false),
        ("set -e\nfor i in 1 2; do FAIL && true; done", true),
        ("set -e\nfor i in 1 2; do FAIL; done || true", true),
        ("set -e\nA=$(FAIL)", false),
        ("set -e\necho $(FAIL)", true),
        ("set -e\nFAIL | wc -l", true),
        ("set -euxo pipefail\nFAIL | wc -l", false),
        ("set -u\necho $A", false),
        ("set -u\nA=\necho $A", true),
        ("k exec deploy/web -- sh -ec 'nslookup none; true'", true),
        ("set -e\nk exec deploy/web -- sh -c 'nslookup none; true'", true),
        ("set -e\nk exec deploy/web -- sh -ec 'nslookup none; true'", false),
    ] {
        let script = script.replace("FAIL", "k get svc none") + "\necho last";
        let transcript = run_script(&analyze(TEXT), &script, "default", &|_, _| None).stdout;
        assert_eq!(transcript.contains("\nlast\n"), goes_on, "{transcript}");
    }
}
