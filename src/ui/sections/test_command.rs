//! How to have a whole program tested.

use yew::prelude::*;

use crate::reading::fields::{Field, Kind};
use crate::reading::named::Named;
use crate::reading::number;
use crate::ui::controls::copy::copy_button;
use crate::ui::controls::text::{note, prose};
use crate::ui::page_props::PageProps;
use crate::words::{Phrase, say};

pub fn view(page: &PageProps) -> Html {
    let kind = page.link.page.kind();
    let modulus = number::whole(page.link.text(Field::Modulus)).filter(|_| kind == Kind::Lockers);
    let options = modulus
        .map(|modulus| format!(" --modulus {modulus}"))
        .unwrap_or_default();
    let command = format!("knightfold test {}{options} mine.py", kind.name());
    let layout = match kind {
        Kind::Knight => Phrase::LayoutKnight,
        Kind::Partition => Phrase::LayoutPartition,
        Kind::Lockers | Kind::Gap => Phrase::LayoutList,
    };
    html! {
        <>
            {prose(page.text(Phrase::TestHow))}
            <code class="command" data-testid="command">{command.clone()}</code>
            {copy_button(page.language, Phrase::CopyCommand, command)}
            {note(&say!(page.language, TestOtherLanguages, page.text(layout)))}
        </>
    }
}
