//! The faults that a puzzle can have. A seed picks one by its place, so the list never changes.

use super::App;

pub struct Planted {
    /// A part of the application's manifests, and what takes its place.
    pub right: String,
    pub wrong: String,
    /// The fewest that show the cause.
    pub commands: Vec<String>,
    pub cause: String,
}

pub const FAULTS: [fn(&App) -> Planted; 9] =
    [selector, policy_port, service_port, localhost, port_name, namespace, policy_label, no_replicas, program_port];

fn planted(right: &str, wrong: &str, commands: &[&str], cause: &str) -> Planted {
    let commands = commands.iter().map(|command| format!("kubectl {command}")).collect();
    Planted { right: right.into(), wrong: wrong.into(), commands, cause: cause.into() }
}

fn service_lines(name: &str) -> String {
    format!("describe svc {name} | grep -E 'Selector|Port|Endpoints'")
}

fn selector(App { name, .. }: &App) -> Planted {
    let cause =
        format!("The Service selected `app={name}-app`, and the pods have `app={name}`. So it had no endpoints.");
    let commands = [&service_lines(name), "get pods --show-labels"];
    planted(&format!("app: {name}\n"), &format!("app: {name}-app\n"), &commands, &cause)
}

fn policy_port(App { name, port, .. }: &App) -> Planted {
    let cause = format!("The NetworkPolicy allowed the Service's port, 80. A policy sees the pod's port, {port}.");
    let commands = [&service_lines(name), &*format!("describe netpol {name} | grep 'To Port'")];
    planted(&format!("    - port: {port}"), "    - port: 80", &commands, &cause)
}

fn service_port(App { name, port, .. }: &App) -> Planted {
    let cause = format!("The client called port 80, and the Service had only port {port}.");
    planted("  - port: 80\n", &format!("  - port: {port}\n"), &[&format!("get svc {name}")], &cause)
}

fn localhost(App { name, .. }: &App) -> Planted {
    let cause = "The program listened on 127.0.0.1, which only its own pod can reach.";
    planted("0.0.0.0", "127.0.0.1", &[&service_lines(name), &format!("exec deploy/{name} -- ss -ltn")], cause)
}

fn port_name(App { name, .. }: &App) -> Planted {
    let cause = "The Service targeted the port named `web`, and the pods call their port `http`.";
    let commands = [&service_lines(name), &*format!("get deploy {name} -o jsonpath={{..ports}}")];
    planted("targetPort: http", "targetPort: web", &commands, cause)
}

fn namespace(_: &App) -> Planted {
    let cause = "The Service was in the namespace `staging`. The client and the pods are in `default`.";
    planted("namespace: default", "namespace: staging", &["get svc -A"], cause)
}

fn policy_label(App { name, .. }: &App) -> Planted {
    let cause = "The NetworkPolicy allowed pods with `role=frontend`, and the client has `role=client`.";
    let commands = [&*format!("describe netpol {name} | grep PodSelector"), "get pod client --show-labels"];
    planted("role: client", "role: frontend", &commands, cause)
}

fn no_replicas(App { name, .. }: &App) -> Planted {
    let cause = "The Deployment asked for no pods, so the Service had no endpoints.";
    planted("replicas: 2", "replicas: 0", &[&service_lines(name), &format!("get deploy {name}")], cause)
}

fn program_port(App { name, port, other_port }: &App) -> Planted {
    let cause = format!(
        "The pods declared port {other_port}, so the Service sent requests there. The program listens on {port}."
    );
    let commands = [&service_lines(name), &*format!("exec deploy/{name} -- ss -ltn")];
    planted(&format!("containerPort: {port}"), &format!("containerPort: {other_port}"), &commands, &cause)
}
