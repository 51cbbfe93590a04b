//! Turning the slides by the arrow keys, and by a presenter's clicker, which sends those or Page Up and Page Down.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

/// These have a use of their own for the arrows, for someone who has come to them by keyboard.
const ARROW_CONTROLS: &str = "[role=tab], .squares, [type=range], [role=region]";

/// A presenter clicks on things and then goes on with the clicker, so a click leaves the arrows to the slides.
/// On the last slide, which may hold a long program, the clicker's Page Down scrolls.
#[hook]
pub fn use_presenter_keys(slides: usize, is_last: bool, turn: Callback<isize>) {
    let came_by_keyboard = use_memo((), |()| Cell::new(has_focus_ring()));
    use_effect_with((slides, is_last), move |&(slides, is_last)| {
        let listeners = (slides > 0).then(|| listen(came_by_keyboard, is_last, turn));
        move || drop(listeners)
    });
}

fn has_focus_ring() -> bool {
    matches!(document().query_selector(":focus-visible"), Ok(Some(_)))
}

fn listen(came_by_keyboard: Rc<Cell<bool>>, is_last: bool, turn: Callback<isize>) -> [EventListener; 2] {
    let by_pointer = came_by_keyboard.clone();
    let pointer = EventListener::new(&document(), "pointerdown", move |_| by_pointer.set(false));

    // The slides hear a key before the control that has the focus does.
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    let keys = EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        if event.key() == "Tab" {
            came_by_keyboard.set(true);
        }
        if let Some(by) = slides_to_turn(event, came_by_keyboard.get()) {
            if !(is_last && event.key() == "PageDown") {
                event.prevent_default();
            }
            event.stop_propagation();
            turn.emit(by);
        }
    });
    [pointer, keys]
}

fn slides_to_turn(event: &KeyboardEvent, came_by_keyboard: bool) -> Option<isize> {
    if event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key() {
        return None;
    }
    let target = event.target_dyn_into::<Element>();
    let is_in = |selector: &str| {
        target
            .as_ref()
            .is_some_and(|target| target.matches(selector) == Ok(true))
    };
    let is_typing = is_in("#reply:read-write") && !event.target_unchecked_into::<HtmlInputElement>().value().is_empty();
    let needs_arrows = is_typing || is_in("select") || (came_by_keyboard && is_in(ARROW_CONTROLS));
    match event.key().as_str() {
        "PageUp" => Some(-1),
        "PageDown" => Some(1),
        "ArrowLeft" if !needs_arrows => Some(-1),
        "ArrowRight" if !needs_arrows => Some(1),
        _ => None,
    }
}
