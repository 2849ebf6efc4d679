//! The Share dialog: a link to the manifests, to the lesson, or to each.

use yew::prelude::*;

use super::dialog::{Copyable, SharingProps, alert, use_lesson, use_parcel};
use super::file_name;
use super::parcel::{self, Source, WRITTEN, home};
use super::snippets::percent_encode;
use crate::bridge;
use crate::components::widgets::Button;

/// Chats and mail programs tend to cut a longer link.
const SAFE_LENGTH: usize = 8000;

#[component]
pub(super) fn Share(SharingProps { handover }: &SharingProps) -> Html {
    let id = parcel::open_lesson(handover);
    let ((choice, parcel), (warnings, lesson)) = (use_parcel(handover), use_lesson(handover, id));
    let is_written = id == Some(WRITTEN);
    html! {
        <>
            if !is_written {
                { choice }
                { match parcel.map(|parcel| parcel.link) {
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
                if is_written {
                    <p>{ "The link holds the lesson, and opens on its first step. No server stores or sees it." }</p>
                } else {
                    <p>{ "That link opens without the lesson. For the lesson itself:" }</p>
                }
                { link("Copy lesson link", match &lesson.source {
                    Source::Named(id) => format!("?lesson={}", percent_encode(id)),
                    Source::Packed(fragment) => format!("#{fragment}"),
                }) }
                if is_written && lesson.published.file != bridge::editor::text() {
                    <p>{ "The solutions that it withholds are left out, as they are from this file:" }</p>
                    <Button onclick={move |_| {
                        bridge::download(&file_name(&lesson.published.title, "learners.yaml"), &lesson.published.file)
                    }}>{ "Download for learners" }</Button>
                }
            }
        </>
    }
}

fn link(label: &'static str, ending: String) -> Html {
    html! {
        <>
            <Copyable {label} text={home() + &ending} />
            if ending.len() > SAFE_LENGTH {
                <p class="muted">
                    { format!("It is {} characters long, and a chat or mail program may cut it off.", ending.len()) }
                </p>
            }
        </>
    }
}
