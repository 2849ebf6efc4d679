//! The cluster at time 0: what was pasted, and what its controllers would have made of that.

use rustc_hash::FxHashSet;

use super::{Cluster, clock, kubelet};
use crate::api::{Kind, Medium, Part, Phase, keys};
use crate::input::Reading;
use crate::source::limits;
use crate::store::{Key, Pod, PodKey, Revision, Store, invent};

impl Cluster {
    pub fn new(reading: &Reading) -> Self {
        let (mut store, workloads, unstored) = Store::of(reading.objects());
        store.keep(reading.kept());
        let mut cluster = Self {
            version: reading.version,
            behaviour: reading.version.behaviour(),
            store,
            unstored,
            kept: reading.kept().cloned().collect(),
            former_values: Default::default(),
            other_policies: super::other_policies::OtherPolicies::read(reading).into(),
            seen: super::seen::Seen::of(&reading.transcript).into(),
            now: 0,
            moments: Default::default(),
            skipped_events: Vec::new(),
            epoch: clock::epoch(reading.objects().filter_map(|object| object.meta.created).max()),
            is_live: false,
            applied: 0,
            has_requests: false,
            broken_images: Vec::new(),
            sized_for: Default::default(),
            written: super::noted::Written::new(reading.objects().cloned().collect()).into(),
            commands: Vec::new(),
            agenda: Default::default(),
            addons: Default::default(),
            ownerless_sets: workloads.iter().filter(|key| key.kind == Kind::ReplicaSet).cloned().collect(),
            unsettled: Default::default(),
            incarnations: Default::default(),
        };
        cluster.bring_to_rest(&workloads);
        cluster.place_pods();
        cluster.add_system_objects();
        cluster.unsettled.clear();
        cluster.is_live = true;
        cluster
    }

    /// A workload whose pods were pasted is left as it was observed. Every other gets the pods that it asks for.
    fn bring_to_rest(&mut self, workloads: &[Key]) {
        workloads.iter().for_each(|key| self.link_replica_set(key));
        let observed = if workloads.is_empty() { FxHashSet::default() } else { self.link_pods() };
        let loose_sets = self.loose_replica_sets();
        for key in workloads {
            self.trust_owned_replica_sets(key);
            if !observed.contains(key) {
                self.adopt_orphans(key, &loose_sets);
            }
        }
        for key in workloads {
            let Some(workload) = self.store.workload(key).filter(|workload| workload.owner.is_none()) else { continue };
            let wanted = if key.kind == Kind::DaemonSet { self.store.nodes().len() } else { workload.replicas };
            // A table shows too little of a workload to make pods from.
            if observed.contains(key) || workload.object.evidence.medium == Medium::Table {
                self.keep_as_observed(key);
            } else if self.store.pods.len().saturating_add(wanted) > limits::PODS {
                self.unstored.too_many_pods.get_or_insert(workload.object.place("spec.replicas"));
                self.set_replicas(key, 0);
            } else {
                self.sync(key);
                self.sets_of(key).iter().for_each(|set| self.sync(set));
            }
        }
    }

    /// They come last, so that they change nothing of what was pasted.
    fn add_system_objects(&mut self) {
        for key in self.store.add_system_objects(self.written.objects()) {
            self.start_at_once(&key);
        }
    }

    /// Gives a workload its pods as at time 0: placed and ready, with no line on the timeline.
    pub(super) fn start_at_once(&mut self, key: &Key) {
        let was_live = std::mem::replace(&mut self.is_live, false);
        let born = was_live.then_some(self.now);
        self.sync(key);
        let sets = self.sets_of(key);
        sets.iter().for_each(|set| self.sync(set));
        for owner in sets.iter().chain([key]) {
            let pods: Vec<PodKey> = self.store.pods.owned_by(owner).map(|pod| pod.key).collect();
            for pod in pods {
                self.place(pod);
                self.store.pods.update(pod, |pod| pod.born = born);
            }
        }
        self.is_live = was_live;
    }

    fn place(&mut self, key: PodKey) {
        self.schedule(key);
        let ips = self.store.allocate_pod_ips(key);
        self.store.pods.update(key, |pod| pod.ips = ips);
    }

    pub(super) fn sets_of(&self, key: &Key) -> Vec<Key> {
        let workload = self.store.workload(key);
        workload.into_iter().flat_map(|workload| self.replica_sets(workload)).map(|set| set.key.clone()).collect()
    }

    fn set_replicas(&mut self, key: &Key, replicas: usize) {
        if let Some(workload) = self.store.workload_mut(key) {
            workload.replicas = replicas;
        }
    }

    /// Follows the owner reference of a pasted ReplicaSet.
    fn link_replica_set(&mut self, key: &Key) {
        let named = self.store.workload(key).and_then(|set| set.object.meta.owner.as_ref());
        let named = named.filter(|owner| key.kind == Kind::ReplicaSet && owner.kind == Kind::Deployment.name());
        let owner = named.map(|owner| Key::new(Kind::Deployment, &key.namespace, &owner.name));
        if let Some(owner) = owner.filter(|owner| self.store.workload(owner).is_some()) {
            self.give_replica_set(key, &owner);
        }
    }

    /// Takes the newest ReplicaSet in use as the Deployment's current one. Defaults keep their templates from
    /// being compared: one may be as a cluster printed it, and the other as it was written.
    fn trust_owned_replica_sets(&mut self, key: &Key) {
        let Some(deployment) = self.store.workload(key).filter(|_| key.kind == Kind::Deployment) else { return };
        let is_in_use = |revision: &Revision| {
            let set = revision.replica_set.as_ref().and_then(|set| self.store.workload(set));
            set.is_some_and(|set| set.replicas > 0 || self.store.pods.owned_by(&set.key).next().is_some())
        };
        let (in_use, object) = (deployment.revisions.iter().rposition(is_in_use), deployment.object.clone());
        let Some(revisions) = self.store.workload_mut(key).map(|deployment| &mut deployment.revisions) else { return };
        let Some(position) = in_use.or(revisions.len().checked_sub(1)) else { return };
        let current = Revision { source: object, ..revisions.remove(position) };
        revisions.push(current.clone());
        if let Some(set) = current.replica_set.as_ref().and_then(|set| self.store.workload_mut(set)) {
            set.revisions = vec![current];
        }
    }

    /// Ties pasted pods to the pasted workloads that they came from, and returns those workloads.
    fn link_pods(&mut self) -> FxHashSet<Key> {
        let (mut observed, mut counts) = (FxHashSet::default(), rustc_hash::FxHashMap::<Key, usize>::default());
        for key in self.store.pods.iter().map(|pod| pod.key).collect::<Vec<_>>() {
            let mut candidates = possible_owners(&self.store.pods[key]).into_iter();
            let Some(workload) = candidates.find(|owner| self.store.workload(owner).is_some()) else { continue };
            let owner = if workload.kind == Kind::Deployment { self.observed_set(&workload, key) } else { None };
            let count = counts.entry(workload.clone()).or_default();
            self.store.pods.update(key, |pod| pod.ordinal = *count);
            *count += 1;
            self.give_pod(key, owner.as_ref().unwrap_or(&workload));
            observed.extend(self.store.workload_of(&self.store.pods[key]).map(|workload| workload.key.clone()));
        }
        observed
    }

    /// The ReplicaSet of a Deployment's pasted pod. It is made up if it was not pasted.
    fn observed_set(&mut self, owner: &Key, pod: PodKey) -> Option<Key> {
        let (pod, revisions) = (&self.store.pods[pod], &self.store.workload(owner)?.revisions);
        let hash = pod.labels.value(keys::TEMPLATE_HASH)?;
        if let Some(known) = revisions.iter().find(|revision| revision.hash.as_deref() == Some(hash)) {
            return known.replica_set.clone();
        }
        let written = Key::new(Kind::ReplicaSet, &owner.namespace, &format!("{}-{hash}", owner.name));
        if self.store.workload(&written).is_some() {
            self.give_replica_set(&written, owner);
            return Some(written);
        }
        let number = revisions.last().map_or(1, |last| last.number + 1);
        let source = self.store.workload(owner)?.object.clone();
        let revision = Revision { number, hash: Some(hash.into()), source, replica_set: None };
        let replica_set = self.make_replica_set(owner, revision.clone());
        self.store.workload_mut(owner)?.revisions.push(Revision { replica_set: replica_set.clone(), ..revision });
        replica_set
    }

    /// A paste may hold only some of the pods, so the number that is wanted becomes the number that is there.
    fn keep_as_observed(&mut self, key: &Key) {
        let mut total = 0;
        for owner in self.sets_of(key).iter().chain([key]) {
            let active = self.store.pods.owned_by(owner).filter(|pod| pod.is_active()).count();
            total += active;
            if key.kind != Kind::StatefulSet {
                self.set_replicas(owner, if owner == key { total } else { active });
            }
        }
        self.revise(key);
        if let Some(workload) = self.store.workload_mut(key) {
            workload.is_observed = true;
        }
    }

    /// Gives each pod without a status a node and addresses. The order of the text plays no part.
    fn place_pods(&mut self) {
        let mut unplaced = Vec::new();
        for key in self.store.pods.iter().map(|pod| pod.key).collect::<Vec<_>>() {
            let pod = &self.store.pods[key];
            if pod.deleted.is_some() {
                self.agenda.set_tick(key, kubelet::next_change(pod, 0));
            }
            let hides_address = pod.ips.is_empty() && pod.object.evidence.lacks(Part::Addresses);
            if !pod.has_status || hides_address && *pod.phase == Phase::Running {
                unplaced.push((invent::digest(&[pod.id.as_str()]), key));
            } else if !pod.ips.is_empty() {
                // A pod with an address runs somewhere, even if the paste does not say where.
                self.schedule(key);
            }
        }
        unplaced.sort();
        for (_, key) in unplaced {
            self.place(key);
        }
    }
}

/// The workloads that a pasted pod may be from, the outermost first.
fn possible_owners(pod: &Pod) -> Vec<Key> {
    let (mut owners, named) = (Vec::new(), pod.object.meta.owner.as_deref());
    let stem = pod.name.rsplit_once('-').map_or("", |(stem, _)| stem);
    let key = |kind, name| Key::new(kind, pod.namespace(), name);
    if let Some(hash) = pod.labels.value(keys::TEMPLATE_HASH) {
        let set = named.map_or(stem, |owner| &owner.name);
        owners.push(key(Kind::Deployment, set.strip_suffix(hash).unwrap_or(set).trim_end_matches('-')));
    }
    match named {
        Some(owner) => owners.extend(Kind::named(&owner.kind).map(|kind| key(kind, &owner.name))),
        // A trimmed dump has lost its ownerReferences, but not the controller's labels.
        None if pod.labels.find(keys::REVISION_HASH).is_some() => {
            owners.extend([key(Kind::StatefulSet, stem), key(Kind::DaemonSet, stem)]);
        }
        None => owners.extend(pod.labels.value(keys::JOB_NAME).map(|name| key(Kind::Job, name))),
    }
    owners
}
