//! A machine that pods run on.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{PodKey, Store, invent};
use crate::api::ip::Family;
use crate::api::{Kind, Labels, NodeSpec, Object, PodSpec, Taint, keys};
use crate::source::{Field, Origin, Span, Text, Version};
use crate::yaml::Node;

/// A Node object. The name keeps it apart from a node of YAML.
#[derive(Clone)]
pub struct ClusterNode {
    pub name: Text,
    pub object: Rc<Object>,
    pub spec: Rc<NodeSpec>,
    /// Stands in for the nodes of a paste that has none.
    pub is_assumed: bool,
    /// Those of its status, or else an assumed one of each family.
    pub addresses: Vec<Field<Text>>,
}

impl ClusterNode {
    pub(super) fn assumed(name: &str) -> Self {
        let mut labels = Labels::default();
        labels.set("kubernetes.io/hostname", name, Origin::Assumed);
        labels.set("kubernetes.io/os", "linux", Origin::Assumed);
        let metadata = Node::map().with("name", name).with("labels", labels.to_node());
        let root = Node::map().with("apiVersion", "v1").with("kind", "Node").with("metadata", metadata);
        let object = Rc::new(Object::decode(Kind::Node, root, Span::NOWHERE, Version::default()));
        Self { name: name.into(), object, spec: Rc::default(), is_assumed: true, addresses: Vec::new() }
    }

    pub fn labels(&self) -> &Labels {
        &self.object.meta.labels
    }

    pub fn zone(&self) -> Option<&Field<Text>> {
        self.labels().find(keys::ZONE).map(|label| &label.value).filter(|zone| !zone.is_empty())
    }

    /// Whether such a pod may run here, when it also tolerates the taints that `is_excused` picks.
    pub fn admits(&self, pod: &PodSpec, is_excused: impl Fn(&Taint) -> bool) -> bool {
        pod.node.as_ref().is_none_or(|node| node.value == self.name)
            && pod.placement.selects(&self.name, self.labels())
            && self.spec.taints.iter().all(|taint| is_excused(taint) || pod.placement.tolerates(taint))
    }
}

impl Store {
    /// Gives each node without an address the first ones that are free, in the order of their names.
    pub(super) fn address_nodes(&mut self) {
        let held = self.nodes.iter().flat_map(|node| &node.addresses).chain(self.pods.iter().flat_map(|pod| &pod.ips));
        let taken: FxHashSet<Text> = held.map(|address| address.value.clone()).collect();
        let free = invent::node_ips().filter(|pair| pair.iter().all(|address| !taken.contains(address)));
        for (node, pair) in self.nodes.iter_mut().filter(|node| node.addresses.is_empty()).zip(free) {
            node.addresses = pair.map(|address| Field::new(address, Origin::Assumed)).into();
        }
    }

    /// The addresses that a pod tells of. Few clusters have IPv6, so an assumed one shows only once a Service uses it.
    pub fn shown_ips<'a>(&self, pod: &'a super::Pod) -> impl Iterator<Item = &'a Field<Text>> + use<'a> {
        let shows_all = self.allocator.has_ipv6 || pod.ip(Family::V4).is_none();
        pod.ips.iter().filter(move |ip| shows_all || ip.origin != Origin::Assumed || Family::of(ip) == Family::V4)
    }

    /// One address of each family for a placed pod: its node's on the host's network, or else free ones, if any.
    pub fn allocate_pod_ips(&mut self, key: PodKey) -> Vec<Field<Text>> {
        let pod = &self.pods[key];
        // Drawn in either case, so that `hostNetwork` on one pod moves no other pod's address.
        let drawn = if pod.is_node_agent() {
            Vec::new()
        } else if pod.object.is_system {
            self.allocator.system_pod_ips()
        } else {
            self.allocator.pod_ips(pod.id.as_str())
        };
        if !*pod.spec.uses_host_network {
            return drawn;
        }
        let Some(host) = pod.node.as_ref().and_then(|name| self.node(name)) else { return drawn };
        let shared = host.addresses.iter().unique_by(|address| Family::of(address));
        shared.map(|address| Field::new(address.value.clone(), Origin::Assumed)).collect()
    }
}
