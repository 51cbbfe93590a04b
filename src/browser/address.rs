//! Keeps the address bar in step with the page.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::timers::callback::Interval;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

/// Safari refuses more than 100 changes in 30 seconds. Past so many, scrubbing is written only once it rests,
/// which leaves the others for edits.
const MOST_CHANGES: usize = 25;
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

/// What has changed the address.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    /// A step of its own in the browser's history.
    NewEntry,
    /// More of the latest step, as a further keystroke is.
    Amendment,
    /// Only the move that is shown, which changes many times a second while it plays.
    Scrubbing,
}

#[derive(Default)]
pub struct AddressBar {
    /// When the recent changes were written, in milliseconds.
    changes: VecDeque<f64>,
    /// Whether a change that is not written yet should get a history entry.
    owes_entry: Rc<Cell<bool>>,
    /// Writes a change that was held back, or that the browser refused.
    waiting: Option<Interval>,
}

impl AddressBar {
    pub fn show(&mut self, address: String, change: Change) {
        self.waiting = None;
        if address == current() {
            self.owes_entry.set(false);
            return;
        }
        self.owes_entry.update(|owes| owes || change == Change::NewEntry);

        let now = js_sys::Date::now();
        self.changes.retain(|&at| now - at < WINDOW_MS);
        let is_held_back = change == Change::Scrubbing && self.changes.len() >= MOST_CHANGES;
        if !is_held_back {
            self.changes.push_back(now);
            if write(&address, &self.owes_entry) {
                return;
            }
        }

        let owes_entry = self.owes_entry.clone();
        let mut is_written = false;
        let try_again = move || is_written = is_written || write(&address, &owes_entry);
        self.waiting = Some(Interval::new(PAUSE_MS, try_again));
    }

    /// For when the user has gone somewhere else.
    pub fn forget_waiting(&mut self) {
        self.waiting = None;
        self.owes_entry.set(false);
    }
}

/// Says whether the browser took the address. Past its limit, Safari throws, and Chromium ignores the call.
fn write(address: &str, owes_entry: &Cell<bool>) -> bool {
    let _ = if owes_entry.get() {
        history().push_state_with_url(&JsValue::NULL, "", Some(address))
    } else {
        history().replace_state_with_url(&JsValue::NULL, "", Some(address))
    };
    let is_written = current() == address;
    owes_entry.update(|owes| owes && !is_written);
    is_written
}
