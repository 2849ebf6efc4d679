//! The messages that the page posts to a page that embeds it. `docs/embedding.md` lists them, and hosts rely on them.

use endpoints_core::page::Listing;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::prelude::*;

use crate::bridge::to_js;
use crate::course::{Mark, Progress};
use crate::snapshot::Snapshot;

/// Any host may listen, so a message to all holds a height or a lesson's marks, never the reader's text.
const ANY_SITE: &str = "*";
const OWN_SITE: &str = "/";

/// In pixels, with some to spare: what stands above a listing, each of its rows, and what a note adds.
const PRINTED_HEAD: u32 = 320;
const PRINTED_ROW: u32 = 21;
const PRINTED_NOTE: u32 = 48;

fn post(site: &str, fields: &[(&str, JsValue)]) {
    let message = js_sys::Object::new();
    fields.iter().for_each(|(key, value)| drop(js_sys::Reflect::set(&message, &(*key).into(), value)));
    let _ = window().parent().map(|parent| parent.map(|parent| parent.post_message(&message, site)));
}

fn of_type(name: &str) -> (&'static str, JsValue) {
    ("type", format!("endpoints-playground:{name}").into())
}

/// An embed fills its frame, and asks for more only if the frame is lower than `least`.
pub fn report_height(least: f64) {
    let Some(app) = document().get_element_by_id("app") else { return };
    let measured = app.clone();
    let report = Closure::<dyn Fn()>::new(move || {
        let height = JsValue::from(measured.get_bounding_client_rect().height().ceil().max(least));
        post(ANY_SITE, &[of_type("height"), ("height", height.clone())]);
        post(ANY_SITE, &[("subject", "lti.frameResize".into()), ("height", height)]);
    });
    let _ = web_sys::ResizeObserver::new(report.into_js_value().unchecked_ref()).map(|observer| observer.observe(&app));
}

/// A frame cannot grow on paper, so its host is told how much room the listing will take there.
pub fn report_print_height(listing: &Listing) {
    let height = PRINTED_HEAD + listing.total * PRINTED_ROW + listing.notes.len() as u32 * PRINTED_NOTE;
    let root = document_element().unchecked_into::<web_sys::HtmlElement>();
    let _ = root.style().set_property("--print-height", &format!("{height}px"));
    post(ANY_SITE, &[of_type("print-height"), ("height", height.into())]);
}

pub fn report_progress(progress: &Progress) {
    let mut steps = progress.marks.clone();
    steps.resize(progress.course.outline.steps.len(), Mark::Open);
    let solved = (1..).zip(&steps).filter(|(_, mark)| **mark == Mark::Solved).map(|(number, _)| number);
    let report = |name: &str| {
        let fields = [
            of_type(name),
            ("lesson", (&progress.course.id).into()),
            ("title", (&progress.course.outline.title).into()),
            ("steps", to_js(&steps)),
            ("solved", to_js(&solved.clone().collect::<Vec<u32>>())),
            ("score", to_js(&(progress.score() as u32))),
        ];
        post(ANY_SITE, &fields);
    };
    report("lesson-progress");
    if progress.is_complete() {
        report("lesson-complete");
    }
}

/// For `web/ts/launch.ts`, which has an LMS keep it. A page of the same site could read it anyway.
pub fn report_saved(saved: &Snapshot) {
    // Only a frame in its own site has this. Elsewhere the browser would log each message that it refused.
    if let Ok(Some(_)) = window().frame_element() {
        post(
            OWN_SITE,
            &[of_type("saved"), ("saved", to_js(&Snapshot { console: None, request: None, ..saved.clone() }))],
        );
    }
}
