//! Opens an example, a draft, a link, a file or a lesson.

pub mod lesson;

use endpoints_lessons::is_lesson;

use crate::bridge::{self, editor};
use crate::catalogue::EXAMPLES;
use crate::course::Progress;
use crate::snapshot::Snapshot;
use crate::state::{Action, Opening, Store};
use crate::{drafts, effects, files, keeping};

/// `key` is where it is saved once it changes, and `entry` what opens it again until then.
fn show(store: &Store, snapshot: &Snapshot, key: String, entry: Option<&str>, progress: Option<Progress>) {
    let revision = editor::open(&snapshot.text, store.options.is_read_only);
    keeping::start(&key, entry.map(String::from));
    let mut query = snapshot.query();
    query.files.extend(progress.iter().flat_map(|progress| progress.course.outline.files.clone()));
    if let Some(step) = progress.as_ref().and_then(|it| it.step().or(it.course.outline.steps.last())) {
        query.namespace = Some(step.namespace.clone());
    }
    let console = snapshot.console.clone().unwrap_or_default().into();
    let is_example = EXAMPLES.iter().any(|example| example.2 == snapshot.text);
    store.dispatch(Action::Open(Box::new(Opening { query, revision, key, progress, console, is_example })));
}

/// The reader moves on to `next`, unless that would lose their text. Back returns to what was open.
fn leave(store: &Store, next: &str) -> bool {
    if !keeping::may_close(store) {
        return false;
    }
    store.dispatch(Action::Notify(None));
    if !store.options.is_embedded {
        keeping::mark_entry();
        keeping::push_entry(next);
        drafts::set("current", next);
    }
    true
}

pub fn text(store: &Store, text: &str) {
    own(store, &Snapshot { kubernetes: store.query.version, ..Snapshot::of_text(text) });
}

/// Takes what `readFiles` gives, which is nothing if the reader chose no file.
pub fn files(store: &Store, opened: wasm_bindgen::JsValue) {
    let Ok(added) = bridge::from_js::<Snapshot>(opened) else { return };
    let open = effects::snapshot(store);
    if store.progress.is_some() || is_lesson(&open.text) || is_lesson(&added.text) {
        return own(store, &Snapshot { kubernetes: open.kubernetes, ..added });
    }
    let is_new_work = open.files.is_empty();
    let (joined, notice) = if is_new_work { (added, None) } else { files::joined(open, added) };
    // What a file takes the place of stays among the drafts.
    if notice.is_some() {
        keeping::keep_replaced(store, editor::text());
    }
    editor::replace(&joined.text, is_new_work);
    store.dispatch(Action::OpenedFiles(joined.files));
    store.dispatch(Action::Notify(notice));
}

fn own(store: &Store, snapshot: &Snapshot) {
    let key = drafts::new_key();
    if leave(store, &key) {
        show(store, snapshot, key, None, None);
        // It is the reader's own, so it is a draft at once.
        store.dispatch(Action::Keep);
    }
}

fn named_example(name: &str) -> Option<Snapshot> {
    EXAMPLES.iter().find(|example| example.0 == name).map(|example| Snapshot::of_text(example.2))
}

pub fn example(store: &Store, name: &str) {
    let entry = format!("example.{name}");
    if leave(store, &entry) {
        let example = Snapshot { kubernetes: store.query.version, ..named_example(name).unwrap_or_default() };
        drafts::set("release", example.kubernetes.as_str());
        show(store, &example, drafts::new_key(), Some(&entry), None);
    }
}

pub fn draft(store: &Store, key: &str) {
    if leave(store, key) {
        show(store, &drafts::load(key).unwrap_or_default(), key.into(), Some(key), None);
    }
}

fn fragment() -> Option<String> {
    let hash = gloo::utils::window().location().hash().unwrap_or_default();
    hash.strip_prefix("#v").filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit())).map(|rest| format!("v{rest}"))
}

/// Follows Back, Forward, or a link that was pasted into the address bar of the open page.
pub fn revisit(store: &Store) {
    if keeping::may_close(store) {
        store.dispatch(Action::Notify(None));
        from_url(store);
    } else {
        keeping::push_entry(&keeping::key());
    }
}

/// Opens what this entry of the history had open, or what the URL asks for, or else what was open last.
pub fn from_url(store: &Store) {
    let store = store.clone();
    wasm_bindgen_futures::spawn_local(async move {
        let opened = match keeping::entry().filter(|_| !store.options.is_embedded) {
            Some(entry) => reopen(&store, &entry).await,
            None => requested(&store).await,
        };
        let Err(message) = opened else { return };
        store.dispatch(Action::Notify(Some(message)));
        if store.options.is_embedded {
            // In a course, another manifest in place of the author's would mislead.
            show(&store, &Snapshot::default(), drafts::new_key(), None, None);
        } else if store.revision == 0 && reopen(&store, &drafts::get("current").unwrap_or_default()).await.is_err() {
            show_kept(&store, "");
        }
    });
}

async fn reopen(store: &Store, entry: &str) -> Result<(), String> {
    let (copy, rest) = match entry.split_once(' ').filter(|_| entry.starts_with("draft.")) {
        Some((copy, lesson)) => (Some(copy), lesson),
        None => (None, entry),
    };
    match rest.strip_prefix("lesson.") {
        Some(id) => lesson::resume(store, lesson::fetch(id).await?, copy),
        None => show_kept(store, entry),
    }
    Ok(())
}

/// A draft or an example, or the first example if that is gone.
fn show_kept(store: &Store, entry: &str) {
    if let Some(draft) = drafts::load(entry) {
        return show(store, &draft, entry.into(), Some(entry), None);
    }
    let named = entry.strip_prefix("example.").and_then(named_example);
    let example = named.unwrap_or_else(|| Snapshot::of_text(EXAMPLES[0].2));
    let kubernetes = drafts::get("release").and_then(|release| release.parse().ok()).unwrap_or_default();
    show(store, &Snapshot { kubernetes, ..example }, drafts::new_key(), Some(entry), None);
}

async fn requested(store: &Store) -> Result<(), String> {
    let options = &store.options;
    let linked: Option<Snapshot> = match fragment() {
        Some(fragment) => Some(bridge::from_js(bridge::settled(bridge::unpack(&fragment)).await?)?),
        None => None,
    };
    // No link may put words into the console.
    let linked = linked.map(|linked| Snapshot { console: None, ..linked });
    let is_asked = linked.is_some() || options.src.is_some() || options.example.is_some() || options.is_embedded;
    let current = drafts::get("current").filter(|_| !is_asked).unwrap_or_default();
    if let Some(Snapshot { lesson: Some(file), step, .. }) = &linked {
        let course = lesson::read(options.lesson.as_deref(), file.clone()).await?;
        match linked.clone().filter(|_| step.is_some()) {
            Some(saved) => lesson::restore(store, course, saved),
            None => lesson::resume(store, course, None),
        }
        return Ok(());
    }
    let named = options.lesson.as_deref().filter(|_| linked.is_none() || options.is_embedded);
    if let Some(id) = named.or(current.strip_prefix("lesson.")) {
        lesson::resume(store, lesson::fetch(id).await?, None);
        return Ok(());
    }
    if !is_asked
        && options.service.is_none()
        && options.version.is_none()
        && options.addons.is_none()
        && !options.is_full
    {
        show_kept(store, &current);
        return Ok(());
    }
    let draft = drafts::load(&current);
    let key = if draft.is_some() { current.clone() } else { drafts::new_key() };
    let example = options.example.as_deref().or(current.strip_prefix("example.")).unwrap_or(EXAMPLES[0].0);
    let mut snapshot = match (linked.or(draft), &options.src) {
        (Some(snapshot), _) => snapshot,
        (_, Some(url)) => {
            let name = url.split(['?', '#']).next().and_then(|path| path.rsplit('/').next());
            let text = bridge::text(bridge::fetch_text(url)).await?;
            Snapshot { text, files: name.into_iter().map(String::from).collect(), ..Snapshot::default() }
        }
        _ => named_example(example).ok_or_else(|| format!("There is no example named \"{example}\"."))?,
    };
    // In a course, a lesson is for playing. In the page it is for its author.
    if options.is_embedded && is_lesson(&snapshot.text) {
        lesson::resume(store, lesson::read(None, snapshot.text).await?, None);
        return Ok(());
    }
    snapshot.service = options.service.clone().or(snapshot.service);
    snapshot.full |= options.is_full;
    snapshot.events = snapshot.scene().history.with_addons(options.addons()).events;
    if let Some(Err(message)) = &options.addons {
        store.dispatch(Action::Notify(Some(format!("The option addons is left out: {message}."))));
    }
    match &options.version {
        Some(Ok(version)) => snapshot.kubernetes = *version,
        Some(Err(message)) => store.dispatch(Action::Notify(Some(format!("{message}.")))),
        None => {}
    }
    show(store, &snapshot, key, None, None);
    Ok(())
}
