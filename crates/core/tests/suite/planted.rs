//! A fault is planted in a random cluster. The answer sees only the failing request, and then each command that it asks
//! for. `cargo test planted -- --nocapture` prints the figures, and `SEEDS=100` makes more clusters.

use endpoints_core::AnswerKind;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::harness::*;

const MOST_COMMANDS: usize = 3;

/// A working cluster, and a request in it that works.
struct World {
    name: String,
    namespace: &'static str,
    home: &'static str,
    port: u16,
    target: u16,
    server: Value,
    service: Value,
    client: Value,
    others: Vec<Value>,
    request: String,
    /// Run before the request, and not shown.
    setup: String,
    /// Parts of commands, and what those print on a cluster with something that the console does not model.
    printed: Vec<(&'static str, String)>,
    random: Rng,
}

fn object(api_version: &str, kind: &str, namespace: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": namespace}, "spec": spec})
}

fn app(namespace: &str, name: &str, key: &str, port: u16, target: u16, replicas: u8) -> [Value; 2] {
    let container = json!({"name": "main", "image": "example.test/app:1", "ports": [{"containerPort": target}]});
    let template = json!({"metadata": {"labels": {key: name}}, "spec": {"containers": [container]}});
    let server = json!({"replicas": replicas, "selector": {"matchLabels": {key: name}}, "template": template});
    let service = json!({"selector": {key: name}, "ports": [{"port": port, "targetPort": target}]});
    [object("apps/v1", "Deployment", namespace, name, server), object("v1", "Service", namespace, name, service)]
}

impl World {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut names = ["basket", "ledger", "gallery", "search-api", "mailer", "tickets"];
        random.shuffle(&mut names);
        let spaces = ["default", "shop", "team-b"];
        let (namespace, home) = (random.choice(spaces).unwrap(), random.choice(spaces).unwrap());
        let (port, target) = (random.choice([80, 8000, 9090]).unwrap(), random.choice([3000, 5000, 8080]).unwrap());
        let key = random.choice(["app", "app.kubernetes.io/name", "component"]).unwrap();
        let [server, service] = app(namespace, names[0], key, port, target, random.u8(1..4));
        let mut others: Vec<Value> = (names[1..random.usize(1..6)].iter())
            .flat_map(|name| app(random.choice(spaces).unwrap(), name, key, 80, 7000, 2))
            .collect();
        for (number, name) in ["one", "two"].into_iter().enumerate() {
            let addresses = json!([{"type": "InternalIP", "address": format!("192.0.2.1{number}")}]);
            let metadata = json!({"name": name});
            others.push(
                json!({"apiVersion": "v1", "kind": "Node", "metadata": metadata, "status": {"addresses": addresses}}),
            );
        }
        let shell = json!({"containers": [{"name": "main", "image": "busybox", "command": ["sleep", "9999"]}]});
        let mut client = object("v1", "Pod", home, "tester", shell);
        client["metadata"]["labels"] = json!({"role": "tester"});
        let (name, request, setup) = (names[0].into(), String::new(), String::new());
        let mut world = Self {
            name,
            namespace,
            home,
            port,
            target,
            server,
            service,
            client,
            others,
            request,
            setup,
            printed: Vec::new(),
            random,
        };
        world.call(&world.host(), port);
        world
    }

    fn host(&self) -> String {
        if self.home == self.namespace { self.name.clone() } else { format!("{}.{}", self.name, self.namespace) }
    }

    fn call(&mut self, host: &str, port: u16) {
        let program = self.random.choice(["curl -sS -m 5", "wget -qO- -T 5"]).unwrap();
        self.request = format!("kubectl exec tester -n {} -- {program} http://{host}:{port}", self.home);
    }

    fn container(&mut self) -> &mut Value {
        &mut self.server["spec"]["template"]["spec"]["containers"][0]
    }

    fn policy(&mut self, namespace: &str, spec: Value) {
        self.others.push(object("networking.k8s.io/v1", "NetworkPolicy", namespace, "guard", spec));
    }

    fn node_port(&mut self, dialled: u16) {
        self.service["spec"]["type"] = "NodePort".into();
        self.service["spec"]["ports"][0]["nodePort"] = 30500.into();
        self.request = format!("curl -sS -m 5 http://192.0.2.10:{dialled}");
    }

    fn ingress(&mut self, backend: &str, port: u16, url: &str) {
        let backend = json!({"service": {"name": backend, "port": {"number": port}}});
        let paths = json!([{"path": "/app", "pathType": "Prefix", "backend": backend}]);
        let spec = json!({"rules": [{"host": "shop.example.test", "http": {"paths": paths}}]});
        self.others.push(object("networking.k8s.io/v1", "Ingress", self.namespace, "front", spec));
        self.request = format!("curl -sS -i {url}");
    }

    fn through_ingress(&mut self) {
        self.ingress(&self.name.clone(), self.port, "http://shop.example.test/app");
    }

    /// What the controller answers.
    fn status(&mut self, status: &str) {
        self.printed.push(("curl", format!("HTTP/1.1 {status}")));
    }

    fn route(&mut self, namespace: &str, condition: &str, reason: &str) {
        let rules = json!([{"backendRefs": [{"name": self.name, "namespace": self.namespace, "port": self.port}]}]);
        let spec = json!({"parentRefs": [{"name": "edge"}], "hostnames": ["shop.example.test"], "rules": rules});
        let mut route = object("gateway.networking.k8s.io/v1", "HTTPRoute", namespace, "front", spec);
        let conditions = json!([{"type": condition, "status": "False", "reason": reason, "message": "no"}]);
        route["status"] = json!({"parents": [{"parentRef": {"name": "edge"}, "conditions": conditions}]});
        self.others.push(route);
        self.request = "curl -sS -i http://shop.example.test/".into();
    }

    fn mistype_selector(&mut self) {
        for value in self.service["spec"]["selector"].as_object_mut().unwrap().values_mut() {
            *value = format!("{}s", self.name).into();
        }
    }

    fn never_ready(&mut self) {
        let namespace = self.namespace;
        self.container()["readinessProbe"] = json!({"httpGet": {"port": self.target}});
        let pods = items(&kubectl(&self.text(), &format!("get pods -n {namespace} -o yaml")));
        let names = pods.iter().filter_map(|pod| pod["metadata"]["name"].as_str());
        let own = names.filter(|name| name.starts_with(&self.name));
        self.setup =
            own.map(|name| format!("fail readiness {name} -n {namespace}\n")).collect::<String>() + "sleep 60\n";
    }

    fn wrong_target(&mut self) {
        self.service["spec"]["ports"][0]["targetPort"] = (self.target + 1).into();
    }

    fn text(&self) -> String {
        let objects = [&self.server, &self.service, &self.client].into_iter().chain(&self.others);
        objects.map(|object| format!("---\n{}", serde_yaml::to_string(object).unwrap())).collect()
    }

    /// As a real terminal shows it: without the setup, and without the playground's own notes.
    fn terminal(&self, command: &str) -> String {
        if let Some((first, rest)) = command.split_once("; ") {
            return self.terminal(first) + &self.terminal(rest);
        }
        if let Some((_, output)) = self.printed.iter().find(|(part, _)| command.contains(part)) {
            return format!("$ {command}\n{output}\n");
        }
        let played = play(&self.text(), &format!("{}{command}", self.setup));
        let lines = played[played.rfind("$ ").filter(|_| !self.setup.is_empty()).unwrap_or(0)..].lines();
        lines.filter(|line| !line.starts_with("# ")).map(|line| format!("{line}\n")).collect()
    }
}

/// Its name, how it is planted, and what an answer that has found it says.
type Fault = (&'static str, fn(&mut World), &'static str);

const FAULTS: &[Fault] = &[
    ("misspelt name", |it| it.call(&format!("{}x.{}", it.name, it.namespace), it.port), "There is one called"),
    (
        "other namespace",
        |it| {
            it.home = "elsewhere";
            it.client["metadata"]["namespace"] = it.home.into();
            it.call(&it.name.clone(), it.port);
        },
        "is in namespace",
    ),
    ("node's resolver", |it| it.client["spec"]["dnsPolicy"] = "Default".into(), "dnsPolicy"),
    (
        "pod without subdomain",
        |it| {
            it.service["spec"]["clusterIP"] = "None".into();
            let template = it.server["spec"]["template"].clone();
            it.server = object("v1", "Pod", it.namespace, "solo", template["spec"].clone());
            it.server["metadata"]["labels"] = template["metadata"]["labels"].clone();
            it.call(&format!("solo.{}.{}.svc.cluster.local", it.name, it.namespace), it.target);
        },
        "subdomain",
    ),
    ("egress to DNS", |it| it.policy(it.home, json!({"podSelector": {}, "policyTypes": ["Egress"]})), "DNS queries"),
    ("selector", World::mistype_selector, "selects|selector"),
    ("not ready", World::never_ready, "not ready|is ready"),
    ("target port", World::wrong_target, "nothing listens"),
    (
        "loopback",
        |it| it.container()["args"] = json!([format!("--listen=127.0.0.1:{}", it.target)]),
        r"only on 127\.0\.0\.1, which",
    ),
    ("not a node port", |it| it.node_port(30501), "not a node port"),
    ("policy", |it| it.policy(it.namespace, json!({"podSelector": {}})), "NetworkPolicy blocks"),
    (
        "policy on the Service's port",
        |it| it.policy(it.namespace, json!({"podSelector": {}, "ingress": [{"ports": [{"port": it.port}]}]})),
        "NetworkPolicy blocks",
    ),
    ("port that the Service lacks", |it| it.call(&it.host(), it.target), "has no port"),
    (
        "cluster IP from outside",
        |it| {
            it.service["spec"]["clusterIP"] = "10.96.7.7".into();
            it.request = format!("curl -sS -m 5 http://10.96.7.7:{}", it.port);
        },
        "only inside the cluster",
    ),
    (
        "Local policy",
        |it| {
            it.node_port(30500);
            it.service["spec"]["externalTrafficPolicy"] = "Local".into();
            it.server["spec"]["template"]["spec"]["nodeName"] = "two".into();
        },
        "Local",
    ),
    (
        "404: host",
        |it| {
            it.ingress(&it.name.clone(), it.port, "http://www.example.test/app");
            it.status("404 Not Found");
        },
        "names the host",
    ),
    (
        "404: class",
        |it| {
            it.through_ingress();
            it.others.last_mut().unwrap()["spec"]["ingressClassName"] = "nginx".into();
            it.status("404 Not Found");
            it.printed.push((
                "ingressclass",
                "NAME     CONTROLLER         PARAMETERS   AGE\nedge   example.test/edge   <none>       1d".into(),
            ));
        },
        "asks for class nginx",
    ),
    (
        "404: route not attached",
        |it| {
            it.route(it.namespace, "Accepted", "NotAllowedByListeners");
            it.status("404 Not Found");
        },
        "does not accept",
    ),
    (
        "500: not granted",
        |it| {
            it.route("edge", "ResolvedRefs", "RefNotPermitted");
            it.status("500 Internal Server Error");
        },
        "ReferenceGrant",
    ),
    (
        "502: TLS",
        |it| {
            it.through_ingress();
            it.service["spec"]["ports"][0]["targetPort"] = 8443.into();
            it.container()["ports"][0]["containerPort"] = 8443.into();
            it.status("502 Bad Gateway");
        },
        "TLS",
    ),
    (
        "other domain",
        |it| {
            let host = format!("{}.{}.svc.cluster.local", it.name, it.namespace);
            it.call(&host, it.port);
            it.printed.push(("http://", format!("curl: (6) Could not resolve host: {host}")));
            it.printed
                .push(("resolv.conf", format!("search {}.svc.lab.test svc.lab.test\nnameserver 10.96.0.10", it.home)));
        },
        "domain is lab.test",
    ),
    ("404: path", |it| it.ingress(&it.name.clone(), it.port, "http://shop.example.test/cart"), "No rule has the path"),
    (
        "502: the pod refuses",
        |it| {
            it.through_ingress();
            it.wrong_target();
        },
        "nothing listens",
    ),
    (
        "503: no endpoint",
        |it| {
            it.through_ingress();
            it.mistype_selector();
        },
        "selects|selector",
    ),
    ("503: no such backend", |it| it.ingress("front-end", it.port, "http://shop.example.test/app"), "front-end"),
    (
        "503: no such port",
        |it| it.ingress(&it.name.clone(), it.target, "http://shop.example.test/app"),
        "which has only",
    ),
];

/// How many commands it took. An error has the conversation, and whether it ended in a wrong `cause`.
fn converse(world: &World, says: &str) -> Result<usize, (String, bool)> {
    let says = regex_lite::Regex::new(says).unwrap();
    let mut text = world.terminal(&world.request);
    for commands in 0.. {
        let Some(answer) = analyze(&text).report(None, None).answer else { break };
        let said = format!("{} {}", answer.message, answer.remedy.unwrap_or_default());
        // Where an answer still offers a choice of causes, it has not found one.
        if answer.kind <= AnswerKind::Likely && says.is_match(&said) && !said.contains("Either ") {
            return Ok(commands);
        }
        match answer.next.filter(|_| answer.wants_output && answer.kind != AnswerKind::Cause) {
            Some(next) if commands < MOST_COMMANDS => text += &world.terminal(&next),
            _ => return Err((format!("{text}=> {:?}: {said}", answer.kind), answer.kind == AnswerKind::Cause)),
        }
    }
    Err((text + "=> no answer", false))
}

#[test]
fn a_planted_fault_is_found_within_three_commands() {
    let seeds = std::env::var("SEEDS").map_or(0..4, |count| 1000..1000 + count.parse::<u64>().unwrap());
    let (mut found, mut missed, mut wrong) = ([0; MOST_COMMANDS + 1], 0, 0);
    for (number, (name, plant, says)) in FAULTS.iter().enumerate() {
        let mut misses = Vec::new();
        for seed in seeds.clone() {
            let mut world = World::new(seed * 100 + number as u64);
            plant(&mut world);
            match converse(&world, says) {
                Ok(commands) => found[commands] += 1,
                Err(miss) => misses.push(miss),
            }
        }
        missed += misses.len();
        wrong += misses.iter().filter(|(_, is_cause)| *is_cause).count();
        if let Some((conversation, _)) = misses.iter().max_by_key(|(_, is_cause)| *is_cause) {
            println!("--- {name}: {} missed, such as\n{conversation}", misses.len());
        }
    }
    println!("found after 0, 1, 2 and 3 commands: {found:?}; missed: {missed}; wrong causes: {wrong}");
    assert!(wrong == 0 && missed * 20 <= found.iter().sum::<usize>() + missed);
}

#[test]
fn without_a_fault_the_request_works_and_there_is_no_answer() {
    for seed in 0..20 {
        let world = World::new(seed);
        let text = world.terminal(&world.request);
        assert_eq!(analyze(&text).report(None, None).answer, None, "{text}");
    }
}
