//! A lesson's goals and steps.

use endpoints_core::page::History;
use endpoints_lessons::protocol::{Played, Scene};

use super::State;
use crate::catalogue;
use crate::course::{Mark, Progress};

/// One go at one step. An answer that comes after it has ended is dropped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    start: u32,
    place: Option<usize>,
}

impl State {
    pub fn round(&self) -> Round {
        Round { start: self.query.start, place: self.progress.as_ref().map(|progress| progress.place) }
    }

    /// A half-typed text could meet a goal by accident, as when a pod that cannot be read is no longer listed.
    pub fn awaits_judgement(&self) -> bool {
        let is_readable = self.latest_revision == self.revision && !self.shown.is_broken && !self.shown.is_lesson;
        is_readable && self.progress.as_ref().is_some_and(Progress::is_open)
    }

    /// Any change of the progress is worth saving.
    pub(super) fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        if let Some(progress) = &mut self.progress {
            change(progress);
            self.is_changed = true;
        }
    }

    pub(super) fn judged(&mut self, unmet: Vec<String>, has_tried: bool) {
        let Some(progress) = &mut self.progress else { return };
        if unmet.is_empty() {
            let mark = if progress.shows_solution() { Mark::Shown } else { Mark::Done };
            self.change_progress(|progress| progress.mark(mark));
        } else {
            progress.unmet = if has_tried { unmet } else { Vec::new() };
        }
    }

    /// `None` unless the lesson is a "Find the fault".
    pub fn puzzle_seed(&self) -> Option<u32> {
        catalogue::puzzle_seed(&self.progress.as_ref()?.course.id)
    }

    pub(super) fn solved(&mut self, Played { start, commands, answer, .. }: Played, has_edited: bool) {
        self.go_back_to(start, has_edited);
        commands.into_iter().for_each(|(command, reply)| self.ran(command, reply));
        self.change_progress(|progress| {
            progress.attempt.answer = answer;
            progress.mark(Mark::Solved);
        });
    }

    pub(super) fn restart_step(&mut self, has_edited: bool) {
        let Some(start) = self.progress.as_ref().map(|progress| progress.start.history.clone()) else { return };
        self.go_back_to(start, has_edited);
        self.change_progress(|progress| (progress.attempt, progress.unmet) = Default::default());
    }

    /// One step for Undo, together with the edit if there was one.
    fn go_back_to(&mut self, start: History, has_edited: bool) {
        if has_edited {
            self.join_step()
        } else {
            self.begin_step()
        }
        self.set_history(start);
    }

    pub(super) fn next_step(&mut self, start: Scene) {
        self.change_progress(|progress| progress.next_step(start));
        let Some(step) = self.progress.as_ref().and_then(Progress::step) else { return };
        self.query.namespace = Some(step.namespace.clone());
        if self.query.service != step.service {
            self.query.service = step.service.clone();
            self.leave_service();
        }
    }
}
