//! Which text every view and job reads: the present one, or the last good one while a slip is being typed.

use super::Query;
use super::edit::Edit;
use super::focus::Focus;
use super::replay::{Current, Replay};
use crate::api::NamespacedName;
use crate::endpoints::ServiceState;

#[derive(Default)]
pub struct Texts {
    present: Replay,
    good: Replay,
    /// The present text is broken, and typing alone led to it from `good`.
    has_good: bool,
    start: u32,
    focus: Focus,
}

/// The one state that the listing, the picture, the console and the exports show.
pub struct Scene<'a> {
    pub current: &'a Current,
    pub state: Option<&'a ServiceState>,
    /// The text in the editor, which findings and links are always about.
    pub present: &'a Current,
    pub is_stale: bool,
    pub followed: Option<&'a NamespacedName>,
}

impl Texts {
    pub fn set(&mut self, text: String) {
        self.present.unread = Some(text);
    }

    pub fn has_reused_pods(&self) -> bool {
        self.present.current.as_ref().is_some_and(|current| current.analysis.has_reused_pods)
    }

    /// The text in the editor, with the latest analysis of it or of one just before it.
    pub fn latest(&self) -> Option<(&str, &Current)> {
        let current = self.present.current.as_ref()?;
        Some((self.present.unread.as_deref().unwrap_or(current.text()), current))
    }

    pub fn scene(&mut self, query: &Query) -> Scene<'_> {
        self.focus.ask(query);
        let is_edited = self.present.unread.is_some();
        let is_same_document = std::mem::replace(&mut self.start, query.start) == query.start;
        let before = match &self.present.current {
            Some(before) if is_edited && is_same_document => Some((before.text().to_owned(), before.is_broken())),
            _ => None,
        };
        let present = self.present.refresh(query);
        let edit = before.as_ref().map(|(text, _)| Edit::between(text, present.text()));
        if is_edited {
            let is_slip = present.is_broken() && edit.as_ref().is_some_and(|edit| !edit.is_replacement());
            if !is_slip {
                self.has_good = false;
            } else if let Some((text, was_broken)) = &before
                && !was_broken
            {
                self.has_good = true;
                self.good.unread = Some(text.clone());
            }
        }
        let good = self.has_good.then(|| self.good.refresh(query));
        let good = good.filter(|good| self.focus.shown(&good.analysis).is_some_and(|it| remains(it, good, present)));
        if is_edited && good.is_none() {
            self.focus.follow(present, edit.as_ref(), query);
        }
        let current = good.unwrap_or(present);
        let state = self.focus.shown(&current.analysis);
        Scene { current, state, present, is_stale: good.is_some(), followed: self.focus.followed() }
    }
}

/// Whether a Service of the good text is still in the broken one. Its own document may be what cannot be read, and
/// then the lines that name it tell.
fn remains(state: &ServiceState, good: &Current, broken: &Current) -> bool {
    let names_it = |line: &&str| {
        let mut words = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        line.contains("name") && words.any(|word| word == state.name.as_str())
    };
    let namings = |current: &Current| current.text().lines().filter(names_it).count();
    broken.analysis.services.get(&state.namespace, &state.name).is_some() || namings(broken) >= namings(good).max(1)
}
