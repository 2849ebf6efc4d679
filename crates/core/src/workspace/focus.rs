//! Which Service is shown: the one that was asked for, until an edit concerns another.

use std::collections::HashMap;

use super::edit::Edit;
use super::overview::{self, Health};
use super::replay::Current;
use super::{Analysis, Query};
use crate::api::{Kind, NamespacedName, Object};
use crate::endpoints::ServiceState;

#[derive(Default)]
pub struct Focus {
    /// Each Service before the edit: whether it was broken, and how many pods it selected.
    known: HashMap<NamespacedName, (bool, usize)>,
    /// Where an edit led. It holds until the query names another Service than `asked`.
    followed: Option<NamespacedName>,
    asked: Option<String>,
    /// A new text can arrive one query before this turns on, so where an edit leads is noted either way.
    follows_edits: bool,
}

impl Focus {
    /// Takes note of a new choice by the reader.
    pub fn ask(&mut self, query: &Query) {
        self.follows_edits = query.follows_edits;
        if self.asked != query.service {
            (self.asked, self.followed) = (query.service.clone(), None);
        }
    }

    pub fn followed(&self) -> Option<&NamespacedName> {
        if self.follows_edits { self.followed.as_ref() } else { None }
    }

    /// The Service that is wanted, or else the first in the text.
    pub fn shown<'a>(&self, analysis: &'a Analysis) -> Option<&'a ServiceState> {
        let wanted = match (self.followed(), &self.asked) {
            (Some(id), _) => analysis.services.with_id(id),
            (None, Some(asked)) => analysis.services.iter().find(|state| state.id().is_called(asked)),
            (None, None) => None,
        };
        wanted.or_else(|| first(analysis))
    }

    /// Moves to the Service that `edit` concerns. With none, the whole text is new.
    pub fn follow(&mut self, current: &Current, edit: Option<&Edit>, query: &Query) {
        let all = overview::health(current);
        let may_move = all.len() > 1 && (query.follows_edits || edit.is_some());
        self.followed = if may_move { self.choose(current, &all, edit) } else { None };
        self.known.clear();
        for health in &all {
            self.known.insert(health.id.clone(), standing(health));
        }
    }

    fn choose(&self, current: &Current, all: &[Health], edit: Option<&Edit>) -> Option<NamespacedName> {
        let analysis = &current.analysis;
        let asked_about = current.answer().filter(|answer| answer.question.is_some());
        let asked_about = asked_about.and_then(|answer| answer.service.as_ref()?.parse::<NamespacedName>().ok());
        let (shown, source) = (self.shown(analysis)?.id(), &analysis.reading.source);
        let first = |is_wanted: &dyn Fn(&Health) -> bool| {
            let place = |health: &Health| health.state.object().map_or(usize::MAX, |it| source.locate(it.span).1.start);
            let wanted = all.iter().filter(|health| !health.state.is_api_server() && is_wanted(health));
            let rank =
                |health: &&Health| (asked_about.as_ref() != Some(&health.id), !health.is_broken(), place(health));
            wanted.min_by_key(rank).map(|health| health.id.clone())
        };
        let is_new = |health: &Health| !self.known.contains_key(&health.id);
        let Some(edit) = edit.filter(|edit| !edit.is_empty()) else {
            return if self.asked.is_none() { first(&|_| true) } else { Some(shown) };
        };
        if let Some(new) = first(&is_new) {
            return if edit.is_replacement() { first(&|_| true) } else { Some(new) };
        }
        let changed = edit.range();
        let is_edited = |object: &Object| {
            let lines = source.locate(object.span).1;
            lines.start < changed.end && changed.start <= lines.end
        };
        let is_itself_edited = |health: &Health| health.state.object().is_some_and(is_edited);
        let is_affected = |health: &Health| {
            self.known.get(&health.id) != Some(&standing(health))
                || health.state.pods().any(|pod| is_edited(&pod.object))
        };
        let stay_or_go = |is_concerned: &dyn Fn(&Health) -> bool| {
            first(&|health| health.id == shown && is_concerned(health)).or_else(|| first(is_concerned))
        };
        stay_or_go(&is_itself_edited).or_else(|| stay_or_go(&is_affected)).or(Some(shown))
    }
}

/// Those in the text, but for the one that every cluster has.
pub fn written_services(analysis: &Analysis) -> impl Iterator<Item = &Object> {
    let services = analysis.reading.objects().filter(|object| object.kind == Kind::Service);
    services.filter(|service| service.meta.name.as_str() != "kubernetes").map(AsRef::as_ref)
}

/// The first Service in the text.
pub fn first(analysis: &Analysis) -> Option<&ServiceState> {
    let first = written_services(analysis).find_map(|it| analysis.services.get(&it.meta.namespace, &it.meta.name));
    first.or_else(|| analysis.services.iter().next())
}

fn standing(health: &Health) -> (bool, usize) {
    (health.is_broken(), health.state.selected().len())
}
