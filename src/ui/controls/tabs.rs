//! Tabs that choose what one panel shows. They are one tab stop, with arrow keys inside.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

/// The element whose content the tabs choose.
pub const PANEL_ID: &str = "panel";

#[derive(Clone, PartialEq)]
pub struct Tabs {
    pub label: &'static str,
    pub names: Vec<&'static str>,
    pub chosen: usize,
    pub choose: Callback<usize>,
}

impl Tabs {
    pub fn view(&self) -> Html {
        html! {
            <div role="tablist" aria-label={self.label}>
                {for (0..self.names.len()).map(|place| tab(self, place))}
            </div>
        }
    }

    /// The element that names the panel.
    pub fn chosen_id(&self) -> String {
        tab_id(self.chosen)
    }
}

fn tab(tabs: &Tabs, place: usize) -> Html {
    let is_chosen = place == tabs.chosen;
    html! {
        <button
            role="tab"
            id={tab_id(place)}
            aria-controls={PANEL_ID}
            aria-selected={is_chosen.to_string()}
            tabindex={if is_chosen { "0" } else { "-1" }}
            onclick={tabs.choose.reform(move |_| place)}
            onkeydown={arrow_keys(place, tabs.names.len(), tabs.choose.clone())}
        >
            {tabs.names[place]}
        </button>
    }
}

fn arrow_keys(place: usize, count: usize, choose: Callback<usize>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        // Alt and an arrow is the browser's Back or Forward.
        if event.alt_key() || event.ctrl_key() || event.meta_key() {
            return;
        }
        let next = match event.key().as_str() {
            "ArrowLeft" => (place + count - 1) % count,
            "ArrowRight" => (place + 1) % count,
            "Home" => 0,
            "End" => count - 1,
            _ => return,
        };
        event.prevent_default();
        if let Some(tab) = document().get_element_by_id(&tab_id(next)) {
            let _ = tab.unchecked_into::<HtmlElement>().focus();
        }
        choose.emit(next);
    })
}

fn tab_id(place: usize) -> String {
    format!("tab-{place}")
}
