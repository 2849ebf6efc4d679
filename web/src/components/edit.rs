//! The editor that `kubectl edit`, `vi` and `nano` open. It stays open, with what was typed, until a save is accepted.

use endpoints_core::page::{Edited, Job};
use yew::prelude::*;

use super::Props;
use super::widgets::{use_modal, value};
use crate::effects::{ask, attempt};
use crate::state::Action;

#[component]
pub fn EditDialog(Props { store }: &Props) -> Html {
    let opened = || store.editing.as_ref().map(|editing| editing.text.clone()).unwrap_or_default();
    let (dialog, text, rejection) = (use_modal(), use_state(opened), use_state(String::new));
    let Some(editing) = store.editing.clone() else { return Html::default() };
    let (title, label) = match &editing.subject {
        Edited::Object(object) => (format!("Edit {}/{}", object.kind.name(), object.name), "YAML"),
        Edited::File(name) => (format!("Edit {name}"), "Text"),
    };
    // To cancel is to save it as it was opened, for which kubectl has its own words.
    let saving = |text: String| {
        let (store, editing, reject) = (store.clone(), editing.clone(), rejection.setter());
        Callback::from(move |()| {
            let (handle, job, reject) = (store.clone(), Job::Save(editing.clone(), text.clone()), reject.clone());
            attempt(&store, async move {
                match ask(&handle.query, job).await {
                    Ok(reply) if reply.has_failed => reject.set(reply.errors),
                    Ok(reply) => handle.dispatch(Action::Saved(Box::new(reply))),
                    Err(message) => reject.set(message),
                }
                Ok(())
            });
        })
    };
    let (save, cancel, setter) = (saving((*text).clone()), saving(editing.text.clone()), text.setter());
    let oncancel = cancel.reform(|event: Event| event.prevent_default());
    html! {
        <dialog ref={dialog} class="wide edit" aria-label={title.clone()} {oncancel}>
            <h2>{ title }</h2>
            <textarea aria-label={label} spellcheck="false" autocapitalize="off" wrap="off" value={(*text).clone()}
                oninput={move |event: InputEvent| setter.set(value(&event))} />
            if !rejection.is_empty() { <p class="notice" role="alert">{ &*rejection }</p> }
            <div class="control">
                <button type="button" class="primary" onclick={save.reform(|_| ())}>{ "Save" }</button>
                <button type="button" onclick={cancel.reform(|_| ())}>{ "Cancel" }</button>
            </div>
        </dialog>
    }
}
