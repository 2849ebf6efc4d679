//! An object that makes pods from a template.

use std::rc::Rc;

use super::check::Check;
use super::{Kind, Labels, PodSpec, Rejection, Selector, Strategy, validate};
use crate::source::Field;
use crate::source::Text;
use crate::yaml::Node;

#[derive(Clone, Debug)]
pub struct Workload {
    /// How many pods run at once. A DaemonSet goes by nodes instead.
    pub replicas: usize,
    pub selector: Selector,
    /// The template's.
    pub labels: Rc<Labels>,
    pub pod: Rc<PodSpec>,
    /// Why the API server takes the template, but no pod that is made from it.
    pub pod_rejections: Vec<Rejection>,
    pub service_name: Option<Field<Text>>,
    pub first_ordinal: usize,
    /// A StatefulSet that starts and stops one pod at a time.
    pub is_ordered: bool,
    pub is_indexed: bool,
    pub is_paused: bool,
    pub strategy: Strategy,
    /// How long a pod must have been ready before a rollout counts on it.
    pub min_ready_seconds: u32,
    /// How many earlier revisions are kept.
    pub history_limit: usize,
}

impl Workload {
    pub fn decode(check: &mut Check, kind: Kind) -> Self {
        let spec = check.root.get("spec");
        let template = spec.get("template");
        let labels = Labels::decode(template.at("metadata.labels"));
        let selector = selector(kind, spec.get("selector"), &labels);
        validate::workload::workload(check, kind, &selector, &labels);
        let count = |path: &str, default| spec.at(path).int().map_or(default, |n| n.clamp(0, i32::MAX.into()) as usize);
        let is_over = *spec.get("suspend").flag() || !check.root.at("status.completionTime").is_null();
        let is_foreign = !matches!(spec.get("managedBy").str(), "" | "kubernetes.io/job-controller");
        let replicas = match kind {
            Kind::Job if is_over || is_foreign => 0,
            Kind::Job => count("parallelism", 1).min(count("completions", usize::MAX)),
            _ => count("replicas", 1),
        };
        Self {
            replicas,
            selector,
            labels: Rc::new(labels),
            pod: Rc::new(PodSpec::decode(template.get("spec"), check.behaviour)),
            pod_rejections: validate::workload::pod_rejections(check, kind),
            service_name: spec.get("serviceName").text(),
            first_ordinal: if check.behaviour.has_start_ordinal { count("ordinals.start", 0) } else { 0 },
            is_ordered: kind == Kind::StatefulSet && spec.get("podManagementPolicy").str() != "Parallel",
            is_indexed: spec.get("completionMode").str() == "Indexed",
            is_paused: *spec.get("paused").flag(),
            strategy: Strategy::decode(kind, spec),
            min_ready_seconds: count("minReadySeconds", 0) as u32,
            history_limit: count("revisionHistoryLimit", 10),
        }
    }
}

fn selector(kind: Kind, node: &Node, template: &Labels) -> Selector {
    match kind {
        Kind::ReplicationController if node.entries().is_empty() => Selector::equal_to(template),
        Kind::ReplicationController => Selector::equal_to(&Labels::decode(node)),
        _ => Selector::decode(node),
    }
}
