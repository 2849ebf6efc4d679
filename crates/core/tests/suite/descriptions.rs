//! The output of `kubectl describe` as input, and objects that are seen twice.

use std::collections::BTreeSet;
use std::path::PathBuf;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::harness::*;

const RELEASES: [&str; 2] = ["1.34", "1.23"];

fn recordings() -> Vec<PathBuf> {
    let cases = entries("conformance/printouts").into_iter().chain(entries("conformance/descriptions"));
    let folders = cases.flat_map(|case| RELEASES.map(|release| case.join(release)));
    folders.filter(|folder| folder.join("described.txt").exists()).collect()
}

fn described(case: &str, release: &str) -> String {
    read(format!("conformance/descriptions/{case}/{release}/described.txt"))
}

/// What one command of a transcript printed.
fn output_of(transcript: &str, kind: &str) -> String {
    let rest = transcript.split_once(&format!("$ kubectl describe {kind}\n")).unwrap().1;
    rest.split("$ kubectl").next().unwrap().into()
}

fn get(text: &str, what: &str) -> Value {
    serde_json::from_str(&kubectl(text, &format!("get {what} -o json"))).unwrap()
}

fn all(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn id(object: &Value) -> String {
    format!("{}/{}", object["metadata"]["namespace"], object["metadata"]["name"])
}

/// The ready addresses and ports of those Services of `cluster` for which a description shows all that decides them.
fn ready(endpoints: &str, cluster: &str) -> BTreeSet<String> {
    let is_told = |spec: &Value| {
        spec["selector"].as_object().is_some_and(|selector| !selector.is_empty())
            && spec["ipFamilies"] == json!(["IPv4"])
            && spec["publishNotReadyAddresses"] != true
            && all(&spec["ports"]).iter().all(|port| port["targetPort"].is_number())
    };
    let told: Vec<_> = items(cluster).iter().filter(|it| is_told(&it["spec"])).map(id).collect();
    let mut found = BTreeSet::new();
    for object in items(endpoints).iter().filter(|object| told.contains(&id(object))) {
        for subset in all(&object["subsets"]) {
            for address in all(&subset["addresses"]) {
                let line = |port: &Value| format!("{} {} {}", id(object), address["ip"], port["port"]);
                found.extend(all(&subset["ports"]).iter().map(line));
            }
        }
    }
    found
}

/// As printed, and as tabs, a web page, a chat and Windows leave it.
fn copies(text: &str) -> [String; 5] {
    let each_line = |change: &dyn Fn(&str) -> String| text.lines().map(|line| change(line) + "\n").collect();
    let collapsed = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    [
        text.into(),
        text.replace("  ", "\t"),
        each_line(&collapsed),
        each_line(&|line| format!("    {line}")),
        text.replace('\n', "\r\n"),
    ]
}

#[test]
fn recorded_descriptions_give_the_recorded_addresses() {
    let mut compared = 0;
    for folder in recordings().iter().filter(|folder| folder.join("cluster.yaml").exists()) {
        let cluster = read(folder.join("cluster.yaml"));
        let expected = ready(&read(folder.join("endpoints.yaml")), &cluster);
        for text in copies(&read(folder.join("described.txt"))) {
            assert_eq!(ready(&kubectl(&text, "get ep -A -o yaml"), &cluster), expected, "{text}");
        }
        compared += expected.len();
    }
    assert!(compared > 30);
}

#[test]
fn a_described_pod_has_its_containers() {
    for text in RELEASES.iter().flat_map(|release| copies(&output_of(&described("workloads", release), "pods"))) {
        let pods = get(&text, "pods -l app=web");
        let (spec, main) = (&pods["items"][0]["spec"], &pods["items"][0]["spec"]["containers"][0]);
        assert_eq!((all(&spec["containers"]).len(), &spec["initContainers"][0]["name"]), (2, &json!("setup")));
        assert_eq!(spec["readinessGates"], json!([{"conditionType": "example.test/open"}]));
        assert_eq!(main["args"], json!(["--listen=127.0.0.1:8080", "Name: x"]));
        assert_eq!(main["env"], json!([{"name": "DB", "value": "db:5432"}, {"name": "SELF"}, {"name": "KEY"}]));
        assert_eq!(main["ports"][1], json!({"containerPort": 53, "protocol": "UDP"}));
        assert_eq!(main["readinessProbe"]["httpGet"], json!({"path": "/ready", "port": "http"}));
        assert_eq!(main["livenessProbe"]["initialDelaySeconds"], 7);
    }
}

#[test]
fn described_workloads_make_their_pods() {
    for release in RELEASES {
        for (kind, app) in [("deploy", "web"), ("rs", "web"), ("sts", "db"), ("ds", "agent")] {
            for text in copies(&output_of(&described("workloads", release), kind)) {
                assert_eq!(all(&get(&text, &format!("pods -l app={app}"))["items"]).len(), 2, "{text}");
            }
        }
    }
}

#[test]
fn an_object_seen_twice_is_one() {
    let manifest = read("conformance/descriptions/workloads/manifest.yaml");
    let printed = described("workloads", "1.34");
    let text = format!("{manifest}{printed}{printed}");
    assert!(!codes(&text).contains(&"duplicate-object".into()));
    assert_eq!(all(&get(&text, "pods")["items"]).len(), 6);
    assert_eq!(get(&text, "svc web")["spec"]["clusterIP"], get(&printed, "svc web")["spec"]["clusterIP"]);
    assert!(codes(&format!("{manifest}---\n{manifest}{printed}")).contains(&"duplicate-object".into()));
}

#[test]
fn endpoints_name_a_port_that_old_kubectl_does_not() {
    let text = read("conformance/reports/headless-port-not-remapped/input.txt");
    assert_eq!(get(&text, "ep search")["subsets"][0]["ports"][0]["port"], 7700);
    assert!(findings(&text).iter().any(|finding| finding.code == "headless-port" && finding.line == 11));
}

#[test]
fn our_own_descriptions_keep_the_ready_addresses() {
    let mut compared = 0;
    for seed in 0..30 {
        let (mut random, mut pods, mut services) = (Rng::with_seed(seed), String::new(), String::new());
        for number in 1..random.u8(2..12) {
            let (app, state) = (random.u8(..3), if random.u8(..4) > 0 { "True" } else { "False" });
            let conditions = json!([{"type": "Ready", "status": state}]);
            let pod = json!({
                "apiVersion": "v1", "kind": "Pod",
                "metadata": {"name": format!("p{number}"), "labels": {"app": format!("a{app}")}},
                "spec": {"containers": [{"name": "main", "image": "example.test/app"}]},
                "status": {"phase": "Running", "podIP": format!("10.244.0.{number}"), "conditions": conditions},
            });
            pods += &format!("---\n{pod}\n");
        }
        for app in 0..3 {
            let port = |port| json!({"name": format!("p{port}"), "port": port, "targetPort": random.u16(1..)});
            let ports: Vec<_> = (1..=app + 1).map(port).collect();
            let spec = json!({"selector": {"app": format!("a{app}")}, "ports": ports});
            let metadata = json!({"name": format!("s{app}")});
            let service = json!({"apiVersion": "v1", "kind": "Service", "metadata": metadata, "spec": spec});
            services += &format!("---\n{service}\n");
        }
        let cluster = services + &pods;
        let listed = kubectl(&cluster, "get svc -o yaml");
        let addresses = |text: &str| ready(&kubectl(text, "get ep -o yaml"), &listed);
        let [services, endpoints, slices] =
            ["svc", "ep", "endpointslices"].map(|kind| kubectl(&cluster, &format!("describe {kind}")));
        let described_pods = kubectl(&cluster, "describe pods");
        for text in [
            format!("{services}{pods}"),
            format!("{services}\n{described_pods}"),
            format!("{services}\n{endpoints}"),
            endpoints,
        ] {
            assert_eq!(addresses(&text), addresses(&cluster), "{text}");
        }
        let of_slices = |text: &str| kubectl(text, "describe endpointslices");
        assert_eq!(of_slices(&slices), slices);
        compared += addresses(&cluster).len();
    }
    assert!(compared > 100);
}

#[test]
fn a_damaged_description_reads_the_same_after_edits_as_afresh() {
    let samples: Vec<_> = recordings().iter().map(|folder| read(folder.join("described.txt"))).collect();
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let lines: Vec<_> = random.choice(&samples).unwrap().lines().collect();
        let mut text: String =
            lines[random.usize(..lines.len())..].iter().take(120).map(|line| format!("{line}\n")).collect();
        let mut session = Session::new("");
        for _ in 0..4 {
            for _ in 0..6 {
                let start = text.floor_char_boundary(random.usize(..=text.len()));
                let end = text.floor_char_boundary(start + random.usize(..30));
                let insert = random.choice(["", "\n", ":", "é𝒳", "\u{a0}", "(", ",", "=", "/", "\nName: a\n"]).unwrap();
                text.replace_range(start..end, insert);
            }
            session.query.start += 1;
            session.set_text(text.clone());
            assert_eq!(session.view(), Session::new(&text).workspace.view(&session.query), "{text}");
        }
    }
}
