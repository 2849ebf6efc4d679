//! Finds the pods worth comparing with a selector, without comparing every pod with every Service.

use std::cell::OnceCell;
use std::rc::Rc;

use fixedbitset::FixedBitSet;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Diagnosis;
use super::miss::{LONGEST_SELECTOR, MOST_LABELS, Miss, stem};
use crate::api::{Label, Labels};
use crate::endpoints::ServiceState;
use crate::source::Text;
use crate::store::{Pod, PodKey, Pods};
use crate::words::fold;

const PODS_PER_CLUE: usize = 16;

/// The pods of one cluster by what could tie them to a Service. Each part is built when it is first asked for, so
/// whoever holds the cluster holds one of these beside it.
#[derive(Default)]
pub struct NearMissIndex {
    by_label: OnceCell<PodsByClue>,
    by_spelling: OnceCell<PodsByClue>,
    by_name: OnceCell<PodsByClue>,
    /// The pods that some Service selects.
    served: OnceCell<FixedBitSet>,
    /// The first few others in each namespace.
    unserved: OnceCell<PodsByClue>,
}

impl NearMissIndex {
    /// For the same pods under other Services.
    pub fn for_other_services(self) -> Self {
        Self { served: OnceCell::new(), unserved: OnceCell::new(), ..self }
    }
}

/// Something that a pod and a Service may have in common.
#[derive(PartialEq, Eq, Hash)]
enum Clue {
    Value(Text),
    Key { namespace: Text, key: Text },
    Label { namespace: Text, key: Text, value: Text },
    Spelling(Text),
    LocalSpelling { namespace: Text, spelling: Text },
    Name { namespace: Text, stem: Text },
    Unserved { namespace: Text },
}

/// The first few pods for each clue.
#[derive(Default)]
struct PodsByClue(FxHashMap<Clue, Vec<PodKey>>);

impl PodsByClue {
    fn of_labels(pods: &Pods, clues: fn(&Text, &Label) -> Vec<Clue>) -> Self {
        let mut index = Self::default();
        let mut counts = FxHashMap::<_, usize>::default();
        for pod in first_of_each_run(pods, |a, b| Rc::ptr_eq(&a.labels, &b.labels)) {
            let workload_labels = if pod.is_own_object() { &[][..] } else { &pod.object.meta.labels[..] };
            for label in pod.labels.iter().chain(workload_labels) {
                let count =
                    counts.entry((pod.namespace().as_str(), label.key.as_str(), label.value.as_str())).or_default();
                *count += 1;
                // Past this its clues are full, even if each pod shares the label with its workload.
                if *count <= 2 * PODS_PER_CLUE {
                    for clue in clues(pod.namespace(), label) {
                        index.add(clue, pod.key);
                    }
                }
            }
        }
        index
    }

    /// Returns whether the clue is now full.
    fn add(&mut self, clue: Clue, pod: PodKey) -> bool {
        let keys = self.0.entry(clue).or_default();
        if keys.len() < PODS_PER_CLUE && keys.last() != Some(&pod) {
            keys.push(pod);
        }
        keys.len() == PODS_PER_CLUE
    }

    fn get(&self, clue: &Clue) -> &[PodKey] {
        self.0.get(clue).map_or(&[], Vec::as_slice)
    }
}

impl<'a> Diagnosis<'a> {
    /// Whether any Service selects the pod.
    pub fn is_served(&self, pod: PodKey) -> bool {
        let served = self.index.served.get_or_init(|| {
            let mut served = FixedBitSet::with_capacity(self.cluster.store.pods.created());
            for state in self.services.iter() {
                state.selected().iter().for_each(|(key, _)| served.insert(key.position()));
            }
            served
        });
        served.contains(pod.position())
    }

    /// The pods that are not selected but have to do with the selector, nearest first.
    pub fn misses(&self, state: &'a ServiceState) -> Vec<Miss<'a>> {
        let Some((_, service)) = state.selecting() else { return Vec::new() };
        let is_spare = |miss: &Miss| state.selected().is_empty() && (miss.is_namesake || !self.is_served(miss.pod.key));
        let mut misses: Vec<Miss> = self
            .candidates(state, &service.selector)
            .into_iter()
            .map(|key| Miss::new(state, &service.selector, key))
            .filter(Miss::is_certain)
            .filter(|miss| miss.is_slip() || (!miss.is_elsewhere && (miss.shares_a_label() || is_spare(miss))))
            .collect();
        misses.sort_by_key(|miss| (miss.distance(), self.is_served(miss.pod.key)));
        misses
    }

    /// Why `misses` may lack a pod that the selector misses only by a slip. None if it has them all.
    pub(super) fn search_limit(&self, state: &ServiceState, selector: &Labels) -> Option<String> {
        if selector.len() > LONGEST_SELECTOR {
            return Some(format!("It looks for typos only in a selector of up to {LONGEST_SELECTOR} labels."));
        }
        let pods = &self.cluster.store.pods;
        if self.candidates(state, selector).into_iter().any(|key| pods[key].labels.len() > MOST_LABELS) {
            return Some(format!("It looks for typos only in the first {MOST_LABELS} labels of a pod."));
        }
        // Such a pod is filed under a spelling of each label, so one label with room to spare finds it.
        let index = self.index.by_spelling.get_or_init(|| PodsByClue::of_labels(pods, spelling_clues));
        let is_full =
            |clue: &Clue| matches!(clue, Clue::LocalSpelling { .. }) && index.get(clue).len() == PODS_PER_CLUE;
        let is_common = |label: &Label| spelling_clues(&state.namespace, label).iter().any(is_full);
        selector.iter().all(is_common).then(|| {
            format!("Many pods have each label of this selector. It compares only {PODS_PER_CLUE} for each label.")
        })
    }

    /// A pod that is called what the Service is, if no Service selects any such pod.
    pub(super) fn unserved_namesake(&self, state: &'a ServiceState, selector: &'a Labels) -> Option<Miss<'a>> {
        let namesakes = self.namesakes(state);
        if namesakes.iter().any(|&key| self.is_served(key)) {
            return None;
        }
        namesakes.first().map(|&key| Miss::new(state, selector, key)).filter(Miss::is_certain)
    }

    /// The unselected pods that share a clue with the Service, in the cluster's order.
    fn candidates(&self, state: &ServiceState, selector: &Labels) -> Vec<PodKey> {
        let namespace = &state.namespace;
        let mut keys: Vec<PodKey> = Vec::new();
        let mut look_up = |index: &OnceCell<PodsByClue>, clues: fn(&Text, &Label) -> Vec<Clue>| {
            let index = index.get_or_init(|| PodsByClue::of_labels(&self.cluster.store.pods, clues));
            for clue in selector.iter().take(LONGEST_SELECTOR).flat_map(|label| clues(namespace, label)) {
                keys.extend(index.get(&clue));
            }
        };
        look_up(&self.index.by_label, label_clues);
        if state.selected().is_empty() {
            look_up(&self.index.by_spelling, spelling_clues);
            keys.extend(self.namesakes(state));
            keys.extend(self.unserved().get(&Clue::Unserved { namespace: namespace.clone() }));
        }
        keys.sort();
        keys.dedup();
        keys.retain(|&key| state.decision(key).is_none());
        keys
    }

    fn namesakes(&self, state: &ServiceState) -> &[PodKey] {
        self.by_name().get(&name_clue(&state.namespace, &state.name))
    }

    fn by_name(&self) -> &PodsByClue {
        self.index.by_name.get_or_init(|| {
            let mut index = PodsByClue::default();
            for pod in first_of_each_run(&self.cluster.store.pods, |a, b| Rc::ptr_eq(&a.object, &b.object)) {
                index.add(name_clue(pod.namespace(), &pod.object.meta.name), pod.key);
            }
            index
        })
    }

    fn unserved(&self) -> &PodsByClue {
        self.index.unserved.get_or_init(|| {
            let (mut index, mut full) = (PodsByClue::default(), None);
            for pod in first_of_each_run(&self.cluster.store.pods, |a, b| Rc::ptr_eq(&a.object, &b.object)) {
                let namespace = &pod.namespace().value;
                if full != Some(namespace) && !self.is_served(pod.key) {
                    let is_full = index.add(Clue::Unserved { namespace: namespace.clone() }, pod.key);
                    full = is_full.then_some(namespace);
                }
            }
            index
        })
    }
}

/// Leaves out each pod that is like the one before it, so that a workload's first stands for the rest.
fn first_of_each_run(pods: &Pods, are_alike: fn(&Pod, &Pod) -> bool) -> impl Iterator<Item = &Pod> {
    pods.iter().dedup_by(move |a, b| are_alike(a, b))
}

fn name_clue(namespace: &Text, name: &str) -> Clue {
    Clue::Name { namespace: namespace.clone(), stem: stem(name).into() }
}

fn label_clues(namespace: &Text, label: &Label) -> Vec<Clue> {
    let (key, value) = (&label.key.value, &label.value.value);
    vec![
        Clue::Value(value.clone()),
        Clue::Key { namespace: namespace.clone(), key: key.clone() },
        Clue::Label { namespace: namespace.clone(), key: key.clone(), value: value.clone() },
    ]
}

fn spelling_clues(namespace: &Text, label: &Label) -> Vec<Clue> {
    let clues = |spelling: Text| {
        [Clue::Spelling(spelling.clone()), Clue::LocalSpelling { namespace: namespace.clone(), spelling }]
    };
    spellings(&label.value).into_iter().flat_map(clues).collect()
}

/// The word, and the word without each one of its letters: two words a slip apart share one of these.
/// No slip changes a digit.
fn spellings(word: &str) -> Vec<Text> {
    let word = fold(word);
    let without = |(at, letter): (usize, char)| Text::from_iter([&word[..at], &word[at + letter.len_utf8()..]]);
    word.char_indices().filter(|(_, letter)| !letter.is_ascii_digit()).map(without).chain([Text::new(&word)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_are_folded_and_drop_one_letter() {
        assert_eq!(spellings("W-éb"), ["éb", "wb", "wé", "wéb"]);
    }
}
