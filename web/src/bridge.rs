//! What `web/ts/app.ts` provides, and plain data across that border.

use js_sys::Promise;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = playground)]
extern "C" {
    pub fn pack(snapshot: &JsValue) -> Promise;
    pub fn unpack(fragment: &str) -> Promise;
    #[wasm_bindgen(js_name = fetchText)]
    pub fn fetch_text(url: &str) -> Promise;
    #[wasm_bindgen(js_name = fetchManifest)]
    pub fn fetch_manifest(url: &str) -> Promise;
    #[wasm_bindgen(js_name = chooseFiles)]
    pub fn choose_files() -> Promise;
    #[wasm_bindgen(js_name = downloadPackage)]
    pub fn download_package(spec: &JsValue) -> Promise;
    #[wasm_bindgen(js_name = openingView)]
    pub fn opening_view() -> Promise;
    pub fn copy(text: &str) -> Promise;
    pub fn download(name: &str, text: &str);
    pub fn reveal(element: &web_sys::Element);
    pub fn crash(message: &str);
}

pub mod editor {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = ["playground", "editor"])]
    extern "C" {
        pub fn listen(listener: &Closure<dyn Fn(String, JsValue)>);
        pub fn attach(parent: &web_sys::Element);
        pub fn text() -> String;
        /// Returns the text's revision.
        pub fn open(text: &str, is_read_only: bool) -> u32;
        pub fn replace(text: &str, is_new_work: bool);
        pub fn deepen(depth: u32);
        pub fn append(lines: &str);
        pub fn undo();
        pub fn redo();
        #[wasm_bindgen(js_name = showFindings)]
        pub fn show_findings(findings: &JsValue, revision: u32);
        #[wasm_bindgen(js_name = applyFix)]
        pub fn apply_fix(fix: &JsValue, revision: u32);
        pub fn light(ranges: &JsValue);
        #[wasm_bindgen(js_name = scrollTo)]
        pub fn scroll_to(line: u32);
    }
}

pub mod engine {
    use js_sys::Promise;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = ["playground", "engine"])]
    extern "C" {
        pub fn view(query: &JsValue) -> Promise;
        pub fn run(query: &JsValue, job: &JsValue) -> Promise;
        pub fn teach(ask: &JsValue) -> Promise;
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_default()
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, String> {
    serde_wasm_bindgen::from_value(value).map_err(|_| "This is not in a form that the playground can read.".into())
}

/// For the engine, which is of the same build.
pub fn to_bytes(value: &impl Serialize) -> JsValue {
    js_sys::Uint8Array::from(&postcard::to_allocvec(value).unwrap_or_default()[..]).into()
}

pub fn from_bytes<T: DeserializeOwned>(bytes: JsValue) -> Result<T, String> {
    let value = postcard::from_bytes(&js_sys::Uint8Array::new(&bytes).to_vec());
    value.map_err(|_| "The playground was updated while it loaded. Reload the page.".into())
}

/// The promise's value, or its error's message.
pub async fn settled(promise: Promise) -> Result<JsValue, String> {
    wasm_bindgen_futures::JsFuture::from(promise)
        .await
        .map_err(|error| error.unchecked_into::<js_sys::Error>().message().into())
}

pub async fn text(promise: Promise) -> Result<String, String> {
    Ok(settled(promise).await?.as_string().unwrap_or_default())
}
