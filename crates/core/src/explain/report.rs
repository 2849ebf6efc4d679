//! The answer to "why does my Service have no endpoints?".

use serde::Serialize;

use super::summary::summary;
use super::verdict::Verdict;
use crate::diagnose::Diagnosis;
use crate::diagnose::fact::judge;

use crate::endpoints::ServiceState;
use crate::source::{Source, Span};

/// How many pods that are not selected a Service lists.
pub const NEAREST_MISSES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ServiceReport {
    pub namespace: String,
    pub name: String,
    /// What the Service has behind it, in a sentence.
    pub summary: String,
    /// The selected pods, then a few nearest misses.
    pub pods: Vec<PodReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PodReport {
    pub name: String,
    pub verdict: Verdict,
    pub reason: String,
    pub file: String,
    /// Of the deciding fact.
    pub line: u32,
}

impl ServiceReport {
    pub(crate) fn new<'a>(source: &Source, state: &'a ServiceState, diagnosis: &Diagnosis<'a>) -> Self {
        let mut pods = Vec::new();
        let mut add = |name: &str, verdict, reason, span: Option<Span>| {
            let (file, start, _) = source.positions(span.unwrap_or(Span::NOWHERE));
            pods.push(PodReport { name: name.into(), verdict, reason, file: file.into(), line: start.line });
        };
        if let Some((_, service)) = state.selecting()
            && !state.is_observed()
        {
            for (pod, decision) in state.decisions() {
                let fact = judge(service, pod, decision);
                add(&pod.name, Verdict::of(decision), fact.text, fact.span);
            }
        }
        for miss in diagnosis.misses(state).iter().take(NEAREST_MISSES) {
            add(&miss.pod.name, Verdict::Excluded, miss.reason(), miss.span());
        }
        Self {
            namespace: state.namespace.to_string(),
            name: state.name.to_string(),
            summary: summary(state, diagnosis),
            pods,
        }
    }
}
