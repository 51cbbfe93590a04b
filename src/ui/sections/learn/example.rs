//! The page's own problem, worked through.

use yew::prelude::*;

use crate::api::examples::examples;
use crate::model::editor::Edit;
use crate::model::lessons::write_up::{WriteUp, WrittenStep};
use crate::reading::link::Link;
use crate::ui::controls::buttons::button;
use crate::ui::controls::choices::switch_of_names;
use crate::ui::controls::text::paragraph;
use crate::ui::page_props::PageProps;
use crate::words::Language;
use crate::words::lessons::Passage;

pub fn view(page: &PageProps, write_up: &WriteUp) -> Html {
    html! {
        <>
            if !write_up.steps.is_empty() {
                <Steps language={page.language} steps={write_up.steps.clone()} />
            }
            {written(&write_up.body)}
            if write_up.is_cut_short {
                {small_example(page)}
            }
        </>
    }
}

/// A write-up's HTML, whose templates have escaped all its text.
fn written(html: &str) -> Html {
    Html::from_html_unchecked(html.to_owned().into())
}

#[derive(PartialEq, Properties)]
struct StepsProps {
    language: Language,
    /// At least one.
    steps: Vec<WrittenStep>,
}

/// One step at a time, as a picture and as a sum.
#[function_component]
fn Steps(StepsProps { language, steps }: &StepsProps) -> Html {
    let wanted = use_state(|| 0);
    let chosen = (*wanted).min(steps.len() - 1);
    let names = steps.iter().map(|step| step.name.clone()).collect();
    let choose = Callback::from(move |place| wanted.set(place));
    html! {
        <>
            {switch_of_names(Passage::KnightTable.text(*language), names, chosen, choose)}
            {written(&steps[chosen].picture)}
            <div aria-live="polite">{paragraph("formula", &steps[chosen].sum)}</div>
        </>
    }
}

/// A button that opens the page's first example, which is small enough to follow.
fn small_example(page: &PageProps) -> Html {
    let (_, query) = examples(page.link.page.kind())[0];
    let open = page.on(Edit::Replace(Link::new(page.link.page, query)));
    html! {
        <div class="row">{button(Passage::SmallExample.text(page.language), open)}</div>
    }
}
