//! The core as the page uses it, in a module of its own so that it can run in a worker.
//!
//! Queries and views cross as postcard bytes: that is less code than building objects, and quicker to post.

use endpoints_core::page::{self, Query};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Workspace(page::Workspace);

/// No bytes at all are the query of a page that has just opened.
fn decode(query: &[u8]) -> Option<Query> {
    if query.is_empty() { Some(Query::default()) } else { postcard::from_bytes(query).ok() }
}

/// Nothing at all asks for the whole engine.
fn encode(answer: &impl serde::Serialize) -> Option<Vec<u8>> {
    postcard::to_allocvec(answer).ok().filter(|_| !page::needs_extras())
}

#[wasm_bindgen]
impl Workspace {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&mut self, text: String) {
        self.0.set_text(text);
    }

    #[wasm_bindgen(js_name = isBroken)]
    pub fn is_broken(&self) -> bool {
        self.0.is_broken()
    }

    pub fn view(&mut self, query: &[u8]) -> Option<Vec<u8>> {
        encode(&self.0.view(&decode(query)?))
    }

    pub fn run(&mut self, query: &[u8], job: &[u8]) -> Option<Vec<u8>> {
        encode(&self.0.run(&decode(query)?, &postcard::from_bytes(job).ok()?))
    }
}

pub fn main() {}
