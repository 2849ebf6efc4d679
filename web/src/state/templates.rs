//! The earlier pod templates of the text, from which an edit can be played as a rollout.

use std::collections::BTreeMap;

use endpoints_core::page::Action;

use super::State;

/// By a workload's title: its entry in `View::templates` as it was first seen, and then at each edit that was played.
pub type Templates = BTreeMap<String, Vec<Action>>;

impl State {
    fn edits_played(&self, template: &Action) -> usize {
        let Action::Edit { workload, .. } = template else { return 0 };
        let events = self.query.history.events.iter();
        events.filter(|event| matches!(&event.action, Action::Edit { workload: own, .. } if own == workload)).count()
    }

    /// Takes note of each template that the pods now have, and that is not known yet.
    pub(super) fn note_templates(&mut self) {
        for (title, present) in &self.shown.templates {
            let played = self.edits_played(present);
            let earlier = self.templates.entry(title.clone()).or_default();
            earlier.resize(earlier.len().max(played + 1), present.clone());
        }
    }

    /// Forgets the templates of edits that were played in a history that has been given up.
    pub(super) fn forget_later_templates(&mut self) {
        for (title, present) in &self.shown.templates {
            let played = self.edits_played(present);
            self.templates.entry(title.clone()).or_default().truncate(played + 1);
        }
    }

    /// Each workload whose template was edited since, and the action that plays that edit.
    pub fn edited_templates(&self) -> impl Iterator<Item = (&String, &Action)> {
        let is_watched =
            self.progress.as_ref().and_then(|progress| progress.step()).is_some_and(|step| step.is_watched);
        self.shown.templates.iter().filter(move |_| !is_watched).filter_map(|(title, present)| {
            let earlier = self.templates.get(title)?.get(self.edits_played(present))?;
            (earlier != present).then_some((title, earlier))
        })
    }
}
