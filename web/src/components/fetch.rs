//! Asks before a command's URL is fetched, and takes a paste where that fails.

use yew::prelude::*;

use super::widgets::{use_modal, value};
use crate::bridge;
use crate::console::site;
use crate::state::{Action, Store};

#[derive(Properties, PartialEq)]
pub struct FetchProps {
    pub store: Store,
    pub url: String,
}

#[component]
pub fn FetchDialog(FetchProps { store, url }: &FetchProps) -> Html {
    let (dialog, pasted, failure) = (use_modal(), use_state(String::new), use_state(|| None::<String>));
    let is_allowed = store.console.allowed_sites.iter().any(|allowed| allowed == site(url));
    let (dispatcher, own) = (store.dispatcher(), url.clone());
    let finish = Callback::from(move |text| dispatcher.dispatch(Action::Fetched(own.clone(), text)));

    let (done, fail, own) = (finish.clone(), failure.setter(), url.clone());
    use_effect_with(is_allowed, move |&is_allowed| {
        if is_allowed {
            wasm_bindgen_futures::spawn_local(async move {
                match bridge::text(bridge::fetch_manifest(&own)).await {
                    Ok(text) => done.emit(Some(text)),
                    Err(why) => fail.set(Some(why)),
                }
            });
        }
    });

    let (dispatcher, own) = (store.dispatcher(), site(url).to_owned());
    let allow = move |_| dispatcher.dispatch(Action::AllowSite(own.clone()));
    let (text, setter) = ((*pasted).clone(), pasted.setter());
    let take_paste = finish.reform(move |_| Some(text.clone()));
    let oncancel = finish.reform(|event: Event| {
        event.prevent_default();
        None
    });
    html! {
        <dialog ref={dialog} class="wide edit fetch" aria-label="Fetch a file" {oncancel}>
            <h2>{ "Fetch a file" }</h2>
            <p><a href={url.clone()} target="_blank" rel="noreferrer">{ url }</a></p>
            if let Some(why) = &*failure {
                <p class="notice" role="alert">{ why }</p>
                <p>{ "Open the link, copy the file's text, and paste it here." }</p>
                <textarea aria-label="The file's text" spellcheck="false" autocapitalize="off" wrap="off"
                    value={(*pasted).clone()} oninput={move |event: InputEvent| setter.set(value(&event))} />
            } else if is_allowed {
                <p role="status">{ "Fetching…" }</p>
            } else {
                <p>
                    { format!("Your command names this file. May the page fetch files from {}? ", site(url)) }
                    { "That site sees your IP address. It gets no cookies, and none of your manifests." }
                </p>
            }
            <div class="control">
                if failure.is_some() {
                    <button type="button" class="primary" disabled={pasted.trim().is_empty()} onclick={take_paste}>
                        { "Use this text" }
                    </button>
                } else if !is_allowed {
                    <button type="button" class="primary" onclick={allow}>{ "Fetch" }</button>
                }
                <button type="button" onclick={finish.reform(|_| None)}>{ "Cancel" }</button>
            </div>
        </dialog>
    }
}
