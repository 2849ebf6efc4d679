//! A lesson goes out without its author's values, and still passes its check.

use endpoints_lessons::protocol::Sifting;
use endpoints_lessons::{check, tutor};

const LESSON: &str = r#"# about hunter2
format: 2
title: Private
manifests: |
  {apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {a: hunter2a}}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: web} # hunter2
  spec: {selector: {app: wbe}, ports: [{port: 80}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, labels: {app: web}}
  spec: {containers: [{name: web, image: web, env: [{name: A, value: hunter2b}]}]}
files:
  secret.yaml: "{apiVersion: v1, kind: Secret, metadata: {name: t}, stringData: {a: hunter2c}}"
steps:
- text: Mend it.
  goal: {ready: 1}
  solution:
  - {replace: "app: wbe", with: "app: web"}
"#;

#[test]
fn its_edits_follow_the_sifted_text() {
    let published = tutor::publish(LESSON, Sifting::On).unwrap();
    assert!(!published.file.contains("hunter2") && published.needed.is_empty(), "{}", published.file);
    assert_eq!(check(&published.file).proven_steps(), 1);
    assert_eq!(tutor::publish(LESSON, Sifting::Off).unwrap().file, LESSON);
}

#[test]
fn a_value_that_a_step_quotes_is_named() {
    for (from, to, value) in [
        ("Mend it.", "Look for hunter2b.", "hunter2b"),
        ("  solution:\n", "  solution:\n  - run: kubectl annotate svc web note=blue\n", "blue"),
        ("  solution:\n", "  solution:\n  - run: curl -u me:x web || true\n", "me:x"),
    ] {
        let published = tutor::publish(&LESSON.replace(from, to), Sifting::On).unwrap();
        assert_eq!(published.needed, [value]);
        assert!(!published.file.contains("hunter2a"));
    }
}

#[test]
fn every_shipped_lesson_can_be_sifted() {
    for entry in std::fs::read_dir("../../web/lessons").unwrap() {
        let published = tutor::publish(&std::fs::read_to_string(entry.unwrap().path()).unwrap(), Sifting::On).unwrap();
        assert_eq!(check(&published.file).faults, []);
    }
}
