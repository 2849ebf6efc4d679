//! Everything that the page does besides drawing: the engine, the editor, the clock, storage, lessons and the host.

use std::cell::RefCell;
use std::rc::Rc;

use endpoints_core::Finding;
use endpoints_core::page::{Job, Printed, Query, Reply, View};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::{document_element, window};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::bridge::{self, editor, engine, to_bytes, to_js};
use crate::catalogue::EXAMPLES;
use crate::console::Running;
use crate::options::Pane;
use crate::snapshot::Snapshot;
use crate::state::{Action, Selection, Store};
use crate::{drafts, files, host, keeping, open, teaching};

/// Simulated time runs at four times the speed of the clock on the wall.
const TICK_MS: u32 = 250;
/// A loop that sleeps for long still shows that it runs.
const LONGEST_ROUND_MS: u32 = 2500;
const SAVE_MS: u32 = 300;
/// Longer than the gaps within a line that is typed slowly.
const PAUSE_MS: u32 = 1200;

/// Runs a task, and shows the message if it fails.
pub fn attempt(store: &Store, task: impl Future<Output = Result<(), String>> + 'static) {
    let dispatcher = store.dispatcher();
    wasm_bindgen_futures::spawn_local(async move {
        if let Err(message) = task.await {
            dispatcher.dispatch(Action::Notify(Some(message)));
        }
    });
}

pub async fn ask(query: &Query, job: Job) -> Result<Reply, String> {
    bridge::from_bytes(bridge::settled(engine::run(&to_bytes(&files::filled(query)), &to_bytes(&job))).await?)
}

/// Runs the first command that waits.
fn run_command(store: &Store) {
    let Some(command) = store.console.waiting.front().cloned() else { return };
    let handle = store.clone();
    attempt(store, async move {
        let failure =
            |text| Reply { has_failed: true, printed: vec![Printed { text, is_error: true }], ..Reply::default() };
        let unchanged =
            |reply| Reply { shell: handle.query.shell.clone(), namespace: handle.shown.namespace.clone(), ..reply };
        let reply = ask(&handle.query, Job::Run(command)).await.unwrap_or_else(|message| unchanged(failure(message)));
        handle.dispatch(Action::Ran(Box::new(reply), handle.console.answered));
        Ok(())
    });
}

/// Runs the round that is due of the running line, once the time of the last has passed on the wall.
fn schedule_round(current: &Rc<RefCell<Store>>, round: (u32, u32)) -> Option<Timeout> {
    let Running { rest, seconds, .. } = current.borrow().console.running.clone()?;
    let current = current.clone();
    Some(Timeout::new((seconds * TICK_MS).min(LONGEST_ROUND_MS), move || {
        let store = current.borrow().clone();
        attempt(&store.clone(), async move {
            let reply =
                ask(&store.query, Job::Resume(rest)).await.inspect_err(|_| store.dispatch(Action::Interrupt))?;
            store.dispatch(Action::Resumed(Box::new(reply), round));
            Ok(())
        });
    }))
}

pub fn undo(store: &Store) {
    match store.undoable.depth.checked_sub(1) {
        Some(depth) if store.options.is_read_only => store.dispatch(Action::Changed(store.step_to(depth))),
        _ => editor::undo(),
    }
}

/// What commands have made stays among the drafts, since a reload would end the history that Undo goes through.
pub fn reset(store: &Store) {
    if store.progress.is_none() && !store.query.history.events.is_empty() && !store.console.output.is_empty() {
        keeping::keep_replaced(store, editor::text());
    }
    store.dispatch(Action::Reset);
}

pub fn snapshot(store: &Store) -> Snapshot {
    Snapshot::new(editor::text(), store)
}

/// Sets up what lasts as long as the page. `current` always holds the newest state.
fn start(current: &Rc<RefCell<Store>>) {
    let with = |act: fn(&Store)| {
        let current = current.clone();
        move |_: &Event| act(&current.borrow().clone())
    };
    // Another tab may have written over this one's draft, which then moves to a key of its own.
    EventListener::new(&window(), "storage", with(keeping::save)).forget();
    // A reload reads the entry of the history before `pagehide` could change it.
    EventListener::new(&window(), "beforeunload", with(keeping::save)).forget();
    EventListener::new(&window(), "pagehide", with(keeping::save)).forget();
    EventListener::new(&window(), "popstate", with(open::revisit)).forget();
    let latest = current.clone();
    let ask_first = move |event: &Event| {
        if !keeping::write(&latest.borrow().clone()) {
            event.prevent_default();
        }
    };
    EventListener::new_with_options(
        &window(),
        "beforeunload",
        EventListenerOptions::enable_prevent_default(),
        ask_first,
    )
    .forget();
    let latest = current.clone();
    let listener = Closure::new(move |event: String, detail: JsValue| {
        let (store, number) = (latest.borrow().clone(), detail.as_f64().unwrap_or_default() as u32);
        match event.as_str() {
            "change" => bridge::from_js(detail).into_iter().for_each(|change| store.dispatch(Action::Changed(change))),
            "cursor" => store.dispatch(Action::CursorAt(number)),
            "replaced" => keeping::keep_replaced(&store, detail.as_string().unwrap_or_default()),
            "files" => open::files(&store, detail),
            _ => store.dispatch(Action::Notify(detail.as_string())),
        }
    });
    editor::listen(&listener);
    listener.forget();
    open::from_url(&current.borrow());
}

/// The findings that the editor marks. Where a question is asked, the answer sums up the notes on reading.
fn marked(view: &View) -> Vec<&Finding> {
    let has_question = view.answer.as_ref().is_some_and(|answer| answer.question.is_some());
    view.findings.iter().filter(|finding| !(has_question && finding.is_about_reading())).collect()
}

fn request_view(store: &Store) {
    let (dispatcher, start, revision) = (store.dispatcher(), store.query.start, store.revision);
    let is_hidden = store.is_hidden;
    // A mark on the faulty line would solve a puzzle.
    let is_puzzle = store.puzzle_seed().is_some();
    let show = move |bytes: JsValue| {
        // Nothing comes back when a later request has made this one needless.
        if !bytes.is_undefined() {
            let view: Box<View> = bridge::from_bytes(bytes)?;
            let is_unmarked = is_hidden || is_puzzle && !view.is_broken;
            editor::show_findings(&to_js(&if is_unmarked { Vec::new() } else { marked(&view) }), revision);
            dispatcher.dispatch(Action::Viewed(view, start, revision));
        }
        Ok(())
    };
    let is_opening = store.revision == 1 && store.query == Query { start: 1, ..Query::default() };
    // The build computed this view, so the first screen need not wait for the engine.
    let opening =
        (is_opening && store.latest_revision == 0 && editor::text() == EXAMPLES[0].2).then(bridge::opening_view);
    for answer in opening.into_iter().chain([engine::view(&to_bytes(&store.query))]) {
        let (show, dispatcher) = (show.clone(), store.dispatcher());
        attempt(store, async move {
            if let Err(message) = bridge::settled(answer).await.and_then(show) {
                dispatcher.dispatch(Action::ViewFailed(message));
            }
            Ok(())
        });
    }
}

/// Brings what an action has changed into view.
fn reveal(selector: &str) {
    gloo::utils::document().query_selector(selector).ok().flatten().iter().for_each(bridge::reveal);
}

#[hook]
pub fn use_effects(store: &Store) {
    let current = use_mut_ref(|| store.clone());
    *current.borrow_mut() = store.clone();
    let (latest, now) = (current.clone(), store.clone());
    use_effect_with((), move |()| start(&latest));
    use_effect_with((store.query.clone(), store.revision, store.is_hidden), move |_| {
        if now.revision > 0 {
            request_view(&now);
        }
    });
    use_effect_with(store.undoable.depth, |&depth| editor::deepen(depth));
    let now = store.clone();
    use_effect_with((store.console.answered, store.console.waiting.is_empty()), move |_| run_command(&now));
    let latest = current.clone();
    use_effect_with(store.due_round(), move |round| {
        let timeout = round.and_then(|round| schedule_round(&latest, round));
        move || drop(timeout)
    });
    use_effect_with(store.lit.clone(), |lit| editor::light(&to_js(lit)));
    // While the reader types, the editor stays where they are.
    let is_chosen = store.query.service.is_some() && !store.query.follows_edits;
    let chosen = store.shown.picture.sources.first().filter(|_| is_chosen).map(|lines| lines.0);
    use_effect_with(store.shown.service.clone(), move |_| chosen.into_iter().for_each(editor::scroll_to));
    let shows_actions = !store.shown.picture.details.is_empty() && store.selection == Selection::None;
    use_effect_with(store.query.pod.clone().filter(|_| shows_actions), |pod| {
        pod.iter().for_each(|_| reveal(".details"))
    });
    let sent = store.shown.request.as_ref().filter(|_| store.pane == Pane::Request).map(|view| view.round);
    use_effect_with(sent, |sent| sent.filter(|&round| round > 0).into_iter().for_each(|_| reveal(".way")));
    // A first change and a step that is met cannot wait: a reload may read the tab's entry before any event fires.
    let (now, step) = (store.clone(), store.progress.as_ref().map(|progress| (progress.marks.len(), progress.asked)));
    use_effect_with((store.is_changed, step, store.console.answered), move |_| keeping::save(&now));
    let latest = current.clone();
    let query = Query { source_line: None, first_row: None, ..store.query.clone() };
    use_effect_with((store.revision, query), move |_| {
        let timeout = Timeout::new(SAVE_MS, move || {
            let store = latest.borrow().clone();
            keeping::save(&store);
        });
        move || drop(timeout)
    });

    let dispatcher = store.dispatcher();
    use_effect_with((store.is_typing, store.revision), move |&(is_typing, _)| {
        let timeout = is_typing.then(|| Timeout::new(PAUSE_MS, move || dispatcher.dispatch(Action::StoppedTyping)));
        move || drop(timeout)
    });

    let dispatcher = store.dispatcher();
    use_effect_with(store.is_playing, move |&is_playing| {
        let interval = is_playing.then(|| Interval::new(TICK_MS, move || dispatcher.dispatch(Action::Tick)));
        move || drop(interval)
    });

    let is_embedded = store.options.is_embedded;
    let least_height = f64::from(crate::options::least_height(store.progress.is_some()));
    use_effect_with(store.latest_revision > 0 || store.notice.is_some(), move |&is_ready| {
        if is_ready {
            let _ = document_element().set_attribute("data-state", "ready");
            if is_embedded {
                host::report_height(least_height);
            }
        }
    });

    let shown = store.shown.clone();
    use_effect_with((shown.listing.total, shown.listing.notes.len()), move |_| {
        if is_embedded {
            host::report_print_height(&shown.listing);
        }
    });

    use_lesson(store);
}

#[hook]
fn use_lesson(store: &Store) {
    let now = store.clone();
    let work = store.progress.as_ref().filter(|_| store.awaits_judgement()).map(|progress| {
        (store.round(), store.revision, store.query.version, store.query.history.clone(), progress.attempt.clone())
    });
    use_effect_with(work, move |work| work.iter().for_each(|_| teaching::judge(&now)));

    let progress = store.progress.clone();
    use_effect_with(progress.as_ref().map(|progress| (progress.course.id.clone(), progress.marks.len())), move |_| {
        let Some(progress) = progress else { return };
        if progress.is_complete() {
            drafts::set(&format!("done.{}", progress.course.id), "true");
        }
        host::report_progress(&progress);
    });
}
