//! The answer: the fastest method that can vouch for ten digits.

use super::component::Component;
use super::lanczos::{Lanczos, hidden_twin_noise};
use super::stencil::Stencil;
use super::stepping::{NEAR, Spread, full_reach, likely_reach};
use super::{Knight, high_precision};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::wide_float::WideFloat;

/// The error that an answer may carry. With the rounding to ten digits it stays within 1e-9.
const TOLERANCE: f64 = 2e-10;
/// Each move can add three roundings, so stepping further than this could not vouch for its digits.
const MOST_STEPS: u64 = 200_000;

/// The chance that the knight is still on the board.
pub fn survival(knight: &Knight, deadline: &mut Deadline) -> Result<WideFloat, OutOfTime> {
    if cannot_be_lost(knight) {
        return Ok(WideFloat::ONE);
    }
    let (part, start) = Component::around(&knight.board, knight.start);
    if part.squares == 1 {
        return Ok(WideFloat::ZERO);
    }
    let fast = if knight.moves <= NEAR { by_stepping } else { by_lanczos };
    let chance = match fast(&part, start, knight.moves, deadline)? {
        Some(chance) => chance,
        None => carefully(&part, start, knight.moves, deadline)?,
    };
    // Up to 8^17 the doubles were exact. Later, a 1 may hide a tiny risk, and must not print as a certainty.
    Ok(if knight.moves > 17 && chance >= WideFloat::ONE {
        WideFloat::from(1.0 - f64::EPSILON)
    } else {
        chance
    })
}

fn cannot_be_lost(
    &Knight {
        ref board,
        moves,
        start,
    }: &Knight,
) -> bool {
    let margin = [
        start.row,
        start.col,
        board.size.rows - 1 - start.row,
        board.size.cols - 1 - start.col,
    ];
    let reach = full_reach(moves);
    margin.iter().all(|&room| room >= reach) && board.holes.iter().all(|hole| hole.distance(start) > reach)
}

fn vouched(value: WideFloat, noise: WideFloat, drift: f64) -> Option<WideFloat> {
    (!value.is_zero() && (noise / value).to_f64() + drift <= TOLERANCE).then_some(value)
}

pub(super) fn by_stepping(
    part: &Component,
    start: Cell,
    moves: u64,
    deadline: &mut Deadline,
) -> Result<Option<WideFloat>, OutOfTime> {
    let stencil = Stencil::folded(part);
    // On a roomy board the answer is above 1e-4, and the squares that are hardly ever reached cannot touch it.
    let roomy = part.is_plain() && 16 * moves <= (part.size.rows.min(part.size.cols) as u64).pow(2) && moves <= NEAR;
    let reach = if roomy { likely_reach } else { full_reach };
    let (value, noise) = Spread::exactly(stencil.ones()).step_towards(&stencil, start, moves, reach, deadline)?;
    Ok(vouched(value, noise, 0.0))
}

/// Lanczos is right to a share of the largest square, which says little about a corner or a corridor. So it stops
/// short, and plain steps carry the large values to the start, and the noise likewise: more of them, if need be.
pub(super) fn by_lanczos(
    part: &Component,
    start: Cell,
    moves: u64,
    deadline: &mut Deadline,
) -> Result<Option<WideFloat>, OutOfTime> {
    let stencil = Stencil::folded(part);
    let mut lanczos = Lanczos::new(part, &stencil, stencil.ones(), stencil.index(start));
    let mut lead = part.size.longest_side() as u64 / 8 + 1;
    while lead < moves.min(MOST_STEPS) {
        let power = (moves - lead) / 2;
        let Some(expansion) = lanczos
            .expand(power, deadline)?
            .filter(|found| found.drift() < TOLERANCE)
        else {
            break;
        };
        let mut spread = lanczos.spread(&expansion, deadline)?;
        let noise = std::mem::take(&mut spread.noise) + hidden_twin_noise(part, &stencil, &spread, &expansion);
        if noise > WideFloat::from(TOLERANCE * stencil.max_norm(&spread.values)) * spread.scale {
            break;
        }
        let steps = moves - 2 * power;
        let (value, dropped) = spread.step_towards(&stencil, start, steps, full_reach, deadline)?;
        let (alive, lost) =
            Spread::exactly(stencil.ones()).step_towards(&stencil, start, steps, full_reach, deadline)?;
        if let Some(value) = vouched(value, noise * (alive + lost) + dropped, expansion.drift()) {
            return Ok(Some(value));
        }
        lead *= 8;
    }
    if moves <= MOST_STEPS {
        by_stepping(part, start, moves, deadline)
    } else {
        Ok(None)
    }
}

pub(super) fn carefully(
    part: &Component,
    start: Cell,
    moves: u64,
    deadline: &mut Deadline,
) -> Result<WideFloat, OutOfTime> {
    let last_colour = (start.colour() + (moves % 2) as usize) % 2;
    let chances = high_precision::advance(part, &|cell| cell.colour() == last_colour, moves, deadline)?;
    Ok(chances[part.cells().take_while(|&cell| cell != start).count()])
}
