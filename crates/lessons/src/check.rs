//! Proves that each goal is unmet when its step begins, and met after its solution.

use endpoints_core::page::{Cursor, Event, History};
use endpoints_core::{Finding, Severity, Version};

use crate::file::{Lesson, Move, Step};
use crate::goal::Case;
use crate::protocol::Scene;
use crate::rehearsal::Rehearsal;
use crate::{Fault, markdown, read};

#[derive(Default)]
pub struct Checked {
    pub faults: Vec<Fault>,
    /// None if it cannot be opened.
    pub(crate) lesson: Option<Lesson>,
    /// How each step begins, as far as the solutions lead, and how the last of those ends.
    pub(crate) starts: Starts,
    /// The place of the step whose goal or solution is at fault.
    pub(crate) failing_step: Option<usize>,
}

/// A step's history is mostly a start of the next one's, and is then kept only as that.
#[derive(Default)]
pub(crate) struct Starts {
    /// Each with the place of its history, and its end there.
    texts: Vec<(String, usize, Cursor)>,
    histories: Vec<Vec<Event>>,
}

impl Starts {
    fn push(&mut self, Scene { text, history }: &Scene) {
        match self.histories.last_mut().filter(|last| history.events.starts_with(last)) {
            Some(last) => last.extend_from_slice(&history.events[last.len()..]),
            None => self.histories.push(history.events.clone()),
        }
        self.texts.push((text.clone(), self.histories.len() - 1, history.end()));
    }

    pub fn get(&self, place: usize) -> Option<Scene> {
        let (text, history, end) = self.texts.get(place)?;
        let history = History { events: self.histories[*history][..end.events as usize].into(), now: end.at };
        Some(Scene { text: text.clone(), history })
    }
}

/// What a reader starts with.
pub struct Setting {
    pub scene: Scene,
    pub kubernetes: Version,
    pub files: Vec<(String, String)>,
}

impl Checked {
    pub fn title(&self) -> Option<&str> {
        self.lesson.as_ref().map(|lesson| lesson.title.as_str())
    }

    /// `None` if it cannot be opened.
    pub fn setting(&self) -> Option<Setting> {
        let lesson = self.lesson.as_ref()?;
        let scene = Scene { text: lesson.manifests.clone(), history: lesson.history() };
        Some(Setting { scene, kubernetes: lesson.kubernetes, files: lesson.named_files() })
    }

    pub fn steps(&self) -> usize {
        self.lesson.as_ref().map_or(0, |lesson| lesson.steps.len())
    }

    /// Fewer than `steps` after a fault, or from the first step whose withheld solution was taken out.
    pub fn proven_steps(&self) -> usize {
        self.starts.texts.len().saturating_sub(1)
    }
}

pub fn check(file: &str) -> Checked {
    play(file, true)
}

/// For a reader, who is not concerned with the author's wrong answers.
pub(crate) fn check_solutions(file: &str) -> Checked {
    play(file, false)
}

fn play(file: &str, tries_wrong_answers: bool) -> Checked {
    let file = file.trim_start_matches('\u{feff}');
    let lesson = match read::read(file) {
        Ok(lesson) => lesson,
        Err(faults) => return Checked { faults, ..Checked::default() },
    };
    let mut rehearsal = Rehearsal::new(&lesson);
    let mut checked = Checked::default();
    checked.starts.push(&rehearsal.scene);
    for (place, step) in lesson.steps.iter().enumerate() {
        if step.solution.is_empty() && lesson.withholds(step) {
            break;
        }
        let before = (tries_wrong_answers && !step.wrong.is_empty()).then(|| rehearsal.clone());
        if let Err((path, message)) = prove(&mut rehearsal, step) {
            checked.faults.extend(manifest_errors(file, &lesson, &rehearsal.case(step)));
            checked.faults.push(Fault::at(file, &format!("steps.{place}.{path}"), message));
            checked.failing_step = Some(place);
            break;
        }
        for (number, moves) in step.wrong.iter().enumerate() {
            let fault = before.clone().and_then(|before| refute(before, step, moves).err());
            checked.faults.extend(fault.map(|cause| Fault::at(file, &format!("steps.{place}.wrong.{number}"), cause)));
        }
        checked.starts.push(&rehearsal.scene);
    }
    checked.faults.extend(refused_links(file, &lesson));
    Checked { lesson: Some(lesson), ..checked }
}

/// A fault has its path in the step.
fn prove(rehearsal: &mut Rehearsal, step: &Step) -> Result<(), (String, String)> {
    rehearsal.begin_step();
    let is_known = |rehearsal: &Rehearsal| step.service.iter().all(|name| rehearsal.case(step).knows(name));
    let was_known = is_known(rehearsal);
    if step.goal.unmet(&rehearsal.case(step)).is_empty() {
        return Err(("goal".into(), "its goal is met before the reader does anything".into()));
    }
    if step.solution.is_empty() {
        return Err(("solution".into(), "it needs a `solution`, which proves that its goal can be met".into()));
    }
    rehearsal.solve(step).map_err(|(place, cause)| (format!("solution.{place}"), cause))?;
    let case = rehearsal.case(step);
    if let Some(part) = step.goal.unmet(&case).into_iter().next() {
        let findings = case.now().findings();
        let problem = findings.iter().find(|finding| finding.severity != Severity::Info);
        let cause = problem.map(|finding| format!(" The manifests then have this finding: {}", finding.message));
        let (path, subject) = match part.key {
            "service" => ("service".into(), "its goal".into()),
            key => (format!("goal.{key}"), format!("`{key}`")),
        };
        let cause = cause.unwrap_or_default();
        return Err((path, format!("after the solution, {subject} is still not met. {}{cause}", part.reason)));
    }
    // A reader may rename the only Service, so judging alone would forgive a typo in its name.
    if !was_known && !is_known(rehearsal) {
        return Err(("service".into(), "no Service has that name, before the solution or after it".into()));
    }
    // A name that nothing has is never ready, so a typo in it would always pass.
    let mut excluded = step.goal.excludes.iter().chain(step.goal.throughout.iter().flat_map(|always| &always.excludes));
    match excluded.find(|name| !case.has_seen(name) && !rehearsal.scene.text.split(is_edge).any(|word| word == *name)) {
        Some(name) => {
            Err(("goal.excludes".into(), format!("no pod or address is called `{name}`, so `excludes` always holds")))
        }
        None => Ok(()),
    }
}

fn is_edge(letter: char) -> bool {
    !letter.is_alphanumeric() && !"-.:".contains(letter)
}

fn refute(mut rehearsal: Rehearsal, step: &Step, moves: &[Move]) -> Result<(), String> {
    rehearsal.begin_step();
    rehearsal.forgives = true;
    // A reader's goal stays met once it has been, so no move on the way may meet it either.
    for next in moves {
        rehearsal.play(step, next)?;
        if step.goal.unmet(&rehearsal.case(step)).is_empty() {
            return Err("the goal accepts this wrong answer".into());
        }
    }
    Ok(())
}

/// What Kubernetes still rejects in the lines that the author wrote. That is the likely cause of a step's failure.
fn manifest_errors(file: &str, lesson: &Lesson, case: &Case) -> Vec<Fault> {
    let heading = file.lines().position(|line| line.strip_prefix("manifests:").is_some_and(|it| it.contains('|')));
    let (analysis, written) = (case.now().analysis, lesson.manifests.lines().collect::<Vec<_>>());
    let fault = |finding: Finding| {
        let line = analysis.files().first()?.line(finding.line as usize);
        let same = written.iter().enumerate().filter(|(_, own)| **own == line).map(|(place, _)| place + 1);
        let number = same.min_by_key(|number| number.abs_diff(finding.line as usize))?;
        Some(Fault { line: heading? + 1 + number, message: format!("in `manifests`: {}", finding.message) })
    };
    analysis.refusals().into_iter().filter_map(fault).collect()
}

fn refused_links(file: &str, lesson: &Lesson) -> Vec<Fault> {
    if lesson.format == 1 {
        return Vec::new();
    }
    let mut texts = vec![("text".to_owned(), &lesson.text)];
    for (place, step) in lesson.steps.iter().enumerate() {
        texts.extend([(format!("steps.{place}.text"), &step.text), (format!("steps.{place}.done"), &step.done)]);
        texts.extend(step.hints.iter().enumerate().map(|(at, hint)| (format!("steps.{place}.hints.{at}"), hint)));
    }
    let refused = |(path, text): (String, &String)| {
        let address = markdown::parse(text).refused_links.into_iter().next()?;
        let message =
            format!("`{address}` is not made a link, since it does not begin with https://, http:// or mailto:");
        Some(Fault::at(file, &path, message))
    };
    texts.into_iter().filter_map(refused).collect()
}
