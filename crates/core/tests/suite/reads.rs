//! `get`, `describe` and `wait` for the kinds around a Service.

use endpoints_core::page::run_script;

use crate::harness::*;

fn kinds() -> String {
    read("conformance/described-kinds/manifest.yaml")
}

fn script(commands: &str) -> String {
    let output = run_script(&analyze(&kinds()), commands, "default", &|_, _| Some(kinds()));
    output.stdout + &output.stderr
}

/// Without padding, ages and uids.
fn words(line: &str) -> Vec<&str> {
    let is_age = |word: &str| word.trim_end_matches(['s', 'm']).parse::<u32>().is_ok() && word.ends_with(['s', 'm']);
    line.split_whitespace().filter(|word| !is_age(word) && !word.contains("controller-uid")).collect()
}

#[test]
fn tables_are_the_recorded_ones() {
    let printed = kubectl(&kinds(), "get deploy,sts,ds,job,ing,netpol -o wide");
    assert_eq!(words(&printed), words(&read("conformance/described-kinds/tables.txt")));
}

#[test]
fn described_workloads_are_read_back() {
    for kind in ["deploy", "sts", "ds"] {
        let path = "-o jsonpath={..selector}{..image}{..containerPort}";
        let described = kubectl(&kinds(), &format!("describe {kind}"));
        let [before, after] = [kinds(), described].map(|text| kubectl(&text, &format!("get {kind} {path}")));
        assert!(before.contains("matchLabels"));
        assert_eq!(after, before);
    }
}

#[test]
fn commands_print_what_they_are_asked_for() {
    for (commands, expected) in [
        ("kubectl get -f all.yaml -o name", "statefulset.apps/db\ndaemonset.apps/agent\n"),
        ("kubectl get pods --field-selector spec.x=1", "field label not supported: spec.x"),
        (
            "kubectl get sts,deploy --no-headers -o custom-columns=A:spec.selector.matchLabels",
            "map[app:db]\nmap[app:web]",
        ),
        ("kubectl scale sts db --replicas 2\nkubectl describe pod db-1", "Started container db"),
        ("kubectl scale deploy web --replicas 3\nkubectl describe deploy web", "from 1 to 3"),
        ("kubectl scale sts db --replicas 2; kubectl wait --for=condition=ready pod/db-1", "pod/db-1 condition met"),
        ("kubectl scale sts db --replicas 2\nkubectl get ev", "pod/db-1   Started container db"),
        ("kubectl get sts --template '{{range .items}}<{{.metadata.name}}>{{end}}'", "<db>"),
        (
            "kubectl expose deploy web --name new --port 80 --type NodePort; minikube service new --url",
            "http://172.18.0.2:31476",
        ),
        ("kubectl get events", "No resources found in default namespace."),
        ("kubectl expose deploy web --name new --port 80; sleep 7; kubectl get ep new --no-headers", "   7s\n"),
        ("kubectl expose deploy web --name new --port 80; sleep 7; kubectl get endpointslices | grep new", "   7s\n"),
        (
            "echo first; kubectl get svc none; echo last",
            "first\nError from server (NotFound): services \"none\" not found\nlast",
        ),
        ("kubectl config rename-context a b", "\"config rename-context\" is not supported here"),
        ("kubectl logs -f db-0", "what redis would log is not known"),
        ("kubectl wait --for=delete pod/db-0 --timeout=1m", "timed out waiting for the condition on pods/db-0"),
    ] {
        assert!(script(commands).contains(expected), "{}", script(commands));
    }
}
