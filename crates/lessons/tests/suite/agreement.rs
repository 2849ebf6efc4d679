//! Findings, the trace, the console, the picture and lesson goals tell one story about a seeded random cluster.

use endpoints_core::page::{Query, Standing, Workspace, run_script};
use endpoints_core::{Analysis, File, Finding, Request, Severity, Version};
use fastrand::Rng;
use serde_json::{Value, json};

const PORTS: [u16; 3] = [80, 8080, 9090];

fn cluster(random: &mut Rng) -> String {
    let mut port = || random.choice(PORTS).unwrap();
    let (declared, probed, bound, targeted) = (port(), port(), port(), port());
    let image = random.choice(["nginx", "gcr.io/google-samples/hello-app:1.0", "example.test/app"]);
    let mut container = json!({"name": "c", "image": image});
    if random.bool() {
        container["ports"] = json!([{"name": "http", "containerPort": declared}]);
    }
    if random.u8(..3) == 0 {
        container["readinessProbe"] = json!({"tcpSocket": {"port": probed}});
    }
    if random.u8(..3) == 0 {
        container["args"] = json!([format!("{}{bound}", random.choice(["--port=", "--listen=127.0.0.1:"]).unwrap())]);
    }
    let label = if random.u8(..8) == 0 { "webb" } else { "web" };
    let mut pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web", "labels": {"app": label}}});
    pod["spec"] = json!({"containers": [container]});
    if random.u8(..3) == 0 {
        let ready = json!({"type": "Ready", "status": if random.bool() { "True" } else { "False" }});
        pod["status"] = json!({"phase": "Running", "podIP": "10.244.1.5", "conditions": [ready]});
    }
    let target = if random.u8(..4) == 0 { json!("http") } else { json!(targeted) };
    let mut service = json!({"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web"}});
    service["spec"] = json!({"selector": {"app": "web"}, "ports": [{"port": 80, "targetPort": target}]});
    [service, pod].iter().map(Value::to_string).collect::<Vec<_>>().join("\n---\n")
}

/// A step whose goal holds before anything is done is a fault of its lesson.
fn holds(manifests: &str, goal: Value) -> bool {
    let steps = [json!({"text": "Try", "goal": goal, "solution": [{"run": "kubectl get pods"}]})];
    let lesson = json!({"format": 2, "title": "T", "manifests": manifests, "steps": steps});
    let faults = endpoints_lessons::check(&format!("{lesson:#}")).faults;
    faults.iter().any(|fault| fault.message.contains("is met before"))
}

#[test]
fn all_parts_agree_on_whether_a_request_is_answered() {
    let mut seen = [0, 0];
    for seed in 0..300 {
        let text = cluster(&mut Rng::with_seed(seed));
        let analysis = Analysis::new(vec![File::new("", &text)], Version::default());
        let trace = analysis.trace(&Request::to("web:80")).unwrap();
        let is_answered = trace.outcome.arrives() && trace.likely_refused.is_empty();
        seen[usize::from(is_answered)] += 1;

        let script = "kubectl run t --rm -it --image=busybox -- wget -qO- web";
        let transcript = run_script(&analysis, script, "default", &|_, _| None).stdout;
        assert_eq!(transcript.contains("Hello"), is_answered, "the console\n{text}\n{transcript}");
        assert_eq!(holds(&text, json!({"requests": [{"to": "web:80"}]})), is_answered, "a request goal\n{text}");
        assert_eq!(holds(&text, json!({"reachable": true})), is_answered, "a goal\n{text}");

        let findings = analysis.report(None, None).findings;
        // A pod without a status is assumed ready, and this warning only doubts that assumption.
        let doubts_readiness = |finding: &Finding| is_answered && finding.message.ends_with("the probe always fails.");
        let has_alarm = findings.iter().any(|finding| finding.severity != Severity::Info && !doubts_readiness(finding));
        let has_doubt = findings.iter().any(|finding| finding.code == "undeclared-port");
        assert_eq!(has_alarm || has_doubt, !is_answered, "the findings\n{text}\n{findings:#?}");

        let mut workspace = Workspace::default();
        workspace.set_text(text.clone());
        let view = workspace.view(&Query { overview: Some(String::new()), ..Query::default() });
        let is_forwarded = trace.hops.iter().any(|hop| hop.name == "Pod");
        let is_drawn_ready = view.picture.groups.iter().any(|group| group.standing == Standing::Ready);
        let is_listed_ready = view.overview.entries[0].ready > 0;
        assert_eq!([is_drawn_ready, is_listed_ready], [is_forwarded; 2], "the picture and the list\n{text}");
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}
