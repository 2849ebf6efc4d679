//! The page. `state` is one reducer, `effects` and `open` talk to the world, and `components` only draw.
//!
//! `kit` is the Share and Embed dialogs. It is a program of its own, which loads when one of them is first wanted.

mod bridge;
mod catalogue;
mod components;
mod course;
mod drafts;
mod effects;
mod files;
mod host;
mod keeping;
pub mod kit;
mod open;
mod options;
mod snapshot;
mod state;
mod teaching;

use yew::{AppHandle, BaseComponent, Renderer};

pub fn start() {
    mount::<components::App>("app", ());
}

fn mount<Root: BaseComponent>(id: &str, props: Root::Properties) -> AppHandle<Root> {
    let root = gloo::utils::document().get_element_by_id(id).expect("index.html has this element");
    yew::set_custom_panic_hook(Box::new(|panic| bridge::crash(panic.payload_as_str().unwrap_or("a panic"))));
    Renderer::with_root_and_props(root, props).render()
}
