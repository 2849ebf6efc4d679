//! The pod templates that have no pods, found by a selector without trying each.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::label_index::LabelIndex;
use crate::api::{Labels, Object, Selector};
use crate::source::Text;
use crate::workloads::Cluster;

pub struct Podless {
    /// Pods and workloads that the API server refused.
    pub refused: Templates,
    /// Workloads that run nothing.
    pub idle: Templates,
}

#[derive(Default)]
pub struct Templates {
    /// By namespace.
    by_label: FxHashMap<Text, LabelIndex<Rc<Object>>>,
    first_by_namespace: FxHashMap<Text, Rc<Object>>,
}

impl Podless {
    pub fn of(cluster: &Cluster) -> Self {
        let running: FxHashSet<_> = cluster.store.pods.iter().map(|pod| Rc::as_ptr(&pod.object)).collect();
        let workloads = cluster
            .store
            .workloads()
            .filter(|workload| workload.owner.is_none() && !workload.is_observed && !workload.object.is_system);
        let idle = workloads.map(|workload| &workload.object).filter(|object| !running.contains(&Rc::as_ptr(object)));
        Self { refused: Templates::of(cluster.unstored.refused.iter()), idle: Templates::of(idle) }
    }
}

impl Templates {
    pub fn of<'a>(objects: impl Iterator<Item = &'a Rc<Object>>) -> Self {
        let mut templates = Self::default();
        for object in objects {
            let Some((labels, _)) = object.pod_template() else { continue };
            let namespace = &object.meta.namespace.value;
            templates.first_by_namespace.entry(namespace.clone()).or_insert_with(|| object.clone());
            templates.by_label.entry(namespace.clone()).or_default().insert(labels, object);
        }
        templates
    }

    pub fn first_in(&self, namespace: &Text) -> Option<Rc<Object>> {
        self.first_by_namespace.get(namespace).cloned()
    }

    pub fn first_selected(&self, namespace: &Text, selector: &Labels) -> Option<Rc<Object>> {
        let fits = |object: &&Rc<Object>| object.pod_template().is_some_and(|(labels, _)| selector.select(labels));
        self.by_label.get(namespace)?.candidates(&Selector::equal_to(selector)).iter().find(fits).cloned()
    }
}
