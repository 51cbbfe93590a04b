//! Panels of which one is shown at a time. The tabs are one tab stop, with arrow keys inside.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

#[derive(PartialEq)]
pub struct Panel {
    name: &'static str,
    content: Html,
}

impl Panel {
    pub fn new(name: &'static str, content: Html) -> Self {
        Self { name, content }
    }
}

#[derive(PartialEq, Properties)]
pub struct TabsProps {
    pub label: &'static str,
    pub panels: Vec<Panel>,
    pub chosen: usize,
    pub choose: Callback<usize>,
}

#[function_component]
pub fn Tabs(props: &TabsProps) -> Html {
    html! {
        <div>
            <div role="tablist" aria-label={props.label}>
                {for (0..props.panels.len()).map(|place| tab(props, place))}
            </div>
            for (place, panel) in props.panels.iter().enumerate() {
                <div
                    role="tabpanel"
                    tabindex="0"
                    id={panel_id(place)}
                    aria-labelledby={tab_id(place)}
                    hidden={place != props.chosen}
                >
                    {panel.content.clone()}
                </div>
            }
        </div>
    }
}

fn tab(props: &TabsProps, place: usize) -> Html {
    let is_chosen = place == props.chosen;
    html! {
        <button
            role="tab"
            id={tab_id(place)}
            aria-controls={panel_id(place)}
            aria-selected={is_chosen.to_string()}
            tabindex={if is_chosen { "0" } else { "-1" }}
            onclick={props.choose.reform(move |_| place)}
            onkeydown={arrow_keys(place, props.panels.len(), props.choose.clone())}
        >
            {props.panels[place].name}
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

fn panel_id(place: usize) -> String {
    format!("panel-{place}")
}
