//! The script of the Code part, from web/code/. It is called by name, since bindings would join the first download.

use js_sys::{Array, Function, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};

use super::member;

/// Does nothing if it has already run.
pub fn run(source: &[u8]) -> Option<()> {
    if !exports().is_truthy() {
        let script = document().create_element("script").ok()?;
        script.set_text_content(Some(str::from_utf8(source).ok()?));
        document().body()?.append_child(&script).ok()?;
    }
    exports().is_truthy().then_some(())
}

/// Undefined until it has loaded.
pub(super) fn exports() -> JsValue {
    member(&window(), "codeTools")
}

pub(super) fn call(object: &JsValue, method: &str, arguments: &[JsValue]) -> JsValue {
    let list = Array::new();
    for argument in arguments {
        list.push(argument);
    }
    Reflect::apply(member(object, method).unchecked_ref::<Function>(), object, &list).unwrap_or_else(
        |error| panic!("{method} failed: {}", member(&error, "message").as_string().unwrap_or_default()),
    )
}

pub(super) fn json(value: &impl serde::Serialize) -> JsValue {
    serde_json::to_string(value).expect("it is plain data").into()
}
