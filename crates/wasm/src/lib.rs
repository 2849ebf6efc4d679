//! The core for JavaScript: plain data in and out. `js/index.ts` is the public face of this module.

use endpoints_core::{Analysis, File, page};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

fn to_value(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

/// Manifests, read once.
#[wasm_bindgen]
pub struct Manifests(Analysis);

#[wasm_bindgen]
impl Manifests {
    #[wasm_bindgen(constructor)]
    pub fn new(name: String, text: String, version: &str) -> Result<Self, JsError> {
        let version = version.parse().map_err(|message: String| JsError::new(&message))?;
        Ok(Self(Analysis::new(vec![File::new(name, text)], version)))
    }

    pub fn report(&self) -> Result<JsValue, JsValue> {
        to_value(&self.0.report(None, None))
    }

    pub fn kubectl(&self, command: &str, namespace: &str) -> Result<JsValue, JsValue> {
        to_value(&self.0.kubectl_line(command, namespace))
    }
}

/// The page's workspace.
#[wasm_bindgen]
#[derive(Default)]
pub struct Workspace(page::Workspace);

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

    pub fn view(&mut self, query: JsValue) -> Result<JsValue, JsValue> {
        to_value(&self.0.view(&from_value(query)?))
    }

    pub fn run(&mut self, query: JsValue, job: JsValue) -> Result<JsValue, JsValue> {
        to_value(&self.0.run(&from_value(query)?, &from_value(job)?))
    }
}
