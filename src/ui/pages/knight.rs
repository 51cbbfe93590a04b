//! The knight page.

use std::rc::Rc;

use yew::prelude::*;

use super::knight_notes::{SCALE_NAMES, outlook, recurrence, tally};
use crate::model::export::Export;
use crate::model::form::is_rectangle;
use crate::model::knight::{Display, SCALES, Scale, Setup, Tool, VIEWS, toggle_rectangle};
use crate::model::link::Link;
use crate::model::picture::chessboard::Chessboard;
use crate::model::stroke::Stroke;
use crate::model::tasks::{Forecast, Reduce, Shade, Survive};
use crate::model::undo::Burst;
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::curve::stops;
use crate::puzzles::knight::exact;
use crate::puzzles::knight::heatmap::Quantity;
use crate::puzzles::wide_float::WideFloat;
use crate::reading::Kind;
use crate::reading::fault::{Fault, Field};
use crate::ui::answer::Answer;
use crate::ui::board::{Board, use_strokes};
use crate::ui::check::use_check;
use crate::ui::controls::{block, checkbox, live, page, paragraph, row, switch, undo_buttons, undo_keys};
use crate::ui::desk::Desk;
use crate::ui::field::{Input, list_field};
use crate::ui::folds::{Folds, fold};
use crate::ui::share::{Subject, copy_button, share};
use crate::ui::squares::Shown;
use crate::ui::state::{use_choice, use_choice_for};
use crate::ui::transport::Transport;
use crate::ui::work::{Work, use_task};
use crate::words::figures::{grouped, joined, percentage};
use crate::words::{Language, Phrase, Wording, say};

/// A longer fraction tells a reader nothing, and is only offered for copying.
const LONGEST_FRACTION: usize = 23;

const TOOL_NAMES: [(Tool, Phrase); 3] = [
    (Tool::Place, Phrase::Place),
    (Tool::Inspect, Phrase::Inspect),
    (Tool::Dig, Phrase::Dig),
];
const VIEW_NAMES: [(Quantity, Phrase); 2] = [
    (Quantity::Position, Phrase::ViewPosition),
    (Quantity::Survival, Phrase::ViewSurvival),
];

#[function_component]
pub fn KnightPage(desk: &Desk) -> Html {
    let (language, setup) = (desk.language, use_memo(desk.link.problem(), Setup::new));
    let (knight, moves) = (&setup.knight, setup.knight.as_ref().map(|knight| knight.moves()));
    let Display {
        faults: display_faults,
        view,
        scale,
        step,
    } = Display::new(&desk.link, moves);
    let (tool, choose_tool) = use_choice(Tool::Place);
    let (picked, pick) = use_choice(None::<Cell>);
    // The curve follows the colour scale until it is given one of its own.
    let curve_scale = use_choice_for(scale, scale);
    let inspected = picked
        .filter(|&cell| setup.is_square(cell))
        .or(setup.start)
        .filter(|_| tool == Tool::Inspect);

    let shade = |step: u64| knight.clone().map(|knight| Shade(knight, step, view));
    let chance = use_task(knight.clone().map(Survive));
    let now = use_task(shade(step));
    let before = use_task(inspected.and(step.checked_sub(1)).and_then(shade));
    let reduced = use_task(
        knight
            .clone()
            .filter(|knight| exact::check_limit(knight).is_ok())
            .map(Reduce),
    );
    let forecast = use_task(knight.clone().map(Forecast));
    let check = use_check(desk);
    let (map, fraction) = (now.success().cloned(), reduced.get().cloned().flatten());

    let (start, board) = (setup.start, setup.board.clone());
    let chessboard = board.map(|board| Chessboard {
        board,
        start,
        map: map.clone(),
        view,
        step,
        scale,
        inspected,
    });
    let scene = use_memo(chessboard, |chessboard| {
        chessboard.clone().map(|chessboard| Shown(Rc::new(chessboard)))
    });
    let scene = Option::clone(&scene);
    let editor = desk.clone();
    let hear = move |(setup, link): &(Rc<Setup>, Link), stroke: &Stroke| match setup.after(link, tool, stroke) {
        Some(link) => editor.change(link, Burst::Stroke(stroke.number)),
        None => pick.emit(stroke.cells.last().copied()),
    };
    let on_stroke = use_strokes(&(setup.clone(), desk.link.clone()), Box::new(hear));

    let statuses = [
        chance.status,
        now.status,
        before.status,
        reduced.status,
        forecast.status,
    ];
    let answer = Answer::of_faults(&setup.faults, language).unwrap_or_else(|| answer(language, &chance, &fraction));
    let choose_view = desk.on(Burst::Alone, |link, view: Quantity| {
        link.with(Field::View, VIEWS[view as usize].0)
    });
    let choose_scale = desk.on(Burst::Alone, |link, scale: Scale| {
        link.with(Field::Scale, SCALES[scale as usize].0)
    });
    let views = switch(language, Phrase::FieldView, &VIEW_NAMES, view, choose_view);
    let scales = switch(language, Phrase::FieldScale, &SCALE_NAMES, scale, choose_scale);
    let board = scene
        .clone()
        .map(|scene| html! { <Board {scene} {language} label={Phrase::BoardLabel} {on_stroke} /> });
    let troubles = display_faults
        .iter()
        .chain(now.failure())
        .map(|fault| paragraph("error", &fault.words(language)));
    let stage = vec![
        block(
            "toolbar",
            [views, switch(language, Phrase::Tool, &TOOL_NAMES, tool, choose_tool)],
        ),
        board.unwrap_or_default(),
        moves
            .map(|moves| scrubber(desk, moves, step, map.is_some()))
            .unwrap_or_default(),
        block("toolbar", [tally(language, map.as_deref()), scales]),
        live(troubles),
    ];

    let explained = setup
        .board
        .as_deref()
        .zip(inspected)
        .zip(map.as_deref())
        .map(|((board, square), map)| recurrence(language, board, square, step, map, before.success().map(Rc::as_ref)));
    let folds = Folds {
        kind: Kind::Knight,
        check: check.view(desk),
        options: Some(options(desk, &setup)),
        share: sharing(
            desk,
            scene.filter(|_| map.is_some()),
            chance.success().copied(),
            fraction,
        ),
        how: &[Phrase::KnightHow1, Phrase::KnightHow2],
    };
    let panel = vec![
        fields(desk, &setup),
        explained.unwrap_or_default(),
        outlook(language, forecast.success(), moves.unwrap_or(0), step, curve_scale),
        folds.view(desk),
    ];
    let answer = answer.view(language, Phrase::ChanceLabel, &statuses);
    page(
        desk.text(Phrase::KnightQuestion),
        answer,
        stage,
        panel,
        Some(undo_keys(&desk.edit)),
    )
}

fn answer(language: Language, work: &Work<Result<WideFloat, Fault>>, fraction: &Option<String>) -> Answer {
    match work.get() {
        None => Answer::Pending(work.status),
        Some(Err(fault)) => Answer::Error(fault.words(language)),
        Some(&Ok(chance)) => {
            let short = fraction
                .clone()
                .filter(|text| text.len() <= LONGEST_FRACTION && text.contains('/'));
            Answer::number(
                chance.to_string(),
                joined([percentage(chance, 6)].into_iter().chain(short), "  ·  "),
            )
        }
    }
}

fn fields(desk: &Desk, setup: &Setup) -> Html {
    let sides: &[Field] = if is_rectangle(&desk.link) {
        &[Field::Rows, Field::Cols]
    } else {
        &[Field::N]
    };
    let number = |field: Field, least: i128| Input::of(desk, field, &setup.faults).number(least);
    let rest = [Field::Moves, Field::Row, Field::Col].map(|field| number(field, 0));
    block("fields", sides.iter().map(|&side| number(side, 1)).chain(rest))
}

fn options(desk: &Desk, setup: &Setup) -> Html {
    let toggle = desk.on(Burst::Alone, |link, ()| toggle_rectangle(link));
    let fill = desk.button(Phrase::FillHoles, |link| link.without(&[Field::Holes]));
    let content = vec![
        checkbox(desk.text(Phrase::Rectangle), is_rectangle(&desk.link), toggle),
        list_field(desk, Field::Holes, &setup.faults),
        row([
            fill,
            undo_buttons(desk.language, desk.can_undo, desk.can_redo, &desk.edit),
        ]),
    ];
    fold(
        desk,
        Phrase::MoreOptions,
        setup.faults.iter().any(|fault| fault.field == Field::Holes),
        content,
    )
}

fn sharing(desk: &Desk, scene: Option<Shown>, chance: Option<WideFloat>, fraction: Option<String>) -> Html {
    let caption = chance.map(|chance| format!("{}: {chance}", desk.text(Phrase::ChanceLabel)));
    let exports = chance.map(|_| {
        vec![
            (Phrase::SaveMap, Export::Heatmap(desk.link.clone())),
            (Phrase::SaveCurve, Export::Curve(desk.link.clone())),
            (Phrase::SaveJson, Export::Reply(desk.link.clone())),
        ]
    });
    let files = share(
        desk,
        scene.map(Subject::Board),
        caption.unwrap_or_default(),
        exports.unwrap_or_default(),
    );
    let copy = fraction.map(|text| copy_button(desk.language, Phrase::CopyFraction, move || text.clone()));
    block("list", [files, row(copy)])
}

fn scrubber(desk: &Desk, moves: u64, step: u64, is_ready: bool) -> Html {
    let (language, stops) = (desk.language, stops(moves));
    let (position, last) = (stops.partition_point(|&stop| stop < step), stops.len() - 1);
    let seek = desk.on(Burst::Typing(Field::Step), move |link, position: usize| {
        match stops.get(position) {
            Some(stop) if position < last => link.with(Field::Step, stop),
            _ => link.without(&[Field::Step]),
        }
    });
    let caption = format!(
        "{} {}",
        desk.text(Phrase::FieldStep),
        say!(language, OutOf, grouped(step), grouped(moves))
    );
    let pace_ms = (8000 / (last as u32 + 1)).clamp(40, 600);
    html! { <Transport {language} label={Phrase::FieldStep} {position} {last} {caption} {pace_ms} {is_ready} {seek} /> }
}
