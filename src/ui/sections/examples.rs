//! A problem's worked examples and edge cases, each a click away.

use yew::prelude::*;

use super::share::ExportButton;
use crate::api::examples::{Examples, edge_cases, examples};
use crate::model::export::Export;
use crate::reading::link::Link;
use crate::ui::controls::buttons::button;
use crate::ui::page_props::PageProps;
use crate::words::Phrase;

#[function_component]
pub fn WorkedExamples(page: &PageProps) -> Html {
    html! {
        <section class="list">
            <h2>{page.text(Phrase::Examples)}</h2>
            {buttons(page, examples(page.link.page.kind()))}
        </section>
    }
}

#[function_component]
pub fn EdgeCases(page: &PageProps) -> Html {
    let kind = page.link.page.kind();
    html! {
        <>
            {buttons(page, edge_cases(kind))}
            <ExportButton language={page.language} label={Phrase::DownloadCases} export={Export::EdgeCases(kind)} />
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
