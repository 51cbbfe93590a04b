//! The Learn tab: the algorithm that a student should write, taught on the page's own problem.

mod example;
mod material;
mod outline;
mod reference;

use yew::prelude::*;

use self::material::{Material, use_material};
use self::outline::Outline;
use self::reference::Reference;
use crate::model::tasks::LessonTask;
use crate::ui::controls::activity::activity;
use crate::ui::controls::text::{error, note, paragraph, prose};
use crate::ui::page_props::PageProps;
use crate::ui::work::{Status, use_task};
use crate::words::lessons::{Passage, unbroken};
use crate::words::{Language, Phrase};

#[function_component]
pub fn Learn(page: &PageProps) -> Html {
    let language = page.language;
    let kind = page.link.page.kind();
    let link = page.link.problem();
    let work = use_task(Some(LessonTask { link, language }));
    let sources = match use_material(kind, language) {
        Material::Ready(sources) => sources,
        Material::Awaited => return note(page.text(Phrase::Working)),
        Material::Missing => return error(page.text(Phrase::LessonNotLoaded)),
    };

    let outline = Outline::of(kind);
    let write_up = work.get().and_then(Option::as_ref);
    let cost_here = write_up.and_then(|write_up| write_up.cost.as_deref());
    let warnings = write_up.map(|write_up| write_up.warnings.clone()).unwrap_or_default();
    let heading = |title: Passage| html! { <h2>{title.text(language)}</h2> };
    html! {
        <div class="lesson">
            <section>
                {heading(Passage::Idea)}
                {passages(language, outline.idea)}
                {for outline.formula.map(|formula| paragraph("formula", formula))}
            </section>
            <section class="worked" data-testid="worked">
                {heading(Passage::WorkedThrough)}
                if let Some(write_up) = write_up {
                    {example::view(page, write_up)}
                } else if work.status == Status::Idle {
                    {note(Passage::Unfinished.text(language))}
                }
                {activity(language, &[work.status])}
            </section>
            <section>
                {heading(Passage::WhyRight)}
                {passages(language, outline.why)}
            </section>
            <section data-testid="cost">
                {heading(Passage::Cost)}
                {passages(language, &[outline.cost])}
                {for cost_here.map(|cost| prose(&unbroken(cost)))}
            </section>
            <section>
                {heading(Passage::Mistakes)}
                <ul>
                    for mistake in outline.mistakes {
                        <li>{unbroken(mistake.text(language))}</li>
                    }
                </ul>
            </section>
            <section>
                {heading(Passage::Reference)}
                <Reference {language} {sources} {warnings} />
            </section>
        </div>
    }
}

fn passages(language: Language, passages: &[Passage]) -> Html {
    let paragraph = |passage: &Passage| prose(&unbroken(passage.text(language)));
    passages.iter().map(paragraph).collect()
}
