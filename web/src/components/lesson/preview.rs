//! The lesson that is in the editor, with all its steps at once.

use std::rc::Rc;

use endpoints_core::page::count;
use endpoints_lessons::protocol::{Ask, Outline, StepOutline};
use yew::prelude::*;

use super::{files, prose};
use crate::bridge::{self, editor};
use crate::components::widgets::{Button, CodeBlock, with};
use crate::components::{Props, sharing};
use crate::{export, open, teaching};

#[component]
pub fn Preview(Props { store }: &Props) -> Html {
    // The last outline stays while the text cannot be read.
    let (outline, is_readable) = (use_state(|| None::<Rc<Outline>>), use_state_eq(|| false));
    let setters = (outline.setter(), is_readable.setter());
    use_effect_with(store.latest_revision, move |_| {
        wasm_bindgen_futures::spawn_local(async move {
            let opened = teaching::ask(Ask::Open(editor::text())).await;
            setters.1.set(opened.is_ok());
            opened.into_iter().for_each(|outline| setters.0.set(Some(Rc::new(outline))));
        });
    });
    let name = export::file_name(outline.as_ref().map_or("", |outline| &outline.title), "yaml");
    html! {
        <section class={classes!("result", "preview", (!*is_readable).then_some("stale"))} aria-label="Preview">
            <div class="bar">
                <h2>{ "Preview" }</h2>
                <Button class="primary" onclick={with(store, open::lesson::try_out)}>{ "Try it" }</Button>
                <Button onclick={move |_| bridge::download(&name, &editor::text())}>{ "Download" }</Button>
                if !store.options.is_embedded {
                    <Button onclick={with(store, sharing::open_embed)}>{ "Ship it…" }</Button>
                }
            </div>
            { verdict(store.shown.finding_count as usize, outline.as_deref()) }
            if let Some(outline) = &*outline {
                <div class="pages" tabindex="0">
                    <h3 class="title" lang={outline.lang.clone()} dir="auto">{ &outline.title }</h3>
                    { prose(outline, &outline.text) }
                    { files(outline) }
                    for (number, own) in (1..).zip(&outline.steps) {
                        { step(outline, number, own) }
                    }
                </div>
            }
        </section>
    }
}

fn verdict(faults: usize, outline: Option<&Outline>) -> Html {
    let unproven = outline.map_or(0, |outline| (outline.steps.len() + 1).saturating_sub(outline.starts.len()));
    let (class, text) = match (faults, unproven) {
        (0, 0) => ("holds", "✓ It checks: each goal is unmet when its step begins, and met by its solution.".into()),
        (0, _) => ("muted", format!("No fault, but a missing solution leaves {} unproven.", count(unproven, "step"))),
        _ => ("fails", format!("✕ It fails its check, with {} marked in the text.", count(faults, "fault"))),
    };
    html! { <p class={classes!("verdict", class)} role="status">{ text }</p> }
}

fn step(outline: &Outline, number: usize, step: &StepOutline) -> Html {
    html! {
        <article>
            <h4 class="muted">{ format!("Step {number}") }</h4>
            { prose(outline, &step.text) }
            for hint in &step.hints {
                <div class="hint">{ prose(outline, hint) }</div>
            }
            <div class="hint">
                <CodeBlock>{ step.solution.as_deref().unwrap_or("The reader is shown no solution.") }</CodeBlock>
            </div>
            if !step.done.is_empty() { <div class="met">{ prose(outline, &step.done) }</div> }
        </article>
    }
}
