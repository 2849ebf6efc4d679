//! The Embed dialog's options, its preview and its two snippets.

use yew::prelude::*;

use super::dialog::{Copyable, Parcel, ParcelProps, home};
use super::widgets::{Checkbox, Field, Select};
use crate::catalogue::LESSONS;
use crate::options::PANES;
use crate::snippets;
use crate::state::Store;

/// An embed fits whatever frame it is given, and is whole at this height.
const HEIGHT: u32 = 640;
const MOST_NOTES: usize = 12;

/// URL parameters and attributes, which have the same names. A flag has no value.
type Choices = Vec<(String, String)>;

fn initial(store: &Store) -> Choices {
    let service = store.shown.service.clone().filter(|_| store.shown.services.contains('\n'));
    let version = Some(store.query.version)
        .filter(|version| *version != Default::default())
        .map(|version| version.as_str().into());
    let all = [
        ("service", service),
        ("kubernetes", version),
        ("view", store.query.is_full.then(|| "full".into())),
        ("lesson", store.progress.as_ref().map(|progress| progress.id.clone())),
    ];
    all.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect()
}

/// The author's choices so far.
#[derive(Clone, PartialEq)]
struct Form(UseStateHandle<Choices>);

impl Form {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|choice| choice.0 == name).map(|choice| choice.1.as_str())
    }

    fn text(&self, name: &str) -> String {
        self.get(name).unwrap_or_default().into()
    }

    fn set(&self, name: &str) -> Callback<Option<String>> {
        let (choices, name) = (self.0.clone(), name.to_owned());
        Callback::from(move |value: Option<String>| {
            let others = choices.iter().filter(|choice| choice.0 != name).cloned();
            choices.set(others.chain(value.map(|value| (name.clone(), value))).collect());
        })
    }

    fn set_text(&self, name: &str) -> Callback<String> {
        self.set(name).reform(|value: String| Some(value).filter(|value| !value.is_empty()))
    }

    fn set_flag(&self, name: &str) -> Callback<bool> {
        self.set(name).reform(|is_on: bool| is_on.then(String::new))
    }

    fn shows(&self, pane: &str) -> bool {
        self.get("panes").is_none_or(|all| all.split(',').any(|shown| shown == pane))
    }

    fn set_pane(&self, name: &'static str) -> Callback<bool> {
        let form = self.clone();
        self.set("panes").reform(move |is_on| {
            let is_shown = |pane: &&str| if *pane == name { is_on } else { form.shows(pane) };
            let names: Vec<&str> = PANES.iter().map(|pane| pane.1).filter(is_shown).collect();
            (names.len() < PANES.len()).then(|| names.join(","))
        })
    }
}

#[component]
pub fn Embed(ParcelProps { store, parcel }: &ParcelProps) -> Html {
    let form = Form(use_state(|| initial(store)));
    html! {
        <div class="embed">
            <Options store={store.clone()} form={form.clone()} />
            <Output store={store.clone()} parcel={parcel.clone()} {form} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct OptionsProps {
    store: Store,
    form: Form,
}

fn choices<'a>(all: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<(String, String)> {
    all.into_iter().map(|(value, title)| (value.into(), title.into())).collect()
}

#[component]
fn Options(OptionsProps { store, form }: &OptionsProps) -> Html {
    let open_lesson = store.progress.iter().map(|progress| (progress.id.as_str(), progress.lesson.title.as_str()));
    let own_lesson = open_lesson.filter(|lesson| LESSONS.iter().all(|known| known.0 != lesson.0));
    let services = store.shown.services.split('\n').map(|id| (id, id));
    let lists = [
        ("Theme", "theme", choices([("", "The reader's"), ("light", "Light"), ("dark", "Dark")])),
        ("Service", "service", choices([("", "Automatic")].into_iter().chain(services))),
        ("Kubernetes", "kubernetes", choices([("", "1.34"), ("1.23", "1.23")])),
        ("Lesson", "lesson", choices([("", "None")].into_iter().chain(LESSONS).chain(own_lesson))),
    ];
    let flags = [("Read-only text", "readonly"), ("Hide the result until the reader has predicted it", "predict")];
    let notes = store.shown.listing.notes.iter().take(MOST_NOTES);
    html! {
        <div class="form">
            <fieldset>
                <legend>{ "Panes" }</legend>
                for &(_, name, label) in PANES.iter() {
                    <Checkbox {label} checked={form.shows(name)} onchange={form.set_pane(name)} />
                }
            </fieldset>
            for (label, name) in flags {
                <Checkbox {label} checked={form.get(name).is_some()} onchange={form.set_flag(name)} />
            }
            for (label, name, choices) in lists {
                <Select {label} {choices} chosen={form.text(name)} onchange={form.set_text(name)} />
            }
            <h3>{ "Your own wording for a note" }</h3>
            for (number, name) in notes.map(|note| (note.number, format!("note-{}", note.number))) {
                <Field label={format!("#{number}")} value={form.text(&name)} onchange={form.set_text(&name)} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct OutputProps {
    store: Store,
    parcel: Parcel,
    form: Form,
}

#[component]
fn Output(OutputProps { store, parcel, form }: &OutputProps) -> Html {
    let (fragment, text) = match &parcel.fragment {
        _ if form.get("lesson").is_some() => ("", ""),
        Ok(fragment) => (fragment.as_str(), parcel.text.as_str()),
        Err(message) => return html! { <p class="output notice" role="alert">{ message }</p> },
    };
    // The fragment has a version of its own, which only a parameter overrides.
    let mut parameters = (*form.0).clone();
    if form.get("kubernetes").is_none() && store.query.version != Default::default() {
        parameters.push(("kubernetes".into(), "1.34".into()));
    }
    let address = snippets::address(&home(), &parameters, fragment);
    html! {
        <div class="output">
            <h3>{ "An iframe, for Canvas, Moodle and anything else" }</h3>
            <Copyable store={store.clone()} label="Copy iframe" text={snippets::iframe(&address, HEIGHT)} />
            <h3>{ "An element, which keeps the YAML in your page" }</h3>
            <Copyable store={store.clone()} label="Copy element" text={snippets::element(&home(), &form.0, text)} />
            <h3>{ "Preview" }</h3>
            // A new frame each time, since a change of the fragment alone would not load it again.
            <div><iframe key={address.clone()} src={address} title="Preview" /></div>
        </div>
    }
}
