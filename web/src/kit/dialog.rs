//! The frame of both dialogs, and what they say about the contents of a link.

use std::rc::Rc;

use endpoints_core::page::list;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::embed::Embed;
use super::parcel::{self, Lesson, Parcel};
use super::share::Share;
use super::{Dialog, Handover};
use crate::components::widgets::{Button, Checkbox, CodeBlock, CopyButton, CopyText, sentence};

#[derive(Properties, PartialEq)]
pub(super) struct SharingProps {
    pub handover: Rc<Handover>,
}

#[component]
pub(super) fn Sharing(SharingProps { handover }: &SharingProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| drop(node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())));
    let is_embed = handover.dialog == Dialog::Embed;
    let (title, dialog) = (if is_embed { "Embed in a course" } else { "Share a link" }, node.clone());
    // Closing it natively hands the focus back to the button that opened it.
    let close = move |_| dialog.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close);
    // A field gives up what was typed when it is left.
    let oncancel = |_| {
        let _ = gloo::utils::document().active_element().map(|field| field.unchecked_into::<HtmlElement>().blur());
    };
    html! {
        <dialog ref={node} class={classes!(is_embed.then_some("wide"))} aria-label={title} {oncancel}
            onclose={|_| super::close()}>
            <div class="heading">
                <h2>{ title }</h2>
                <Button class="quiet" onclick={close}>{ "Close" }</Button>
            </div>
            if is_embed { <Embed handover={handover.clone()} /> } else { <Share handover={handover.clone()} /> }
        </dialog>
    }
}

/// The result of `make` for `key`, once it is there. That for another key never shows.
#[hook]
pub fn use_made<Key, Made, Making>(key: Key, make: impl FnOnce(Key) -> Making + 'static) -> Option<Made>
where
    Key: Clone + PartialEq + 'static,
    Made: Clone + 'static,
    Making: Future<Output = Made> + 'static,
{
    let made = use_state(Vec::<(Key, Made)>::new);
    let all = made.clone();
    use_effect_with(key.clone(), move |key| {
        let (key, making) = (key.clone(), make(key.clone()));
        wasm_bindgen_futures::spawn_local(async move {
            let entry = (key, making.await);
            all.set(all.iter().cloned().chain([entry]).collect());
        });
    });
    made.iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone())
}

/// The manifests, and the choice to leave their values out, with what then travels.
#[hook]
pub(super) fn use_parcel(handover: &Rc<Handover>) -> (Html, Option<Parcel>) {
    let (leaves_out, own) = (use_state(|| !parcel::is_public(handover)), handover.clone());
    let made = use_made(*leaves_out, move |leaves_out| async move { Parcel::of(&own, leaves_out).await });
    let setter = leaves_out.setter();
    let choice = html! {
        <>
            <Checkbox label="Leave the values out" checked={*leaves_out} onchange={move |is_on| setter.set(is_on)} />
            { match &made {
                Some(Ok(parcel)) => contents(parcel, *leaves_out, handover.dialog == Dialog::Share),
                Some(Err(message)) => alert(message),
                None => Html::default(),
            } }
        </>
    };
    (choice, made.and_then(Result::ok))
}

/// The lesson of this id, and what its author should know before handing it out.
#[hook]
pub(super) fn use_lesson(handover: &Rc<Handover>, id: Option<&str>) -> (Html, Option<Lesson>) {
    let own = handover.clone();
    match use_made(id.map(String::from), move |id| async move { Some(Lesson::of(&own, &id?).await) }).flatten() {
        Some(Ok(lesson)) => (warnings(&lesson), Some(lesson)),
        Some(Err(message)) => (alert(&message), None),
        None => (Html::default(), None),
    }
}

pub fn alert(message: &str) -> Html {
    html! { <p class="notice" role="alert">{ sentence(message) }</p> }
}

fn warnings(Lesson { published, .. }: &Lesson) -> Html {
    html! {
        <>
            if let Some(fault) = &published.fault {
                { alert(&format!("▲ The lesson fails its check, and will tell its readers so ({fault}).")) }
            }
            if !published.secrets.is_empty() {
                <p class="muted">
                    { format!("The lesson goes out as it is written, and holds {}.", list(&published.secrets)) }
                </p>
            }
        </>
    }
}

fn contents(parcel: &Parcel, leaves_out: bool, is_open: bool) -> Html {
    let holds = (!parcel.secrets.is_empty()).then(|| format!("Your text holds {}. ", list(&parcel.secrets)));
    html! {
        <>
            if leaves_out {
                <p class="muted">
                    { holds }
                    { "Only what the analysis reads is kept, without comments. " }
                    { "Names, labels, images and addresses stay." }
                </p>
            } else if let Some(holds) = holds {
                <p class="notice">{ "▲ " }{ holds }{ "Anyone who gets the link can read all of it." }</p>
            }
            <details class="contents" open={is_open}>
                <summary>{ "What the link carries" }</summary>
                <CodeBlock class="carried">{ &parcel.text }</CodeBlock>
                if !parcel.events.is_empty() { <CodeBlock class="carried actions">{ &parcel.events }</CodeBlock> }
            </details>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct CopyableProps {
    pub label: &'static str,
    pub text: String,
}

#[component]
pub fn Copyable(CopyableProps { label, text }: &CopyableProps) -> Html {
    html! {
        <div class="copyable">
            <CodeBlock class="snippet">{ text }</CodeBlock>
            <CopyButton class="primary" text={CopyText::of(text.clone())}>{ *label }</CopyButton>
        </div>
    }
}
