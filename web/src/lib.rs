//! The page. `state` is one reducer, `effects` and `open` talk to the world, and `components` only draw.

mod bridge;
mod catalogue;
mod components;
mod console;
mod course;
mod drafts;
mod effects;
mod export;
mod files;
mod host;
mod keeping;
mod open;
mod options;
mod snapshot;
mod state;
mod teaching;

pub fn start() {
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has this element");
    yew::set_custom_panic_hook(Box::new(|panic| bridge::crash(panic.payload_as_str().unwrap_or("a panic"))));
    yew::Renderer::<components::App>::with_root(root).render();
}
