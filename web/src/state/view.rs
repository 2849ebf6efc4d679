//! What the engine's view does to the page.

use std::rc::Rc;

use endpoints_core::Request;
use endpoints_core::page::{Printed, View};

use super::State;

impl State {
    /// Drops what was chosen within the Service that was shown.
    pub(super) fn leave_service(&mut self) {
        (self.query.pod, self.lit) = (None, Vec::new());
        self.query.request = self.query.request.as_ref().map(|_| Request::default());
        self.start_listing_over();
    }

    pub(super) fn viewed(&mut self, view: View, revision: u32) {
        if self.has_engine_failed {
            (self.notice, self.has_engine_failed) = (None, false);
        }
        if let Some(id) = view.followed.clone().filter(|_| self.query.follows_edits) {
            self.query.service = Some(id.into());
            if view.service != self.shown.service {
                self.leave_service();
            }
        }
        if view.overview.total < 2 {
            self.query.overview = None;
        }
        if !view.overruled.is_empty() && revision == self.revision {
            self.join_step();
            self.query.history.overrule(&view.overruled);
        }
        // After an action, no pane may move.
        let is_new_text = revision != self.latest_revision;
        (self.shown, self.latest_revision) = (Rc::new(view), revision);
        self.settle_answer();
        if is_new_text {
            self.has_room_for_findings =
                self.progress.is_none() && !self.folds_findings() && !self.other_findings().is_empty();
        }
        if revision == self.revision {
            self.note_templates();
        }

        self.is_playing &= self.shown.next.is_some();
        if !self.shown.watched.is_empty() {
            self.print(vec![Printed { text: self.shown.watched.clone(), is_error: false }]);
        }
    }
}
