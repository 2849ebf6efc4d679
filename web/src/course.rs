//! Where the reader is in a lesson.

use std::rc::Rc;

use endpoints_core::page::View;
use endpoints_lessons::{Attempt, Lesson, Step};

use crate::snapshot::Snapshot;

#[derive(Clone, PartialEq)]
pub struct Progress {
    /// Its name or URL.
    pub id: String,
    pub lesson: Rc<Lesson>,
    /// One past the last when the lesson is finished.
    pub place: usize,
    pub attempt: Attempt,
    /// A goal stays met, though the cluster moves on.
    pub is_met: bool,
    /// The state at the start of the step, from which its solution works.
    pub start: Rc<Snapshot>,
    /// For steps that name no Service.
    pub first_service: Option<String>,
}

impl Progress {
    pub fn step(&self) -> Option<&Step> {
        self.lesson.steps.get(self.place)
    }

    pub fn service(&self) -> Option<String> {
        self.step().and_then(|step| step.service.clone()).or(self.first_service.clone())
    }

    pub fn is_complete(&self) -> bool {
        self.place + usize::from(self.is_met) >= self.lesson.steps.len()
    }

    pub fn check(&mut self, view: &View) {
        self.first_service = self.first_service.take().or(view.service.clone());
        let (step, service) = (self.step(), self.service().unwrap_or_default());
        self.is_met |= step.is_some_and(|step| step.goal.unmet(&service, &view.facts, &self.attempt).is_none());
    }
}
