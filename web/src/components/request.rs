//! The Request view: choose a client and an address, and see each hop.

use endpoints_core::page::NamespacedName;
use endpoints_core::page::RequestView;
use endpoints_core::{Hop, HopVerdict, Request};
use yew::prelude::*;

use super::Props;
use super::widgets::{Field, Select, on, terms_in, value};
use crate::state::{Action, Selection, Store};

/// How many of the Service's addresses stand under the form. The field suggests them all.
const MOST_TARGETS: usize = 8;
const METHODS: [&str; 7] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

#[component]
pub fn RequestPane(Props { store }: &Props) -> Html {
    let Some(view) = &store.shown.request else { return html! { <div class="request" /> } };
    html! {
        <div class="request">
            <Form store={store.clone()} view={view.clone()} />
            { match &view.trace {
                Err(fault) => html! { <p class="fails" role="alert">{ format!("Nothing was sent: {fault}.") }</p> },
                Ok(trace) => html! {
                    <div class="way">
                        <ol class="hops">
                            for (hop, number) in trace.hops.iter().zip(0..) {
                                <HopRow store={store.clone()} hop={hop.clone()} {number} />
                            }
                        </ol>
                        <p class="outcome" role="status">{ &trace.summary }</p>
                        { terms_in(&words_of(trace), "") }
                    </div>
                },
            } }
            if view.spread.len() > 1 {
                <Spread store={store.clone()} view={view.clone()} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ViewProps {
    store: Store,
    view: RequestView,
}

impl ViewProps {
    /// Sends the request with one choice changed. What the reader has not chosen goes on following the Service.
    fn change(&self, set: fn(&mut Request, &RequestView, String)) -> Callback<String> {
        let (store, view) = (self.store.clone(), self.view.clone());
        Callback::from(move |choice: String| {
            let mut request = store.query.request.clone().unwrap_or_default();
            set(&mut request, &view, choice);
            store.dispatch(Action::Send(Some(request)));
        })
    }
}

#[component]
fn Spread(ViewProps { store, view }: &ViewProps) -> Html {
    let bar = |count: u32| "▮".repeat(count as usize);
    let again = store.query.request.clone();
    html! {
        <div class="spread">
            // Above the list, whose length changes with each press.
            <div class="title">
                <h3>{ "Where a dozen connections went" }</h3>
                <button type="button" onclick={on(store, move || Action::Send(again.clone()))}>
                    { "Send 12 more" }
                </button>
            </div>
            <ul>
                for (name, count) in &view.spread {
                    <li>
                        <code>{ name }</code>
                        <span><span aria-hidden="true">{ bar(*count) }</span>{ " " }{ count }</span>
                    </li>
                }
            </ul>
        </div>
    }
}

#[component]
fn Form(props: &ViewProps) -> Html {
    let (view, request) = (&props.view, &props.view.request);
    let from = request.from.as_deref().unwrap_or_default();
    let namespace = request.namespace.as_deref().unwrap_or_default();
    let client = from.strip_prefix("pod/").map_or(from.into(), |name| format!("{namespace}/{name}"));
    let mut clients = vec![("pod".into(), "any pod".into()), ("outside".into(), "outside the cluster".into())];
    clients.extend(view.pods.iter().map(|(namespace, name)| (format!("{namespace}/{name}"), format!("pod {name}"))));
    if clients.iter().all(|(known, _)| *known != client) {
        clients.push((client.clone(), from.replace('/', " ")));
    }
    let same = |choice: &str| (choice.to_owned(), choice.to_owned());
    html! {
        <div class="route">
            <Select label="From" choices={clients} chosen={client} onchange={props.change(set_client)} />
            if !from.contains('/') {
                <Select label="Node" choices={view.nodes.iter().map(|node| same(node)).collect::<Vec<_>>()}
                    chosen={request.node.clone().unwrap_or_default()}
                    onchange={props.change(|request, _, node| request.node = Some(node))} />
            }
            <Select label="Protocol" choices={Vec::from(["TCP", "UDP", "SCTP"].map(same))}
                chosen={request.protocol.clone().unwrap_or_default()}
                onchange={props.change(|request, _, protocol| request.protocol = Some(protocol))} />
            <Target store={props.store.clone()} view={view.clone()} />
            if view.reads_headers {
                <Select label="Method" choices={Vec::from(METHODS.map(same))}
                    chosen={request.method.clone().unwrap_or("GET".into())}
                    onchange={props.change(|request, _, method| request.method = Some(method))} />
                <Field label="Headers" placeholder="version: two | Host: shop.example"
                    value={request.headers.join(" | ")} onchange={props.change(set_headers)} />
            }
        </div>
    }
}

#[component]
fn Target(props: &ViewProps) -> Html {
    let (view, choose) = (&props.view, props.change(set_target));
    let typed = use_state(|| None::<String>);
    let (type_in, finish, send) = (typed.setter(), typed.setter(), choose.clone());
    let onchange = move |event: Event| {
        finish.set(None);
        send.emit(value(&event));
    };
    let link = |(target, _): &(String, String)| {
        let choice = target.clone();
        let onclick = choose.reform(move |_| choice.clone());
        html! { <li><button type="button" class="link" {onclick}>{ target }</button></li> }
    };
    html! {
        <>
            <label class="field">
                <span>{ "To" }</span>
                <input type="text" list="targets" spellcheck="false" autocapitalize="off" autocomplete="off"
                    value={typed.as_ref().unwrap_or(&view.request.target).clone()} {onchange}
                    oninput={move |event: InputEvent| type_in.set(Some(value(&event)))} />
            </label>
            <ul class="targets" aria-label="Addresses of this Service">
                { for view.targets.iter().take(MOST_TARGETS).map(link) }
            </ul>
            <datalist id="targets">
                for (target, _) in &view.targets {
                    <option value={target.clone()} />
                }
            </datalist>
        </>
    }
}

fn set_client(request: &mut Request, _: &RequestView, choice: String) {
    (request.from, request.namespace) = match choice.parse() {
        Ok(NamespacedName { namespace, name }) => (Some(format!("pod/{name}")), Some(namespace.into())),
        Err(_) => (Some(choice), None),
    };
}

fn set_headers(request: &mut Request, _: &RequestView, text: String) {
    request.headers = text.split(" | ").map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect();
}

fn set_target(request: &mut Request, view: &RequestView, target: String) {
    if let Some((_, protocol)) = view.targets.iter().find(|(known, _)| *known == target) {
        request.protocol = Some(protocol.clone());
    }
    request.target = target;
}

#[derive(Properties, PartialEq)]
struct HopProps {
    store: Store,
    hop: Hop,
    number: u32,
}

#[component]
fn HopRow(HopProps { store, hop, number }: &HopProps) -> Html {
    let (class, mark, word) = match hop.verdict {
        HopVerdict::Pass => ("holds", "✓", "passes"),
        HopVerdict::Fail => ("fails", "✕", "stops it"),
        HopVerdict::Partial => ("doubt", "◐", "stops some"),
        _ => ("doubt", "?", "cannot be told"),
    };
    let selection = Selection::Hop(*number);
    let lines: Vec<_> = hop.lines.iter().map(|place| (place.line, place.end_line)).collect();
    html! {
        <li>
            <button type="button" class="hop" aria-pressed={(store.selection == selection).to_string()}
                onclick={on(store, move || Action::Select(selection, lines.clone()))}>
                <span {class} role="img" aria-label={word}>{ mark }</span>
                <strong>{ &hop.name }</strong>
                <span>
                    { &hop.reason }
                    if let Some(place) = hop.lines.first() {
                        <span class="muted">{ format!(" (line {})", place.line) }</span>
                    }
                </span>
            </button>
        </li>
    }
}

fn words_of(trace: &endpoints_core::Trace) -> String {
    trace.hops.iter().map(|hop| format!("{} {} ", hop.name, hop.reason)).collect()
}
