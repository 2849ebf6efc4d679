//! The present step, with what is unmet, its hints and its solution.

use web_sys::Element;
use yew::prelude::*;

use super::{prose, terms};
use crate::components::Props;
use crate::components::widgets::{Button, CodeBlock, Field, on, sentence, with};
use crate::course::Mark;
use crate::state::Action;
use crate::{bridge, effects, teaching};

#[component]
pub fn Task(Props { store }: &Props) -> Html {
    let Some((progress, step)) = store.progress.as_ref().and_then(|progress| Some((progress, progress.step()?))) else {
        return Html::default();
    };
    let next = with(store, |store| store.dispatch(Action::NextStep(effects::snapshot(store).scene())));
    let (outline, dispatcher) = (&progress.course.outline, store.dispatcher());
    html! {
        <>
            <div class="step" tabindex="0">{ prose(outline, &step.text) }</div>
            if let Some(&mark) = progress.marks.get(progress.place) {
                <Button class="primary" onclick={next}>
                    { if progress.is_complete() { "Finish" } else { "Next step" } }
                </Button>
                <div class="met" tabindex="0">
                    <strong>{ if mark == Mark::Skipped { "Skipped" } else { "✓ Done" } }</strong>
                    if mark != Mark::Skipped { { prose(outline, &step.done) } { terms(&step.later_terms) } }
                </div>
            } else {
                if step.asks_a_question {
                    <div class="response">
                        <Field label="Your answer" value={progress.attempt.answer.clone()}
                            onchange={move |answer| dispatcher.dispatch(Action::Answer(answer))} />
                        // Leaving the field for the button is what submits it.
                        <Button onclick={Callback::noop()}>{ "Check" }</Button>
                    </div>
                }
                if !progress.unmet.is_empty() {
                    <p class="unmet" tabindex="0">
                        <strong>{ "Not yet. " }</strong>{ sentence(&progress.unmet.join(" ")) }{ " " }
                        <Button class="link" onclick={with(store, teaching::restart_step)}>
                            { "Start this step again" }
                        </Button>
                    </p>
                }
                <Help store={store.clone()} />
            }
        </>
    }
}

/// One button gives each hint in turn, then shows the solution, then plays it.
#[component]
fn Help(Props { store }: &Props) -> Html {
    let Some((progress, step)) = store.progress.as_ref().and_then(|progress| Some((progress, progress.step()?))) else {
        return Html::default();
    };
    let asked = progress.asked;
    let offer = if asked < step.hints.len() {
        Some(("Hint", on(store, || Action::AskForHelp)))
    } else if step.is_in_doubt {
        Some(("Skip this step", on(store, || Action::SkipStep)))
    } else if progress.shows_solution() {
        Some(("Do it for me", with(store, teaching::solve)))
    } else {
        step.solution.as_ref().map(|_| ("Show the solution", on(store, || Action::AskForHelp)))
    };
    html! { if let Some((label, onclick)) = offer { <Button {onclick}>{ label }</Button> } }
}

/// The hints that were asked for. They have a place of their own, so that the task stays in view.
#[component]
pub fn Hints(Props { store }: &Props) -> Html {
    let (list, asked) = (use_node_ref(), store.progress.as_ref().map_or(0, |progress| progress.asked));
    use_effect_with((list.clone(), asked), |(list, _)| {
        list.cast::<Element>().and_then(|list| list.last_element_child()).iter().for_each(bridge::reveal);
    });
    let Some((progress, step)) = store.progress.as_ref().and_then(|progress| Some((progress, progress.step()?))) else {
        return Html::default();
    };
    html! {
        <div class="hints" ref={list} aria-live="polite" tabindex="0">
            for hint in step.hints.iter().take(asked) {
                <div class="hint">{ prose(&progress.course.outline, hint) }</div>
            }
            if let Some(solution) = step.solution.as_ref().filter(|_| progress.shows_solution()) {
                <div class="hint"><CodeBlock>{ solution }</CodeBlock></div>
            }
        </div>
    }
}
