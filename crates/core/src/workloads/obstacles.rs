//! Why a new pod stays Pending. A paste may leave out a node's labels or a ConfigMap, so only the console's pods do.

use itertools::Itertools;

use super::{Cluster, Happening};
use crate::api::Kind;
use crate::api::kept::Values;
use crate::api::quantity::Quantity;
use crate::source::{Origin, Text};
use crate::store::life::{Life, Obstacle};
use crate::store::{ClusterNode, Key, Pod, PodKey};
use crate::yaml::Node;

/// The most that a node is taken to have, if its status does not say.
const LARGEST_NODE: [(&str, &str); 2] = [("cpu", "64"), ("memory", "256Gi")];

impl Cluster {
    /// Starts a new pod, unless something is in its way.
    pub(super) fn admit_pod(&mut self, key: PodKey, happening: Happening) {
        if self.is_from_console(&self.store.pods[key]) {
            self.store.pods.update(key, |pod| {
                let mut life = Life { is_certain: true, ..Life::of(pod) };
                life.run_setup(pod);
                pod.life = Some(life.into());
            });
        }
        match self.obstacle(key) {
            None => self.start_pod(key, happening),
            Some(obstacle) => {
                self.change_pod(key, |_, _| Some(happening));
                self.block(key, obstacle);
            }
        }
    }

    /// After a write to `written`, which may be what a pod waits for.
    pub(super) fn retry_blocked_pods(&mut self, written: &Key) {
        if !matches!(written.kind, Kind::Node | Kind::ConfigMap | Kind::Secret) {
            return;
        }
        let waiting = self.store.pods.iter().filter(|pod| pod.is_active());
        let waiting: Vec<_> = waiting.filter_map(|pod| Some((pod.key, pod.life.as_ref()?.obstacle.clone()?))).collect();
        for (key, former) in waiting {
            match self.obstacle(key) {
                None => self.start_pod(key, Happening::Cleared(former)),
                Some(obstacle) if obstacle != former => self.block(key, obstacle),
                Some(_) => {}
            }
        }
    }

    fn is_from_console(&self, pod: &Pod) -> bool {
        let source = self.store.workload_of(pod).map_or_else(|| Key::of(&pod.object), |workload| workload.key.clone());
        let was_sent = pod.spec.containers.first().is_some_and(|container| container.name.origin == Origin::Event);
        was_sent && !pod.object.is_system && self.written.get(&source).is_none()
    }

    fn block(&mut self, key: PodKey, obstacle: Obstacle) {
        let now = self.now;
        self.change_pod(key, |pod, life| {
            // The network is set up after the volumes, and before the variables are read.
            let gets_address = matches!(obstacle, Obstacle::Config(_)) && pod.ips.is_empty();
            life.gets_address_at = gets_address.then_some(now + 1);
            life.obstacle = Some(obstacle.clone());
            Some(Happening::Blocked(obstacle))
        });
    }

    /// The first thing in a pod's way. It gets its node if one takes it.
    fn obstacle(&mut self, key: PodKey) -> Option<Obstacle> {
        let pod = &self.store.pods[key];
        let is_certain = pod.life.as_ref().is_some_and(|life| life.is_certain);
        let knows_nodes = is_certain || self.store.nodes().iter().all(|node| is_closed_by_reader(node, pod));
        if knows_nodes && let Some(message) = self.unschedulable(pod) {
            return Some(Obstacle::Unschedulable(message));
        }
        self.schedule(key);
        let pod = Some(&self.store.pods[key]).filter(|_| is_certain)?;
        self.missing_volume(pod).map(Obstacle::Mount).or_else(|| self.missing_variable(pod).map(Obstacle::Config))
    }

    fn missing_volume(&self, pod: &Pod) -> Option<String> {
        let containers = || pod.spec.containers.iter().chain(&pod.spec.setup);
        let is_mounted = |name| containers().flat_map(|it| &it.process.mounts).any(|(_, volume, _)| volume == name);
        pod.object.pod_root().at("spec.volumes").items().iter().find_map(|volume| {
            let name = Some(volume.get("name").str()).filter(|name| is_mounted(*name))?;
            let sources = volume.at("projected.sources").items().iter().chain([volume]);
            let mut references =
                sources.flat_map(|it| [(Kind::ConfigMap, it.get("configMap")), (Kind::Secret, it.get("secret"))]);
            let cause = references.find_map(|(kind, reference)| match self.required(pod, kind, reference)? {
                Err(message) => Some(message),
                Ok((_, values)) => {
                    let mut keys = reference.get("items").items().iter().map(|item| item.get("key").str());
                    let key = keys.find(|key| !values.contains_key(*key))?;
                    Some(if kind == Kind::Secret {
                        format!("references non-existent secret key: {key}")
                    } else {
                        format!("configmap references non-existent config key: {key}")
                    })
                }
            })?;
            Some(format!("MountVolume.SetUp failed for volume \"{name}\" : {cause}"))
        })
    }

    fn missing_variable(&self, pod: &Pod) -> Option<String> {
        let root = pod.object.pod_root();
        let mut containers =
            ["spec.initContainers", "spec.containers"].into_iter().flat_map(|path| root.at(path).items());
        containers.find_map(|container| {
            let whole = container
                .get("envFrom")
                .items()
                .iter()
                .flat_map(|it| [(Kind::ConfigMap, it.get("configMapRef")), (Kind::Secret, it.get("secretRef"))]);
            let single = container.get("env").items().iter().flat_map(|it| {
                [(Kind::ConfigMap, it.at("valueFrom.configMapKeyRef")), (Kind::Secret, it.at("valueFrom.secretKeyRef"))]
            });
            whole.chain(single).find_map(|(kind, reference)| match self.required(pod, kind, reference)? {
                Err(message) => Some(message),
                Ok((name, values)) => {
                    let key = reference.get("key").text().filter(|key| !values.contains_key(key.as_str()))?;
                    Some(format!("couldn't find key {key} in {} {}/{name}", kind.name(), pod.namespace()))
                }
            })
        })
    }

    /// The name and the values of what a reference names, or that it is not found. `None` if the pod can do without.
    fn required(&self, pod: &Pod, kind: Kind, reference: &Node) -> Option<Result<(Text, Values), String>> {
        let name = reference.get("secretName").text().or(reference.get("name").text());
        let name = name.filter(|_| !*reference.get("optional").flag())?.value;
        Some(match self.store.values(&Key::new(kind, pod.namespace(), &name)) {
            Some(values) => Ok((name, values)),
            None => Err(format!("{} \"{name}\" not found", kind.name().to_lowercase())),
        })
    }

    /// The scheduler's words, if no node takes the pod.
    fn unschedulable(&self, pod: &Pod) -> Option<String> {
        if pod.node.is_some() {
            return None;
        }
        let nodes = self.store.nodes();
        let objections: Vec<String> = nodes.iter().map(|node| objection(node, pod)).collect::<Option<_>>()?;
        let counted = objections.iter().counts().into_iter().map(|(reason, count)| format!("{count} {reason}"));
        Some(format!("0/{} nodes are available: {}.", nodes.len(), counted.sorted().join(", ")))
    }
}

/// By `cordon` or `taint`, which keep off the pods of the text too.
fn is_closed_by_reader(node: &ClusterNode, pod: &Pod) -> bool {
    let is_sent = |path: &&str| node.object.root.at(path).origin == Origin::Event;
    ["spec.unschedulable", "spec.taints"].iter().any(is_sent)
        && node.spec.taints.iter().any(|taint| !pod.spec.placement.tolerates(taint))
}

/// Why a node does not take a pod.
fn objection(node: &ClusterNode, pod: &Pod) -> Option<String> {
    if let Some(taint) = node.spec.taints.iter().find(|taint| !pod.spec.placement.tolerates(taint)) {
        return Some(match taint.key.as_str() {
            "node.kubernetes.io/unschedulable" => "node(s) were unschedulable".into(),
            key => format!("node(s) had untolerated taint {{{key}: {}}}", taint.value),
        });
    }
    // Every kubelet sets these, whether or not the text shows them.
    let mut labels = node.labels().clone();
    for (key, value) in
        [("kubernetes.io/arch", "amd64"), ("kubernetes.io/os", "linux"), ("kubernetes.io/hostname", &node.name)]
    {
        if labels.find(key).is_none() {
            labels.set(key, value, Origin::Assumed);
        }
    }
    if !pod.spec.placement.selects(&node.name, &labels) {
        return Some("node(s) didn't match Pod's node affinity/selector".into());
    }
    let is_short = |(resource, largest): &(&str, &str)| {
        let has =
            Quantity::decode(node.object.root.at("status.allocatable").get(resource)).or(Quantity::parse(largest));
        let asked = |container: &Node| {
            ["resources.requests", "resources.limits"]
                .iter()
                .find_map(|key| Quantity::decode(container.at(key).get(resource)))
        };
        pod.object.pod_root().at("spec.containers").items().iter().any(|container| asked(container) > has)
    };
    LARGEST_NODE.into_iter().find(is_short).map(|(resource, _)| format!("Insufficient {resource}"))
}
