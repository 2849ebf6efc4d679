//! The foot of the answer: what stays folded until it is wanted, and the reply for a forum.

use endpoints_core::page::{Job, count};
use endpoints_core::{Answer, Finding};
use yew::prelude::*;

use super::AnswerProps;
use crate::components::Props;
use crate::components::findings::FindingList;
use crate::components::widgets::{CodeBlock, CopyButton, CopyText, sentence, use_async};
use crate::effects::ask;
use crate::export;
use crate::state::Store;

#[derive(Clone, Copy, PartialEq)]
enum Fold {
    RuledOut,
    Findings,
    Reading,
    Reply,
}

/// One is open at a time, under the row of titles, so that no title moves.
#[component]
pub fn Folds(AnswerProps { store, answer }: &AnswerProps) -> Html {
    let open = use_state(|| None);
    let folds = [
        (Fold::RuledOut, ruled_out(answer)),
        (Fold::Findings, other_findings(store)),
        (Fold::Reading, reading(store, answer)),
        (Fold::Reply, (*open == Some(Fold::Reply)).then(|| carried(store))),
    ];
    let copied = open.setter();
    let (mut titles, mut shown) = (Vec::new(), Html::default());
    for (fold, content) in folds {
        let Some((title, body)) = content else { continue };
        let (is_open, setter) = (*open == Some(fold), open.setter());
        titles.push(html! {
            <button type="button" class="unfold" aria-expanded={is_open.to_string()}
                onclick={move |_| setter.set((!is_open).then_some(fold))}>{ title }</button>
        });
        if is_open {
            shown = html! { <div class="unfolded">{ body }</div> };
        }
    }
    html! {
        <>
            <div class="folds">
                { for titles }
                <span class="reply" onclick={move |_| copied.set(Some(Fold::Reply))}>
                    <CopyButton class="quiet" text={reply(store)}>{ "Copy as a reply" }</CopyButton>
                </span>
            </div>
            { shown }
        </>
    }
}

fn carried(store: &Store) -> (String, Html) {
    ("What was copied".into(), html! { <Carried store={store.clone()} /> })
}

fn ruled_out(answer: &Answer) -> Option<(String, Html)> {
    let items = answer.ruled_out.iter().map(|reason| html! { <li>{ sentence(reason) }</li> });
    let list = html! { <ul class="ruled-out">{ for items }</ul> };
    (!answer.ruled_out.is_empty()).then(|| ("What was ruled out".into(), list))
}

fn other_findings(store: &Store) -> Option<(String, Html)> {
    let (findings, more) = (store.other_findings(), store.unlisted_findings());
    let total = findings.len() + more;
    let list = html! { <FindingList store={store.clone()} {findings} {more} /> };
    (store.folds_findings() && total > 0).then(|| (count(total, "other finding"), list))
}

/// Without a question, the notes on reading are listed with the other findings.
fn reading(store: &Store, answer: &Answer) -> Option<(String, Html)> {
    let reading = answer.reading.as_ref().filter(|_| store.has_question())?;
    let offers_fix = |finding: &&Finding| finding.is_about_reading() && finding.fix.is_some();
    let findings: Vec<Finding> = store.shown.findings.iter().filter(offers_fix).cloned().collect();
    let body = html! {
        <>
            <p>{ sentence(reading) }</p>
            if !findings.is_empty() { <FindingList store={store.clone()} {findings} /> }
        </>
    };
    Some(("How the text was read".into(), body))
}

fn reply(store: &Store) -> CopyText {
    let store = store.clone();
    CopyText::later(move || {
        let store = store.clone();
        async move { export::reply(&store).await }
    })
}

/// What the button has copied: the reply, and the text in its link.
#[component]
fn Carried(Props { store }: &Props) -> Html {
    let own = store.clone();
    let carried = use_async(store.latest_revision, move |_| async move {
        Some((ask(&own.query, Job::Reply(None)).await.ok()?.text, ask(&own.query, Job::Redact).await.ok()?.text))
    });
    let Some((reply, text)) = carried.flatten() else { return Html::default() };
    html! {
        <>
            <p>{ "The reply says this, and ends with a link that holds your text without its values:" }</p>
            <CodeBlock class="carried">{ reply }{ "\n" }{ text }</CodeBlock>
        </>
    }
}
