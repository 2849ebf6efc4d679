//! What a step asks for.

mod bounds;
mod field;
mod judge;
mod name;
mod request;

use serde::{Deserialize, Serialize};

pub use bounds::Bounds;
pub use field::FieldGoal;
pub use judge::Case;

/// Everything that is set must hold at once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "what must hold, such as `{ready: 2}`")]
pub struct Goal {
    pub ready: Option<Bounds>,
    pub not_ready: Option<Bounds>,
    pub terminating: Option<Bounds>,
    pub subsets: Option<Bounds>,
    pub slices: Option<Bounds>,
    pub restarts: Option<Bounds>,
    /// Pod names or IPs that are, or are not, ready addresses.
    pub includes: Vec<String>,
    pub excludes: Vec<String>,
    pub ports: Vec<u32>,
    pub reachable: Option<bool>,
    pub clean: Option<bool>,
    pub ran: Option<String>,
    pub answer: Option<String>,
    /// Any one of them will do.
    pub answers: Vec<String>,
    pub fields: Vec<FieldGoal>,
    pub requests: Vec<request::RequestGoal>,
    pub names: Vec<name::NameGoal>,
    /// Of a steady stream since the step began.
    pub failed_requests: Option<Bounds>,
    /// At every moment since the step began.
    pub throughout: Option<Box<Goal>>,
}

impl Goal {
    pub fn asks_a_question(&self) -> bool {
        self.answer.is_some() || !self.answers.is_empty()
    }

    fn counts(&self) -> impl Iterator<Item = (&'static str, Bounds)> {
        let all = [
            ("ready", self.ready),
            ("notReady", self.not_ready),
            ("terminating", self.terminating),
            ("subsets", self.subsets),
            ("slices", self.slices),
            ("restarts", self.restarts),
            ("failedRequests", self.failed_requests),
        ];
        all.into_iter().filter_map(|(key, bounds)| Some((key, bounds?)))
    }

    fn is_about_the_service(&self) -> bool {
        let has_lists = !(self.includes.is_empty() && self.excludes.is_empty() && self.ports.is_empty());
        has_lists || self.counts().next().is_some() || self.reachable.or(self.clean).is_some()
    }

    /// The first key that format 1 does not have, or not in this form.
    pub fn newer_key(&self) -> Option<&'static str> {
        let keys = [
            ("answers", !self.answers.is_empty()),
            ("fields", !self.fields.is_empty()),
            ("requests", !self.requests.is_empty()),
            ("names", !self.names.is_empty()),
            ("failedRequests", self.failed_requests.is_some()),
            ("throughout", self.throughout.is_some()),
        ];
        let bounded = self.counts().map(|(key, bounds)| (key, matches!(bounds, Bounds::Within(_))));
        keys.into_iter().chain(bounded).find(|(_, is_newer)| *is_newer).map(|(key, _)| key)
    }

    /// What no state could make sense of, each with its path in the goal.
    pub fn flaws(&self) -> Vec<(String, String)> {
        let item = |key: &'static str| move |(place, flaw)| (format!("{key}.{place}"), flaw);
        let mut flaws: Vec<(String, Option<&str>)> = Vec::new();
        flaws.push((String::new(), (*self == Self::default()).then_some("its goal asks for nothing")));
        flaws.extend(self.counts().map(|(key, bounds)| (key.into(), bounds.flaw())));
        flaws.extend(self.fields.iter().map(|field| field.flaw()).enumerate().map(item("fields")));
        flaws.extend(self.requests.iter().map(|request| request.flaw()).enumerate().map(item("requests")));
        flaws.extend(self.names.iter().map(|name| name.flaw()).enumerate().map(item("names")));
        let mut inner = Vec::new();
        if let Some(always) = &self.throughout {
            let is_misplaced = always.ran.is_some() || always.asks_a_question() || always.throughout.is_some();
            let flaw = "`throughout` is about the cluster, and cannot hold `ran`, an answer or another `throughout`";
            flaws.push(("throughout".into(), is_misplaced.then_some(flaw)));
            inner.extend(always.flaws().into_iter().map(|(path, flaw)| (format!("throughout.{path}"), flaw)));
        }
        flaws.into_iter().filter_map(|(path, flaw)| Some((path, flaw?.into()))).chain(inner).collect()
    }
}
