//! For paper, the whole of a listing that the screen shows a window of.
//!
//! A browser prints without waiting for the engine, so the printout is fetched as soon as the page rests.

use std::ops::Range;
use std::rc::Rc;

use endpoints_core::page::{Job, Listing, Query};
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::passages::{brackets, passages};
use super::wording;
use crate::components::Props;
use crate::effects::ask;
use crate::state::Store;

const REST_MS: u32 = 400;

#[hook]
fn use_whole_listing(store: &Store) -> Option<Rc<Listing>> {
    let fetched = use_state(|| None);
    let subject = (store.revision, Query { first_row: None, source_line: None, pod: None, ..store.query.clone() });
    let setter = fetched.setter();
    use_effect_with(subject.clone(), move |subject| {
        let subject = subject.clone();
        let fetch = async move {
            // Without an answer, the printout says what it lacks.
            if let Ok(reply) = ask(&subject.1, Job::Printout).await {
                setter.set(Some((subject, Rc::new(reply.printout))));
            }
        };
        let timeout = Timeout::new(REST_MS, || wasm_bindgen_futures::spawn_local(fetch));
        move || drop(timeout)
    });
    fetched.as_ref().filter(|(about, _)| *about == subject).map(|(_, listing)| listing.clone())
}

#[component]
pub fn Printout(Props { store }: &Props) -> Html {
    let whole = use_whole_listing(store);
    let sheets = use_memo(whole, |whole| whole.as_ref().map(|whole| sheets(store, whole)));
    let shown = &store.shown.listing;
    let (first, last) = (shown.first + 1, shown.first as usize + shown.rows.len());
    html! {
        if let Some(sheets) = &*sheets {
            <div class="printout">{ sheets.clone() }</div>
        } else {
            <p class="printout-pending">
                { format!("These are lines {first} to {last} of {}. Print again for all of them.", shown.total) }
            </p>
        }
    }
}

/// Plain text, since there can be a hundred thousand lines.
fn sheets(store: &Store, listing: &Listing) -> Html {
    let brackets = brackets(&listing.rows);
    let text = |places: Range<usize>, is_head: bool| -> String {
        let line = |place: usize| match brackets[place].filter(|bracket| bracket.opens && !is_head) {
            Some(bracket) => format!("{}  #{}\n", listing.rows[place].text, bracket.note),
            None => format!("{}\n", listing.rows[place].text),
        };
        places.map(line).collect()
    };
    html! {
        <>
            for passage in passages(listing) {
                <div class="printed-passage">
                    if let Some(note) = passage.note {
                        <p><b>{ format!("#{} ", note.number) }</b>{ wording(store, note) }</p>
                    }
                    <pre class="head">{ text(passage.head, true) }</pre>
                    <pre>{ text(passage.tail, false) }</pre>
                </div>
            }
            for remark in &listing.remarks {
                <p class="remark">{ remark }</p>
            }
        </>
    }
}
