//! The Learn tab: the algorithm that a student should write, taught on the page's own problem.

mod gap;
mod knight;
mod lockers;
mod material;
mod partition;
mod parts;
mod reference;

use yew::prelude::*;

use self::material::{Material, use_material};
use self::parts::{Lesson, formula, lesson_prose, passages, unbroken};
use self::reference::Reference;
use crate::model::lessons::Working;
use crate::model::tasks::LessonTask;
use crate::reading::fields::Kind;
use crate::ui::controls::activity::activity;
use crate::ui::controls::text::{error, note};
use crate::ui::page_props::PageProps;
use crate::ui::work::{Status, use_task};
use crate::words::lessons::Passage;
use crate::words::{Language, Phrase};

#[function_component]
pub fn Learn(page: &PageProps) -> Html {
    let language = page.language;
    let lesson = lesson(page.link.page.kind());
    let work = use_task(Some(LessonTask(page.link.problem())));
    let sources = match use_material(page.link.page.kind(), language) {
        Material::Ready(sources) => sources,
        Material::Awaited => return note(page.text(Phrase::Working)),
        Material::Missing => return error(page.text(Phrase::LessonNotLoaded)),
    };
    let worked = work.get().and_then(Option::as_ref);
    let heading = |title: Passage| html! { <h2>{title.text(language)}</h2> };
    let cost_here = worked.and_then(|worked| cost_here(language, &worked.working));
    let beyond = worked.map(|worked| worked.beyond.clone()).unwrap_or_default();
    html! {
        <div class="lesson">
            <section>
                {heading(Passage::Idea)}
                {passages(language, lesson.idea)}
                {for lesson.formula.map(formula)}
            </section>
            <section class="worked" data-testid="worked">
                {heading(Passage::WorkedThrough)}
                if let Some(worked) = worked {
                    {working(page, &worked.working)}
                } else if work.status == Status::Idle {
                    {note(Passage::Unfinished.text(language))}
                }
                {activity(language, &[work.status])}
            </section>
            <section>
                {heading(Passage::WhyRight)}
                {passages(language, lesson.why)}
            </section>
            <section data-testid="cost">
                {heading(Passage::Cost)}
                {lesson_prose(lesson.cost.text(language))}
                {for cost_here.as_deref().map(lesson_prose)}
            </section>
            <section>
                {heading(Passage::Mistakes)}
                <ul>
                    for mistake in lesson.mistakes {
                        <li>{unbroken(mistake.text(language))}</li>
                    }
                </ul>
            </section>
            <section>
                {heading(Passage::Reference)}
                <Reference {language} {sources} {beyond} />
            </section>
        </div>
    }
}

fn lesson(kind: Kind) -> &'static Lesson {
    match kind {
        Kind::Knight => &knight::LESSON,
        Kind::Partition => &partition::LESSON,
        Kind::Lockers => &lockers::LESSON,
        Kind::Gap => &gap::LESSON,
    }
}

fn working(page: &PageProps, working: &Working) -> Html {
    match working {
        Working::Knight(tables) => knight::working(page, tables),
        Working::Partition(Some(search)) => partition::working(page.language, search),
        Working::Partition(None) => partition::too_large(page),
        Working::Lockers(search) => lockers::working(page.language, search),
        Working::Gap(splits) => gap::working(page.language, splits),
    }
}

fn cost_here(language: Language, working: &Working) -> Option<String> {
    Some(match working {
        Working::Knight(tables) => knight::cost(language, tables),
        Working::Partition(search) => partition::cost(language, search.as_ref()?),
        Working::Lockers(search) => lockers::cost(language, search),
        Working::Gap(splits) => gap::cost(language, splits),
    })
}
