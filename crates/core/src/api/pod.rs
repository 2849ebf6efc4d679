//! The parts of a pod's `spec` that bear on endpoints and requests.

use std::cell::OnceCell;
use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::port_index::PortIndex;
use super::process::{Process, probed_file};
use super::{Placement, PodDns, PortRef, Protocol, RestartPolicy};
use crate::source::{Behaviour, Field, Span, Text};
use crate::yaml::Node;

#[derive(Clone, Debug, Default)]
pub struct PodSpec {
    /// The containers, then the sidecars: the order in which a port's name is looked up.
    pub containers: Vec<Container>,
    /// Init containers that end before the pod serves.
    pub setup: Vec<Container>,
    pub hostname: Option<Field<Text>>,
    /// What the pod calls itself. DNS knows nothing of it.
    pub hostname_override: Option<Field<Text>>,
    pub subdomain: Option<Field<Text>>,
    pub node: Option<Field<Text>>,
    pub placement: Placement,
    pub uses_host_network: Field<bool>,
    pub dns: PodDns,
    pub restart_policy: RestartPolicy,
    pub gates: Vec<Field<Text>>,
    pub grace_seconds: u32,
    pub(super) port_index: OnceCell<PortIndex>,
}

#[derive(Clone, Debug, Default)]
pub struct Container {
    pub name: Field<Text>,
    pub image: Field<Text>,
    /// The only TCP ports on which it listens, if its image is well known and nothing else configures it.
    pub stock_ports: Option<Vec<i64>>,
    pub ports: Vec<ContainerPort>,
    pub probes: Vec<Probe>,
    /// An init container that keeps running, and restarts whatever the pod's own policy.
    pub is_sidecar: bool,
    pub command: Vec<Field<Text>>,
    pub args: Vec<Field<Text>>,
    /// Only the variables whose value is written out.
    pub env: Vec<EnvVar>,
    /// How long its `preStop` hook sleeps.
    pub pre_stop_seconds: u32,
    pub process: std::rc::Rc<Process>,
}

#[derive(Clone, Debug)]
pub struct EnvVar {
    pub name: Text,
    pub value: Field<Text>,
}

#[derive(Clone, Debug)]
pub struct ContainerPort {
    pub name: Option<Field<Text>>,
    pub number: Field<i64>,
    pub protocol: Field<Protocol>,
    /// The port of its node that leads to it.
    pub host_port: Option<Field<i64>>,
    /// The node's address on which that is open. `None` is all of them.
    pub host_ip: Option<IpAddr>,
}

/// One of a container's three probes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ProbeKind {
    Startup,
    Liveness,
    Readiness,
}

#[derive(Clone, Debug)]
pub struct Probe {
    pub kind: ProbeKind,
    pub span: Option<Span>,
    pub port: Option<PortRef>,
    /// Aimed at another machine.
    pub has_host: bool,
    /// It passes while this file is there.
    pub file: Option<Text>,
    pub initial_delay: u32,
    pub period: u32,
    pub failure_threshold: u32,
    pub success_threshold: u32,
}

impl ProbeKind {
    pub(crate) const ALL: [Self; 3] = [Self::Startup, Self::Liveness, Self::Readiness];

    pub(crate) fn name(self) -> &'static str {
        self.key().trim_end_matches("Probe")
    }

    pub(super) fn key(self) -> &'static str {
        ["startupProbe", "livenessProbe", "readinessProbe"][self as usize]
    }
}

impl ContainerPort {
    pub fn is_named(&self, name: &str) -> bool {
        self.name.as_ref().is_some_and(|given| given.as_str() == name)
    }
}

impl PodSpec {
    pub fn ports(&self) -> impl Iterator<Item = &ContainerPort> {
        self.containers.iter().flat_map(|container| &container.ports)
    }

    pub fn has_probe(&self, kind: ProbeKind) -> bool {
        self.containers.iter().any(|container| container.probe(kind).is_some())
    }

    /// Whether every container has a well-known image, and none of those listens on this TCP port.
    pub fn images_refuse(&self, port: i64) -> bool {
        let refuses = |container: &Container| container.stock_ports.as_ref().is_some_and(|own| !own.contains(&port));
        !self.containers.is_empty() && self.containers.iter().all(refuses)
    }

    /// Whether a probe of one of its containers dials such a port, and so can never pass.
    pub fn refuses_probe(&self, container: &Container, probe: &Probe) -> bool {
        container.probed_port(probe).is_some_and(|port| self.images_refuse(port))
    }

    pub fn has_refused_probe(&self) -> bool {
        self.containers
            .iter()
            .any(|container| container.probes.iter().any(|probe| self.refuses_probe(container, probe)))
    }

    pub fn decode(spec: &Node, behaviour: Behaviour) -> Self {
        let gates = spec.get("readinessGates").items();
        let (main, init) = (spec.get("containers").items(), spec.get("initContainers").items());
        let mut pod = Self {
            containers: main.iter().map(Container::decode).collect(),
            setup: Vec::new(),
            port_index: OnceCell::new(),
            hostname: spec.get("hostname").text(),
            hostname_override: spec.get("hostnameOverride").text().filter(|_| behaviour.has_hostname_override),
            subdomain: spec.get("subdomain").text(),
            node: spec.get("nodeName").text(),
            placement: Placement::decode(spec),
            uses_host_network: spec.get("hostNetwork").flag(),
            dns: PodDns::decode(spec),
            restart_policy: *RestartPolicy::decode(spec.get("restartPolicy")),
            gates: gates.iter().filter_map(|gate| gate.get("conditionType").text()).collect(),
            grace_seconds: spec.get("terminationGracePeriodSeconds").int().map_or(30, seconds),
        };
        for node in init {
            let container = Container::decode(node);
            if node.get("restartPolicy").str() == "Always" && behaviour.has_sidecars {
                pod.containers.push(Container { is_sidecar: true, ..container });
                continue;
            }
            pod.setup.push(container);
        }
        pod
    }
}

impl Container {
    pub fn probe(&self, kind: ProbeKind) -> Option<&Probe> {
        self.probes.iter().find(|probe| probe.kind == kind)
    }

    /// The port of its own pod that one of its probes dials.
    pub fn probed_port(&self, probe: &Probe) -> Option<i64> {
        if probe.has_host {
            return None;
        }
        match probe.port.as_ref()? {
            PortRef::Number(number) => Some(**number),
            PortRef::Name(name) => self.ports.iter().find(|port| port.is_named(name)).map(|port| *port.number),
        }
    }

    fn decode(node: &Node) -> Self {
        let port = |port: &Node| {
            let number = port.get("containerPort").number().unwrap_or_default();
            ContainerPort {
                name: port.get("name").text(),
                number,
                protocol: Protocol::decode(port.get("protocol")),
                host_port: port.get("hostPort").number(),
                host_ip: super::ip::parse(port.get("hostIP").str()).filter(|ip| !ip.is_unspecified()),
            }
        };
        let variable = |node: &Node| Some(EnvVar { name: node.get("name").scalar(), value: node.get("value").text()? });
        let container = Self {
            name: node.get("name").text_or(""),
            image: node.get("image").text_or(""),
            stock_ports: None,
            ports: node.get("ports").items().iter().map(port).collect(),
            probes: ProbeKind::ALL.into_iter().filter_map(|kind| Probe::decode(node, kind)).collect(),
            is_sidecar: false,
            command: node.get("command").texts(),
            args: node.get("args").texts(),
            env: node.get("env").items().iter().filter_map(variable).collect(),
            pre_stop_seconds: sleep_seconds(node.at("lifecycle.preStop")),
            process: Default::default(),
        };
        let container = Self { stock_ports: super::image::stock_ports(&container, node), ..container };
        Self { process: Process::of(&container, node), ..container }
    }
}

impl Probe {
    fn decode(container: &Node, kind: ProbeKind) -> Option<Self> {
        let entry = container.entry(kind.key()).filter(|entry| !entry.node.is_null())?;
        let node = &entry.node;
        let handler = ["httpGet", "tcpSocket", "grpc"].into_iter().find(|key| node.get(key).is_map());
        let handler = node.get(handler.unwrap_or("exec"));
        let number = |key, default| node.get(key).number().map_or(default, |number| seconds(*number).max(1));
        Some(Self {
            kind,
            span: entry.span(),
            port: PortRef::decode(handler.get("port")),
            has_host: !handler.get("host").str().is_empty(),
            file: probed_file(container, node),
            initial_delay: number("initialDelaySeconds", 0),
            period: number("periodSeconds", 10),
            failure_threshold: number("failureThreshold", 3),
            success_threshold: number("successThreshold", 1),
        })
    }
}

/// The `sleep` action of a hook, or each `sleep N` in its command, which may be a shell's script.
fn sleep_seconds(hook: &Node) -> u32 {
    let command = hook.at("exec.command").items().iter();
    let words = command.flat_map(|part| part.str().split([' ', '\t', '\n', ';', '&', '|']));
    let (mut total, mut follows_sleep) = (hook.at("sleep.seconds").int().unwrap_or(0), false);
    for word in words.filter(|word| !word.is_empty()) {
        if follows_sleep {
            let whole = word.trim_end_matches(['s', 'm']).split('.').next().and_then(|whole| whole.parse::<u32>().ok());
            total = total.saturating_add(i64::from(whole.unwrap_or(0)) * if word.ends_with('m') { 60 } else { 1 });
        }
        follows_sleep = word.rsplit('/').next() == Some("sleep");
    }
    seconds(total)
}

/// Far beyond the simulated clock, and safe to add to it.
fn seconds(number: i64) -> u32 {
    number.clamp(0, 1 << 28) as u32
}
