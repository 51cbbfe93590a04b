//! The folded sections under a solver page's main controls.

use yew::prelude::*;

use super::examples::ExampleList;
use super::paste::PasteForm;
use crate::reading::fields::Field;
use crate::ui::controls::fold::Fold;
use crate::ui::controls::text::prose;
use crate::ui::page_props::PageProps;
use crate::words::Phrase;

#[derive(PartialEq, Properties)]
pub struct FoldsProps {
    pub page: PageProps,
    pub check: Html,
    /// The page's own fold of further options.
    #[prop_or_default]
    pub options: Html,
    pub share: Html,
    /// The paragraphs of "How it works".
    pub how: &'static [Phrase],
}

#[function_component]
pub fn Folds(props: &FoldsProps) -> Html {
    let page = &props.page;
    html! {
        <div class="folds">
            <Fold title={page.text(Phrase::Examples)}><ExampleList ..page.clone() /></Fold>
            <Fold title={page.text(Phrase::PasteTitle)}><PasteForm ..page.clone() /></Fold>
            <Fold title={page.text(Phrase::CheckTitle)} needs_attention={page.link.has(Field::Claim)}>
                {props.check.clone()}
            </Fold>
            {props.options.clone()}
            <Fold title={page.text(Phrase::SaveTitle)}>{props.share.clone()}</Fold>
            <Fold title={page.text(Phrase::HowItWorks)}>
                {for props.how.iter().map(|&paragraph| prose(page.text(paragraph)))}
            </Fold>
        </div>
    }
}
