//! Results that must be ready within a frame. They are found by stepping alone, on small boards and near horizons.
//!
//! Each is `None` where that is not enough, and otherwise it is the same as the full result.

use super::methods::choice::Vouched;
use super::methods::stepping::NEAR;
use super::results::curve::SurvivalCurve;
use super::results::heatmap::Heatmap;
use super::results::survival::{by_stepping, survival_by};
use super::{Knight, Quantity};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::wide_float::WideFloat;

const MOST_SQUARES: usize = 1024;
const SECONDS: f64 = 0.02;

pub fn survival(knight: &Knight) -> Option<WideFloat> {
    let deadline = &mut deadline(knight)?;
    survival_by(knight, |local| required(by_stepping(local, deadline))).ok()
}

/// For a knight whose [`survival`] is `on_board`.
pub fn heatmap(knight: &Knight, on_board: WideFloat, quantity: Quantity) -> Option<Heatmap> {
    let deadline = &mut deadline(knight)?;
    Heatmap::by(knight, on_board, quantity, |map| required(map.by_stepping(deadline))).ok()
}

pub fn curve(knight: &Knight) -> Option<SurvivalCurve> {
    SurvivalCurve::by_stepping(knight, &mut deadline(knight)?).ok()
}

/// `None` if the problem is too large to try.
fn deadline(knight: &Knight) -> Option<Deadline<'static>> {
    let is_small = knight.board().size().area() <= MOST_SQUARES && knight.moves() <= NEAR;
    is_small.then(|| Deadline::limited(SECONDS))
}

/// Where stepping cannot vouch, any other method would take too long.
fn required<T>(stepped: Vouched<T>) -> Result<T, OutOfTime> {
    stepped?.ok_or(OutOfTime)
}
