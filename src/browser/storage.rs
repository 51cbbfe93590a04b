//! Small things kept in `localStorage`, which may be blocked or full at any time.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

/// Every key carries the version of what is stored under it.
const PREFIX: &str = "knightfold/1/";

pub struct Unavailable;

fn storage() -> Result<Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

pub fn load(key: &str) -> Result<Option<String>, Unavailable> {
    storage()?.get_item(&format!("{PREFIX}{key}")).map_err(|_| Unavailable)
}

pub fn save(key: &str, value: &str) -> Result<(), Unavailable> {
    storage()?
        .set_item(&format!("{PREFIX}{key}"), value)
        .map_err(|_| Unavailable)
}

/// Hears what other tabs save under the key.
pub fn watch(key: &str, hear: impl Fn(String) + 'static) -> EventListener {
    let key = Some(format!("{PREFIX}{key}"));
    EventListener::new(&window(), "storage", move |event| {
        let event = event.unchecked_ref::<StorageEvent>();
        event
            .new_value()
            .filter(|_| event.key() == key)
            .into_iter()
            .for_each(&hear);
    })
}
