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

/// On a phone the picture stands above the panel, and may have been scrolled away.
pub fn show_stage() {
    if let Ok(Some(stage)) = document().query_selector(".stage")
        && stage.get_bounding_client_rect().top() < 0.0
    {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}
