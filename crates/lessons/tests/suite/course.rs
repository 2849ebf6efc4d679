//! The shipped lessons, against other answers than their own, and against what earlier releases left with readers.

use std::collections::BTreeMap;
use std::fs::{read_dir, read_to_string};

use endpoints_lessons::protocol::{Played, Scene};
use endpoints_lessons::{check, tutor};
use serde::Deserialize;
use serde_yaml::Value;

use crate::{shipped, standing};

#[derive(Deserialize)]
struct Answers {
    right: Vec<Value>,
    wrong: Vec<Value>,
}

/// The check's complaint, if the lesson ended with this step and this were its solution.
fn complaint(lesson: &Value, place: usize, answer: &Value) -> Option<String> {
    let mut lesson = lesson.clone();
    lesson["steps"].as_sequence_mut().unwrap().truncate(place + 1);
    let moves = answer.as_sequence().cloned().unwrap_or_else(|| vec![answer.clone()]);
    lesson["steps"][place]["solution"] = moves.into();
    check(&serde_yaml::to_string(&lesson).unwrap()).faults.pop().map(|fault| fault.message)
}

#[test]
fn every_step_takes_other_right_answers_and_refuses_wrong_ones() {
    let all: BTreeMap<String, Vec<Answers>> = serde_yaml::from_str(include_str!("../fixtures/answers.yaml")).unwrap();
    assert_eq!(all.len(), read_dir("../../web/lessons").unwrap().count());
    let mut misjudged = Vec::new();
    for (name, steps) in all {
        let lesson: Value = serde_yaml::from_str(&shipped(&name)).unwrap();
        assert_eq!(steps.len(), lesson["steps"].as_sequence().unwrap().len(), "{name}");
        for (place, Answers { right, wrong }) in steps.iter().enumerate() {
            assert!(!right.is_empty() && !wrong.is_empty(), "{name}");
            for answer in right.iter().chain(wrong) {
                let said = complaint(&lesson, place, answer);
                let is_refused = said.as_ref().is_some_and(|said| said.contains("is still not met"));
                if if right.contains(answer) { said.is_some() } else { !is_refused } {
                    misjudged.push(format!("{name}, step {}: {answer:?}: {said:?}", place + 1));
                }
            }
        }
    }
    assert!(misjudged.is_empty(), "{}", misjudged.join("\n"));
}

fn released() -> impl Iterator<Item = (String, String)> {
    read_dir("tests/fixtures/format-1").unwrap().map(|entry| {
        let path = entry.unwrap().path();
        (path.file_stem().unwrap().to_str().unwrap().into(), read_to_string(path).unwrap())
    })
}

#[test]
fn released_files_of_format_1_still_check() {
    assert_eq!(released().count(), 8);
    for (name, file) in released() {
        let checked = check(&file);
        assert_eq!((&checked.faults[..], checked.proven_steps()), (&[][..], checked.steps()), "{name}");
    }
}

#[test]
fn progress_in_a_released_lesson_can_be_solved_in_today_s() {
    for (name, file) in released() {
        let outline = tutor::open(&file).unwrap();
        for (place, start) in outline.starts.into_iter().take(outline.steps.len()).enumerate() {
            assert_eq!(tutor::solve(&standing(&shipped(&name), place, start)).err(), None, "{name}, step {place}");
        }
    }
}

#[test]
fn a_solution_keeps_the_reader_s_own_answer_where_it_fits() {
    let file = shipped("without-a-selector");
    let manifests = tutor::open(&file).unwrap().starts.swap_remove(0).text;
    let solve = |text: String| tutor::solve(&standing(&file, 1, Scene { text, ..Scene::default() })).unwrap();
    let Played { text, .. } = solve(manifests.replace("name: db\n", "name: database\n"));
    assert!(!text.contains("name: db\n") && !text.contains("name: pg"), "{text}");
    let Played { text, .. } = solve("# all gone".into());
    assert!(text.contains("name: db\n") && !text.contains("name: pg"), "{text}");
}
