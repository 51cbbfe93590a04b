//! The partition page.

use std::rc::Rc;

use yew::prelude::*;

use super::fresh_seed;
use crate::api::judge::Judgement;
use crate::model::export::Export;
use crate::model::form::is_rectangle;
use crate::model::game;
use crate::model::link::{Link, Page};
use crate::model::partition::{Setup, Tool, link_to};
use crate::model::picture::regions::Regions;
use crate::model::stroke::Stroke;
use crate::model::tasks::{Count, Solve};
use crate::model::undo::Burst;
use crate::puzzles::partition::count::Census;
use crate::puzzles::partition::{self, Puzzle, Solution, TIME_LIMIT};
use crate::reading::Kind;
use crate::reading::fault::Field;
use crate::ui::answer::Answer;
use crate::ui::board::{Board, use_strokes};
use crate::ui::check::use_check;
use crate::ui::controls::{
    NEXT, PREVIOUS, block, button, checkbox, icon_button, live, note, page, paragraph, row, switch, undo_buttons,
    undo_keys,
};
use crate::ui::desk::Desk;
use crate::ui::field::{Input, list_field};
use crate::ui::folds::{Folds, fold};
use crate::ui::share::{Subject, copy_button, share};
use crate::ui::squares::Shown;
use crate::ui::state::{use_choice, use_choice_for};
use crate::ui::work::{Status, Work, use_task};
use crate::words::figures::{grouped, regions_text};
use crate::words::{Language, Phrase, Wording, say};

const TOOL_NAMES: [(Tool, Phrase); 2] = [(Tool::Marks, Phrase::FieldMarks), (Tool::Walls, Phrase::FieldWalls)];

#[function_component]
pub fn PartitionPage(given: &Desk) -> Html {
    let setup = use_memo(given.link.clone(), Setup::new);
    let desk = &Desk {
        link: setup.link.clone(),
        ..given.clone()
    };
    let (language, puzzle) = (desk.language, &setup.puzzle);
    let (tool, choose_tool) = use_choice(Tool::Marks);
    let (solving_time, allow_solving) = use_choice_for(puzzle.clone(), TIME_LIMIT);
    let (counting_time, allow_counting) = use_choice_for(puzzle.clone(), TIME_LIMIT);
    let (index, show) = use_choice_for(puzzle.clone(), 0_usize);

    let solving = use_task(puzzle.clone().map(|puzzle| Solve(puzzle, solving_time)));
    let (first, reason) = match solving.get() {
        Some(partition::Outcome::Solved(solution)) => (Some(solution), None),
        Some(partition::Outcome::Unsolvable(reason)) => (None, Some(reason)),
        _ => (None, None),
    };
    let counting = use_task(
        puzzle
            .clone()
            .zip(first)
            .map(|(puzzle, first)| Count(puzzle, first.clone(), counting_time)),
    );
    let check = use_check(desk);
    let solutions = counting.get().map_or(&[][..], |census| &census.solutions);
    let (solution, previous) = (
        solutions.get(index).or(first),
        index.checked_sub(1).and_then(|i| solutions.get(i)),
    );
    let claimed = match &check.judgement {
        Some(Judgement::Regions { regions, broken, .. }) if !regions.is_empty() && index == 0 => {
            Some((regions, broken))
        }
        _ => None,
    };

    let regions = setup.layout.clone().map(|layout| match (claimed, solution, reason) {
        (Some((regions, broken)), ..) => Regions::claimed(layout, regions, broken),
        (_, Some(solution), _) => Regions::solved(layout, solution, previous),
        (.., Some(reason)) => Regions::new(layout, Vec::new()).blaming(reason.marks.iter().chain(&reason.cells)),
        _ => Regions::new(layout, Vec::new()),
    });
    let scene = use_memo(regions, |regions| {
        Some(Shown(Rc::new(regions.clone()?.with_distinct_neighbours())))
    });
    let scene = Option::clone(&scene);
    let editor = desk.clone();
    let hear = move |setup: &Rc<Setup>, stroke: &Stroke| {
        if let Some(link) = setup.after(tool, stroke) {
            editor.change(link, Burst::Stroke(stroke.number));
        }
    };
    let (on_stroke, on_sides) = (use_strokes(&setup, Box::new(hear)), tool == Tool::Walls);
    let board = |scene: Shown| html! { <Board {scene} {language} label={Phrase::GridLabel} {on_sides} {on_stroke} /> };
    let stage = vec![
        toolbar(desk, &setup, tool, choose_tool),
        scene.clone().map(board).unwrap_or_default(),
    ];

    let why = puzzle.as_deref().zip(reason).map(|blame| blame.words(language));
    let keep_trying = |seconds: f64, allow: Callback<f64>| {
        button(desk.text(Phrase::KeepTrying), allow.reform(move |()| 4.0 * seconds))
    };
    let findings = [
        why.as_ref()
            .map(|why| html! { <p class="prose" data-testid="reason">{why}</p> }),
        (solving.get() == Some(&partition::Outcome::Unknown)).then(|| keep_trying(solving_time, allow_solving)),
        matches!(counting.status, Status::Busy(_)).then(|| paragraph("note late", desk.text(Phrase::Counting))),
        counting.get().map(|census| census_view(language, census, index, show)),
        counting
            .get()
            .filter(|census| Count::ran_out(census))
            .map(|_| keep_trying(counting_time, allow_counting)),
        claimed.map(|_| note(desk.text(Phrase::ShowingClaim))),
        previous.map(|_| note(desk.text(Phrase::DiffersInDots))),
        setup
            .lies_partly_outside()
            .then(|| action(desk, &setup, Phrase::DropOutside, Setup::trimmed)),
    ];
    let exports = Vec::from_iter(
        puzzle
            .as_ref()
            .map(|_| (Phrase::SaveJson, Export::Reply(desk.link.clone()))),
    );
    let folds = Folds {
        kind: Kind::Partition,
        check: check.view(desk),
        options: Some(options(desk, &setup)),
        share: share(desk, scene.map(Subject::Board), why.unwrap_or_default(), exports),
        how: &[Phrase::PartitionHow1, Phrase::PartitionHow2],
    };
    let as_text = puzzle
        .as_deref()
        .zip(solution)
        .map(|(puzzle, solution)| solution_view(language, puzzle, solution));
    let panel = vec![
        block("finding", [live(findings.into_iter().flatten())]),
        fields(desk, &setup),
        as_text.unwrap_or_default(),
        folds.view(given),
    ];
    let answer =
        answer(language, &setup, &solving).view(language, Phrase::Partition, &[solving.status, counting.status]);
    page(
        desk.text(Phrase::PartitionQuestion),
        answer,
        stage,
        panel,
        Some(undo_keys(&desk.edit)),
    )
}

fn answer(language: Language, setup: &Setup, solving: &Work<partition::Outcome>) -> Answer {
    let Some(puzzle) = &setup.puzzle else {
        let incomplete = Answer::Incomplete(say!(language, MarksMissing, setup.missing()));
        return Answer::of_faults(&setup.faults, language).unwrap_or(incomplete);
    };
    let (value, shown, aside) = match solving.get() {
        None => return Answer::Pending(solving.status),
        Some(partition::Outcome::Solved(_)) => (
            "solved",
            Phrase::Solved,
            say!(language, RegionsOf, puzzle.marks.len(), puzzle.region_size()),
        ),
        Some(partition::Outcome::Unsolvable(_)) => ("unsolvable", Phrase::NoSolution, String::new()),
        Some(partition::Outcome::Unknown) => ("unknown", Phrase::Unknown, say!(language, OutOfTime)),
    };
    Answer::Done {
        value: value.into(),
        shown: language.text(shown).into(),
        aside,
    }
}

fn action(desk: &Desk, setup: &Rc<Setup>, label: Phrase, make: fn(&Setup) -> Link) -> Html {
    let setup = setup.clone();
    desk.button(label, move |_| make(&setup))
}

fn toolbar(desk: &Desk, setup: &Rc<Setup>, tool: Tool, choose: Callback<Tool>) -> Html {
    let random = action(desk, setup, Phrase::Random, |setup| setup.random(fresh_seed().into()));
    let groups = [
        switch(desk.language, Phrase::Tool, &TOOL_NAMES, tool, choose),
        row([action(desk, setup, Phrase::Clear, Setup::cleared), random]),
        undo_buttons(desk.language, desk.can_undo, desk.can_redo, &desk.edit),
    ];
    block("toolbar", groups)
}

fn fields(desk: &Desk, setup: &Setup) -> Html {
    let input = |field: Field| Input::of(desk, field, &setup.faults);
    let sides = [Field::Rows, Field::Cols]
        .into_iter()
        .filter(|_| is_rectangle(&desk.link))
        .map(input);
    let wanted = Input {
        label: desk.text(Phrase::MarksWanted).into(),
        ..input(Field::N)
    };
    block("fields", sides.chain([wanted]).map(|input| input.number(1)))
}

fn options(desk: &Desk, setup: &Rc<Setup>) -> Html {
    let toggled = setup.clone();
    let toggle = desk.on(Burst::Alone, move |_, ()| toggled.toggle_rectangle());
    let content = vec![
        checkbox(desk.text(Phrase::Rectangle), is_rectangle(&desk.link), toggle),
        list_field(desk, Field::Marks, &setup.faults),
        list_field(desk, Field::Walls, &setup.faults),
    ];
    let is_list_at_fault = setup
        .faults
        .iter()
        .any(|fault| matches!(fault.field, Field::Marks | Field::Walls));
    fold(desk, Phrase::MoreOptions, is_list_at_fault, content)
}

fn census_view(language: Language, census: &Census, index: usize, show: Callback<usize>) -> Html {
    let count = match census {
        Census {
            complete: false, count, ..
        } => say!(language, AtLeast, grouped(*count)),
        Census { count: 1, .. } => say!(language, Unique),
        Census { count, .. } => say!(language, Solutions, grouped(*count)),
    };
    let stepper = [
        icon_button(
            language.text(Phrase::Previous),
            PREVIOUS,
            index > 0,
            show.reform(move |()| index - 1),
        ),
        paragraph("caption", &say!(language, SolutionNumber, index + 1)),
        icon_button(
            language.text(Phrase::Next),
            NEXT,
            index + 1 < census.solutions.len(),
            show.reform(move |()| index + 1),
        ),
    ];
    html! { <div class="toolbar"><p class="count" data-testid="count">{count}</p>{for (census.solutions.len() > 1).then(|| row(stepper))}</div> }
}

fn solution_view(language: Language, puzzle: &Puzzle, solution: &Solution) -> Html {
    let text = regions_text(&solution.regions(puzzle));
    let play = (puzzle.size.longest_side() <= game::LONGEST_SIDE).then(|| link_to(Page::Play, puzzle).address());
    html! {
        <section class="list">
            <h2 id="regions-label">{language.text(Phrase::RegionsLabel)}</h2>
            <div class="regions" data-testid="regions" role="region" tabindex="0" aria-labelledby="regions-label">{&text}</div>
            {row([copy_button(language, Phrase::Copy, move || text.clone())].into_iter()
                .chain(play.map(|href| html! { <a class="button" {href}>{language.text(Phrase::OpenInPlay)}</a> })))}
        </section>
    }
}
