use gloo_storage::{LocalStorage, Storage as _};
use js_sys::JsString;
use leptos::prelude::window;
use warpwise::progress::{Full, Storage};
use wasm_bindgen::prelude::*;

/// About what browsers give one origin, in characters.
pub const QUOTA: usize = 5_000_000;

#[wasm_bindgen]
extern "C" {
    type RawStorage;
    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &RawStorage, key: &str) -> Result<Option<JsString>, JsValue>;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
}

pub struct Local(web_sys::Storage);

impl Local {
    /// Absent when the browser blocks storage. That is asked first, since gloo would throw.
    pub fn open() -> Option<Self> {
        matches!(window().local_storage(), Ok(Some(_))).then(|| Self(LocalStorage::raw()))
    }
}

impl Storage for Local {
    fn keys(&self) -> Vec<String> {
        // One call, where stepping through `key(n)` could skip a key that another tab moves.
        let keys = to_rust(&js_sys::Object::keys::<JsValue>(&self.0).join("\0"));
        keys.iter().flat_map(|keys| keys.split_terminator('\0')).map(String::from).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        to_rust(&self.0.unchecked_ref::<RawStorage>().get_item(key).ok()??)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        self.0.set_item(key, value).map_err(|_| Full)
    }

    fn remove(&self, key: &str) {
        self.0.remove_item(key).ok();
    }
}

/// wasm-bindgen would copy it a character at a time, and the start reads megabytes.
fn to_rust(text: &JsString) -> Option<String> {
    String::from_utf8(TextEncoder::new().encode(text)).ok()
}

/// Asks the browser not to clear storage when space is short. It may decline.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    if super::supports(&navigator, "storage") && super::supports(&navigator.storage(), "persist") {
        navigator.storage().persist().ok();
    }
}
