//! The fast ways to a heatmap: a vector of doubles on one component, with an error that all its squares share.

use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::knight::Piece;
use crate::puzzles::knight::methods::chebyshev;
use crate::puzzles::knight::methods::lanczos::Lanczos;
use crate::puzzles::knight::methods::stepping::{NEAR, ScaledVector};
use crate::puzzles::knight::operator::component::{Component, LocalKnight};
use crate::puzzles::knight::operator::reach::full_reach;
use crate::puzzles::knight::operator::stencil::{Stencil, Window};
use crate::puzzles::wide_float::WideFloat;

/// Up to this many squares, high precision is cheap enough to hold a map to the strict tolerance.
const MOST_SQUARES_FOR_STRICT: usize = 300;
/// The error, as a share of the largest square, that leaves digits six powers of ten below that square.
const STRICT_TOLERANCE: f64 = 1e-11;
/// The error, as a share of the largest square, that leaves digits two powers of ten below that square.
const LOOSE_TOLERANCE: f64 = 1e-7;
/// Above this error, as a share of the largest square, a Chebyshev sum gives way to Lanczos, which may show more.
const CHEBYSHEV_TOLERANCE: f64 = 1e-9;
/// The relative error that all squares may share.
const SCALE_TOLERANCE: f64 = 1e-6;
/// How far the sum over the knight's positions may be from its chance of survival, relative to that.
const SUM_TOLERANCE: f64 = 1e-8;

/// The cells that are in reach, and of the colour that the knight ends on.
pub fn possible_ends(knight: &LocalKnight) -> impl Iterator<Item = Cell> {
    let colour = knight.last_colour();
    let reach = full_reach(knight.component.piece, knight.moves);
    let is_possible =
        move |cell: &Cell| knight.component.colour(*cell) == colour && cell.distance(knight.start) <= reach;
    knight.component.cells().filter(is_possible)
}

/// Whether the knight has forgotten all about its start but the colour.
///
/// On a plain board with longest side N, every other mode fades against the slowest by over 7 / N² a move.
/// That is not relied on for a long leaper on a board that is only a few jumps wide.
pub fn has_mixed(knight: &LocalKnight) -> bool {
    let Component { size, piece, .. } = knight.component;
    let is_cramped = piece.reach() > Piece::KNIGHT.reach() && size.rows.min(size.cols) < 8 * piece.reach();
    knight.component.is_plain() && !is_cramped && knight.moves > NEAR.max(mixing_time(size))
}

/// The moves after which only the slowest mode of a plain board is left.
fn mixing_time(size: Size) -> u64 {
    3 * (size.longest_side() as u64).pow(2)
}

/// Whether the error leaves enough of the map to see.
pub fn is_accurate(component: &Component, stencil: &Stencil, vector: &ScaledVector) -> bool {
    vector.error <= vector.share_of_max_norm(stencil, tolerance(component))
}

/// The error that a map may have, as a share of its largest square.
pub fn tolerance(component: &Component) -> f64 {
    if component.squares <= MOST_SQUARES_FOR_STRICT {
        STRICT_TOLERANCE
    } else {
        LOOSE_TOLERANCE
    }
}

/// The chance of surviving from each square. `None` where doubles cannot tell.
pub fn survival_vector(
    component: &Component,
    stencil: &Stencil,
    moves: u64,
    deadline: &mut Deadline,
) -> Result<Option<ScaledVector>, OutOfTime> {
    let steps = if moves <= NEAR { moves } else { moves % 2 };
    let mut vector = ScaledVector::exactly(stencil.ones());
    vector.step(stencil, steps, &|_| Window::EVERYTHING, deadline)?;
    advance_by_lanczos(component, stencil, vector, (moves - steps) / 2, deadline)
}

/// Where a knight is once it has mixed: it lies as the slowest mode does, scaled to sum to `on_board`.
pub fn mixed_position_vector(
    knight: &LocalKnight,
    stencil: &Stencil,
    on_board: WideFloat,
    deadline: &mut Deadline,
) -> Result<Option<ScaledVector>, OutOfTime> {
    let Some(mode) = survival_vector(&knight.component, stencil, knight.moves, deadline)? else {
        return Ok(None);
    };

    let total: f64 = possible_ends(knight).map(|cell| mode.values[stencil.index(cell)]).sum();
    let scale = on_board / WideFloat::from(total);
    Ok(Some(ScaledVector {
        values: mode.values,
        scale,
        error: mode.error / mode.scale * scale,
    }))
}

/// Where the knight is. `None` where doubles cannot tell.
///
/// From one square, Lanczos can overlook a roomier place that is far away. The sum over the squares would then miss
/// `on_board`, so that is checked, and more plain steps are taken first.
pub fn position_vector(
    knight: &LocalKnight,
    stencil: &Stencil,
    on_board: WideFloat,
    deadline: &mut Deadline,
) -> Result<Option<ScaledVector>, OutOfTime> {
    let component = &knight.component;

    let ones = stencil.ones();
    let is_right = |vector: &ScaledVector| {
        let total = WideFloat::from(stencil.dot(&vector.values, &ones)) * vector.scale;
        total.relative_to(on_board) < SUM_TOLERANCE && is_accurate(component, stencil, vector)
    };

    if (NEAR + 1..=mixing_time(component.size)).contains(&knight.moves)
        && let Some(vector) = chebyshev::position(knight, stencil, on_board, deadline)?
        && vector.error <= vector.share_of_max_norm(stencil, CHEBYSHEV_TOLERANCE)
        && is_right(&vector)
    {
        return Ok(Some(vector));
    }

    // Twin rooms show in the survival chances, so their error is taken from there, as a share of the largest square.
    let mut twin_room_share = WideFloat::ZERO;
    if knight.moves > NEAR && component.has_holes {
        let Some(survival) = survival_vector(component, stencil, knight.moves, deadline)? else {
            return Ok(None);
        };
        twin_room_share = survival.error / survival.max_norm(stencil);
    }

    for least_steps in [0, NEAR, 16 * NEAR] {
        let Some(mut vector) = advance_from_start(knight, stencil, least_steps, deadline)? else {
            break;
        };
        vector.error = vector.error + twin_room_share * vector.max_norm(stencil);

        if is_right(&vector) {
            return Ok(Some(vector));
        }
    }
    Ok(None)
}

/// Makes the knight's moves from its start: the first `least_steps` or so by stepping, and the rest by Lanczos.
fn advance_from_start(
    knight: &LocalKnight,
    stencil: &Stencil,
    least_steps: u64,
    deadline: &mut Deadline,
) -> Result<Option<ScaledVector>, OutOfTime> {
    let moves = knight.moves;
    let steps = if moves <= least_steps.max(NEAR) {
        moves
    } else {
        least_steps + moves % 2
    };
    let window = |made: u64| Window {
        centre: knight.start,
        radius: full_reach(knight.component.piece, made),
    };

    let mut vector = ScaledVector::exactly(stencil.unit(knight.start));
    vector.step(stencil, steps, &window, deadline)?;
    advance_by_lanczos(&knight.component, stencil, vector, (moves - steps) / 2, deadline)
}

/// (A²)^`power` applied to `from`. `None` where doubles cannot tell.
fn advance_by_lanczos(
    component: &Component,
    stencil: &Stencil,
    from: ScaledVector,
    power: u64,
    deadline: &mut Deadline,
) -> Result<Option<ScaledVector>, OutOfTime> {
    if power == 0 {
        return Ok(Some(from));
    }

    deadline.allow_long_work()?;
    let mut lanczos = Lanczos::new(component, stencil, from.values);
    let expansion = match lanczos.expand(power, deadline)? {
        Some(expansion) if expansion.scale_error() < SCALE_TOLERANCE => expansion,
        _ => return Ok(None),
    };

    let vector = lanczos.evaluate(&expansion, deadline)?;
    Ok(Some(ScaledVector {
        values: vector.values,
        scale: vector.scale * from.scale,
        error: vector.error * from.scale,
    }))
}
