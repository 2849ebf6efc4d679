//! The Embed dialog's options.

use std::rc::Rc;

use endpoints_core::page::{Job, Query, Tab};
use yew::prelude::*;

use super::Handover;
use super::dialog::{SharingProps, alert, use_lesson, use_made, use_parcel};
use super::form::{Form, use_form};
use super::output::{Content, Output};
use super::parcel::{WRITTEN, open_lesson};
use crate::catalogue::{self, LESSONS};
use crate::components::widgets::{Checkbox, Field, Select};
use crate::effects::ask;
use crate::options::{PANES, Pane};

const MOST_NOTES: usize = 12;

#[component]
pub(super) fn Embed(SharingProps { handover }: &SharingProps) -> Html {
    let form = use_form(handover);
    let ((choice, parcel), (warnings, lesson)) = (use_parcel(handover), use_lesson(handover, form.get("lesson")));
    let conflicts = form.options().conflicts(lesson.as_ref().map(|lesson| lesson.published.needs));
    let (preface, content) = match form.get("lesson") {
        Some(_) => (warnings, lesson.map(Content::Lesson)),
        None => (choice, parcel.map(Content::Manifests)),
    };
    html! {
        <>
            { preface }
            <div class="embed">
                <div class="form">
                    <Options handover={handover.clone()} form={form.clone()} />
                    for conflict in conflicts {
                        { alert(&format!("▲ {conflict}")) }
                    }
                    if form.get("lesson").is_none() { <Wording handover={handover.clone()} form={form.clone()} /> }
                </div>
                if let Some(content) = content { <Output {content} choices={form.choices()} /> }
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct FormProps {
    handover: Rc<Handover>,
    form: Form,
}

fn choices<'a>(all: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<(String, String)> {
    all.into_iter().map(|(value, title)| (value.into(), title.into())).collect()
}

#[component]
fn Options(FormProps { handover, form }: &FormProps) -> Html {
    let open = open_lesson(handover);
    let own = open.filter(|id| !catalogue::is_shipped(id)).map(|id| (id, "This lesson"));
    let none = (open != Some(WRITTEN)).then_some(("", "None"));
    let services = handover.services.lines().map(|id| (id, id));
    let mut lists = vec![
        ("Lesson", "lesson", choices(none.into_iter().chain(own).chain(LESSONS))),
        ("Theme", "theme", choices([("", "The reader's"), ("light", "Light"), ("dark", "Dark")])),
    ];
    if form.get("lesson").is_none() {
        lists.push(("Service", "service", choices([("", "Automatic")].into_iter().chain(services))));
        lists.push(("Kubernetes", "kubernetes", choices([("", "1.34"), ("1.23", "1.23")])));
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
fn Wording(FormProps { handover, form }: &FormProps) -> Html {
    let query = Query { tab: Tab::Endpoints, ..handover.query.clone() };
    let notes = use_made(form.text("service"), move |service| async move {
        let query = Query { service: Some(service).filter(|id| !id.is_empty()), ..query };
        ask(&query, Job::Printout).await.map(|reply| reply.printout.notes).unwrap_or_default()
    });
    let notes = notes.unwrap_or_default();
    html! {
        <>
            if !notes.is_empty() { <h3>{ "Your own wording for a note" }</h3> }
            for (note, name) in notes.iter().take(MOST_NOTES).map(|note| (note, format!("note-{}", note.number))) {
                <Field label={format!("#{}", note.number)} placeholder={note.text.clone()} value={form.text(&name)}
                    onchange={form.set_text(&name)} />
            }
        </>
    }
}
