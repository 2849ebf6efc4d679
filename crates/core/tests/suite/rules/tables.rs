//! The tables of `kubectl get`, and what they leave unknown.

use endpoints_core::{Request, Severity};

use super::*;

const SERVICES: &str = "\
$ kubectl get svc -n shop -o wide
NAME   TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE   SELECTOR
web    ClusterIP   10.96.0.7    <none>        80/TCP    5d    app=web
";
const BARE_PODS: &str = "\
$ kubectl get pods -n shop
NAME    READY   STATUS    RESTARTS     AGE
web-1   1/1     Running   2 (5m ago)   1h
";
const PODS: &str = "\
$ kubectl get pods -n shop -o wide --show-labels | grep web
web-1 1/1 Running 2 (5m ago) 1h 10.244.1.2 node-a <none> <none> app=web
";

fn command(code: &str, text: &str) -> String {
    let finding = findings(text).into_iter().find(|finding| finding.code == code);
    finding.and_then(|finding| finding.command).unwrap_or_else(|| panic!("{}", transcript(&findings(text))))
}

fn summary(text: &str) -> String {
    analyze(text).report(None, None).services.remove(0).summary
}

#[test]
fn wide_tables_give_the_endpoints() {
    let text = [SERVICES, PODS].concat();
    assert_eq!(summary(&text), "1 of 1 selected pod is a ready endpoint of web.");
    assert!(kubectl(&text, "get ep -n shop").contains("10.244.1.2"));
    assert!(findings(&text).iter().all(|finding| finding.code == "tidied"));
}

#[test]
fn pods_without_labels_do_not_miss() {
    let text = [SERVICES, BARE_PODS].concat();
    assert!(reported("not-shown", &text).contains("6:1 Info not-shown: Pod web-1 is shown without its labels"));
    assert_eq!(command("not-shown", &text), "kubectl get pods -n shop -o wide --show-labels");
    assert!(summary(&text).starts_with("The text cannot tell"));
    assert!(analyze(&text).report(None, None).services[0].pods.is_empty());
}

#[test]
fn a_service_without_its_selector_is_not_selectorless() {
    let text = [&SERVICES.replace("   SELECTOR", "").replace("    app=web", ""), PODS].concat();
    assert_eq!(command("not-shown", &text), "kubectl get svc,pods -n shop -o wide --show-labels");
    assert!(!codes(&text).contains(&"no-selector".into()));
}

#[test]
fn a_pod_without_its_ip_has_one() {
    let pods = BARE_PODS.replace("AGE", "AGE   LABELS").replace("1h", "1h   app=web");
    assert_eq!(summary(&[SERVICES, &pods].concat()), "1 of 1 selected pod is a ready endpoint of web.");
}

#[test]
fn a_pod_that_is_not_ready_needs_no_labels() {
    let text = [SERVICES, &BARE_PODS.replace("1/1     Running", "0/1     CrashLoopBackOff")].concat();
    assert!(reported("printed-not-ready", &text).contains("6:9 Warning printed-not-ready: Pod web-1 is not ready"));
    assert_eq!(command("printed-not-ready", &text), "kubectl describe pod web-1 -n shop");
}

#[test]
fn endpoints_that_disagree_with_the_pods() {
    let listing = |cell: &str| format!("{SERVICES}{PODS}$ kubectl get ep -n shop | grep web\nweb   {cell}   5d\n");
    assert_eq!(command("endpoints-differ", &listing("")), "kubectl get service/web pod/web-1 -n shop -o yaml");
    assert!(!codes(&listing("10.244.1.2:8080")).contains(&"endpoints-differ".into()));
    assert!(codes(&listing("10.244.1.3:8080")).contains(&"endpoints-differ".into()));
}

#[test]
fn a_printout_is_mended_by_a_command() {
    let text = [SERVICES, &PODS.replace("app=web", "app=Web")].concat();
    assert!(reported("selector-case", &text).contains("To fix it: Select app=Web."));
    let words = shlex::split(&command("selector-case", &text)).unwrap();
    assert_eq!(words[..9].join(" "), "kubectl patch service web -n shop --type json -p");
    let patch = serde_json::json!([{"op": "replace", "path": "/spec/selector/app", "value": "Web"}]);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&words[9]).unwrap(), patch);
}

#[test]
fn a_trace_stops_at_what_is_not_shown() {
    let services = [SERVICES, &SERVICES.replace("10.96.0.7", "None")];
    for (service, pods, lack) in [(0, BARE_PODS, "labels"), (1, BARE_PODS, "labels"), (0, PODS, "target ports")] {
        let trace = analyze(&[services[service], pods].concat()).trace(&Request::to("web.shop:80")).unwrap();
        assert_eq!(trace.summary, "The text cannot tell whether the request arrives.");
        assert!(trace.hops.last().unwrap().reason.contains(&format!("without its {lack}")), "{trace:?}");
    }
}

#[test]
fn get_all_has_the_kind_before_each_name() {
    let text = "\
NAME                       READY   STATUS    RESTARTS   AGE
----                       -----   ------    --------   ---
pod/web-5d8c6f49b7-m4tzc   1/1     Running   0          9m

NAME          TYPE       CLUSTER-IP   EXTERNAL-IP   PORT(S)        AGE
service/web   NodePort   10.96.0.7    <none>        80:30080/TCP   9m

NAME                  READY   UP-TO-DATE   AVAILABLE   AGE
deployment.apps/web   1/1     1            1           9m

NAME                             DESIRED   CURRENT   READY   AGE
replicaset.apps/web-5d8c6f49b7   1         1         1       9m
";
    assert_eq!(codes(text), ["not-shown"]);
    assert_eq!(kubectl(text, "get pods").lines().count(), 2);
    assert!(kubectl(text, "get svc").contains("80:30080/TCP"));
}

#[test]
fn a_table_without_its_namespace_is_not_elsewhere() {
    let pods = "web-1 1/1 Running 0 1h 10.244.1.2 node-a <none> <none> app=web\n";
    let found = findings(&[pods, SERVICES].concat());
    assert!(found.iter().all(|finding| finding.severity == Severity::Info), "{}", transcript(&found));
}

#[test]
fn a_service_cannot_be_edited_into_another_namespace() {
    let pods =
        "$ kubectl get pods -A -o wide --show-labels\nteam web-1 1/1 Running 0 1h 10.0.0.2 a <none> <none> app=web\n";
    let services = SERVICES.replace("-n shop", "-A").replace("NAME ", "NAMESPACE NAME ").replace("web  ", "shop web  ");
    assert_eq!(command("other-namespace", &[&services, pods].concat()), "kubectl get service web -n shop -o yaml");
}

#[test]
fn a_service_that_lists_nothing_asks_for_its_pods() {
    let text = format!("{SERVICES}$ kubectl get ep -n shop\nNAME   ENDPOINTS   AGE\nweb    <none>      5d\n");
    assert_eq!(command("not-shown", &text), "kubectl get pods -n shop -o wide --show-labels");
}
