//! The methods are held against slow oracles and against each other, on random boards and on hard ones.

mod answers;
mod boards;
mod claims;
mod curves;
mod decoding;
mod heatmaps;
mod methods;
mod oracles;
mod pieces;
mod rooms;
mod spreading;

use super::Knight;
use super::survival;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::wide_float::WideFloat;

/// The chance of survival, however long it takes.
fn answer(knight: &Knight) -> WideFloat {
    survival(knight, &mut Deadline::unlimited()).unwrap()
}

/// The tolerance is relative. The knight is only for the message.
#[track_caller]
fn assert_close(got: WideFloat, expected: WideFloat, tolerance: f64, knight: &Knight) {
    assert!(
        got.relative_to(expected) <= tolerance,
        "{got} is not {expected} for {knight:?}"
    );
}
