//! Ingresses and HTTPRoutes that name what is not there.

use super::*;

fn with_backend(service: &str) -> String {
    format!(
        "{HEALTHY}---\napiVersion: networking.k8s.io/v1\nkind: Ingress\nmetadata: {{name: front}}\nspec:\n  \
         defaultBackend:\n    service: {service}\n"
    )
}

#[test]
fn misspelt_service() {
    assert_snapshot!(mended("backend-not-found", &with_backend("{name: shpo, port: {name: http}}")));
}

#[test]
fn service_of_another_manifest() {
    assert_snapshot!(reported("backend-not-found", &with_backend("{name: grafana, port: {number: 3000}}")));
}

#[test]
fn service_in_another_namespace() {
    let text = with_backend("{name: shop, port: {number: 80}}").replace("name: front}", "name: a, namespace: edge}");
    assert_snapshot!(reported("backend-not-found", &text));
}

#[test]
fn target_port_in_place_of_port() {
    assert_snapshot!(mended("backend-port", &with_backend("{name: shop, port: {name: web}}")));
}

#[test]
fn name_of_an_unnamed_port() {
    let text = replace(&with_backend("{name: shop, port: {name: 'http'}}"), "- name: http\n    port", "- port");
    assert_snapshot!(mended("backend-port", &text));
}

#[test]
fn an_action_is_no_service() {
    assert_eq!(findings(&with_backend("{name: ssl-redirect, port: {name: use-annotation}}")), []);
}

#[test]
fn ingress_of_a_removed_version() {
    let text = "apiVersion: extensions/v1beta1\nkind: Ingress\nspec: {backend: {serviceName: a, servicePort: 80}}\n";
    assert_snapshot!(reported("kind-or-version", text));
}

fn with_route(gateway: &str, parent: &str, backend: &str) -> String {
    let header = "---\napiVersion: gateway.networking.k8s.io/v1\nkind:";
    format!(
        "{HEALTHY}{header} Gateway\nmetadata: {gateway}\nspec:\n  gatewayClassName: any\n  listeners:\n  \
         - {{name: http, port: 80, protocol: HTTP, allowedRoutes: {{namespaces: {{from: All}}}}}}\n\
         {header} HTTPRoute\nmetadata: {{name: front}}\nspec:\n  parentRefs:\n  - {parent}\n  rules:\n  \
         - backendRefs: [{{name: shop, port: 80{backend}}}]\n"
    )
}

#[test]
fn misspelt_listener() {
    assert_snapshot!(mended("route-not-accepted", &with_route("{name: edge}", "{name: edge, sectionName: htp}", "")));
}

#[test]
fn gateway_in_another_namespace() {
    assert_snapshot!(mended("gateway-not-found", &with_route("{name: edge, namespace: infra}", "name: edge", "")));
}

#[test]
fn backend_without_a_grant() {
    let text = with_route("{name: edge}", "name: edge", ", namespace: other");
    assert_snapshot!(reported("backend-not-granted", &text));
}

#[test]
fn two_protocols_on_one_port() {
    let text = with_route("{name: edge}", "name: edge", "");
    let text = replace(&text, "  listeners:\n", "  listeners:\n  - {name: raw, port: 80, protocol: TCP}\n");
    assert_snapshot!(reported("listener-not-accepted", &text));
}

#[test]
fn misspelt_class() {
    let class =
        "{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: nginx}, spec: {controller: a.test/b}}";
    let text = with_backend("{name: shop, port: {number: 80}}") + &format!("  ingressClassName: ngnix\n---\n{class}\n");
    assert_snapshot!(mended("class-not-found", &text));
}
