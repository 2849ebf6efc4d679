//! Where releases differ: the cases of `conformance/newer`, the API server's warnings, and KYAML.

use endpoints_core::page::run_script;
use endpoints_core::{Severity, Version};
use itertools::Itertools;

use crate::harness::*;
use crate::recordings::{manifest, recordings};

fn newer(case: &str) -> String {
    read(format!("conformance/newer/{case}/manifest.yaml"))
}

fn messages(text: &str, version: Version, severity: Severity) -> Vec<String> {
    let findings = analyze_as(text, version).report(None, None).findings;
    findings.into_iter().filter(|finding| finding.severity == severity).map(|finding| finding.message).collect()
}

/// The transcript of a script, in which every file holds `file`.
fn run(version: Version, script: &str, file: &str) -> String {
    run_script(&analyze_as("", version), script, "default", &|_, _| Some(file.into())).stdout
}

fn warnings(transcript: &str) -> Vec<&str> {
    transcript.lines().filter(|line| line.starts_with("Warning: ")).collect()
}

#[test]
fn the_list_is_in_order_and_the_newest_is_the_default() {
    assert!(Version::ALL.is_sorted() && Version::ALL.last() == Some(&Version::default()));
    for &version in Version::ALL {
        assert_eq!(version.as_str().parse(), Ok(version));
        assert_eq!(serde_json::to_value(version).unwrap(), version.as_str());
    }
    assert_eq!(serde_json::from_str::<Version>("\"default\"").unwrap(), Version::default());
}

#[test]
fn the_manuals_and_the_typescript_have_the_list() {
    let names = || Version::ALL.iter().rev().map(|version| version.as_str());
    let default = Version::default().as_str();
    for (file, wanted) in [
        ("README.md", Version::choices()),
        ("docs/embedding.md", format!("{} (by default {default})", Version::choices())),
        ("docs/lessons.md", Version::choices()),
        ("docs/fidelity.md", Version::choices()),
        ("crates/wasm/js/index.ts", format!("kubernetes?: \"{}\";", names().join("\" | \""))),
        ("crates/wasm/js/index.ts", format!("The default is {default}.")),
    ] {
        assert!(read(file).contains(&wanted), "{file} lacks {wanted}");
    }
}

#[test]
fn what_is_valid_today_has_its_endpoint_and_an_older_release_says_since_when() {
    for (case, since) in
        [("svc-name-digit", "1.36"), ("restart-all", ""), ("new-fields", "1.37"), ("trimmed-dump", "1.35")]
    {
        let report = analyze(&newer(case)).report(None, None);
        assert_eq!(report.findings, [], "{case}");
        assert!(kubectl(&newer(case), "get ep").contains(":8080"), "{case}");
        let errors = messages(&newer(case), Version::V1_34, Severity::Error);
        let ending = format!("{since} and later accept this.");
        assert_eq!(errors.is_empty(), since.is_empty(), "{case}");
        assert!(errors.iter().all(|error| error.ends_with(&ending)), "{errors:?}");
    }
}

#[test]
fn a_refusal_names_other_releases_only_if_they_accept_it() {
    let sloppy = messages(&newer("svc-sloppy-ips"), Version::V1_37, Severity::Error);
    assert!(sloppy.len() == 6 && sloppy.iter().all(|error| error.ends_with("1.35 and earlier accept this.")));
    let gated = messages(&newer("pod-gated-fields"), Version::V1_34, Severity::Error);
    assert!(gated[0].ends_with("1.35 and later accept this.") && !gated[1].contains("accept"), "{gated:?}");
    let upper = messages(&newer("svc-name-digit").replace("2048-game", "2048-Game"), Version::V1_34, Severity::Error);
    assert!(!upper[0].contains("accept"), "{upper:?}");
}

#[test]
fn a_sloppy_address_is_mended_only_where_it_is_plain() {
    let fixes = findings(&newer("svc-sloppy-ips")).into_iter().filter(|finding| finding.code == "rejected");
    let titles = fixes.map(|finding| finding.fix.map(|fix| fix.title).unwrap_or_default()).join(", ");
    assert_eq!(titles, "Write 192.0.2.10, Write 10.96.1.10, , Write 192.0.2.10, Write 192.0.2.11, Write 192.0.2.12");
}

#[test]
fn create_warns_and_refuses_as_the_api_server_did() {
    let is_chosen = |path: &std::path::Path| {
        ["svc-warnings", "svc-sloppy-ips", "address-spellings"].iter().any(|case| path.iter().any(|part| part == *case))
    };
    let chosen = recordings().into_iter().filter(|(recording, _)| is_chosen(recording)).collect_vec();
    assert_eq!(chosen.len(), 5);
    for (recording, version) in chosen {
        let (expected, text) = (read(recording.join("create.txt")), manifest(&recording));
        let actual = run(version, "kubectl create -f a.yaml", &text).replace("a.yaml", "STDIN");
        assert_eq!(warnings(&actual), warnings(&expected), "{}", recording.display());
        for line in expected.lines().filter(|line| line.contains("must not") && !line.contains("annotations")) {
            assert!(actual.contains(line), "{line}\n{actual}");
        }
        let notes = messages(&text, version, Severity::Info).join("\n");
        for warning in warnings(&expected).into_iter().filter(|warning| !warning.contains("v1 Endpoints")) {
            assert!(notes.contains(&warning["Warning: ".len()..]), "{warning}\n{notes}");
        }
    }
}

#[test]
fn deprecations_are_printed_for_each_write_that_changes_something() {
    let service = "{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {ports: [{port: 80}], \
                   externalIPs: [192.0.2.1], trafficDistribution: PreferClose}}";
    let script = "kubectl apply -f a.yaml\nkubectl apply -f a.yaml\nkubectl label svc a b=c";
    let both = [
        "Warning: spec.externalIPs is deprecated and may no longer be implemented in some clusters",
        r#"Warning: spec.trafficDistribution: "PreferClose" is deprecated; use "PreferSameZone""#,
    ];
    assert_eq!(warnings(&run(Version::V1_37, script, service)), [both, both].concat());
    assert_eq!(warnings(&run(Version::V1_34, script, service)), [""; 0]);
}

#[test]
fn kyaml_is_written_as_kubectl_writes_it() {
    let script = "kubectl label --local -f object.json a=b --overwrite -o kyaml";
    let printed = run(Version::V1_37, script, &read("conformance/kyaml/object.json"));
    let printed = printed.split_once('\n').unwrap().1.replace("    namespace: \"default\",\n", "");
    assert_eq!(printed.trim_end(), read("conformance/kyaml/object.kyaml").trim_end());
    assert!(run(Version::V1_34, "kubectl get svc -o kyaml", "").contains("1.35 and later"));
}

#[test]
fn kyaml_is_read_and_printed_back() {
    let dump = read("conformance/newer/svc-name-digit/1.37/everything.kyaml");
    let unindented = dump.replace("\n  ", "\n");
    let service = kubectl(&dump, "get svc 2048-game -o kyaml");
    assert!(unindented.contains(service.trim_start_matches("---\n").trim_end()), "{service}");
    assert!(kubectl(&dump, "get ep 2048-game").contains("10.244.100.2:8080"));
    let object = read("conformance/kyaml/object.kyaml");
    let again = run(Version::V1_37, "kubectl label --local -f a.yaml a=b --overwrite -o kyaml", &object);
    assert!(again.replace("    namespace: \"default\",\n", "").contains(&object), "{again}");
}

#[test]
fn a_pod_calls_itself_by_its_override_from_1_35() {
    let pod = read("conformance/claims/dns-hostname-override/manifest.yaml");
    let inside = |version, command: &str| {
        run_script(&analyze_as(&pod, version), &format!("kubectl exec web -- {command}"), "default", &|_, _| None)
            .stdout
    };
    assert!(inside(Version::V1_37, "hostname").contains("\ncustom.example.test\n"));
    assert!(inside(Version::V1_37, "cat /etc/hosts").contains("\tcustom.example.test\n"));
    assert!(inside(Version::V1_34, "hostname").contains("\nweb\n"));
}
