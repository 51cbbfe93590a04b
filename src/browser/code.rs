//! The editor and the runtimes, which are JavaScript and are fetched on demand. `runtimes/page` is the other side.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, AbortSignal, Node};

use crate::model::code::order::TestOrder;
use crate::model::report::{Showing, WrittenReport};
use crate::tester::source::CodeLanguage;

#[wasm_bindgen(raw_module = "./release.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = importCode)]
    async fn import_code() -> Result<JsValue, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    type Module;

    #[wasm_bindgen(method, catch, js_name = openEditor)]
    async fn open_editor(this: &Module, parent: Node, on_edit: JsValue, on_paste: JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = missingBytes)]
    async fn missing_bytes(this: &Module, runtime: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = fetchRuntime)]
    async fn fetch_runtime(this: &Module, name: &str, show: JsValue, signal: &AbortSignal) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn test(
        this: &Module,
        runtime: &str,
        order: Uint8Array,
        show: JsValue,
        signal: &AbortSignal,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = writeReport)]
    async fn write_report(this: &Module, showing: Uint8Array) -> Result<JsValue, JsValue>;

    pub type View;

    /// If the text replaces an `earlier` one, one Undo brings that back.
    #[wasm_bindgen(method)]
    pub fn show(this: &View, key: &str, extension: &str, earlier: &str, text: &str);

    #[wasm_bindgen(method, js_name = setLabel)]
    pub fn set_label(this: &View, label: &str);

    #[wasm_bindgen(method, js_name = pointAt)]
    pub fn point_at(this: &View, line: u32);

    #[wasm_bindgen(method)]
    pub fn undo(this: &View);

    #[wasm_bindgen(method)]
    fn close(this: &View);
}

async fn module() -> Option<Module> {
    Some(import_code().await.ok()?.unchecked_into())
}

/// An open editor. It is closed when it is dropped.
pub struct Editor(View);

impl Editor {
    /// `takes_paste` says whether the page has taken a pasted text. `None` if the editor cannot be fetched.
    pub async fn open(
        parent: Option<Node>,
        on_edit: impl Fn(String) + 'static,
        takes_paste: impl Fn(String) -> bool + 'static,
    ) -> Option<Self> {
        let on_edit = Closure::<dyn Fn(String)>::new(on_edit).into_js_value();
        let on_paste = Closure::<dyn Fn(String) -> bool>::new(takes_paste).into_js_value();
        let view = module().await?.open_editor(parent?, on_edit, on_paste).await;
        Some(Self(view.ok()?.unchecked_into()))
    }
}

impl std::ops::Deref for Editor {
    type Target = View;

    fn deref(&self) -> &View {
        &self.0
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// Stops a download or a test when it is dropped.
pub struct Halt(AbortController);

impl Halt {
    pub fn new() -> Self {
        Self(AbortController::new().unwrap_throw())
    }

    pub fn signal(&self) -> AbortSignal {
        self.0.signal()
    }
}

impl Drop for Halt {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// The name of a language's runtime. No compiler for Java runs in a browser.
pub fn runtime_of(language: CodeLanguage) -> Option<&'static str> {
    match language {
        CodeLanguage::Python => Some("python"),
        CodeLanguage::JavaScript => Some("javascript"),
        CodeLanguage::C | CodeLanguage::Cpp => Some("clang"),
        CodeLanguage::Java => None,
    }
}

/// How much of these runtimes is still to be downloaded.
pub async fn missing_bytes(runtimes: &[&str]) -> f64 {
    let Some(module) = module().await else { return 0.0 };
    let mut total = 0.0;
    for runtime in runtimes.iter().chain(&["tester"]) {
        let bytes = module.missing_bytes(runtime).await;
        total += bytes.ok().and_then(|bytes| bytes.as_f64()).unwrap_or_default();
    }
    total
}

/// `show` hears the share that is done. `None` if the download fails or is stopped.
pub async fn fetch_runtime(runtime: &str, show: impl Fn(f64) + 'static, signal: &AbortSignal) -> Option<()> {
    let show = Closure::<dyn Fn(f64)>::new(show).into_js_value();
    module()
        .await?
        .fetch_runtime(runtime, show, signal)
        .await
        .ok()
        .map(drop)
}

/// The encoded finding. `None` if the runtime fails or is stopped.
pub async fn test(
    runtime: &str,
    order: &TestOrder,
    show: impl Fn(String, f64) + 'static,
    signal: &AbortSignal,
) -> Option<Vec<u8>> {
    let order = Uint8Array::from(postcard::to_allocvec(order).ok()?.as_slice());
    let show = Closure::<dyn Fn(String, f64)>::new(show).into_js_value();
    let finding = module().await?.test(runtime, order, show, signal).await.ok()?;
    Some(Uint8Array::new(&finding).to_vec())
}

/// `None` if the tester's worker fails.
pub async fn write_report(showing: &Showing) -> Option<WrittenReport> {
    let showing = Uint8Array::from(postcard::to_allocvec(showing).ok()?.as_slice());
    let written = module().await?.write_report(showing).await.ok()?;
    postcard::from_bytes(&Uint8Array::new(&written).to_vec()).ok()
}
