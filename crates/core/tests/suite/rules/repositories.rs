//! What real repositories have: addresses in ConfigMaps, ports that nothing declares, and objects that a chart makes.

use endpoints_core::Severity;

use super::*;

fn alarms(text: &str) -> Vec<String> {
    findings(text).into_iter().filter(|it| it.severity != Severity::Info).map(|it| it.code).collect()
}

/// Two pods that read one ConfigMap in this way.
fn reading(address: &str, container: &str, spec: &str) -> String {
    let pod = |name| {
        format!(
            "---\n{{apiVersion: v1, kind: Pod, metadata: {{name: {name}}}, \
             spec: {{containers: [{{name: c, image: i, {container}}}], {spec}}}}}\n"
        )
    };
    let map = format!("{{apiVersion: v1, kind: ConfigMap, metadata: {{name: urls}}, data: {{SHOP_URL: '{address}'}}}}");
    format!("{HEALTHY}---\n{map}\n{}{}", pod("cart"), pod("till"))
}

#[test]
fn an_address_in_a_config_map_counts_once_if_a_pod_reads_it() {
    for (container, spec) in [
        ("envFrom: [{configMapRef: {name: urls}}]", ""),
        ("env: [{name: TO, valueFrom: {configMapKeyRef: {name: urls, key: SHOP_URL}}}]", ""),
        ("", "volumes: [{name: v, configMap: {name: urls}}]"),
    ] {
        assert_eq!(alarms(&reading("http://shopp:80", container, spec)), ["name-not-resolved"]);
        assert_eq!(alarms(&reading("http://shop:8080", container, spec)), ["called-port-missing"]);
        assert_eq!(alarms(&reading("http://shop:80", container, spec)), [""; 0]);
    }
    let overridden = "envFrom: [{configMapRef: {name: urls}}], env: [{name: SHOP_URL, value: 'http://shop'}]";
    for unread in ["", overridden] {
        assert_eq!(alarms(&reading("http://shopp:80", unread, "")), [""; 0]);
    }
}

#[test]
fn a_port_that_two_facts_contradict_is_a_warning() {
    let with = |lines: &str| HEALTHY.replace(PORTS, &format!("{PORTS}        {}\n", lines.replace('\n', "\n        ")));
    let (probe, variable) = ("readinessProbe: {tcpSocket: {port: 8087}}", "env: [{name: PORT, value: '8080'}]");
    assert_eq!(alarms(&with(probe)), [""; 0]);
    for second in [variable, "livenessProbe: {tcpSocket: {port: web}}"] {
        assert_eq!(alarms(&with(&format!("{probe}\n{second}"))), ["probe-port"]);
    }
    assert_eq!(alarms(&with(&format!("{}\n{variable}", probe.replace("8087", "8081")))), [""; 0]);
    let undeclared = with(&format!("readinessProbe: {{tcpSocket: {{port: 8080}}}}\n{variable}")).replace(PORTS, "");
    let fixed = mended("undeclared-port", &undeclared.replace("targetPort: web", "targetPort: 8087"));
    assert!(fixed.contains("fix: Target 8080"), "{fixed}");
}

#[test]
fn what_a_chart_or_an_operator_may_make_is_not_missed() {
    let with = |header: &str, name: &str, backend: &str| {
        format!(
            "{HEALTHY}---\n{{{header}, metadata: {{name: {name}}}}}\n---\n{{apiVersion: networking.k8s.io/v1, \
             kind: Ingress, metadata: {{name: a}}, spec: {{defaultBackend: {{service: {{name: {backend}, \
             port: {{number: 80}}}}}}}}}}\n"
        )
    };
    let release = "apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease";
    let (database, secret) =
        ("apiVersion: db.example/v1, kind: Cluster", "apiVersion: a.example/v1, kind: ExternalSecret");
    for (text, expected) in [
        (with(release, "other", "wiki"), &[][..]),
        (with(database, "pg", "pg-rw"), &[]),
        (with(release, "other", "shopp"), &["backend-not-found"]),
        (with(secret, "pg", "pg-rw"), &["backend-not-found"]),
        (with(release, "wiki", "front").replace(SELECTOR, "app: wiki").replacen("name: shop", "name: front", 1), &[]),
        (with(release, "shop", "shop").replace(SELECTOR, "app: shopp"), &["selector-spelling"]),
    ] {
        assert_eq!(alarms(&text), expected, "{text}");
    }
}

#[test]
fn silencing_one_rule_hides_no_other() {
    let codes = |text: &str, ignored| {
        analyze(text).report_ignoring(None, None, &[ignored]).findings.into_iter().map(|it| it.code).collect::<Vec<_>>()
    };
    let broken = HEALTHY.replace(SELECTOR, "app: other");
    assert_eq!(
        codes(&format!("{broken}---\nkind: Pod\nmetadata:\n  {{{{ a }}}}: b\n  c\n"), "template"),
        ["selector-value"]
    );
    assert_eq!(
        codes(&HEALTHY.replace("image: shop", "image: shop\n        colour: red"), "unknown-field"),
        ["check-incomplete"]
    );
}

#[test]
fn a_suggested_command_quotes_a_name() {
    let route = "{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: a}, \
        spec: {parentRefs: [{name: 'g; id'}], rules: [{backendRefs: [{name: 'b; id', port: 80}]}]}}";
    let messages: String = findings(route).into_iter().map(|finding| finding.message).collect();
    assert!(messages.contains("service 'b; id' -n") && messages.contains("get 'gateway/g; id' -n"), "{messages}");
}
