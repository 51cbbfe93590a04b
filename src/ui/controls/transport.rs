//! Play, pause, step and scrub.

use gloo::timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::buttons::{Icon, icon_button};
use crate::words::{Language, Phrase};

#[derive(PartialEq, Properties)]
pub struct TransportProps {
    pub language: Language,
    pub label: Phrase,
    pub position: usize,
    pub last: usize,
    /// The position in words.
    pub caption: String,
    /// How long playing stays at each position.
    pub pace_ms: u32,
    /// Playing waits while the picture for this position is on its way.
    #[prop_or(true)]
    pub is_ready: bool,
    #[prop_or_default]
    pub starts_playing: bool,
    pub seek: Callback<usize>,
}

#[function_component]
pub fn Transport(props: &TransportProps) -> Html {
    let &TransportProps {
        language,
        position,
        last,
        ..
    } = props;
    let wants_to_play = use_state_eq(|| props.starts_playing);
    let is_playing = *wants_to_play && position < last;
    use_playing(props, is_playing, wants_to_play.setter());

    let set_playing = wants_to_play.setter();
    let seek = props.seek.clone();
    let toggle = Callback::from(move |_| {
        set_playing.set(!is_playing);
        if position == last {
            seek.emit(0);
        }
    });
    let pause_at = props.seek.reform(move |position: usize| {
        wants_to_play.set(false);
        position
    });
    let back = pause_at.reform(move |()| position - 1);
    let forward = pause_at.reform(move |()| position + 1);
    html! {
        <div class="transport">
            <button class="primary play" aria-disabled={(last == 0).then_some("true")} onclick={toggle}>
                {if is_playing { Icon::PAUSE } else { Icon::PLAY }.view()}
                {language.text(if is_playing { Phrase::Pause } else { Phrase::PlayButton })}
            </button>
            {icon_button(language.text(Phrase::Previous), Icon::PREVIOUS, position > 0, back)}
            {icon_button(language.text(Phrase::Next), Icon::NEXT, position < last, forward)}
            {scrubber(props, &pause_at)}
            <span class="caption">{&props.caption}</span>
        </div>
    }
}

/// Moves on after each pause, and stops at the end.
#[hook]
fn use_playing(props: &TransportProps, is_playing: bool, set_playing: UseStateSetter<bool>) {
    let seek = props.seek.clone();
    let pace_ms = props.pace_ms;
    use_effect_with(
        (is_playing, props.is_ready, props.position),
        move |&(_, is_ready, position)| {
            set_playing.set(is_playing);
            let mut timer = None;
            if is_playing && is_ready {
                timer = Some(Timeout::new(pace_ms, move || seek.emit(position + 1)));
            }
            move || drop(timer)
        },
    );
}

fn scrubber(props: &TransportProps, seek: &Callback<usize>) -> Html {
    let position = |event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize;
    html! {
        <span class="scrubber">
            // A browser clamps the value to the maximum that it has at the time, so each maximum gets a fresh control.
            <input
                key={props.last}
                type="range"
                min="0"
                max={props.last.to_string()}
                value={props.position.to_string()}
                aria-label={props.language.text(props.label)}
                aria-valuetext={props.caption.clone()}
                oninput={seek.reform(position)}
            />
        </span>
    }
}
