//! SARIF and workflow commands.

use serde_json::Value;

use super::*;

#[test]
fn sarif_has_the_place_the_other_side_and_the_fix() {
    let output = Repository::new("sarif", &[("a b.yaml", BROKEN)]).run("endpoints why --strict -o sarif ./a*", 1);
    let log: Value = serde_json::from_str(&output).unwrap();
    let (run, result) = (&log["runs"][0], &log["runs"][0]["results"][0]);
    assert_eq!(run["tool"]["driver"]["rules"][0]["id"], result["ruleId"]);
    let place = &result["locations"][0]["physicalLocation"];
    assert_eq!(place["artifactLocation"]["uri"], "a%20b.yaml");
    assert_eq!(place["region"]["startLine"], 7);
    assert_eq!(result["relatedLocations"][0]["physicalLocation"]["region"]["startLine"], 25);
    assert_eq!(result["fixes"][0]["artifactChanges"][0]["replacements"][0]["insertedContent"]["text"], "web");
}

#[test]
fn a_manifest_cannot_forge_a_workflow_command() {
    let text = r#"{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {"%0A\r\n::forged::": 1}}"#;
    let output = Repository::new("github", &[("a,b:\n.yaml", text)]).run("endpoints why -o github a*", 1);
    assert!(output.contains("%250A") && output.contains("forged"), "{output}");
    let mut commands = output.lines().rev().skip(1);
    assert!(commands.all(|line| line.starts_with("::error file=a%2Cb%3A%0A.yaml,line=1,")), "{output}");
}

#[test]
fn sarif_doubles_braces_and_describes_each_rule() {
    let text = "{apiVersion: v1, kind: Service, metadata: {name: '{0}'}, spec: {ports: [{port: 80}]}}";
    let output = Repository::new("braces", &[("a.yaml", text)]).run("endpoints why -o sarif a.yaml", 1);
    let run = &serde_json::from_str::<Value>(&output).unwrap()["runs"][0];
    assert!(run["results"][0]["message"]["text"].as_str().unwrap().contains("\"{{0}}\""), "{output}");
    let description = run["tool"]["driver"]["rules"][0]["fullDescription"]["text"].as_str().unwrap();
    assert!(description.contains("API server"), "{output}");
}

#[test]
fn the_descriptions_are_those_of_the_manual() {
    let entries = include_str!("../../../../docs/findings.md").split("\n## ").skip(1);
    let row = |entry: &str| entry.trim().replacen("\n\n", "\t", 1).replace('\n', " ") + "\n";
    let table: String = entries.map(row).collect();
    // GitHub shows no more of a description.
    assert!(table.lines().all(|line| line.len() <= 1024));
    if table != include_str!("../../src/report/rules.tsv") {
        let renewed = Path::new(env!("CARGO_TARGET_TMPDIR")).join("rules.tsv");
        std::fs::write(&renewed, table).unwrap();
        panic!("the table is out of date: cp {} crates/cli/src/report", renewed.display());
    }
}
