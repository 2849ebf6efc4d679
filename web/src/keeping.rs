//! Where this tab saves what is open, and how its entries in the browser's history find that again.
//!
//! An entry's state is `example.NAME`, a key of `drafts`, or a draft's key and then a lesson's, with a space between.

use std::cell::RefCell;

use gloo::utils::window;
use wasm_bindgen::JsValue;

use crate::bridge::editor;
use crate::snapshot::Snapshot;
use crate::state::{Action, Store};
use crate::{drafts, host};

/// The parameters that ask for something to be opened.
const REQUESTS: [&str; 6] = ["src=", "example=", "lesson=", "service=", "kubernetes=", "view="];

#[derive(Default)]
struct Slot {
    /// The key in the state that this slot belongs to. An older state must not be saved here.
    opened_as: String,
    key: String,
    /// What this tab last saw under `key`. Anything else there is another tab's.
    stored: Option<Snapshot>,
    /// What opens this again, if the URL does not.
    entry: Option<String>,
}

thread_local! {
    static SLOT: RefCell<Slot> = RefCell::default();
}

pub fn start(key: &str, entry: Option<String>) {
    SLOT.set(Slot { opened_as: key.into(), key: key.into(), stored: drafts::load(key), entry });
}

pub fn key() -> String {
    SLOT.with_borrow(|slot| slot.key.clone())
}

fn whole(store: &Store, text: String) -> Snapshot {
    let present = Snapshot::draft(text, store);
    match &store.progress {
        Some(progress) => progress.saved(present),
        None => present,
    }
}

impl Slot {
    fn write(&mut self, store: &Store, snapshot: Snapshot) -> bool {
        let found = drafts::load(&self.key);
        let is_taken = found.as_ref().is_some_and(|found| {
            !found.is_same_work(&snapshot) && self.stored.as_ref().is_none_or(|stored| !found.is_same_work(stored))
        });
        if is_taken && !store.options.is_embedded {
            self.key = drafts::new_key();
        }
        let is_news = self.stored.as_ref() != Some(&snapshot);
        if is_news && store.options.is_embedded {
            host::report_saved(&snapshot);
        }
        if (is_news || is_taken || found.is_none()) && !drafts::save(&self.key, &snapshot) {
            return false;
        }
        let lesson = store.progress.as_ref().map(|progress| format!("lesson.{}", progress.course.id));
        if is_news && !store.options.is_embedded {
            drafts::set("current", lesson.as_ref().unwrap_or(&self.key));
        }
        self.entry = Some(match lesson.filter(|lesson| *lesson != self.key) {
            Some(lesson) => format!("{} {lesson}", self.key),
            None => self.key.clone(),
        });
        self.stored = Some(snapshot);
        true
    }

    /// An embed keeps only a lesson's progress: its text is the author's, and several embeds share one storage.
    fn has_work(&self, store: &Store) -> bool {
        let is_draft = self.stored.is_some() && store.progress.is_none();
        let may_keep = !store.options.is_embedded || store.progress.is_some();
        self.opened_as == store.key && may_keep && (store.is_changed || is_draft || !store.console.recalled.is_empty())
    }
}

/// Saves, and says whether the reader's work is safe.
pub fn write(store: &Store) -> bool {
    let is_kept = SLOT.with_borrow_mut(|slot| !slot.has_work(store) || slot.write(store, whole(store, editor::text())));
    let is_safe = is_kept || store.options.is_embedded;
    if is_safe == store.is_unsaved {
        store.dispatch(Action::SetUnsaved(!is_safe));
    }
    is_safe
}

/// Saves, and lets a reload of this tab open what was saved.
pub fn save(store: &Store) {
    if write(store) && !store.options.is_embedded && SLOT.with_borrow(|slot| slot.has_work(store)) {
        mark_entry();
    }
}

/// Most of the text was just replaced, or the actions are about to be. What there was stays a draft, and what follows
/// is another.
pub fn keep_replaced(store: &Store, text: String) {
    SLOT.with_borrow_mut(|slot| {
        if store.options.is_embedded
            || !slot.has_work(store)
            || text.trim().is_empty() && store.console.output.is_empty()
        {
            return;
        }
        if store.progress.is_some() {
            drafts::save(&drafts::new_key(), &Snapshot::new(text, store));
        } else {
            slot.write(store, whole(store, text));
            // Undo and Redo return to the draft that has their text, if that has the same actions too.
            let earlier = drafts::find(&editor::text()).filter(|key| *key != slot.key);
            (slot.key, slot.stored) = (earlier.unwrap_or_else(drafts::new_key), None);
        }
    });
}

/// Whether what is open may be closed: it is saved, or the reader gives it up.
pub fn may_close(store: &Store) -> bool {
    let question = "Your text could not be saved, because the browser's storage is full or blocked. Discard it?";
    write(store) || window().confirm_with_message(question) == Ok(true)
}

pub fn entry() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// Names what is open in the present entry of the history, in place of what the URL asked for.
pub fn mark_entry() {
    if let Some(open) = SLOT.with_borrow(|slot| slot.entry.clone()).filter(|open| entry().as_ref() != Some(open)) {
        let _ = window().history().map(|history| history.replace_state_with_url(&open.into(), "", Some(&plain_url())));
    }
}

/// Adds an entry to the history, so that Back returns to the present one.
pub fn push_entry(entry: &str) {
    let _ =
        window().history().map(|history| history.push_state_with_url(&JsValue::from(entry), "", Some(&plain_url())));
}

fn plain_url() -> String {
    let location = window().location();
    let search = location.search().unwrap_or_default();
    let is_kept = |pair: &&str| !pair.is_empty() && !REQUESTS.iter().any(|name| pair.starts_with(name));
    let kept = search.trim_start_matches('?').split('&').filter(is_kept).collect::<Vec<_>>().join("&");
    format!("{}{}{kept}", location.pathname().unwrap_or_default(), if kept.is_empty() { "" } else { "?" })
}
