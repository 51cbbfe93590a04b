//! The worker's side of the conversation. It says `true` when it is ready; then for each job, numbers for its
//! progress, and bytes for its output. A panic or a failed allocation reaches the page as the worker's error event.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::model::tasks::Job;

pub fn run_worker() {
    // Yew sets the same hook for the page.
    console_error_panic_hook::set_once();
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(run_job);
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    scope().post_message(&JsValue::TRUE).unwrap_throw();
}

fn run_job(message: MessageEvent) {
    let job: Job = postcard::from_bytes(&Uint8Array::new(&message.data()).to_vec()).unwrap_throw();
    let report = |share_done: f64| _ = scope().post_message(&share_done.into());
    let output = job.run(&report).unwrap_throw();

    let bytes = Uint8Array::from(output.as_slice());
    let transferred = Array::of1(&bytes.buffer());
    scope().post_message_with_transfer(&bytes, &transferred).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
