//! The files of the release that are fetched on demand.

use wasm_bindgen::prelude::*;

use crate::words::catalogue::Catalogue;

#[wasm_bindgen(raw_module = "./release.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = fetchText)]
    async fn fetch_text(file: &str) -> Result<JsValue, JsValue>;
}

/// `None` if it cannot be had.
pub async fn text(file: &str) -> Option<String> {
    fetch_text(file).await.ok()?.as_string()
}

/// Says whether the catalogue is there now.
pub async fn load(catalogue: Catalogue) -> bool {
    if !catalogue.is_loaded()
        && let Some(file) = text(&catalogue.file()).await
    {
        catalogue.load(file.leak());
    }
    catalogue.is_loaded()
}
