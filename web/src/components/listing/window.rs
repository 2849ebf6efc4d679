//! Only a window of rows is drawn. Padding stands for the rest, and scrolling moves the window.

use endpoints_core::page::{FIRST_WINDOW, WINDOW};
use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::state::{Action, Selection, Store};

/// As `--row` in the styles.
const ROW_HEIGHT: i32 = 20;
/// The window moves by so many rows at a time.
const STEP: u32 = 8;
/// Kept in sight around a row that is scrolled to.
const CONTEXT: i32 = 3 * ROW_HEIGHT;

/// What must hold still while the window moves, since notes and wrapped lines make some rows taller.
#[derive(Clone, Copy)]
enum Anchor {
    Row { number: u32, top: i32 },
    End,
}

pub fn drawn_row(scroller: &HtmlElement, number: u32) -> Option<HtmlElement> {
    Some(scroller.query_selector(&format!("[data-row='{number}']")).ok()??.unchecked_into())
}

/// Where a row is, or would be if it were drawn.
fn top_of(scroller: &HtmlElement, number: u32) -> i32 {
    drawn_row(scroller, number).map_or(number as i32 * ROW_HEIGHT, |row| row.offset_top())
}

/// The first row in view.
fn top_row(scroller: &HtmlElement, first: u32, count: u32) -> u32 {
    let (top, last) = (scroller.scroll_top(), first + count.saturating_sub(1));
    let below = top - top_of(scroller, last);
    if below > 0 {
        return last + (below / ROW_HEIGHT) as u32;
    }
    let drawn: Vec<u32> = (first..last).collect();
    match drawn.partition_point(|&number| top_of(scroller, number) < top) {
        0 => first.min((top / ROW_HEIGHT) as u32),
        above => first + above as u32,
    }
}

/// Scrolls the listing alone, never the page or an embed's host, and no further than it must.
pub fn show_rows(scroller: &HtmlElement, first: u32, last: u32) {
    let highest = top_of(scroller, first) - ROW_HEIGHT;
    let lowest = top_of(scroller, last) + CONTEXT - scroller.client_height();
    scroller.set_scroll_top(scroller.scroll_top().max(lowest).min(highest));
}

/// Returns the scroller's listener.
#[hook]
pub fn use_window(store: &Store, scroller: &NodeRef) -> Callback<Event> {
    let (listing, query) = (&store.shown.listing, &store.query);
    let (first, count, total) = (listing.first, listing.rows.len() as u32, listing.total);
    let anchor = use_mut_ref(|| None);

    let (node, held) = (scroller.clone(), anchor.clone());
    use_effect_with((first, total - first - count), move |&(before, after)| {
        let Some(scroller) = node.cast::<HtmlElement>() else { return };
        for (name, rows) in [("--rows-before", before), ("--rows-after", after)] {
            // Through the object model, since a strict CSP forbids a style attribute.
            let _ = scroller.style().set_property(name, &rows.to_string());
        }
        match held.take() {
            Some(Anchor::End) => scroller.set_scroll_top(scroller.scroll_height()),
            Some(Anchor::Row { number, top }) => {
                let drift = drawn_row(&scroller, number).map_or(0, |row| row.offset_top() - top);
                if drift != 0 {
                    scroller.set_scroll_top(scroller.scroll_top() + drift);
                }
            }
            None => {}
        }
    });

    let node = scroller.clone();
    use_effect_with((query.start, query.tab, query.is_full, store.shown.service.clone()), move |_| {
        node.cast::<HtmlElement>().iter().for_each(|scroller| scroller.set_scroll_top(0));
    });

    let node = scroller.clone();
    use_effect_with(listing.reveal.filter(|_| store.selection == Selection::None), move |&reveal| {
        if let Some((scroller, row)) = node.cast::<HtmlElement>().zip(reveal) {
            show_rows(&scroller, row, row + 2);
        }
    });

    // The first window is a usual screenful, and a taller listing needs a whole one.
    let (node, dispatcher) = (scroller.clone(), store.dispatcher());
    use_effect_with(count == FIRST_WINDOW && total > count, move |&is_first| {
        let fill = move || {
            let height = node.cast::<HtmlElement>().map_or(0, |scroller| scroller.client_height());
            if height > FIRST_WINDOW as i32 * ROW_HEIGHT {
                dispatcher.dispatch(Action::ScrollTo(0));
            }
        };
        let watch = is_first.then(|| {
            fill();
            EventListener::new(&gloo::utils::window(), "resize", move |_| fill())
        });
        move || drop(watch)
    });

    let store = store.clone();
    Callback::from(move |event: Event| {
        let scroller: HtmlElement = event.target_unchecked_into();
        let number = top_row(&scroller, first, count);
        let wanted = (number.saturating_sub(WINDOW / 6) / STEP * STEP).min(total.saturating_sub(WINDOW));
        let is_at_end = scroller.scroll_top() + scroller.client_height() + 1 >= scroller.scroll_height();
        let held = match drawn_row(&scroller, number) {
            _ if is_at_end => Some(Anchor::End),
            row => row.map(|row| Anchor::Row { number, top: row.offset_top() }),
        };
        anchor.replace(held.filter(|_| wanted != first));
        if Some(wanted) != store.query.first_row {
            store.dispatch(Action::ScrollTo(wanted));
        }
    })
}
