//! The title, the menus of things to open, and sharing.

use yew::prelude::*;

use super::Props;
use super::widgets::{button, menu, on, tag, when, with, wrap};
use crate::catalogue::{EXAMPLES, LESSONS};
use crate::state::{Action, Dialog, Store};
use crate::{drafts, effects, open};

/// What storage holds, read when a menu opens.
#[derive(Default)]
struct Stored {
    drafts: Vec<(String, String)>,
    done: Vec<bool>,
}

#[component]
pub fn Header(Props { store }: &Props) -> Html {
    let stored = use_state(Stored::default);
    let setter = stored.setter();
    let refresh = with(store, move |store| {
        effects::save(store);
        let done = LESSONS.iter().map(|lesson| drafts::get(&format!("done.{}", lesson.0)).is_some()).collect();
        setter.set(Stored { drafts: drafts::list(), done });
    });
    let mut examples: Vec<Html> = EXAMPLES
        .iter()
        .map(|&(name, title, _)| button(title, "", with(store, move |store| open::example(store, name))))
        .collect();
    examples.push(button("An empty page", "", with(store, |store| open::text(store, ""))));
    examples.push(when(!stored.drafts.is_empty(), || tag("p", "heading", "Your drafts")));
    examples.extend(stored.drafts.iter().map(|(key, title)| draft(store, key, title)));
    let lessons = LESSONS.iter().enumerate().map(|(place, &(name, title))| {
        let mark = if stored.done.get(place) == Some(&true) { " ✓ done" } else { "" };
        button(&format!("{}. {title}{mark}", place + 1), "", with(store, move |store| open::lesson(store, name, false)))
    });
    let sharing = [("Share", Dialog::Share), ("Embed", Dialog::Embed)];
    wrap(
        "header",
        "",
        vec![
            tag("h1", "", "Endpoints Playground"),
            wrap(
                "nav",
                "",
                vec![menu("Examples", refresh.clone(), examples), menu("Lessons", refresh, lessons.collect())],
            ),
            tag("p", "tagline", "How a Kubernetes Service finds its pods. Nothing you paste leaves your browser."),
            wrap(
                "div",
                "sharing",
                sharing
                    .map(|(label, dialog)| button(label, "", on(store, move || Action::SetDialog(Some(dialog)))))
                    .into(),
            ),
        ],
    )
}

fn draft(store: &Store, key: &str, title: &str) -> Html {
    let (opened, removed, question) = (key.to_owned(), key.to_owned(), format!("Delete the draft {title}?"));
    let remove = with(store, move |_| {
        if gloo::utils::window().confirm_with_message(&question) == Ok(true) {
            drafts::remove(&removed);
        }
    });
    wrap(
        "div",
        "draft",
        vec![
            button(title, "", with(store, move |store| open::draft(store, &opened))),
            if key == store.key { tag("span", "", "open") } else { button("Delete", "quiet", remove) },
        ],
    )
}
