//! Which plain manifests go to one cluster. Files that define the same object are alternatives.
//!
//! The first cluster takes every folder that clashes with none before it. Each other folder is a cluster of its own,
//! and borrows the nearest files that have what it names. So the work grows only with the number of files.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use endpoints_core::File;
use endpoints_core::page::Outline;

/// For each name, how many files before a folder, and how many after it, are looked at.
const NEIGHBOURS: usize = 8;
const MOST_BORROWED: usize = 32;

/// The files of one cluster, by their places in the list.
#[derive(Default)]
pub struct Choice {
    pub own: Vec<usize>,
    /// Another cluster answers for these.
    pub borrowed: Vec<usize>,
}

#[derive(Default)]
struct Group<'a> {
    files: Vec<usize>,
    keys: HashSet<&'a str>,
}

impl<'a> Group<'a> {
    fn of(file: usize, outlines: &'a [Outline]) -> Self {
        Self { files: vec![file], keys: outlines[file].keys.iter().map(String::as_str).collect() }
    }

    /// Gives `other` back if the two clash.
    fn absorb(&mut self, other: Self) -> Option<Self> {
        if other.keys.iter().any(|key| self.keys.contains(key)) {
            return Some(other);
        }
        self.files.extend(other.files);
        self.keys.extend(other.keys);
        None
    }
}

/// `files` are in order of path.
pub fn choose(files: &[File], outlines: &[Outline]) -> Vec<Choice> {
    let folder = |file: usize| Path::new(files[file].name()).parent().unwrap_or(Path::new(""));
    let (mut folders, mut others) = (BTreeMap::<&Path, Group>::new(), Vec::new());
    for file in 0..files.len() {
        others.extend(folders.entry(folder(file)).or_default().absorb(Group::of(file, outlines)));
    }
    let mut first = Group::default();
    others.extend(folders.into_values().filter_map(|group| first.absorb(group)));
    others.sort_by_key(|group| group.files[0]);

    let mut offers = HashMap::<&str, Vec<usize>>::new();
    for (file, outline) in outlines.iter().enumerate() {
        outline.offers.iter().for_each(|word| offers.entry(word).or_default().push(file));
    }
    let completed = others.into_iter().map(|mut group| {
        let (own, home) = (group.files.clone(), folder(group.files[0]));
        let shared_folders = |file| folder(file).iter().zip(home).take_while(|(a, b)| a == b).count();
        let mut related: Vec<(usize, usize)> = related(&own, outlines, &offers).into_iter().collect();
        related.sort_by_key(|&(file, words)| Reverse((shared_folders(file), folder(file) == home, words)));
        let fitting = related.into_iter().filter(|&(file, _)| group.absorb(Group::of(file, outlines)).is_none());
        Choice { own, borrowed: fitting.map(|(file, _)| file).take(MOST_BORROWED).collect() }
    });
    let first = Some(Choice { own: first.files, borrowed: Vec::new() }).filter(|choice| !choice.own.is_empty());
    first.into_iter().chain(completed).collect()
}

/// The nearby files that offer a word which `own` mention, each with the number of such words.
fn related(own: &[usize], outlines: &[Outline], offers: &HashMap<&str, Vec<usize>>) -> BTreeMap<usize, usize> {
    let mut related = BTreeMap::new();
    let own_outlines = || own.iter().map(|&file| &outlines[file]);
    let mut words: HashSet<&String> = own_outlines().flat_map(|outline| &outline.mentions).collect();
    // Services that have their pods at hand need no others.
    if own_outlines().flat_map(|outline| &outline.keys).any(|key| key.starts_with("Service/")) {
        own_outlines().flat_map(|outline| &outline.pod_labels).for_each(|label| _ = words.remove(label));
    }
    for holders in words.into_iter().filter_map(|word| offers.get(word.as_str())) {
        let (before, after) = holders.split_at(holders.partition_point(|&file| file < own[0]));
        let after = after.iter().filter(|file| own.binary_search(file).is_err());
        for &file in before.iter().rev().take(NEIGHBOURS).chain(after.take(NEIGHBOURS)) {
            *related.entry(file).or_default() += 1;
        }
    }
    related
}
