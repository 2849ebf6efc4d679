//! kubectl in the page: what the commands printed, and the prompt.

use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::Props;
use super::cluster::time;
use super::prompt::Prompt;
use super::widgets::{Button, on};
use crate::console::{Entry, Running};
use crate::course::Progress;
use crate::options::Pane;
use crate::state::{Action, Store};

#[component]
pub fn Console(Props { store }: &Props) -> Html {
    let (log, console) = (use_node_ref(), &store.console);
    let length = (
        console.output.last().map(|last| (Rc::as_ptr(last), last.printed.len())),
        console.waiting.len(),
        console.running.is_some(),
    );
    let running = console.running.as_ref().map(shown_part);
    // Once a loop's window is full the log stops growing, and the reader can scroll back in peace.
    let height = running.iter().flat_map(|entry| &entry.printed).map(|part| part.text.lines().count()).sum::<usize>();
    use_effect_with((log.clone(), length, height, is_paused(store)), |(log, ..)| {
        log.cast::<HtmlElement>().iter().for_each(|log| log.set_scroll_top(log.scroll_height()))
    });
    html! {
        <section class="console" aria-label="Console">
            <div class="log" ref={log} role="log" tabindex="0" aria-label="Output">
                <p class="muted">
                    { "This kubectl talks to the simulated cluster. The prompt shows its namespace. " }
                    { "Type a command or choose one below. Tab completes, and ↑ recalls." }
                </p>
                for entry in &console.output {
                    <Output store={store.clone()} entry={entry.clone()} />
                }
                for command in &console.waiting {
                    <p class="muted waiting">{ format!("{command} …") }</p>
                }
                if let Some(entry) = running {
                    <div aria-live="off"><Output store={store.clone()} {entry} /></div>
                    <p class="muted">
                        { "This runs until you press Ctrl-C. Other commands can run beside it. " }
                        <Button onclick={on(store, || Action::Interrupt)}>{ "Stop it" }</Button>
                    </p>
                }
                if store.query.watch.is_some() {
                    <p class="muted">
                        { "Watching. Change a pod in the Cluster tab to see new rows. " }
                        <Button onclick={on(store, || Action::StopWatch)}>{ "Stop" }</Button>
                    </p>
                }
                if is_paused(store) {
                    <p class="paused" role="status">
                        { format!("The clock is paused at {}, so the cluster stands still. ", time(store.now())) }
                        <Button onclick={on(store, || Action::Play(true))}>{ "Let it run" }</Button>
                    </p>
                }
            </div>
            <Prompt store={store.clone()} />
            <Suggestions store={store.clone()} />
        </section>
    }
}

/// A loop shows only its latest lines, so that it pushes no other output away.
fn shown_part(running: &Running) -> Rc<Entry> {
    const LINES: usize = 8;
    Rc::new(if running.rest.redraws { running.entry.clone() } else { running.entry.tail(LINES) })
}

/// Something is due, and will not happen by itself.
fn is_paused(store: &Store) -> bool {
    !store.is_playing && store.due_round().is_none() && (store.shown.next.is_some() || store.query.rewind.is_some())
}

/// The namespace and name of the Service on show.
fn service(store: &Store) -> (&str, &str) {
    store.shown.service.as_ref().map_or(("default", "NAME"), |id| (&id.namespace, &id.name))
}

#[component]
fn Suggestions(Props { store }: &Props) -> Html {
    let (namespace, name) = service(store);
    let elsewhere =
        store.query.shell.pod.is_none() && store.shown.service.is_some() && namespace != store.shown.namespace;
    let flag = if elsewhere { format!(" -n {namespace}") } else { String::new() };
    let (program, commands) = match store.query.shell.pod {
        Some(_) => ("", vec![format!("curl {name}"), format!("nslookup {name}"), "env".into(), "exit".into()]),
        None => (
            "kubectl ",
            vec![
                "get ep".into(),
                format!("get ep {name} -o yaml"),
                format!("describe svc {name}"),
                "get endpointslices".into(),
                "get pods -o wide".into(),
                "get ep -w".into(),
                "help".into(),
            ],
        ),
    };
    let run = |line: String| on(store, move || Action::Enter(line.clone()));
    let step = store.progress.as_ref().and_then(Progress::step).filter(|_| store.query.shell.pod.is_none());
    html! {
        <div class="suggestions">
            for command in step.iter().flat_map(|step| &step.commands) {
                <Button class="asked" onclick={run(command.clone())}>{ command }</Button>
            }
            { for commands.iter().map(|command| html! {
                <Button onclick={run(format!("{program}{command}{flag}"))}>{ command }</Button>
            }) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct OutputProps {
    store: Store,
    entry: Rc<Entry>,
}

#[component]
fn Output(OutputProps { store, entry }: &OutputProps) -> Html {
    let is_last = store.console.output.last().is_some_and(|last| Rc::ptr_eq(last, entry));
    let aside = if entry.has_failed { "failure" } else { "muted" };
    html! {
        <pre>
            <strong>{ &entry.command }{ "\n" }</strong>
            for part in &entry.printed {
                <span class={part.is_error.then_some(aside)}>{ &part.text }</span>
            }

            if let Some(request) = entry.request.clone().filter(|_| store.options.shows(Pane::Request)) {
                <Button class="link" onclick={on(store, move || Action::Send(Some(request.clone())))}>
                    { if entry.has_failed { "See where it stopped" } else { "Follow this request" } }
                </Button>
            }
            if let Some((label, command)) = entry.offer.clone().filter(|_| is_last) {
                <Button class="link" onclick={on(store, move || Action::Enter(command.clone()))}>{ label }</Button>
            }
        </pre>
    }
}
