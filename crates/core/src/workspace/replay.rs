//! One text under a query's history. It keeps what the next keystroke can reuse.

use std::cell::{OnceCell, RefCell};

use super::analysis::read;
use super::{Analysis, Cursor, Event, History, Query, Request};
use crate::answer::{Answer, answer};
use crate::diagnose::finding::Finding;
use crate::input::{Problem, Reading};
use crate::network::stream::{self, Stream};
use crate::source::{File, Version};
use crate::workloads::{Cluster, Timeline};

#[derive(Default)]
pub struct Replay {
    /// Text that has yet to be read.
    pub unread: Option<String>,
    pub current: Option<Current>,
}

pub struct Current {
    pub analysis: Analysis,
    inputs: (Version, History, Option<Cursor>),
    /// Collected by the first view, since a job needs none.
    findings: OnceCell<Vec<Finding>>,
    answer: OnceCell<Option<Answer>>,
    /// Likewise, with the client that sent it.
    stream: RefCell<Option<(Request, Option<Stream>)>>,
    /// All of the history's, when the analysis shows an earlier point.
    pub moments: Option<Timeline>,
}

impl Replay {
    pub fn refresh(&mut self, query: &Query) -> &Current {
        let inputs = (query.version, query.history.clone(), query.rewind);
        let (mut reading, former) = match self.current.take() {
            Some(current) if self.unread.is_none() && current.inputs == inputs => return self.current.insert(current),
            Some(current) => {
                let (reading, former) = current.analysis.into_parts();
                (reading, Some(former))
            }
            None => (Reading::default(), None),
        };
        if self.unread.is_some() || reading.version != query.version || reading.source.files.is_empty() {
            let file = match (reading.source.files.first(), self.unread.take()) {
                (Some(file), Some(text)) => file.edited(text),
                (Some(file), None) => file.clone(),
                (None, text) => File::new("", text.unwrap_or_default()),
            };
            reading = read(reading, vec![file], query.version);
        }
        let mut analysis = Analysis::after(former, reading, &query.history.events, query.history.end());
        let moments = query.rewind.map(|_| analysis.services.cluster.moments.clone());
        if let Some(cursor) = query.rewind {
            analysis = Analysis::at(analysis.into_parts().0, &query.history.events, cursor);
        }
        self.current.insert(Current {
            analysis,
            inputs,
            findings: OnceCell::new(),
            answer: OnceCell::new(),
            stream: RefCell::default(),
            moments,
        })
    }
}

impl Current {
    pub fn text(&self) -> &str {
        self.analysis.files().first().map_or("", File::text)
    }

    pub fn is_broken(&self) -> bool {
        self.analysis.reading.all_problems().any(Problem::is_unreadable)
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.answer.get_or_init(|| answer(&self.analysis.reading, &self.analysis.services, self.findings())).as_ref()
    }

    pub fn stream(&self, events: &[Event], end: Cursor, client: Request) -> Option<Stream> {
        stream::last_start(events, end)?;
        let mut kept = self.stream.borrow_mut();
        kept.take_if(|(former, _)| *former != client);
        let play = || (client.clone(), stream::replay(Cluster::new(&self.analysis.reading), events, end, &client));
        kept.get_or_insert_with(play).1.clone()
    }

    pub fn findings(&self) -> &[Finding] {
        self.findings.get_or_init(|| self.analysis.diagnosis().findings())
    }
}
