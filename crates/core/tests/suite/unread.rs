//! No firm verdict past what was read: other policies, and what plugins and clients decide.

use endpoints_core::{HopVerdict, Outcome, Severity, Trace};

use crate::harness::*;
use crate::ways::{case, trace};

const PODS: &str = "
{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web}}, spec: {containers: [{name: c, image: nginx}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: cart, labels: {app: cart}}
spec: {containers: [{name: c, image: a, env: [{name: WEB_URL, value: 'http://web:80'}]}]}
";

const DENY: &str = "---
{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: deny}, spec: {podSelector: {}}}
";

fn policy(header: &str, namespace: &str, spec: &str) -> String {
    let (version, kind) = header.split_once(' ').unwrap();
    let metadata = format!("{{name: other, namespace: {namespace}, annotations: {{note: hunter2}}}}");
    format!("---\napiVersion: {version}\nkind: {kind}\nmetadata: {metadata}\n{spec}\n")
}

fn doubts(trace: &Trace, words: &str) -> bool {
    trace
        .hops
        .iter()
        .any(|hop| hop.verdict == HopVerdict::Unknown && hop.reason.contains(words) && !hop.lines.is_empty())
}

#[test]
fn a_policy_of_another_kind_is_named_and_leaves_the_hop_unknown() {
    for (name, title, presumed) in [
        ("np-calico-kind", "NetworkPolicy deny of projectcalico.org", Outcome::Forwarded),
        ("np-other-kinds", "CiliumNetworkPolicy allow", Outcome::Dropped),
    ] {
        let trace = trace(&case(name), "web:80", "pod");
        assert!(doubts(&trace, title) && trace.summary.contains(title), "{trace:?}");
        assert_eq!((trace.outcome, trace.presumed), (Outcome::Unknown, Some(presumed)));
        assert!(findings(&case(name)).iter().all(|finding| finding.severity == Severity::Info), "{name}");
    }
}

#[test]
fn only_a_policy_that_may_bear_counts_and_a_link_keeps_that() {
    const CILIUM: &str = "cilium.io/v2 CiliumNetworkPolicy";
    const CALICO: &str = "projectcalico.org/v3 NetworkPolicy";
    const GLOBAL: &str = "crd.projectcalico.org/v1 GlobalNetworkPolicy";
    const ADMIN: &str = "policy.networking.k8s.io/v1alpha2 ClusterNetworkPolicy";
    const AUTHORIZATION: &str = "security.istio.io/v1 AuthorizationPolicy";
    const VIRTUAL: &str = "networking.istio.io/v1 VirtualService";
    assert!(codes(&format!("{PODS}{DENY}")).contains(&"policy-shuts-out".into()));
    for (header, namespace, spec, bears) in [
        (CILIUM, "default", "spec: {endpointSelector: {matchLabels: {'k8s:app': web}}, ingress: [{a: hunter2}]}", true),
        (CILIUM, "default", "spec: {endpointSelector: {matchLabels: {app: db}}, ingress: [{}]}", false),
        (CILIUM, "default", "spec: {endpointSelector: {matchLabels: {app: web}}, egress: [{}]}", false),
        (CILIUM, "default", "specs: [{endpointSelector: {}, ingressDeny: [{a: hunter2}]}]", true),
        (CILIUM, "shop", "spec: {endpointSelector: {}, ingress: [{}]}", false),
        (CALICO, "default", "spec: {selector: \"app in {'web', 'db'} && !has(x)\"}", true),
        (CALICO, "default", "spec: {selector: app == 'db'}", false),
        (CALICO, "default", "spec: {selector: app == 'hunter2' || app == 'web'}", true),
        (GLOBAL, "shop", "spec: {selector: all(), types: [Ingress]}", true),
        (GLOBAL, "shop", "spec: {namespaceSelector: projectcalico.org/name == 'shop'}", false),
        (ADMIN, "shop", "spec: {subject: {namespaces: {matchLabels: {team: a}}}, ingress: [{name: hunter2}]}", true),
        (ADMIN, "shop", "spec: {subject: {pods: {podSelector: {matchLabels: {app: db}}}}, ingress: [{}]}", false),
        (AUTHORIZATION, "istio-system", "spec: {rules: [{when: [{values: [hunter2]}]}]}", true),
        (AUTHORIZATION, "default", "spec: {selector: {matchLabels: {app: cart}}}", false),
        (VIRTUAL, "default", "spec: {hosts: [hunter2.com, web], http: [{name: hunter2}]}", true),
        (VIRTUAL, "shop", "spec: {hosts: [web]}", false),
        (VIRTUAL, "default", "spec: {hosts: ['*'], gateways: [edge]}", false),
        ("networking.istio.io/v1 DestinationRule", "shop", "spec: {host: web.default.svc.cluster.local}", true),
    ] {
        let text = format!("{PODS}{DENY}{}", policy(header, namespace, spec));
        let link = redacted(&text);
        assert!(!link.contains("hunter2"), "{link}");
        for text in [text, link] {
            let trace = trace(&text, "web:80", "pod/cart");
            assert_eq!(doubts(&trace, " other "), bears, "{text}");
            assert_eq!(trace.outcome, if bears { Outcome::Unknown } else { Outcome::Dropped }, "{text}");
            assert_eq!(codes(&text).contains(&"policy-shuts-out".into()), !bears, "{text}");
        }
    }
}

#[test]
fn a_policy_on_the_client_lifts_no_denial_at_the_pod() {
    let spec = "spec: {endpointSelector: {matchLabels: {app: cart}}, egress: [{}]}";
    let other = policy("cilium.io/v2 CiliumNetworkPolicy", "default", spec);
    let by_address = |text: &str| {
        let address = trace(PODS, "web:80", "pod").backends.remove(0);
        trace(text, &address, "pod/cart").outcome
    };
    assert_eq!(by_address(&format!("{PODS}{other}")), Outcome::Unknown);
    assert_eq!(by_address(&format!("{PODS}{DENY}{other}")), Outcome::Dropped);
}

#[test]
fn a_request_through_an_ingress_meets_the_policy_too() {
    let ingress = "---\n{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: i}, \
        spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}}\n";
    let other = policy("security.istio.io/v1 AuthorizationPolicy", "default", "spec: {}");
    for deny in ["", DENY] {
        let trace = trace(&format!("{PODS}{ingress}{deny}{other}"), "http://shop.example/", "outside");
        assert!(doubts(&trace, "AuthorizationPolicy other") && trace.outcome == Outcome::Unknown, "{trace:?}");
    }
}

#[test]
fn the_console_chooses_and_says_what_that_rests_on() {
    let script = "kubectl run t --rm -it --image=busybox -- wget -qO- web";
    let (answered, lost) = (play(&case("np-calico-kind"), script), play(&case("np-other-kinds"), script));
    assert!(answered.contains("Hello") && answered.contains("of projectcalico.org changes nothing"), "{answered}");
    assert!(lost.contains("timed out") && lost.contains("CiliumNetworkPolicy allow changes nothing"), "{lost}");
}

#[test]
fn an_outside_client_has_the_family_that_it_dials() {
    let outcome = |target| trace(&case("np-ipv6-outside"), target, "outside").outcome;
    assert_eq!(["[fd00:172:18::2]:30080", "172.18.0.2:30080"].map(outcome), [Outcome::Forwarded, Outcome::Dropped]);
}

#[test]
fn the_address_of_an_outside_client_is_not_known() {
    for target in ["kind-worker:30080", "192.0.2.4:80"] {
        for range in ["198.51.100.0/24", "203.0.113.0/24"] {
            let trace = trace(&case("np-outside-range").replace("198.51.100.0/24", range), target, "outside");
            assert!(doubts(&trace, "client's address") && trace.summary.contains("203.0.113.9"), "{trace:?}");
        }
        let open = trace(&case("np-outside-range").replace("198.51.100.0/24", "0.0.0.0/0"), target, "outside");
        assert!(open.outcome == Outcome::Forwarded && !doubts(&open, "client's address"), "{open:?}");
    }
}

#[test]
fn a_rule_for_a_cache_on_the_node_may_let_dns_through() {
    let text = case("np-node-local-dns");
    let doubtful = trace(&text, "web:80", "pod/client");
    assert!(doubtful.outcome == Outcome::Unknown && doubts(&doubtful, "network plugin"), "{doubtful:?}");
    assert!(!codes(&text).contains(&"policy-blocks-dns".into()));
    assert_eq!(trace(&text.replace("169.254.20", "192.0.2"), "web:80", "pod/client").outcome, Outcome::Unresolved);
}

#[test]
fn traffic_with_a_pods_own_node_passes() {
    let text = case("np-own-node");
    let own = trace(&text, "172.18.0.2:10250", "pod/client");
    assert_eq!((own.hops[0].name.as_str(), own.hops[0].verdict), ("NetworkPolicy", HopVerdict::Pass));
    let masqueraded = trace(&text, "kind-worker:30080", "outside");
    assert!(masqueraded.outcome == Outcome::Unknown && doubts(&masqueraded, "own node"), "{masqueraded:?}");
    assert_eq!(trace(&text, "kind-worker2:10250", "pod/client").outcome, Outcome::Dropped);
    assert_eq!(trace(&text, "kind-worker2:30080", "outside").outcome, Outcome::Dropped);
}
