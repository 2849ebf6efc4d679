//! The YAML and its notes. Both follow one grid, in which a passage of lines makes room for its note.

mod line;
mod passages;
mod printout;
mod rows;
mod window;

use endpoints_core::page::{Note, Row};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::components::widgets::terms_in;

use self::passages::passages;
use self::printout::Printout;
use self::rows::Rows;
use self::window::{show_rows, use_window};
use super::Props;
use crate::state::{Action, Selection, Store};

/// A note that spans more rows than this stays in sight while they scroll by.
const LONG_SPAN: u32 = 12;

fn row_at(store: &Store, number: u32) -> Option<&Row> {
    let listing = &store.shown.listing;
    listing.rows.get(number.checked_sub(listing.first)? as usize)
}

fn wording<'a>(store: &'a Store, note: &'a Note) -> &'a str {
    let authored = store.authored_notes().iter().find(|wording| wording.0 == note.number);
    authored.map_or(&note.text, |wording| &wording.1)
}

#[component]
pub fn Listing(Props { store }: &Props) -> Html {
    let (listing, pointed, scroller) = (&store.shown.listing, use_state_eq(|| None::<u32>), use_node_ref());
    let onscroll = use_window(store, &scroller);
    let onpoint = use_callback(pointed.setter(), |number, pointed| pointed.set(number));
    let selected = if let Selection::Row(number) = store.selection { row_at(store, number) } else { None };
    let explained = pointed.and_then(|number| row_at(store, number)).or(selected);
    let lit_note = match store.selection {
        Selection::Note(number) => Some(number),
        _ => explained.and_then(|row| row.note),
    };
    let words = listing.notes.iter().map(|note| &note.text).chain(&listing.remarks).map(String::as_str);
    let hint = if listing.rows.iter().any(|row| row.is_assumed) {
        "Dotted values are assumed. Point at any line, or select it, to learn more."
    } else {
        "Point at any line, or select it, to see what it means and where it came from."
    };
    html! {
        <>
            if listing.total as usize > listing.rows.len() {
                <Printout store={store.clone()} />
            }
            <div class="listing" ref={&scroller} {onscroll} tabindex="-1">
                <div class="annotated" hidden={listing.total == 0}>
                    <Rows store={store.clone()} scroller={scroller.clone()} {onpoint} />
                    <Notes store={store.clone()} scroller={scroller.clone()} {lit_note} />
                </div>
                for remark in &listing.remarks {
                    <p class="remark">{ remark }</p>
                }
                { terms_in(&words.collect::<Vec<_>>().join(" "), "") }
            </div>
            <p class={classes!("help", explained.map(|_| "pointed"))} role="status" hidden={listing.total == 0}>
                { explained.map_or(hint, |row| &row.help) }
            </p>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct NotesProps {
    store: Store,
    scroller: NodeRef,
    lit_note: Option<u32>,
}

#[component]
fn Notes(NotesProps { store, scroller, lit_note }: &NotesProps) -> Html {
    let listing = &store.shown.listing;
    let button = |note: &Note, first: usize, end: usize| {
        let last = listing.rows[..end].iter().rposition(|row| row.note == Some(note.number)).unwrap_or(first);
        let [first, last] = [first, last].map(|place| listing.first + place as u32);
        let (handle, scroller, number, sources) = (store.clone(), scroller.clone(), note.number, note.sources.clone());
        let onclick = move |_| {
            scroller.cast::<HtmlElement>().iter().for_each(|scroller| show_rows(scroller, first, last));
            handle.dispatch(Action::Select(Selection::Note(number), sources.clone()));
        };
        let class = classes!("note", (last - first > LONG_SPAN).then_some("long"));
        html! {
            <button type="button" {class} aria-pressed={(*lit_note == Some(number)).to_string()} {onclick}>
                <span class="marker">{ format!("#{number}") }</span>
                <span>{ wording(store, note) }</span>
            </button>
        }
    };
    html! {
        <div class="notes">
            for passage in passages(listing) {
                <div class="passage" key={passage.note.map_or(0, |note| note.number)}>
                    { passage.note.map(|note| button(note, passage.head.start, passage.tail.end)) }
                </div>
            }
        </div>
    }
}
