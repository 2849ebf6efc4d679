//! What the Embed dialog makes: two snippets, two packages and a preview, all of the same content.

use gloo::timers::callback::Timeout;
use serde::Serialize;
use yew::prelude::*;

use super::{Copyable, alert};
use crate::bridge;
use crate::components::widgets::Button;
use crate::export::{ExportedLesson, ExportedManifests, Source, file_name, page_url, snippets};
use crate::options::{Parameters, least_height};

const PAUSE_MS: u32 = 400;

#[derive(Clone, PartialEq)]
pub enum Content {
    Manifests(ExportedManifests),
    Lesson(ExportedLesson),
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub content: Content,
    pub parameters: Parameters,
}

#[component]
pub fn Output(Props { content, parameters }: &Props) -> Html {
    let with = |name: &str, value: Option<&String>| -> Parameters {
        parameters.iter().cloned().chain(value.map(|value| (name.into(), value.clone()))).collect()
    };
    let (search, fragment, attributes, text) = match content {
        Content::Manifests(ExportedManifests { fragment: Err(message), .. }) => return alert(message),
        Content::Manifests(ExportedManifests { fragment: Ok(fragment), actions, text, .. }) => {
            let mut attributes = with("actions", actions.as_ref());
            // The element keeps its release when the default moves on, as the fragment does.
            if attributes.iter().all(|(name, _)| name != "kubernetes") {
                attributes.push(("kubernetes".into(), endpoints_core::Version::default().as_str().into()));
            }
            (parameters.clone(), fragment.as_str(), attributes, text.as_str())
        }
        Content::Lesson(ExportedLesson { source: Source::Named(id), .. }) => {
            (with("lesson", Some(id)), "", with("lesson", Some(id)), "")
        }
        Content::Lesson(ExportedLesson { source: Source::Packed(fragment), published }) => {
            (parameters.clone(), fragment.as_str(), parameters.clone(), published.file.as_str())
        }
    };
    let address = snippets::address(&page_url(), &search, fragment);
    let height = least_height(matches!(content, Content::Lesson(_)));
    html! {
        <div class="output">
            <h3>{ "An iframe, for any page that allows one" }</h3>
            <Copyable label="Copy iframe" text={snippets::iframe(&address, height)} />
            <h3>{ "An element, which keeps the YAML in your page" }</h3>
            <Copyable label="Copy element" text={snippets::element(&page_url(), &attributes, text)} />
            <h3>{ "A package, with the playground in it" }</h3>
            <Packages content={content.clone()} parameters={parameters.clone()} />
            <h3>{ "Preview" }</h3>
            <Preview {address} {height} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PreviewProps {
    address: AttrValue,
    height: u32,
}

/// It loads the whole page, so it waits for a pause in the typing.
#[component]
fn Preview(PreviewProps { address, height }: &PreviewProps) -> Html {
    let shown = use_state_eq(|| address.clone());
    let setter = shown.setter();
    use_effect_with(address.clone(), move |address| {
        let address = address.clone();
        let pause = Timeout::new(PAUSE_MS, move || setter.set(address));
        move || drop(pause)
    });
    // A new frame each time, since a change of the fragment alone would not load it again.
    html! { <div><iframe key={shown.as_str()} src={&*shown} title="Preview" height={height.to_string()} /></div> }
}

/// What `web/ts/package.ts` is to make.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PackageSpec<'a> {
    name: String,
    title: &'a str,
    lang: Option<&'a str>,
    /// What follows the page's address.
    url_suffix: String,
    lesson: Option<&'a str>,
    is_scorm: bool,
}

fn package_spec<'a>(content: &'a Content, parameters: &Parameters, is_scorm: bool) -> PackageSpec<'a> {
    let (title, lang, lesson, fragment) = match content {
        Content::Lesson(ExportedLesson { published, .. }) => {
            (published.title.as_str(), published.lang.as_deref(), Some(published.file.as_str()), "")
        }
        Content::Manifests(manifests) => {
            ("Endpoints Playground", None, None, manifests.fragment.as_deref().unwrap_or(""))
        }
    };
    let name = file_name(title, if is_scorm { "scorm.zip" } else { "zip" });
    PackageSpec { name, title, lang, url_suffix: snippets::address("", parameters, fragment), lesson, is_scorm }
}

#[component]
fn Packages(Props { content, parameters }: &Props) -> Html {
    let status = use_state(String::new);
    let download = |is_scorm: bool| {
        let (spec, status) = (bridge::to_js(&package_spec(content, parameters, is_scorm)), status.setter());
        Callback::from(move |_| {
            let (packing, status) = (bridge::download_package(&spec), status.clone());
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
