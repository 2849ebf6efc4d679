//! Services that pods name in their arguments.

use super::*;

fn with_caller(text: &str, metadata: &str, spec: &str, address: &str) -> String {
    format!(
        "{text}---\n{{apiVersion: v1, kind: Pod, metadata: {{name: cart{metadata}}}, \
         spec: {{{spec}containers: [{{name: c, image: i, args: ['--to={address}']}}]}}}}\n"
    )
}

#[test]
fn a_misspelt_service() {
    assert_snapshot!(mended("name-not-resolved", &with_caller(HEALTHY, "", "", "shopp:80")));
}

#[test]
fn a_caller_on_the_host_network() {
    assert_snapshot!(mended("no-cluster-dns", &with_caller(HEALTHY, "", "hostNetwork: true, ", "shop:80")));
}

#[test]
fn a_call_to_the_pods_port() {
    assert_snapshot!(mended("called-port-missing", &with_caller(HEALTHY, "", "", "shop:8080")));
}

#[test]
fn a_call_to_a_headless_port() {
    let text = with_caller(&with_service_field("clusterIP: None"), ", namespace: front", "", "shop.default:80");
    assert_snapshot!(reported("headless-port", &text));
}

#[test]
fn host_network_with_a_name_that_may_be_a_service() {
    let pod = |host: &str| {
        let containers = format!("[{{name: a, image: a, args: ['--send-to={host}:5140']}}]");
        format!(
            "apiVersion: v1\nkind: Pod\nmetadata: {{name: a}}\nspec: {{hostNetwork: true, containers: {containers}}}"
        )
    };
    assert!(reported("no-cluster-dns", &pod("logs")).contains("Info no-cluster-dns: Pod a calls logs"));
    assert!(codes(&pod("logs.example.com")).is_empty() && codes(&pod("localhost")).is_empty());
}
