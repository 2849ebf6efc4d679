//! The Service on show, and a list of them all with how each is doing.

use endpoints_core::Severity;
use endpoints_core::page::{NamespacedName, Overview, ServiceEntry};
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::Props;
use super::widgets::sentence;
use crate::state::{Action, Store};

#[component]
pub fn ServiceOverview(Props { store }: &Props) -> Html {
    let (root, opener) = (use_node_ref(), use_node_ref());
    let (overview, is_open) = (&store.shown.overview, store.query.overview.is_some());
    let Some(shown) = store.shown.service.as_ref().filter(|_| overview.total > 1) else { return Html::default() };
    let close = {
        let (dispatcher, opener) = (store.dispatcher(), opener.clone());
        Callback::from(move |()| {
            focus(opener.cast());
            dispatcher.dispatch(Action::FilterServices(None));
        })
    };
    let dispatcher = store.dispatcher();
    let onclick = move |_| dispatcher.dispatch(Action::FilterServices((!is_open).then(String::new)));
    let (dispatcher, inside) = (store.dispatcher(), root.clone());
    let onfocusout = move |event: FocusEvent| {
        let next = event.related_target().map(wasm_bindgen::JsCast::unchecked_into::<web_sys::Node>);
        if is_open && inside.get().is_some_and(|root| !root.contains(next.as_ref())) {
            dispatcher.dispatch(Action::FilterServices(None));
        }
    };
    let onkeydown = {
        let close = close.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                close.emit(());
            }
        }
    };
    // Safari gives a clicked button no focus, so the list would close on the press and open again on the click.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <div class="overview" ref={root} {onfocusout} {onkeydown}>
            <button type="button" class="opener" ref={opener} aria-expanded={is_open.to_string()}
                {onclick} {onmousedown}>
                <span class="unseen">{ "Service " }</span>
                <strong>
                    if let Some((namespace, name)) = title(shown, overview).split_once('/') {
                        <span class="namespace">{ namespace }</span><span>{ format!("/{name}") }</span>
                    } else {
                        <span>{ title(shown, overview) }</span>
                    }
                </strong>
                <span class="tally">
                    { format!(" ({} Services", overview.total) }
                    // In a lesson, findings would give the answer away.
                    if overview.broken > 0 && store.progress.is_none() {
                        { ", " }<span class="fails">{ format!("{} broken", overview.broken) }</span>
                    }
                    { ")" }
                </span>
            </button>
            if is_open { <ServiceList store={store.clone()} {close} /> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ListProps {
    store: Store,
    close: Callback<()>,
}

#[component]
fn ServiceList(ListProps { store, close }: &ListProps) -> Html {
    let (filter, overview) = (use_node_ref(), &store.shown.overview);
    use_effect_with(filter.clone(), |filter| focus(filter.cast()));
    let dispatcher = store.dispatcher();
    let oninput = move |event: InputEvent| {
        dispatcher.dispatch(Action::FilterServices(Some(event.target_unchecked_into::<HtmlInputElement>().value())))
    };
    let (dispatcher, close) = (store.dispatcher(), close.clone());
    let choose = Callback::from(move |id| {
        dispatcher.dispatch(Action::ShowService(id));
        close.emit(());
    });
    let (first, enter) = (overview.entries.first().map(|entry| entry.id.clone()), choose.clone());
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(id) = first.clone().filter(|_| event.key() == "Enter") {
            // Otherwise the key would go on to press the opener, which takes the focus.
            event.prevent_default();
            enter.emit(id);
        }
    };
    let status = match overview.found.map(|found| (found, found as usize - overview.entries.len())) {
        Some((0, _)) => "No Service matches.".into(),
        Some((_, more @ 1..)) => format!("{more} more are not shown. Type part of a name to find one."),
        _ => String::new(),
    };
    html! {
        <div class="services" tabindex="-1">
            <input type="search" ref={filter} aria-label="Filter Services" placeholder="Filter by name or namespace"
                spellcheck="false" autocapitalize="off" {oninput} {onkeydown} />
            <ul aria-label="Services">
                for entry in &overview.entries {
                    <Entry entry={entry.clone()} title={title(&entry.id, overview)} choose={&choose}
                        is_shown={store.shown.service.as_ref() == Some(&entry.id)}
                        has_finding={store.progress.is_none()} />
                }
            </ul>
            <p class="muted" role="status">{ status }</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct EntryProps {
    entry: ServiceEntry,
    title: String,
    is_shown: bool,
    has_finding: bool,
    choose: Callback<NamespacedName>,
}

#[component]
fn Entry(EntryProps { entry, title, is_shown, has_finding, choose }: &EntryProps) -> Html {
    let id = entry.id.clone();
    let worst = entry.worst.as_ref().filter(|_| *has_finding).map(|(severity, message)| match severity {
        Severity::Error => ("fails", "✕ Error ", message),
        Severity::Warning => ("warns", "▲ Warning ", message),
        Severity::Info => ("muted", "Note ", message),
    });
    let ready = match (entry.ready, entry.listed) {
        (ready, listed) if ready < listed => format!("{ready} of {listed} ready"),
        (ready, _) => format!("{ready} ready"),
    };
    html! {
        <li>
            <button type="button" aria-current={is_shown.then_some("true")}
                onclick={choose.reform(move |_| id.clone())}>
                <strong>{ title }</strong>
                <span class="count">{ ready }</span>
                if let Some((class, label, message)) = worst {
                    <span class="worst"><b {class}>{ label }</b>{ sentence(message) }</span>
                }
            </button>
        </li>
    }
}

/// The namespace is left out where all share one.
fn title(id: &NamespacedName, overview: &Overview) -> String {
    match id.name.as_str() {
        "" => "(no name)".into(),
        name if overview.has_one_namespace => name.into(),
        _ => id.to_string(),
    }
}

fn focus(element: Option<HtmlElement>) {
    let _ = element.map(|element| element.focus());
}
