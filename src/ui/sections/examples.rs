//! A problem's worked examples and edge cases, each a click away.

use yew::prelude::*;

use super::share::ExportButton;
use crate::api::examples::{self, Examples, examples};
use crate::model::export::Export;
use crate::reading::link::Link;
use crate::ui::controls::buttons::button;
use crate::ui::page_props::PageProps;
use crate::words::Phrase;

pub fn worked_examples(page: &PageProps) -> Html {
    html! {
        <section class="list">
            <h2>{page.text(Phrase::Examples)}</h2>
            {buttons(page, examples(page.link.page.kind()))}
        </section>
    }
}

pub fn edge_cases(page: &PageProps) -> Html {
    let kind = page.link.page.kind();
    html! {
        <>
            {buttons(page, examples::edge_cases(kind))}
            <ExportButton language={page.language} label={page.text(Phrase::DownloadCases)} export={Export::EdgeCases(kind)} />
        </>
    }
}

fn buttons(page: &PageProps, examples: Examples) -> Html {
    html! {
        <div class="examples">
            for &(name, query) in examples {
                {button(page.text(name), page.open(Link::new(page.link.page, query)))}
            }
        </div>
    }
}
