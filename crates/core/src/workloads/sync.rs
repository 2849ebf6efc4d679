//! The loop that all workload controllers share: look at the store, then create and delete pods.

use super::template::{Slot, Template};
use super::{Cluster, Happening, PodChange, daemon_set, replica_set, stateful_set};
use crate::api::{Kind, Phase};
use crate::source::{Field, Origin, limits};
use crate::store::{Key, Pod, PodKey};

/// What a controller has decided to do about its pods.
#[derive(Default)]
pub struct Plan {
    /// Pods beyond the number that is wanted.
    pub surplus: Vec<PodKey>,
    /// Pods that make way for ones of the current template.
    pub outdated: Vec<PodKey>,
    pub vacancies: Vec<Slot>,
}

impl Cluster {
    pub(super) fn unsettle(&mut self, workload: &Key) {
        self.unsettled.insert(workload.clone());
        self.unsettled.extend(self.store.workload(workload).and_then(|stored| stored.owner.clone()));
    }

    /// Lets controllers react until none has more to do in this second.
    pub(super) fn settle(&mut self) {
        while !self.unsettled.is_empty() {
            for workload in std::mem::take(&mut self.unsettled) {
                self.sync(&workload);
            }
        }
    }

    pub(super) fn sync(&mut self, key: &Key) {
        if key.kind == Kind::Deployment {
            return self.sync_deployment(key);
        }
        self.mark_settled(key);
        self.revise(key);
        let Some(workload) = self.store.workload(key) else { return };
        let plan = match key.kind {
            Kind::StatefulSet => stateful_set::plan(self, workload),
            Kind::DaemonSet => daemon_set::plan(self, workload),
            _ => replica_set::plan(self, workload),
        };
        // The reader knows a ReplicaSet by its Deployment.
        let speaker = workload.owner.clone().unwrap_or_else(|| key.clone());
        let is_current = self.is_current(workload);
        for pod in plan.surplus {
            self.delete_pod(pod, if is_current { Happening::Removed } else { Happening::Replaced }(speaker.clone()));
        }
        for pod in plan.outdated {
            self.delete_pod(pod, Happening::Replaced(speaker.clone()));
        }
        let Some(template) = Template::of(self, key).filter(|_| !plan.vacancies.is_empty()) else { return };
        for slot in plan.vacancies {
            // Pods that have come and gone still take room.
            if self.store.pods.created() >= 2 * limits::PODS {
                let span = self.store.object(&speaker).map(|object| object.name_span());
                self.unstored.too_many_pods = self.unstored.too_many_pods.or(span);
                return;
            }
            let count = self.incarnations.entry((template.lineage.clone(), slot.clone())).or_default();
            let pod = template.pod(&slot, *count);
            *count += 1;
            if let Some(pod) = self.store.pods.create(pod) {
                self.launch(pod, Happening::Created(speaker.clone()));
            }
        }
    }

    /// Takes a new pod from Pending to running.
    pub(super) fn launch(&mut self, key: PodKey, happening: Happening) {
        if !self.is_live {
            return;
        }
        let now = self.now;
        self.store.pods.update(key, |pod| {
            pod.phase = Field::new(Phase::Pending, Origin::Event);
            pod.ready = Field::new(false, Origin::Event);
            pod.born = Some(now);
        });
        self.admit_pod(key, happening);
        self.spoil(key);
    }

    fn delete_pod(&mut self, key: PodKey, happening: Happening) {
        if self.is_live {
            self.terminate_pod(key, happening);
        } else {
            let pod: Pod = self.store.pods[key].clone();
            self.store.pods.delete(key);
            self.record(happening, Some(Box::new(PodChange { before: pod.clone(), after: pod, is_gone: true })));
        }
    }
}
