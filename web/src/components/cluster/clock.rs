//! Simulated time: its controls, and the timeline of what happened.

use endpoints_core::page::{CLOCK_SECONDS, Cursor, History};
use yew::prelude::*;

use crate::components::Props;
use crate::components::widgets::{Button, on, terms_in, with};
use crate::effects;
use crate::state::{Action, Store};

pub fn time(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn is_before(a: Cursor, b: Cursor) -> bool {
    (a.at, a.events) < (b.at, b.events)
}

#[component]
pub fn Clock(Props { store }: &Props) -> Html {
    let (query, view, is_playing) = (&store.query, &store.shown, store.is_playing);
    let has_future = view.next.is_some() || query.rewind.is_some();
    let has_past = query.history != History::default();
    let can_step = has_future || has_past && store.now() < CLOCK_SECONDS;

    let mut moments = view.timeline.iter().map(|entry| entry.0);
    let shown = query.rewind.or(moments.clone().next_back()).unwrap_or_default();
    let earlier = moments.rfind(|&cursor| is_before(cursor, shown)).unwrap_or_default();
    html! {
        <div class="clock" role="group" aria-label="Clock">
            <code>{ time(store.now()) }</code>
            <Key label="Back" onclick={has_past.then(|| on(store, move || Action::Rewind(earlier)))} />
            <Key label="Step" is_primary={has_future && !is_playing}
                onclick={can_step.then(|| on(store, || Action::Step))} />
            <Key label={if is_playing { "Pause" } else { "Play" }}
                onclick={can_step.then(|| on(store, move || Action::Play(!is_playing)))} />
            <Key label="Reset"
                onclick={(has_past || has_future).then(|| with(store, effects::reset))} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct KeyProps {
    label: &'static str,
    #[prop_or_default]
    is_primary: bool,
    onclick: Option<Callback<MouseEvent>>,
}

/// With nothing to do it keeps its place, and the focus, which `disabled` would drop.
#[component]
fn Key(KeyProps { label, is_primary, onclick }: &KeyProps) -> Html {
    html! {
        <button type="button" class={classes!(is_primary.then_some("primary"))}
            aria-disabled={onclick.is_none().to_string()} onclick={onclick.clone()}>{ *label }</button>
    }
}

/// The last thing that happened, which opens to all of them, the newest first.
#[component]
pub fn Timeline(Props { store }: &Props) -> Html {
    let view = &store.shown;
    let has_happened = |cursor| store.query.rewind.is_none_or(|shown| !is_before(shown, cursor));
    let last = view.timeline.iter().rfind(|entry| has_happened(entry.0)).map_or("The start.", |entry| &entry.1);
    let has_pods = view.picture.groups.iter().flat_map(|group| &group.members).any(|member| member.pod.is_some());
    html! {
        <div class="happenings">
            if store.undoable.has_just_reset() {
                <p>
                    { "Your actions were taken back. " }
                    <Button class="link" onclick={with(store, effects::undo)}>{ "Bring them back" }</Button>
                </p>
            } else if !view.timeline.is_empty() {
                <details class="timeline">
                    <summary title="What happened"><span aria-live="polite">{ last }</span></summary>
                    <ol aria-label="What happened">
                        for (cursor, text) in view.timeline.iter().rev() {
                            <Moment store={store.clone()} cursor={*cursor} text={text.clone()}
                                is_ahead={!has_happened(*cursor)} />
                        }
                    </ol>
                    { terms_in(&view.timeline.iter().map(|entry| entry.1.as_str()).collect::<Vec<_>>().join(" "), "") }
                </details>
            } else if has_pods {
                <p class="muted">{ "Select a pod to fail its probe, relabel it or delete it." }</p>
            } else if view.service.is_some() {
                <p class="muted">{ &view.summary }</p>
            }
            if store.now() >= CLOCK_SECONDS {
                <p class="limit" role="status">{ "The clock stops at two hours. Reset starts it again." }</p>
            }
            if view.skipped_events > 0 {
                <p class="limit">
                    { format!("Actions left out: {}, because ", view.skipped_events) }
                    { view.skip_reasons.join(", or ") }{ ". Reset clears them." }
                </p>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct MomentProps {
    store: Store,
    cursor: Cursor,
    text: String,
    is_ahead: bool,
}

#[component]
fn Moment(MomentProps { store, cursor, text, is_ahead }: &MomentProps) -> Html {
    let cursor = *cursor;
    html! {
        <li class={classes!(is_ahead.then_some("ahead"))}>
            <button type="button" class="moment" aria-pressed={(store.query.rewind == Some(cursor)).to_string()}
                onclick={on(store, move || Action::Rewind(cursor))}>
                <code>{ time(cursor.at) }</code>
                <span>{ text }</span>
            </button>
        </li>
    }
}
