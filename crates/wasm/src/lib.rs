//! The core for JavaScript: plain data in and out. `js/index.ts` is the public face of this module.

use endpoints_core::{Analysis, Caller, File};
use endpoints_lessons::Fault;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

const QUESTION: &str = "<question>";

fn to_value(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

#[wasm_bindgen(js_name = checkLesson)]
pub fn check_lesson(text: &str) -> Result<JsValue, JsValue> {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Report<'a> {
        title: Option<&'a str>,
        steps: usize,
        proven_steps: usize,
        faults: &'a [Fault],
    }
    let checked = endpoints_lessons::check(text);
    let (title, steps, proven_steps) = (checked.title(), checked.steps(), checked.proven_steps());
    to_value(&Report { title, steps, proven_steps, faults: &checked.faults })
}

#[wasm_bindgen(js_name = questionText)]
pub fn question_text(tried: &str, saw: &str, from: Option<String>) -> Result<String, JsError> {
    let from = from.map(|from| from.parse::<Caller>()).transpose().map_err(|message| JsError::new(&message))?;
    Ok(endpoints_core::question_text(tried, saw, from))
}

/// Manifests, read once.
#[wasm_bindgen]
pub struct Manifests(Analysis);

#[wasm_bindgen]
impl Manifests {
    #[wasm_bindgen(constructor)]
    pub fn new(name: String, text: String, version: Option<String>, question: Option<String>) -> Result<Self, JsError> {
        let version = version.map(|version| version.parse()).transpose();
        let version = version.map_err(|message: String| JsError::new(&message))?.unwrap_or_default();
        let question = question.map(|text| File::new(QUESTION, text));
        Ok(Self(Analysis::new([File::new(name, text)].into_iter().chain(question).collect(), version)))
    }

    pub fn report(&self) -> Result<JsValue, JsValue> {
        let mut report = self.0.report(None, None);
        // The options are no manifest, and the caller did not write the lines that stand for them.
        report.findings.retain(|finding| finding.file != QUESTION);
        to_value(&report)
    }

    pub fn trace(&self, request: JsValue) -> Result<JsValue, JsValue> {
        let request = serde_wasm_bindgen::from_value(request)?;
        to_value(&self.0.trace(&request).map_err(|message| JsError::new(&message))?)
    }

    pub fn resolve(&self, name: &str, record_type: &str, namespace: &str) -> Result<JsValue, JsValue> {
        let record_type = record_type.parse().map_err(|message: String| JsError::new(&message))?;
        to_value(&self.0.resolve(name, record_type, namespace))
    }

    pub fn kubectl(&self, command: &str, namespace: &str) -> Result<JsValue, JsValue> {
        to_value(&self.0.kubectl_line(command, namespace))
    }
}
