//! The recurrence at one square, with that square's own numbers, and the table that they come from.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::pages::knight::KnightAction;
use crate::model::picture::knight::numbers::Numbers;
use crate::model::picture::knight::numerals::{LONGEST_SIDE, Numerals};
use crate::model::tasks::HeatmapTask;
use crate::puzzles::grid::{Cell, Offset};
use crate::puzzles::knight::results::heatmap::Heatmap;
use crate::ui::controls::choices::switch;
use crate::ui::controls::text::note;
use crate::ui::page_props::PageProps;
use crate::words::figures::grouped;
use crate::words::{Phrase, piece_name, say};

const NUMERALS: [(Numerals, Phrase); 4] = [
    (Numerals::Percentages, Phrase::AsPercentages),
    (Numerals::Decimals, Phrase::AsDecimals),
    (Numerals::Fractions, Phrase::AsFractions),
    (Numerals::Counts, Phrase::AsCounts),
];

#[derive(PartialEq, Properties)]
pub struct RecurrenceProps {
    pub page: PageProps,
    pub square: Cell,
    /// The task that gave the map.
    pub task: HeatmapTask,
    pub map: Rc<Heatmap>,
    /// The map of one move earlier, once it is there.
    pub earlier: Option<Rc<Heatmap>>,
    pub numerals: Numerals,
}

#[function_component]
pub fn Recurrence(props: &RecurrenceProps) -> Html {
    let &RecurrenceProps { square, .. } = props;
    let language = props.page.language;
    let board = props.task.knight.board();
    let later = Numbers::new(props.map.clone(), props.numerals, &props.task);
    let earlier = props.earlier.clone().map(|map| later.before(map, &props.task));
    let choose = props.page.send(KnightAction::ChooseNumerals);
    html! {
        <section class="recurrence" data-testid="recurrence">
            <h2>{say!(language, RecurrenceTitle, square)}</h2>
            if Numerals::are_on_offer(&props.task) {
                {switch(language, Phrase::Numerals, &NUMERALS, props.numerals, choose)}
            }
            if board.is_hole(square) {
                {note(&say!(language, RecurrenceHole, piece_name(board.piece(), language)))}
            } else if props.task.step == 0 {
                {note(&say!(language, RecurrenceStart, later.in_full(square, language)))}
            } else if let Some(earlier) = &earlier {
                {sum(props, earlier, &later)}
                if board.size().longest_side() <= LONGEST_SIDE {
                    {table(props, earlier)}
                }
            }
        </section>
    }
}

/// Counts are only added. Chances are averaged.
fn sum(props: &RecurrenceProps, earlier: &Numbers, later: &Numbers) -> Html {
    let language = props.page.language;
    let jumps = props.task.knight.board().piece().jumps();
    let [before, after] = [earlier.map.moves, later.map.moves].map(grouped);
    let (rule, operation) = if later.are_counts() {
        (say!(language, RecurrenceOfCounts, before, after), "Σ = ".into())
    } else {
        (
            say!(language, RecurrenceRule, before, after),
            format!("Σ ÷ {} = ", jumps.len()),
        )
    };
    html! {
        <>
            {note(&rule)}
            <div class="terms">{for jumps.iter().map(|&jump| term(props, earlier, jump))}</div>
            <p class="sum">{operation}<b>{later.in_full(props.square, language)}</b></p>
        </>
    }
}

/// What one jump adds: the earlier value where it lands, or nothing.
fn term(props: &RecurrenceProps, earlier: &Numbers, jump: Offset) -> Html {
    let language = props.page.language;
    let board = props.task.knight.board();
    let (class, value, place) = match board.size().shift(props.square, jump) {
        None => ("term lost", "0".into(), say!(language, OffBoard)),
        Some(cell) if board.is_hole(cell) => ("term lost", "0".into(), say!(language, Hole)),
        Some(cell) => ("term", earlier.in_full(cell, language), cell.to_string()),
    };
    html! {
        <span {class}>
            <b>{value}</b>
            <small>{place}</small>
        </span>
    }
}

/// The whole of the earlier table, with a frame around each number that is added.
fn table(props: &RecurrenceProps, earlier: &Numbers) -> Html {
    let language = props.page.language;
    let board = props.task.knight.board();
    let size = board.size();
    let title = say!(language, TableAfter, grouped(earlier.map.moves));
    let entry = |cell: Cell| {
        let is_added = board.landings(props.square).any(|landing| landing == cell);
        html! {
            <td aria-current={is_added.then_some("true")}>{earlier.in_short(cell, language)}</td>
        }
    };
    html! {
        <div class="layer" role="region" tabindex="0" aria-label={title.clone()}>
            <table>
                <caption>{title}</caption>
                <tbody>
                    for row in 0..size.rows {
                        <tr>{for (0..size.cols).map(|col| entry(Cell::new(row, col)))}</tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
