//! What the page asks its engine about lessons, and what it does with the answers.

use endpoints_lessons::protocol::{Ask, Attempt, Played, Scene, Standing};
use serde::de::DeserializeOwned;

use crate::bridge::{self, editor, engine};
use crate::course::Progress;
use crate::effects::{self, attempt};
use crate::open;
use crate::state::{Action, Store};

pub async fn ask<Answer: DeserializeOwned>(ask: Ask) -> Result<Answer, String> {
    bridge::from_bytes::<Result<Answer, String>>(bridge::settled(engine::teach(&bridge::to_bytes(&ask))).await?)?
}

fn standing(store: &Store, progress: &Progress, scene: Scene) -> Standing {
    Standing {
        file: progress.course.file.clone(),
        place: progress.place,
        version: store.query.version,
        since: progress.since(&scene.history),
        scene,
        attempt: progress.attempt.clone(),
    }
}

pub fn judge(store: &Store) {
    let Some(progress) = &store.progress else { return };
    let scene = Scene { text: editor::text(), history: store.query.history.clone() };
    let has_tried = scene != *progress.start || progress.attempt != Attempt::default();
    let (question, dispatcher) = (Ask::Judge(standing(store, progress, scene)), store.dispatcher());
    let round = store.round();
    attempt(store, async move {
        dispatcher.dispatch(Action::Judged { round, has_tried, unmet: ask(question).await? });
        Ok(())
    });
}

/// Goes back to the start of the step and plays its solution. The reader's own edits are an undo away.
pub fn solve(store: &Store) {
    let Some(progress) = &store.progress else { return };
    let (question, handle) = (Ask::Solve(standing(store, progress, (*progress.start).clone())), store.clone());
    let round = store.round();
    attempt(store, async move {
        let played: Played = ask(question).await?;
        if handle.round() == round {
            let has_edited = played.text != editor::text();
            if has_edited {
                editor::replace(&played.text, false);
            }
            handle.dispatch(Action::Solved(Box::new(played), has_edited));
        }
        Ok(())
    });
}

/// Puts the text and the cluster back as they were when the step began. It can be undone.
pub fn restart_step(store: &Store) {
    let Some(progress) = &store.progress else { return };
    let has_edited = progress.start.text != editor::text();
    if has_edited {
        editor::replace(&progress.start.text, false);
    }
    store.dispatch(Action::StepRestarted(has_edited));
}

/// Opens a first draft of a lesson about the present text and actions.
pub fn draft(store: &Store) {
    let question = Ask::Draft(effects::snapshot(store).scene(), store.query.version, store.shown.service.clone());
    let handle = store.clone();
    attempt(store, async move {
        open::text(&handle, &ask::<String>(question).await?);
        Ok(())
    });
}
