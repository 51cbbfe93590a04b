//! The Learn tab.

use yew::prelude::*;

use crate::reading::fields::Kind;
use crate::ui::controls::text::prose;
use crate::ui::page_props::PageProps;
use crate::words::Phrase;

#[function_component]
pub fn Learn(page: &PageProps) -> Html {
    let paragraphs: &[Phrase] = match page.link.page.kind() {
        Kind::Knight => &[Phrase::KnightHow1, Phrase::KnightHow2],
        Kind::Partition => &[Phrase::PartitionHow1, Phrase::PartitionHow2],
        Kind::Lockers => &[Phrase::LockersHow1, Phrase::LockersHow2],
        Kind::Gap => &[Phrase::GapHow],
    };
    paragraphs
        .iter()
        .map(|&paragraph| prose(page.text(paragraph)))
        .collect()
}
