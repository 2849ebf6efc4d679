//! A lesson: as its reader plays it, and as its author previews it.

mod preview;
mod task;

use endpoints_lessons::markup::Node;
use endpoints_lessons::protocol::Outline;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::Props;
use super::widgets::{Button, CodeBlock, meanings, rich, sentence, with};
use crate::catalogue::{self, EXAMPLES};
use crate::course::LINKED;
use crate::{bridge, drafts, open};
pub use preview::Preview;
use task::{Hints, Task};

/// The author's words, in the author's language. The page's own stay English.
fn prose(outline: &Outline, text: &[Node]) -> Html {
    html! { <div class="prose" lang={outline.lang.clone()} dir="auto">{ rich(text) }</div> }
}

fn terms(terms: &[(String, String)]) -> Html {
    meanings(terms.iter().map(|(name, meaning)| (name.as_str(), meaning.as_str())))
}

fn files(outline: &Outline) -> Html {
    html! {
        for (name, text) in &outline.files {
            <details class="file" name="file"><summary>{ name }</summary><CodeBlock>{ text }</CodeBlock></details>
        }
    }
}

#[component]
pub fn LessonPanel(Props { store }: &Props) -> Html {
    let task = use_node_ref();
    let stage = store.progress.as_ref().map(|progress| (progress.place, progress.is_met()));
    use_effect_with((task.clone(), stage), |(task, _)| {
        let Some(task) = task.cast::<HtmlElement>() else { return };
        task.set_scroll_top(0);
        // On a phone, the reader has scrolled far below it by the time that a step is met.
        bridge::reveal(&task);
        // The button that moved the lesson on is gone. An embed must not take the focus from its host.
        let document = gloo::utils::document();
        let is_lost = document.active_element().is_none_or(|element| element.tag_name() == "BODY");
        if is_lost && document.has_focus() == Ok(true) {
            let _ = task.focus();
        }
    });
    let Some(progress) = &store.progress else { return Html::default() };
    let outline = &progress.course.outline;
    let new_terms = progress.step().map_or(&[][..], |step| &step.terms);
    let position = match progress.step() {
        Some(_) => format!("Step {} of {}", progress.place + 1, outline.steps.len()),
        None => "✓ Complete".into(),
    };
    html! {
        <section class="lesson" aria-label="Lesson">
            <div class="bar">
                <h2 lang={outline.lang.clone()} dir="auto">{ &outline.title }</h2>
                <span class="muted">{ position }</span>
                { files(outline) }
                <Button class="quiet" onclick={with(store, open::lesson::start_over)}>{ "Start over" }</Button>
                if !store.options.is_embedded { <Leave key={progress.course.id.clone()} store={store.clone()} /> }
            </div>
            if let Some(fault) = &outline.fault {
                <details class="fault">
                    <summary>
                        { "This lesson fails its own check. If a step cannot be done, that is not your fault." }
                    </summary>
                    { sentence(&format!("For its author, {fault}.")) }
                </details>
            }
            <div class="body">
                <div class="task" aria-live="polite" tabindex="0" ref={task}>
                    if progress.step().is_some() {
                        <Task store={store.clone()} />
                    } else {
                        <Ending store={store.clone()} />
                    }
                </div>
                if progress.asked > 0 && progress.is_open() { <Hints store={store.clone()} /> }
                if !outline.text.is_empty() || !new_terms.is_empty() {
                    <div class="about" tabindex="0">
                        if progress.place > 0 { { terms(new_terms) } }
                        { prose(outline, &outline.text) }
                        if progress.place == 0 { { terms(new_terms) } }
                    </div>
                }
            </div>
        </section>
    }
}

/// An author who is trying a lesson out goes back to its text.
#[component]
fn Leave(Props { store }: &Props) -> Html {
    let course = store.progress.as_ref().map(|progress| &progress.course).filter(|own| own.id.starts_with(LINKED));
    let draft = use_state(|| drafts::find(&course?.file));
    match (*draft).clone() {
        Some(key) => html! {
            <Button class="quiet" onclick={with(store, move |store| open::draft(store, &key))}>{ "Edit it" }</Button>
        },
        None => html! {
            <Button class="quiet" onclick={with(store, |store| open::example(store, EXAMPLES[0].0))}>
                { "Leave" }
            </Button>
        },
    }
}

#[component]
fn Ending(Props { store }: &Props) -> Html {
    let id = store.progress.as_ref().map(|progress| progress.course.id.as_str());
    let next =
        catalogue::course().skip_while(|lesson| Some(lesson.0) != id).nth(1).filter(|_| !store.options.is_embedded);
    html! {
        <>
            <p class="step">{ "You have finished this lesson. You can go on trying things in this cluster." }</p>
            if store.puzzle_seed().is_some() {
                <Button class="primary" onclick={with(store, open::lesson::next_puzzle)}>{ "Another fault" }</Button>
            }
            if let Some((name, title)) = next {
                <Button class="primary" onclick={with(store, move |store| open::lesson::named(store, name))}>
                    { format!("Next: {title}") }
                </Button>
            }
        </>
    }
}
