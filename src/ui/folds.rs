//! The folded sections under a page's main controls.

use yew::prelude::*;

use super::controls::{block, heading, paragraph};
use super::desk::Desk;
use super::paste::Paste;
use super::share::ExportButton;
use crate::model::examples::{Examples, edge_cases, examples};
use crate::model::export::Export;
use crate::model::link::{Link, Page};
use crate::reading::Kind;
use crate::words::Phrase;

#[derive(PartialEq, Properties)]
struct FoldProps {
    title: &'static str,
    /// Opens the fold when it becomes true. Only the user closes it.
    needs_attention: bool,
    children: Html,
}

#[function_component]
fn Fold(props: &FoldProps) -> Html {
    let details = use_node_ref();
    use_effect_with(
        (props.needs_attention, details.clone()),
        |(needs_attention, details)| {
            details
                .cast::<web_sys::HtmlDetailsElement>()
                .filter(|_| *needs_attention)
                .inspect(|details| details.set_open(true));
        },
    );
    html! { <details ref={details}><summary>{props.title}</summary>{props.children.clone()}</details> }
}

pub fn fold(desk: &Desk, title: Phrase, needs_attention: bool, content: Vec<Html>) -> Html {
    html! { <Fold title={desk.text(title)} {needs_attention}>{block("folded", content)}</Fold> }
}

/// What differs between the solver pages' folds.
pub struct Folds {
    pub kind: Kind,
    pub check: Html,
    pub options: Option<Html>,
    pub share: Html,
    pub how: &'static [Phrase],
}

impl Folds {
    pub fn view(self, desk: &Desk) -> Html {
        let kind = self.kind;
        let list = |examples: Examples| {
            block(
                "examples",
                examples
                    .iter()
                    .map(|&(name, query)| desk.button(name, move |_| Link::new(Page::Solver(kind), query))),
            )
        };
        let download = html! { <ExportButton language={desk.language} label={Phrase::DownloadCases} export={Export::EdgeCases(kind)} /> };
        let cases = vec![
            list(examples(kind)),
            heading(desk.text(Phrase::EdgeCases)),
            list(edge_cases(kind)),
            download,
        ];
        let folds = [
            fold(desk, Phrase::Examples, false, cases),
            fold(
                desk,
                Phrase::PasteTitle,
                false,
                vec![html! { <Paste desk={desk.clone()} {kind} /> }],
            ),
            self.check,
            self.options.unwrap_or_default(),
            fold(desk, Phrase::SaveTitle, false, vec![self.share]),
            fold(
                desk,
                Phrase::HowItWorks,
                false,
                self.how
                    .iter()
                    .map(|&line| paragraph("prose", desk.text(line)))
                    .collect(),
            ),
        ];
        block("folds", folds)
    }
}
