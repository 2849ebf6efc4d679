use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn open(handover: JsValue) -> Result<(), JsError> {
    endpoints_web::kit::show(handover).map_err(|message| JsError::new(&message))
}

fn main() {}
