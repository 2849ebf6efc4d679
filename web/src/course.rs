//! Where the reader is in a lesson.

use std::rc::Rc;

use endpoints_core::page::{Cursor, History};
use endpoints_lessons::protocol::{Attempt, Outline, Scene, StepOutline};
use serde::{Deserialize, Serialize};

use crate::catalogue;
use crate::snapshot::Snapshot;

/// Begins the id of a lesson that has no address, and came in a link or from the editor.
pub const LINKED: &str = "link:";

pub struct Course {
    /// A shipped lesson's name, a URL, or `LINKED` and the file's digest.
    pub id: String,
    pub file: String,
    pub outline: Outline,
}

impl Course {
    /// Whether its author has put another lesson at its address since. A shipped lesson keeps its steps, and progress
    /// from before it was stored with its content is taken on trust.
    pub fn has_outdated(&self, saved: &Snapshot) -> bool {
        !catalogue::is_shipped(&self.id)
            && saved.content.as_ref().is_some_and(|content| *content != self.outline.content)
    }
}

/// How a step was met. Stored progress and messages to a host have these names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Open,
    Done,
    /// By the reader, after a look at the solution.
    Shown,
    /// For the reader.
    Solved,
    /// Because the lesson is at fault.
    Skipped,
}

impl Mark {
    fn percent(self) -> usize {
        match self {
            Self::Done | Self::Skipped => 100,
            Self::Shown => 50,
            Self::Open | Self::Solved => 0,
        }
    }
}

#[derive(Clone)]
pub struct Progress {
    pub course: Rc<Course>,
    /// One past the last when the lesson is finished.
    pub place: usize,
    /// Of the steps that are met. A goal stays met, though the cluster moves on.
    pub marks: Vec<Mark>,
    /// The rest is of the present step. Its solution works from `start`.
    pub start: Rc<Scene>,
    pub attempt: Attempt,
    /// How many hints were asked for, and one more for the solution.
    pub asked: usize,
    /// Why the goal is unmet, once the reader has tried something.
    pub unmet: Vec<String>,
}

impl Progress {
    /// What was saved before steps had marks counts as the reader's own work.
    pub fn resume(course: Rc<Course>, saved: &Snapshot) -> Self {
        let place = (saved.step.unwrap_or(0) as usize).min(course.outline.steps.len());
        let mut marks = saved.marks.clone();
        marks.resize(place, Mark::Done);
        let start = Rc::new(saved.start.as_deref().unwrap_or(saved).scene());
        let asked = saved.asked.unwrap_or(0) as usize;
        Self { course, place, marks, start, attempt: Attempt::default(), asked, unmet: Vec::new() }
    }

    /// `present` with this progress. A step that is met is saved as the start of the next.
    pub fn saved(&self, present: Snapshot) -> Snapshot {
        let is_midway = !self.is_met();
        Snapshot {
            step: Some(self.marks.len() as u32),
            marks: self.marks.clone(),
            content: Some(self.course.outline.content.clone()),
            start: (is_midway && *self.start != present.scene()).then(|| Box::new(Snapshot::of_scene(&self.start))),
            asked: (is_midway && self.asked > 0).then_some(self.asked as u32),
            ..present
        }
    }

    pub fn step(&self) -> Option<&StepOutline> {
        self.course.outline.steps.get(self.place)
    }

    pub fn is_met(&self) -> bool {
        self.marks.len() > self.place
    }

    /// Whether there is a goal to judge.
    pub fn is_open(&self) -> bool {
        self.step().is_some() && !self.is_met()
    }

    pub fn is_complete(&self) -> bool {
        self.marks.len() >= self.course.outline.steps.len()
    }

    pub fn shows_solution(&self) -> bool {
        self.step().is_some_and(|step| step.solution.is_some() && self.asked > step.hints.len())
    }

    pub fn mark(&mut self, mark: Mark) {
        if self.is_open() {
            self.marks.push(mark);
        }
    }

    pub fn next_step(&mut self, start: Scene) {
        (self.place, self.start) = (self.marks.len(), Rc::new(start));
        (self.attempt, self.asked, self.unmet) = Default::default();
    }

    /// Where the step began in `history`, or where they part if the reader went back further than that.
    pub fn since(&self, history: &History) -> Cursor {
        let began = &self.start.history;
        let shared = began.events.iter().zip(&history.events).take_while(|(a, b)| a.is_same_act(b)).count();
        let next = history.events.get(shared).map_or(history.now, |event| event.at);
        Cursor { at: began.now.min(next), events: shared as u32 }
    }

    /// Out of 100, with every step worth the same.
    pub fn score(&self) -> usize {
        self.marks.iter().map(|mark| mark.percent()).sum::<usize>() / self.course.outline.steps.len().max(1)
    }
}
