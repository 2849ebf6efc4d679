//! How a pod falls short of a selector, key by key.

use itertools::Itertools;

use crate::api::{Label, Labels};
use crate::endpoints::ServiceState;
use crate::source::Span;
use crate::store::{Pod, PodKey};
use crate::words::{is_near, quote};

/// No real selector is longer, and the search for a label that resembles one of its entries is quadratic.
pub(super) const LONGEST_SELECTOR: usize = 32;
pub(super) const MOST_LABELS: usize = 100;
/// What another namespace adds to the cost of a pod's gaps.
const ELSEWHERE_COST: usize = 4;

/// What a pod has for one entry of a selector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    None,
    Case,
    Spelling,
    /// Its workload has the label, but not in the pod template.
    OnWorkload,
    /// The value, under another key.
    Key,
    Value,
    Missing,
}

#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    pub wanted: &'a Label,
    pub found: Option<&'a Label>,
    pub gap: Gap,
}

#[derive(Clone)]
pub struct Miss<'a> {
    pub pod: &'a Pod,
    pub is_elsewhere: bool,
    /// The pod or its workload is called what the Service is.
    pub is_namesake: bool,
    pub keys: Vec<Comparison<'a>>,
}

pub fn compare<'a>(wanted: &'a Label, selector: &Labels, pod: &'a Pod) -> Comparison<'a> {
    let has_value = |label: &&Label| label.value.value == wanted.value.value;
    let same_key = pod.labels.find(&wanted.key);
    let searched = if selector.len() > LONGEST_SELECTOR { 0 } else { MOST_LABELS };
    let is_unclaimed = |label: &&Label| selector.find(&label.key).is_none() || label.key.value == wanted.key.value;
    let unclaimed = || pod.labels.iter().take(searched).filter(is_unclaimed);
    let resembling = |alike: fn(&str, &str) -> bool| {
        unclaimed().find(|label| alike(&label.key, &wanted.key) && alike(&label.value, &wanted.value))
    };
    let on_workload = || if pod.is_own_object() { None } else { pod.object.meta.labels.find(&wanted.key) };
    let (gap, found) = if let Some(label) = same_key.filter(has_value) {
        (Gap::None, label)
    } else if let Some(label) = resembling(str::eq_ignore_ascii_case) {
        (Gap::Case, label)
    } else if let Some(label) = resembling(|a, b| a == b || is_near(a, b)) {
        (Gap::Spelling, label)
    } else if let Some(label) = on_workload().filter(has_value) {
        (Gap::OnWorkload, label)
    } else if let Some(label) = same_key {
        (Gap::Value, label)
    } else if let Some(label) = unclaimed().find(has_value) {
        (Gap::Key, label)
    } else {
        return Comparison { wanted, found: None, gap: Gap::Missing };
    };
    Comparison { wanted, found: Some(found), gap }
}

impl Gap {
    /// The likelier that it is a slip, the less it costs.
    fn cost(self) -> usize {
        match self {
            Self::None => 0,
            Self::Case => 1,
            Self::Spelling | Self::OnWorkload => 2,
            Self::Key => 3,
            Self::Value => 6,
            Self::Missing => 7,
        }
    }
}

impl Comparison<'_> {
    pub fn sentence(&self) -> String {
        let (wanted, found) = (self.wanted, self.found.unwrap_or(self.wanted));
        match self.gap {
            Gap::None => format!("has {}", wanted.pair()),
            Gap::Missing => format!("has no {} label", wanted.key),
            Gap::OnWorkload => format!("{} is on its workload, not on the pod", wanted.pair()),
            _ if found.key.value == wanted.key.value => {
                format!("{} is {}, the selector wants {}", wanted.key, quote(&found.value), quote(&wanted.value))
            }
            _ => format!("has {}, the selector wants {}", found.pair(), wanted.pair()),
        }
    }
}

impl<'a> Miss<'a> {
    pub fn new(state: &'a ServiceState, selector: &'a Labels, pod: PodKey) -> Self {
        let pod = &state.cluster.store.pods[pod];
        let keys = selector.iter().map(|wanted| compare(wanted, selector, pod)).collect();
        let is_elsewhere = pod.namespace().value != state.namespace;
        let is_namesake = !is_elsewhere && stem(&pod.object.meta.name) == stem(&state.name);
        Self { pod, is_elsewhere, is_namesake, keys }
    }

    pub fn gaps(&self) -> impl Iterator<Item = &Comparison<'a>> {
        self.keys.iter().filter(|key| key.gap != Gap::None)
    }

    /// Lower is nearer.
    pub(super) fn distance(&self) -> (bool, usize) {
        let is_far = !self.is_slip() && !self.is_namesake;
        let gaps: usize = self.keys.iter().map(|key| key.gap.cost()).sum();
        (is_far, if self.is_elsewhere { gaps + ELSEWHERE_COST } else { gaps })
    }

    /// A pod that is pasted without all its labels misses only by one that is shown.
    pub fn is_certain(&self) -> bool {
        let differs = |key: &Comparison| self.pod.labels.find(&key.wanted.key).is_some();
        self.pod.shows_labels() || self.gaps().any(differs) || self.gaps().next().is_none()
    }

    /// Every gap looks like a slip of the hand.
    pub fn is_slip(&self) -> bool {
        self.gaps().all(|key| !matches!(key.gap, Gap::Value | Gap::Missing))
    }

    pub fn shares_a_label(&self) -> bool {
        self.keys.iter().any(|key| key.gap != Gap::Missing)
    }

    pub fn reason(&self) -> String {
        let elsewhere = self
            .is_elsewhere
            .then(|| format!("is in namespace {}, and a Service selects pods only in its own", self.pod.namespace()));
        let mut gaps = self.gaps();
        let named: Vec<_> = gaps.by_ref().take(3).map(Comparison::sentence).collect();
        let rest = Some(gaps.count()).filter(|&rest| rest > 0).map(|rest| format!("and {rest} more"));
        elsewhere.into_iter().chain(named).chain(rest).join("; ")
    }

    /// The deciding line.
    pub fn span(&self) -> Option<Span> {
        let namespace = if self.is_elsewhere { self.pod.namespace().span() } else { None };
        let label = self.gaps().next().and_then(|key| key.found).and_then(|label| label.span().or(label.value.span()));
        namespace.or(label).or_else(|| self.labels_span()).or(self.pod.span())
    }

    /// The pod's `labels` key.
    pub(super) fn labels_span(&self) -> Option<Span> {
        self.pod.object.pod_root().get("metadata").entry("labels")?.key.span()
    }
}

/// The name without an ending that only says what kind of object it is.
pub fn stem(name: &str) -> &str {
    ["-service", "-svc", "-deployment", "-deploy", "-pod"]
        .iter()
        .find_map(|ending| name.strip_suffix(ending))
        .unwrap_or(name)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_stem_drops_one_ending_that_names_a_kind() {
        for (name, stem) in [("web-svc", "web"), ("web-deployment", "web"), ("web-pod-svc", "web-pod"), ("pod", "pod")]
        {
            assert_eq!(super::stem(name), stem);
        }
    }
}
