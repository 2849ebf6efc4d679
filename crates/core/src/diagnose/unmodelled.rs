//! What is in the text but not in the cluster, and so could be why a Service has no pods.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::label_index::LabelIndex;
use super::makers::Makers;
use crate::api::{Labels, Selector};
use crate::input::{Problem, Reading};
use crate::source::{Field, Span, Text};
use crate::yaml::{Node, RepeatedKey};

#[derive(Default)]
pub struct Unmodelled<'a> {
    /// Some of the text could not be read.
    pub is_unreadable: bool,
    pub makers: Makers<'a>,
    workloads: LabelIndex<Rc<Workload<'a>>>,
    /// By namespace.
    cron_jobs: FxHashMap<Text, LabelIndex<Rc<Workload<'a>>>>,
    /// By the document and offset of the entry that was kept.
    repeats: FxHashMap<(u32, u32), Vec<&'a RepeatedKey>>,
}

/// One of a kind such as CronJob or Rollout.
pub struct Workload<'a> {
    pub kind: &'a Field<Text>,
    pub root: &'a Node,
    pub pod_labels: Labels,
}

impl<'a> Unmodelled<'a> {
    pub fn of(reading: &'a Reading) -> Self {
        let mut all = Self::default();
        for problem in reading.all_problems() {
            match problem {
                Problem::PassedOver(kind, _, root) => all.add(Workload { kind, root, pod_labels: pod_labels(root) }),
                Problem::Repeated(repeat) => {
                    all.repeats.entry((repeat.kept.document, repeat.kept.start)).or_default().push(repeat);
                }
                _ => all.is_unreadable |= problem.is_unreadable(),
            }
        }
        all
    }

    fn add(&mut self, workload: Workload<'a>) {
        self.makers.add(workload.root);
        let workload = Rc::new(workload);
        self.workloads.insert(&workload.pod_labels, &workload);
        if workload.kind.as_str() == "CronJob" {
            let namespace = workload.root.at("metadata.namespace").text_or("default").value;
            self.cron_jobs.entry(namespace).or_default().insert(&workload.pod_labels, &workload);
        }
    }

    /// The first whose pods the selector would match, in any namespace.
    pub fn first_selected(&self, selector: &Labels) -> Option<&Workload<'a>> {
        selected(&self.workloads, selector).next()
    }

    pub fn selected_cron_jobs(&self, namespace: &str, selector: &Labels) -> impl Iterator<Item = &Workload<'a>> {
        self.cron_jobs.get(namespace).into_iter().flat_map(move |index| selected(index, selector))
    }

    /// The repeats that lost their value to this entry.
    pub fn overwritten_by(&self, entry: Span) -> &[&'a RepeatedKey] {
        self.repeats.get(&(entry.document, entry.start)).map_or(&[], Vec::as_slice)
    }
}

fn selected<'i, 'a>(
    index: &'i LabelIndex<Rc<Workload<'a>>>,
    selector: &Labels,
) -> impl Iterator<Item = &'i Workload<'a>> {
    let candidates = index.candidates(&Selector::equal_to(selector)).iter().map(Rc::as_ref);
    candidates.filter(move |workload| selector.select(&workload.pod_labels))
}

fn pod_labels(root: &Node) -> Labels {
    let job_spec = root.at("spec.jobTemplate.spec");
    let spec = if job_spec.is_map() { job_spec } else { root.get("spec") };
    Labels::decode(spec.at("template.metadata.labels"))
}
