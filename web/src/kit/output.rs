//! What the Embed dialog makes: two snippets, two packages and a preview, all of the same content.

use serde::Serialize;
use yew::prelude::*;

use super::dialog::{Copyable, alert};
use super::form::Choices;
use super::parcel::{Lesson, Parcel, Source, home};
use super::{file_name, snippets};
use crate::bridge;
use crate::components::widgets::Button;
use crate::options::least_height;

#[derive(Clone, PartialEq)]
pub enum Content {
    Manifests(Parcel),
    Lesson(Lesson),
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub content: Content,
    pub choices: Choices,
}

#[component]
pub fn Output(Props { content, choices }: &Props) -> Html {
    let with = |name: &str, value: Option<&String>| -> Choices {
        choices.iter().cloned().chain(value.map(|value| (name.into(), value.clone()))).collect()
    };
    let (parameters, fragment, attributes, text) = match content {
        Content::Manifests(Parcel { fragment: Err(message), .. }) => return alert(message),
        Content::Manifests(Parcel { fragment: Ok(fragment), actions, text, .. }) => {
            (choices.clone(), fragment.as_str(), with("actions", actions.as_ref()), text.as_str())
        }
        Content::Lesson(Lesson { source: Source::Named(id), .. }) => {
            (with("lesson", Some(id)), "", with("lesson", Some(id)), "")
        }
        Content::Lesson(Lesson { source: Source::Packed(fragment), published }) => {
            (choices.clone(), fragment.as_str(), choices.clone(), published.file.as_str())
        }
    };
    let address = snippets::address(&home(), &parameters, fragment);
    let height = least_height(matches!(content, Content::Lesson(_)));
    html! {
        <div class="output">
            <h3>{ "An iframe, for any page that allows one" }</h3>
            <Copyable label="Copy iframe" text={snippets::iframe(&address, height)} />
            <h3>{ "An element, which keeps the YAML in your page" }</h3>
            <Copyable label="Copy element" text={snippets::element(&home(), &attributes, text)} />
            <h3>{ "A package, with the playground in it" }</h3>
            <Packages content={content.clone()} choices={choices.clone()} />
            <h3>{ "Preview" }</h3>
            // A new frame each time, since a change of the fragment alone would not load it again.
            <div><iframe key={address.clone()} src={address} title="Preview" height={height.to_string()} /></div>
        </div>
    }
}

/// What `web/ts/package.ts` is to make.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Order<'a> {
    name: String,
    title: &'a str,
    lang: Option<&'a str>,
    /// What follows the page's address.
    ending: String,
    lesson: Option<&'a str>,
    is_scorm: bool,
}

fn order<'a>(content: &'a Content, choices: &Choices, is_scorm: bool) -> Order<'a> {
    let (title, lang, lesson, fragment) = match content {
        Content::Lesson(Lesson { published, .. }) => {
            (published.title.as_str(), published.lang.as_deref(), Some(published.file.as_str()), "")
        }
        Content::Manifests(parcel) => ("Endpoints Playground", None, None, parcel.fragment.as_deref().unwrap_or("")),
    };
    let name = file_name(title, if is_scorm { "scorm.zip" } else { "zip" });
    Order { name, title, lang, ending: snippets::address("", choices, fragment), lesson, is_scorm }
}

#[component]
fn Packages(Props { content, choices }: &Props) -> Html {
    let status = use_state(String::new);
    let download = |is_scorm: bool| {
        let (order, status) = (bridge::to_js(&order(content, choices, is_scorm)), status.setter());
        Callback::from(move |_| {
            let (packing, status) = (bridge::download_package(&order), status.clone());
            status.set("Packing…".into());
            wasm_bindgen_futures::spawn_local(async move {
                status.set(bridge::settled(packing).await.err().unwrap_or_default());
            });
        })
    };
    html! {
        <div class="packages">
            <Button onclick={download(false)}>{ "Zip, for any static host" }</Button>
            if matches!(content, Content::Lesson(_)) {
                <Button onclick={download(true)}>{ "SCORM 1.2, for an LMS" }</Button>
            } else {
                <span class="muted">{ "With a lesson there is a SCORM package too." }</span>
            }
            <span role="status">{ &*status }</span>
        </div>
    }
}
