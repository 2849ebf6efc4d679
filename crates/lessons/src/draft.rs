//! A first draft of a lesson: a step for each of the reader's actions, and for each fix that the text is offered.
//!
//! Each goal is read off a rehearsal of the step's solution, so a draft passes its check.

use endpoints_core::page::{Cursor, Deed, Event, Facts, Observation, deed};
use endpoints_core::{Finding, Fix, Version};

use crate::file::{FORMAT, Lesson, Move, Step};
use crate::goal::{Bounds, Goal};
use crate::protocol::Scene;
use crate::rehearsal::Rehearsal;

const MOST_STEPS: usize = 20;

/// `service` is the one on show, as `namespace/name`.
pub fn draft(scene: &Scene, version: Version, service: Option<&str>) -> String {
    // YAML has no block form for a text with spaces at the ends of its lines.
    let manifests: String = scene.text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    let (namespace, name) = service.and_then(|id| id.split_once('/')).unwrap_or(("default", ""));
    let lesson = Lesson {
        format: FORMAT,
        title: if name.is_empty() { "A new lesson".into() } else { format!("The Service {name}") },
        text: "Say here what the reader will learn. This is **Markdown**.".into(),
        kubernetes: version,
        manifests,
        ..Lesson::default()
    };
    let mut drafter = Drafter { rehearsal: Rehearsal::new(&lesson), model: Step::default(), steps: Vec::new() };
    let first = drafter.rehearsal.service(&drafter.model);
    drafter.model.service = service.filter(|&id| Some(id) != first).map(String::from);

    let mut header = String::from("# A first draft. Reword the texts, and add hints; each edit is checked.\n");
    let mut present = 0;
    for (second, Deed { task, command }) in deeds(scene, version, namespace) {
        let is_added = drafter.steps.len() < MOST_STEPS
            && command.is_some_and(|command| drafter.act(&task, command, &mut present, second));
        if !is_added {
            header += &format!("# Left out: {}\n", task.lines().next().unwrap_or_default());
        }
    }
    drafter.wait(scene.history.now.saturating_sub(present));
    while drafter.steps.len() < MOST_STEPS && drafter.repair() {}
    if drafter.steps.is_empty() {
        drafter.ask();
    }
    header + &Lesson { steps: drafter.steps, ..lesson.clone() }.to_yaml()
}

/// With the second of each. One command can make several like events.
fn deeds(Scene { text, history }: &Scene, version: Version, namespace: &str) -> Vec<(u32, Deed)> {
    let of_event = |(events, event): (u32, &Event)| {
        let before = Observation::new(text, version, history, Cursor { at: event.at, events });
        Some((event.at, deed(&before.analysis, &event.action, namespace)?))
    };
    let mut deeds: Vec<_> = (0..).zip(&history.events).take(5 * MOST_STEPS).filter_map(of_event).collect();
    deeds.dedup_by(|a, b| (a.0, &a.1.task) == (b.0, &b.1.task));
    deeds
}

struct Drafter<'a> {
    rehearsal: Rehearsal<'a>,
    /// What every step has.
    model: Step,
    steps: Vec<Step>,
}

impl Drafter<'_> {
    fn facts(&self, rehearsal: &Rehearsal) -> Option<Facts> {
        let case = rehearsal.case(&self.model);
        case.facts(&case.at(rehearsal.scene.history.end()))
    }

    /// Adds a step if its solution works, and changes the Service's endpoints or else meets `fallback`.
    fn add(&mut self, text: String, solution: Vec<Move>, fallback: Option<Goal>) -> bool {
        let mut step = Step { text, solution, ..self.model.clone() };
        let mut tried = self.rehearsal.clone();
        tried.begin_step();
        let before = tried.clone();
        if tried.solve(&step).is_err() {
            return false;
        }
        let changed = self.facts(&tried).map(|after| difference(self.facts(&before).as_ref(), &after));
        let is_sound = |goal: &Goal| {
            !goal.unmet(&before.case(&self.model)).is_empty() && goal.unmet(&tried.case(&self.model)).is_empty()
        };
        let mut goals = changed.into_iter().filter(|goal| *goal != Goal::default()).chain(fallback);
        let Some(goal) = goals.find(is_sound) else { return false };
        step.goal = goal;
        self.steps.push(step);
        self.rehearsal = tried;
        true
    }

    /// `present` is the second of the reader's history that the draft has reached.
    fn act(&mut self, task: &str, command: String, present: &mut u32, second: u32) -> bool {
        self.wait(second.saturating_sub(*present));
        *present = second;
        let solution = vec![Move::running(command.clone())];
        let waiting = [solution.clone(), vec![Move::running("wait 60".into())]].concat();
        let ran = Goal { ran: Some(command.clone()), ..Goal::default() };
        self.add(format!("{task}."), solution.clone(), None)
            || self.add(format!("{task}. Then press **Step** until the Endpoints follow."), waiting, None)
            || self.add(format!("Run this in the **Console**:\n\n```\n{command}\n```"), solution, Some(ran))
    }

    /// A step only if the endpoints change in that time.
    fn wait(&mut self, seconds: u32) {
        let text = "Press **Step**, and watch the Endpoints until they come to rest.";
        if seconds > 0 {
            self.add(text.into(), vec![Move::running(format!("wait {seconds}"))], None);
        }
    }

    fn repair(&mut self) -> bool {
        let case = self.rehearsal.case(&self.model);
        let findings = case.at(self.rehearsal.scene.history.end()).findings();
        findings.into_iter().any(|Finding { fix, message, .. }| {
            let Some(fix) = fix else { return false };
            let solution = vec![replacement(&self.rehearsal.scene.text, &fix)];
            let clean = Goal { clean: Some(true), ..Goal::default() };
            let is_added = self.add("Something is wrong here. Find it, and mend it.".into(), solution, Some(clean));
            if let Some(step) = self.steps.last_mut().filter(|_| is_added) {
                step.done = message;
            }
            is_added
        })
    }

    fn ask(&mut self) {
        let ready = self.facts(&self.rehearsal).map_or(0, |facts| facts.ready.len()).to_string();
        self.steps.push(Step {
            text: "How many ready addresses does the Service have?".into(),
            goal: Goal { answer: Some(ready.clone()), ..Goal::default() },
            solution: vec![Move { answer: Some(ready), ..Move::default() }],
            ..self.model.clone()
        });
    }
}

/// A goal of all that has changed.
fn difference(before: Option<&Facts>, after: &Facts) -> Goal {
    let changed = |count: fn(&Facts) -> u32| {
        Some(count(after)).filter(|&number| number != before.map_or(0, count)).map(Bounds::Exactly)
    };
    let mut ports = after.ports.clone();
    ports.retain(|port| before.is_none_or(|before| !before.ports.contains(port)));
    Goal {
        ready: changed(|facts| facts.ready.len() as u32),
        not_ready: changed(|facts| facts.not_ready),
        terminating: changed(|facts| facts.terminating),
        restarts: changed(|facts| facts.restarts),
        reachable: Some(after.is_reachable).filter(|&now| before.is_some_and(|before| before.is_reachable != now)),
        ports,
        ..Goal::default()
    }
}

/// The lines that a fix changes, with enough lines before them to be the first of their kind.
fn replacement(text: &str, fix: &Fix) -> Move {
    let mended = fix.apply(text);
    let (old, new): (Vec<&str>, Vec<&str>) =
        (text.split_inclusive('\n').collect(), mended.split_inclusive('\n').collect());
    let head = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    let from = |first: usize| Move {
        replace: Some(old[first..old.len() - tail].concat()),
        with: Some(new[first..new.len() - tail].concat()),
        ..Move::default()
    };
    (0..=head).rev().map(from).find(|next| next.edit(text).as_ref() == Some(&mended)).unwrap_or_else(|| from(0))
}
