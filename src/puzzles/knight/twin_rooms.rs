//! The error that two rooms joined by a long corridor bring to Lanczos.
//!
//! Their modes can be too close for it to see two, and yet drift apart over many moves. The sign is a second peak in
//! the survival chances, cut off from the highest by a deep valley.
//!
//! A king brings another such pair: a mode and its negative twin, where its only odd cycles lie in a valley.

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
    if !component.has_holes || !may_hide_a_mode(component, stencil, &vector.values) {
        return WideFloat::ZERO;
    }
    vector.share_of_max_norm(stencil, expansion.unresolved_drift())
}

fn may_hide_a_mode(component: &Component, stencil: &Stencil, values: &[f64]) -> bool {
    let highest = stencil.max_norm(values);
    let height = |cell: Cell| values[stencil.index(cell)];

    // Mark all that can be reached from the highest square without entering a valley, with the parity of the way there.
    let mut parities = vec![None; component.size.area()];
    let mut reached = vec![false; values.len()];
    let mut has_odd_cycle = false;
    let mut frontier = Vec::new();
    if let Some(summit) = component.cells().find(|&cell| height(cell) == highest) {
        frontier.push((summit, false));
    }
    while let Some((cell, is_odd)) = frontier.pop() {
        let index = stencil.index(cell);
        let parity = &mut parities[component.size.index(cell)];
        has_odd_cycle |= *parity == Some(!is_odd);
        // Mirror images may be passed over, but for the search for an odd cycle.
        let is_known = if component.colours == 1 && !has_odd_cycle {
            parity.is_some()
        } else {
            reached[index]
        };
        if !is_known && values[index] > VALLEY * highest {
            reached[index] = true;
            *parity = Some(is_odd);
            frontier.extend(component.landings(cell).map(|to| (to, !is_odd)));
        }
    }

    let mut unreached = stencil.indices().filter(|&index| !reached[index]);
    let has_second_peak = unreached.any(|index| values[index] > SECOND_PEAK * highest);
    has_second_peak || (component.colours == 1 && !has_odd_cycle)
}
