//! The page's parts. They draw the state and dispatch actions, and hold no rule of Kubernetes.

mod answer;
mod cluster;
mod console;
mod edit;
mod fetch;
mod findings;
mod header;
mod lesson;
mod listing;
mod manifests;
mod overview;
mod panes;
mod prompt;
mod request;
mod result;
mod sharing;
mod splitter;
pub mod widgets;

use yew::prelude::*;

use crate::effects::use_effects;
use crate::options::Options;
use crate::state::{Action, State, Store};
use widgets::{Button, on};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Store,
}

#[component]
pub fn App() -> Html {
    let store = use_reducer(|| State::new(Options::from_url()));
    use_effects(&store);
    let options = &store.options;
    html! {
        <div class={if options.is_embedded { "page embedded" } else { "page" }}>
            if !options.is_embedded { <header::Header store={store.clone()} /> }
            <main>
                if options.is_embedded { <h1 class="unseen">{ "Endpoints Playground" }</h1> }
                if let Some(notice) = &store.notice {
                    <p class="notice" role="alert">
                        { notice }
                        <Button class="quiet" onclick={on(&store, || Action::Notify(None))}>{ "Dismiss" }</Button>
                    </p>
                }
                if store.progress.is_some() { <lesson::LessonPanel store={store.clone()} /> }
                <panes::Panes store={store.clone()} />
            </main>
            if store.editing.is_some() { <edit::EditDialog store={store.clone()} /> }
            if let Some(url) = store.console.held.as_ref().and_then(|reply| reply.wanted_url.clone()) {
                <fetch::FetchDialog key={url.clone()} store={store.clone()} url={url.clone()} />
            }
            if store.dialog.is_some() { <sharing::SharingDialog store={store.clone()} /> }
        </div>
    }
}
