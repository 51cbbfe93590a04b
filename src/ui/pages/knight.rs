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
use crate::puzzles::fault::Field;
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::exact;
use crate::puzzles::knight::heatmap::View;
use crate::puzzles::knight::outlook::stops;
use crate::reading::Kind;
use crate::ui::answer::Answer;
use crate::ui::board::{Board, use_strokes};
use crate::ui::check::use_check;
use crate::ui::controls::{block, checkbox, page, paragraph, row, switch, undo_buttons, undo_keys};
use crate::ui::desk::Desk;
use crate::ui::field::{Input, list_field};
use crate::ui::folds::{Folds, fold};
use crate::ui::share::{Subject, copy_button, share};
use crate::ui::squares::Shown;
use crate::ui::transport::Transport;
use crate::ui::work::use_task;
use crate::words::figures::{grouped, percentage};
use crate::words::{Phrase, Wording, say};

/// A longer fraction tells a reader nothing, and is only offered for copying.
const LONGEST_FRACTION: usize = 23;

#[function_component]
pub fn KnightPage(desk: &Desk) -> Html {
    let language = desk.language;
    let setup = use_memo(desk.link.problem(), Setup::new);
    let knight = &setup.knight;
    let moves = knight.as_ref().map_or(0, |knight| knight.moves());
    let Display { faults: display_faults, view, scale, step } =
        Display::new(&desk.link, knight.as_ref().map(|knight| knight.moves()));
    let (tool, picked) = (use_state_eq(|| Tool::Place), use_state_eq(|| None::<Cell>));
    // The curve follows the colour scale until it is given one of its own.
    let curve_scale = use_state_eq(|| None::<Scale>);
    let set_curve_scale = curve_scale.setter();
    let choose_curve_scale = Callback::from(move |scale| set_curve_scale.set(Some(scale)));
    let on_board =
        |cell: &Cell| setup.board.as_ref().is_some_and(|board| board.size().contains(*cell) && !board.is_hole(*cell));
    let inspected = picked.filter(on_board).or(setup.start).filter(|_| *tool == Tool::Inspect);

    let chance = use_task(knight.clone().map(Survive));
    let now = use_task(knight.clone().map(|knight| Shade(knight, step, view)));
    let before = use_task(
        knight.clone().filter(|_| inspected.is_some() && step > 0).map(|knight| Shade(knight, step - 1, view)),
    );
    let fraction = use_task(knight.clone().filter(|knight| exact::check_limit(knight).is_ok()).map(Reduce));
    let forecast = use_task(knight.clone().map(Forecast));
    let check = use_check(desk);
    let [map, map_before] = [&now, &before].map(|work| work.get().and_then(|map| map.clone().ok()));

    let chessboard = setup.board.clone().map(|board| Chessboard {
        board,
        start: setup.start,
        map: map.clone(),
        view,
        step,
        scale,
        inspected,
    });
    let scene = use_memo(chessboard, |chessboard| chessboard.clone().map(|chessboard| Shown(Rc::new(chessboard))));
    let hear = {
        let (desk, tool, picked) = (desk.clone(), *tool, picked.setter());
        move |(setup, link): &(Rc<Setup>, Link), stroke: &Stroke| match setup.after(link, tool, stroke) {
            Some(link) => desk.change(link, Burst::Stroke(stroke.number)),
            None => picked.set(stroke.cells.last().copied()),
        }
    };
    let on_stroke = use_strokes(&(setup.clone(), desk.link.clone()), Box::new(hear));

    let exact = fraction.get().cloned().flatten();
    let answer = Answer::of_faults(&setup.faults, language).unwrap_or_else(|| match chance.get() {
        None => Answer::Pending(chance.status),
        Some(Err(fault)) => Answer::Error(fault.words(language)),
        Some(&Ok(chance)) => {
            let short = exact.iter().filter(|exact| exact.len() <= LONGEST_FRACTION && exact.contains('/'));
            Answer::number(
                chance.to_string(),
                short.fold(percentage(chance, 6), |percent, exact| format!("{percent}  ·  {exact}")),
            )
        }
    });
    let caption = chance
        .get()
        .and_then(|chance| chance.as_ref().ok())
        .map(|chance| format!("{}: {chance}", desk.text(Phrase::ChanceLabel)));
    let answer = answer.view(
        language,
        Phrase::ChanceLabel,
        &[chance.status, now.status, before.status, fraction.status, forecast.status],
    );

    let tools = [(Tool::Place, Phrase::Place), (Tool::Inspect, Phrase::Inspect), (Tool::Dig, Phrase::Dig)];
    let views = [(View::Position, Phrase::ViewPosition), (View::Survival, Phrase::ViewSurvival)];
    let choose_tool = tool.setter();
    let toolbar = [
        switch(
            language,
            Phrase::FieldView,
            &views,
            view,
            desk.on(Burst::Alone, |link, view: View| link.with(Field::View, VIEWS[view as usize].0)),
        ),
        switch(language, Phrase::Tool, &tools, *tool, Callback::from(move |tool| choose_tool.set(tool))),
    ];
    let choose_scale = desk.on(Burst::Alone, |link, scale: Scale| link.with(Field::Scale, SCALES[scale as usize].0));
    let troubles = display_faults.iter().chain([now.get().and_then(|map| map.as_ref().err())].into_iter().flatten());
    let stage = vec![
        block("toolbar", toolbar),
        (*scene)
            .clone()
            .map(|scene| html! { <Board {scene} {language} label={Phrase::BoardLabel} {on_stroke} /> })
            .unwrap_or_default(),
        if knight.is_some() { scrubber(desk, moves, step, map.is_some()) } else { Html::default() },
        block(
            "toolbar last",
            [tally(language, map.as_deref()), switch(language, Phrase::FieldScale, &SCALE_NAMES, scale, choose_scale)],
        ),
        block("live", troubles.map(|fault| paragraph("error", &fault.words(language)))),
    ];

    let sides: &[Field] = if is_rectangle(&desk.link) { &[Field::Rows, Field::Cols] } else { &[Field::N] };
    let number = |field: Field| Input::of(desk, field, &setup.faults).number(sides.contains(&field).into());
    let options = vec![
        checkbox(
            desk.text(Phrase::Rectangle),
            sides.len() == 2,
            desk.on(Burst::Alone, |link, ()| toggle_rectangle(link)),
        ),
        list_field(desk, Field::Holes, &setup.faults),
        row([
            desk.button(Phrase::FillHoles, |link| link.without(&[Field::Holes])),
            undo_buttons(language, desk.can_undo, desk.can_redo, &desk.edit),
        ]),
    ];
    let link = || desk.link.clone();
    let exports = [
        (Phrase::SaveMap, Export::Heatmap(link())),
        (Phrase::SaveCurve, Export::Curve(link())),
        (Phrase::SaveJson, Export::Reply(link())),
    ];
    let subject = (*scene).clone().filter(|_| map.is_some()).map(Subject::Board);
    let copy_fraction = exact.map(|exact| copy_button(language, Phrase::CopyFraction, move || exact.clone()));
    let sharing =
        share(desk, subject, caption.unwrap_or_default(), exports.into_iter().filter(|_| knight.is_some()).collect());
    let folds = Folds {
        kind: Kind::Knight,
        check: check.view(desk),
        options: Some(fold(
            desk,
            Phrase::MoreOptions,
            setup.faults.iter().any(|fault| fault.field == Field::Holes),
            options,
        )),
        share: block("list", [sharing, row(copy_fraction)]),
        how: &[Phrase::KnightHow1, Phrase::KnightHow2],
    };
    let explained = setup.board.as_deref().zip(inspected).zip(map.as_deref());
    let panel = vec![
        block("fields", sides.iter().chain(&[Field::Moves, Field::Row, Field::Col]).copied().map(number)),
        explained
            .map(|((board, square), map)| recurrence(language, board, square, step, map, map_before.as_deref()))
            .unwrap_or_default(),
        outlook(
            language,
            forecast.get().and_then(|outlook| outlook.as_ref().ok()),
            moves,
            step,
            (curve_scale.unwrap_or(scale), choose_curve_scale),
        ),
        folds.view(desk),
    ];
    page(desk.text(Phrase::KnightQuestion), answer, stage, panel, Some(undo_keys(&desk.edit)))
}

fn scrubber(desk: &Desk, moves: u64, step: u64, is_ready: bool) -> Html {
    let (language, stops) = (desk.language, stops(moves));
    let (position, last) = (stops.partition_point(|&stop| stop < step), stops.len() - 1);
    let seek = desk.on(Burst::Typing(Field::Step), move |link, position: usize| match stops.get(position) {
        Some(stop) if position < last => link.with(Field::Step, stop),
        _ => link.without(&[Field::Step]),
    });
    let caption = format!("{} {}", desk.text(Phrase::FieldStep), say!(language, OutOf, grouped(step), grouped(moves)));
    let pace_ms = (8000 / (last as u32 + 1)).clamp(40, 600);
    html! { <Transport {language} label={Phrase::FieldStep} {position} {last} {caption} {pace_ms} {is_ready} {seek} /> }
}
