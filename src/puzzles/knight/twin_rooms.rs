//! The error that two rooms joined by a long corridor bring to Lanczos.
//!
//! Their modes can be too close for it to see two, and yet drift apart over many moves. The sign is a second peak in
//! the survival chances, cut off from the highest by a deep valley.

use super::component::Component;
use super::lanczos::Expansion;
use super::stencil::Stencil;
use super::stepping::ScaledVector;
use crate::puzzles::grid::Cell;
use crate::puzzles::wide_float::WideFloat;

/// A square is in a valley at or below this share of the highest value.
const VALLEY: f64 = 1e-2;
/// Beyond a valley, a square above this share of the highest value is a second peak.
const SECOND_PEAK: f64 = 5e-2;

/// The error to add to `vector`, which is `expansion` on every square.
pub fn twin_room_error(
    component: &Component,
    stencil: &Stencil,
    vector: &ScaledVector,
    expansion: &Expansion,
) -> WideFloat {
    if component.is_plain() || !has_second_peak(component, stencil, &vector.values) {
        return WideFloat::ZERO;
    }
    vector.share_of_max_norm(stencil, expansion.unresolved_drift())
}

fn has_second_peak(component: &Component, stencil: &Stencil, values: &[f64]) -> bool {
    let highest = stencil.max_norm(values);
    let height = |cell: Cell| values[stencil.index(cell)];

    // Mark all that can be reached from the highest square without entering a valley.
    let mut reached = vec![false; values.len()];
    let mut frontier = Vec::new();
    if let Some(summit) = component.cells().find(|&cell| height(cell) == highest) {
        frontier.push(summit);
    }
    while let Some(cell) = frontier.pop() {
        let index = stencil.index(cell);
        if !reached[index] && values[index] > VALLEY * highest {
            reached[index] = true;
            frontier.extend(component.landings(cell).filter(|&to| !reached[stencil.index(to)]));
        }
    }

    let mut unreached = stencil.indices().filter(|&index| !reached[index]);
    unreached.any(|index| values[index] > SECOND_PEAK * highest)
}
