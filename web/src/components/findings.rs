//! What is wrong with the text, and the fixes.

use endpoints_core::{Finding, Fix, Severity};
use yew::prelude::*;

use super::Props;
use super::widgets::{Button, CopyButton, CopyText, on, sentence, terms_in};
use crate::bridge::{editor, to_js};
use crate::state::{Action, Store};

#[component]
pub fn Findings(Props { store }: &Props) -> Html {
    let (view, findings) = (&store.shown, store.other_findings());
    if findings.is_empty() || store.folds_findings() {
        return Html::default();
    }
    let list = html! { <FindingList store={store.clone()} {findings} more={store.unlisted_findings()} /> };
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
pub struct ListProps {
    pub store: Store,
    pub findings: Vec<Finding>,
    /// How many are left out.
    #[prop_or_default]
    pub more: usize,
}

#[component]
pub fn FindingList(ListProps { store, findings, more }: &ListProps) -> Html {
    let items = findings.iter().scan(String::new(), |earlier, finding| {
        let terms = terms_in(&finding.message, earlier);
        *earlier += &format!(" {}", finding.message);
        Some(html! { <Item store={store.clone()} finding={finding.clone()} {terms} /> })
    });
    html! {
        <ul class="findings" aria-label="Findings" tabindex="0">
            { for items }
            if *more > 0 {
                <li class="more">{ format!("{more} more are not shown. Choose a Service to see its own first.") }</li>
            }
        </ul>
    }
}

#[derive(Properties, PartialEq)]
struct ItemProps {
    store: Store,
    finding: Finding,
    terms: Html,
}

#[component]
fn Item(ItemProps { store, finding, terms }: &ItemProps) -> Html {
    let (class, label) = match finding.severity {
        Severity::Error => ("error", "✕ Error"),
        Severity::Warning => ("warning", "▲ Warning"),
        Severity::Info => ("info", "Note"),
    };
    let show = |line: u32| on(store, move || Action::ShowLines((line, line)));
    html! {
        <li {class}>
            <p><strong class="severity">{ label }</strong>{ sentence(&finding.message) }</p>
            { terms.clone() }
            if let Some(command) = &finding.command { <p><code>{ command }</code></p> }
            <div class="actions">
                if let Some(fix) = finding.fix.clone() {
                    <FixButton store={store.clone()} {fix} revision={store.latest_revision} />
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

#[derive(Properties, PartialEq)]
pub struct FixProps {
    pub store: Store,
    pub fix: Fix,
    /// Of the text that the fix was made for.
    pub revision: u32,
}

#[component]
pub fn FixButton(&FixProps { ref store, ref fix, revision }: &FixProps) -> Html {
    if store.options.is_read_only {
        return Html::default();
    }
    let (title, fix) = (format!("Fix: {}", fix.title), fix.clone());
    let onclick = move |event: MouseEvent| {
        // By the second click of a double click, another fix stands under the pointer.
        if event.detail() <= 1 {
            editor::apply_fix(&to_js(&fix), revision);
        }
    };
    html! { <Button class="primary" disabled={revision != store.latest_revision} {onclick}>{ title }</Button> }
}
