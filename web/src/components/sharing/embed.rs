//! The Embed dialog's options.

use std::rc::Rc;

use endpoints_core::Version;
use endpoints_core::page::{Job, Query, Tab};
use yew::prelude::*;

use super::alert;
use super::contents::{use_lesson, use_manifests};
use super::form::Form;
use super::output::{Content, Output};
use crate::catalogue::{self, LESSONS};
use crate::components::widgets::{Checkbox, Field, Select, use_async};
use crate::effects::ask;
use crate::export::{IN_EDITOR, current_lesson};
use crate::options::{PANES, Pane};
use crate::state::State;

const MOST_NOTES: usize = 12;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
    pub form: Form,
}

#[component]
pub fn Embed(Props { state, form }: &Props) -> Html {
    let (choice, manifests) = use_manifests(state);
    let (warnings, lesson) = use_lesson(state, form.get("lesson"));
    let conflicts = form.options().conflicts(lesson.as_ref().map(|lesson| lesson.published.needs));
    let (preface, content) = match form.get("lesson") {
        Some(_) => (warnings, lesson.map(Content::Lesson)),
        None => (choice, manifests.map(Content::Manifests)),
    };
    html! {
        <>
            { preface }
            <div class="embed">
                <div class="form">
                    <Options state={state.clone()} form={form.clone()} />
                    for conflict in conflicts {
                        { alert(&format!("▲ {conflict}")) }
                    }
                    if form.get("lesson").is_none() { <NoteFields state={state.clone()} form={form.clone()} /> }
                </div>
                if let Some(content) = content { <Output {content} parameters={form.parameters()} /> }
            </div>
        </>
    }
}

fn choices<'a>(all: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<(String, String)> {
    all.into_iter().map(|(value, title)| (value.into(), title.into())).collect()
}

#[component]
fn Options(Props { state, form }: &Props) -> Html {
    let open = current_lesson(state);
    let own = open.filter(|id| !catalogue::is_shipped(id)).map(|id| (id, "This lesson"));
    let none = (open != Some(IN_EDITOR)).then_some(("", "None"));
    let services = state.shown.services.lines().map(|id| (id, id));
    let mut lists = vec![
        ("Lesson", "lesson", choices(none.into_iter().chain(own).chain(LESSONS))),
        ("Theme", "theme", choices([("", "The reader's"), ("light", "Light"), ("dark", "Dark")])),
    ];
    if form.get("lesson").is_none() {
        lists.push(("Service", "service", choices([("", "Automatic")].into_iter().chain(services))));
        let value = |release| if release == Version::default().as_str() { "" } else { release };
        lists.push((
            "Kubernetes",
            "kubernetes",
            choices(catalogue::releases().map(|release| (value(release), release))),
        ));
    }
    let flags = [("Read-only text", "readonly"), ("Hide the result until the reader has predicted it", "predict")];
    html! {
        <>
            <fieldset>
                <legend>{ "Panes" }</legend>
                for &(pane, _, label) in PANES.iter() {
                    <Checkbox {label} checked={form.is_ticked(pane)} onchange={form.set_pane(pane)}
                        disabled={pane == Pane::Request && form.is_ticked(Pane::Cluster)} />
                }
                if form.is_ticked(Pane::Cluster) { <span class="muted">{ "Cluster brings Request along." }</span> }
            </fieldset>
            for (label, name) in flags {
                <Checkbox {label} checked={form.get(name).is_some()} onchange={form.set_flag(name)} />
            }
            for (label, name, choices) in lists {
                <Select {label} {choices} chosen={form.text(name)} onchange={form.set_text(name)} />
            }
        </>
    }
}

/// A field for each note of the Endpoints.
#[component]
fn NoteFields(Props { state, form }: &Props) -> Html {
    let query = Query { tab: Tab::Endpoints, ..state.query.clone() };
    let notes = use_async(form.text("service"), move |service| async move {
        let query = Query { service: Some(service).filter(|id| !id.is_empty()), ..query };
        ask(&query, Job::Printout).await.map(|reply| reply.printout.notes).unwrap_or_default()
    });
    let notes = notes.unwrap_or_default();
    html! {
        <>
            if !notes.is_empty() { <h3>{ "Your own wording for a note" }</h3> }
            for (note, name) in notes.iter().take(MOST_NOTES).map(|note| (note, format!("note-{}", note.number))) {
                <Field label={format!("#{}", note.number)} placeholder={note.text.clone()} value={form.text(&name)}
                    onchange={form.set_text(&name)} is_live=true />
            }
        </>
    }
}
