//! The title, the menus of things to open, the release, sharing and help.

use yew::prelude::*;

use super::overview::ServiceOverview;
use super::widgets::{Button, Menu, Select, with};
use super::{Props, sharing};
use crate::catalogue::{EXAMPLES, course};
use crate::state::{Action, Store};
use crate::{drafts, keeping, open, teaching};

#[component]
pub fn Header(Props { store }: &Props) -> Html {
    html! {
        <header>
            <div class="masthead">
                <h1>{ "Endpoints Playground" }</h1>
                <nav>
                    <Examples store={store.clone()} />
                    <Lessons store={store.clone()} />
                </nav>
                <ServiceOverview store={store.clone()} />
                <p class="tagline">{ "Nothing you paste leaves your browser." }</p>
                <Release store={store.clone()} />
                <div class="sharing">
                    <Button onclick={with(store, sharing::open_share)}>{ "Share" }</Button>
                    <Button onclick={with(store, sharing::open_embed)}>{ "Embed" }</Button>
                </div>
                <a class="manual-link" href="help/index.html" target="_blank">{ "Help" }</a>
            </div>
            if store.is_unsaved {
                <p class="notice" role="alert">
                    { "▲ This draft cannot be saved: the browser's storage is full or blocked. " }
                    { "Copy your text before you leave, or delete old drafts under Examples." }
                </p>
            }
        </header>
    }
}

#[component]
pub fn Release(Props { store }: &Props) -> Html {
    let choices =
        crate::catalogue::releases().map(|release| (release.to_owned(), release.to_owned())).collect::<Vec<_>>();
    let (dispatcher, is_embedded) = (store.dispatcher(), store.options.is_embedded);
    let onchange = move |release: String| {
        if !is_embedded {
            drafts::set("release", &release);
        }
        dispatcher.dispatch(Action::SetVersion(release.parse().unwrap_or_default()));
    };
    html! { <Select label="Kubernetes" {choices} chosen={store.query.version.as_str()} {onchange} /> }
}

#[component]
fn Examples(Props { store }: &Props) -> Html {
    // Read when the menu opens, since other tabs write drafts too.
    let kept = use_state(Vec::new);
    let setter = kept.setter();
    let onopen = with(store, move |store| {
        keeping::save(store);
        setter.set(drafts::list());
    });
    html! {
        <Menu label="Examples" {onopen}>
            for &(name, title, _) in EXAMPLES.iter() {
                <Button onclick={with(store, move |store| open::example(store, name))}>{ title }</Button>
            }
            <Button onclick={with(store, |store| open::text(store, ""))}>{ "An empty page" }</Button>
            if !kept.is_empty() { <p class="heading">{ "Your drafts" }</p> }
            for (key, title) in kept.iter() {
                <Draft store={store.clone()} name={key.clone()} title={title.clone()} />
            }
        </Menu>
    }
}

#[derive(Properties, PartialEq)]
struct DraftProps {
    store: Store,
    name: AttrValue,
    title: AttrValue,
}

#[component]
fn Draft(DraftProps { store, name, title }: &DraftProps) -> Html {
    let (opened, removed, question) = (name.clone(), name.clone(), format!("Delete the draft {title}?"));
    let remove = with(store, move |store| {
        if gloo::utils::window().confirm_with_message(&question) == Ok(true) {
            drafts::remove(&removed);
            keeping::save(store);
        }
    });
    html! {
        <div class="draft">
            <Button onclick={with(store, move |store| open::draft(store, &opened))}>{ title }</Button>
            if name.as_str() == keeping::key() {
                <span>{ "open" }</span>
            } else {
                <Button class="quiet" onclick={remove}>{ "Delete" }</Button>
            }
        </div>
    }
}

#[component]
fn Lessons(Props { store }: &Props) -> Html {
    let redraw = use_force_update();
    let mark = |name: &str| if drafts::get(&format!("done.{name}")).is_some() { " ✓ done" } else { "" };
    html! {
        <Menu label="Lessons" onopen={move |_| redraw.force_update()}>
            for (place, (name, title)) in course().enumerate() {
                <Button onclick={with(store, move |store| open::lesson::named(store, name))}>
                    { format!("{}. {title}{}", place + 1, mark(name)) }
                </Button>
            }
            if !store.shown.is_lesson {
                <p class="heading">{ "For authors" }</p>
                <Button onclick={with(store, teaching::draft)}>{ "Make a lesson from this" }</Button>
            }
        </Menu>
    }
}
