//! The Share and Embed dialogs, and what they have in common: a link without the reader's secrets.

use endpoints_core::page::{Job, list};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::Props;
use super::embed::Embed;
use super::widgets::{Button, Checkbox, CodeBlock, CopyButton, CopyText};
use crate::bridge::{self, to_js};
use crate::catalogue::EXAMPLES;
use crate::effects::{self, ask};
use crate::snapshot::Snapshot;
use crate::snippets::percent_encode;
use crate::state::{Action, Dialog, Store};

/// Chats and mail programs tend to cut a longer link.
const SAFE_LENGTH: usize = 8000;

/// What is being shared.
#[derive(Clone, PartialEq)]
pub struct Parcel {
    pub text: AttrValue,
    pub fragment: Result<String, String>,
    /// The events that travel with the text, as JSON, one a line.
    actions: AttrValue,
    /// What the text holds that the analysis does not need.
    secrets: Vec<String>,
}

#[derive(Properties, PartialEq)]
pub struct ParcelProps {
    pub store: Store,
    pub parcel: Parcel,
}

async fn prepare(store: &Store, leaves_out: bool) -> Result<Parcel, String> {
    let redacted = ask(&store.query, Job::Redact).await?;
    let mut snapshot = Snapshot { service: store.shown.service.clone(), ..effects::snapshot(store) };
    if leaves_out {
        let events = redacted.events.into_iter().take(snapshot.events.len()).collect();
        snapshot = Snapshot { text: redacted.text, events, files: Vec::new(), ..snapshot };
    }
    let fragment = bridge::text(bridge::pack(&to_js(&snapshot))).await;
    let events = snapshot.events.iter().filter_map(|event| js_sys::JSON::stringify(&to_js(event)).ok());
    let actions = events.map(String::from).collect::<Vec<_>>().join("\n").into();
    Ok(Parcel { text: snapshot.text.into(), fragment, actions, secrets: redacted.choices })
}

/// The page's address, without parameters.
pub fn home() -> String {
    let href = gloo::utils::window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().trim_end_matches("index.html").into()
}

/// An untouched example is public already, and its comments are worth keeping.
fn is_public(store: &Store) -> bool {
    let Snapshot { text, events, .. } = effects::snapshot(store);
    events.is_empty() && EXAMPLES.iter().any(|example| example.2 == text)
}

#[component]
pub fn Sharing(Props { store }: &Props) -> Html {
    let (node, leaves_out) = (use_node_ref(), use_state(|| !is_public(store)));
    // With the choice that it was made for, so that a link with the values never shows beside a ticked box.
    let prepared = use_state(|| None::<(bool, Result<Parcel, String>)>);
    use_effect_with(node.clone(), |node| drop(node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())));
    let (handle, setter) = (store.clone(), prepared.setter());
    use_effect_with(*leaves_out, move |&leaves_out| {
        wasm_bindgen_futures::spawn_local(
            async move { setter.set(Some((leaves_out, prepare(&handle, leaves_out).await))) },
        );
    });
    let parcel = prepared.as_ref().filter(|prepared| prepared.0 == *leaves_out).map(|prepared| &prepared.1);
    let is_embed = store.dialog == Some(Dialog::Embed);
    let title = if is_embed { "Embed in a course" } else { "Share a link" };
    let (dispatcher, dialog, choice) = (store.dispatcher(), node.clone(), leaves_out.setter());
    // Closing it natively hands the focus back to the button that opened it.
    let close = move |_| dialog.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close);
    html! {
        <dialog ref={node} class={classes!(is_embed.then_some("wide"))} aria-label={title}
            onclose={move |_| dispatcher.dispatch(Action::SetDialog(None))}>
            <div class="heading">
                <h2>{ title }</h2>
                <Button class="quiet" onclick={close}>{ "Close" }</Button>
            </div>
            <Checkbox label="Leave the values out" checked={*leaves_out} onchange={move |is_on| choice.set(is_on)} />
            if let Some(Ok(parcel)) = parcel {
                <Contents parcel={parcel.clone()} leaves_out={*leaves_out} is_open={!is_embed} />
                if !is_embed { <Share store={store.clone()} parcel={parcel.clone()} /> }
            }
            if let Some(Err(message)) = parcel { <p class="notice" role="alert">{ message }</p> }
            // It stays while the next parcel is made, and so keeps the author's options.
            if let (true, Some((_, Ok(latest)))) = (is_embed, &*prepared) {
                <div hidden={parcel.is_none()}><Embed store={store.clone()} parcel={latest.clone()} /></div>
            }
        </dialog>
    }
}

#[derive(Properties, PartialEq)]
struct ContentsProps {
    parcel: Parcel,
    leaves_out: bool,
    is_open: bool,
}

#[component]
fn Contents(ContentsProps { parcel, leaves_out, is_open }: &ContentsProps) -> Html {
    let holds = (!parcel.secrets.is_empty()).then(|| format!("Your text holds {}. ", list(&parcel.secrets)));
    html! {
        <>
            if *leaves_out {
                <p class="muted">
                    { holds }
                    { "Only what the analysis reads is kept, without comments. " }
                    { "Names, labels, images and addresses stay." }
                </p>
            } else if let Some(holds) = holds {
                <p class="notice">{ "▲ " }{ holds }{ "Anyone who gets the link can read all of it." }</p>
            }
            <details class="contents" open={*is_open}>
                <summary>{ "What the link carries" }</summary>
                <CodeBlock class="carried">{ &parcel.text }</CodeBlock>
                if !parcel.actions.is_empty() { <CodeBlock class="carried actions">{ &parcel.actions }</CodeBlock> }
            </details>
        </>
    }
}

#[component]
fn Share(ParcelProps { store, parcel }: &ParcelProps) -> Html {
    let fragment = match &parcel.fragment {
        Ok(fragment) => fragment,
        Err(message) => return html! { <p class="notice" role="alert">{ message }</p> },
    };
    let lesson = store.progress.as_ref().map(|progress| format!("{}?lesson={}", home(), percent_encode(&progress.id)));
    html! {
        <>
            <p>{ "The link holds this text, your actions and the view. No server stores or sees them." }</p>
            <Copyable store={store.clone()} label="Copy link" text={format!("{}#{fragment}", home())} />
            if fragment.len() > SAFE_LENGTH {
                <p class="muted">
                    { format!("It is {} characters long, and a chat or mail program may cut it off.", fragment.len()) }
                </p>
            }
            if let Some(link) = lesson {
                <p>{ "That link opens without the lesson. For the lesson itself:" }</p>
                <Copyable store={store.clone()} label="Copy lesson link" text={link} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct CopyableProps {
    pub store: Store,
    pub label: &'static str,
    pub text: String,
}

#[component]
pub fn Copyable(CopyableProps { store, label, text }: &CopyableProps) -> Html {
    html! {
        <div class="copyable">
            <CodeBlock class="snippet">{ text }</CodeBlock>
            <CopyButton store={store.clone()} class="primary" text={CopyText::of(text.clone())}>{ *label }</CopyButton>
        </div>
    }
}
