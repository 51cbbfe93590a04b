//! Keeps the focus, and the view, where they are of use.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// The focus falls to the body when its control leaves the page.
pub fn is_on_a_control() -> bool {
    document()
        .active_element()
        .is_some_and(|active| active.tag_name() != "BODY")
}

/// A keyboard or a screen reader then goes on from that element.
pub fn move_if_lost(selector: &str) {
    if !is_on_a_control() {
        move_to(selector);
    }
}

pub fn move_to(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

/// On a phone the picture may be far from what was pressed.
pub fn show_stage() {
    bring_into_view(".stage");
}

/// Scrolls to an element, unless it starts in the upper half of the window.
pub fn bring_into_view(selector: &str) {
    let height = window().inner_height().ok().and_then(|height| height.as_f64());
    if let (Ok(Some(element)), Some(height)) = (document().query_selector(selector), height)
        && !(0.0..height / 2.0).contains(&element.get_bounding_client_rect().top())
    {
        element.scroll_into_view();
    }
}

/// Scrolls no further than it takes to show all of an element.
pub fn reveal(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
