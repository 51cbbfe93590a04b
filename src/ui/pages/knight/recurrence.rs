//! The recurrence at one square, with that square's own numbers.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::picture::chessboard::reading_words;
use crate::model::tasks::HeatmapTask;
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::heatmap::Heatmap;
use crate::ui::controls::activity::activity;
use crate::ui::controls::text::note;
use crate::ui::work::use_task;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};

#[derive(PartialEq, Properties)]
pub struct RecurrenceProps {
    pub language: Language,
    pub square: Cell,
    /// The task that gave the map. The heatmap of one move earlier is asked for here.
    pub task: HeatmapTask,
    pub map: Rc<Heatmap>,
}

#[function_component]
pub fn Recurrence(props: &RecurrenceProps) -> Html {
    let &RecurrenceProps { language, square, .. } = props;
    let earlier = use_task(props.task.one_move_earlier());
    let step = props.task.step;
    let value = reading_words(props.map.at(square), language);
    let board = props.task.knight.board();
    let landings = board.piece().jumps().iter().map(|&jump| board.landing(square, jump));
    html! {
        <section class="recurrence" data-testid="recurrence">
            <h2>{say!(language, RecurrenceTitle, square)}</h2>
            if props.task.knight.board().is_hole(square) {
                {note(language.text(Phrase::RecurrenceHole))}
            } else if step == 0 {
                {note(&say!(language, RecurrenceStart, value))}
            } else if let Some(earlier) = earlier.success() {
                {note(&say!(language, RecurrenceRule, grouped(step)))}
                <div class="terms">{for landings.map(|landing| term(language, earlier, landing))}</div>
                <p class="sum">{"Σ ÷ 8 = "}<b>{value}</b></p>
            }
            {activity(language, &[earlier.status])}
        </section>
    }
}

/// What one jump adds: the earlier value where it lands, or nothing.
fn term(language: Language, earlier: &Heatmap, landing: Option<Cell>) -> Html {
    match landing {
        Some(cell) => html! {
            <span class="term">
                <b>{reading_words(earlier.at(cell), language)}</b>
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
