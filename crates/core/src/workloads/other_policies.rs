//! The pasted policies of network plugins and service meshes, filed so that a connection need not try each.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Cluster;
use crate::api::other_policy::{OtherPolicy, Subject};
use crate::api::{Direction, Labels};
use crate::input::{Problem, Reading};
use crate::source::Text;

/// A namespace and a label. `None` is any.
type Heading = (Option<Text>, Option<(Text, Text)>);

#[derive(Default)]
pub struct OtherPolicies {
    all: Vec<OtherPolicy>,
    /// Each subject is filed under the rarest label that it asks for.
    by_pods: FxHashMap<Heading, Vec<usize>>,
    by_service: FxHashMap<(Text, Text), Vec<usize>>,
}

impl OtherPolicies {
    pub fn read(reading: &Reading) -> Self {
        let decode = |problem: &Problem| match problem {
            Problem::PassedOver(_, _, root) => OtherPolicy::decode(root),
            _ => None,
        };
        let all: Vec<OtherPolicy> = reading.all_problems().filter_map(decode).collect();
        let counts = all.iter().flat_map(|policy| &policy.subjects).flat_map(|it| it.pods.required_labels()).counts();
        let mut filed = Self::default();
        for (position, policy) in all.iter().enumerate() {
            for subject in &policy.subjects {
                let rarest = subject.pods.required_labels().min_by_key(|label| counts[label]);
                let heading = (policy.namespace.clone(), rarest.map(|(key, value)| (key.into(), value.into())));
                filed.by_pods.entry(heading).or_default().push(position);
            }
            for service in &policy.services {
                filed.by_service.entry(service.clone()).or_default().push(position);
            }
        }
        Self { all, ..filed }
    }

    fn at<'a>(&'a self, positions: impl Iterator<Item = &'a Vec<usize>>) -> impl Iterator<Item = &'a OtherPolicy> {
        positions.flatten().sorted().dedup().map(|&position| &self.all[position])
    }
}

impl Cluster {
    /// Those that may decide what enters or leaves such a pod, in the order of the text.
    pub fn other_policies_on(&self, namespace: &str, labels: &Labels, direction: Direction) -> Vec<&OtherPolicy> {
        let policies = &*self.other_policies;
        if policies.by_pods.is_empty() {
            return Vec::new();
        }
        let pairs = labels.iter().map(|label| Some((label.key.value.clone(), label.value.value.clone())));
        let headings = pairs.chain([None]).flat_map(|label| [(None, label.clone()), (Some(namespace.into()), label)]);
        let selects = |subject: &Subject| {
            subject.directions.contains(&direction)
                && subject.pods.matches(labels)
                && self.store.selects_namespace(&subject.namespaces, namespace) != Some(false)
        };
        let candidates = policies.at(headings.filter_map(|heading| policies.by_pods.get(&heading)));
        candidates.filter(|policy| policy.subjects.iter().any(selects)).collect()
    }

    /// Those that may send a pod's request for this Service elsewhere.
    pub fn mesh_routes(&self, namespace: &str, service: &str) -> Vec<&OtherPolicy> {
        let policies = &*self.other_policies;
        let hosts = [(service, namespace), ("*", namespace), ("*", "*")].into_iter();
        policies
            .at(hosts.filter_map(|(name, namespace)| policies.by_service.get(&(name.into(), namespace.into()))))
            .collect()
    }
}
