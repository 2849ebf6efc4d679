//! Answers what the page asks about a lesson file. It keeps nothing from one question to the next.

use endpoints_core::page::{Checkpoint, Job, Query, Term, Workspace};
use md5::{Digest, Md5};
use serde_yaml::Value;

use crate::check::check_solutions;
use crate::file::{Lesson, Step};
use crate::goal::Case;
use crate::protocol::{Needs, Outline, Played, Published, Scene, Sifting, Standing, StepOutline};
use crate::rehearsal::Rehearsal;
use crate::{Checked, Fault, check, read, sift};

pub(crate) fn word(fault: &Fault) -> String {
    format!("line {}: {}", fault.line, fault.message.trim_end_matches('.'))
}

fn malformed(faults: &[Fault]) -> String {
    let fault = faults.first().map(word).unwrap_or_default();
    format!("This lesson cannot be opened, because of a fault in its file that its author has to fix ({fault}).")
}

/// A lesson that can be read is opened even if it fails its check.
pub fn open(file: &str) -> Result<Outline, String> {
    let Checked { faults, lesson, starts, failing_step } = check_solutions(file);
    let lesson = lesson.ok_or_else(|| malformed(&faults))?;
    let mut read = String::new();
    let mut new_terms = |text: &str| {
        let terms = Term::new_in(text, &read)
            .into_iter()
            .filter(|_| lesson.lang.as_deref().is_none_or(|lang| lang.starts_with("en")));
        read = format!("{read} {text}");
        terms.map(|term| (term.name.into(), term.meaning.into())).collect()
    };
    let rehearsal = Rehearsal::new(&lesson);
    let outline = |(place, step): (usize, &Step)| StepOutline {
        text: lesson.rich(&step.text),
        service: rehearsal.service(step).map(String::from),
        namespace: rehearsal.namespace(step),
        commands: crate::markup::commands(&lesson.rich(&step.text)),
        asks_a_question: step.goal.asks_a_question(),
        is_watched: step.goal.throughout.is_some(),
        terms: new_terms(&format!("{} {} {}", lesson.text, step.text, step.hints.join(" "))),
        later_terms: new_terms(&step.done),
        hints: step.hints.iter().map(|hint| lesson.rich(hint)).collect(),
        solution: (!lesson.withholds(step) && !step.solution.is_empty())
            .then(|| step.solution.iter().map(|next| next.describe()).collect()),
        done: lesson.rich(&step.done),
        is_in_doubt: failing_step.is_some_and(|failing| failing <= place),
    };
    Ok(Outline {
        digest: digest(file.trim()),
        content: digest(&content(file)),
        title: lesson.title.clone(),
        lang: lesson.lang.clone(),
        text: lesson.rich(&lesson.text),
        kubernetes: lesson.kubernetes,
        files: lesson.named_files(),
        steps: lesson.steps.iter().enumerate().map(outline).collect(),
        starts: (0..).map_while(|place| starts.get(place)).collect(),
        fault: faults.first().map(word),
        needs: needs(&lesson),
    })
}

fn digest(text: &str) -> String {
    Md5::digest(text).iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}

/// What makes a lesson another one. Its author may mend the wording without setting every reader back.
fn content(file: &str) -> String {
    let root: Value = serde_yaml::from_str(file.trim_start_matches('\u{feff}')).unwrap_or_default();
    let steps = root["steps"].as_sequence().into_iter().flatten().flat_map(|step| [&step["service"], &step["goal"]]);
    let surroundings = ["addons", "images"].map(|key| &root[key]).into_iter().filter(|value| !value.is_null());
    let parts: Vec<&Value> =
        [&root["manifests"], &root["files"]].into_iter().chain(steps).chain(surroundings).collect();
    serde_yaml::to_string(&parts).unwrap_or_default()
}

fn needs(lesson: &Lesson) -> Needs {
    let moves = || lesson.steps.iter().flat_map(|step| &step.solution);
    Needs {
        editor: moves().any(|next| next.edits()),
        console: !lesson.files.is_empty() || lesson.steps.iter().any(|step| step.goal.ran.is_some()),
        cluster: moves().any(|next| next.run.is_some()),
    }
}

fn step_of<'a>(lesson: &'a Lesson, standing: &Standing) -> Result<&'a Step, String> {
    lesson.steps.get(standing.place).ok_or_else(|| "The lesson has no such step.".into())
}

/// A sentence for each part of the step's goal that is unmet.
pub fn judge(standing: &Standing) -> Result<Vec<String>, String> {
    let lesson = read::read(&standing.file).map_err(|faults| malformed(&faults))?;
    let (step, rehearsal) = (step_of(&lesson, standing)?, Rehearsal::new(&lesson));
    let Standing { version, scene, since, attempt, .. } = standing;
    let history = &scene.history;
    let [start, end] = &[*since, history.end()].map(|at| Checkpoint::new(&scene.text, *version, history, at));
    let case = Case { history, start, end, attempt, ..rehearsal.case(step) };
    let unmet = step.goal.unmet(&case);
    let way_back = unmet
        .iter()
        .any(|part| part.is_final)
        .then(|| "This step can no longer be finished from here. Press **Start this step again**.".to_owned());
    let mut reasons: Vec<String> = way_back.into_iter().chain(unmet.into_iter().map(|part| part.reason)).collect();
    reasons.dedup();
    Ok(reasons)
}

/// Plays the solution from the reader's own start of the step. They may have reached that by another right answer,
/// which the solution does not fit; then it is played from where the earlier solutions lead.
pub fn solve(standing: &Standing) -> Result<Played, String> {
    let Checked { faults, lesson, starts, .. } = check_solutions(&standing.file);
    let lesson = lesson.ok_or_else(|| malformed(&faults))?;
    let step = step_of(&lesson, standing)?;
    let play = |start: Scene| {
        let mut rehearsal = Rehearsal::new(&lesson);
        rehearsal.begin_step_at(start.clone());
        rehearsal.solve(step).ok().filter(|()| step.goal.unmet(&rehearsal.case(step)).is_empty())?;
        let Rehearsal { scene, attempt, replies, .. } = rehearsal;
        let commands = step.solution.iter().filter_map(|next| next.run.clone()).zip(replies).collect();
        Some(Played { start: start.history, text: scene.text, commands, answer: attempt.answer })
    };
    let played = [standing.scene.clone()].into_iter().chain(starts.get(standing.place)).find_map(play);
    played.ok_or_else(|| "The lesson's own solution does not work here. That is not your fault.".into())
}

pub fn publish(file: &str, sifting: Sifting) -> Result<Published, String> {
    let Checked { faults, lesson, .. } = check(file);
    let lesson = lesson.ok_or_else(|| malformed(&faults))?;
    let fault = faults.first().map(word);
    let (mut handed, needed) = match sifting {
        Sifting::On => sift::sift(&lesson, fault.is_none())?,
        Sifting::Off => (lesson.clone(), Vec::new()),
    };
    for step in handed.steps.iter_mut().filter(|step| lesson.withholds(step) && !step.solution.is_empty()) {
        // Without its solutions, it could not find the fault and tell its readers.
        if let Some(fault) = &fault {
            return Err(format!("A lesson that withholds solutions goes out only once it passes its check ({fault})."));
        }
        step.solution.clear();
        step.wrong.clear();
    }
    let mut workspace = Workspace::default();
    let texts: Vec<&str> = [&lesson.manifests].into_iter().chain(lesson.files.values()).map(String::as_str).collect();
    workspace.set_text(texts.join("\n---\n"));
    let may_have_comments = sifting == Sifting::On && file.contains('#');
    Ok(Published {
        file: if handed == lesson && !may_have_comments { file.into() } else { handed.to_yaml() },
        needs: needs(&lesson),
        fault,
        secrets: workspace.run(&Query::default(), &Job::Redact).choices,
        needed,
        title: lesson.title,
        lang: lesson.lang,
    })
}
