//! The lesson's current step, with its hints and solution.

use std::cmp::Ordering;

use endpoints_core::page::{Job, Query, Reply};
use endpoints_lessons::{Move, Stage};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::Props;
use super::widgets::{Button, CodeBlock, Field, paragraphs, with};
use crate::bridge::editor;
use crate::catalogue::{EXAMPLES, LESSONS};
use crate::effects::{self, ask, attempt};
use crate::open;
use crate::state::{Action, Store};

#[component]
pub fn LessonPanel(Props { store }: &Props) -> Html {
    let task = use_node_ref();
    let stage = store.progress.as_ref().map(|progress| (progress.place, progress.is_met));
    use_effect_with((task.clone(), stage), |(task, _)| {
        // The button that moved the lesson on is gone. An embed must not take the focus from its host.
        let document = gloo::utils::document();
        let is_lost = document.active_element().is_none_or(|element| element.tag_name() == "BODY");
        if let Some(task) = task.cast::<HtmlElement>().filter(|_| is_lost && document.has_focus() == Ok(true)) {
            let _ = task.focus();
        }
    });
    let Some(progress) = &store.progress else { return Html::default() };
    let (lesson, id) = (&progress.lesson, progress.id.clone());
    let position = match progress.step() {
        Some(_) => format!("Step {} of {}", progress.place + 1, lesson.steps.len()),
        None => "✓ Complete".into(),
    };
    html! {
        <section class="lesson" aria-label="Lesson">
            <div class="bar">
                <h2>{ &lesson.title }</h2>
                <span class="muted">{ position }</span>
                <Button class="quiet" onclick={with(store, move |store| open::lesson(store, &id, true))}>
                    { "Start over" }
                </Button>
                if !store.options.is_embedded {
                    <Button class="quiet" onclick={with(store, |store| open::example(store, EXAMPLES[0].0))}>
                        { "Leave" }
                    </Button>
                }
            </div>
            <div class="body">
                <div class="task" aria-live="polite" tabindex="0" ref={task}>
                    if progress.step().is_some() {
                        <Task key={format!("{} {}", progress.id, progress.place)} store={store.clone()} />
                    } else {
                        <Ending store={store.clone()} />
                    }
                </div>
                if !lesson.text.is_empty() { <div class="about" tabindex="0">{ paragraphs(&lesson.text) }</div> }
            </div>
        </section>
    }
}

#[component]
fn Task(Props { store }: &Props) -> Html {
    let Some((progress, step)) = store.progress.as_ref().and_then(|progress| Some((progress, progress.step()?))) else {
        return Html::default();
    };
    let next = with(store, |store| store.dispatch(Action::NextStep(Box::new(effects::snapshot(store)))));
    let (dispatcher, answer) = (store.dispatcher(), &progress.attempt.answer);
    html! {
        <>
            <div class="step">{ paragraphs(&step.text) }</div>
            if progress.is_met {
                <Button class="primary" onclick={next}>
                    { if progress.is_complete() { "Finish" } else { "Next step" } }
                </Button>
                <div class="met"><strong>{ "✓ Done" }</strong>{ paragraphs(&step.done) }</div>
            } else {
                if step.goal.answer.is_some() {
                    <div class="answer">
                        <Field label="Your answer" value={answer.clone()}
                            onchange={move |answer| dispatcher.dispatch(Action::Answer(answer))} />
                        // Leaving the field for the button is what submits it.
                        <Button onclick={Callback::noop()}>{ "Check" }</Button>
                        if !answer.is_empty() { <span class="fails">{ "✕ Not yet" }</span> }
                    </div>
                }
                <Help store={store.clone()} />
            }
        </>
    }
}

/// One button gives each hint in turn, then shows the solution, then plays it.
#[component]
fn Help(Props { store }: &Props) -> Html {
    let (asked, latest) = (use_state(|| 0), use_node_ref());
    use_effect_with((latest.clone(), *asked), |(latest, _)| {
        let Some(hint) = latest.cast::<HtmlElement>() else { return };
        // Which of the two scrolls depends on the width. `scrollIntoView` would move a host's page too.
        for around in [".task", ".body"].into_iter().filter_map(|selector| hint.closest(selector).ok()?) {
            around.set_scroll_top(hint.offset_top());
        }
    });
    let Some(step) = store.progress.as_ref().and_then(|progress| progress.step()) else { return Html::default() };
    let (count, setter) = (*asked, asked.setter());
    let more = Callback::from(move |_| setter.set(count + 1));
    let (label, onclick) = match count.cmp(&step.hints.len()) {
        Ordering::Less => ("Hint", more),
        Ordering::Equal => ("Show the solution", more),
        Ordering::Greater => ("Do it for me", with(store, solve)),
    };
    let mark = |place: usize| if place + 1 == count { latest.clone() } else { NodeRef::default() };
    html! {
        <>
            <Button {onclick}>{ label }</Button>
            for (place, hint) in step.hints.iter().take(count).enumerate() {
                <div class="hint" ref={mark(place)}>{ paragraphs(hint) }</div>
            }
            if count > step.hints.len() {
                <div class="hint" ref={latest.clone()}>
                    <CodeBlock>{ step.solution.iter().map(describe).collect::<String>() }</CodeBlock>
                </div>
            }
        </>
    }
}

fn describe(solution_move: &Move) -> String {
    match solution_move {
        Move { replace: Some(old), with: Some(new), .. } => {
            format!("Replace\n{}\nwith\n{}\n", old.trim_end(), new.trim_end())
        }
        Move { append: Some(document), .. } => format!("Add\n---\n{}\n", document.trim_end()),
        Move { run: Some(command), .. } => format!("$ {command}\n"),
        _ => format!("Answer: {}\n", solution_move.answer.as_deref().unwrap_or_default()),
    }
}

/// Goes back to the start of the step and plays its solution. The reader's own edits are an undo away.
fn solve(store: &Store) {
    let Some(progress) = store.progress.clone() else { return };
    let mut page = Page(store.clone());
    attempt(store, async move {
        let Some(step) = progress.step() else { return Ok(()) };
        let (mut text, mut query) = (progress.start.text.clone(), progress.start.query());
        query.service = progress.service();
        page.0.dispatch(Action::SetHistory(query.history.clone()));
        let played = step.play(&mut text, &mut query, &mut page).await;
        played.map_err(|cause| format!("The solution no longer fits ({cause}). Start the lesson over."))
    });
}

struct Page(Store);

impl Stage for Page {
    fn set_text(&mut self, text: &str) {
        editor::replace(text);
    }

    fn answer(&mut self, answer: &str) {
        self.0.dispatch(Action::Answer(answer.into()));
    }

    async fn run(&mut self, query: &Query, command: &str) -> Result<Reply, String> {
        let reply = ask(query, Job::Run(command.into())).await?;
        self.0.dispatch(Action::Ran(command.into(), Box::new(reply.clone())));
        Ok(reply)
    }
}

#[component]
fn Ending(Props { store }: &Props) -> Html {
    let id = store.progress.as_ref().map(|progress| progress.id.as_str());
    let next = LESSONS.iter().skip_while(|lesson| Some(lesson.0) != id).nth(1).filter(|_| !store.options.is_embedded);
    html! {
        <>
            <p class="step">{ "You have finished this lesson. The cluster is yours to play with." }</p>
            if let Some(&(name, title)) = next {
                <Button class="primary" onclick={with(store, move |store| open::lesson(store, name, false))}>
                    { format!("Next: {title}") }
                </Button>
            }
        </>
    }
}
