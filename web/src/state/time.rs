//! How the history grows, and how the reader moves through it.

use endpoints_core::page;

use super::{Selection, State};

impl State {
    /// Acting at an earlier point drops what came after it.
    pub(super) fn advance(&mut self, actions: Vec<page::Action>, seconds: u32) {
        if let Some(cursor) = self.query.rewind.take() {
            self.query.history.rewind(cursor);
        }
        self.is_playing |= self.plays_on && !actions.is_empty();
        self.query.history.advance(actions, seconds);
        (self.is_changed, self.selection) = (true, Selection::None);
    }

    pub(super) fn act(&mut self, action: page::Action) {
        // The second click of a double click comes before the view has caught up with the first.
        let history = &self.query.history;
        let is_behind = self.query.rewind.is_none() && self.shown.events != history.end().events;
        if is_behind && history.events.last().is_some_and(|last| last.action == action) {
            return;
        }
        self.begin_step();
        self.forget_later_templates();
        self.advance(vec![action], 0);
        self.note_templates();
    }

    /// In a lesson, going back further than the step would meet its goal by accident.
    pub(super) fn reset(&mut self) {
        self.begin_step();
        let start = self.progress.as_ref().map(|progress| progress.start.history.clone());
        self.set_history(start.unwrap_or_else(|| page::History::default().with_addons(self.options.addons())));
        self.query.shell.logs.clear();
        self.query.shell.forwards.clear();
        (self.query.shell.pod, self.query.watch) = (None, None);
        self.end_running();
        self.undoable.reset_at = Some(self.undoable.depth);
    }

    pub(super) fn set_history(&mut self, history: page::History) {
        (self.query.history, self.query.rewind) = (history, None);
        (self.plays_on, self.is_playing) = (self.progress.is_none(), false);
        self.query.start += 1;
    }

    /// Moves on through what already happened, or else lets `seconds` pass.
    pub(super) fn go_forward(&mut self, seconds: u32) {
        let Some(at) = self.query.rewind else { return self.advance(Vec::new(), seconds) };
        let mut later = self
            .shown
            .timeline
            .iter()
            .map(|entry| entry.0)
            .filter(|cursor| (cursor.at, cursor.events) > (at.at, at.events));
        self.query.rewind = later.next().filter(|_| later.next().is_some());
    }
}
