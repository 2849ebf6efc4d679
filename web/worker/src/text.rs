//! The editor's text, copied in one call. wasm-bindgen would copy it in a script's loop, one character at a time.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "string")]
    pub type JsText;
    #[wasm_bindgen(method, getter)]
    fn length(this: &JsText) -> usize;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsText, bytes: &mut [u8]) -> Encoded;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsText) -> Vec<u8>;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> usize;
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

impl JsText {
    pub fn copy(&self) -> String {
        let mut bytes = vec![0; self.length()];
        // Only ASCII fits in a byte a character.
        if ENCODER.with(|encoder| encoder.encode_into(self, &mut bytes)).read() < bytes.len() {
            bytes = ENCODER.with(|encoder| encoder.encode(self));
        }
        String::from_utf8(bytes).expect("TextEncoder writes UTF-8")
    }
}
