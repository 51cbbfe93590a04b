//! Play, pause, step and scrub.

use gloo::timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::{NEXT, PREVIOUS, Sift, icon_button};
use crate::words::{Language, Phrase};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub language: Language,
    pub label: Phrase,
    pub position: usize,
    pub last: usize,
    /// The position in words.
    pub caption: String,
    pub pace_ms: u32,
    /// Playing waits while the picture for this position is on its way.
    #[prop_or(true)]
    pub is_ready: bool,
    #[prop_or_default]
    pub starts_playing: bool,
    pub seek: Callback<usize>,
}

#[function_component]
pub fn Transport(props: &Props) -> Html {
    let &Props {
        language,
        label,
        position,
        last,
        pace_ms,
        is_ready,
        starts_playing,
        ..
    } = props;
    let wants_to_play = use_state_eq(|| starts_playing);
    let is_playing = *wants_to_play && position < last;
    // The timer outlives renders, and must seek on the page as it is when it fires.
    let latest_seek = use_mut_ref(Callback::noop);
    latest_seek.replace(props.seek.clone());
    let set_playing = wants_to_play.setter();
    use_effect_with((is_playing, is_ready, position), {
        let set_playing = set_playing.clone();
        move |_| {
            set_playing.set(is_playing);
            let timer = (is_playing && is_ready)
                .then(|| Timeout::new(pace_ms, move || latest_seek.borrow().clone().emit(position + 1)));
            move || drop(timer)
        }
    });
    let pause_at = props.seek.reform(move |to: usize| {
        wants_to_play.set(false);
        to
    });
    let toggle = props.seek.sift(move |()| {
        set_playing.set(!is_playing);
        (position == last).then_some(0)
    });
    let (name, icon) = if is_playing {
        (Phrase::Pause, "M8 5v14M16 5v14")
    } else {
        (Phrase::PlayButton, "M7 4.5v15l12-7.5z")
    };
    let oninput = pause_at
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize);
    html! {
        <div class="transport">
            {icon_button(language.text(name), icon, last > 0, toggle)}
            {icon_button(language.text(Phrase::Previous), PREVIOUS, position > 0, pause_at.reform(move |()| position - 1))}
            {icon_button(language.text(Phrase::Next), NEXT, position < last, pause_at.reform(move |()| position + 1))}
            // A browser clamps the value to the maximum that it has at the time, so each maximum gets a fresh control.
            <span class="scrubber">
                <input key={last} type="range" min="0" max={last.to_string()} value={position.to_string()} {oninput}
                    aria-label={language.text(label)} aria-valuetext={props.caption.clone()} />
            </span>
            <span class="caption">{&props.caption}</span>
        </div>
    }
}
