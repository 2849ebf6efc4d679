//! The one answer that heads the result: what was asked, the verdict, and what to do next.

mod folds;
mod output;
mod question;

use std::rc::Rc;

use endpoints_core::{Answer, AnswerKind, Place};
use yew::prelude::*;

use super::findings::FixButton;
use super::widgets::{Button, CopyButton, CopyText, on, sentence, terms_in};
use crate::state::{Action, Store};
use folds::Folds;
use output::OutputForm;
pub use question::QuestionForm;

/// More links than this would bury the sentence.
const MOST_LINES: usize = 3;

#[derive(Properties, PartialEq)]
pub struct AnswerProps {
    pub store: Store,
    pub answer: Rc<Answer>,
}

#[component]
pub fn AnswerPanel(AnswerProps { store, answer }: &AnswerProps) -> Html {
    let (class, label) = match answer.kind {
        AnswerKind::Cause => ("cause", "✕ Cause"),
        AnswerKind::Likely => ("likely", "▲ Likely cause"),
        AnswerKind::NoFault => ("no-fault", "✓ No fault"),
        AnswerKind::CannotTell => ("cannot-tell", "? Cannot tell yet"),
    };
    html! {
        <div class={classes!("answer", class)} role="group" aria-label="Answer">
            if let Some(question) = &answer.question {
                <p class="question">{ question }{ line_links(store, answer.question_line.as_slice()) }</p>
            }
            <p class="conclusion" aria-live="polite">
                <strong class="severity">{ label }</strong>
                { sentence(&answer.message) }
                { line_links(store, &answer.lines) }
            </p>
            <Remedy store={store.clone()} answer={answer.clone()} />
            { terms_in(&format!("{} {}", answer.message, answer.remedy.as_deref().unwrap_or_default()), "") }
            <Folds store={store.clone()} answer={answer.clone()} />
        </div>
    }
}

fn line_links(store: &Store, places: &[Place]) -> Html {
    let link = |&Place { line, end_line, .. }: &Place| {
        let show = on(store, move || Action::ShowLines((line, end_line)));
        html! { <>{ " " }<Button class="link" onclick={show}>{ format!("line {line}") }</Button></> }
    };
    // What a command made has no line.
    places.iter().filter(|place| place.line > 0).take(MOST_LINES).map(link).collect()
}

#[component]
fn Remedy(AnswerProps { store, answer }: &AnswerProps) -> Html {
    // The button says as much.
    let is_fix_title = |remedy: &str| answer.fix.as_ref().is_some_and(|fix| fix.title == remedy.trim_end_matches('.'));
    let remedy = answer.remedy.as_ref().filter(|remedy| store.options.is_read_only || !is_fix_title(remedy));
    html! {
        <>
            if let Some(remedy) = remedy { <p class="remedy">{ sentence(remedy) }</p> }
            if let Some(fix) = answer.fix.clone() {
                <FixButton store={store.clone()} {fix} revision={store.answer_revision} />
            }
            if let Some(command) = &answer.next {
                <div class="next">
                    <span>{ if answer.wants_output { "Run" } else { "Try" } }</span>
                    <code>{ command }</code>
                    <CopyButton text={CopyText::of(command.clone())}>{ "Copy command" }</CopyButton>
                </div>
                if answer.wants_output && !store.options.is_read_only { <OutputForm command={command.clone()} /> }
            }
        </>
    }
}
