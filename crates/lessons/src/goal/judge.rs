//! Holds a goal against what the reader has made, and says which parts are unmet.

use endpoints_core::page::{Checkpoint, Facts, History, Observation, Ran, count};

use super::{Bounds, Goal};
use crate::protocol::Attempt;

pub struct Case<'a> {
    pub format: u32,
    /// A name or `namespace/name`. None if the lesson began without a Service.
    pub service: Option<&'a str>,
    pub history: &'a History,
    /// The present text where the step began, and at the history's end.
    pub start: &'a Checkpoint,
    pub end: &'a Checkpoint,
    pub attempt: &'a Attempt,
}

pub struct Unmet {
    /// The goal's key, for the author.
    pub key: &'static str,
    /// A sentence for the reader.
    pub reason: String,
    /// Nothing that the reader does next can meet it.
    pub is_final: bool,
}

/// Collects the parts that have a reason.
#[derive(Default)]
struct Parts(Vec<Unmet>);

impl Parts {
    fn add(&mut self, key: &'static str, reasons: impl IntoIterator<Item = String>) {
        self.0.extend(reasons.into_iter().map(|reason| Unmet { key, reason, is_final: false }));
    }

    fn add_final(&mut self, key: &'static str, reasons: impl IntoIterator<Item = String>) {
        self.0.extend(reasons.into_iter().map(|reason| Unmet { key, reason, is_final: true }));
    }

    fn count(&mut self, key: &'static str, wanted: Option<Bounds>, label: &str, number: u32) {
        self.add(key, wanted.and_then(|bounds| bounds.unmet(label, number)));
    }
}

/// A name may end in `*`, and then stands for all that start so.
fn fits(wanted: &str, name: &str) -> bool {
    wanted.strip_suffix('*').map_or(wanted == name, |start| !name.is_empty() && name.starts_with(start))
}

impl Case<'_> {
    /// Whether any pod or address has this name, now or where the step began.
    pub fn has_seen(&self, wanted: &str) -> bool {
        [self.now(), self.at_start()].iter().flat_map(Observation::names_and_addresses).any(|name| fits(wanted, &name))
    }

    /// Whether a Service has this very name now.
    pub fn knows(&self, name: &str) -> bool {
        self.now().facts().iter().any(|facts| facts.service.is_called(name))
    }

    /// That of the step's Service, for the parts of a goal that name none.
    pub fn namespace(&self, facts: Option<&Facts>) -> String {
        let id = facts.map(|facts| facts.service.clone()).or_else(|| self.service?.parse().ok());
        id.map_or("default".into(), |id| id.namespace.into())
    }

    pub fn now(&self) -> Observation<'_> {
        Observation::of(self.end.clone(), self.history)
    }

    fn at_start(&self) -> Observation<'_> {
        Observation::of(self.start.clone(), self.history)
    }

    pub fn facts(&self, seen: &Observation) -> Option<Facts> {
        let mut all = seen.facts();
        all.retain(|facts| facts.has_service || self.format == 1);
        let wanted = self.service.map(String::from).or_else(|| seen.first_service().map(String::from))?;
        let is_it = |facts: &Facts| facts.service.is_called(&wanted);
        // An only Service is still the step's after the reader has renamed it.
        let place = all.iter().position(is_it).or((self.format > 1 && all.len() == 1).then_some(0))?;
        Some(all.swap_remove(place))
    }
}

impl Goal {
    /// Nothing if the goal is met.
    pub fn unmet(&self, case: &Case) -> Vec<Unmet> {
        let (now, start) = (case.now(), case.at_start());
        let mut parts = Parts::default();
        if let Some(always) = &self.throughout {
            let breach = always.failed_stream(case, &now, &start).or_else(|| always.first_breach(case, &start));
            parts.add_final("throughout", breach);
        }
        self.judge_cluster(case, &now, &start, &mut parts);
        parts.add("failedRequests", self.failed_stream(case, &now, &start));
        if !parts.0.is_empty() {
            let gone = self.includes.iter().filter(|wanted| now.has_lost(&start, wanted));
            parts.add_final("includes", gone.map(|name| format!("`{name}` was deleted.")));
        }
        self.judge_attempt(case.attempt, &mut parts);
        parts.0
    }

    fn judge_attempt(&self, attempt: &Attempt, parts: &mut Parts) {
        let unrun = self.ran.iter().filter(|wanted| !Ran::include(&attempt.commands, wanted));
        parts.add("ran", unrun.map(|_| "You have not yet run the command that the step asks for.".into()));
        let typed = attempt.answer.trim();
        let is_right = |wanted: &String| wanted.to_lowercase() == typed.to_lowercase();
        if self.asks_a_question() && !self.answer.iter().chain(&self.answers).any(is_right) {
            let reason = if typed.is_empty() { "The question has no answer yet." } else { "That is not the answer." };
            parts.add("answer", [reason.into()]);
        }
    }

    fn judge_cluster(&self, case: &Case, now: &Observation, start: &Observation, parts: &mut Parts) {
        let facts = case.facts(now);
        match (&facts, case.service) {
            (Some(facts), _) => self.judge_service(facts, parts),
            _ if case.format > 1 && !self.is_about_the_service() => {}
            (None, Some(name)) => {
                parts.add("service", [format!("The step is about Service `{name}`, which is missing or rejected.")])
            }
            (None, None) => parts.add("service", ["There is no Service yet.".into()]),
        }
        let namespace = &case.namespace(facts.as_ref());
        let (now, start) = (&now.analysis, &start.analysis);
        parts.add("fields", self.fields.iter().filter_map(|field| field.unmet(now, start, namespace)));
        parts.add("names", self.names.iter().filter_map(|name| name.unmet(now, namespace)));
        parts.add("requests", self.requests.iter().filter_map(|request| request.unmet(now, namespace)));
    }

    fn judge_service(&self, facts: &Facts, parts: &mut Parts) {
        parts.count("ready", self.ready, "Ready endpoints", facts.ready.len() as u32);
        parts.count("notReady", self.not_ready, "Endpoints that are not ready", facts.not_ready);
        parts.count("terminating", self.terminating, "Terminating pods", facts.terminating);
        parts.count("subsets", self.subsets, "Subsets", facts.subsets);
        parts.count("slices", self.slices, "EndpointSlices", facts.slices);
        // A count of restarts never goes down.
        match self.restarts.filter(|bounds| bounds.is_below(facts.restarts)) {
            Some(bounds) => parts.add_final("restarts", bounds.unmet("Restarts", facts.restarts)),
            None => parts.count("restarts", self.restarts, "Restarts", facts.restarts),
        }
        let is_ready = |wanted: &&String| facts.ready.iter().any(|(name, ip)| fits(wanted, name) || fits(wanted, ip));
        let missing = self.includes.iter().filter(|wanted| !is_ready(wanted));
        parts.add("includes", missing.map(|name| format!("`{name}` is not a ready endpoint.")));
        parts.add("excludes", self.excludes.iter().filter(is_ready).map(|name| format!("`{name}` is still ready.")));
        let missing = self.ports.iter().filter(|port| !facts.ports.contains(port));
        parts.add("ports", missing.map(|port| format!("The endpoints do not have port {port}.")));
        if self.reachable.is_some_and(|wanted| wanted != facts.is_reachable) {
            let reason = match facts.is_reachable {
                true => "Every port of the Service still leads to an endpoint.",
                false => "A port of the Service leads to no endpoint that answers.",
            };
            parts.add("reachable", [reason.into()]);
        }
        if self.clean.is_some_and(|wanted| wanted != (facts.problems == 0)) {
            parts.add("clean", [format!("The findings have {}.", count(facts.problems as usize, "problem"))]);
        }
    }

    fn failed_stream(&self, case: &Case, now: &Observation, start: &Observation) -> Option<String> {
        let bounds = self.failed_requests?;
        bounds.unmet("Requests that failed in this step", start.failing_requests(&case.facts(now)?.service))
    }

    /// The first moment of the step at which this goal did not hold, as a sentence.
    fn first_breach(&self, case: &Case, start: &Observation) -> Option<String> {
        if (Self { failed_requests: None, ..self.clone() }) == Self::default() {
            return None;
        }
        let mut moment = case.at_start();
        loop {
            let mut parts = Parts::default();
            self.judge_cluster(case, &moment, start, &mut parts);
            if let Some(Unmet { reason, .. }) = parts.0.first() {
                let second = moment.second();
                return Some(format!("It went wrong at {}:{:02}. {reason}", second / 60, second % 60));
            }
            moment = moment.next()?;
        }
    }
}
