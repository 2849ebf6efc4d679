//! Plays each script of `conformance/console`, and holds the transcript against real kubectl's.

use endpoints_core::Version;
use endpoints_core::page::run_script;
use regex_lite::Regex;

use crate::harness::*;

/// What a cluster picks by chance, and padding.
const MASKS: [(&str, &str); 8] = [
    // The recording cluster ran no DNS, and had its own name for the context.
    (r"(?m)^kube-system +\S+ +ClusterIP.*", ""),
    (r#"(?m)^Context "\S+""#, "Context"),
    (r"([-=])[bcdfghjklmnpqrstvwxz2456789]{5,10}\b", "${1}HASH"),
    (r"\b(10|172)(\.\d+){3}\b", "IP"),
    (r"\b3[0-2]\d{3}\b", "NODEPORT"),
    (r"(?m) (\d+[smh])+( |$)", " AGE$2"),
    ("kind-worker2", "kind-worker"),
    (r"[ \t]+", " "),
];

/// Each command, with its lines in no order.
fn masked(transcript: &str) -> Vec<(String, Vec<String>)> {
    let mut text = format!("\n{transcript}");
    for (pattern, mask) in MASKS {
        text = Regex::new(pattern).unwrap().replace_all(&text, mask).into_owned();
    }
    let entry = |entry: &str| {
        let mut lines = entry.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from);
        let (command, mut lines) = (lines.next().unwrap(), lines.collect::<Vec<_>>());
        lines.sort();
        (command, lines)
    };
    text.split("\n$ ").skip(1).map(entry).collect()
}

#[test]
fn every_script_prints_what_kubectl_did() {
    let mut faults = Vec::new();
    for case in entries("conformance/console") {
        let files = |name: &str, _| match case.join(name) {
            folder if folder.is_dir() => {
                Some(entries(folder.to_str()?).iter().map(read).collect::<Vec<_>>().join("---\n"))
            }
            file => std::fs::read_to_string(file).ok(),
        };
        let actual = masked(
            &run_script(&analyze_as("", Version::V1_34), &read(case.join("script.txt")), "default", &files).stdout,
        );
        let expected = masked(&read(case.join("1.34/transcript.txt")));
        assert!(!expected.is_empty() && actual.len() == expected.len(), "{}", case.display());
        for (expected, actual) in expected.iter().zip(&actual).filter(|(expected, actual)| expected != actual) {
            faults.push(format!("{}: {}\n  want {:?}\n  got  {:?}", case.display(), expected.0, expected.1, actual.1));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
