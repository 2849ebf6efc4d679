//! Lesson files, as authors write them and as readers play them.

mod agreement;
mod course;
mod drafts;
mod faults;
mod goals;
mod proofs;
mod puzzles;
mod sifting;

use std::fs::read_to_string;

use endpoints_core::page::Cursor;
use endpoints_lessons::protocol::{Attempt, Scene, Standing};

fn shipped(name: &str) -> String {
    read_to_string(format!("../../web/lessons/{name}.yaml")).unwrap()
}

fn example(name: &str) -> String {
    read_to_string(format!("../../web/examples/{name}.yaml")).unwrap()
}

/// In a step that began with the history.
fn standing(file: &str, place: usize, scene: Scene) -> Standing {
    let (version, since, attempt) = (Default::default(), Cursor::default(), Attempt::default());
    Standing { file: file.into(), place, version, scene, since, attempt }
}
