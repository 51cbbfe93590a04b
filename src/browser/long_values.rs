//! Values too long for a link, kept in IndexedDB under their names. Only the latest few are kept.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode};

use crate::reading::link::LongValue;

const DATABASE: &str = "knightfold";
const VERSION: u32 = 1;
const STORE: &str = "values";
/// The key of the names that are kept: newest first, with spaces between.
const INDEX: &str = "index";
const MOST_KEPT: usize = 8;

/// The values of these names, as far as this browser has them.
pub async fn fetch(names: Vec<Rc<str>>) -> Vec<LongValue> {
    let mut values = Vec::new();
    for name in names {
        if let Ok(store) = open(IdbTransactionMode::Readonly).await
            && let Ok(Some(text)) = text_under(&store, &name).await
        {
            let text = text.into();
            values.push(LongValue { name, text });
        }
    }
    values
}

/// Says whether all the values were stored.
pub async fn keep(values: Vec<LongValue>) -> bool {
    let mut all_kept = true;
    for value in values {
        all_kept &= keep_one(&value.name, &value.text).await.is_ok();
    }
    all_kept
}

async fn keep_one(name: &str, text: &str) -> Result<(), JsValue> {
    let store = open(IdbTransactionMode::Readwrite).await?;
    let index = text_under(&store, INDEX).await?.unwrap_or_default();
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
    end_of(&store.transaction()).await
}

async fn open(mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
    let databases = window().indexed_db()?.ok_or(JsValue::NULL)?;
    let request = databases.open_with_u32(DATABASE, VERSION)?;
    let opening = request.clone();
    let _upgrade = EventListener::once(&request, "upgradeneeded", move |_| {
        if let Ok(database) = opening.result() {
            let _ = database.unchecked_into::<IdbDatabase>().create_object_store(STORE);
        }
    });
    let database: IdbDatabase = result_of(&request).await?.unchecked_into();
    let store = database.transaction_with_str_and_mode(STORE, mode)?.object_store(STORE);
    // It closes once the transaction is over.
    database.close();
    store
}

async fn text_under(store: &IdbObjectStore, key: &str) -> Result<Option<String>, JsValue> {
    let request = store.get(&key.into())?;
    Ok(result_of(&request).await?.as_string())
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let settled = Promise::new(&mut |resolve: Function, reject: Function| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(settled).await?;
    request.result()
}

async fn end_of(transaction: &IdbTransaction) -> Result<(), JsValue> {
    let ended = Promise::new(&mut |resolve: Function, reject: Function| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    JsFuture::from(ended).await?;
    Ok(())
}
