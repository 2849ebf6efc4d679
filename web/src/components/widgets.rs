//! Small pieces that several parts use.

mod buttons;
mod hooks;
mod inputs;
mod menu;

use endpoints_core::page::Term;
use endpoints_lessons::markup::{self, Attribute, Node};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::state::{Action, Store};

pub use buttons::{Button, CopyButton, CopyText, Toggle};
pub use hooks::{use_async, use_modal};
pub use inputs::{Checkbox, Field, Select, TextArea};
pub use menu::Menu;

pub type Click = Callback<MouseEvent>;

pub fn on(store: &Store, action: impl Fn() -> Action + 'static) -> Click {
    let store = store.dispatcher();
    Callback::from(move |_| store.dispatch(action()))
}

pub fn with(store: &Store, act: impl Fn(&Store) + 'static) -> Click {
    let store = store.clone();
    Callback::from(move |_| act(&store))
}

/// The value of the field or list that an event is from.
pub fn value(event: &Event) -> String {
    let value = event.target().and_then(|target| js_sys::Reflect::get(&target, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.unchecked_into::<Element>().closest(selector).ok()?
}

#[derive(Properties, PartialEq)]
pub struct CodeProps {
    #[prop_or_default]
    pub class: &'static str,
    pub children: Html,
}

/// A block of text that may scroll, and so must take the focus.
#[component]
pub fn CodeBlock(CodeProps { class, children }: &CodeProps) -> Html {
    html! { <pre class={*class} tabindex="0">{ children.clone() }</pre> }
}

/// The meanings of the terms that `text` is the first to use.
pub fn terms_in(text: &str, earlier: &str) -> Html {
    meanings(Term::new_in(text, earlier).into_iter().map(|term| (term.name, term.meaning)))
}

pub fn meanings<'a>(terms: impl Iterator<Item = (&'a str, &'a str)>) -> Html {
    let line = |(name, meaning): (&str, &str)| html! { <p class="term"><dfn>{ name }</dfn>{ ": " }{ meaning }</p> };
    terms.map(line).collect()
}

/// A sentence with `code` and **strong** in it.
pub fn sentence(text: &str) -> Html {
    rich(&markup::sentence(text))
}

pub fn rich(nodes: &[Node]) -> Html {
    nodes.iter().map(node).collect()
}

fn node(node: &Node) -> Html {
    let (tag, attribute, children) = match node {
        Node::Text(text) => return text.clone().into(),
        Node::Element { tag, attribute, children } => (tag, attribute, children),
    };
    let mut element = VTag::new(tag.clone());
    match attribute {
        Some((Attribute::Start, number)) => element.add_attribute("start", number.clone()),
        Some((Attribute::Href, address)) => {
            element.add_attribute("href", address.clone());
            // The lesson stays open, and the other site learns nothing of it.
            element.add_attribute("target", "_blank");
            element.add_attribute("rel", "noopener noreferrer");
        }
        None => {}
    }
    element.add_children(children.iter().map(self::node));
    element.into()
}
