//! The containers of a described pod or template.

use super::sheet::{Cell, Row, Section, Sheet, Tree, find, list, sections, tree};
use crate::api::Part;
use crate::yaml::Node;

const HEADINGS: &str = "Container ID,Image,Image ID,Port,Ports,Host Port,Host Ports,Command,Args,State,Last State,\
    Ready,Restart Count,Limits,Requests,Liveness,Readiness,Startup,Environment,Environment Variables,\
    Environment Variables from,Mounts,Volume Mounts,Devices,SeccompProfile";

const PROBES: [(&str, &str); 3] =
    [("livenessProbe", "Liveness"), ("readinessProbe", "Readiness"), ("startupProbe", "Startup")];

const TIMINGS: [(&str, &str); 5] = [
    ("initialDelaySeconds", "delay"),
    ("timeoutSeconds", "timeout"),
    ("periodSeconds", "period"),
    ("successThreshold", "#success"),
    ("failureThreshold", "#failure"),
];

pub struct Container<'a> {
    name: Cell<'a>,
    sheet: Sheet<'a>,
}

/// Those under `Containers:` or `Init Containers:`.
pub fn all(section: Option<Section<'_>>) -> Vec<Container<'_>> {
    let rows = section.map_or(&[][..], Section::nested);
    let is_name = |at: usize, row: &Row| {
        let opens = |next: &Row| {
            matches!(next.key.text, "Container ID" | "Image")
                || row.indent <= rows[0].indent && next.indent > row.indent
        };
        let is_label = !row.key.text.is_empty() && !row.key.text.contains(|c: char| c.is_uppercase() || c == ' ');
        is_label && row.value.text.is_empty() && (at == 0 || rows.get(at + 1).is_some_and(opens))
    };
    sections(rows, is_name).into_iter().map(|section| Container::new(section.head, section.body)).collect()
}

/// The part of a pod's `spec` that pods and templates print alike.
pub fn pod_spec(sheet: &Sheet, unknown: &mut Vec<Part>) -> Tree {
    let (main, init) = (all(sheet.get("Containers")), all(sheet.get("Init Containers")));
    let is_followed = ["Conditions", "Volumes", "QoS Class", "Events"].iter().any(|heading| sheet.has(heading));
    let is_whole = is_followed || main.last().is_some_and(|last| last.sheet.has("Mounts"));
    unknown.extend((main.is_empty() || !is_whole).then_some(Part::Containers));
    if main.is_empty() || !is_whole && main.iter().any(|container| container.port_line().is_none()) {
        unknown.push(Part::Ports);
    }
    // Older kubectl prints no port's name, and nothing says which kubectl this was.
    let lines: Vec<_> = main.iter().chain(&init).filter_map(|container| container.port_line()?.value()).collect();
    if main.is_empty() || !lines.is_empty() && lines.iter().all(|line| !line.text.contains('(')) {
        unknown.push(Part::PortNames);
    }
    // Only a sidecar is still there, or has a probe, once the pod runs.
    let has_started = sheet.value("Status").is_some_and(|status| status.text == "Running");
    let init = init.iter().map(|container| {
        let is_sidecar = has_started && container.state() == Some("Running")
            || PROBES.iter().any(|(_, heading)| container.sheet.has(heading));
        container.spec().put("restartPolicy", is_sidecar.then_some("Always"))
    });
    let gates = sheet
        .get("Readiness Gates")
        .map(|gates| list(conditions(gates).map(|(name, _)| tree().put("conditionType", name))));
    let node_selector = sheet.get("Node-Selectors");
    tree()
        .under("initContainers", sheet.get("Init Containers"), || list(init))
        .under("containers", sheet.get("Containers"), || list(main.iter().map(Container::spec)))
        .put("readinessGates", gates)
        .under("nodeSelector", node_selector, || node_selector.map(super::metadata::labels))
}

/// The rows of a table of type and status.
pub fn conditions(section: Section<'_>) -> impl Iterator<Item = (Cell<'_>, Cell<'_>)> {
    let rows = section.body.iter().filter_map(|row| row.whole.words().next().zip(row.whole.words().nth(1)));
    rows.filter(|(name, status)| {
        !name.text.ends_with(':') && matches!(status.text, "True" | "False" | "Unknown" | "<none>")
    })
}

impl<'a> Container<'a> {
    fn new(head: &Row<'a>, body: &'a [Row<'a>]) -> Self {
        Self { name: head.key, sheet: Sheet::new(body, HEADINGS) }
    }

    fn port_line(&self) -> Option<Section<'a>> {
        self.sheet.get("Port").or(self.sheet.get("Ports"))
    }

    fn state(&self) -> Option<&str> {
        self.sheet.value("State").map(|state| state.text)
    }

    pub fn is_unready(&self) -> bool {
        self.sheet.value("Ready").is_some_and(|ready| ready.text == "False")
    }

    fn spec(&self) -> Tree {
        let sheet = &self.sheet;
        let words = |heading| sheet.get(heading).map(|section| list(section.lines()));
        let env = sheet.get("Environment").or(sheet.get("Environment Variables"));
        let (sources, mounts) = (sheet.get("Environment Variables from"), sheet.get("Mounts"));
        let ports = self.port_line().and_then(Section::value).into_iter().flat_map(Cell::items);
        let spec = tree()
            .put("name", self.name)
            .under("image", sheet.get("Image"), || sheet.value("Image"))
            .under("ports", self.port_line(), || list(ports.filter_map(port)))
            .under("command", sheet.get("Command"), || words("Command"))
            .under("args", sheet.get("Args"), || words("Args"))
            .under("env", env, || env.map(|env| list(variables(env.nested()))))
            .under("envFrom", sources, || sources.map(|section| list(section.nested().iter().map(env_source))))
            .under("volumeMounts", mounts, || mounts.map(|section| list(section.nested().iter().filter_map(mount))));
        PROBES
            .into_iter()
            .fold(spec, |spec, (key, heading)| spec.under(key, sheet.get(heading), || sheet.value(heading).map(probe)))
    }

    pub fn status(&self) -> Tree {
        let state = |heading| {
            let section = self.sheet.get(heading)?;
            let name = section.value()?;
            let details = tree()
                .put("reason", find(section.body, "Reason"))
                .put("message", find(section.body, "Message"))
                .put("exitCode", find(section.body, "Exit Code").and_then(Cell::number));
            let details = Some(Node::from(details)).filter(Node::is_map).unwrap_or_else(|| name.means(Node::map()));
            Some(tree().put(&name.text.to_ascii_lowercase(), details))
        };
        tree()
            .put("name", self.name)
            .under("state", self.sheet.get("State"), || state("State"))
            .under("lastState", self.sheet.get("Last State"), || state("Last State"))
            .under("ready", self.sheet.get("Ready"), || self.sheet.value("Ready").and_then(Cell::flag))
            .put("restartCount", self.sheet.value("Restart Count").and_then(Cell::number))
    }
}

/// `8080/TCP`, or `8080/TCP (http)`.
fn port(item: Cell) -> Option<Tree> {
    let (number, name) = (item.before("("), item.cut("(").map(|(_, name)| name.without(&[')'])));
    let protocol = number.cut("/").map(|(_, protocol)| protocol);
    Some(tree().put("containerPort", number.before("/").number()?).put("protocol", protocol).put("name", name))
}

/// `settings  ConfigMap  Optional: false`.
fn env_source(row: &Row) -> Tree {
    let key = if row.whole.text.contains(" Secret") { "secretRef" } else { "configMapRef" };
    tree().put(key, tree().put("name", row.whole.words().next()))
}

/// `/etc/nginx from conf (rw)`.
fn mount(row: &Row) -> Option<Tree> {
    let (path, rest) = row.whole.cut(" from ")?;
    Some(tree().put("mountPath", path).put("name", rest.words().next()))
}

/// The further lines of a value are indented otherwise than the names.
fn variables(rows: &[Row]) -> Vec<Tree> {
    rows.iter().filter(|row| row.indent == rows[0].indent).filter_map(variable).collect()
}

/// One that comes from elsewhere is printed as `<set to the key …>` or `value (v1:status.podIP)`.
fn variable(row: &Row) -> Option<Tree> {
    let name = row.key.given().filter(|name| !name.text.contains(' '))?;
    let is_referred = row.value.text.ends_with(')')
        && ["(v1:", "(limits.", "(requests."].iter().any(|from| row.value.text.contains(from));
    Some(tree().put("name", name).put("value", row.value.given().filter(|_| !is_referred)))
}

/// `http-get http://:8080/ready delay=0s timeout=1s period=10s #success=1 #failure=3`.
fn probe(line: Cell) -> Tree {
    let (action, _) = line.cut_last(" delay=").unwrap_or((line, line));
    let mut words = action.words();
    let (kind, target) = (words.next().map_or("", |kind| kind.text), words.last());
    let socket = |address: Cell| match address.cut_last(":") {
        Some((host, port)) => tree().put("host", host.given()).put("port", port.number_or_name()),
        None => tree(),
    };
    let probe = match (kind, target) {
        ("http-get", Some(url)) => {
            let rest = url.cut("://").map_or(url, |(_, rest)| rest);
            let path = rest.cut("/").map(|(_, path)| path.means(format!("/{}", path.text).as_str()));
            let scheme = url.text.starts_with("https").then(|| url.means("HTTPS"));
            tree().put("httpGet", socket(rest.before("/")).put("path", path).put("scheme", scheme))
        }
        ("tcp-socket", Some(address)) => tree().put("tcpSocket", socket(address)),
        ("grpc", _) => tree().put("grpc", action.words().nth(1).map(socket)),
        _ => {
            let command = action.cut("[").map(|(_, command)| list(command.without(&[']']).words()));
            tree().put("exec", tree().put("command", command))
        }
    };
    let settings: Vec<_> = line.words().filter_map(|word| word.cut("=")).collect();
    TIMINGS.into_iter().fold(probe, |probe, (key, word)| {
        let setting = settings.iter().rfind(|(name, _)| name.text == word);
        probe.put(key, setting.and_then(|(_, value)| value.without(&['s']).number()))
    })
}
