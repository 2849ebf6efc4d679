//! The Share dialog: a link to the manifests, to the lesson, or to each.

use std::rc::Rc;

use yew::prelude::*;

use super::contents::{use_lesson, use_manifests};
use super::{Copyable, alert};
use crate::bridge;
use crate::components::widgets::Button;
use crate::export::snippets::percent_encode;
use crate::export::{IN_EDITOR, Source, current_lesson, file_name, page_url};
use crate::state::State;

/// Chats and mail programs tend to cut a longer link.
const SAFE_LENGTH: usize = 8000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
}

#[component]
pub fn Share(Props { state }: &Props) -> Html {
    let id = current_lesson(state);
    let (choice, manifests) = use_manifests(state);
    let (warnings, lesson) = use_lesson(state, id);
    let is_in_editor = id == Some(IN_EDITOR);
    html! {
        <>
            if !is_in_editor {
                { choice }
                { match manifests.map(|manifests| manifests.link) {
                    Some(Ok(fragment)) => html! {
                        <>
                            <p>
                                { "The link holds this text, your actions and the view. " }
                                { "No server stores or sees them." }
                            </p>
                            { link("Copy link", format!("#{fragment}")) }
                        </>
                    },
                    Some(Err(message)) => alert(&message),
                    None => Html::default(),
                } }
            }
            { warnings }
            if let Some(lesson) = lesson {
                if is_in_editor {
                    <p>{ "The link holds the lesson, and opens on its first step. No server stores or sees it." }</p>
                } else {
                    <p>{ "That link opens without the lesson. For the lesson itself:" }</p>
                }
                { link("Copy lesson link", match &lesson.source {
                    Source::Named(id) => format!("?lesson={}", percent_encode(id)),
                    Source::Packed(fragment) => format!("#{fragment}"),
                }) }
                if is_in_editor && lesson.published.file != bridge::editor::text() {
                    <p>{ "The same, as a file for your learners:" }</p>
                    <Button onclick={move |_| {
                        bridge::download(&file_name(&lesson.published.title, "learners.yaml"), &lesson.published.file)
                    }}>{ "Download for learners" }</Button>
                }
            }
        </>
    }
}

fn link(label: &'static str, suffix: String) -> Html {
    html! {
        <>
            <Copyable {label} text={page_url() + &suffix} />
            if suffix.len() > SAFE_LENGTH {
                <p class="muted">
                    { format!("It is {} characters long, and a chat or mail program may cut it off.", suffix.len()) }
                </p>
            }
        </>
    }
}
