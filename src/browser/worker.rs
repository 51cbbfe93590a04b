//! The worker's side of the conversation. It says `true` when it is ready; then for each job, numbers for its
//! progress, and bytes for its output. A panic or a failed allocation reaches the page as the worker's error event.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::model::tasks::Job;

pub fn run_worker() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let page = scope.clone();
    let work = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
        let job: Job = postcard::from_bytes(&Uint8Array::new(&message.data()).to_vec()).unwrap_throw();
        let output = job
            .run(&|share_done| _ = page.post_message(&share_done.into()))
            .unwrap_throw();
        let bytes = Uint8Array::from(output.as_slice());
        page.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer()))
            .unwrap_throw();
    });
    scope.set_onmessage(Some(work.into_js_value().unchecked_ref()));
    scope.post_message(&JsValue::TRUE).unwrap_throw();
}
