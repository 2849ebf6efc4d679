//! What an author is told about a lesson file.

use endpoints_lessons::protocol::Sifting;
use endpoints_lessons::{check, is_lesson, tutor};

use crate::{example, shipped};

const LESSON: &str = r#"format: 2
title: Find the typo
manifests: |
  apiVersion: v1
  kind: Service
  metadata: {name: web}
  spec: {selector: {app: wbe}, ports: [{port: 80}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web-1, labels: {app: web}}
  spec: {containers: [{name: web, image: web}]}
steps:
- text: Mend it.
  goal: {ready: 1}
  hints: [Look again.]
  solution:
  - {replace: "app: wbe", with: "app: web"}
"#;

#[test]
fn a_fault_has_its_line_and_an_author_s_words() {
    assert_eq!(check(LESSON).faults, []);
    for (old, new, line, words) in [
        ("format: 2", "format: 9", 1, "format 9 is not known"),
        ("format: 2", "format: two", 1, "`format` must be a whole number"),
        ("title: Find the typo", "title: Typos: a hunt", 2, "needs quotes"),
        ("title: Find the typo", "title: a\nlang: German", 3, "a language's code"),
        ("title: Find the typo", "title: a\nkubernetes: '1.9'", 3, "1.34"),
        ("manifests: |", "manifests:", 3, "write `manifests: |`"),
        ("kind: Pod", "kind: Pood", 10, "in `manifests`: "),
        ("Mend it.", "[Read](https://example.test) it.", 14, "needs quotes"),
        ("  hints:", "  service: wbe\n  hints:", 16, "no Service has that name"),
        ("{ready: 1}", "{requests: [{to: web}]}", 15, "`to` needs a port"),
        ("  ---", "---", 8, "one YAML document"),
        ("Mend it.", "`web` is broken.", 14, "needs quotes"),
        ("Mend it.", "See [this](javascript:a).", 14, "is not made a link"),
        ("{ready: 1}", "{ready: one}", 15, "step 1: `ready` must be a whole number"),
        ("{ready: 1}", "{ready: -1}", 15, "`ready` must be a whole number"),
        ("{ready: 1}", "{redy: 1}", 15, "Did you mean `ready`?"),
        ("{ready: 1}", "{ready: {min: 2, max: 1}}", 15, "`min` is above `max`"),
        ("{ready: 1}", "{}", 15, "asks for nothing"),
        ("{ready: 1}", "{ready: 0}", 15, "met before the reader does anything"),
        ("{ready: 1}", "{ready: 2}", 15, "`ready` is still not met. Ready endpoints: 1. The step asks for 2."),
        ("{ready: 1}", "{requests: [{to: web, outcome: ok}]}", 15, "fails, refused, dropped, unresolved"),
        ("{ready: 1}", "{fields: [{of: service/web, path: .spec}]}", 15, "a field needs one of"),
        ("{ready: 1}", "{throughout: {answer: a}}", 15, "`throughout` is about the cluster"),
        ("  goal: {ready: 1}\n", "", 14, "`goal` is missing"),
        ("[Look again.]", "Look again.", 16, "`hints` must be a list"),
        ("  hints", "\thints", 16, "tab"),
        ("replace: \"app: wbe\"", "replace: nothing", 18, "the text to replace is not in the manifests"),
        (", with: \"app: web\"", "", 18, "each move is one of"),
        ("{replace: \"app: wbe\", with: \"app: web\"}", "run: kubectl delete pod no", 18, "fails: Error from server"),
    ] {
        let faults = check(&LESSON.replace(old, new)).faults;
        let is_told = faults.first().is_some_and(|fault| fault.line == line && fault.message.contains(words));
        assert!(is_told && !faults[0].message.contains("expected"), "{new}: {faults:?}");
    }
}

#[test]
fn format_1_names_what_needs_format_2() {
    let old = LESSON.replace("format: 2", "format: 1");
    for (from, to) in
        [("{ready: 1}", "{ready: {min: 1}}"), ("{ready: 1}", "{answers: [a]}"), ("steps:", "lang: de\nsteps:")]
    {
        assert!(check(&old.replace(from, to)).faults[0].message.contains("needs `format: 2`"), "{to}");
    }
}

#[test]
fn a_file_as_people_save_it_is_the_same_lesson() {
    for file in [format!("\u{feff}{LESSON}"), LESSON.replace('\n', "\r\n"), format!("# Mine\n---\n{LESSON}\n\n")] {
        assert!(is_lesson(&file) && check(&file).faults.is_empty(), "{file}");
    }
    let json = format!("{{\"format\": 2, \"title\": \"a\", \"manifests\": {:?}, \"steps\": []}}", example("broken"));
    assert!(is_lesson(&json) && is_lesson(&LESSON.replace("format: 2\n", "")) && is_lesson(&shipped("readiness")));
    let in_a_config_map =
        format!("apiVersion: v1\nkind: ConfigMap\ndata:\n  a: |\n    {}", LESSON.replace('\n', "\n    "));
    assert!(!is_lesson(&example("kiada")) && !is_lesson(&in_a_config_map) && !is_lesson(""));
}

#[test]
fn a_lesson_that_fails_its_check_opens_and_says_so() {
    let outline = tutor::open(&LESSON.replace("{ready: 1}", "{ready: 2}")).unwrap();
    assert!(outline.fault.unwrap().starts_with("line 15: ") && outline.steps[0].is_in_doubt);
    assert!(tutor::open(&LESSON.replace("steps", "stops")).unwrap_err().contains("its author has to fix (line 13"));
}

#[test]
fn a_withheld_solution_is_checked_and_then_left_out() {
    let file = LESSON.replace("steps:", "withhold: true\nsteps:");
    assert!(tutor::open(&file).unwrap().steps[0].solution.is_none());
    let published = tutor::publish(&file, Sifting::Off).unwrap();
    assert!(published.needs.editor && !published.file.contains("solution"), "{}", published.file);
    let checked = check(&published.file);
    assert_eq!((checked.faults.len(), checked.steps(), checked.proven_steps()), (0, 1, 0));
    assert!(
        tutor::publish(&file.replace("{ready: 1}", "{ready: 2}"), Sifting::Off)
            .unwrap_err()
            .contains("passes its check")
    );
    assert_eq!(tutor::publish(LESSON, Sifting::On).unwrap().file, LESSON);
}

/// Readers' progress is stored under it.
#[test]
fn the_digest_never_changes() {
    assert_eq!(tutor::open(LESSON).unwrap().digest, "6f06857a0778723b");
}

#[test]
fn every_typo_of_one_line_gets_an_answer_within_the_file() {
    let file = include_str!("../fixtures/format-2/safe-rollout.yaml");
    let lines: Vec<&str> = file.lines().collect();
    for place in 0..lines.len() {
        let (before, after) = (lines[..place].join("\n"), lines[place + 1..].join("\n"));
        for typo in ["", lines[place].trim_start(), &lines[place][..lines[place].len() / 2]] {
            let faults = check(&format!("{before}\n{typo}\n{after}")).faults;
            let is_plain =
                |message: &str| !["u32", "struct ", "invalid type"].iter().any(|word| message.contains(word));
            let is_sound = faults.iter().all(|fault| fault.line <= lines.len() + 1 && is_plain(&fault.message));
            assert!(is_sound, "line {place} as {typo:?}: {faults:?}");
        }
    }
}

#[test]
fn format_3_binds_urls_starts_addons_and_describes_images() {
    let file = r#"format: 3
title: All three
manifests: ""
addons: [load-balancer]
files:
  web.yaml: "{apiVersion: v1, kind: Pod, metadata: {name: web, labels: {a: b}},
    spec: {containers: [{name: web, image: 'example.test/shop:2'}]}}"
urls: {"https://course.example/web.yaml": web.yaml}
images:
  example.test/shop: {ports: [8080], paths: {/: {body: "Tea from {pod}"}}}
steps:
- text: Call it.
  goal: {ready: 1}
  solution:
  - run: kubectl apply -f https://course.example/web.yaml
  - run: kubectl expose pod web --port=8080 --type=LoadBalancer; sleep 9
  - run: curl -s localhost:8080 | grep 'Tea from web'
"#;
    assert_eq!(check(file).faults, []);
    assert!(check(&file.replace("addons: [load-balancer]", "")).faults[0].message.contains("fails"));
    assert!(check(&file.replace("format: 3", "format: 2")).faults[0].message.contains("needs `format: 3`"));
}
