//! The cases of `conformance/claims` on names, a node's ports, affinity, address families and sidecars.

use std::collections::BTreeSet;

use endpoints_core::page::run_script;
use endpoints_core::{Outcome, Request, Trace};

use crate::harness::*;

pub fn case(name: &str) -> String {
    read(format!("conformance/claims/{name}/manifest.yaml"))
}

pub fn trace(text: &str, target: &str, from: &str) -> Trace {
    let mut request = Request::to(target);
    request.from = Some(from.into());
    analyze(text).trace(&request).unwrap()
}

#[test]
fn names_of_the_wider_world_are_unknown() {
    let expected = read("conformance/claims/dns-outside-names/expected.txt");
    let targets: Vec<&str> =
        expected.lines().filter_map(|line| line.strip_prefix("trace ")?.split(' ').next()).collect();
    assert_eq!(targets.len(), 7);
    for target in targets {
        assert_eq!(trace(&case("dns-outside-names"), target, "pod").outcome, Outcome::Unknown, "{target}");
    }
    for target in ["webb:80", "web.prod:80", "web.defualt:80", "web.shop:80"] {
        assert_eq!(trace(&case("dns-outside-names"), target, "pod").outcome, Outcome::Unresolved, "{target}");
    }
}

#[test]
fn a_pod_finds_its_own_full_name_while_it_is_not_ready() {
    let script = "fail readiness db-0; sleep 60; kubectl exec db-0 -- curl -sS db-0.db.default.svc.cluster.local:8080";
    let transcript = play(&case("dns-own-fqdn"), script);
    assert!(transcript.contains("Hello from pod db-0"), "{transcript}");
    let by_dns = play(&case("dns-own-fqdn"), &script.replace(".default.svc.cluster.local", ""));
    assert!(by_dns.contains("Could not resolve host"), "{by_dns}");
}

#[test]
fn a_host_port_leads_to_its_pod() {
    let text = case("proxy-host-port");
    let mapped = trace(&text, "kind-worker:8081", "outside");
    assert!(mapped.outcome == Outcome::Forwarded && mapped.backends[0].ends_with(":8080"), "{mapped:?}");
    assert_eq!(trace(&text, "kind-worker2:8081", "outside").outcome, Outcome::Unknown);
    for other in ["protocol: UDP", "hostIP: 127.0.0.1"] {
        let text = text.replace("hostPort", &format!("{other}, hostPort"));
        assert_eq!(trace(&text, "kind-worker:8081", "outside").outcome, Outcome::Unknown, "{other}");
    }
}

#[test]
fn affinity_runs_out_when_the_client_is_idle() {
    let script =
        "kubectl run t --image=nginx; sleep 5; for i in {1..12}; do kubectl exec t -- wget -qO- web; sleep 5; done";
    let pods = |seconds: u32| {
        let text = case("proxy-affinity-timeout").replace("timeoutSeconds: 1", &format!("timeoutSeconds: {seconds}"));
        play(&text, script).lines().filter(|line| line.contains("Hello")).collect::<BTreeSet<_>>().len()
    };
    assert!(pods(1) > 1);
    // Each connection starts the time anew.
    assert_eq!(pods(10), 1);
}

#[test]
fn a_client_tries_the_other_family() {
    let text = case("proxy-dual-stack-v6-first");
    let second = trace(&text, "web:80", "pod");
    assert_eq!((second.outcome, second.backends), (Outcome::Forwarded, vec!["[fd00:10:244::5]:8080".into()]));
    assert_eq!(trace(&text.replace("\"True\"", "\"False\""), "web:80", "pod").outcome, Outcome::Refused);
}

#[test]
fn containers_wait_for_a_sidecars_startup_probe() {
    let side = read("conformance/claims/pod-sidecar-order/side.yaml");
    // A script comes to rest between its lines, so this is one line.
    let script = "kubectl apply -f side.yaml; for i in 1 2 3 4 5 6; do kubectl get pods --no-headers; sleep 10; done";
    let files = |_: &str, _| Some(side.clone());
    let transcript = run_script(&analyze(&case("pod-sidecar-order")), script, "default", &files).stdout;
    let rows = transcript.lines().filter(|line| line.starts_with("web-"));
    let states: Vec<String> =
        rows.map(|row| row.split_whitespace().skip(1).take(2).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(states, ["0/2 Init:0/1", "0/2 Init:0/1", "0/2 Init:0/1", "1/2 Running", "1/2 Running", "2/2 Running"]);
}
