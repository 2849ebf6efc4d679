//! The author's choices in the Embed dialog.

use std::cell::RefCell;

use yew::prelude::*;

use super::Handover;
use super::parcel::open_lesson;
use crate::options::{Options, PANES, Pane};

/// URL parameters and attributes, which have the same names. A flag has no value.
pub type Choices = Vec<(String, String)>;

thread_local! {
    /// The last choices, and the key of the text that they were made for. They outlast the dialog.
    static KEPT: RefCell<(String, Choices)> = RefCell::default();
}

/// What the page shows now, and what the author chose before.
fn initial(handover: &Handover) -> Choices {
    let version = Some(handover.query.version).filter(|version| *version != Default::default());
    let shown = [
        ("service", handover.service.clone().filter(|_| handover.services.contains('\n'))),
        ("kubernetes", version.map(|version| version.as_str().into())),
        ("view", handover.query.is_full.then(|| "full".into())),
        ("lesson", open_lesson(handover).map(String::from)),
    ];
    let (key, mut choices) = KEPT.take();
    choices.retain(|choice| key == handover.key && shown.iter().all(|own| own.0 != choice.0));
    choices.extend(shown.into_iter().filter_map(|(name, value)| Some((name.into(), value?))));
    KEPT.set((handover.key.clone(), choices.clone()));
    choices
}

#[derive(Clone, PartialEq)]
pub struct Form(UseStateHandle<Choices>);

#[hook]
pub(super) fn use_form(handover: &Handover) -> Form {
    Form(use_state(|| initial(handover)))
}

impl Form {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|choice| choice.0 == name).map(|choice| choice.1.as_str())
    }

    pub fn text(&self, name: &str) -> String {
        self.get(name).unwrap_or_default().into()
    }

    /// As the embed will read them.
    pub fn options(&self) -> Options {
        Options::of(&|name| self.get(name).map(String::from))
    }

    /// Without the lesson, and with one only those that it leaves open: it brings its own manifests and release.
    pub fn choices(&self) -> Choices {
        let is_free = |name: &str| ["panes", "readonly", "predict", "theme"].contains(&name);
        self.0.iter().filter(|choice| self.get("lesson").is_none() || is_free(&choice.0)).cloned().collect()
    }

    fn set(&self, name: &str) -> Callback<Option<String>> {
        let (setter, name) = (self.0.setter(), name.to_owned());
        Callback::from(move |value: Option<String>| {
            let choices = KEPT.with_borrow_mut(|(_, choices)| {
                choices.retain(|choice| choice.0 != name);
                choices.extend(value.map(|value| (name.clone(), value)));
                choices.clone()
            });
            setter.set(choices);
        })
    }

    pub fn set_text(&self, name: &str) -> Callback<String> {
        self.set(name).reform(|value: String| Some(value).filter(|value| !value.is_empty()))
    }

    pub fn set_flag(&self, name: &str) -> Callback<bool> {
        self.set(name).reform(|is_on: bool| is_on.then(String::new))
    }

    /// Unlike the embed, which shows every pane if none is named.
    pub fn is_ticked(&self, pane: Pane) -> bool {
        self.get("panes") != Some("") && self.options().shows(pane)
    }

    pub fn set_pane(&self, pane: Pane) -> Callback<bool> {
        let form = self.clone();
        self.set("panes").reform(move |is_on| {
            let ticked = PANES.iter().filter(|own| if own.0 == pane { is_on } else { form.is_ticked(own.0) });
            let names: Vec<&str> = ticked.map(|own| own.1).collect();
            (names.len() < PANES.len()).then(|| names.join(","))
        })
    }
}
