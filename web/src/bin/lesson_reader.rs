//! The lesson reader as a module of its own, so that serde_yaml loads only when a lesson is opened.

use endpoints_lessons::Lesson;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = readLesson)]
pub fn read_lesson(text: &str) -> Result<Vec<u8>, JsError> {
    let lesson = Lesson::read(text).map_err(|fault| {
        JsError::new(&format!("The lesson is malformed at line {}: {}.", fault.line, fault.message))
    })?;
    Ok(postcard::to_allocvec(&lesson).unwrap_or_default())
}

fn main() {}
