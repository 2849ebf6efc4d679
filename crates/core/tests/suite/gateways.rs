//! Gateway API and Ingress classes: against a real controller's answers, and the cases of `conformance/claims`.

use endpoints_core::{HopVerdict, Outcome, Request, Severity, Trace};
use serde_json::{Value, json};

use crate::harness::*;

fn case(name: &str) -> String {
    read(format!("conformance/claims/{name}/manifest.yaml"))
}

fn ask(text: &str, url: &str) -> Trace {
    let mut request = Request::to(url);
    request.from = Some("outside".into());
    analyze(text).trace(&request).unwrap()
}

/// The pod that the request reaches, or else the status or the outcome.
fn fate(text: &str, url: &str) -> String {
    let trace = ask(text, url);
    match (trace.summary.rsplit_once("reaches "), trace.status) {
        (Some((_, pod)), _) => pod.trim_end_matches('.').into(),
        (None, Some(status)) => status.to_string(),
        (None, None) => format!("{:?}", trace.outcome),
    }
}

/// What the script's last command prints.
fn printed(text: &str, script: &str) -> String {
    play(text, script).trim_end().lines().last().unwrap().into()
}

fn faults(text: &str) -> Vec<String> {
    findings(text).into_iter().filter(|it| it.severity != Severity::Info).map(|it| it.code).collect()
}

#[test]
fn each_request_gets_its_recorded_answer() {
    let mut wrong = Vec::new();
    for case in entries("conformance/gateways") {
        let analysis = analyze(&read(case.join("manifest.yaml")));
        for line in read(case.join("1.34/answers.jsonl")).lines() {
            let row: Value = serde_json::from_str(line).unwrap();
            let headers = row["headers"].as_object().unwrap().iter();
            let headers: Vec<_> = headers.map(|(name, value)| format!("{name}: {}", value.as_str().unwrap())).collect();
            let request = json!({"target": row["url"], "from": "outside", "method": row["method"], "headers": headers});
            let trace = analysis.trace(&serde_json::from_value(request).unwrap()).unwrap();
            if json!([trace.status, trace.backends]) != json!([row["status"], row["backends"]]) {
                wrong.push(format!("{}: {line}\n{trace:?}", case.display()));
            }
        }
    }
    assert!(wrong.is_empty(), "{} differ:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn each_route_is_accepted_or_refused_as_it_was_recorded() {
    let accepted = |list: &str| -> Vec<Value> {
        let routes = items(list).into_iter().filter(|item| item["kind"] == "HTTPRoute");
        let summary = |route: Value| {
            let conditions = route["status"]["parents"][0]["conditions"].as_array().cloned().unwrap_or_default();
            let accepted = conditions.iter().find(|it| it["type"] == "Accepted").map(|it| it["status"].clone());
            json!([route["metadata"]["name"], accepted, route["spec"]])
        };
        routes.map(summary).collect()
    };
    for case in entries("conformance/gateways") {
        let ours = kubectl(&read(case.join("manifest.yaml")), "get httproutes -A -o yaml");
        assert_eq!(accepted(&ours), accepted(&read(case.join("1.34/routes.yaml"))), "{}", case.display());
    }
}

#[test]
fn each_claim_about_a_url_holds() {
    for (name, url, expected) in [
        ("gw-https-redirect", "https://shop.example/", "web"),
        ("gw-https-redirect", "http://shop.example/", "301"),
        ("gw-https-redirect", "http://shop.example:443/", "Refused"),
        ("gw-listener-hostnames", "http://a.example/", "a"),
        ("gw-listener-hostnames", "http://b.example/", "b"),
        ("gw-listener-hostnames", "http://c.example/", "404"),
        ("gw-listener-port", "http://shop.example:8080/", "web"),
        ("gw-listener-port", "https://shop.example/", "Refused"),
        ("gw-method-get", "http://shop.example/", "reads"),
        ("gw-other-routes", "http://shop.example/", "web"),
        ("gw-parent-missing", "http://shop.example/", "404"),
        ("gw-parent-missing", "http://other.example/", "404"),
        ("gw-parent-missing", "http://third.example/", "404"),
        ("gw-reference-grant", "http://shop.example/a", "a"),
        ("gw-reference-grant", "http://shop.example/b", "500"),
        ("gw-route-invalid", "http://a.example/api", "404"),
        ("gw-route-not-allowed", "http://shop.example/", "404"),
        ("gw-rule-without-backend", "http://shop.example/none", "500"),
        ("gw-rule-without-backend", "http://shop.example/absent", "500"),
        ("ing-class", "http://shop.example/", "Unknown"),
        ("ing-controller-guess", "http://shop.example/", "Unknown"),
        ("ing-migrating", "http://shop.example/api", "Unknown"),
        ("ing-migrating", "http://shop.example/", "Unknown"),
        ("ing-through-controller", "http://kind-worker:30080/", "404"),
        ("ing-through-controller", "http://shop.example:30080/", "web"),
        ("ing-through-controller", "kind-worker:30080", "ingress-nginx"),
        ("ing-two-classes", "http://shop.example/admin", "Unknown"),
        ("ing-two-classes", "http://other.example/x", "404"),
    ] {
        assert_eq!(fate(&case(name), url), expected, "{name} {url}");
    }
    for host in ["shop.local", "myapp", "shop.localhost", "hello-world.info", "localhost", "my.store", "demo.minikube"]
    {
        assert_eq!(fate(&case("ing-host-unusual-domain"), &format!("http://{host}/")), "web", "{host}");
    }
}

#[test]
fn each_refusal_is_a_finding() {
    assert_eq!(faults(&case("gw-parent-missing")), ["route-not-accepted", "gateway-not-found"]);
    assert_eq!(faults(&case("gw-route-not-allowed")), ["route-not-accepted"]);
    assert_eq!(faults(&case("gw-reference-grant")), ["backend-not-granted"]);
    assert_eq!(faults(&case("gw-route-invalid")), ["rejected", "unknown-field", "rejected", "rejected", "rejected"]);
    assert_eq!(faults(&case("ing-class")), ["class-not-found"]);
    assert_eq!(codes(&case("gw-other-routes")).iter().filter(|code| *code == "backend-not-found").count(), 2);
}

#[test]
fn curl_passes_its_method_and_headers_and_follows_redirects() {
    let text = case("gw-method-get");
    assert!(printed(&text, "curl -s http://shop.example/").contains("reads"));
    assert!(!printed(&text, "curl -s -X POST http://shop.example/").contains("reads"));
    assert!(printed(&text, "curl -s -H 'Version: two' http://shop.example/v").contains("canary"));
    let text = case("gw-https-redirect");
    assert!(play(&text, "curl -sI http://shop.example/a?b").contains("Location: https://shop.example/a?b"));
    assert!(printed(&text, "curl -sL http://shop.example/").contains("pod web"));
    assert!(printed(&text, "wget -qO- http://shop.example/").contains("pod web"));
    let text = case("ing-through-controller");
    assert!(printed(&text, "curl -s -H 'Host: shop.example' http://172.18.0.2:30080/x").contains("pod web"));
    assert!(printed(&text, "curl -s --resolve shop.example:30080:172.18.0.2 shop.example:30080").contains("pod web"));
    assert!(printed(&text, "curl -s -H 'Host: nope.example' http://172.18.0.2:30080/x").starts_with("404"));
}

#[test]
fn weights_share_the_requests() {
    let count = |path, word| {
        printed(
            &case("gw-weights"),
            &format!("for i in {{1..100}}; do curl -s shop.example{path}; done | grep -c {word}"),
        )
    };
    assert_eq!((count("/", "canary"), count("/half", "Internal")), ("1".into(), "50".into()));
    assert_eq!(ask(&case("gw-weights"), "http://shop.example/half").hops[0].verdict, HopVerdict::Partial);
}

const WEB: &str = "{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [
  {name: tcp, port: 80}, {name: udp, port: 80, protocol: UDP}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web}}, spec: {containers: [{name: c, image: a}]}}
";

fn object(kind: &str, name: &str, spec: &str) -> String {
    format!(
        "---\n{{apiVersion: gateway.networking.k8s.io/v1, kind: {kind}, metadata: {{name: {name}}}, spec: {spec}}}\n"
    )
}

fn gateway(listeners: &str, more: &str) -> String {
    object("Gateway", "g", &format!("{{gatewayClassName: c, listeners: [{listeners}]{more}}}"))
}

fn route(kind: &str, parent: &str, more: &str, rule: &str) -> String {
    object(
        kind,
        "r",
        &format!("{{parentRefs: [{parent}]{more}, rules: [{{backendRefs: [{{name: web, port: 80}}]{rule}}}]}}"),
    )
}

const HTTP: &str = "{name: l, port: 80, protocol: HTTP}";

#[test]
fn every_kind_of_route_leads_to_its_backend() {
    for (listener, kind, more, target) in [
        ("protocol: TCP", "TCPRoute", "", "db.example:5432"),
        ("protocol: TLS, tls: {mode: Passthrough}", "TLSRoute", ", hostnames: [db.example]", "https://db.example:5432"),
        ("protocol: HTTP", "GRPCRoute", "", "http://db.example:5432/shop.Cart/Add"),
    ] {
        let text = WEB.to_owned()
            + &gateway(&format!("{{name: l, port: 5432, {listener}}}"), "")
            + &route(kind, "{name: g}", more, "");
        assert_eq!((fate(&text, target), faults(&text)), ("web".into(), vec![]), "{kind}");
    }
    let text =
        WEB.to_owned() + &gateway("{name: l, port: 53, protocol: UDP}", "") + &route("UDPRoute", "{name: g}", "", "");
    let request = json!({"target": "dns.example:53", "from": "outside", "protocol": "UDP"});
    assert_eq!(analyze(&text).trace(&serde_json::from_value(request).unwrap()).unwrap().outcome, Outcome::Forwarded);
}

#[test]
fn a_listener_set_counts_only_where_its_gateway_allows_it() {
    let set = object("ListenerSet", "s", "{parentRef: {name: g}, listeners: [{name: l, port: 81, protocol: HTTP}]}");
    let rest = format!("{WEB}{set}{}", route("HTTPRoute", "{name: s, kind: ListenerSet}", "", ""));
    let allowing = rest.clone() + &gateway(HTTP, ", allowedListeners: {namespaces: {from: Same}}");
    assert_eq!((fate(&allowing, "http://a.example:81/"), faults(&allowing)), ("web".into(), vec![]));
    assert_eq!(faults(&allowing.replace("port: 81", "port: 80")), ["listener-not-accepted", "route-not-accepted"]);
    let refusing = rest + &gateway(HTTP, "");
    assert_eq!(faults(&refusing), ["listener-not-accepted", "route-not-accepted"]);
    assert!(!ask(&refusing, "http://a.example:81/").outcome.arrives());
}

#[test]
fn a_gateway_that_is_not_pasted_leaves_the_hop_unknown() {
    let trace = ask(&(WEB.to_owned() + &route("HTTPRoute", "{name: g}", "", "")), "http://a.example/");
    assert_eq!((trace.hops[0].verdict, trace.status), (HopVerdict::Unknown, None));
}

#[test]
fn a_printed_condition_outranks_ours() {
    let with = |parent: &str, status: &str| {
        let conditions = format!("[{{type: Accepted, status: '{status}', reason: Custom}}]");
        let status = format!("]}}, status: {{parents: [{{parentRef: {parent}, conditions: {conditions}}}]}}}}\n");
        format!(
            "{WEB}{}{}{status}",
            gateway(HTTP, ""),
            route("HTTPRoute", parent, "", "").strip_suffix("]}}\n").unwrap()
        )
    };
    let refused = with("{name: g}", "False");
    assert_eq!(
        (fate(&refused, "http://a.example/"), faults(&refused)),
        ("404".into(), vec!["route-not-accepted".into()])
    );
    assert!(kubectl(&refused, "describe httproute r").contains("Custom"));
    let accepted = with("{name: g}", "True")
        .replace("protocol: HTTP", "protocol: HTTP, allowedRoutes: {kinds: [{kind: GRPCRoute}]}");
    assert_eq!((fate(&accepted, "http://a.example/"), faults(&accepted)), ("web".into(), vec![]));
}

#[test]
fn a_rewrite_replaces_whole_elements() {
    let rule = ", matches: [{path: {value: /a}}], filters: [{type: URLRewrite, urlRewrite: {hostname: b.example, \
                path: {type: ReplacePrefixMatch, replacePrefixMatch: /}}}]";
    let text = WEB.to_owned() + &gateway(HTTP, "") + &route("HTTPRoute", "{name: g}", "", rule);
    for (path, rewritten) in [("/a", "/"), ("/a/", "/"), ("/a/x?q", "/x?q")] {
        let reason = ask(&text, &format!("http://a.example{path}")).hops.remove(0).reason;
        assert!(reason.ends_with(&format!("to b.example{rewritten}.")), "{reason}");
    }
}

#[test]
fn a_policy_judges_the_pods_of_the_gateway_that_carries_the_request() {
    let labels = "app: envoy, gateway.envoyproxy.io/owning-gateway-name: gw, \
                  gateway.envoyproxy.io/owning-gateway-namespace: default";
    let text = case("ing-controller-guess").replace("app: envoy", labels);
    assert_eq!((fate(&text, "http://shop.example/"), faults(&text)), ("web".into(), vec![]));
    assert_eq!(fate(&text.replace("name: envoy-gateway-system}", "name: other}"), "http://shop.example/"), "504");
}

#[test]
fn an_unknown_kind_is_no_misspelling() {
    for header in [
        "gateway.networking.k8s.io/v1, kind: XCPRoute",
        "gateway.networking.x-k8s.io/v1alpha1, kind: XListenerSet",
        "networking.istio.io/v1, kind: Gateway",
    ] {
        let text = format!("{{apiVersion: {header}, metadata: {{name: a}}, spec: {{own: 1}}}}");
        assert_eq!(faults(&text), [""; 0], "{header}");
    }
    assert_eq!(faults(&route("HttpRoute", "{name: g}", "", "")), ["kind-or-version"]);
}

#[test]
fn a_link_keeps_what_decides_a_route_and_no_headers_value() {
    for name in ["gw-https-redirect", "gw-reference-grant", "gw-route-not-allowed", "gw-method-get", "ing-class"] {
        let (text, url) = (case(name), "http://shop.example/a");
        assert_eq!((fate(&redacted(&text), url), codes(&redacted(&text))), (fate(&text, url), codes(&text)), "{name}");
    }
    assert!(!redacted(&case("gw-method-get")).contains("value: two"));
}

#[test]
fn the_status_is_unknown_where_a_rule_sets_a_deadline() {
    let status = |limit| {
        let route = route("HTTPRoute", "{name: g}", "", &format!(", timeouts: {{request: {limit}}}"));
        ask(&format!("{WEB}{}{route}", gateway(HTTP, "")), "http://a.example/").status
    };
    assert_eq!((status("0s"), status("500ms")), (Some(200), None));
}

#[test]
fn what_the_definitions_refuse_is_refused() {
    let text = read("conformance/rejected-gateways/manifest.yaml");
    let recorded = read("conformance/rejected-gateways/create.txt");
    let ours: Vec<String> = findings(&text).into_iter().map(|finding| finding.message).collect();
    let names = text.split("metadata: {name: ").skip(1).map(|rest| rest.split('}').next().unwrap());
    for name in names {
        let is_refused =
            ours.iter().any(|it| it.starts_with("Kubernetes rejects") && it.contains(&format!(" {name}:")));
        assert_eq!(is_refused, !recorded.contains(&format!("/{name} created")), "{name}");
    }
}

#[test]
fn a_description_says_what_its_manifest_does() {
    for name in ["gw-https-redirect", "gw-method-get", "gw-route-not-allowed", "gw-weights"] {
        let text = case(name);
        let rest =
            text.split("---\n").filter(|it| !it.contains("gateway.networking")).collect::<Vec<_>>().join("---\n");
        let printed = format!(
            "{rest}\n$ kubectl describe gateways,httproutes -A\n{}",
            kubectl(&text, "describe gateways,httproutes -A")
        );
        for read in [&printed, &redacted(&printed)] {
            let urls = ["http://shop.example/", "https://shop.example/", "http://shop.example/half"];
            assert_eq!(urls.map(|url| fate(read, url)), urls.map(|url| fate(&text, url)), "{read}");
        }
    }
}

#[test]
fn the_console_takes_every_version_that_is_served() {
    let text =
        case("gw-reference-grant").replace("gateway.networking.k8s.io/v1\n", "gateway.networking.k8s.io/v1beta1\n");
    let script = format!(
        "kubectl create ns granted\nkubectl create ns closed\nkubectl apply -f - <<EOF\n{text}EOF\ncurl -s \
         shop.example/a"
    );
    assert!(printed("", &script).contains("pod a"), "{}", play("", &script));
}
