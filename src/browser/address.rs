//! Keeps the address bar in step with the page.

use std::collections::VecDeque;

use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

/// Safari refuses more than 100 changes in 30 seconds. Near that rate, only the last of a flurry is written.
const MOST_CHANGES: usize = 50;
const WINDOW_MS: f64 = 30_000.0;
const PAUSE_MS: u32 = 600;

pub fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// The whole link to an address within the app.
pub fn absolute(address: &str) -> String {
    let page = window().location().href().unwrap_or_default();
    format!("{}{address}", page.split('#').next().unwrap_or_default())
}

#[derive(Default)]
pub struct AddressBar {
    changes: VecDeque<f64>,
    /// A change that is waiting, when it is due, and whether it is a new history entry.
    waiting: Option<(Timeout, f64, bool)>,
}

impl AddressBar {
    pub fn show(&mut self, address: String, is_new_entry: bool) {
        let now = js_sys::Date::now();
        let is_new_entry = is_new_entry || self.waiting.take().is_some_and(|(_, due, is_new)| is_new && now < due);
        self.forget_waiting();
        if address == current() {
            return;
        }
        let write = move || {
            let change = if is_new_entry {
                web_sys::History::push_state_with_url
            } else {
                web_sys::History::replace_state_with_url
            };
            // A refusal leaves the page working; the next change tries again.
            let _ = change(&history(), &JsValue::NULL, "", Some(&address));
        };
        self.changes.retain(|&at| now - at < WINDOW_MS);
        if self.changes.len() < MOST_CHANGES {
            self.changes.push_back(now);
            write();
        } else {
            self.waiting = Some((Timeout::new(PAUSE_MS, write), now + f64::from(PAUSE_MS), is_new_entry));
        }
    }

    /// For when the user has gone somewhere else.
    pub fn forget_waiting(&mut self) {
        self.waiting = None;
    }
}
