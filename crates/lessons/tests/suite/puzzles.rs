//! "Find the fault".

use std::collections::BTreeSet;

use endpoints_lessons::{check, puzzle, tutor};

#[test]
fn every_puzzle_is_broken_and_one_edit_fixes_it() {
    let mut clusters = BTreeSet::new();
    for seed in (0..30).chain([u32::MAX]) {
        let file = puzzle(seed);
        let checked = check(&file);
        assert_eq!((&checked.faults[..], checked.proven_steps()), (&[][..], 1), "{file}");
        assert!(file.contains("`curl: ("), "{file}");
        clusters.insert(checked.setting().unwrap().scene.text);
    }
    assert_eq!(clusters.len(), 31);
}

/// Progress is stored under the seed.
#[test]
fn a_seed_gives_the_same_cluster_in_every_release() {
    assert_eq!(
        [1, 2, 77].map(|seed| tutor::open(&puzzle(seed)).unwrap().content),
        ["b86422248fd39def", "858918f0cc1b3eb5", "488e968c05436c36"]
    );
}
