//! A client's programs, in a pod and outside the cluster.

use endpoints_core::page::run_script;
use endpoints_core::{Analysis, File, Version};

const CLUSTER: &str = "
{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {clusterIP: 10.96.0.5, type: NodePort,
  selector: {app: web}, ports: [{name: http, port: 80, nodePort: 30080}]}}
---
{apiVersion: v1, kind: Service, metadata: {name: sticky}, spec: {sessionAffinity: ClientIP, selector: {app: web},
  ports: [{port: 80}]}}
---
{apiVersion: v1, kind: Service, metadata: {name: empty}, spec: {clusterIP: 10.96.0.6, selector: {app: none},
  ports: [{port: 80}]}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 3, selector: {matchLabels: {app: web}},
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: nginx}]}}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: me}, spec: {containers: [{name: me, image: busybox}]},
  status: {phase: Running, podIP: 10.244.0.9, conditions: [{type: Ready, status: 'True'}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: jailed, labels: {app: jailed}}, spec: {enableServiceLinks: false,
  containers: [{name: me, image: busybox}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: host}, spec: {hostNetwork: true, containers: [{name: me, image: busybox}]}}
---
{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: jail},
  spec: {podSelector: {matchLabels: {app: jailed}}, policyTypes: [Egress]}}
---
{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: shop}, spec: {rules: [{host: shop.example,
  http: {paths: [{path: /a, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}}]}}
";

fn play(script: &str) -> String {
    let analysis = Analysis::new(vec![File::new("cluster.yaml", CLUSTER)], Version::default());
    run_script(&analysis, script, "default", &|_, _| None).stdout
}

fn assert_prints(prefix: &str, cases: &[(&str, &str)]) {
    let printed = |command| play(&format!("{prefix}{command}")).split_once('\n').unwrap().1.to_string();
    let results = cases.iter().map(|&(command, expected)| (command, expected, printed(command)));
    let wrong: Vec<_> = results.filter(|(_, expected, printed)| !printed.contains(expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn programs_in_a_pod() {
    assert_prints(
        "kubectl exec -it me -- ",
        &[
            ("curl -s web", "Client address: 10.244.0.9"),
            ("curl -so /dev/null -w '%{http_code}' http://web.default", "200"),
            ("curl -sSm2 web:81", "curl: (28) Connection timed out after 2000 milliseconds"),
            ("curl empty", "curl: (7) Failed to connect to empty port 80"),
            ("curl -s nope", "command terminated with exit code 6"),
            ("wget -qO- empty", "wget: can't connect to remote host (10.96.0.6): Connection refused"),
            ("wget --spider --timeout=1 web", "Connecting to web (10.96.0.5:80)\nremote file exists"),
            ("sh -c 'wget -qO- nope:80'", "wget: bad address 'nope:80'"),
            ("nslookup web", "Name:\tweb.default.svc.cluster.local\nAddress: 10.96.0.5"),
            ("nslookup nope", "** server can't find nope: NXDOMAIN"),
            ("dig web", "status: NXDOMAIN"),
            ("dig +short +search SRV _http._tcp.web", "0 100 80 web.default.svc.cluster.local."),
            ("host kubernetes", "kubernetes.default.svc.cluster.local has address 10.96.0.1"),
            ("nc -zv web 80", "web (10.96.0.5:80) open"),
            ("ping -c 2 web", "2 packets transmitted, 0 packets received"),
            ("ping -c 1 10.244.0.9", "1 packets received"),
            ("env", "WEB_PORT_80_TCP=tcp://10.96.0.5:80\nWEB_PORT_80_TCP_ADDR=10.96.0.5\n"),
            ("printenv WEB_SERVICE_PORT_HTTP", "80"),
            ("hostname -i", "10.244.0.9"),
            ("cat /etc/resolv.conf", "cluster.local\nnameserver 10.96.0.10\noptions ndots:5"),
            ("cat /etc/hosts", "10.244.0.9\tme"),
            ("apt-get install curl", "\"apt-get\" is not supported in a pod"),
        ],
    );
}

#[test]
fn a_pods_own_settings_count() {
    assert_prints(
        "kubectl exec ",
        &[
            ("jailed -- nslookup web", "no servers could be reached"),
            ("jailed -- wget -T1 -O- 10.96.0.5", "wget: download timed out"),
            ("jailed -- printenv WEB_SERVICE_HOST", "exit code 1"),
            ("host -- curl web", "Could not resolve host: web"),
            ("deploy/web -- hostname", "web-"),
            ("svc/web -- hostname", "web-"),
            ("me -c other -- env", "container other is not valid for pod me"),
            ("nope -- env", "pods \"nope\" not found"),
        ],
    );
}

#[test]
fn the_outer_prompt_is_outside_the_cluster() {
    assert_prints(
        "",
        &[
            ("curl localhost:30080", "Client address: 172.18.0.2"),
            ("curl 10.96.0.5", "no route leads to a cluster IP"),
            ("curl web", "Could not resolve host"),
            ("curl -H 'Host: shop.example' localhost/a", "<center>nginx</center>"),
            ("curl -I --resolve shop.example:80:172.18.0.2 shop.example/b", "HTTP/1.1 404 Not Found"),
        ],
    );
}

#[test]
fn requests_spread_unless_they_stick() {
    for (service, backends) in [("web", 3), ("sticky", 1)] {
        let transcript = play(&format!("kubectl exec -it me -- sh\n{}exit", format!("curl {service}\n").repeat(20)));
        let replies = transcript.lines().filter(|line| line.contains("Hello"));
        assert_eq!(replies.collect::<std::collections::BTreeSet<_>>().len(), backends, "{transcript}");
    }
}

#[test]
fn a_temporary_pod_is_gone_after_its_command_or_its_shell() {
    let run = "kubectl run tmp --rm -it --restart=Never --image=busybox --";
    let transcript = play(&format!(
        "{run} wget -qO- web\n{run} sh -c 'curl -s $WEB_SERVICE_HOST:$WEB_SERVICE_PORT'\n{run} /bin/sh\n\
         for i in 1 2 3; do curl web; done\nexit\nkubectl get pod tmp"
    ));
    assert_eq!(transcript.matches("Hello from pod web-").count(), 5, "{transcript}");
    assert_eq!(transcript.matches("pod \"tmp\" deleted").count(), 3, "{transcript}");
    assert!(transcript.contains("pods \"tmp\" not found") && !transcript.contains("created"), "{transcript}");
}

#[test]
fn a_pod_has_the_variables_of_services_older_than_itself() {
    let transcript = play(
        "kubectl run old --image=nginx\nkubectl create service clusterip late --tcp=80\nkubectl run new --image=nginx\n\
         kubectl exec old -- env | grep -c LATE_SERVICE_HOST\nkubectl exec new -- env | grep -c LATE_SERVICE_HOST",
    );
    let counts: Vec<&str> = transcript.lines().filter(|line| line.len() == 1).collect();
    assert_eq!(counts, ["0", "1"], "{transcript}");
}
