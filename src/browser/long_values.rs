//! Values too long for a link, kept in IndexedDB under their names. Only the latest few are kept.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbOpenDbRequest, IdbRequest, IdbTransactionMode};

const DATABASE: &str = "knightfold";
const VERSION: u32 = 1;
const STORE: &str = "values";
/// The names on the long_values, newest first, with spaces between.
const INDEX: &str = "index";
const MOST_KEPT: usize = 8;

async fn outcome(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let settled = Promise::new(&mut |resolve: Function, reject: Function| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(settled).await?;
    request.result()
}

async fn open(mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
    let request: IdbOpenDbRequest = gloo::utils::window()
        .indexed_db()?
        .ok_or(JsValue::NULL)?
        .open_with_u32(DATABASE, VERSION)?;
    let opening = request.clone();
    let _upgrade = gloo::events::EventListener::once(&request, "upgradeneeded", move |_| {
        let _ = opening
            .result()
            .and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(STORE));
    });
    let database: IdbDatabase = outcome(&request).await?.unchecked_into();
    let store = database.transaction_with_str_and_mode(STORE, mode)?.object_store(STORE);
    // It closes once the transaction is over.
    database.close();
    store
}

pub async fn fetch(name: &str) -> Option<String> {
    let store = open(IdbTransactionMode::Readonly).await.ok()?;
    outcome(&store.get(&name.into()).ok()?).await.ok()?.as_string()
}

pub async fn keep(name: &str, text: &str) -> Result<(), JsValue> {
    let store = open(IdbTransactionMode::Readwrite).await?;
    let index = outcome(&store.get(&INDEX.into())?)
        .await?
        .as_string()
        .unwrap_or_default();
    let mut names: Vec<&str> = index.split_whitespace().collect();
    if !names.contains(&name) {
        store.put_with_key(&text.into(), &name.into())?;
    }
    names.retain(|&other| other != name);
    names.insert(0, name);
    for old in names.split_off(names.len().min(MOST_KEPT)) {
        store.delete(&old.into())?;
    }
    store.put_with_key(&names.join(" ").into(), &INDEX.into())?;
    // A full disk shows only when the transaction ends.
    let ended = Promise::new(&mut |resolve: Function, reject: Function| {
        store.transaction().set_oncomplete(Some(&resolve));
        store.transaction().set_onabort(Some(&reject));
    });
    JsFuture::from(ended).await.map(drop)
}
