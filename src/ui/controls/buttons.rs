//! Buttons, and their icons.

use yew::prelude::*;

/// A path in a box of 24 by 24.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const PLUS: Self = Self("M5 12h14M12 5v14");
    pub const MINUS: Self = Self("M5 12h14");
    pub const PREVIOUS: Self = Self("M15 6l-6 6 6 6");
    pub const NEXT: Self = Self("M9 6l6 6-6 6");
    pub const DOWN: Self = Self("M6 9l6 6 6-6");
    pub const CROSS: Self = Self("M6 6l12 12M18 6L6 18");
    pub const PLAY: Self = Self("M7 4.5v15l12-7.5z");
    pub const PAUSE: Self = Self("M8 5v14M16 5v14");
    pub const RESTART: Self = Self("M4 4v5h5M4.6 9A8 8 0 114.6 15");
    pub const CLOCK: Self = Self("M12 8v4l3 2M12 3a9 9 0 100 18 9 9 0 000-18");
    pub const SHARE: Self = Self("M12 15V3M7 8l5-5 5 5M5 13v7h14v-7");
    pub const UNDO: Self = Self("M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3");
    pub const REDO: Self = Self("M15 14l5-5-5-5M20 9H10a6 6 0 000 12h3");

    pub fn view(self) -> Html {
        html! {
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg>
        }
    }
}

pub fn button(label: &str, press: Callback<()>) -> Html {
    button_if(label, Some(press))
}

/// Without a `press` it is idle. It then keeps its focus, which `disabled` would take away.
pub fn button_if(label: &str, press: Option<Callback<()>>) -> Html {
    let disabled = press.is_none().then_some("true");
    html! {
        <button type="button" aria-disabled={disabled} onclick={press.map(|press| press.reform(drop))}>{label}</button>
    }
}

pub fn icon_button(label: &str, icon: Icon, is_enabled: bool, press: Callback<()>) -> Html {
    let label = AttrValue::from(label.to_owned());
    let onclick = is_enabled.then(|| press.reform(drop));
    let disabled = (!is_enabled).then_some("true");
    html! {
        <button class="icon" aria-label={&label} title={&label} aria-disabled={disabled} {onclick}>
            {icon.view()}
        </button>
    }
}

/// A link to another page, dressed as a button.
pub fn link_button(label: &str, address: String) -> Html {
    html! {
        <a class="button" href={address}>{label}</a>
    }
}
