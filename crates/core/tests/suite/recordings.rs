//! Holds the core against what real Kubernetes did. `conformance/README.md` says what is compared.

use std::path::{Path, PathBuf};

use endpoints_core::{Severity, Version};
use serde_json::{Value, json};

use crate::harness::*;

const TRIGGER_TIME: &str = "endpoints.kubernetes.io/last-change-trigger-time";

/// Each case with each release that it was recorded on.
pub fn recordings() -> Vec<(PathBuf, Version)> {
    let cases = ["cases", "mistakes", "newer", "steps"]
        .into_iter()
        .flat_map(|folder| entries(&format!("conformance/{folder}")));
    let all = cases.flat_map(|case| Version::ALL.iter().map(move |&version| (case.join(version.as_str()), version)));
    all.filter(|(folder, _)| folder.exists()).collect()
}

pub fn manifest(recording: &Path) -> String {
    read(recording.with_file_name("manifest.yaml"))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// An address without what a cluster picks by chance: uids, and the place and name of an assumed pod.
fn stable(address: &Value, manifest: &str) -> String {
    let mut address = address.clone();
    if address["targetRef"].is_object() {
        let ip = address["ip"].as_str().or(address["addresses"][0].as_str()).unwrap().to_owned();
        for key in ["uid", "resourceVersion"] {
            address["targetRef"][key] = address["targetRef"][key].is_string().into();
        }
        let is_whole = |(at, _): (usize, &str)| {
            !manifest[at + ip.len()..].starts_with(|c: char| c.is_alphanumeric() || ".:".contains(c))
        };
        if !manifest.match_indices(&ip).any(is_whole) {
            address["targetRef"]["name"] = Value::Null;
            ["ip", "addresses", "nodeName"].into_iter().for_each(|key| address[key] = Value::Null);
        }
    }
    address.to_string()
}

fn sorted(items: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut items: Vec<String> = items.into_iter().collect();
    items.sort();
    items
}

/// Everything about Endpoints and slices that does not depend on chance, in a fixed order.
pub fn essence(yaml: &str, manifest: &str) -> Vec<String> {
    let mut facts = Vec::new();
    for item in items(yaml) {
        let meta = &item["metadata"];
        let mut annotations = meta["annotations"].as_object().cloned().unwrap_or_default();
        annotations.remove(TRIGGER_TIME);
        let common = json!([meta["namespace"], meta["labels"], annotations, meta["ownerReferences"][0]["kind"]]);
        let addresses = |addresses: &Value| sorted(list(addresses).iter().map(|address| stable(address, manifest)));
        if item["kind"] == "Endpoints" {
            facts.push(json!([meta["name"], common]).to_string());
            for subset in list(&item["subsets"]) {
                let (ready, not_ready) = (addresses(&subset["addresses"]), addresses(&subset["notReadyAddresses"]));
                facts.push(json!([meta["name"], subset["ports"], ready, not_ready]).to_string());
            }
        } else {
            let group = json!([common, item["addressType"], sorted(list(&item["ports"]).iter().map(Value::to_string))]);
            let endpoints = addresses(&item["endpoints"]);
            assert!(endpoints.len() <= 100 || meta["ownerReferences"][0]["kind"] != "Service");
            facts.extend(endpoints.is_empty().then(|| format!("empty {group}")));
            facts.extend(endpoints.iter().map(|endpoint| format!("{endpoint} {group}")));
        }
    }
    sorted(facts)
}

pub fn assert_same(expected: &[String], actual: &[String], place: &Path) {
    let only = |these: &[String], those: &[String]| these.iter().find(|fact| !those.contains(fact)).cloned();
    assert!(
        expected == actual,
        "{}\nmissing {:?}\nextra {:?}",
        place.display(),
        only(expected, actual),
        only(actual, expected)
    );
}

#[test]
fn manifests_give_the_recorded_endpoints_and_slices() {
    for (recording, version) in recordings() {
        let manifest = manifest(&recording);
        let analysis = analyze_as(&manifest, version);
        for kind in ["endpoints", "endpointslices"] {
            let (file, actual) =
                (recording.join(format!("{kind}.yaml")), analysis.kubectl_line(&format!("get {kind} -A -o yaml"), ""));
            assert_same(&essence(&read(&file), &manifest), &essence(&actual.stdout, &manifest), &file);
        }
    }
}

/// The text of each Endpoints object, without the values that differ between two real runs.
fn masked_objects(yaml: &str) -> Vec<String> {
    let is_chance = |line: &&str| {
        line.contains(TRIGGER_TIME)
            || *line == "    annotations:"
            || ["creationTimestamp", "resourceVersion", "uid"]
                .iter()
                .any(|key| line.starts_with(&format!("    {key}:")))
    };
    let objects = yaml.split("\nkind: List").next().unwrap().split("- apiVersion: v1\n").skip(1);
    objects.map(|object| object.lines().filter(|line| !is_chance(line)).collect::<Vec<_>>().join("\n")).collect()
}

#[test]
fn dumps_give_the_recorded_bytes() {
    let mut compared = 0;
    for (recording, version) in recordings() {
        let recorded = masked_objects(&read(recording.join("endpoints.yaml")));
        let computed =
            analyze_as(&read(recording.join("cluster.yaml")), version).kubectl_line("get ep -A -o yaml", "").stdout;
        for object in masked_objects(&computed) {
            assert!(recorded.contains(&object), "{}:\n{object}", recording.display());
            compared += 1;
        }
    }
    assert!(compared > 100);
}

fn without_ages(text: &str) -> String {
    let is_age =
        |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with(['s', 'm']) && word.len() < 7;
    // The age is as wide as it happens to be, and so is the gap after it.
    let line = |line: &str| match line.split(' ').find(|word| is_age(word) || *word == "AGE") {
        Some(age) => line
            .rsplit_once(&format!(" {age}"))
            .map(|(before, after)| format!("{before} {}", after.trim_start()))
            .unwrap(),
        None => line.into(),
    };
    text.trim_end().lines().map(line).collect::<Vec<_>>().join("\n")
}

/// From the recorded objects themselves, so that names and order are the same and every byte can be compared.
#[test]
fn kubectl_prints_the_recorded_transcripts() {
    for (recording, _) in recordings().into_iter().filter(|(folder, _)| folder.join("kubectl.txt").exists()) {
        let dump = read(recording.join("cluster.yaml"));
        let services = items(&dump).into_iter().filter(|item| item["kind"] == "Service").map(|item| item.to_string());
        let observed = ["endpoints.yaml", "endpointslices.yaml"].map(|file| read(recording.join(file)));
        let (with_pods, without) =
            (analyze(&dump), analyze(&services.chain(observed).collect::<Vec<_>>().join("\n---\n")));
        for entry in read(recording.join("kubectl.txt")).split("$ ").skip(1) {
            let (command, expected) = entry.split_once('\n').unwrap();
            // Events are not modelled, and a Service that gets no hints has one.
            let expected = &expected
                .split_once("Events:\n")
                .map_or(expected.into(), |(before, _)| format!("{before}{:26}<none>", "Events:"));
            let output = if command.contains("pods") { &with_pods } else { &without }.kubectl_line(command, "default");
            assert_eq!(
                without_ages(&(output.stderr + &output.stdout)),
                without_ages(expected),
                "{}: {command}",
                recording.display()
            );
        }
    }
}

#[test]
fn healthy_manifests_draw_no_warning() {
    let cases = ["kiada", "external-service"].map(|case| format!("conformance/cases/{case}/manifest.yaml"));
    let examples =
        ["kiada", "external-service", "not-ready", "deployment"].map(|name| format!("web/examples/{name}.yaml"));
    for path in cases.into_iter().chain(examples) {
        assert_eq!(
            findings(&read(&path)).into_iter().find(|finding| finding.severity != Severity::Info),
            None,
            "{path}"
        );
    }
}
