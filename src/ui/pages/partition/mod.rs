//! The partition page.

mod findings;

use yew::prelude::*;

use crate::model::export::Export;
use crate::model::forms::partition::{PartitionForm, link_to};
use crate::model::game;
use crate::model::pages::partition::{Exhibit, PartitionAction, PartitionState, PartitionTool};
use crate::puzzles::partition::{Outcome, Puzzle, Solution};
use crate::reading::fault::Fault;
use crate::reading::link::Page;
use crate::ui::board::{BoardView, SharedScene, use_scene};
use crate::ui::controls::buttons::link_button;
use crate::ui::controls::choices::{checkbox, switch};
use crate::ui::controls::copy::copy_button;
use crate::ui::controls::fold::Fold;
use crate::ui::page_props::PageProps;
use crate::ui::sections::check::use_check;
use crate::ui::sections::fields::{further_fields, further_fields_need_attention, number_fields};
use crate::ui::sections::folds::Folds;
use crate::ui::sections::headline::Headline;
use crate::ui::sections::layout::{PageLayout, link_undo};
use crate::ui::sections::share::{Picture, Share, Subject};
use crate::ui::work::{Work, use_task};
use crate::words::figures::regions_text;
use crate::words::{Language, Phrase, Wording, say};
use findings::Findings;

const TOOLS: [(PartitionTool, Phrase); 2] = [
    (PartitionTool::Marks, Phrase::FieldMarks),
    (PartitionTool::Walls, Phrase::FieldWalls),
];

#[derive(PartialEq, Properties)]
pub struct PartitionProps {
    pub page: PageProps,
    pub state: PartitionState,
}

#[function_component]
pub fn PartitionPage(PartitionProps { page, state }: &PartitionProps) -> Html {
    let language = page.language;
    let form = use_memo(page.link.problem(), PartitionForm::read);
    let solving = use_task(state.solving_task(&form));
    let counting = use_task(state.counting_task(&form, solving.get()));
    let check = use_check(page);

    let exhibit = state.exhibit(solving.get(), counting.get(), check.judgement());
    let scene = use_scene(form.layout.clone().map(|layout| exhibit.scene(layout)));
    let chosen = state.chosen(solving.get(), counting.get());
    let reason = reason_words(language, &form, solving.get());

    let statuses = [solving.status, counting.status];
    html! {
        <PageLayout
            class="partition-page with-board"
            question={page.text(Phrase::PartitionQuestion)}
            undo={link_undo(page)}
            answer={headline(language, &form, &solving).view(language, Phrase::Partition, &statuses)}
            stage={stage(page, state.tool, scene.clone())}
        >
            <Findings
                page={page.clone()}
                reason={reason.clone()}
                is_undecided={solving.get() == Some(&Outcome::Unknown)}
                counting={counting.status}
                census={counting.output.clone()}
                solution={state.solution}
                shows_claim={matches!(exhibit, Exhibit::Claim { .. })}
                lies_partly_outside={form.lies_partly_outside()}
            />
            {number_fields(page, &form.faults)}
            if let (Some(puzzle), Some(solution)) = (&form.puzzle, chosen) {
                {solution_as_text(language, puzzle, solution)}
            }
            <Folds
                page={page.clone()}
                check={check.view(page)}
                options={options(page, &form.faults)}
                share={share(page, solving.get(), scene, reason)}
                how={&[Phrase::PartitionHow1, Phrase::PartitionHow2][..]}
            />
        </PageLayout>
    }
}

fn headline(language: Language, form: &PartitionForm, solving: &Work<Outcome>) -> Headline {
    if let Some(faulty) = Headline::of_faults(&form.faults, language) {
        return faulty;
    }
    let Some(puzzle) = &form.puzzle else {
        return Headline::Incomplete(say!(language, MarksMissing, form.missing()));
    };
    let done = |value: &str, shown: Phrase, aside: String| Headline::Done {
        value: value.into(),
        shown: language.text(shown).into(),
        aside,
    };
    match solving.get() {
        None => Headline::Pending(solving.status),
        Some(Outcome::Solved(_)) => {
            let regions = say!(language, RegionsOf, puzzle.marks().len(), puzzle.region_size());
            done("solved", Phrase::Solved, regions)
        }
        Some(Outcome::Unsolvable(_)) => done("unsolvable", Phrase::NoSolution, String::new()),
        Some(Outcome::Unknown) => done("unknown", Phrase::Unknown, say!(language, OutOfTime)),
        Some(Outcome::Rejected) => done("unknown", Phrase::Unknown, say!(language, Rejected)),
    }
}

/// Why there is no solution, if there is none.
fn reason_words(language: Language, form: &PartitionForm, outcome: Option<&Outcome>) -> Option<String> {
    let Outcome::Unsolvable(reason) = outcome? else {
        return None;
    };
    Some((form.puzzle.as_deref()?, reason).words(language))
}

fn stage(page: &PageProps, tool: PartitionTool, scene: Option<SharedScene>) -> Html {
    let language = page.language;
    html! {
        <>
            <div class="toolbar">
                {switch(language, Phrase::Tool, &TOOLS, tool, page.send(PartitionAction::ChooseTool))}
                <div class="row">
                    {page.button(Phrase::Clear, PartitionAction::Clear)}
                    {page.button(Phrase::Random, PartitionAction::Scatter)}
                </div>
                {link_undo(page).buttons(language)}
            </div>
            if let Some(scene) = scene {
                <BoardView
                    {scene}
                    {language}
                    label={Phrase::GridLabel}
                    on_sides={tool == PartitionTool::Walls}
                    is_drawing={tool == PartitionTool::Walls}
                    on_stroke={page.send(PartitionAction::Stroke)}
                />
            }
        </>
    }
}

fn solution_as_text(language: Language, puzzle: &Puzzle, solution: &Solution) -> Html {
    let text = regions_text(&solution.regions(puzzle));
    html! {
        <section class="list">
            <h2 id="regions-label">{language.text(Phrase::RegionsLabel)}</h2>
            <div class="regions" data-testid="regions" role="region" tabindex="0" aria-labelledby="regions-label">
                {&text}
            </div>
            <div class="row">
                {copy_button(language, Phrase::Copy, text)}
                if puzzle.size().longest_side() <= game::LONGEST_SIDE {
                    {link_button(language.text(Phrase::OpenInPlay), link_to(Page::Play, puzzle).address())}
                }
            </div>
        </section>
    }
}

fn options(page: &PageProps, faults: &[Fault]) -> Html {
    let toggle = page.on(PartitionAction::ToggleRectangle);
    html! {
        <Fold title={page.text(Phrase::MoreOptions)} needs_attention={further_fields_need_attention(page, faults)}>
            {checkbox(page.text(Phrase::Rectangle), page.link.is_rectangle(), toggle)}
            {further_fields(page, faults)}
        </Fold>
    }
}

fn share(page: &PageProps, outcome: Option<&Outcome>, scene: Option<SharedScene>, reason: Option<String>) -> Html {
    let picture = scene.map(|scene| Picture {
        subject: Subject::Board(scene),
        caption: reason.unwrap_or_default(),
    });
    let mut exports = Vec::new();
    if let Some(Outcome::Solved(_) | Outcome::Unsolvable(_)) = outcome {
        exports.push((Phrase::SaveJson, Export::Reply(page.link.clone())));
    }
    html! {
        <Share page={page.clone()} {picture} {exports} />
    }
}
