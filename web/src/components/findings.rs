//! What is wrong with the text, and the fixes.

use endpoints_core::{Finding, Severity};
use yew::prelude::*;

use super::Props;
use super::widgets::{Button, CopyButton, CopyText, on, sentence};
use crate::bridge::editor;
use crate::state::{Action, Selection, Store};

#[component]
pub fn Findings(Props { store }: &Props) -> Html {
    let view = &store.shown;
    if view.findings.is_empty() {
        return Html::default();
    }
    let more = view.finding_count as usize - view.findings.len();
    let list = html! {
        <ul class="findings" aria-label="Findings" tabindex="0">
            { for view.findings.iter().enumerate().map(|(place, finding)| html! {
                <Item store={store.clone()} {place} finding={finding.clone()} />
            }) }
            if more > 0 {
                <li class="more">{ format!("{more} more are not shown. Choose a Service to see its own first.") }</li>
            }
        </ul>
    };
    // In a lesson they would give the answer away.
    if store.progress.is_none() || view.is_broken || view.is_lesson {
        return list;
    }
    html! {
        <details class="spoiler">
            <summary>{ format!("Show the findings ({})", view.finding_count) }</summary>
            { list }
        </details>
    }
}

#[derive(Properties, PartialEq)]
struct ItemProps {
    store: Store,
    place: usize,
    finding: Finding,
}

#[component]
fn Item(&ItemProps { ref store, place, ref finding }: &ItemProps) -> Html {
    let (class, label) = match finding.severity {
        Severity::Error => ("error", "✕ Error"),
        Severity::Warning => ("warning", "▲ Warning"),
        Severity::Info => ("info", "Note"),
    };
    let show = |line: u32| on(store, move || Action::Select(Selection::None, vec![(line, line)]));
    let apply = move |event: MouseEvent| {
        // By the second click of a double click, another fix stands under the pointer.
        if event.detail() <= 1 {
            editor::apply_fix(place);
        }
    };
    html! {
        <li {class}>
            <p><strong class="severity">{ label }</strong>{ sentence(&finding.message) }</p>
            if let Some(command) = &finding.command { <p><code>{ command }</code></p> }
            <div class="actions">
                if let Some(fix) = finding.fix.as_ref().filter(|_| !store.options.is_read_only) {
                    <Button class="primary" onclick={apply}>{ format!("Fix: {}", fix.title) }</Button>
                }
                if let Some(command) = finding.command.clone() {
                    <CopyButton class="primary" text={CopyText::of(command)}>
                        { "Copy command" }
                    </CopyButton>
                }
                if finding.line > 0 {
                    <Button class="link" onclick={show(finding.line)}>{ format!("line {}", finding.line) }</Button>
                }
                { for finding.related.iter().map(|related| html! {
                    <Button class="link" onclick={show(related.line)}>
                        { format!("line {}: {}", related.line, related.message) }
                    </Button>
                }) }
            </div>
        </li>
    }
}
