//! How to have a whole program tested.

use yew::prelude::*;

use crate::model::test_command::test_command;
use crate::reading::fields::Kind;
use crate::ui::controls::copy::copy_button;
use crate::ui::controls::text::{note, prose};
use crate::ui::page_props::PageProps;
use crate::words::{Phrase, say};

pub fn view(page: &PageProps) -> Html {
    let command = test_command(&page.link);
    let layout = match page.link.page.kind() {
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
