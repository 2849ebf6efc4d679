//! What both dialogs say about the contents of a link.

use std::rc::Rc;

use endpoints_core::page::list;
use endpoints_lessons::protocol::{Published, Sifting};
use yew::prelude::*;

use super::alert;
use crate::catalogue;
use crate::components::widgets::{Checkbox, CodeBlock, use_async};
use crate::export::{self, ExportedLesson, ExportedManifests};
use crate::state::{Dialog, State};

/// The choice to leave the manifests' values out, and the manifests as chosen.
#[hook]
pub fn use_manifests(state: &Rc<State>) -> (Html, Option<ExportedManifests>) {
    let is_redacted = use_state(|| !export::is_public(state));
    let own = state.clone();
    let exported = use_async(*is_redacted, move |redacts| async move { ExportedManifests::of(&own, redacts).await });
    let setter = is_redacted.setter();
    let choice = html! {
        <>
            <Checkbox label="Leave the values out" checked={*is_redacted} onchange={move |is_on| setter.set(is_on)} />
            { match &exported {
                Some(Ok(manifests)) => contents(manifests, *is_redacted, state.dialog == Some(Dialog::Share)),
                Some(Err(message)) => alert(message),
                None => Html::default(),
            } }
        </>
    };
    (choice, exported.and_then(Result::ok))
}

/// The same choice for the lesson with this id, and the lesson once it may go out.
#[hook]
pub fn use_lesson(state: &Rc<State>, id: Option<&str>) -> (Html, Option<ExportedLesson>) {
    let (is_sifted, agreed) = (use_state(|| true), use_state(Vec::new));
    // A shipped lesson is public already.
    let is_own = id.is_some_and(|id| !catalogue::is_shipped(id));
    let (own, sifting) = (state.clone(), if is_own && *is_sifted { Sifting::On } else { Sifting::Off });
    let load =
        move |(id, sifting): (Option<String>, _)| async move { Some(ExportedLesson::of(&own, &id?, sifting).await) };
    let loaded = use_async((id.map(String::from), sifting), load).flatten();
    let needed = loaded.iter().flatten().flat_map(|lesson| lesson.published.needed.clone()).collect::<Vec<_>>();
    let may_go = needed.is_empty() || needed == *agreed;
    let (sift, agree, values) = (is_sifted.setter(), agreed.setter(), needed.clone());
    let choice = html! {
        <>
            if is_own {
                <Checkbox label="Leave the lesson's values out" checked={*is_sifted}
                    onchange={move |is_on| sift.set(is_on)} />
            }
            if !needed.is_empty() {
                <div class="notice" role="alert">
                    { "▲ The lesson's steps need these values. Change the steps, or let the values go out:" }
                    <CodeBlock class="carried needed">{ needed.join("\n") }</CodeBlock>
                    <Checkbox label="Keep these values" checked={may_go}
                        onchange={move |is_on| agree.set(if is_on { values.clone() } else { Vec::new() })} />
                </div>
            }
            { match &loaded {
                Some(Ok(lesson)) if is_own && may_go => lesson_contents(&lesson.published, *is_sifted),
                Some(Err(message)) => alert(message),
                _ => Html::default(),
            } }
        </>
    };
    (choice, loaded.and_then(Result::ok).filter(|_| may_go))
}

fn lesson_contents(published: &Published, is_sifted: bool) -> Html {
    html! {
        <>
            if let Some(fault) = &published.fault {
                { alert(&format!("▲ The lesson fails its check, and will tell its readers so ({fault}).")) }
            }
            { warning(&published.secrets, is_sifted) }
            <details class="contents">
                <summary>{ "What the lesson carries" }</summary>
                <CodeBlock class="carried">{ &published.file }</CodeBlock>
            </details>
        </>
    }
}

fn warning(secrets: &[String], is_sifted: bool) -> Html {
    let holds = (!secrets.is_empty()).then(|| format!("Your text holds {}. ", list(secrets)));
    html! {
        if is_sifted {
            <p class="muted">
                { holds }
                { "Only what the analysis reads is kept, without comments. " }
                { "Names, labels, images and addresses stay." }
            </p>
        } else if let Some(holds) = holds {
            <p class="notice">{ "▲ " }{ holds }{ "Anyone who gets the link can read all of it." }</p>
        }
    }
}

fn contents(manifests: &ExportedManifests, is_redacted: bool, is_open: bool) -> Html {
    html! {
        <>
            { warning(&manifests.secrets, is_redacted) }
            <details class="contents" open={is_open}>
                <summary>{ "What the link carries" }</summary>
                <CodeBlock class="carried">{ &manifests.text }</CodeBlock>
                if !manifests.events.is_empty() { <CodeBlock class="carried actions">{ &manifests.events }</CodeBlock> }
            </details>
        </>
    }
}
