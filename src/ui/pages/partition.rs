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
use crate::puzzles::fault::Field;
use crate::puzzles::partition::count::Census;
use crate::puzzles::partition::{self, Puzzle, Solution, TIME_LIMIT};
use crate::reading::Kind;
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
use crate::ui::work::{Status, use_task};
use crate::words::figures::{grouped, regions_text};
use crate::words::{Language, Phrase, Wording, say};

/// A number that starts again from 0 with each new puzzle.
#[hook]
fn use_counter(puzzle: &Option<Rc<Puzzle>>) -> (usize, Callback<usize>) {
    let (state, puzzle) = (use_state(|| (None, 0)), puzzle.clone());
    (if state.0 == puzzle { state.1 } else { 0 }, Callback::from(move |number| state.set((puzzle.clone(), number))))
}

#[function_component]
pub fn PartitionPage(given: &Desk) -> Html {
    let setup = use_memo(given.link.clone(), Setup::new);
    let desk = &Desk { link: setup.link.clone(), ..given.clone() };
    let (language, puzzle, tool) = (desk.language, &setup.puzzle, use_state_eq(|| Tool::Marks));
    let ((retries, set_retries), (recounts, set_recounts)) = (use_counter(puzzle), use_counter(puzzle));
    let (index, set_index) = use_counter(puzzle);
    let seconds = |tries: usize| TIME_LIMIT * 4_f64.powi(tries as i32);

    let solving = use_task(puzzle.clone().map(|puzzle| Solve(puzzle, seconds(retries))));
    let (first, reason) = match solving.get() {
        Some(partition::Answer::Solved(solution)) => (Some(solution), None),
        Some(partition::Answer::Unsolvable(reason)) => (None, puzzle.as_deref().map(|puzzle| (puzzle, reason))),
        _ => (None, None),
    };
    let counting =
        use_task(puzzle.clone().zip(first).map(|(puzzle, first)| Count(puzzle, first.clone(), seconds(recounts))));
    let others = counting.get().map_or(&[][..], |census| &census.solutions);
    let solution = others.get(index).or(first);
    let check = use_check(desk);
    let claimed = match &check.judgement {
        Some(Judgement::Regions { regions, broken, .. }) if !regions.is_empty() => Some((regions, broken)),
        _ => None,
    };

    let regions = setup.layout.clone().map(|layout| match (claimed, solution, reason) {
        (Some((regions, broken)), ..) => Regions::claimed(layout, regions, broken),
        (_, Some(solution), _) => {
            Regions::solved(layout, solution, index.checked_sub(1).and_then(|before| others.get(before)))
        }
        (.., Some((_, reason))) => Regions::new(layout, Vec::new()).blaming(reason.marks.iter().chain(&reason.cells)),
        _ => Regions::new(layout, Vec::new()),
    });
    let scene =
        use_memo(regions, |regions| regions.clone().map(|regions| Shown(Rc::new(regions.with_distinct_neighbours()))));
    let hear = {
        let (desk, tool) = (desk.clone(), *tool);
        move |setup: &Rc<Setup>, stroke: &Stroke| {
            setup.after(tool, stroke).into_iter().for_each(|link| desk.change(link, Burst::Stroke(stroke.number)))
        }
    };
    let on_stroke = use_strokes(&setup, Box::new(hear));

    let done = |value: &str, shown: Phrase, aside: String| Answer::Done {
        value: value.into(),
        shown: desk.text(shown).into(),
        aside,
    };
    let answer = Answer::of_faults(&setup.faults, language).unwrap_or_else(|| match (puzzle, solving.get()) {
        (None, _) => Answer::Incomplete(say!(language, MarksMissing, setup.missing())),
        (Some(_), None) => Answer::Pending(solving.status),
        (Some(puzzle), Some(partition::Answer::Solved(_))) => {
            done("solved", Phrase::Solved, say!(language, RegionsOf, puzzle.marks.len(), puzzle.region_size()))
        }
        (_, Some(partition::Answer::Unsolvable(_))) => done("unsolvable", Phrase::NoSolution, String::new()),
        (_, Some(partition::Answer::Unknown)) => done("unknown", Phrase::Unknown, String::new()),
    });
    let answer = answer.view(language, Phrase::Partition, &[solving.status, counting.status]);

    let act = |label: Phrase, make: fn(&Setup) -> Link| {
        let setup = setup.clone();
        desk.button(label, move |_| make(&setup))
    };
    let choose_tool = tool.setter();
    let tools = [(Tool::Marks, Phrase::FieldMarks), (Tool::Walls, Phrase::FieldWalls)];
    let toolbar = [
        switch(language, Phrase::Tool, &tools, *tool, Callback::from(move |tool| choose_tool.set(tool))),
        row([act(Phrase::Clear, Setup::cleared), act(Phrase::Random, |setup| setup.random(fresh_seed().into()))]),
        undo_buttons(language, desk.can_undo, desk.can_redo, &desk.edit),
    ];
    let on_sides = *tool == Tool::Walls;
    let board = (*scene)
        .clone()
        .map(|scene| html! { <Board {scene} {language} label={Phrase::GridLabel} {on_sides} {on_stroke} /> });

    let keep_trying =
        |tries: usize, set: Callback<usize>| button(desk.text(Phrase::KeepTrying), set.reform(move |()| tries + 1));
    let finding = match (solving.get(), counting.get()) {
        (Some(partition::Answer::Unknown), _) => {
            row([paragraph("prose", &say!(language, OutOfTime)), keep_trying(retries, set_retries)])
        }
        (_, Some(census)) => {
            let ran_out = !census.complete && census.count < 1000;
            row([census_view(language, census, index, set_index)]
                .into_iter()
                .chain(ran_out.then(|| keep_trying(recounts, set_recounts))))
        }
        _ if first.is_some() && matches!(counting.status, Status::Busy(_)) => {
            paragraph("note late", desk.text(Phrase::Counting))
        }
        _ => reason
            .map(|reason| html! { <p class="prose" data-testid="reason">{reason.words(language)}</p> })
            .unwrap_or_default(),
    };
    let remarks = [
        claimed.map(|_| note(desk.text(Phrase::ShowingClaim))),
        (index > 0).then(|| note(desk.text(Phrase::DiffersInDots))),
        setup.lies_partly_outside().then(|| act(Phrase::DropOutside, Setup::trimmed)),
    ];

    let number = |field: Field| Input::of(desk, field, &setup.faults).number(1);
    let wanted = Input { label: say!(language, MarksWanted), ..Input::of(desk, Field::N, &setup.faults) }.number(1);
    let sides = [Field::Rows, Field::Cols].into_iter().filter(|_| is_rectangle(&desk.link)).map(number);
    let toggle = setup.clone();
    let options = vec![
        checkbox(
            desk.text(Phrase::Rectangle),
            is_rectangle(&desk.link),
            desk.on(Burst::Alone, move |_, ()| toggle.toggle_rectangle()),
        ),
        list_field(desk, Field::Marks, &setup.faults),
        list_field(desk, Field::Walls, &setup.faults),
    ];
    let is_list_at_fault = setup.faults.iter().any(|fault| matches!(fault.field, Field::Marks | Field::Walls));
    let exports = Vec::from_iter(puzzle.as_ref().map(|_| (Phrase::SaveJson, Export::Reply(desk.link.clone()))));
    let folds = Folds {
        kind: Kind::Partition,
        check: check.view(desk),
        options: Some(fold(desk, Phrase::MoreOptions, is_list_at_fault, options)),
        share: share(
            desk,
            (*scene).clone().map(Subject::Board),
            reason.map(|reason| reason.words(language)).unwrap_or_default(),
            exports,
        ),
        how: &[Phrase::PartitionHow1, Phrase::PartitionHow2],
    };
    let panel = vec![
        block("finding", [live([finding].into_iter().chain(remarks.into_iter().flatten()))]),
        block("fields", sides.chain([wanted])),
        puzzle
            .as_deref()
            .zip(solution)
            .map(|(puzzle, solution)| solution_view(language, puzzle, solution))
            .unwrap_or_default(),
        folds.view(given),
    ];
    let stage = vec![block("toolbar", toolbar), board.unwrap_or_default()];
    page(desk.text(Phrase::PartitionQuestion), answer, stage, panel, Some(undo_keys(&desk.edit)))
}

fn census_view(language: Language, census: &Census, index: usize, show: Callback<usize>) -> Html {
    let count = match census {
        Census { complete: false, count, .. } => say!(language, AtLeast, grouped(*count)),
        Census { count: 1, .. } => say!(language, Unique),
        Census { count, .. } => say!(language, Solutions, grouped(*count)),
    };
    let stepper = [
        icon_button(language.text(Phrase::Previous), PREVIOUS, index > 0, show.reform(move |()| index - 1)),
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
