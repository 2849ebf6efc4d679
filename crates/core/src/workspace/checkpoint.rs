//! A text at one point of a history, kept so that a later point need not be played from the start.

use std::rc::Rc;

use super::{Analysis, Cursor, History, Overruled, Query, Reply, session};
use crate::input::Reading;
use crate::source::{File, Version};

#[derive(Clone)]
pub struct Checkpoint {
    pub(super) analysis: Rc<Analysis>,
    pub(super) at: Cursor,
}

impl Checkpoint {
    pub fn new(text: &str, version: Version, history: &History, at: Cursor) -> Self {
        let reading = super::analysis::read(Reading::default(), vec![File::new("", text)], version);
        Self { analysis: Analysis::at(reading, &history.events, at).into(), at }
    }

    pub fn cursor(&self) -> Cursor {
        self.at
    }

    /// A later point of a history that begins as this one's did.
    pub fn advanced(self, history: &History, to: Cursor) -> Self {
        if to == self.at {
            return self;
        }
        let ahead = history.events.get(self.at.events as usize..).unwrap_or_default();
        let end = Cursor { at: to.at, events: to.events.saturating_sub(self.at.events) };
        Self { analysis: self.analysis.continued(ahead, end).into(), at: to }
    }

    /// The events of `history` that this text has newly overruled.
    pub fn overruled(&self, history: &History) -> Vec<Overruled> {
        self.analysis.services.cluster.overruled(&history.events)
    }

    /// Runs a line as the page's console would at this point. The query's own history is not read.
    pub fn run(&self, query: &Query, line: &str) -> Reply {
        session::run_line(&self.analysis, query, line)
    }
}
