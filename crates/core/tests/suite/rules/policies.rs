//! NetworkPolicies that stop what was meant to pass.

use super::*;

/// The healthy Service, a pod in `namespace` that calls it, and a policy on the pods of `app`.
fn with_policy(namespace: &str, app: &str, rules: &str) -> String {
    format!(
        "{HEALTHY}---
apiVersion: v1
kind: Pod
metadata: {{name: cart, namespace: {namespace}, labels: {{app: cart}}}}
spec:
  containers: [{{name: main, image: cart, env: [{{name: SHOP_URL, value: 'http://shop.default'}}]}}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{name: guard}}
spec:
  podSelector: {{matchLabels: {{app: {app}}}}}
  {rules}
"
    )
}

const FROM_CART: &str = "ingress:\n  - from:\n    - podSelector:\n        matchLabels:\n          app: cart";

#[test]
fn the_caller_is_admitted() {
    assert_eq!(findings(&with_policy("default", "shop", FROM_CART)), []);
}

#[test]
fn only_others_are_admitted() {
    assert_snapshot!(reported("policy-shuts-out", &with_policy("default", "shop", &FROM_CART.replace("cart", "till"))));
}

#[test]
fn the_caller_is_in_another_namespace() {
    assert_snapshot!(mended("policy-peer-namespace", &with_policy("web", "shop", FROM_CART)));
}

#[test]
fn the_services_port_is_allowed() {
    assert_snapshot!(mended(
        "policy-service-port",
        &with_policy("default", "shop", "ingress: [{ports: [{port: 80}]}]")
    ));
}

#[test]
fn dns_is_forgotten() {
    assert_snapshot!(mended(
        "policy-blocks-dns",
        &with_policy("default", "cart", "egress:\n  - ports: [{port: 8080}]")
    ));
}

#[test]
fn dns_is_looked_for_at_home() {
    let rules = "egress:\n  - ports: [{port: 8080}]\n  - to: [{podSelector: {matchLabels: {k8s-app: kube-dns}}}]";
    assert_snapshot!(mended("policy-peer-namespace", &with_policy("default", "cart", rules)));
}

#[test]
fn an_ingress_controller_is_a_caller() {
    let routed = with_policy("default", "shop", FROM_CART)
        + "---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: shop}
spec: {rules: [{host: shop.test, http: {paths: [{path: /, pathType: Prefix, backend: \
{service: {name: shop, port: {number: 80}}}}]}}]}
";
    let with_controller = routed.replace("labels: {app: cart}", "labels: {app: traefik}").replace("http://shop.", "");
    assert_snapshot!(reported("policy-shuts-out", &routed) + &reported("policy-shuts-out", &with_controller));
}

#[test]
fn a_port_that_the_pod_lacks_is_allowed() {
    let uncalled = |port| {
        with_policy("default", "shop", &format!("ingress: [{{ports: [{{port: {port}}}]}}]"))
            .replace("shop.default", "x")
    };
    assert_snapshot!(
        mended("policy-port-missing", &uncalled("wbe")) + &mended("policy-port-missing", &uncalled("8087"))
    );
    assert_eq!(findings(&uncalled("web}, {port: metrics")), []);
}
