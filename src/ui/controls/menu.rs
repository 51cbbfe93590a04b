//! A button that opens a sheet of further controls over the page.

use gloo::events::EventListener;
use gloo::utils::document;
use web_sys::{Element, HtmlElement, Node};
use yew::prelude::*;

use super::buttons::Icon;

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub label: &'static str,
    /// Stands for the label where there is no room for it.
    pub icon: Icon,
    /// Whether a press on one of its buttons closes it too.
    #[prop_or_default]
    pub closes_on_press: bool,
    pub children: Html,
}

/// Escape closes it, and so does a press or the focus anywhere else.
#[function_component]
pub fn Menu(props: &MenuProps) -> Html {
    let is_open = use_state_eq(|| false);
    let menu = use_node_ref();
    let opener = use_node_ref();
    use_closing_from_outside(menu.clone(), is_open.setter());

    let set_open = is_open.setter();
    let to_focus = opener.clone();
    let close = Callback::from(move |()| {
        set_open.set(false);
        if let Some(opener) = to_focus.cast::<HtmlElement>() {
            let _ = opener.focus();
        }
    });
    let escape = close.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            escape.emit(());
        }
    };
    let closes_on_press = props.closes_on_press;
    let onclick = move |event: MouseEvent| {
        if closes_on_press
            && event
                .target_dyn_into::<Element>()
                .is_some_and(|target| target.tag_name() == "BUTTON")
        {
            close.emit(());
        }
    };
    let toggled = is_open.clone();
    html! {
        <div class="menu" ref={menu} {onkeydown}>
            <button ref={opener} aria-expanded={is_open.to_string()} onclick={move |_| toggled.set(!*toggled)}>
                {props.icon.view()}
                <span>{props.label}</span>
            </button>
            <div class="menu-sheet" hidden={!*is_open} {onclick}>{props.children.clone()}</div>
        </div>
    }
}

#[hook]
fn use_closing_from_outside(menu: NodeRef, set_open: UseStateSetter<bool>) {
    use_effect_with((), move |()| {
        let close = move |event: &Event| {
            let target = event.target_dyn_into::<Node>();
            if menu.get().is_some_and(|menu| !menu.contains(target.as_ref())) {
                set_open.set(false);
            }
        };
        let listeners = ["pointerdown", "focusin"].map(|kind| EventListener::new(&document(), kind, close.clone()));
        move || drop(listeners)
    });
}
