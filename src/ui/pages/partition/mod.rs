//! The partition page.

mod answer_line;
mod findings;
mod setter;

use yew::prelude::*;

use crate::browser::address;
use crate::model::export::Export;
use crate::model::forms::partition::{PartitionForm, play_link};
use crate::model::pages::partition::{PartitionAction, PartitionState, PartitionTool};
use crate::puzzles::partition::{Outcome, Puzzle, Solution};
use crate::reading::fault::Fault;
use crate::reading::link::Link;
use crate::ui::board::{BoardView, SharedScene, use_scene};
use crate::ui::controls::buttons::link_button;
use crate::ui::controls::choices::{checkbox, switch};
use crate::ui::controls::copy::copy_button;
use crate::ui::controls::fold::Fold;
use crate::ui::page_props::PageProps;
use crate::ui::sections::check::use_check;
use crate::ui::sections::fields::{further_fields, further_fields_need_attention, number_fields};
use crate::ui::sections::layout::link_undo;
use crate::ui::sections::share::{Picture, Share, Subject};
use crate::ui::sections::solver::SolverLayout;
use crate::ui::work::{Status, use_task};
use crate::words::figures::regions_text;
use crate::words::{Language, Phrase, Wording};
use answer_line::answer_line;
use findings::Findings;
use setter::use_setter;

const TOOLS: [(PartitionTool, Phrase); 3] = [
    (PartitionTool::Marks, Phrase::FieldMarks),
    (PartitionTool::Walls, Phrase::FieldWalls),
    (PartitionTool::Holes, Phrase::FieldHoles),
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

    let judgement = check.judgement();
    let contents = state.grid_contents(solving.get(), counting.get(), judgement);
    let setter = use_setter(page, state, &form, counting.get(), contents);
    let scene = form.layout.clone().map(|layout| contents.scene(layout));
    let scene = use_scene(scene.map(|scene| setter.mark_up(scene, counting.get())));
    let in_play = form
        .puzzle
        .as_deref()
        .and_then(|puzzle| play_link(puzzle, setter.level()));
    let reason = reason_words(language, &form, solving.get());

    let answer_line = answer_line(page, &form, &solving, &counting, contents);
    let fields = html! {
        <>
            {number_fields(page, form.errors())}
            if form.lies_partly_outside() {
                <div class="row">{page.button(Phrase::DropOutside, PartitionAction::DropOutside)}</div>
            }
        </>
    };
    let chosen = state.chosen(solving.get(), counting.get());
    let explore = html! {
        <>
            // This comes first, so that what the count adds later does not move it from under a finger.
            if let (Some(link), Some(_)) = (&in_play, chosen) {
                <div class="row">{link_button(language.text(Phrase::OpenInPlay), link.address())}</div>
            }
            <Findings
                page={page.clone()}
                reason={reason.clone()}
                is_undecided={solving.get() == Some(&Outcome::Unknown)}
                census={counting.output.clone()}
                solution={state.solution}
            />
            {setter.view(page, counting.get())}
            if let (Some(puzzle), Some(solution)) = (&form.puzzle, chosen) {
                {solution_as_text(language, puzzle, solution)}
            }
        </>
    };
    html! {
        <SolverLayout
            page={page.clone()}
            class="partition-page"
            rule={Phrase::PartitionRule}
            answer={answer_line}
            answer_label={Phrase::Partition}
            statuses={vec![solving.status, counting.status]}
            {fields}
            stage={stage(page, &form, state.tool, scene.clone(), matches!(solving.status, Status::Busy(_)))}
            {explore}
            options={options(page, &form.faults)}
            share={share(page, &form, solving.get(), scene, reason, in_play.as_ref())}
            check={check.clone()}
        />
    }
}

/// Why there is no solution, if there is none.
fn reason_words(language: Language, form: &PartitionForm, outcome: Option<&Outcome>) -> Option<String> {
    let Outcome::Unsolvable(reason) = outcome? else {
        return None;
    };
    Some((form.puzzle.as_deref()?, reason).words(language))
}

fn stage(
    page: &PageProps,
    form: &PartitionForm,
    tool: PartitionTool,
    scene: Option<SharedScene>,
    is_working: bool,
) -> Html {
    let language = page.language;
    let has_holes = form.layout.as_ref().is_some_and(|layout| !layout.holes().is_empty());
    let how_to = match tool {
        PartitionTool::Marks if form.missing() > 0 || has_holes => Phrase::HowToAddMarks,
        PartitionTool::Marks => Phrase::HowToMoveMarks,
        PartitionTool::Walls => Phrase::HowToWalls,
        PartitionTool::Holes => Phrase::HowToDig,
    };
    html! {
        <>
            {toolbar(page, tool)}
            if let Some(scene) = scene {
                <BoardView
                    {scene}
                    {language}
                    label={Phrase::GridLabel}
                    how_to={page.text(how_to).to_owned()}
                    {is_working}
                    on_sides={tool == PartitionTool::Walls}
                    is_drawing={tool != PartitionTool::Marks}
                    on_stroke={page.send(PartitionAction::Stroke)}
                />
            }
        </>
    }
}

fn toolbar(page: &PageProps, tool: PartitionTool) -> Html {
    html! {
        <div class="toolbar">
            {switch(page.language, Phrase::Tool, &TOOLS, tool, page.send(PartitionAction::ChooseTool))}
            <div class="row">
                {page.button(Phrase::Clear, PartitionAction::Clear)}
                {page.button(Phrase::Random, PartitionAction::Scatter)}
            </div>
            {link_undo(page).buttons(page.language)}
        </div>
    }
}

fn solution_as_text(language: Language, puzzle: &Puzzle, solution: &Solution) -> Html {
    let text = regions_text(&solution.regions(puzzle));
    html! {
        <Fold title={language.text(Phrase::CopyRegions)}>
            <div
                class="regions"
                data-testid="regions"
                role="region"
                tabindex="0"
                aria-label={language.text(Phrase::RegionsLabel)}
            >
                {&text}
            </div>
            {copy_button(language, Phrase::Copy, text)}
        </Fold>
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

fn share(
    page: &PageProps,
    form: &PartitionForm,
    outcome: Option<&Outcome>,
    scene: Option<SharedScene>,
    reason: Option<String>,
    in_play: Option<&Link>,
) -> Html {
    let picture = scene.map(|scene| Picture {
        subject: Subject::Board(scene),
        caption: reason.unwrap_or_default(),
    });
    let mut exports = Vec::new();
    if let Some(Outcome::Solved(_) | Outcome::Unsolvable(_)) = outcome {
        exports.push((Phrase::SaveJson, Export::Reply(page.link.clone())));
    }
    html! {
        <>
            if let (Some(link), Some(Outcome::Solved(_))) = (in_play, outcome) {
                {copy_button(page.language, Phrase::CopyPlayLink, address::absolute(&link.address()))}
            }
            <Share page={page.clone()} {picture} is_valid={form.puzzle.is_some()} {exports} />
        </>
    }
}
