//! The lockers' fields: one for each of a few lockers, or one list for many; the withdrawals; and the modulus.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::model::pages::lockers::{ListEdit, locker_texts, one_by_one};
use crate::reading::fault::Fault;
use crate::reading::fields::Field;
use crate::ui::controls::buttons::{Icon, icon_button};
use crate::ui::controls::text_field::{Entry, TextField};
use crate::ui::page_props::PageProps;
use crate::ui::sections::fields::link_field;
use crate::words::{Phrase, Wording, say};

/// With a longer number among them, the lockers' fields stand two to a row.
const LONGEST_IN_NARROW_FIELD: usize = 4;
const ADD_BUTTON_ID: &str = "add-locker";

/// Whether the modulus stands among the fields, and not under More options: when it is set. Being typed never moves it.
#[hook]
pub fn use_modulus_leads(page: &PageProps) -> bool {
    let leads = use_mut_ref(|| false);
    if page.typed_in != Some(Field::Modulus) {
        leads.replace(page.link.has(Field::Modulus));
    }
    *leads.borrow()
}

pub fn view(page: &PageProps, faults: &[Fault], has_modulus: bool) -> Html {
    let blames_whole_list = |fault: &Fault| fault.field == Field::Coins && fault.entry.is_none();
    // The list must not turn into fields under the cursor.
    let stays_a_list = page.typed_in == Some(Field::Coins) || faults.iter().any(blames_whole_list);
    let lockers = one_by_one(&page.link).filter(|_| !stays_a_list);
    let are_long = lockers
        .iter()
        .flatten()
        .any(|text| text.len() > LONGEST_IN_NARROW_FIELD);
    html! {
        <div class="list">
            if let Some(lockers) = lockers {
                <div class={classes!("fields", are_long.then_some("wide"))}>
                    for (place, text) in lockers.iter().enumerate() {
                        {locker(page, faults, place, text, lockers.len())}
                    }
                </div>
            } else {
                {link_field(page, Field::Coins, faults)}
            }
            <div class="fields numbers">
                {link_field(page, Field::Withdrawals, faults)}
                if has_modulus {
                    {link_field(page, Field::Modulus, faults)}
                }
                if locker_texts(&page.link).is_some() {
                    <button
                        id={ADD_BUTTON_ID}
                        aria-label={page.text(Phrase::AddLocker)}
                        onclick={page.on(ListEdit::Add).reform(drop)}
                    >
                        {Icon::PLUS.view()}
                        {page.text(Phrase::NewLocker)}
                    </button>
                }
            </div>
        </div>
    }
}

fn locker(page: &PageProps, faults: &[Fault], place: usize, text: &str, count: usize) -> Html {
    let language = page.language;
    let fault = faults.iter().find(|fault| fault.entry == Some(place));
    let entry = Entry::Stepper(page.send(move |by| ListEdit::Nudge(place, by)));
    // The later lockers move up into this one's field, so only the last button ever goes away.
    let remove = page.send(move |()| {
        if place + 1 == count {
            focus_add_button();
        }
        ListEdit::Remove(place)
    });
    html! {
        <div class="locker" key={place}>
            <TextField
                id={format!("locker-{place}")}
                link_name={Field::Coins.link_name()}
                label={say!(language, Locker, place + 1)}
                text={text.to_owned()}
                error={fault.map(|fault| fault.cause.words(language))}
                {entry}
                on_type={page.send(move |text| ListEdit::Type(place, text))}
            />
            {icon_button(&say!(language, RemoveLocker, place + 1), Icon::CROSS, count > 1, remove)}
        </div>
    }
}

fn focus_add_button() {
    if let Some(button) = document().get_element_by_id(ADD_BUTTON_ID) {
        // A button that cannot take the focus leaves it where it is.
        let _ = button.unchecked_into::<HtmlElement>().focus();
    }
}
