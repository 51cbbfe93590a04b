//! The knight's recurrence, step by step.

use maud::{Markup, html};

use super::{WriteUp, WrittenStep, prose};
use crate::model::lessons::knight::{Step, Tables, figure};
use crate::puzzles::grid::Offset;
use crate::words::figures::grouped;
use crate::words::lessons::{Passage, teach};
use crate::words::{Language, Phrase};

pub fn write_up(language: Language, tables: &Tables) -> WriteUp {
    let ending = match tables.steps.last() {
        None => Passage::KnightNoMoves.text(language).into(),
        Some(last) if last.k == tables.moves => teach!(language, KnightAnswer, last.k, last.result(tables.start)),
        Some(last) => teach!(language, KnightTooLong, last.k, grouped(tables.moves)),
    };
    let steps = tables.steps.iter().map(|step| written_step(language, tables, step));
    WriteUp {
        steps: steps.collect(),
        is_cut_short: tables.steps.last().is_some_and(|last| last.k < tables.moves),
        ..WriteUp::of_body(prose(&ending), cost(language, tables))
    }
}

fn cost(language: Language, tables: &Tables) -> String {
    let moves = grouped(tables.moves);
    let jumps = tables.piece.jumps().len();
    let product = format!("{moves} × {} × {jumps}", grouped(tables.size.area()));
    let walks = format!("{jumps}^{moves}");
    teach!(language, KnightCostHere, product, grouped(tables.additions()), walks)
}

fn written_step(language: Language, tables: &Tables, step: &Step) -> WrittenStep {
    let reach = tables.piece.reach() as isize;
    let picture = html! {
        (prose(&teach!(language, KnightStep, tables.start, step.k - 1, step.k)))
        // The sum says the same.
        div.around style={ "--across:" (2 * reach + 1) } aria-hidden="true" {
            @for down in -reach..=reach {
                @for right in -reach..=reach {
                    (square(language, tables, step, (down, right)))
                }
            }
        }
    };
    WrittenStep {
        name: format!("k = {}", step.k),
        picture: picture.into_string(),
        sum: step.sum(),
    }
}

/// The square at an offset from the start.
fn square(language: Language, tables: &Tables, step: &Step, offset: Offset) -> Markup {
    let ground = match tables.size.shift(tables.start, offset) {
        Some(cell) => ["light", "dark"][cell.colour()],
        None => "outside",
    };
    let jump = tables.piece.jumps().iter().position(|&jump| jump == offset);
    html! {
        div class=(ground) {
            @match jump.map(|jump| step.terms[jump]) {
                Some(Some(chance)) => span { (figure(chance)) },
                Some(None) => span.fallen { "0" small { (language.text(Phrase::OffBoard)) } },
                None if offset == (0, 0) => span.average { (figure(step.chance)) },
                None => {},
            }
        }
    }
}
