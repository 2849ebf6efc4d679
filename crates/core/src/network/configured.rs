//! The hosts in the ConfigMaps that a pod reads. Secrets are left alone, since a finding would quote them.

use rustc_hash::FxHashMap;

use super::mentions::{Mention, in_config};
use crate::api::Kind;
use crate::store::{Key, Pod, Store};
use crate::yaml::Node;

/// More readers of one whole ConfigMap would only repeat its findings, at a cost of readers times entries.
const MOST_READERS: usize = 8;

pub struct ConfigMaps<'a> {
    store: &'a Store,
    readers: FxHashMap<Key, usize>,
}

impl<'a> ConfigMaps<'a> {
    pub fn of(store: &'a Store) -> Self {
        Self { store, readers: FxHashMap::default() }
    }

    pub fn read_by(&mut self, pod: &'a Pod) -> Vec<Mention<'a>> {
        let spec = pod.object.pod_root().get("spec");
        let mut found = Vec::new();
        for container in ["containers", "initContainers"].iter().flat_map(|key| spec.get(key).items()) {
            let variables = container.get("env").items();
            for variable in variables {
                let reference = variable.at("valueFrom.configMapKeyRef");
                let value = self.data(pod, reference).map(|data| data.get(reference.get("key").str()));
                found.extend(value.into_iter().flat_map(|value| in_config(variable.get("name").str(), value)));
            }
            let is_overridden = |key: &str| variables.iter().any(|variable| variable.get("name").str() == key);
            for source in container.get("envFrom").items() {
                let entries = self.whole(pod, source.get("configMapRef")).into_iter().flat_map(Node::entries);
                let used = entries.filter(|entry| !is_overridden(&entry.key));
                found.extend(used.flat_map(|entry| in_config(&entry.key, &entry.node)));
            }
        }
        for volume in spec.get("volumes").items() {
            let entries = self.whole(pod, volume.get("configMap")).into_iter().flat_map(Node::entries);
            found.extend(entries.flat_map(|entry| in_config("", &entry.node)));
        }
        found
    }

    fn data(&self, pod: &Pod, reference: &Node) -> Option<&'a Node> {
        Some(self.store.object(&key(pod, reference)?)?.root.get("data"))
    }

    fn whole(&mut self, pod: &Pod, reference: &Node) -> Option<&'a Node> {
        let readers = self.readers.entry(key(pod, reference)?).or_default();
        *readers += 1;
        if *readers > MOST_READERS { None } else { self.data(pod, reference) }
    }
}

fn key(pod: &Pod, reference: &Node) -> Option<Key> {
    Some(Key::new(Kind::ConfigMap, pod.namespace(), &reference.get("name").text()?))
}
