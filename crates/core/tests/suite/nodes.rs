//! A prompt on a node, and its rules against those that real kube-proxy wrote.

use crate::harness::*;

/// The lines of `iptables-save`, without the cluster's own Services. The recorded cluster has no DNS, and lists no API
/// server.
///
/// kube-proxy visits Services in any order, so the chains that they share are sorted. All others keep their order.
fn comparable(rules: &str) -> Vec<String> {
    let is_system = |line: &&str| line.contains("kube-system/") || line.contains("default/kubernetes:");
    let system = rules.lines().filter(is_system);
    let own_chains: Vec<&str> =
        system.flat_map(|line| line.split(' ')).filter(|word| word.starts_with("KUBE-S") && word.len() == 25).collect();
    let is_kept = |line: &&str| !is_system(line) && !own_chains.iter().any(|chain| line.contains(chain));
    let mut lines: Vec<&str> = rules.lines().filter(|line| !line.is_empty()).filter(is_kept).collect();
    let chain = |line: &str| line.strip_prefix("-A ").and_then(|rule| rule.split(' ').next()).map(String::from);
    let shared = ["KUBE-SERVICES", "KUBE-NODEPORTS", "KUBE-EXTERNAL-SERVICES", "KUBE-PROXY-FIREWALL"];
    for run in lines.chunk_by_mut(|a, b| chain(a) == chain(b) && !b.contains("must be the last rule")) {
        if chain(run[0]).is_some_and(|chain| shared.contains(&chain.as_str())) {
            run.sort();
        }
    }
    lines.into_iter().map(String::from).collect()
}

#[test]
fn each_node_has_its_recorded_rules() {
    let mut compared = 0;
    for case in entries("conformance/network") {
        for file in entries(case.join("1.34").to_str().unwrap()) {
            let Some(node) = file.file_stem().unwrap().to_str().unwrap().strip_prefix("iptables-") else { continue };
            let transcript =
                play(&read(case.join("1.34/everything.yaml")), &format!("docker exec {node} iptables-save"));
            let (got, recorded) = (comparable(transcript.split_once('\n').unwrap().1), comparable(&read(&file)));
            let first = got.iter().zip(&recorded).find(|(got, recorded)| got != recorded);
            assert!(got == recorded, "{}: {first:#?}", file.display());
            compared += 1;
        }
    }
    assert_eq!(compared, 44);
}

#[test]
fn the_exercise() {
    let transcript = play_exercise("node-prompt");
    assert!(!transcript.contains("error") && !transcript.contains("\n#"), "{transcript}");
    assert!(
        !transcript.contains("curl: (") && transcript.contains("Name:\tkettle.default.svc.cluster.local"),
        "{transcript}"
    );
    assert_eq!(transcript.matches("default/kettle -> 10.244.").count(), 2, "{transcript}");
}

const WEB: &str = "
{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {clusterIP: 10.96.0.5, type: NodePort,
  selector: {app: web}, ports: [{port: 80, nodePort: 30080}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web}}, spec: {nodeName: kind-worker,
  containers: [{name: web, image: web, ports: [{containerPort: 80}],
    readinessProbe: {exec: {command: [cat, /tmp/ok]}}}]}}
";

#[test]
fn the_rules_follow_readiness() {
    assert_plays(
        WEB,
        &[
            ("minikube ssh -- sudo iptables-save | grep -c 'default/web -> '", "1"),
            ("kubectl exec web -- rm /tmp/ok", ""),
            ("minikube ssh 'sudo iptables -S KUBE-SERVICES | grep web'", "default/web has no endpoints"),
            ("docker exec kind-worker curl 10.96.0.5", "Failed to connect"),
            ("kubectl exec web -- touch /tmp/ok", ""),
            (
                "docker exec kind-worker iptables -t nat -nL KUBE-SERVICES",
                "tcp -- 0.0.0.0/0 10.96.0.5 /* default/web cluster IP */ tcp dpt:80",
            ),
        ],
    );
}

#[test]
fn each_way_leads_onto_the_node() {
    assert_plays(
        WEB,
        &[
            ("kind get nodes", "kind-worker kind-worker2"),
            ("docker ps", "Up kind-worker2"),
            ("minikube ssh -n minikube-m02 -- hostname", "kind-worker2"),
            ("docker exec nope hostname", "there is no node nope"),
            ("iptables-save", "runs only on a node"),
            (
                "kubectl debug node/kind-worker2 -it --image=busybox",
                "Creating debugging pod node-debugger-kind-worker2-",
            ),
            ("chroot /host", ""),
            ("sudo -i", ""),
            ("ip a", "inet 172.18.0.3/16"),
            ("curl web", "Could not resolve host"),
            ("nslookup web 10.96.0.10", "NXDOMAIN"),
            ("nslookup web.default.svc.cluster.local 10.96.0.10", "Address: 10.96.0.5"),
            ("nc -zv localhost 30080", "open"),
            ("iptables -t nat -L NOPE", "No chain/target/match by that name"),
            ("iptables -F", "iptables only lists here"),
            ("echo a > b", "only a running pod has files"),
            ("exit", ""),
            ("kubectl get pods", "node-debugger-kind-worker2-"),
        ],
    );
}

#[test]
fn a_policy_lets_in_only_the_pods_own_node() {
    let policy =
        "{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: shut}, spec: {podSelector: {}}}";
    assert_plays(
        &format!("{WEB}---\n{policy}"),
        &[
            ("docker exec kind-worker nc -zv 10.96.0.5 80", "open"),
            ("docker exec kind-worker2 nc -zv 10.96.0.5 80", "timed out"),
        ],
    );
}
