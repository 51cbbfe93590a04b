//! A link's fields as inputs, each of the shape that its row in the problem's table calls for.
//! What is typed goes into the link as it is, so it is never rewritten under the cursor.

use yew::prelude::*;

use crate::model::editor::{Edit, LONGEST_SHOWN};
use crate::reading::fault::Fault;
use crate::reading::fields::{Fallback, Field, Kind, Spec, Type};
use crate::ui::controls::text::note;
use crate::ui::controls::text_field::{Entry, TextField};
use crate::ui::page_props::PageProps;
use crate::words::{Phrase, Wording, say};

/// The numbers that every problem of its kind has.
pub fn number_fields(page: &PageProps, faults: &[Fault]) -> Html {
    let specs = page.link.problem_specs().filter(|spec| is_main_number(spec));
    html! {
        <div class="fields">{for specs.map(|spec| link_field(page, spec.field, faults))}</div>
    }
}

/// What a problem may go without, and what is usually given on its board.
pub fn further_fields(page: &PageProps, faults: &[Fault]) -> Html {
    let specs = page.link.problem_specs().filter(|spec| is_further(spec));
    specs.map(|spec| link_field(page, spec.field, faults)).collect()
}

/// Whether one of the further fields is at fault, or holds a number that nothing else on the page shows.
pub fn further_fields_need_attention(page: &PageProps, faults: &[Fault]) -> bool {
    let mut specs = page.link.problem_specs().filter(|spec| is_further(spec));
    specs.any(|spec| {
        let is_unseen = matches!(spec.holds, Type::Whole { .. }) && page.link.has(spec.field);
        is_unseen || faults.iter().any(|fault| fault.field == spec.field)
    })
}

fn is_main_number(spec: &Spec) -> bool {
    matches!(spec.holds, Type::Whole { .. }) && spec.default != Fallback::Optional
}

fn is_further(spec: &Spec) -> bool {
    spec.default == Fallback::Optional || spec.holds == Type::Cells
}

/// A text too long to show is only described, and must be cleared before another is typed.
pub fn link_field(page: &PageProps, field: Field, faults: &[Fault]) -> Html {
    let link = page.link.with_defaults();
    let text = link.text(field);
    let is_long = text.len() > LONGEST_SHOWN;
    // A start on a hole is the fault of the row as much as of the column.
    let is_own = |fault: &&Fault| fault.field == field || (fault.field == Field::Start && field == Field::Row);
    html! {
        <key={field.name()}>
            <TextField
                id={field.name()}
                link_name={field.link_name()}
                label={label(page, field)}
                text={if is_long { String::new() } else { text.into() }}
                error={faults.iter().find(is_own).map(|fault| fault.cause_words(page.language))}
                entry={entry(page, field)}
                is_read_only={is_long}
                on_type={page.send(move |text| Edit::Type(field, text))}
            />
            if is_long {
                <div class="row">
                    {note(page.text(Phrase::LongList))}
                    {page.button(Phrase::Clear, Edit::Set(field, String::new()))}
                </div>
            }
        </>
    }
}

/// A fault, with its field called as the page calls it.
pub fn fault_words(page: &PageProps, fault: &Fault) -> String {
    let language = page.language;
    match (fault.field, fault.entry) {
        (Field::Coins, Some(place)) => {
            format!("{}: {}", say!(language, Locker, place + 1), fault.cause.words(language))
        }
        _ => format!("{}: {}", label(page, fault.field), fault.cause_words(language)),
    }
}

fn label(page: &PageProps, field: Field) -> String {
    match (page.link.page.kind(), field) {
        (Kind::Partition, Field::N) if page.link.is_rectangle() => page.text(Phrase::FieldMarks).into(),
        (Kind::Partition, Field::N) => page.text(Phrase::GridSize).into(),
        _ => field.words(page.language),
    }
}

fn entry(page: &PageProps, field: Field) -> Entry {
    let kind = page.link.page.kind();
    let spec = kind.spec(field);
    match spec.holds {
        _ if is_main_number(spec) => Entry::Stepper(page.send(move |by| Edit::Nudge(field, by))),
        Type::Cells | Type::Walls | Type::Numbers => Entry::Lines,
        Type::Answer if kind == Kind::Partition => Entry::Lines,
        _ => Entry::Line,
    }
}
