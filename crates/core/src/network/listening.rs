//! Whether a pod listens on a port. No program runs, so findings, the trace, the console and lessons all ask here.

use super::binds::{Setting, is_loopback, mentions_port, settings};
use crate::api::{Container, ContainerPort, ListenDirective, Probe, Protocol};
use crate::input::transcript::Sockets;
use crate::store::Pod;
use crate::workloads::Cluster;

pub struct Listening<'a> {
    pub pod: &'a Pod,
    pub port: i64,
    pub listens: Listens,
    pub evidence: Evidence<'a>,
}

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Listens {
    No,
    /// Its probes and declared ports are all others.
    Unlikely,
    /// Nothing shows it either way.
    Maybe,
    Yes,
}

impl Listens {
    /// For whoever must choose, as the console and a lesson's goal must.
    pub fn answers(self) -> bool {
        self >= Self::Maybe
    }
}

/// In the order in which they count: what was seen, what configures the program, its image, and what it declares.
pub enum Evidence<'a> {
    /// Pasted output of `ss` or `netstat`.
    Sockets(&'a Sockets),
    /// The kubelet dials the pod's address, so this settles it.
    PassingProbe(&'a Container, &'a Probe),
    Bound(&'a Container, Setting<'a>),
    Loopback(&'a Container, Setting<'a>),
    /// A line of a mounted ConfigMap.
    Mounted(&'a ListenDirective),
    /// A well-known image that is not configured, with its ports.
    StockImage(&'a Container, &'a [i64]),
    Probed(&'a Container, &'a Probe),
    Declared(&'a Container, &'a ContainerPort),
    /// The number stands in its arguments or variables, where a port could.
    Mentioned(&'a Container),
    /// It declares or probes others: see `declared_or_probed`.
    OtherPorts,
    None,
}

pub fn listening<'a>(cluster: &'a Cluster, pod: &'a Pod, port: i64, protocol: Protocol) -> Listening<'a> {
    let evidence = evidence(cluster, pod, port, protocol);
    let listens = match evidence {
        Evidence::Sockets(sockets) if sockets.on(port).is_none_or(|(address, _)| address.is_localhost()) => Listens::No,
        Evidence::Loopback(..) => Listens::No,
        Evidence::Mounted(directive) if is_loopback(&directive.host) => Listens::No,
        Evidence::StockImage(_, ports) if !ports.contains(&port) => Listens::No,
        Evidence::OtherPorts => Listens::Unlikely,
        Evidence::None => Listens::Maybe,
        _ => Listens::Yes,
    };
    Listening { pod, port, listens, evidence }
}

/// The ports that a pod's spec names, in any way. `listening` tells which of them are open.
pub fn named_ports(cluster: &Cluster, pod: &Pod) -> Vec<i64> {
    let mut ports: Vec<i64> = declared_or_probed(pod).collect();
    ports.extend(mounted_directives(cluster, pod).map(|directive| directive.port));
    for container in &pod.spec.containers {
        ports.extend(container.stock_ports.as_deref().unwrap_or_default());
        let values = settings(container).into_iter().flat_map(|setting| setting.value.split([',', ':', '/']));
        ports.extend(values.filter_map(|value| value.parse::<u16>().ok()).map(i64::from));
    }
    ports
}

impl Listening<'_> {
    /// Whether the pod has this port at all, on whatever address.
    pub fn shows_port(self) -> bool {
        self.for_localhost().listens == Listens::Yes
    }

    /// For a client in the pod itself, which also reaches what is bound to loopback.
    pub fn for_localhost(self) -> Self {
        match self.evidence {
            Evidence::Loopback(container, setting) => {
                Self { listens: Listens::Yes, evidence: Evidence::Bound(container, setting), ..self }
            }
            Evidence::Mounted(_) => Self { listens: Listens::Yes, ..self },
            Evidence::Sockets(sockets) if sockets.on(self.port).is_some() => Self { listens: Listens::Yes, ..self },
            _ => self,
        }
    }
}

fn evidence<'a>(cluster: &'a Cluster, pod: &'a Pod, port: i64, protocol: Protocol) -> Evidence<'a> {
    let is_tcp = protocol == Protocol::Tcp;
    if is_tcp && let Some(sockets) = cluster.seen.sockets(pod) {
        return Evidence::Sockets(sockets);
    }
    let declared = pod.spec.ports_numbered(port).find(|(_, declared)| *declared.protocol == protocol);
    let probed = probes(pod).find(|&(.., number)| number == port && is_tcp);
    if let Some((container, probe, _)) = probed
        && pod.has_status
        && pod.has_condition("Ready")
    {
        return Evidence::PassingProbe(container, probe);
    }
    // A number in the arguments says nothing of its protocol, so a declaration under another one outranks it.
    let has_other_protocol = declared.is_none() && pod.spec.ports_numbered(port).next().is_some();
    if !has_other_protocol && let Some(evidence) = configured(cluster, pod, port, declared.map(|(owner, _)| owner)) {
        return evidence;
    }
    if is_tcp && let Some(evidence) = own_image(cluster, pod, port).or_else(|| stock_image(pod, port)) {
        return evidence;
    }
    if let Some((container, probe, _)) = probed {
        return Evidence::Probed(container, probe);
    }
    if let Some((container, declared)) = declared {
        return Evidence::Declared(container, declared);
    }
    let mut containers = pod.spec.containers.iter().chain(&pod.spec.setup);
    if !has_other_protocol && let Some(container) = containers.find(|container| mentions_port(container, port)) {
        return Evidence::Mentioned(container);
    }
    let has_others = declared_or_probed(pod).next().is_some() && pod.shows_ports();
    if has_others { Evidence::OtherPorts } else { Evidence::None }
}

pub fn declared_or_probed(pod: &Pod) -> impl Iterator<Item = i64> {
    pod.spec.ports().map(|declared| *declared.number).chain(probes(pod).map(|(.., number)| number))
}

/// Each probe that dials the pod, with its port.
fn probes(pod: &Pod) -> impl Iterator<Item = (&Container, &Probe, i64)> {
    pod.spec.containers.iter().flat_map(|container| {
        container.probes.iter().filter_map(move |probe| Some((container, probe, container.probed_port(probe)?)))
    })
}

/// `owner` is the container that declares the port. It stands in front of any other.
fn configured<'a>(cluster: &'a Cluster, pod: &'a Pod, port: i64, owner: Option<&Container>) -> Option<Evidence<'a>> {
    let (mut loopback, mut main) = (None, None);
    for container in &pod.spec.containers {
        let settings = settings(container);
        if let Some(open) = settings.iter().find(|setting| setting.binds_openly(port)) {
            return Some(Evidence::Bound(container, *open));
        }
        if owner.is_none_or(|owner| std::ptr::eq(owner, container)) {
            let bind = loopback_bind(container, &settings, port);
            loopback = loopback.or(bind.map(|setting| Evidence::Loopback(container, setting)));
        }
        // A well-known image reads only the flags and variables that its row names.
        let named =
            settings.iter().find(|setting| setting.main_port() == Some(port) && container.stock_ports.is_none());
        main = main.or(named.map(|setting| Evidence::Bound(container, *setting)));
    }
    loopback.or(main).or_else(|| mounted(cluster, pod, port))
}

fn loopback_bind<'a>(container: &Container, settings: &[Setting<'a>], port: i64) -> Option<Setting<'a>> {
    let only_port = if let [only] = &container.ports[..] { Some(*only.number) } else { None };
    let is_main_port = settings.iter().find_map(Setting::main_port).or(only_port) == Some(port)
        && !settings.iter().any(Setting::is_open_address);
    let is_own_port = container.ports.iter().any(|declared| *declared.number == port);
    settings.iter().copied().find(|setting| setting.binds_loopback(port, is_own_port, is_main_port))
}

fn mounted_directives<'a>(cluster: &'a Cluster, pod: &Pod) -> impl Iterator<Item = &'a ListenDirective> {
    let volumes = pod.object.pod_root().at("spec.volumes").items().iter();
    volumes.flat_map(|volume| cluster.listen_directives(pod.namespace(), volume.at("configMap.name").str()))
}

fn mounted<'a>(cluster: &'a Cluster, pod: &Pod, port: i64) -> Option<Evidence<'a>> {
    let on_port = mounted_directives(cluster, pod).filter(|directive| directive.port == port);
    on_port.min_by_key(|directive| is_loopback(&directive.host)).map(Evidence::Mounted)
}

/// A lesson's image with this port, or else one without it if the pod has no other kind of container.
fn own_image<'a>(cluster: &'a Cluster, pod: &'a Pod, port: i64) -> Option<Evidence<'a>> {
    let described =
        |container| Some((container, &cluster.own_image(container).filter(|it| !it.ports.is_empty())?.ports));
    let own: Vec<_> = pod.spec.containers.iter().filter_map(described).collect();
    let refusing = own.first().filter(|_| own.len() == pod.spec.containers.len());
    let (container, ports) = own.iter().find(|(_, ports)| ports.contains(&port)).or(refusing)?;
    Some(Evidence::StockImage(container, ports))
}

fn stock_image(pod: &Pod, port: i64) -> Option<Evidence<'_>> {
    let containers = pod.spec.containers.iter();
    let mut stock = containers.filter_map(|container| Some((container, container.stock_ports.as_deref()?)));
    // A probe that passes on another port shows that something configures the image after all.
    let is_belied = pod.has_status && pod.has_condition("Ready") && pod.spec.has_refused_probe();
    let (container, ports) = if pod.spec.images_refuse(port) && !is_belied {
        stock.min_by_key(|(_, ports)| ports.is_empty())?
    } else {
        stock.find(|(_, ports)| ports.contains(&port))?
    };
    Some(Evidence::StockImage(container, ports))
}
