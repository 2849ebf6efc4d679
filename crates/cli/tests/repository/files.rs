//! Files, folders, flags and questions.

use serde_json::Value;

use super::*;

#[test]
fn folders_and_lists_of_files() {
    let broken = BROKEN.replace("web", "cart");
    Repository::new("folders", &[("k8s/sub/other.yaml", &broken)]).expect(&[
        ("endpoints why -f k8s", 0, "skipped 1 subfolder: k8s/sub; -R"),
        ("endpoints why -f .", 2, "skipped 1 subfolder: ./k8s; -R"),
        ("endpoints why --strict -R -f k8s", 1, "k8s/sub/other.yaml:7:5"),
        ("ln -s .. k8s/loop; ln -s gone k8s/a.yaml; ln -s k8s twin; endpoints why --strict -Rf .", 1, "in 2 files."),
        ("endpoints why -f k8s/[CVvw]*.yaml web", 0, "skipped 2 files"),
        ("endpoints -f k8s/[CVvw]*.yaml get ep -o name", 0, "endpoints/web\n"),
        ("endpoints why package.json workflow.yml k8s/web.yaml", 0, "Checked 1 Service in 1 file. No findings.\n"),
        ("endpoints why k8s/web.yaml gone.yaml", 2, "cannot read gone.yaml"),
        ("endpoints why package.json workflow.yml", 2, "no Kubernetes object"),
        ("echo '# nothing' | endpoints why -f -", 2, "the input is empty"),
    ]);
}

#[test]
fn a_broken_manifest_is_not_passed_over() {
    for text in [
        "apiVersion: v1\nkind: Service\nmetadata: [\n",
        "apiversion: v1\nKind: Service\n",
        "a: b\n---\napiVersion: v1\nkind: Service\nmetadata:\n\tname: a\n",
        r#"{"apiVersion": "v1", "kind": "Service", "metadata": {"#,
    ] {
        Repository::new("broken", &[("k8s/bad.yaml", text)]).expect(&[("endpoints why -f k8s", 1, "--> k8s/bad.yaml")]);
    }
}

#[test]
fn strictness_and_silencing() {
    let warned = format!("# endpoints: ignore nothing\n{HEALTHY}");
    Repository::new("strict", &[("warned.yaml", &warned), ("broken.yaml", BROKEN)]).expect(&[
        ("endpoints why warned.yaml", 0, "Found 1 warning.\n"),
        ("endpoints why --strict warned.yaml", 1, "Found 1 warning.\n"),
        ("endpoints why --strict --ignore tabs,unknown-code --ignore syntax warned.yaml", 0, "No findings."),
        ("endpoints why --ignore selector-speling broken.yaml", 2, "Did you mean selector-spelling?"),
    ]);
}

#[test]
fn text_is_short_and_coloured_only_on_request() {
    let repository = Repository::new("text", &[]);
    assert_eq!(repository.run("endpoints why k8s/web.yaml", 0).lines().count(), 3);
    assert!(repository.run("endpoints why web k8s/web.yaml", 0).contains("\n  ready "));
    assert!(repository.run("CLICOLOR_FORCE=1 endpoints why k8s/web.yaml", 0).contains('\u{1b}'));
    assert!(!repository.run("NO_COLOR=1 CLICOLOR_FORCE=1 endpoints why k8s/web.yaml", 0).contains('\u{1b}'));
}

#[test]
fn each_command_has_its_own_help() {
    let repository = Repository::new("help", &[]);
    for (command, own, foreign) in [
        ("why", "--strict", "--selector"),
        ("get", "--selector", "sarif"),
        ("describe", "--namespace", "--output"),
        ("annotate", "markdown", "--show-labels"),
        ("trace", "--from", "--all-namespaces"),
        ("resolve", "--type", "--strict"),
        ("lesson check", "FILE", "--kubernetes"),
    ] {
        let help = repository.run(&format!("endpoints {command} --help"), 0);
        let has_example = help.contains(&format!("Example: endpoints {command} "));
        assert!(has_example && help.contains(own) && !help.contains(foreign), "{help}");
    }
}

#[test]
fn the_manuals_commands_pass_and_fail() {
    let blocks = |fence| MANUAL.split(fence).skip(1).map(|block: &str| block.split_once("```").unwrap().0);
    let lines: Vec<&str> = blocks("```sh\n").flat_map(str::lines).collect();
    assert!(!lines.is_empty());
    for (text, status) in [(HEALTHY, 0), ("apiVersion: v1\nkind: Service\n", 1)] {
        let repository = Repository::new("manual", &[("k8s/web.yaml", text)]);
        for line in &lines {
            // Both tools only print manifests.
            repository.run(&format!("helm() {{ cat k8s/web.yaml; }}; kustomize() {{ helm; }}; {line}"), status);
        }
    }
    let silenced = blocks("```yaml\n").next().unwrap();
    Repository::new("manual", &[("db.yaml", silenced)]).expect(&[("endpoints why db.yaml", 0, "No findings.")]);
}

const WRONG_PORT: &str = "--tried 'curl web:8080' --saw 'Connection timed out' --from pod";

#[test]
fn a_question_is_answered_first_and_its_cause_fails_every_format() {
    let repository = Repository::new("question", &[]);
    let ask = |format: &str| repository.run(&format!("endpoints why k8s/web.yaml {WRONG_PORT} {format}"), 1);
    let text = ask("");
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[0].contains("web:8080") && lines[2].starts_with("✕ Cause: "), "{text}");
    assert!(lines[2].contains("(k8s/web.yaml:") && text.contains("in 1 file. Found the cause."), "{text}");
    let json: Value = serde_json::from_str(&ask("-o json")).unwrap();
    assert_eq!(json["answer"]["kind"], "cause");
    assert_eq!(json["answer"]["questionLine"]["file"], "<question>");
    let github = ask("-o github");
    assert!(github.starts_with("::error file=k8s/web.yaml,line=") && github.contains(",title=cause::"), "{github}");
    let sarif: Value = serde_json::from_str(&ask("-o sarif")).unwrap();
    let result = &sarif["runs"][0]["results"][0];
    assert_eq!((result["ruleId"].as_str(), result["level"].as_str()), (Some("cause"), Some("error")));
    assert_eq!(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "k8s/web.yaml");
}

#[test]
fn the_flags_of_a_question() {
    Repository::new("flags", &[]).expect(&[
        ("endpoints why --tried 'curl db:5432' --saw 'Connection refused' --from pod", 0, "\n  Run   kubectl "),
        ("endpoints why --tried web", 2, "--saw"),
        ("endpoints why --from pod k8s/web.yaml", 2, "--tried"),
        ("endpoints why --tried web --saw refused --from moon", 2, "laptop"),
        ("true | endpoints why -f - --tried web --saw refused", 2, "the input is empty"),
    ]);
}

#[test]
fn a_paste_ends_with_how_it_was_read() {
    let paste = format!("```\n{HEALTHY}```\nIt fails:\n$ curl web:8080\ncurl: (6) Could not resolve host: web\n");
    let repository = Repository::new("paste", &[("paste.txt", &paste)]);
    let json: Value = serde_json::from_str(&repository.run("endpoints why -o json paste.txt || true", 0)).unwrap();
    let text = repository.run("endpoints why paste.txt || true", 0);
    assert_eq!(text.lines().last(), json["answer"]["reading"].as_str());
    assert!(json["findings"][0]["severity"] == "info" && !text.contains("info["), "{text}");
}

#[test]
fn an_error_in_plain_manifests_is_said_once_and_can_be_silenced() {
    let repository = Repository::new("plain", &[("web.yaml", &HEALTHY.replacen("app: web", "app: Web", 1))]);
    assert!(repository.run("endpoints why web.yaml", 1).starts_with("default/web: "));
    assert_eq!(repository.run("endpoints why -o github web.yaml", 1).matches("::error").count(), 1);
    repository.expect(&[("endpoints why -o json --ignore selector-case web.yaml", 0, "\"answer\": null")]);
}
