//! What the browser keeps. Each thing that the reader opens and changes is a draft, so none replaces another.
//!
//! Keys: `current` names what a new tab opens; `draft.MILLISECONDS` and `lesson.NAME` hold snapshots; `done.NAME` marks
//! a finished lesson; `file.NAME` holds a lesson that has no address; `puzzle` names the latest "Find the fault";
//! `release` is the one chosen for examples.
//! `web/ts/failure.ts` reads them too.

use web_sys::Storage;

use crate::bridge;
use crate::snapshot::Snapshot;

const PREFIX: &str = "endpoints-playground.v1.";

/// Blocked storage throws even when it is only asked for, which gloo-storage would turn into a panic.
fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

/// Whether it was kept.
pub fn set(key: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), value).is_ok())
}

pub fn remove(key: &str) {
    let _ = storage().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
}

/// Its random end keeps apart two that are made in one millisecond, by this tab or another.
pub fn new_key() -> String {
    format!("draft.{}.{}", js_sys::Date::now() as u64, (js_sys::Math::random() * 1e9) as u32)
}

pub fn load(key: &str) -> Option<Snapshot> {
    bridge::from_js(js_sys::JSON::parse(&get(key)?).ok()?).ok()
}

pub fn save(key: &str, snapshot: &Snapshot) -> bool {
    js_sys::JSON::stringify(&bridge::to_js(snapshot)).is_ok_and(|json| set(key, &String::from(json)))
}

/// The key of a draft that has this very text.
pub fn find(text: &str) -> Option<String> {
    list().into_iter().map(|(key, _)| key).find(|key| load(key).is_some_and(|draft| draft.text == text))
}

/// Each draft's key and title, the newest first.
pub fn list() -> Vec<(String, String)> {
    let Some(storage) = storage() else { return Vec::new() };
    let mut drafts: Vec<(String, String)> = Vec::new();
    for key in (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?) {
        let Some(key) = key.strip_prefix(PREFIX) else { continue };
        let time = key.strip_prefix("draft.").and_then(|rest| rest.split('.').next()?.parse::<u64>().ok());
        let Some((time, draft)) =
            time.zip(load(key)).filter(|(_, draft)| !draft.text.trim().is_empty() || !draft.events.is_empty())
        else {
            continue;
        };
        let when =
            js_sys::Date::new(&(time as f64).into()).to_locale_string("default", &wasm_bindgen::JsValue::UNDEFINED);
        let title = format!("{}, {}", draft.title(), String::from(when));
        drafts.insert(drafts.partition_point(|other| other.0.as_str() > key), (key.into(), title));
    }
    drafts
}
