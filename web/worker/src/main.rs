//! The core and the lessons as the page calls them.
//!
//! Queries and views cross as postcard bytes, which are quicker to make and to post than JavaScript objects.

use endpoints_core::page::{self, Query, View};
use endpoints_lessons::protocol::Ask;
use endpoints_lessons::{check, draft, is_lesson, puzzle, tutor};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Workspace {
    manifests: page::Workspace,
    /// The text, if it is a lesson file.
    lesson: Option<String>,
}

/// No bytes at all are the query of a page that has just opened.
fn decode_query(bytes: &[u8]) -> Result<Query, JsError> {
    if bytes.is_empty() {
        return Ok(Query::default());
    }
    Ok(postcard::from_bytes(bytes)?)
}

fn encode(answer: &impl serde::Serialize) -> Result<Vec<u8>, JsError> {
    Ok(postcard::to_allocvec(answer)?)
}

#[wasm_bindgen]
impl Workspace {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes UTF-8, since wasm-bindgen copies a string one character at a time.
    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&mut self, utf8: Vec<u8>) -> Result<(), JsError> {
        let text = String::from_utf8(utf8)?;
        self.lesson = is_lesson(&text).then(|| text.clone());
        self.manifests.set_text(if self.lesson.is_some() { String::new() } else { text });
        Ok(())
    }

    pub fn view(&mut self, query: &[u8]) -> Result<Vec<u8>, JsError> {
        let Some(file) = &self.lesson else { return encode(&self.manifests.view(&decode_query(query)?)) };
        let faults = check(file).faults;
        encode(&View::of_lesson(file, faults.into_iter().map(|fault| (fault.line, fault.message))))
    }

    /// The editor's own code reads these, so they cross as JavaScript objects.
    pub fn assist(&self, place: usize, is_pointer: bool) -> Result<JsValue, JsError> {
        let found =
            if is_pointer { Vec::from_iter(self.manifests.explain(place)) } else { self.manifests.complete(place) };
        Ok(serde_wasm_bindgen::to_value(if self.lesson.is_some() { &[][..] } else { &found })?)
    }

    pub fn run(&mut self, query: &[u8], job: &[u8]) -> Result<Vec<u8>, JsError> {
        encode(&self.manifests.run(&decode_query(query)?, &postcard::from_bytes(job)?))
    }
}

/// Each answer is a `Result`, whose error is a sentence for the reader.
#[wasm_bindgen]
pub fn teach(ask: &[u8]) -> Result<Vec<u8>, JsError> {
    match postcard::from_bytes(ask)? {
        Ask::Open(file) => encode(&tutor::open(&file)),
        Ask::Judge(standing) => encode(&tutor::judge(&standing)),
        Ask::Puzzle(seed) => encode(&Ok::<_, String>(puzzle(seed))),
        Ask::Solve(standing) => encode(&tutor::solve(&standing)),
        Ask::Publish(file, sifting) => encode(&tutor::publish(&file, sifting)),
        Ask::Draft(scene, version, service) => encode(&Ok::<_, String>(draft(&scene, version, service.as_ref()))),
    }
}

fn main() {}
