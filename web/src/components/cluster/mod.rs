//! The Cluster tab: a client, the Service and its pods, what can be done to them, and the clock.

mod clock;
mod label;
mod pod;
mod pods;
mod rollout;
mod toolbar;

use yew::prelude::*;

use super::Props;
use super::widgets::on;
use crate::state::{Action, Selection};
pub use clock::time;
use clock::{Clock, Timeline};
use pod::PodDetails;
use pods::Pods;
use toolbar::Toolbar;

#[component]
pub fn ClusterPane(Props { store }: &Props) -> Html {
    let class = classes!("cluster", store.shown.is_stale.then_some("stale"));
    html! {
        <section {class} aria-label="Live cluster">
            <Toolbar store={store.clone()} />
            if store.shown.service.is_some() {
                <div class="picture">
                    <Route store={store.clone()} />
                    <Pods store={store.clone()} />
                    <PodDetails store={store.clone()} />
                </div>
            } else {
                <p class="empty">{ "A Service and its pods will be drawn here." }</p>
            }
            <div class="time">
                <Clock store={store.clone()} />
                <Timeline store={store.clone()} />
            </div>
        </section>
    }
}

/// The client, and the Service that it calls.
#[component]
fn Route(Props { store }: &Props) -> Html {
    let (view, sources) = (&store.shown, store.shown.picture.sources.clone());
    let name = view.service.as_ref().map_or("", |id| &id.name);
    let client = match store.query.request.as_ref().and_then(|request| request.from.as_deref()) {
        None | Some("pod") => "any pod",
        Some(from) => from.trim_start_matches("pod/"),
    };
    let request = store.query.request.clone().unwrap_or_default();
    let follow = on(store, move || Action::Send(Some(request.clone())));
    html! {
        <div class="caller">
            <div class="client">
                <span class="kind">{ "Client" }</span>
                <strong>{ client }</strong>
                <button type="button" class="link" onclick={follow}>{ "Follow a request" }</button>
            </div>
            <button type="button" class="service"
                onclick={on(store, move || Action::Select(Selection::None, sources.clone()))}>
                <span class="kind">{ "Service" }</span>
                <strong>{ name }</strong>
                for line in &view.picture.service {
                    <code>{ line }</code>
                }
            </button>
        </div>
    }
}
