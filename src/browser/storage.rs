//! Small things kept in `localStorage`, which may be blocked or full at any time.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use crate::model::store::{Store, Unavailable};

/// Every key carries the version of what is stored under it.
const PREFIX: &str = "knightfold/1/";

pub struct LocalStore;

impl Store for LocalStore {
    fn load(&self, key: &str) -> Result<Option<String>, Unavailable> {
        storage()?.get_item(&format!("{PREFIX}{key}")).map_err(|_| Unavailable)
    }

    fn save(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        storage()?
            .set_item(&format!("{PREFIX}{key}"), text)
            .map_err(|_| Unavailable)
    }

    fn remove(&self, key: &str) -> Result<(), Unavailable> {
        storage()?
            .remove_item(&format!("{PREFIX}{key}"))
            .map_err(|_| Unavailable)
    }

    /// Other sites on the host share the storage, and their keys are left out.
    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        let storage = storage()?;
        let mut keys = Vec::new();
        for place in 0..storage.length().map_err(|_| Unavailable)? {
            if let Ok(Some(key)) = storage.key(place)
                && let Some(key) = key.strip_prefix(PREFIX)
            {
                keys.push(key.into());
            }
        }
        Ok(keys)
    }
}

fn storage() -> Result<Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

/// Hears the key and the text of whatever other tabs save.
pub fn listen(hear: impl Fn(String, String) + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let event = event.unchecked_ref::<StorageEvent>();
        if let Some(key) = event.key()
            && let Some(key) = key.strip_prefix(PREFIX)
            && let Some(text) = event.new_value()
        {
            hear(key.into(), text);
        }
    })
}
