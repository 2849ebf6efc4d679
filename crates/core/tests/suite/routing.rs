//! A URL's way through Ingresses and HTTPRoutes, as their specifications give it.

use endpoints_core::{Hop, HopVerdict, Request};

use crate::harness::*;

fn hop(routers: &str, url: &str) -> Hop {
    let service = |name| {
        format!("---\n{{apiVersion: v1, kind: Service, metadata: {{name: {name}}}, spec: {{ports: [{{port: 80}}]}}}}\n")
    };
    let mut request = Request::to(url);
    request.from = Some("outside".into());
    let trace = analyze(&(routers.to_owned() + &["a", "b", "c"].map(service).concat())).trace(&request).unwrap();
    trace.hops.into_iter().find(|hop| matches!(hop.name.as_str(), "Ingress" | "Gateway")).expect(url)
}

#[track_caller]
fn assert_hop(routers: &str, url: &str, verdict: HopVerdict, words: &str) {
    let hop = hop(routers, url);
    assert!(hop.verdict == verdict && hop.reason.contains(words), "{url}: {hop:?}");
}

/// Each rule is `HOST TYPE PATH SERVICE`.
fn ingress(name: &str, rules: &[&str]) -> String {
    let mut text = format!("---\napiVersion: networking.k8s.io/v1\nkind: Ingress\nmetadata: {{name: {name}}}\n");
    text += "spec:\n  rules:\n";
    for rule in rules {
        let [host, path_type, path, service] = rule.split(' ').collect::<Vec<_>>()[..] else { panic!("{rule}") };
        let backend = format!("{{service: {{name: {service}, port: {{number: 80}}}}}}");
        text += &format!("  - host: '{host}'\n    http:\n      paths:\n");
        text += &format!("      - {{path: '{path}', pathType: {path_type}, backend: {backend}}}\n");
    }
    text
}

const GATEWAY: &str = "{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: g}, spec: {
  gatewayClassName: any, listeners: [{name: l, port: 80, protocol: HTTP}]}}
";

fn route(rules: &[&str]) -> String {
    format!(
        "apiVersion: gateway.networking.k8s.io/v1beta1\nkind: HTTPRoute\nmetadata: {{name: r}}\nspec:\n  \
         parentRefs: [{{name: g}}]\n  hostnames: [other.test, '*.test']\n  rules: [{}]\n---\n{GATEWAY}",
        rules.join(", ")
    )
}

#[test]
fn the_closest_host_and_the_longest_path_win() {
    let rules = ["x.test Prefix / a", "x.test Prefix /api/ b", "x.test Exact /api c", "*.test Prefix /api/v2 c"];
    let text = ingress("i", &rules);
    for (url, service) in [("x.test/apis", "a"), ("x.test/api/v2", "b"), ("X.test/api?q", "c"), ("y.test/api/v2", "c")]
    {
        assert_hop(&text, &format!("http://{url}"), HopVerdict::Pass, &format!("Service {service},"));
    }
    assert_hop(&text, "http://y.test/", HopVerdict::Fail, "404");
    let with_default = text + "  defaultBackend: {service: {name: b, port: {number: 80}}}\n";
    assert_hop(&with_default, "http://y.test/", HopVerdict::Pass, "default backend of Ingress i leads to Service b");
}

#[test]
fn what_a_controller_decides_is_unknown() {
    let specific = ingress("i", &["x.test ImplementationSpecific /api a", "x.test ImplementationSpecific /v(.*) b"]);
    assert_hop(&specific, "http://x.test/api/1", HopVerdict::Pass, "Service a,");
    assert_hop(&specific, "http://x.test/apis", HopVerdict::Unknown, "Only the controller");
    assert_hop(&specific, "http://x.test/v1", HopVerdict::Unknown, "Service b,");
    let twins = ingress("i", &["x.test Prefix / a"]) + &ingress("j", &["x.test Prefix / b"]);
    assert_hop(&twins, "http://x.test/", HopVerdict::Unknown, "Ingress j (prefix /) fits as well");
    let annotated = ingress("i, annotations: {example.test/rewrite: /}", &["x.test Prefix / a"]);
    assert_hop(&annotated, "http://x.test/", HopVerdict::Pass, "example.test/rewrite are not simulated");
}

#[test]
fn a_routes_matches_go_by_precedence() {
    let text = route(&[
        "{backendRefs: [{name: a, port: 80}]}",
        "{matches: [{queryParams: [{name: v, value: '2'}]}], backendRefs: [{name: b, port: 80}]}",
        "{matches: [{path: {value: /beta}, headers: [{name: h, value: x}]}], backendRefs: [{name: c, port: 80}]}",
    ]);
    assert_hop(&text, "http://deep.x.test/?v=1", HopVerdict::Pass, "Service a,");
    assert_hop(&text, "http://x.test/?v=2", HopVerdict::Pass, "Service b,");
    assert_hop(&text, "http://x.test/beta", HopVerdict::Pass, "would take it with the right h header");
}

#[test]
fn a_routes_backends_go_by_weight_kind_and_port() {
    for (backends, verdict, words) in [
        ("{name: a, port: 80, weight: 0}, {name: b, port: 80}", HopVerdict::Pass, "leads to Service b, port 80."),
        ("{name: a, port: 80, weight: 3}, {name: b, port: 80}", HopVerdict::Pass, "Service a, port 80 (3 in 4)"),
        ("{name: a, port: 81}", HopVerdict::Fail, "no TCP port 81"),
        ("{name: z, port: 80}", HopVerdict::Fail, "not in the text"),
        ("{name: a, kind: Bucket}", HopVerdict::Unknown, "Bucket a"),
    ] {
        assert_hop(&route(&[&format!("{{backendRefs: [{backends}]}}")]), "http://x.test/", verdict, words);
    }
    let abroad = route(&["{backendRefs: [{name: a, namespace: default, port: 80}]}"]);
    let abroad = abroad.replace("{name: r}", "{name: r, namespace: edge}");
    assert_hop(&abroad.replace(GATEWAY, ""), "http://x.test/", HopVerdict::Unknown, "ReferenceGrant in default");
}
