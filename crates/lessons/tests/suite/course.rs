//! The shipped lessons, against other answers than their own, and against what earlier releases left with readers.

use std::collections::BTreeMap;
use std::fs::{read_dir, read_to_string};

use endpoints_lessons::protocol::{Played, Scene};
use endpoints_lessons::{check, tutor};
use serde_yaml::Value;

use crate::goals::after;
use crate::{shipped, standing};

/// The check's complaint, if the lesson ended with this step and this were its solution.
fn complaint(lesson: &Value, place: usize, answer: &Value) -> Option<String> {
    let mut lesson = lesson.clone();
    lesson["steps"].as_sequence_mut().unwrap().truncate(place + 1);
    lesson["steps"][place]["solution"] = answer.clone();
    lesson["steps"].as_sequence_mut().unwrap().iter_mut().for_each(|step| step["wrong"] = Value::Sequence(Vec::new()));
    check(&serde_yaml::to_string(&lesson).unwrap()).faults.pop().map(|fault| fault.message)
}

#[test]
fn every_step_takes_other_right_answers_and_refuses_its_wrong_ones() {
    let all: BTreeMap<String, Vec<Vec<Value>>> =
        serde_yaml::from_str(include_str!("../fixtures/answers.yaml")).unwrap();
    assert_eq!(all.len(), read_dir("../../web/lessons").unwrap().count());
    let mut misjudged = Vec::new();
    for (name, steps) in all {
        let lesson: Value = serde_yaml::from_str(&shipped(&name)).unwrap();
        assert_eq!(steps.len(), lesson["steps"].as_sequence().unwrap().len(), "{name}");
        misjudged.extend(check(&shipped(&name)).faults.iter().map(|fault| format!("{name}: {fault:?}")));
        for (place, answers) in steps.iter().enumerate() {
            assert!(!answers.is_empty() && lesson["steps"][place]["wrong"][0].is_sequence(), "{name}, step {place}");
            for answer in answers {
                misjudged.extend(complaint(&lesson, place, answer).map(|said| format!("{name}: {answer:?}: {said}")));
            }
        }
    }
    assert!(misjudged.is_empty(), "{}", misjudged.join("\n"));
}

fn released() -> impl Iterator<Item = (String, String)> {
    let folders = ["format-1", "format-2"].map(|format| read_dir(format!("tests/fixtures/{format}")).unwrap());
    folders.into_iter().flatten().map(|entry| {
        let path = entry.unwrap().path();
        (path.file_stem().unwrap().to_str().unwrap().into(), read_to_string(path).unwrap())
    })
}

#[test]
fn released_files_still_check() {
    assert_eq!(released().count(), 8 + 12);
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

#[test]
fn a_step_that_can_no_longer_be_met_says_so() {
    let file = shipped("readiness");
    let manifests = tutor::open(&file).unwrap().starts.swap_remove(0).text;
    let said = |commands| tutor::judge(&standing(&file, 0, after(&manifests, commands))).unwrap().join(" ");
    assert!(said(&["fail liveness api-1", "wait 120"]).starts_with("This step can no longer be finished"));
    assert!(!said(&["wait 120"]).contains("no longer"));
}

#[test]
fn a_term_is_explained_in_the_first_step_that_has_it() {
    let steps = tutor::open(&shipped("readiness")).unwrap().steps;
    let places = |name| steps.iter().map(move |step| step.terms.iter().chain(&step.later_terms).any(|it| it.0 == name));
    assert_eq!(places("readiness probe").collect::<Vec<_>>(), [true, false, false]);
}

#[test]
fn the_console_is_offered_the_commands_that_a_step_spells_out() {
    let lesson =
        "{format: 2, title: a, manifests: '', steps: [{text: 'Run `kubectl get ep`, not `get`.', goal: {ready: 1}}]}";
    assert_eq!(tutor::open(lesson).unwrap().steps[0].commands, ["kubectl get ep"]);
}
