//! The editor, with the findings under it.

use yew::prelude::*;

use super::Props;
use super::findings::Findings;
use super::widgets::{Button, with};
use crate::bridge::{self, editor};
use crate::effects::attempt;
use crate::open;

#[component]
pub fn Manifests(Props { store }: &Props) -> Html {
    let host = use_node_ref();
    use_effect_with(host.clone(), |host| host.cast().iter().for_each(editor::attach));
    let choose = with(store, |store| {
        let handle = store.clone();
        attempt(store, async move {
            open::files(&handle, bridge::settled(bridge::choose_files()).await?);
            Ok(())
        });
    });
    let options = &store.options;
    let title = match (store.shown.is_lesson, options.is_embedded) {
        (true, _) => "Your lesson",
        (false, true) => "Manifests",
        (false, false) => "Your manifests",
    };
    html! {
        <section class="manifests" aria-label="Manifests">
            <div class="bar">
                <h2>{ title }</h2>
                if store.is_example && !options.is_embedded && !options.is_read_only {
                    <p class="invitation">{ "Paste your own here, with any request that fails." }</p>
                }
                if options.is_read_only {
                    <span class="muted">{ "read-only" }</span>
                } else {
                    <Button class="quiet" onclick={|_| editor::undo()}>{ "Undo" }</Button>
                    if store.undoable.depth < store.undoable.deepest {
                        <Button class="quiet redo" onclick={|_| editor::redo()}>{ "Redo" }</Button>
                    }
                    if !options.is_embedded { <Button class="quiet" onclick={choose}>{ "Open files…" }</Button> }
                }
            </div>
            <div class="editor" ref={host} />
            if !store.is_hidden { <Findings store={store.clone()} /> }
        </section>
    }
}
