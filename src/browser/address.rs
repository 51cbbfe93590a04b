//! Keeps the address bar in step with the page.

use std::collections::VecDeque;

use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

/// Safari refuses more than 100 changes in 30 seconds. Near that rate, only the last of a flurry is written.
const MOST_CHANGES: usize = 50;
const WINDOW_MS: f64 = 30_000.0;
const PAUSE_MS: u32 = 600;

/// The app's own part of the address, from the `#` on.
pub fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// The whole link to an address within the app.
pub fn absolute(address: &str) -> String {
    let whole = window().location().href().unwrap_or_default();
    let site = whole.split('#').next().unwrap_or_default();
    format!("{site}{address}")
}

#[derive(Default)]
pub struct AddressBar {
    /// When the recent changes were written, in milliseconds.
    changes: VecDeque<f64>,
    waiting: Option<WaitingChange>,
}

/// A change that is held back until the flurry is over.
struct WaitingChange {
    due: f64,
    is_new_entry: bool,
    _timer: Timeout,
}

impl AddressBar {
    pub fn show(&mut self, address: String, mut is_new_entry: bool) {
        let now = js_sys::Date::now();
        // A change that never got written passes its history entry on to this one.
        if let Some(waiting) = self.waiting.take() {
            is_new_entry |= waiting.is_new_entry && now < waiting.due;
        }
        if address == current() {
            return;
        }
        self.changes.retain(|&at| now - at < WINDOW_MS);
        if self.changes.len() < MOST_CHANGES {
            self.changes.push_back(now);
            write(&address, is_new_entry);
            return;
        }
        self.waiting = Some(WaitingChange {
            due: now + f64::from(PAUSE_MS),
            is_new_entry,
            _timer: Timeout::new(PAUSE_MS, move || write(&address, is_new_entry)),
        });
    }

    /// For when the user has gone somewhere else.
    pub fn forget_waiting(&mut self) {
        self.waiting = None;
    }
}

/// A refusal leaves the page working; the next change tries again.
fn write(address: &str, is_new_entry: bool) {
    let _ = if is_new_entry {
        history().push_state_with_url(&JsValue::NULL, "", Some(address))
    } else {
        history().replace_state_with_url(&JsValue::NULL, "", Some(address))
    };
}
