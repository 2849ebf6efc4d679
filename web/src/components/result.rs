//! The pane of results: its tabs, what is chosen, and the ways to take a result away.

use endpoints_core::Format;
use endpoints_core::page::{Job, Standing};
use yew::prelude::*;

use super::Props;
use super::answer::{AnswerPanel, QuestionForm};
use super::findings::Findings;
use super::header::Release;
use super::listing::Listing;
use super::overview::ServiceOverview;
use super::panes::Tabs;
use super::request::RequestPane;
use super::widgets::{Button, CodeBlock, CopyButton, CopyText, Field, Menu, Toggle, on, sentence, with};
use crate::bridge;
use crate::effects::{ask, attempt};
use crate::options::Pane;
use crate::state::{Action, Store};

#[component]
pub fn ResultPane(Props { store }: &Props) -> Html {
    html! {
        <section class={classes!("result", store.shown.is_stale.then_some("stale"))} aria-label="Result">
            <div class="bar">
                <Tabs store={store.clone()} panes={&Pane::RESULTS[..]} chosen={store.pane} />
                if store.options.is_embedded {
                    <ServiceOverview store={store.clone()} />
                    <Release store={store.clone()} />
                }
            </div>
            if !store.prediction.is_empty() {
                <p class="stale-note">{ format!("You predicted: {}", store.prediction) }</p>
            }
            if let Some(answer) = store.answer.clone() { <AnswerPanel store={store.clone()} {answer} /> }
            if store.shown.service.is_none() {
                if !store.has_question() { <p class="empty">{ sentence(why_empty(store)) }</p> }
            } else if store.pane == Pane::Request {
                <RequestPane store={store.clone()} />
            } else {
                <Objects store={store.clone()} />
            }
            if !store.options.shows(Pane::Editor) { <Findings store={store.clone()} /> }
            if store.invites_question() { <QuestionForm store={store.clone()} /> }
            if store.shown.is_stale {
                <p class="stale-note last">
                    { "The text cannot be read at the moment. This is the last good result." }
                </p>
            }
        </section>
    }
}

fn why_empty(store: &Store) -> &str {
    if !store.shown.summary.is_empty() {
        &store.shown.summary
    } else if store.shown.is_broken {
        "There is nothing to show until the text can be read. The finding says what to do."
    } else if store.progress.is_some() {
        "There is no Service yet. Once there is one, its Endpoints show here."
    } else {
        "There is no Service here yet. Paste one with its Pods or Deployment, \
         or the output of kubectl get svc,ep,pods -o yaml."
    }
}

#[component]
fn Objects(Props { store }: &Props) -> Html {
    let view = &store.shown;
    let has_traffic = view.picture.groups.iter().any(|group| group.standing == Standing::Ready);
    let has_rows = view.listing.total > 0;
    // A question has one answer, and the summary may ask for another command.
    let has_summary = if has_rows {
        !has_traffic && store.progress.is_none() && !store.answers_for_service()
    } else {
        !(store.has_question() && store.answers_for_service())
    };
    html! {
        <>
            if has_summary { <p class="summary">{ &view.summary }</p> }
            if has_rows {
                <CodeBlock class="table">
                    <span class="command">{ format!("$ {}\n", view.listing.command) }</span>
                    { &view.table }
                </CodeBlock>
                <ListingTools store={store.clone()} />
            }
            <Listing store={store.clone()} />
        </>
    }
}

#[component]
fn ListingTools(Props { store }: &Props) -> Html {
    let (is_full, handle) = (store.query.is_full, store.clone());
    let yaml = CopyText::later(move || {
        let query = handle.query.clone();
        async move { Ok(ask(&query, Job::Export(Format::Text, Vec::new())).await?.text) }
    });
    html! {
        <div class="tools">
            <code class="command">{ format!("$ {} -o yaml", store.shown.listing.command) }</code>
            if store.query.open.iter().any(|id| !id.starts_with("group")) {
                <Button class="quiet" onclick={on(store, || Action::FoldAll)}>{ "Fold again" }</Button>
            }
            <div class="switch">
                <Toggle is_on={!is_full} onclick={on(store, || Action::SetFull(false))}>{ "Listing" }</Toggle>
                <Toggle is_on={is_full} onclick={on(store, || Action::SetFull(true))}>{ "Full" }</Toggle>
            </div>
            <CopyButton text={yaml}>{ if is_full { "Copy" } else { "Copy in full" } }</CopyButton>
            <Downloads store={store.clone()} />
        </div>
    }
}

#[component]
fn Downloads(Props { store }: &Props) -> Html {
    let download = |format: Format, extension: &'static str| {
        with(store, move |store| {
            let (query, service) =
                (store.query.clone(), store.shown.service.clone().map(|id| id.name).unwrap_or_default());
            let kind = if store.pane == Pane::Slices { "endpointslices" } else { "endpoints" };
            let job = Job::Export(format, store.authored_notes().into());
            attempt(store, async move {
                let name = format!("{service}-{kind}.{extension}");
                bridge::download(&name, &ask(&query, job).await?.text);
                Ok(())
            });
        })
    };
    html! {
        <Menu label="Download">
            <Button onclick={download(Format::Text, "yaml")}>{ "Clean YAML" }</Button>
            <Button onclick={download(Format::Markdown, "md")}>{ "With notes, as Markdown" }</Button>
            <Button onclick={download(Format::Html, "html")}>{ "With notes, as HTML" }</Button>
            <Button onclick={|_| drop(gloo::utils::window().print())}>{ "Print…" }</Button>
        </Menu>
    }
}

/// Stands in for the result until the reader has guessed it.
#[component]
pub fn Prediction(Props { store }: &Props) -> Html {
    let dispatcher = store.dispatcher();
    html! {
        <section class="result prediction">
            <h2>{ "Predict first" }</h2>
            <p>{ "Which addresses will the Endpoints list, are they ready, and on which ports?" }</p>
            <Field label="Your prediction" value={store.prediction.clone()}
                onchange={move |guess| dispatcher.dispatch(Action::Predict(guess))} />
            <Button class="primary" onclick={on(store, || Action::Reveal)}>{ "Show the result" }</Button>
        </section>
    }
}
