//! Service settings with a surprising effect.

use super::*;

#[test]
fn external_name_with_a_selector() {
    let text = with_service_field("type: ExternalName\n  externalName: a.test");
    assert_snapshot!(reported("external-name-selector", &text));
}

#[test]
fn dual_stack_preferred() {
    let text = with_service_field("ipFamilyPolicy: PreferDualStack");
    assert_snapshot!(reported("second-family", &text));
}

#[test]
fn more_than_a_thousand_pods() {
    let text = with_replicas(1001);
    assert_snapshot!(reported("over-capacity", &text));
}

#[test]
fn subdomain_of_no_service() {
    let text = with_service_field("clusterIP: None")
        .replace("port: 80\n", "port: 8080\n")
        .replace("      containers:", "      hostname: a\n      subdomain: shops\n      containers:");
    assert_snapshot!(mended("hostname-unused", &text));
}

#[test]
fn address_as_an_external_name() {
    let text =
        "{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {type: ExternalName, externalName: 192.0.2.1}}";
    assert_snapshot!(reported("external-name-ip", text));
}

#[test]
fn only_one_pod_lacks_a_subdomain() {
    let named = |name, fields: &str| pod(name, "app: shop", "").replace("spec: {", &format!("spec: {{{fields}, "));
    let text = service().replace("spec:", "spec:\n  clusterIP: None")
        + &named("one", "hostname: one, subdomain: shop")
        + &named("two", "hostname: two");
    assert_snapshot!(reported("hostname-unused", &text));
}

#[test]
fn a_service_name_cannot_be_changed() {
    let text = with_service_field("clusterIP: None")
        .replace("Deployment", "StatefulSet")
        .replace("  template:", "  serviceName: shops\n  template:");
    assert_snapshot!(reported("hostname-unused", &text));
}

#[test]
fn a_clash_points_at_the_other_service() {
    for spec in ["type: NodePort, ports: [{port: 80, nodePort: 30080}]", "clusterIP: 10.96.0.9, ports: [{port: 80}]"] {
        let service = |name| format!("apiVersion: v1\nkind: Service\nmetadata: {{name: {name}}}\nspec: {{{spec}}}\n");
        let refusals = analyze(&["a", "b"].map(service).join("---\n")).refusals();
        assert_eq!((refusals.len(), refusals[0].line, refusals[0].related[0].line), (1, 9, 4));
    }
}

#[test]
fn annotations_hold_256_kib() {
    let refusals = |bytes: usize| {
        let metadata = format!("{{name: a, annotations: {{k: {}}}}}", "v".repeat(bytes - 1));
        analyze(&format!("apiVersion: v1\nkind: Endpoints\nmetadata: {metadata}\n")).refusals().len()
    };
    assert_eq!([refusals(262_144), refusals(262_145)], [0, 1]);
}

#[test]
fn deprecated_value() {
    assert_snapshot!(reported("server-warning", &with_service_field("trafficDistribution: PreferClose")));
}
