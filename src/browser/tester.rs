//! The tester's side of its worker. The page compiles and runs the program, since only it can make a sandbox.

use std::io;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::model::code::order::TestOrder;
use crate::model::report::Showing;
use crate::tester::harness::{Build, NOT_WIDENED};
use crate::tester::runner::{Job, Progress, Run, Runner};
use crate::words::{Language, Wording};

#[wasm_bindgen]
extern "C" {
    /// The `host` of `runtimes/page/index.js`. What passes is JSON.
    pub type Host;

    #[wasm_bindgen(method, catch)]
    async fn compile(this: &Host, build: String) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn run(this: &Host, job: String) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn show(this: &Host, words: String, share: f64);
}

pub fn start_tester() {
    console_error_panic_hook::set_once();
}

/// Takes an encoded `Showing`, and gives its encoded report.
#[wasm_bindgen(js_name = writeReport)]
pub fn write_report(showing: &[u8]) -> Result<Vec<u8>, JsError> {
    let showing: Showing = postcard::from_bytes(showing)?;
    Ok(postcard::to_allocvec(&showing.write())?)
}

/// Takes an encoded order, and gives an encoded finding.
#[wasm_bindgen(js_name = testProgram)]
pub async fn test_program(order: Vec<u8>, slowness: f64, host: Host) -> Result<Vec<u8>, JsError> {
    let order: TestOrder = postcard::from_bytes(&order)?;
    let runner = PageRunner {
        host,
        language: order.language,
        share: 0.0,
    };
    Ok(postcard::to_allocvec(&order.carry_out(runner, slowness).await?)?)
}

struct PageRunner {
    host: Host,
    language: Language,
    /// How far the planned cases have got.
    share: f64,
}

impl PageRunner {
    async fn errors_of(&self, build: &Build) -> io::Result<Option<String>> {
        Ok(self.host.compile(json(build)?).await.map_err(failure)?.as_string())
    }
}

impl Runner for PageRunner {
    /// The student's own text gives the errors. It is never run in place of the rewritten one, where it might overflow.
    async fn compile(&mut self, build: &Build) -> io::Result<Result<(), String>> {
        let Some(widened) = build.widened() else {
            return Ok(self.errors_of(build).await?.map_or(Ok(()), Err));
        };
        let Some(errors) = self.errors_of(&widened).await? else {
            return Ok(Ok(()));
        };
        let own_errors = self.errors_of(build).await?;
        Ok(Err(own_errors.unwrap_or_else(|| format!("{NOT_WIDENED}\n{errors}"))))
    }

    async fn run(&mut self, job: Job) -> io::Result<Run> {
        let run = self.host.run(json(&job)?).await.map_err(failure)?;
        Ok(serde_json::from_str(&run.as_string().unwrap_or_default())?)
    }

    fn show(&mut self, progress: Progress) {
        if let Progress::Trying { done, total } = progress {
            self.share = done as f64 / total as f64;
        }
        self.host.show(progress.words(self.language), self.share);
    }
}

fn json(value: &impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string(value)?)
}

fn failure(error: JsValue) -> io::Error {
    io::Error::other(format!("{error:?}"))
}
