//! The recurrence at one square, with that square's own numbers, and the table that it goes into.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::pages::knight::KnightAction;
use crate::model::picture::chessboard::reading_words;
use crate::model::picture::notation::Notation;
use crate::model::picture::numerals::{ExactNumbers, LONGEST_SIDE, Numerals};
use crate::model::tasks::HeatmapTask;
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::results::heatmap::Heatmap;
use crate::ui::controls::choices::switch;
use crate::ui::controls::text::note;
use crate::ui::page_props::PageProps;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};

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

/// One heatmap's numbers, written exactly where that was chosen.
struct Numbers<'a> {
    map: &'a Heatmap,
    exact: Option<ExactNumbers>,
}

impl<'a> Numbers<'a> {
    fn new(props: &RecurrenceProps, map: &'a Heatmap) -> Self {
        let exact = ExactNumbers::new(props.numerals, &props.task, map.moves);
        Self { map, exact }
    }

    fn in_full(&self, cell: Cell, language: Language) -> String {
        match &self.exact {
            Some(exact) => exact.write(cell),
            None => reading_words(self.map.at(cell), language),
        }
    }

    fn in_short(&self, cell: Cell, language: Language) -> String {
        if self.exact.is_none()
            && let Some((_, greatest)) = self.map.range
            && let Some(label) = Notation::for_greatest(greatest).label(self.map.at(cell))
        {
            return label;
        }
        self.in_full(cell, language)
    }
}

#[function_component]
pub fn Recurrence(props: &RecurrenceProps) -> Html {
    let &RecurrenceProps { square, .. } = props;
    let language = props.page.language;
    let board = props.task.knight.board();
    let later = Numbers::new(props, &props.map);
    let choose = props.page.send(KnightAction::ChooseNumerals);
    html! {
        <section class="recurrence" data-testid="recurrence">
            <h2>{say!(language, RecurrenceTitle, square)}</h2>
            if Numerals::are_on_offer(&props.task) {
                {switch(language, Phrase::Numerals, &NUMERALS, props.numerals, choose)}
            }
            if board.is_hole(square) {
                {note(language.text(Phrase::RecurrenceHole))}
            } else if props.task.step == 0 {
                {note(&say!(language, RecurrenceStart, later.in_full(square, language)))}
            } else if let Some(earlier) = &props.earlier {
                {sum(props, &Numbers::new(props, earlier), &later)}
            }
            if board.size().longest_side() <= LONGEST_SIDE {
                {table(props, &later)}
            }
        </section>
    }
}

/// Counts are only added. Chances are averaged.
fn sum(props: &RecurrenceProps, earlier: &Numbers, later: &Numbers) -> Html {
    let language = props.page.language;
    let board = props.task.knight.board();
    let piece = board.piece();
    let jumps = piece.jumps();
    let [before, after] = [earlier.map.moves, later.map.moves].map(grouped);
    let is_counting = later.exact.is_some() && props.numerals == Numerals::Counts;
    let (rule, operation) = if is_counting {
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
            <div class="terms">
                {for jumps.iter().map(|&jump| term(language, earlier, board.landing(props.square, jump)))}
            </div>
            <p class="sum">{operation}<b>{later.in_full(props.square, language)}</b></p>
        </>
    }
}

/// What one jump adds: the earlier value where it lands, or nothing.
fn term(language: Language, earlier: &Numbers, landing: Option<Cell>) -> Html {
    match landing {
        Some(cell) => html! {
            <span class="term">
                <b>{earlier.in_full(cell, language)}</b>
                <small>{cell.to_string()}</small>
            </span>
        },
        None => html! {
            <span class="term lost">
                <b>{"0"}</b>
                <small>{language.text(Phrase::OffBoard)}</small>
            </span>
        },
    }
}

/// The later layer, beside the earlier one that the board shows.
fn table(props: &RecurrenceProps, later: &Numbers) -> Html {
    let language = props.page.language;
    let size = props.task.knight.board().size();
    let title = say!(language, TableAfter, grouped(later.map.moves));
    let entry = |cell: Cell| {
        html! {
            <td aria-current={(cell == props.square).then_some("true")}>{later.in_short(cell, language)}</td>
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
