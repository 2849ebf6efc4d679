//! Each of `conformance/exercises`, played by the program, shows what its `expected.txt` says.

use std::path::Path;
use std::process::Command;

const ADDONS: &[&str] = &["--addons", "load-balancer,ingress"];
const URL: &[&str] = &["--url", "https://course.example.test/kettle.yaml=../../../web/examples/deployment.yaml"];

/// Each name, the program's flags, and what the commands print, in order and with single spaces.
const EXERCISES: &[(&str, &[&str], &[&str])] = &[
    ("apply-from-url", URL, &["service/web created"]),
    ("awk-and-xargs", &[], &["exposed kettle-", " kettle-", "AGE kettle-", "Running", "Running"]),
    ("balancer-stays-pending", ADDONS, &["LoadBalancer Ingress: ", "Hello from pod kettle-"]),
    ("cluster-info", &[], &["running at https://172.18.0.", ":8443", "CoreDNS is running"]),
    ("configmap-and-secret", &[], &["recipe created", "pantry created", "recipe 1", "pantry Opaque 1"]),
    ("curl-cacert", &[], &["curl: (7)"]),
    (
        "delete-all-with-another-type",
        &[],
        &["pod \"kettle-", "service \"", "deployment.apps \"", "k8s.io \"kettle\" deleted"],
    ),
    ("explain", &[], &["FIELD: sessionAffinity <string>", "DESCRIPTION:"]),
    ("external-name-leads-out", &[], &["canonical name = grocer.example.test", "nothing is really sent"]),
    ("health-check-node-port", &[], &["\"localEndpoints\": 1", "\"localEndpoints\": 0"]),
    ("ingress-class", &[], &["porch created", "porch example.test/porch"]),
    ("ingress-controller-answers-itself", &[], &["<center>nginx<", "<center>nginx/1.27.3<"]),
    ("ingress-cookie", ADDONS, &["Set-Cookie: POT="]),
    (
        "ingress-has-no-address",
        &[],
        &["ingress-nginx-controller-", "kettle.example.test 172.18.0.", "from pod kettle-"],
    ),
    ("ip-addr", &[], &["eth0", "inet 10.244."]),
    (
        "kube-system-is-empty",
        &[],
        &["nameserver 10.96.0.10", "kube-dns ClusterIP 10.96.0.10", "coredns-", "kube-proxy-"],
    ),
    ("kubernetes-endpoints", &[], &["kubernetes 172.18.", ":6443"]),
    ("logs", &[], &["[pod/kettle-", "\"GET / HTTP/1.1\" 200"]),
    ("node-prompt", &[], &["Hello from pod kettle-", "Name: kettle.default", "KUBE-SEP-", "KUBE-SVC-"]),
    ("pod-ips-dual-stack", &[], &["created 10.244."]),
    ("pod-never-fails", &[], &["deaf 0/1 Running", "hungry 0/1 Pending"]),
    ("port-forward", &[], &["Forwarding from 127.0.0.1:9090 -> 80", "Hello from pod kettle-"]),
    ("probe-on-a-file", &[], &["oven 0/1", "oven 1/1", "oven 0/1"]),
    ("reply-is-fixed", &[], &["Server: nginx/1.27.3", "Welcome to nginx!", "client_address=10.244.", " 404"]),
    ("restart-by-kill", &[], &["oven 1/1 Running 1", "OVEN_SERVICE_HOST=10."]),
    ("script-edit", &[], &["service/kettle edited", "kettle NodePort"]),
    ("script-ignores-recursive", &[], &["top created", "deep created"]),
    ("script-skips-termination", &[], &["oven 1/1 Terminating", "terminating: true"]),
    ("script-watch", &[], &["0/1", "1/1 Running", "1/1 Running"]),
    ("while-loop", &[], &["Hello from pod", "Hello from pod", "as if by Ctrl-C"]),
    ("write-a-file", &[], &["Give the text to save as a here-document"]),
    ("wrong-target-port-answers", &[], &["curl: (7)", "exit code 7 7"]),
];

#[test]
fn each_exercise_shows_what_a_cluster_would() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../conformance/exercises");
    assert_eq!(folder.read_dir().unwrap().count(), EXERCISES.len());
    let mut faults = Vec::new();
    for (name, flags, expected) in EXERCISES {
        let mut program = Command::new(env!("CARGO_BIN_EXE_endpoints"));
        let output = program.current_dir(folder.join(name)).args(["run", "script.txt"]).args(*flags).output().unwrap();
        let transcript = String::from_utf8(output.stdout).unwrap();
        let lines = transcript.lines().filter(|line| !line.starts_with("$ "));
        let printed = lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
        let rest = expected.iter().try_fold(printed.as_str(), |rest, part| Some(rest.split_once(part)?.1));
        if rest.is_none() || printed.contains("not supported") {
            faults.push(format!("{name} should print {expected:?}:\n{transcript}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
