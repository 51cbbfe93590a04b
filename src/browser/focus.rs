//! Keeps the focus, and the view, where they are of use.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

/// The focus falls to the body when its control leaves the page.
pub fn is_on_a_control() -> bool {
    document()
        .active_element()
        .is_some_and(|active| active.tag_name() != "BODY")
}

/// The answer follows the heading, so a keyboard or a screen reader goes on from there.
pub fn move_to_heading_if_lost() {
    if !is_on_a_control()
        && let Ok(Some(heading)) = document().query_selector("main h1")
    {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = heading.unchecked_into::<HtmlElement>().focus_with_options(&options);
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
