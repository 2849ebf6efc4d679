//! Sentences that are easy to get wrong, held against the cases in `conformance/sentences`.

use endpoints_core::page::{Standing, Tab, View};
use itertools::Itertools;

use crate::harness::*;

fn manifest(case: &str) -> String {
    read(format!("conformance/sentences/{case}/manifest.yaml"))
}

/// Every sentence of a view, but for the findings.
pub fn sentences(view: View) -> Vec<String> {
    let mut all = vec![view.summary];
    all.extend(view.listing.notes.into_iter().map(|note| note.text));
    all.extend(view.listing.remarks);
    all.extend(view.listing.rows.into_iter().map(|row| row.help));
    let hops = view.request.and_then(|request| request.trace.ok()).map(|trace| trace.hops).unwrap_or_default();
    all.extend(hops.into_iter().map(|hop| hop.reason));
    all
}

/// What both tabs say of Service web.
fn said(text: &str, version: &str) -> String {
    let mut session = Session::new(text);
    session.query.version = version.parse().unwrap();
    session.query.service = Some("web".into());
    session.query.request = Some(Default::default());
    let tabs = [Tab::Endpoints, Tab::Slices].map(|tab| {
        session.query.tab = tab;
        sentences(session.view()).join("\n")
    });
    tabs.join("\n")
}

#[track_caller]
fn check(case: &str, truth: &str) {
    let wrong = read(format!("conformance/sentences/{case}/wrong.txt"));
    let falsehood = wrong.lines().find_map(|line| line.strip_prefix("false: ")).unwrap();
    let said = said(&manifest(case), "1.34");
    assert!(said.contains(truth) && !said.contains(falsehood), "{said}");
    for finding in findings(&manifest(case)) {
        assert!(!finding.message.contains(falsehood), "{}", finding.message);
    }
}

#[test]
fn a_cluster_ip_is_no_destination() {
    check("endpoints-to-cluster-ip", "10.96.0.50 is the cluster IP of Service real, and kube-proxy does not forward");
    let headless = manifest("endpoints-to-cluster-ip").replacen("spec:\n", "spec:\n  clusterIP: None\n", 1);
    assert!(!said(&headless, "1.34").contains("does not forward"));
}

#[test]
fn an_address_is_no_external_name() {
    check("external-name-ip", "192.0.2.10 as a name, and that name does not resolve");
}

#[test]
fn dns_gives_a_pod_that_lacks_the_named_port() {
    check("headless-named-port", "DNS still gives its address");
}

#[test]
fn dns_does_not_pair_ports() {
    check("headless-no-port", "DNS gives the ready addresses");
}

#[test]
fn a_headless_service_forwards_nothing() {
    check("headless-ports", "a client connects to 8080 itself");
}

#[test]
fn one_pod_has_its_hostname_though_another_lacks_it() {
    check("hostname-unused", "DNS answers for one at one.web.default.svc");
}

#[test]
fn written_addresses_keep_their_order() {
    check("manual-order", "in the order in which they were written");
}

#[test]
fn a_mirrored_slice_holds_a_thousand() {
    check("mirror-150", "up to 1,000 endpoints");
}

#[test]
fn a_terminating_pod_is_the_last_resort_where_the_release_has_one() {
    check("only-terminating", "kube-proxy sends requests to web instead: terminating");
    assert!(!said(&manifest("only-terminating"), "1.23").contains("still answer"));
    let headless = manifest("only-terminating").replacen("spec:\n", "spec:\n  clusterIP: None\n", 1);
    assert!(!said(&headless, "1.34").contains("still answer"));
}

#[test]
fn ports_pair_by_protocol_too() {
    check("port-protocol", "Nothing is forwarded: no port here has the name and protocol");
}

#[test]
fn a_written_slice_counts_beside_a_selector() {
    check("selector-and-slice", "a hand-written slice gives it 192.0.2.10:8080");
}

#[test]
fn an_unready_pod_has_no_record_unless_it_is_published() {
    check("unready-dns", "DNS has no record of it at web-0.web.default.svc");
    let published = manifest("unready-dns").replacen("spec:\n", "spec:\n  publishNotReadyAddresses: true\n", 1);
    assert!(said(&published, "1.34").contains("DNS answers for web-0"));
}

#[test]
fn an_address_that_no_port_reaches_is_set_apart() {
    let text = "{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{name: a, port: 80}]}}\n---\n\
                {apiVersion: v1, kind: Endpoints, metadata: {name: web}, subsets: [\
                {addresses: [{ip: 192.0.2.1}, {ip: '2001:db8::1'}], ports: [{name: a, port: 80}]},\
                {addresses: [{ip: 192.0.2.2}], ports: [{name: b, port: 80}]}]}";
    let said = said(text, "1.34");
    assert!(said.contains("None of its ports leads to 2001:db8::1 and 192.0.2.2."), "{said}");
    assert!(said.contains("does not lead to 2001:db8::1: the Service has no cluster IP of that address family"));
    assert!(said.contains("does not lead to 192.0.2.2: no port here"));
    let groups = Session::new(text).view().picture.groups;
    let totals: Vec<_> = groups.iter().map(|group| (group.standing, group.total)).collect();
    assert_eq!(totals, [(Standing::Ready, 1), (Standing::Unlisted, 2)]);
}

#[test]
fn each_kind_of_service_reads_true_in_both_releases() {
    let cases = ["service-types", "dual-stack", "publish-not-ready", "only-unready", "manual-headless"];
    let mut texts = cases.map(|case| read(format!("conformance/cases/{case}/manifest.yaml"))).to_vec();
    texts.push(manifest("only-terminating"));
    let mut all = Vec::new();
    for (text, version) in texts.iter().cartesian_product(["1.34", "1.23"]) {
        let mut session = Session::new(text);
        session.query.version = version.parse().unwrap();
        for (service, tab) in session.view().services.lines().cartesian_product([Tab::Endpoints, Tab::Slices]) {
            (session.query.service, session.query.tab) = (Some(service.into()), tab);
            let View { summary, listing, .. } = session.view();
            let notes = listing.notes.into_iter().map(|note| note.text);
            all.extend([summary].into_iter().chain(notes).chain(listing.remarks).map(|text| (version, text)));
        }
    }
    let distinct = all.into_iter().unique_by(|(_, text)| text.clone());
    insta::assert_snapshot!(distinct.map(|(version, text)| format!("{version} {text}")).join("\n"));
}

#[test]
fn a_missing_name_leaves_no_hole() {
    let nameless = "{apiVersion: v1, kind: Service, metadata: {}, spec: {ports: [{port: 80}]}}";
    assert_eq!(Session::new(nameless).view().summary, "Kubernetes rejects this Service object, so it is not created.");
    let text = manifest("manual-order").replace("- ip: 192.0.2.9", "- {ip: 192.0.2.9, targetRef: {name: db}}");
    assert!(said(&text, "1.34").contains("The object behind the IP: db."));
}

#[test]
fn get_pods_gives_kubectls_status_and_restarts() {
    // NAME, READY, STATUS, RESTARTS, and whether the last restart is dated.
    let cells = |table: &str| -> Vec<String> {
        let rows = table.lines().skip(1).take_while(|row| !row.is_empty());
        let words = rows.map(|row| (row.split_whitespace().skip(1).take(4).collect::<Vec<_>>(), row.contains(" ago)")));
        words.map(|row| format!("{row:?}")).collect()
    };
    for case in ["get-pods", "get-pods-more"] {
        let recorded = read(format!("conformance/sentences/{case}/1.34/kubectl.txt"));
        let expected = cells(recorded.split_once("$ kubectl get pods -A -o wide --show-labels\n").unwrap().1);
        assert!(expected.len() >= 5);
        for text in [manifest(case), read(format!("conformance/sentences/{case}/1.34/cluster.yaml"))] {
            assert_eq!(cells(&kubectl(&text, "get pods -A")), expected);
        }
    }
}
