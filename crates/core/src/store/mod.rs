//! The API server's store: objects by key, and the addresses and ports that it has handed out.
//!
//! It knows nothing of controllers. They read it and write to it as any client does.

mod allocator;
mod gateways;
pub mod invent;
mod kept;
mod key;
pub mod life;
mod namespaces;
mod node;
mod pod;
mod pods;
mod policies;
mod stored;
pub mod system;
mod workload;
mod write;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use gateways::GatewayIndex;
pub use key::{Key, PodId};
pub use node::ClusterNode;
pub use pod::Pod;
pub use pods::{PodKey, Pods};
pub use policies::PolicyIndex;
pub use stored::Stored;
pub use system::API_SERVER_IP;
pub use workload::{Revision, StoredWorkload};
pub use write::{Refusal, Unstored};

use crate::api::{Body, Endpoints, Kind, Object, Service, Slice};
use crate::source::Text;
use crate::yaml::Node;
use allocator::Allocator;

#[derive(Clone, Default)]
pub struct Store {
    pub pods: Pods,
    services: BTreeMap<Key, Stored<Service>>,
    endpoints: BTreeMap<Key, Stored<Endpoints>>,
    slices: BTreeMap<Key, Stored<Slice>>,
    workloads: BTreeMap<Key, StoredWorkload>,
    /// The kinds to which neither the store nor a controller adds anything, each with the second of its creation.
    plain: BTreeMap<Key, (Rc<Object>, Option<u32>)>,
    /// The same for the kinds that are only kept, which no request has to search through.
    kept: BTreeMap<Key, (Rc<Object>, Option<u32>)>,
    /// By name.
    nodes: Vec<ClusterNode>,
    /// What `kubectl apply` last sent for each object that has been updated, or else that object as it was created.
    applied: FxHashMap<Key, Rc<Object>>,
    /// What was created or replaced without `kubectl apply`, and has not been applied since.
    unapplied: FxHashSet<Key>,
    last_generated: Option<Key>,
    /// How many names each `generateName` has given.
    generated: FxHashMap<Key, u64>,
    /// Those that were made, and those that an object names. They outlast their objects.
    namespaces: BTreeSet<Text>,
    /// The cluster began with the assumed DNS, since the paste shows none.
    pub has_system_dns: bool,
    allocator: Allocator,
}

impl Store {
    /// Each of these lists is by namespace, then name.
    pub fn services(&self) -> impl Iterator<Item = &Stored<Service>> {
        self.services.values()
    }

    pub fn endpoints(&self) -> impl Iterator<Item = &Stored<Endpoints>> {
        self.endpoints.values()
    }

    pub fn slices(&self) -> impl Iterator<Item = &Stored<Slice>> {
        self.slices.values()
    }

    pub fn workloads(&self) -> impl Iterator<Item = &StoredWorkload> {
        self.workloads.values()
    }

    pub fn workloads_in(&self, namespace: &str) -> impl Iterator<Item = &StoredWorkload> {
        let first = Key::new(Kind::ALL[0], namespace, "");
        self.workloads.range(first..).map(|(_, found)| found).take_while(move |found| found.key.namespace == namespace)
    }

    pub fn workload(&self, key: &Key) -> Option<&StoredWorkload> {
        self.workloads.get(key)
    }

    /// For a controller's own records, and for the scale subresource.
    pub fn workload_mut(&mut self, key: &Key) -> Option<&mut StoredWorkload> {
        self.workloads.get_mut(key)
    }

    /// The workload that the user wrote for a pod: a Deployment, and not its ReplicaSet.
    pub fn workload_of(&self, pod: &Pod) -> Option<&StoredWorkload> {
        let owner = self.workload(pod.owner.as_ref()?)?;
        owner.owner.as_ref().and_then(|key| self.workload(key)).or(Some(owner))
    }

    fn shelf(&self, kind: Kind) -> &BTreeMap<Key, (Rc<Object>, Option<u32>)> {
        if kind.is_kept() { &self.kept } else { &self.plain }
    }

    /// The objects of one such kind as Ingress or NetworkPolicy, in every namespace.
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = &Rc<Object>> {
        self.shelf(kind).values().map(|(object, _)| object).filter(move |object| object.kind == kind)
    }

    /// Whether there is any of those of these kinds.
    pub fn has_any(&self, kinds: &[Kind]) -> bool {
        self.plain.keys().any(|key| kinds.contains(&key.kind))
    }

    /// Those of one namespace, by name.
    pub fn all_in(&self, kind: Kind, namespace: &str) -> impl Iterator<Item = &Rc<Object>> + use<'_> {
        let first = Key::new(kind, namespace, "");
        let within = self.shelf(kind).range(first.clone()..);
        within
            .take_while(move |(key, _)| key.kind == kind && key.namespace == first.namespace)
            .map(|(_, (object, _))| object)
    }

    /// The class of an Ingress that names none.
    pub fn default_class(&self) -> Option<&Object> {
        let mut classes = self.all_in(Kind::IngressClass, "").map(|class| &**class);
        classes.find(|object| matches!(&object.body, Body::Class(class) if class.is_default))
    }

    /// The simulated second at which one of those was created.
    pub fn born(&self, key: &Key) -> Option<u32> {
        match key.kind {
            Kind::Service => self.services.get(key)?.born,
            _ => self.shelf(key.kind).get(key)?.1,
        }
    }

    pub fn nodes(&self) -> &[ClusterNode] {
        &self.nodes
    }

    pub fn node(&self, name: &str) -> Option<&ClusterNode> {
        self.node_position(name).ok().map(|position| &self.nodes[position])
    }

    fn node_position(&self, name: &str) -> Result<usize, usize> {
        self.nodes.binary_search_by(|node| node.name.as_str().cmp(name))
    }

    /// The object as it was last written. A pod or ReplicaSet that a controller made has its maker's.
    pub fn object(&self, key: &Key) -> Option<&Rc<Object>> {
        match key.kind {
            Kind::Service => self.services.get(key).map(|stored| &stored.object),
            Kind::Endpoints => self.endpoints.get(key).map(|stored| &stored.object),
            Kind::EndpointSlice => self.slices.get(key).map(|stored| &stored.object),
            Kind::Pod => self.pods.named(&key.namespace, &key.name).map(|pod| &pod.object),

            Kind::Node => self.node(&key.name).map(|node| &node.object),
            Kind::Deployment
            | Kind::StatefulSet
            | Kind::DaemonSet
            | Kind::ReplicaSet
            | Kind::ReplicationController
            | Kind::Job => self.workloads.get(key).map(|stored| &stored.object),
            _ => self.shelf(key.kind).get(key).map(|(object, _)| object),
        }
    }

    /// The tree that a client reads and patches: as written, with what the cluster has filled in since.
    pub fn manifest(&self, key: &Key) -> Option<Node> {
        let object = self.object(key)?;
        match &object.body {
            _ if key.kind == Kind::Pod => self.pods.named(&key.namespace, &key.name).map(Pod::manifest),
            _ if self.workloads.contains_key(key) => self.workload(key).map(StoredWorkload::manifest),
            Body::Service(_) => {
                let spec = self.services.get(key)?.spec.to_node(object.root.get("spec"));
                Some(object.root.clone().with("spec", spec))
            }
            _ => Some(object.root.clone()),
        }
    }

    pub fn last_applied(&self, key: &Key) -> Option<&Rc<Object>> {
        if self.unapplied.contains(key) {
            return None;
        }
        self.applied.get(key).or_else(|| self.object(key).filter(|object| object.kind == key.kind))
    }

    /// The object that last got its name from `generateName`.
    pub fn last_generated(&self) -> Option<&Key> {
        self.last_generated.as_ref()
    }

    pub fn forget_applied(&mut self, key: Key) {
        self.unapplied.insert(key);
    }

    pub fn set_applied(&mut self, object: Rc<Object>) {
        self.unapplied.remove(&Key::of(&object));
        self.applied.insert(Key::of(&object), object);
    }
}
