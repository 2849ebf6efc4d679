//! A client's create, apply, patch and delete, and who has to hear of each.

use std::rc::Rc;

use super::{Cluster, Happening, Write};
use crate::api::patch::{self, PatchType};
use crate::api::{Body, Kind, Object, event_tree};
use crate::source::{Field, Origin, Span, limits};
use crate::store::{Key, Pod, PodKey, Refusal, system};
use crate::yaml::Node;

impl Cluster {
    pub(super) fn decode_text(&self, manifest: &str) -> Result<Rc<Object>, Refusal> {
        self.decode(event_tree(manifest).ok_or(Refusal::Malformed)?)
    }

    pub(super) fn decode(&self, root: Node) -> Result<Rc<Object>, Refusal> {
        let kind = Kind::of(&root);
        let span = root.span().unwrap_or(Span::NOWHERE);
        let object = Object::decode(kind.ok_or(Refusal::Malformed)?, root, span, self.version);
        match &object.body {
            Body::Workload(workload) if workload.replicas > limits::PODS => Err(Refusal::TooManyPods),
            _ => Ok(Rc::new(object)),
        }
    }

    pub(super) fn create(&mut self, object: &Rc<Object>) -> Result<(), Refusal> {
        let key = self.store.create(object, self.now)?;
        match self.pod_at(&key) {
            Some(pod) => self.launch(pod, Happening::Added),
            None => self.record(Happening::Written(key.clone(), Write::Created), None),
        }
        if key.kind == Kind::ReplicaSet {
            self.ownerless_sets.insert(key.clone());
        }
        self.adopt_orphans(&key, &self.loose_replica_sets());
        self.announce(&key);
        Ok(())
    }

    pub(super) fn create_unapplied(&mut self, object: &Rc<Object>) -> Result<(), Refusal> {
        self.create(object)?;
        self.store.forget_applied(Key::of(object));
        Ok(())
    }

    pub(super) fn apply_object(&mut self, object: Rc<Object>) -> Result<(), Refusal> {
        let key = Key::of(&object);
        let Some(live) = self.store.manifest(&key) else { return self.create(&object) };
        let last = self.store.last_applied(&key).map(|last| last.root.clone()).unwrap_or_default();
        self.update(&key, &live, patch::apply(&live, &last, &object.root).map_err(Refusal::Misfit)?)?;
        self.store.set_applied(object);
        Ok(())
    }

    pub(super) fn patch(&mut self, key: &Key, text: &str, patch_type: PatchType) -> Result<(), Refusal> {
        let live = self.store.manifest(key).ok_or(Refusal::NotFound)?;
        let change = event_tree(text).ok_or(Refusal::Malformed)?;
        self.update(key, &live, patch::patch(&live, &change, patch_type).map_err(Refusal::Misfit)?)?;
        // To replace the whole object is to lose the annotation in which `kubectl apply` keeps its record.
        if change.items().iter().any(|step| step.get("op").str() == "replace" && step.get("path").str().is_empty()) {
            self.store.forget_applied(key.clone());
        }
        Ok(())
    }

    pub(super) fn update(&mut self, key: &Key, live: &Node, mut next: Node) -> Result<(), Refusal> {
        if key.kind == Kind::Service {
            next = crate::api::update::drop_unneeded(live, next);
        }
        let mut object = self.decode(next)?;
        // A namespace's labels are known once the user has set them.
        Rc::make_mut(&mut object).is_system =
            key.kind != Kind::Namespace && self.store.object(key).is_some_and(|it| it.is_system);
        if Key::of(&object) != *key {
            return Err(Refusal::Malformed);
        }
        let before = self.pod_at(key).map(|pod| self.store.pods[pod].clone());
        self.remember_values(key);
        self.store.update(&object)?;
        let is_same = self.store.manifest(key).is_some_and(|stored| patch::is_same(live, &stored));
        let happening = Happening::Written(key.clone(), if is_same { Write::Unchanged } else { Write::Changed });
        let change = before.map(|before| {
            Box::new(super::PodChange { after: self.store.pods[before.key].clone(), before, is_gone: false })
        });
        self.record(happening, change);
        self.announce(key);
        Ok(())
    }

    pub(super) fn remove(&mut self, key: &Key) -> Result<(), Refusal> {
        if let Some(pod) = self.pod_at(key) {
            self.terminate_pod(pod, Happening::Deleted);
            return Ok(());
        }
        if system::is_api_servers(key) && self.store.object(key).is_some_and(|object| object.is_system) {
            return Ok(());
        }
        if key.kind == Kind::Namespace {
            self.empty_namespace(&key.name)?;
            self.store.forget_namespace(&key.name);
            if self.store.object(key).is_none() {
                return Ok(());
            }
        }
        let workload = self.store.workload(key).cloned();
        self.remember_values(key);
        self.store.delete(key)?;
        self.record(Happening::Written(key.clone(), Write::Deleted), None);
        let mut owners = vec![key.clone()];
        if let Some(workload) = workload {
            self.unsettled.extend(workload.owner);
            let sets = workload.revisions.into_iter().filter_map(|revision| revision.replica_set);
            owners.extend(sets.filter(|set| self.store.delete(set).is_ok()));
        }
        let is_on_node = |pod: &&Pod| pod.node.as_ref().is_some_and(|node| node.value == key.name);
        let dependents: Vec<PodKey> = match key.kind {
            Kind::Node => self.store.pods.with_system().filter(is_on_node).map(|pod| pod.key).collect(),
            _ => owners.iter().flat_map(|owner| self.store.pods.owned_by(owner)).map(|pod| pod.key).collect(),
        };
        for pod in dependents {
            self.terminate_pod(pod, Happening::Collected(key.clone()));
        }
        self.announce(key);
        Ok(())
    }

    fn empty_namespace(&mut self, name: &str) -> Result<(), Refusal> {
        if !self.store.has_namespace(name) {
            return Err(Refusal::NotFound);
        }
        for key in self.store.keys().filter(|key| key.namespace == name).cloned().collect::<Vec<_>>() {
            // It may have gone with its owner.
            if self.store.object(&key).is_some() {
                self.remove(&key)?;
            }
        }
        let pods = self.store.pods.iter().filter(|pod| pod.namespace().as_str() == name);
        for pod in pods.map(|pod| pod.key).collect::<Vec<_>>() {
            self.terminate_pod(pod, Happening::Deleted);
        }
        Ok(())
    }

    /// A grace period that has begun can only be cut short.
    pub(super) fn stop(&mut self, pod: PodKey, grace: u32) -> Option<()> {
        let due = self.now.saturating_add(grace);
        self.change_pod(pod, |pod, _| {
            pod.deleted = Some(Field::new(pod.deleted.map_or(due, |gone_at| due.min(*gone_at)), Origin::Event));
            Some(Happening::Deleted)
        })
    }

    pub(super) fn orphan(&mut self, key: &Key) -> Result<(), Refusal> {
        let workload = self.store.workload(key).cloned().ok_or(Refusal::NotFound)?;
        for set in workload.revisions.iter().filter_map(|revision| revision.replica_set.as_ref()) {
            if let Some(set) = self.store.workload_mut(set) {
                set.owner = None;
                self.ownerless_sets.insert(set.key.clone());
            }
        }
        for pod in self.store.pods.owned_by(key).map(|pod| pod.key).collect::<Vec<_>>() {
            self.store.pods.set_owner(pod, None);
        }
        self.store.delete(key)?;
        self.unsettled.extend(workload.owner);
        self.record(Happening::Written(key.clone(), Write::Deleted), None);
        Ok(())
    }

    fn pod_at(&self, key: &Key) -> Option<PodKey> {
        if key.kind != Kind::Pod {
            return None;
        }
        self.store.pods.named(&key.namespace, &key.name).map(|pod| pod.key)
    }

    /// Wakes the controllers that watch this object.
    fn announce(&mut self, key: &Key) {
        self.tell_addons(key);
        if let Some(pod) = self.pod_at(key) {
            self.reassign(pod);
        } else if key.kind == Kind::Node {
            let daemon_sets = self.store.workloads().filter(|workload| workload.kind() == Kind::DaemonSet);
            self.unsettled.extend(daemon_sets.map(|workload| workload.key.clone()));
        } else if self.store.workload(key).is_some() {
            self.unsettle(key);
        }
    }
}
