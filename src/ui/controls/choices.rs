//! Ways to pick one of several things.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::words::{Language, Phrase};

/// One of a few choices, all in view.
pub fn switch<T: Copy + PartialEq + 'static>(
    language: Language,
    label: Phrase,
    choices: &[(T, Phrase)],
    chosen: T,
    choose: Callback<T>,
) -> Html {
    let mut buttons = Vec::new();
    for &(choice, name) in choices {
        let onclick = choose.reform(move |_| choice);
        buttons.push(pressable(language.text(name).into(), choice == chosen, onclick));
    }
    group(language.text(label), buttons)
}

// The markup stands in functions of its own, so that it is not compiled anew for each type of choice.

fn pressable(name: AttrValue, is_pressed: bool, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button aria-pressed={is_pressed.to_string()} {onclick}>{name}</button>
    }
}

fn group(label: &'static str, buttons: Vec<Html>) -> Html {
    html! {
        <div class="switch" role="group" aria-label={label}>{for buttons}</div>
    }
}

/// One of many choices, each with its name.
pub fn select<T: Copy + PartialEq + 'static>(
    label: &'static str,
    choices: Vec<(T, String)>,
    chosen: T,
    choose: Callback<T>,
) -> Html {
    let (values, names): (Vec<T>, Vec<String>) = choices.into_iter().unzip();
    let place = values.iter().position(|&value| value == chosen);
    drop_down(label, names, place, choose.reform(move |place: usize| values[place]))
}

/// One of many choices, known by their place. `select` uses it, so that the markup is not compiled for each type.
pub fn drop_down(label: &'static str, names: Vec<String>, chosen: Option<usize>, choose: Callback<usize>) -> Html {
    html! { <DropDown {label} {names} {chosen} {choose} /> }
}

#[derive(PartialEq, Properties)]
struct DropDownProps {
    label: &'static str,
    names: Vec<String>,
    chosen: Option<usize>,
    choose: Callback<usize>,
}

#[function_component]
fn DropDown(props: &DropDownProps) -> Html {
    let list = use_node_ref();
    let drawn = list.clone();
    let chosen = props.chosen;
    // A browser ignores `selected` on an option that the user has once picked.
    use_effect(move || {
        if let (Some(select), Some(place)) = (drawn.cast::<HtmlSelectElement>(), chosen) {
            select.set_selected_index(place as i32);
        }
    });

    let choose = props.choose.clone();
    let onchange = move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        if let Ok(place) = select.selected_index().try_into() {
            choose.emit(place);
        }
    };
    html! {
        <select ref={list} aria-label={props.label} {onchange}>
            for name in &props.names {
                <option>{name}</option>
            }
        </select>
    }
}

pub fn checkbox(label: &'static str, checked: bool, toggle: Callback<()>) -> Html {
    html! {
        <label class="checkbox">
            <input type="checkbox" {checked} onchange={toggle.reform(drop)} />
            {label}
        </label>
    }
}
