//! What the text shows of the cluster around the objects. The marks are names that each product prints or is called by.

use crate::api::controllers::{CONTROLLERS, Controller};
use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Kind,
    K3d,
    Minikube,
    DockerDesktop,
    Cloud,
    K3s,
    MicroK8s,
    OwnMachines,
}

/// In lower case. An earlier row wins, since kind may well run on Docker Desktop. The first mark is its name.
const PLATFORMS: &[(Platform, &[&str])] = &[
    (
        Platform::Kind,
        &[
            "kind cluster",
            "kind create cluster",
            "kind-control-plane",
            "kindest/node",
            "kind.x-k8s.io",
            "extraportmappings",
            "using kind",
        ],
    ),
    (Platform::K3d, &["k3d"]),
    (Platform::Minikube, &["minikube", "192.168.49.2", "192.168.99.100"]),
    (
        Platform::DockerDesktop,
        &["docker desktop", "docker-desktop", "docker for mac", "docker for windows", "docker-for-desktop"],
    ),
    (
        Platform::Cloud,
        &[
            "cloud provider's cluster",
            " eks",
            " gke",
            "gke-",
            " aks",
            "aks-",
            "amazonaws.com",
            "google cloud",
            "digitalocean",
            "azure kubernetes",
        ],
    ),
    (Platform::K3s, &["k3s"]),
    (Platform::MicroK8s, &["microk8s"]),
    (
        Platform::OwnMachines,
        &["kubeadm", "bare metal", "bare-metal", "baremetal", "vagrant", "kubespray", "on-prem", "raspberry"],
    ),
];

/// There, Docker's containers run in a virtual machine.
const DOCKER_IN_VM: &[&str] = &[
    "docker desktop",
    "docker-desktop",
    "docker for mac",
    "linuxkit",
    "macos",
    "mac os",
    "macbook",
    "darwin",
    "my mac",
    "windows",
    "wsl",
    "c:\\",
];
const DOCKER_DRIVER: &[&str] = &["docker driver", "driver=docker", "driver docker", "driver: docker", "192.168.49.2"];
const DOMAIN_SETTINGS: &[&str] =
    &["cluster-domain=", "cluster_domain=", "clusterdomain: ", "dnsdomain: ", "dns-domain=", "-domain="];

#[derive(Default)]
pub struct Surroundings {
    /// Each by its row in `PLATFORMS`, with where it is first shown.
    platforms: [Option<Span>; PLATFORMS.len()],
    controllers: [Option<Span>; CONTROLLERS.len()],
    pub docker_in_vm: Option<Span>,
    pub has_docker_driver: bool,
    pub has_metallb: bool,
    /// The cluster's DNS domain.
    pub domain: Option<(String, Span)>,
    /// A line that only the nslookup of BusyBox 1.29 and later prints.
    pub busybox_lookup: Option<Span>,
}

impl Surroundings {
    /// `line` is in lower case.
    pub(super) fn read(&mut self, line: &str, span: Span) {
        let has = |marks: &[&str]| marks.iter().any(|mark| line.contains(mark));
        for ((_, marks), seen) in PLATFORMS.iter().zip(&mut self.platforms) {
            if seen.is_none() && has(marks) {
                *seen = Some(span);
            }
        }
        // A row of kind's nodes, which are on Docker's network.
        if line.contains("-control-plane ") && line.contains(" 172.") {
            self.platforms[0].get_or_insert(span);
        }
        // An annotation shows which controller was meant, and not which one runs.
        if !line.contains("ingress.kubernetes.io/") {
            for (controller, seen) in CONTROLLERS.iter().zip(&mut self.controllers) {
                if seen.is_none() && has(controller.marks) {
                    *seen = Some(span);
                }
            }
        }
        if self.docker_in_vm.is_none() && has(DOCKER_IN_VM) {
            self.docker_in_vm = Some(span);
        }
        self.has_docker_driver |= has(DOCKER_DRIVER);
        self.has_metallb |= line.contains("metallb");
        if line.starts_with("address:") && line.ends_with(":53") {
            self.busybox_lookup = Some(span);
        }
        let setting = DOMAIN_SETTINGS.iter().find_map(|setting| line.split_once(setting));
        let domain = setting.filter(|(before, _)| !before.ends_with(char::is_alphanumeric));
        if let Some(domain) = domain.and_then(|(_, value)| super::Address::parse(value.split_whitespace().next()?))
            && !domain.is_placeholder()
        {
            self.domain = Some((domain.host, span));
        }
    }

    pub fn platform(&self) -> Option<(Platform, Span)> {
        PLATFORMS.iter().zip(self.platforms).find_map(|((platform, _), seen)| Some((*platform, seen?)))
    }

    pub fn is(&self, wanted: Platform) -> bool {
        self.platform().is_some_and(|(platform, _)| platform == wanted)
    }

    /// `None` unless the text shows just one.
    pub fn controller(&self) -> Option<(&'static Controller, Span)> {
        let mut seen =
            CONTROLLERS.iter().zip(self.controllers).filter_map(|(controller, seen)| Some((controller, seen?)));
        let first = seen.next();
        if seen.next().is_none() { first } else { None }
    }

    /// Words that are read as these surroundings, and hold nothing else of the text.
    pub fn marks(&self) -> Vec<String> {
        let platform = PLATFORMS.iter().find(|(platform, _)| self.is(*platform));
        let mut marks: Vec<String> = platform.map(|(_, marks)| marks[0].into()).into_iter().collect();
        marks.extend(self.controller().map(|(controller, _)| controller.marks[0].into()));
        marks.extend(self.docker_in_vm.map(|_| "linuxkit".into()));
        marks.extend(self.has_docker_driver.then(|| DOCKER_DRIVER[0].into()));
        marks.extend(self.has_metallb.then(|| "metallb".into()));
        marks.extend(self.domain.as_ref().map(|(domain, _)| format!("--cluster-domain={domain}")));
        marks
    }
}
