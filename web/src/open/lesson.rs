//! Opens a lesson: afresh, or where the reader left it.

use std::rc::Rc;

use endpoints_lessons::protocol::{Ask, Outline};

use super::{leave, show};
use crate::course::{Course, LINKED, Progress};
use crate::effects::{self, attempt};
use crate::snapshot::Snapshot;
use crate::state::{Action, Store};
use crate::{bridge, catalogue, drafts, teaching};

pub fn named(store: &Store, id: &'static str) {
    let handle = store.clone();
    attempt(store, async move {
        enter(&handle, fetch(id).await?, false);
        Ok(())
    });
}

pub fn next_puzzle(store: &Store) {
    let (handle, id) = (store.clone(), catalogue::puzzle_id(store.puzzle_seed().unwrap_or_default().wrapping_add(1)));
    attempt(store, async move {
        enter(&handle, fetch(&id).await?, true);
        Ok(())
    });
}

/// The puzzle that the reader had last, or else any.
fn latest_puzzle() -> String {
    drafts::get("puzzle").unwrap_or_else(|| catalogue::puzzle_id((js_sys::Math::random() * 1e4) as u32))
}

/// Plays the lesson that is in the editor.
pub fn try_out(store: &Store) {
    let handle = store.clone();
    attempt(store, async move {
        enter(&handle, read(None, bridge::editor::text()).await?, true);
        Ok(())
    });
}

pub fn start_over(store: &Store) {
    let Some(Progress { course, .. }) = store.progress.clone() else { return };
    // What the reader typed stays among their drafts.
    let typed = effects::snapshot(store);
    let is_typed = course.outline.starts.first().is_none_or(|first| first.text != typed.text);
    if !enter(store, course, true) {
        return;
    }
    // An LMS keeps only what it is told.
    store.dispatch(Action::Keep);
    if is_typed {
        drafts::save(&drafts::new_key(), &typed);
    }
}

/// Whether the reader let go of what was open.
fn enter(store: &Store, course: Rc<Course>, is_afresh: bool) -> bool {
    let key = key_of(&course);
    let has_left = leave(store, &key);
    if has_left {
        if is_afresh {
            drafts::remove(&key);
        }
        resume(store, course, None);
    }
    has_left
}

fn key_of(course: &Course) -> String {
    format!("lesson.{}", course.id)
}

pub(super) async fn fetch(id: &str) -> Result<Rc<Course>, String> {
    let id = &if id == catalogue::PUZZLE.0 { latest_puzzle() } else { id.into() };
    let file = if let Some(seed) = catalogue::puzzle_seed(id) {
        drafts::set("puzzle", id);
        teaching::ask(Ask::Puzzle(seed)).await?
    } else if id.starts_with(LINKED) {
        drafts::get(&format!("file.{id}")).ok_or("This browser no longer has that lesson. Open its link again.")?
    } else {
        bridge::text(bridge::fetch_text(&catalogue::lesson_address(id))).await?
    };
    read(Some(id), file).await
}

pub(super) async fn read(id: Option<&str>, file: String) -> Result<Rc<Course>, String> {
    let outline: Outline = teaching::ask(Ask::Open(file.clone())).await?;
    let id = id.map_or_else(|| format!("{LINKED}{}", outline.digest), String::from);
    Ok(Rc::new(Course { id, file, outline }))
}

/// `copy` is the key of this tab's own progress, if another tab has moved the lesson on.
pub(super) fn resume(store: &Store, course: Rc<Course>, copy: Option<&str>) {
    let own = key_of(&course);
    let (key, entry) = copy.map_or((own.clone(), own.clone()), |copy| (copy.into(), format!("{copy} {own}")));
    let saved = drafts::load(&key).unwrap_or_else(|| step_start(&course.outline, Snapshot::default()));
    play(store, course, saved, key, &entry);
}

/// Opens progress that an LMS has kept, whatever this browser has: several learners may share it.
pub(super) fn restore(store: &Store, course: Rc<Course>, saved: Snapshot) {
    let saved = if saved.text.is_empty() { step_start(&course.outline, saved) } else { saved };
    let key = key_of(&course);
    play(store, course, saved, key.clone(), &key);
}

/// For progress without the reader's work: the start of its step, or of the last one that the solutions lead to.
fn step_start(outline: &Outline, saved: Snapshot) -> Snapshot {
    let wanted = saved.step.unwrap_or(0) as usize;
    let reached = wanted.min(outline.starts.len().saturating_sub(1));
    let step = if wanted >= outline.steps.len() { wanted } else { reached };
    let start = outline.starts.get(reached).map(Snapshot::of_scene).unwrap_or_default();
    Snapshot {
        kubernetes: outline.kubernetes,
        step: Some(step as u32),
        marks: saved.marks,
        content: saved.content,
        ..start
    }
}

fn play(store: &Store, course: Rc<Course>, mut saved: Snapshot, key: String, entry: &str) {
    if course.has_outdated(&saved) {
        // What the reader typed stays among their drafts.
        drafts::save(
            &drafts::new_key(),
            &Snapshot { kubernetes: saved.kubernetes, ..Snapshot::of_scene(&saved.scene()) },
        );
        drafts::remove(&key);
        saved = step_start(&course.outline, Snapshot::default());
        store.dispatch(Action::Notify(Some(
            "This lesson has changed since you last worked on it, so it starts over.".into(),
        )));
    }
    // Progress from before it was stored with its content belongs to this one from now on.
    if let Some(stored) = drafts::load(&key).filter(|stored| stored.content.is_none() && *stored == saved) {
        drafts::save(&key, &Snapshot { content: Some(course.outline.content.clone()), ..stored });
    }
    if course.id.starts_with(LINKED) && !store.options.is_embedded {
        drafts::set(&format!("file.{}", course.id), &course.file);
    }
    let progress = Progress::resume(course, &saved);
    let service = progress.step().map_or(saved.service.clone(), |step| step.service.clone());
    show(store, &Snapshot { service, ..saved }, key, Some(entry), Some(progress));
}
