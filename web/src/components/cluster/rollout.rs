//! What makes a rollout watchable: the count of a stream of requests, and the offer to play an edit.

use endpoints_core::page::count;
use yew::prelude::*;

use super::toolbar::Offers;
use crate::components::Props;
use crate::components::widgets::sentence;

#[component]
pub fn RequestStream(Props { store }: &Props) -> Html {
    let Some(traffic) = store.shown.traffic.as_ref().filter(|traffic| !traffic.assumptions.is_empty()) else {
        return Html::default();
    };
    let failed: u32 = traffic.failures.iter().map(|(count, _)| count).sum();
    html! {
        <details class="traffic">
            <summary class={if failed == 0 { "holds" } else { "fails" }}>
                { format!("{} sent, {failed} failed", count(traffic.sent as usize, "request")) }
            </summary>
            for (count, reason) in &traffic.failures {
                <p><strong>{ count }</strong>{ " " }{ sentence(reason) }</p>
            }
            <p class="muted">{ sentence(&traffic.assumptions) }</p>
        </details>
    }
}

#[component]
pub fn EditedTemplates(Props { store }: &Props) -> Html {
    html! {
        for (title, play) in store.edited_templates() {
            <p class="edited">
                { format!("You edited the template of {title}. That changed its pods from the start. ") }
                <Offers store={store.clone()} class="link"
                    offers={vec![("Play the edit as a rollout".to_owned(), play.clone())]} />
            </p>
        }
    }
}
