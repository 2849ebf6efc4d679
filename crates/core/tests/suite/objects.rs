//! The objects around a Service, and the verbs that courses use on them and on nodes.

use endpoints_core::page::Job;

use crate::harness::*;

/// What the last command of a script prints, with single spaces.
fn last(text: &str, script: &str) -> String {
    let transcript = format!("\n{}", play(text, script));
    let output = transcript.rsplit("\n$ ").next().unwrap().lines().skip(1);
    output
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join("\n")
        .trim()
        .into()
}

#[track_caller]
fn assert_prints(text: &str, script: &str, parts: &[&str]) {
    let output = last(text, script);
    assert!(parts.iter().all(|part| output.contains(part)), "{}", play(text, script));
}

const SETTINGS: &str = "kubectl create configmap recipe --from-literal=leaves=green --from-literal=cups=2
kubectl create secret generic pantry --from-literal=shelf=top\n";

const READER: &str = "{apiVersion: v1, kind: ConfigMap, metadata: {name: recipe}, data: {leaves: green}}
---
{apiVersion: v1, kind: Secret, metadata: {name: pantry}, stringData: {shelf: hunter2}}
---
apiVersion: v1
kind: Pod
metadata: {name: cook}
spec:
  volumes: [{name: a, configMap: {name: recipe}}, {name: b, secret: {secretName: pantry}}]
  containers:
  - name: main
    image: nginx
    envFrom: [{prefix: TEA_, configMapRef: {name: recipe}}]
    env:
    - {name: SHELF, valueFrom: {secretKeyRef: {name: pantry, key: shelf}}}
    - {name: SUGAR, valueFrom: {configMapKeyRef: {name: recipe, key: sugar, optional: true}}}
    - {name: ME, valueFrom: {fieldRef: {fieldPath: spec.serviceAccountName}}}
    volumeMounts: [{name: a, mountPath: /data}, {name: b, mountPath: /tmp/shelf, subPath: shelf}]
";

#[test]
fn config_maps_and_secrets_are_created_and_listed() {
    for (command, parts) in [
        ("get configmap recipe", &["NAME DATA AGE\nrecipe 2 "][..]),
        ("get secret pantry", &["NAME TYPE DATA AGE\npantry Opaque 1 "]),
        ("get secret pantry -o jsonpath={.data.shelf}", &["dG9w"]),
        ("get secret pantry -o go-template='{{.data.shelf | base64decode}}'", &["top"]),
        ("describe secret pantry", &["Type: Opaque", "shelf: 3 bytes"]),
        ("create secret tls web --cert=a --key=b", &["error reading a"]),
        ("create cm bad --from-literal='a b=c'", &["not a valid key name"]),
        ("create sa default", &["already exists"]),
        ("patch sa default -p '{\"imagePullSecrets\":[{\"name\":\"pantry\"}]}'", &["serviceaccount/default patched"]),
        ("patch secret pantry -p '{\"data\":{\"a\":\"not base64\"}}'", &["illegal base64"]),
        ("patch cm recipe -p '{\"data\":{\"a\":1}}'", &["cannot unmarshal number"]),
    ] {
        assert_prints("", &format!("{SETTINGS}kubectl {command}"), parts);
    }
    let script = "echo A=1 > a.env\nkubectl create cm a --from-env-file=a.env\nkubectl create cm b --from-file=a.env
kubectl create secret tls c --cert=a.env --key=a.env\nkubectl get cm/a cm/b secret/c -o jsonpath={.items[*].data}";
    assert_prints("", script, &[r#"{"A":"1"} {"a.env":"A=1\n"} {"tls.crt":"QT0xCg==","tls.key""#]);
}

#[test]
fn a_pod_reads_variables_once_and_mounted_files_anew() {
    let change = "kubectl patch cm recipe -p '{\"data\":{\"leaves\":\"black\"}}'\n";
    assert_eq!(
        last(READER, &format!("{change}kubectl exec cook -- printenv TEA_leaves SHELF ME")),
        "green\nhunter2\ndefault"
    );
    assert!(!last(READER, "kubectl exec cook -- env").contains("SUGAR"));
    assert_eq!(last(READER, &format!("{change}kubectl exec cook -- cat /data/leaves /tmp/shelf")), "blackhunter2");
}

#[test]
fn no_value_of_a_secret_travels_and_the_events_still_apply() {
    let mut session = Session::new(READER);
    for command in [
        "kubectl create secret generic a --from-literal=k=hunter2",
        "kubectl create secret docker-registry b --docker-username=hunter2 --docker-password=hunter2",
        "kubectl create configmap c --from-literal=k=hunter2",
        "kubectl annotate secret a note=hunter2",
        r#"kubectl patch secret pantry -p '{"stringData":{"more":"hunter2"}}'"#,
        r#"kubectl patch secret a --type=json -p '[{"op":"replace","path":"/data/k","value":"aHVudGVyMg=="}]'"#,
        "echo '{apiVersion: a.test/v1, kind: Vault, metadata: {name: v}, spec: {name: hunter2}}' | kubectl apply -f -",
        "kubectl delete vault v",
    ] {
        session.run(command);
    }
    let reply = session.workspace.run(&session.query, &Job::Redact);
    let sent = format!("{reply:?}");
    assert!(!sent.contains("hunter2") && !sent.contains("aHVudGVy") && !sent.contains("eyJ"), "{sent}");
    let mut copy = Session::new(&reply.text);
    copy.query.history.events = reply.events;
    assert_eq!((copy.view().skipped_events, copy.get("secrets").len()), (0, 3));
    assert!(!redacted(READER).contains("kind: Secret"));
}

#[test]
fn any_other_kind_is_kept() {
    let text = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}}
---
{apiVersion: a.test/v1, kind: Policy, metadata: {name: a}}
---
{apiVersion: a.test/v1, kind: ClusterIssuer, metadata: {name: a}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: geese.a.test}
spec: {group: a.test, names: {kind: Goose, plural: geese, shortNames: [gs]}}
";
    for (script, expected) in [
        (
            "kubectl get pvc,policies,clusterissuer -o name",
            "persistentvolumeclaim/a\npolicy.a.test/a\nclusterissuer.a.test/a",
        ),
        ("kubectl get policy a -o jsonpath={.kind}/{.metadata.name}", "Policy/a"),
        ("kubectl delete policies.a.test --all", "policy.a.test \"a\" deleted from default namespace"),
        ("kubectl get policy b", "Error from server (NotFound): policies.a.test \"b\" not found"),
        ("kubectl get gs", "No resources found in default namespace."),
        ("kubectl get ducks", "error: the server doesn't have a resource type \"ducks\""),
        ("kubectl delete pvc a\nkubectl get pvc", "No resources found in default namespace."),
    ] {
        assert_eq!(last(text, script), expected);
    }
}

const KETTLE: &str = "kubectl create deployment kettle --image=nginx:1.27.3 --port=80 --replicas=2
kubectl expose deployment kettle --port=80\nsleep 10\n";

#[test]
fn all_can_stand_beside_another_type() {
    let script = "kubectl create ingress kettle --rule=\"kettle.example.test/*=kettle:80\"
kubectl label ingress kettle app=kettle\nkubectl delete all,ingress -l app=kettle";
    let parts =
        ["pod \"kettle-", "service \"kettle\"", "deployment.apps \"kettle\"", "ingress.networking.k8s.io \"kettle\""];
    assert_prints("", &format!("{KETTLE}{script}"), &parts);
}

#[test]
fn explain_gives_types_and_meanings() {
    let field = ["KIND: Service", "FIELD: sessionAffinity <string>", "ENUM:\nClientIP\nNone", "the same pod"];
    assert_prints("", "kubectl explain service.spec.sessionAffinity", &field);
    assert_prints(
        "",
        "kubectl explain svc.spec.ports",
        &["<[]ServicePort>", "port <integer> -required-\nThe port that"],
    );
    assert_prints("", "kubectl explain ing --recursive", &["GROUP: networking.k8s.io", "paths <[]HTTPIngressPath>"]);
    assert_eq!(last("", "kubectl explain svc.spec.prots"), "error: field \"prots\" does not exist");
}

#[test]
fn an_ingress_class_is_listed_with_its_controller() {
    let script =
        "kubectl apply -f - <<EOF\napiVersion: networking.k8s.io/v1\nkind: IngressClass\nmetadata: {name: porch}
spec: {controller: example.test/porch}\nEOF\nkubectl get ingressclass";
    assert_prints("", script, &["porch example.test/porch <none>"]);
}

#[test]
fn the_cluster_has_its_own_objects() {
    let own = ["service/kube-dns ClusterIP 10.96.0.10", "10.244.0.2,10.244.0.3", "pod/coredns-", "pod/kube-proxy-"];
    assert_prints("", "kubectl -n kube-system get svc,endpointslices,pods", &own);
    assert_prints("", "kubectl -n kube-system get ds", &["kube-proxy 2 2 2 2 2"]);
    assert_prints("", "kubectl -n kube-system get cm coredns -o yaml", &["kubernetes cluster.local"]);
    let lookup = "kubectl run guest --image=busybox -- sleep 3600\nsleep 5
kubectl exec guest -- nslookup kube-dns.kube-system.svc.cluster.local";
    assert_prints("", lookup, &["Name: kube-dns.kube-system.svc.cluster.local\nAddress: 10.96.0.10"]);
    assert_prints("", "kubectl get endpoints kubernetes", &["kubernetes 172.18.255.1:6443"]);
    let server = format!("running at https://{}:8443", last("", "minikube ip"));
    assert_prints(
        "",
        "kubectl cluster-info",
        &[&format!("control plane is {server}"), &format!("CoreDNS is {server}/")],
    );
}

#[test]
fn a_pod_shows_ipv6_only_once_a_service_uses_it() {
    let (run, get) =
        ("kubectl run oven --image=nginx\nsleep 5\n", "kubectl get pod oven -o jsonpath='{.status.podIPs[*].ip}'");
    assert!(last("", &format!("{run}{get}")).parse::<std::net::Ipv4Addr>().is_ok());
    let dual = "{apiVersion: v1, kind: Service, metadata: {name: a},
        spec: {ipFamilyPolicy: \
     PreferDualStack, ports: [{port: 80}]}}";
    assert_prints(dual, &format!("{run}{get}"), &["10.244.", " fd00:"]);
}

#[test]
fn a_drained_or_tainted_node_loses_its_pods() {
    let refused = ["node/kind-worker cordoned", "cannot delete DaemonSet-managed Pods (use --ignore-daemonsets"];
    assert_prints("", &format!("{KETTLE}kubectl drain kind-worker"), &refused);
    let drain = "kubectl drain kind-worker --ignore-daemonsets";
    assert_prints(
        "",
        &format!("{KETTLE}{drain}"),
        &["evicting pod default/kettle-", " evicted\n", "node/kind-worker drained"],
    );
    for command in [drain, "kubectl taint node kind-worker a=b:NoExecute"] {
        let script = format!("{KETTLE}{command}\nsleep 40\nkubectl get pods -o jsonpath={{.items[*].spec.nodeName}}");
        assert_eq!(last("", &script), "kind-worker2 kind-worker2");
    }
    assert_prints("", "kubectl cordon kind-worker\nkubectl get nodes", &["kind-worker Ready,SchedulingDisabled"]);
    assert_prints("", "kubectl cordon kind-worker\nkubectl describe node kind-worker", &["unschedulable:NoSchedule"]);
}

#[test]
fn diff_shows_a_change_without_making_it() {
    let write = "kubectl create cm recipe --from-literal=leaves=black --dry-run=client -o yaml > a.yaml
kubectl create secret generic pantry --from-literal=shelf=low --dry-run=client -o yaml > b.yaml
kubectl diff -f a.yaml,b.yaml";
    let parts = ["v1.ConfigMap.default.recipe", "- leaves: green\n+ leaves: black", "+ shelf: '*** (after)'"];
    assert_prints(READER, write, &parts);
    assert_eq!(last(READER, &format!("{write}\nkubectl get cm recipe -o jsonpath={{.data.leaves}}")), "green");
}

#[test]
fn slices_that_a_controller_left_go_when_it_writes_again() {
    let patch = |spec: &str| format!("kubectl patch svc kettle -p '{{\"spec\":{spec}}}'\n");
    let left = format!("{KETTLE}{}", patch(r#"{"selector":null}"#));
    let list = "kubectl get endpointslices -l kubernetes.io/service-name=kettle -o go-template='{{len .items}}'";
    assert_eq!(last("", &format!("{left}{list}")), "2");
    assert_eq!(last("", &format!("{left}kubectl delete svc kettle\n{list}")), "0");
    assert_prints(
        "",
        &format!("{left}{}kubectl get ep kettle", patch(r#"{"selector":{"app":"none"}}"#)),
        &["kettle <none>"],
    );
}

#[test]
fn a_wait_for_creation_times_out() {
    assert_eq!(
        last("", "kubectl wait --for=create svc/web --timeout=5s"),
        "error: timed out waiting for the condition"
    );
}

#[test]
fn events_are_selected_and_the_context_is_shown() {
    let selected = last("", &format!("{KETTLE}kubectl get events -A --field-selector involvedObject.kind!=Pod"));
    assert!(selected.starts_with("NAMESPACE ") && selected.contains("deployment/kettle") && !selected.contains("pod/"));
    assert_prints("", &format!("{KETTLE}kubectl events --for deploy/kettle"), &["ScalingReplicaSet Deployment/kettle"]);
    let script = "kubectl config set-context --current -n shop\nkubectl config view --minify -o jsonpath={..namespace}";
    assert_eq!(last("", script), "shop");
}
