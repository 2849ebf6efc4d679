//! Carries out one of the reader's actions. `writes` has those that send a whole object or a patch.

use std::rc::Rc;

use super::{Action, Cluster, Happening};
use crate::api::{Kind, Labels, ProbeKind, syntax};
use crate::source::{Origin, limits};
use crate::store::{Key, PodId, PodKey, Refusal};
use crate::yaml::Node;

impl Cluster {
    /// Applies an action in the present second. A refused one changes nothing.
    pub(super) fn carry_out(&mut self, action: &Action) -> Result<(), Refusal> {
        self.applied += 1;
        let allowed = match action {
            Action::Probe { pod, container, probe, passes } => self.answer(self.pod(pod)?, container, *probe, *passes),
            Action::Gate { pod, gate, passes } => self.change_pod(self.pod(pod)?, |pod, life| {
                life.gates[pod.spec.gates.iter().position(|known| known.as_str() == gate)?] = *passes;
                Some(Happening::Gate { gate: gate.into(), passes: *passes })
            }),
            Action::Start { pod } => {
                let pod = self.pod(pod)?;
                self.store.pods[pod].is_active().then(|| self.start_pod(pod, Happening::Unblocked))
            }
            Action::Delete { pod } => self.terminate_pod(self.pod(pod)?, Happening::Deleted),
            Action::Label { pod, key, value } => self.label(self.pod(pod)?, key, value.as_deref()),
            Action::Scale { workload, replicas } => return self.scale(workload, *replicas as usize),
            Action::Add { namespace, name, labels, like } => return self.add(namespace, name, labels, like.as_ref()),

            Action::Create { manifest } => return self.create_unapplied(&self.decode_text(manifest)?),
            Action::Noted { action, object, command, overrode } => {
                return self.carry_out_noted(action, object.clone(), command, overrode);
            }
            Action::Apply { manifest } => return self.apply_object(self.decode_text(manifest)?),
            Action::Patch { object, patch, patch_type } => return self.patch(object, patch, *patch_type),
            Action::Stop { pod, grace } => self.stop(self.pod(pod)?, *grace),
            Action::Orphan { workload } => return self.orphan(workload),
            Action::Remove { object } => return self.remove(object),
            Action::Release { workload, ready } => return self.release(workload, *ready),
            Action::Undo { workload, revision } => return self.roll_back(workload, *revision),
            Action::Edit { workload, from } => return self.play_edit(workload, from),
            Action::Addon { addon, on } => {
                self.switch_addon(*addon, *on);
                Some(())
            }
            Action::Image { name, image } => {
                self.describe_image(name, image);
                Some(())
            }
            Action::Requests { service } => {
                self.has_requests = service.is_some();
                self.record(Happening::Requests { are_on: self.has_requests }, None);
                Some(())
            }
        };
        allowed.ok_or(Refusal::Malformed)
    }

    fn pod(&self, id: &PodId) -> Result<PodKey, Refusal> {
        self.store.pods.with_id(id).map(|pod| pod.key).ok_or(Refusal::NotFound)
    }

    fn answer(&mut self, pod: PodKey, container: &str, probe: ProbeKind, passes: bool) -> Option<()> {
        self.change_pod(pod, |pod, life| {
            let position = pod.spec.containers.iter().position(|known| known.name.as_str() == container)?;
            pod.spec.containers[position].probe(probe)?;
            life.containers[position].probes[probe as usize].passes = passes;
            life.containers[position].refused[probe as usize] &= !passes;
            Some(Happening::Answers { probe, passes })
        })
    }

    fn label(&mut self, pod: PodKey, key: &str, value: Option<&str>) -> Option<()> {
        if syntax::label_key(key).or(value.and_then(syntax::label_value)).is_some() {
            return None;
        }
        self.change_pod(pod, |pod, _| {
            match value {
                Some(value) => Rc::make_mut(&mut pod.labels).set(key, value, Origin::Event),
                None => Rc::make_mut(&mut pod.labels).remove(key),
            }
            Some(Happening::Labelled { key: key.into(), value: value.map(Into::into) })
        });
        self.reassign(pod);
        Some(())
    }

    fn scale(&mut self, key: &Key, to: usize) -> Result<(), Refusal> {
        let workload = self.store.workload_mut(key).ok_or(Refusal::NotFound)?;
        if !workload.is_scalable() {
            return Err(Refusal::Malformed);
        }
        if to > limits::PODS {
            return Err(Refusal::TooManyPods);
        }
        workload.replicas = to;
        self.record(Happening::Scaled { workload: key.clone(), to }, None);
        self.unsettle(key);
        Ok(())
    }

    fn add(&mut self, namespace: &str, name: &str, pairs: &str, like: Option<&PodId>) -> Result<(), Refusal> {
        let mut labels = Labels::default();
        for (key, value) in pairs.split(',').filter_map(|pair| pair.split_once('=')) {
            labels.set(key, value, Origin::Event);
        }
        let model = like.and_then(|id| self.store.pods.with_id(id));
        let plain = || Node::list([Node::map().with("name", "main").with("image", "example.test/app:1")]);
        let containers = model.map(|pod| pod.object.pod_root().at("spec.containers").clone());
        let containers = containers.filter(|list| !list.items().is_empty()).unwrap_or_else(plain);
        let metadata = Node::map().with("name", name).with("namespace", namespace).with("labels", labels.to_node());
        let root = Node::map().with("apiVersion", "v1").with("kind", Kind::Pod.name()).with("metadata", metadata);
        self.create(&self.decode(root.with("spec", Node::map().with("containers", containers)))?)
    }
}
