//! The lockers' coins: a field for each of a few lockers, or one list for many.

use yew::prelude::*;

use crate::model::pages::lockers::{LockersAction, locker_texts, one_by_one};
use crate::reading::fault::Fault;
use crate::reading::fields::Field;
use crate::ui::controls::buttons::{Icon, icon_button};
use crate::ui::controls::text_field::{Entry, TextField};
use crate::ui::page_props::PageProps;
use crate::ui::sections::fields::link_field;
use crate::words::{Phrase, Wording, say};

#[derive(PartialEq, Properties)]
pub struct CoinFieldsProps {
    pub page: PageProps,
    pub faults: Vec<Fault>,
}

#[function_component]
pub fn CoinFields(props: &CoinFieldsProps) -> Html {
    let page = &props.page;
    let blames_whole_list = |fault: &Fault| fault.field == Field::Coins && fault.entry.is_none();
    // The list must not turn into fields under the cursor.
    let stays_a_list = page.typed_in == Some(Field::Coins) || props.faults.iter().any(blames_whole_list);
    let lockers = one_by_one(&page.link).filter(|_| !stays_a_list);
    html! {
        <div class="list">
            if let Some(lockers) = lockers {
                <div class="fields">
                    for (place, text) in lockers.iter().enumerate() {
                        {locker(props, place, text, lockers.len() > 1)}
                    }
                </div>
            } else {
                {link_field(page, Field::Coins, &props.faults)}
            }
            if locker_texts(&page.link).is_some() {
                <div class="row">{page.button(Phrase::AddLocker, LockersAction::Add)}</div>
            }
        </div>
    }
}

fn locker(props: &CoinFieldsProps, place: usize, text: &str, is_removable: bool) -> Html {
    let page = &props.page;
    let language = page.language;
    let fault = props.faults.iter().find(|fault| fault.entry == Some(place));
    let remove = page.on(LockersAction::Remove(place));
    html! {
        <div class="locker" key={place}>
            <TextField
                id={format!("locker-{place}")}
                label={say!(language, Locker, place + 1)}
                text={text.to_owned()}
                error={fault.map(|fault| fault.cause.words(language))}
                entry={Entry::Stepper(page.send(move |by| LockersAction::Nudge(place, by)))}
                on_type={page.send(move |text| LockersAction::Type(place, text))}
            />
            {icon_button(&say!(language, RemoveLocker, place + 1), Icon::CROSS, is_removable, remove)}
        </div>
    }
}
