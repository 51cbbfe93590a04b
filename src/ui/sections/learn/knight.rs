//! The knight's lesson: the recurrence.

use yew::prelude::*;

use super::parts::{Lesson, formula, lesson_prose, small_example};
use crate::model::lessons::knight::{Step, Tables, figure};
use crate::puzzles::grid::{Cell, Offset, Size};
use crate::puzzles::knight::Piece;
use crate::ui::controls::choices::switch_of_names;
use crate::ui::page_props::PageProps;
use crate::words::figures::grouped;
use crate::words::lessons::{Passage, teach};
use crate::words::{Language, Phrase};

pub const LESSON: Lesson = Lesson {
    idea: &[Passage::KnightIdea, Passage::KnightMethod],
    formula: Some("P(0, s) = 1\nP(k, s) = Σ P(k − 1, t) ÷ 8"),
    why: &[Passage::KnightWhy, Passage::KnightWhyNext],
    cost: Passage::KnightCost,
    mistakes: &[
        Passage::KnightUnequal,
        Passage::KnightReturns,
        Passage::KnightInPlace,
        Passage::KnightLateDivision,
    ],
};

pub fn working(page: &PageProps, tables: &Tables) -> Html {
    let language = page.language;
    let Some(last) = tables.steps.last() else {
        return lesson_prose(Passage::KnightNoMoves.text(language));
    };
    html! {
        <>
            <Steps
                {language}
                piece={tables.piece}
                size={tables.size}
                start={tables.start}
                steps={tables.steps.clone()}
            />
            if last.k == tables.moves {
                {lesson_prose(&teach!(language, KnightAnswer, last.k, last.result(tables.start)))}
            } else {
                {lesson_prose(&teach!(language, KnightTooLong, last.k, grouped(tables.moves)))}
                {small_example(page)}
            }
        </>
    }
}

pub fn cost(language: Language, tables: &Tables) -> String {
    let moves = grouped(tables.moves);
    let jumps = tables.piece.jumps().len();
    let product = format!("{moves} × {} × {jumps}", grouped(tables.size.area()));
    let walks = format!("{jumps}^{moves}");
    teach!(language, KnightCostHere, product, grouped(tables.additions()), walks)
}

#[derive(PartialEq, Properties)]
struct StepsProps {
    language: Language,
    piece: Piece,
    size: Size,
    start: Cell,
    /// At least one.
    steps: Vec<Step>,
}

/// One step at a time, as a picture and as a sum.
#[function_component]
fn Steps(props: &StepsProps) -> Html {
    let language = props.language;
    let wanted = use_state(|| 0);
    let chosen = (*wanted).min(props.steps.len() - 1);
    let step = &props.steps[chosen];
    let names = props.steps.iter().map(|step| format!("k = {}", step.k)).collect();
    let choose = Callback::from(move |place| wanted.set(place));
    let reach = props.piece.reach() as isize;
    let span = -reach..=reach;
    html! {
        <>
            {switch_of_names(Passage::KnightTable.text(language), names, chosen, choose)}
            {lesson_prose(&teach!(language, KnightStep, props.start, step.k - 1, step.k))}
            // The sum below says the same.
            <div class="around" style={format!("--across:{}", 2 * reach + 1)} aria-hidden="true">
                for down in span.clone() {
                    {for span.clone().map(|right| square(props, step, (down, right)))}
                }
            </div>
            <div aria-live="polite">{formula(&step.sum())}</div>
        </>
    }
}

/// The square at an offset from the start.
fn square(props: &StepsProps, step: &Step, offset: Offset) -> Html {
    let ground = match props.size.shift(props.start, offset) {
        Some(cell) => ["light", "dark"][cell.colour()],
        None => "outside",
    };
    let jump = props.piece.jumps().iter().position(|&jump| jump == offset);
    let content = match jump.map(|jump| step.terms[jump]) {
        Some(Some(chance)) => html! { <span>{figure(chance)}</span> },
        Some(None) => html! { <span class="fallen">{"0"}<small>{props.language.text(Phrase::OffBoard)}</small></span> },
        None if offset == (0, 0) => html! { <span class="average">{figure(step.chance)}</span> },
        None => Html::default(),
    };
    html! {
        <div class={ground}>{content}</div>
    }
}
