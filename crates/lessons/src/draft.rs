//! A first draft of a lesson: a step for each of the reader's actions, and for each fix that the text is offered.
//!
//! Each goal is read off a rehearsal of the step's solution, so a draft passes its check.

mod touched;

use endpoints_core::page::{Action, Cursor, Event, Facts, Instruction, NamespacedName, Observation, instruction};
use endpoints_core::{Finding, Version};

use crate::file::{FORMAT, Lesson, Move, Step};
use crate::goal::{Bounds, Goal};
use crate::protocol::Scene;
use crate::rehearsal::Rehearsal;

const MOST_STEPS: usize = 20;
const MOST_EVENTS: usize = 5 * MOST_STEPS;
/// A Service with several faults may need them all mended before anything shows.
const MOST_FIXES: usize = 4;

/// `service` is the one on show.
pub fn draft(scene: &Scene, version: Version, service: Option<&NamespacedName>) -> String {
    // YAML has no block form for a text with spaces at the ends of its lines.
    let manifests: String = scene.text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    let (namespace, name) = service.map_or(("default", ""), |id| (&id.namespace, &id.name));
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
    drafter.model.service = service.map(ToString::to_string).filter(|id| Some(id.as_str()) != first);

    let mut header = String::from("# A first draft. Reword the texts, and add hints; each edit is checked.\n");
    let mut present = 0;
    for (event, Instruction { task, command }) in instructions(scene, version, namespace) {
        let is_added = drafter.steps.len() < MOST_STEPS
            && command.is_some_and(|command| drafter.act(&task, command, &mut present, event));
        if !is_added {
            header += &format!("# Left out: {}\n", task.lines().next().unwrap_or_default());
        }
    }
    if scene.history.events.len() > MOST_EVENTS {
        header += &format!("# Left out: every action after the first {MOST_EVENTS}.\n");
    }
    drafter.wait(scene.history.now.saturating_sub(present));
    while drafter.steps.len() < MOST_STEPS && drafter.repair() {}
    if drafter.steps.len() >= MOST_STEPS {
        header += &format!("# A draft stops at {MOST_STEPS} steps.\n");
    }
    if drafter.steps.is_empty() {
        drafter.ask();
    }
    header + &Lesson { steps: drafter.steps, ..lesson.clone() }.to_yaml()
}

/// With the event of each. One command can make several like events.
fn instructions<'a>(
    Scene { text, history }: &'a Scene,
    version: Version,
    namespace: &str,
) -> Vec<(&'a Event, Instruction)> {
    let of_event = |(events, event): (u32, &'a Event)| {
        let before = Observation::new(text, version, history, Cursor { at: event.at, events });
        Some((event, instruction(&before.analysis, &event.action, namespace)?))
    };
    let mut instructions: Vec<_> = (0..).zip(&history.events).take(MOST_EVENTS).filter_map(of_event).collect();
    instructions.dedup_by(|a, b| (a.0.at, &a.1.task) == (b.0.at, &b.1.task));
    instructions
}

struct Drafter<'a> {
    rehearsal: Rehearsal<'a>,
    /// What every step has.
    model: Step,
    steps: Vec<Step>,
}

impl<'a> Drafter<'a> {
    fn facts(&self, rehearsal: &Rehearsal) -> Option<Facts> {
        let case = rehearsal.case(&self.model);
        case.facts(&case.now())
    }

    /// The rehearsal after these moves, if they work.
    fn after(&self, solution: &[Move]) -> Option<Rehearsal<'a>> {
        let mut tried = self.rehearsal.clone();
        tried.begin_step();
        tried.solve(&Step { solution: solution.into(), ..self.model.clone() }).ok()?;
        Some(tried)
    }

    /// What these moves do to the Service's endpoints, beyond what `idle` moves would.
    fn effect(&self, solution: &[Move], idle: &[Move]) -> Option<Goal> {
        let (without, with) = (self.facts(&self.after(idle)?), self.facts(&self.after(solution)?)?);
        Some(difference(without.as_ref(), &with)).filter(|goal| *goal != Goal::default())
    }

    fn fields(&self, solution: &[Move], action: &Action) -> Option<Goal> {
        let tried = self.after(solution)?;
        let case = tried.case(&self.model);
        let seen = case.now();
        let fields = touched::fields(action, &seen.analysis, &case.namespace(case.facts(&seen).as_ref()));
        Some(Goal { fields, ..Goal::default() }).filter(|goal| !goal.fields.is_empty())
    }

    /// Adds the step if its goal is unmet now, and met by its solution.
    fn add(&mut self, text: String, solution: &[Move], goal: Option<Goal>) -> bool {
        let (Some(goal), Some(before), Some(tried)) = (goal, self.after(&[]), self.after(solution)) else {
            return false;
        };
        let is_met = |rehearsal: &Rehearsal| goal.unmet(&rehearsal.case(&self.model)).is_empty();
        let is_sound = !is_met(&before) && is_met(&tried);
        if is_sound {
            self.steps.push(Step { text, goal, solution: solution.into(), ..self.model.clone() });
            self.rehearsal = tried;
        }
        is_sound
    }

    /// `present` is the second of the reader's history that the draft has reached.
    fn act(&mut self, task: &str, command: String, present: &mut u32, event: &Event) -> bool {
        self.wait(event.at.saturating_sub(*present));
        *present = event.at;
        let moves = [Move::running(command.clone()), Move::running("wait 60".into())];
        let (now, later) = moves.split_at(1);
        let ran = Goal { ran: Some(command.clone()), ..Goal::default() };
        self.add(format!("{task}."), now, self.fields(now, &event.action))
            || self.add(format!("{task}."), now, self.effect(now, &[]))
            || self.add(
                format!("{task}. Then press **Step** until the Endpoints follow."),
                &moves,
                self.effect(&moves, later),
            )
            || self.add(format!("Run this in the **Console**:\n\n```\n{command}\n```"), now, Some(ran))
    }

    /// A step only if the endpoints change in that time.
    fn wait(&mut self, seconds: u32) {
        let solution = [Move::running(format!("wait {seconds}"))];
        if seconds > 0 {
            self.add(
                "Press **Step** until the Endpoints have followed.".into(),
                &solution,
                self.effect(&solution, &[]),
            );
        }
    }

    /// One step, of as few fixes as it takes for the endpoints to change or the findings to clear.
    fn repair(&mut self) -> bool {
        let (mut solution, mut messages) = (Vec::new(), Vec::new());
        while solution.len() < MOST_FIXES
            && let Some(tried) = self.after(&solution)
        {
            let findings = tried.case(&self.model).now().findings();
            let mut fixes = findings.into_iter().filter_map(|Finding { fix, message, .. }| Some((fix?, message)));
            let Some((fix, message)) = fixes.next() else { break };
            solution.push(Move::between(&tried.scene.text, &fix.apply(&tried.scene.text)));
            messages.push(message);
            let goal = self.effect(&solution, &[]).unwrap_or(Goal { clean: Some(true), ..Goal::default() });
            if self.add("Something is wrong here. Find it, and fix it.".into(), &solution, Some(goal)) {
                self.steps.last_mut().into_iter().for_each(|step| step.done = messages.join(" "));
                return true;
            }
        }
        false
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
