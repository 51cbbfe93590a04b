//! The answer, to ten digits, by each of the methods.

use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::Knight;
use crate::puzzles::knight::methods::choice::{Method, Vouched, Wanted, cheapest};
use crate::puzzles::knight::methods::lanczos::Lanczos;
use crate::puzzles::knight::methods::lone_mode::LoneMode;
use crate::puzzles::knight::methods::stepping::{Approximation, MOST_STEPS, NEAR, ScaledVector};
use crate::puzzles::knight::methods::{high_precision, resolvent};
use crate::puzzles::knight::operator::component::LocalKnight;
use crate::puzzles::knight::operator::reach::{full_reach, likely_reach};
use crate::puzzles::knight::operator::stencil::Stencil;
use crate::puzzles::wide_float::{DoubleDouble, WideFloat};

/// The error that an answer may carry. With the rounding to ten digits it stays within 1e-9.
const TOLERANCE: f64 = 2e-10;
/// Up to this many moves doubles are exact, since 8^17 is below 2^53.
pub const MOST_EXACT_MOVES: u64 = 17;

/// The chance that the knight is still on the board.
pub fn survival(knight: &Knight, deadline: &mut Deadline) -> Result<WideFloat, OutOfTime> {
    survival_by(knight, |knight| by_cheapest(knight, deadline))
}

fn by_cheapest(knight: &LocalKnight, deadline: &mut Deadline) -> Result<WideFloat, OutOfTime> {
    let attempt = |method: Method, deadline: &mut Deadline| match method {
        Method::Stepping => by_stepping(knight, deadline),
        Method::Lanczos => by_lanczos(knight, deadline),
        Method::LoneMode => by_lone_mode(knight, deadline),
        Method::Resolvent => by_resolvent(knight, deadline),
        Method::Chebyshev | Method::OneByOne => Ok(None),
    };
    match cheapest(Wanted::Answer, &knight.component, knight.moves, deadline, attempt)? {
        Some(chance) => Ok(chance),
        None => in_high_precision(knight, deadline),
    }
}

/// The chance of survival, where `solve` is asked only if it is neither 0 nor 1 at a glance.
pub fn survival_by(
    knight: &Knight,
    solve: impl FnOnce(&LocalKnight) -> Result<WideFloat, OutOfTime>,
) -> Result<WideFloat, OutOfTime> {
    if cannot_be_lost(knight) {
        return Ok(WideFloat::ONE);
    }
    let knight = LocalKnight::new(knight);
    if knight.component.is_isolated() {
        return Ok(WideFloat::ZERO);
    }
    let chance = solve(&knight)?;

    // A rounded 1 may hide a tiny risk, and must not print as a certainty.
    if knight.moves > MOST_EXACT_MOVES && chance >= WideFloat::ONE {
        return Ok(WideFloat::from(1.0 - f64::EPSILON));
    }
    Ok(chance)
}

/// Whether the edges and the holes are all out of reach.
fn cannot_be_lost(knight: &Knight) -> bool {
    let size = knight.board.size;
    let start = knight.start;
    let reach = full_reach(knight.board.piece, knight.moves);

    let margins = [
        start.row,
        start.col,
        size.rows - 1 - start.row,
        size.cols - 1 - start.col,
    ];
    if margins.iter().any(|&margin| margin < reach) {
        return false;
    }
    knight.board.holes.iter().all(|hole| hole.distance(start) > reach)
}

/// Whether a chance is within the tolerance, when it also carries the relative error `scale_error`.
pub fn is_accurate(chance: Approximation, scale_error: f64) -> bool {
    if chance.value.is_zero() {
        return false;
    }
    let relative_error = (chance.error / chance.value).to_f64();
    relative_error + scale_error <= TOLERANCE
}

/// Move by move. `None` if too much was flushed to zero on the way.
pub fn by_stepping(knight: &LocalKnight, deadline: &mut Deadline) -> Vouched<WideFloat> {
    let stencil = Stencil::folded(&knight.component);
    let reach = if is_roomy(knight) { likely_reach } else { full_reach };

    let ones = ScaledVector::exactly(stencil.ones());
    let chance = ones.step_towards(&stencil, knight.start, knight.moves, reach, deadline)?;
    if is_accurate(chance, 0.0) {
        Ok(Some(chance.value))
    } else {
        Ok(None)
    }
}

/// On a roomy board the answer is above 1e-4, and the squares that are hardly ever reached cannot touch it.
fn is_roomy(knight: &LocalKnight) -> bool {
    let size = knight.component.size;
    let shortest_side = size.rows.min(size.cols) as f64;
    let variance = knight.component.piece.variance() * knight.moves as f64;
    knight.component.is_plain() && knight.moves <= NEAR && 6.4 * variance <= shortest_side.powi(2)
}

/// Like Lanczos, it stops short, and leaves the last moves to plain steps.
pub fn by_lone_mode(knight: &LocalKnight, deadline: &mut Deadline) -> Vouched<WideFloat> {
    let stencil = Stencil::unfolded(&knight.component);
    let Some(mode) = LoneMode::find(knight, &stencil, deadline)? else {
        return Ok(None);
    };

    for least_steps in [0, NEAR / 8, NEAR] {
        let power = knight.moves.saturating_sub(least_steps) / 2;
        let Some(vector) = mode.after(power) else {
            break;
        };
        let chance = step_with_error(vector, &stencil, knight.start, knight.moves - 2 * power, deadline)?;
        if is_accurate(chance, 0.0) {
            return Ok(Some(chance.value));
        }
    }
    Ok(None)
}

/// Lanczos is right to a share of the largest square, which says little about a corner or a corridor. So it stops
/// short, and plain steps carry the large values to the start, and the error likewise: more of them, if need be.
pub fn by_lanczos(knight: &LocalKnight, deadline: &mut Deadline) -> Vouched<WideFloat> {
    let component = &knight.component;
    let stencil = Stencil::folded(component);
    let mut lanczos = Lanczos::new(component, &stencil, stencil.ones());

    let mut least_steps = component.size.longest_side() as u64 / 8 + 1;
    while least_steps < knight.moves.min(MOST_STEPS) {
        let power = (knight.moves - least_steps) / 2;
        let expansion = match lanczos.expand(power, deadline)? {
            Some(expansion) if expansion.scale_error() < TOLERANCE => expansion,
            _ => break,
        };

        let vector = lanczos.evaluate(&expansion, deadline)?;
        if vector.error > vector.share_of_max_norm(&stencil, TOLERANCE) {
            break;
        }

        let steps = knight.moves - 2 * power;
        let chance = step_with_error(vector, &stencil, knight.start, steps, deadline)?;
        if is_accurate(chance, expansion.scale_error()) {
            return Ok(Some(chance.value));
        }
        least_steps *= 8;
    }
    Ok(None)
}

/// The sum over where the knight is. Squares that are off by e in the Euclidean norm sum to within e √n.
pub fn by_resolvent(knight: &LocalKnight, deadline: &mut Deadline) -> Vouched<WideFloat> {
    let is_start = |cell: Cell| cell == knight.start;
    let Some(position) = resolvent::advance(&knight.component, &is_start, knight.moves, deadline)? else {
        return Ok(None);
    };

    let add = |sum: DoubleDouble, &value: &f64| sum + value.into();
    let total = position.values.iter().fold(DoubleDouble::ZERO, add);
    let error = position.error * (position.values.len() as f64).sqrt();
    let chance = Approximation {
        value: WideFloat::from(total) * position.scale,
        error: WideFloat::from(error) * position.scale,
    };
    Ok(is_accurate(chance, 0.0).then_some(chance.value))
}

/// The value at `target` after `steps` more moves. An error that is the same on every square shrinks on the way, just
/// as a vector of ones does.
pub fn step_with_error(
    mut vector: ScaledVector,
    stencil: &Stencil,
    target: Cell,
    steps: u64,
    deadline: &mut Deadline,
) -> Result<Approximation, OutOfTime> {
    let error_before = std::mem::take(&mut vector.error);
    let stepped = vector.step_towards(stencil, target, steps, full_reach, deadline)?;

    let ones = ScaledVector::exactly(stencil.ones());
    let damping = ones.step_towards(stencil, target, steps, full_reach, deadline)?;

    Ok(Approximation {
        value: stepped.value,
        error: error_before * (damping.value + damping.error) + stepped.error,
    })
}

/// The last resort, which is always right but may be slow.
pub fn in_high_precision(knight: &LocalKnight, deadline: &mut Deadline) -> Result<WideFloat, OutOfTime> {
    let may_end_on = |cell: Cell| knight.component.colour(cell) == knight.last_colour();
    let chances = high_precision::advance(&knight.component, &may_end_on, knight.moves, deadline)?;

    let cells_before_start = knight.component.cells().take_while(|&cell| cell != knight.start);
    Ok(chances[cells_before_start.count()])
}
