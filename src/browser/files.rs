//! Getting text and bytes into and out of the app.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, File, FilePropertyBag, FileReader, HtmlAnchorElement, HtmlInputElement, Response, ShareData, Url,
};

/// Some browsers start reading a download only after the learner has confirmed it.
const DOWNLOAD_MILLISECONDS: u32 = 60_000;

pub fn download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    super::taps::raise_shield();
    let url = Url::create_object_url_with_blob(&text_file(name, media_type, text)?.into())?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_MILLISECONDS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

pub fn can_share() -> bool {
    let navigator = window().navigator();
    super::supports(&navigator, "canShare")
        && share_data("probe.txt", "").is_ok_and(|data| navigator.can_share_with_data(&data))
}

/// Shares plain text, since JSON is not among the file types that Chromium will share.
/// Gives `false` if the learner closed the share sheet.
pub async fn share(name: &str, text: &str) -> Result<bool, JsValue> {
    match JsFuture::from(window().navigator().share_with_data(&share_data(name, text)?)).await {
        Err(error) if error.unchecked_ref::<js_sys::Error>().name() == "AbortError" => Ok(false),
        outcome => outcome.map(|_| true),
    }
}

/// Whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    super::supports(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}

/// Takes the file out of the input, so that choosing the same one again is a change.
pub fn take_chosen(input: &HtmlInputElement) -> Option<File> {
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// Unlike `Blob::text`, a reader follows a byte-order mark, which is how spreadsheets save UTF-16.
pub async fn read_text(file: &Blob) -> Option<String> {
    read_text_in(file, "utf-8").await
}

pub async fn read_text_in(file: &Blob, encoding: &str) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let finished = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text_with_label(file, encoding).ok()?;
    JsFuture::from(finished).await.ok()?;
    reader.result().ok()?.as_string()
}

pub async fn fetch_bytes(url: &str) -> Option<Vec<u8>> {
    let response: Response = JsFuture::from(window().fetch_with_str(url)).await.ok()?.unchecked_into();
    let buffer = JsFuture::from(response.array_buffer().ok().filter(|_| response.ok())?).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

fn text_file(name: &str, media_type: &str, text: &str) -> Result<File, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &options)
}

fn share_data(name: &str, text: &str) -> Result<ShareData, JsValue> {
    let data = ShareData::new();
    data.set_files(&Array::of1(&text_file(name, "text/plain", text)?.into()));
    Ok(data)
}
