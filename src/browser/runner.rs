//! The CUDA engine in a worker, by way of web/code/runner.js.

use js_sys::{Promise, Uint8Array};
use warpwise_runner::{Reply, Request};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::script::{call, exports};
use super::{member, page};

/// Why a request has no reply.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    /// By `Worker::end`, or with the view that owned the worker.
    #[error("It was stopped.")]
    Ended,
    #[error("The CUDA engine could not be downloaded. Check the connection, then try again.")]
    Download,
    #[error("The browser ran out of memory for this program. Use fewer elements, or close other tabs.")]
    Memory,
    #[error("This program is nested too deeply for this browser. Split its deepest expression or template.")]
    Stack,
    #[error("The CUDA engine crashed, which is a fault of the app and not of your program. It said: {0}")]
    Crashed(String),
}

/// It starts with its first request, starts afresh after a failure or `end`, and ends when it is dropped.
pub struct Worker(JsValue);

impl Worker {
    pub fn new() -> Self {
        Self(call(&exports(), "newRunner", &[page::build_detail("runner").into()]))
    }

    pub fn ask(&self, request: &Request) -> impl Future<Output = Result<Reply, Failure>> + use<> {
        let request = postcard::to_allocvec(request).expect("a request is plain data");
        let reply = call(&self.0, "ask", &[Uint8Array::from(&*request).into()]);
        let reply = JsFuture::from(reply.unchecked_into::<Promise>());
        async {
            let bytes = reply.await.map_err(|error| failure(&error))?.unchecked_into::<Uint8Array>().to_vec();
            postcard::from_bytes(&bytes).map_err(|error| Failure::Crashed(error.to_string()))
        }
    }

    /// At once, whatever it is doing. Its memory is freed.
    pub fn end(&self) {
        call(&self.0, "end", &[]);
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.end();
    }
}

fn failure(error: &JsValue) -> Failure {
    let text = |name| member(error, name).as_string().unwrap_or_default();
    match text("cause").as_str() {
        "ended" => Failure::Ended,
        "download" => Failure::Download,
        "memory" => Failure::Memory,
        "stack" => Failure::Stack,
        _ => Failure::Crashed(text("detail")),
    }
}
