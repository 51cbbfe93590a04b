//! An estimate for every square: where the knight is, or the chance of surviving from there.

use serde::{Deserialize, Serialize};

use super::component::{Component, LocalKnight};
use super::estimate::{Estimate, Estimator};
use super::lanczos::Lanczos;
use super::losses::{Loss, losses};
use super::reach::full_reach;
use super::stencil::{Stencil, Window};
use super::stepping::{NEAR, ScaledVector};
use super::{Knight, Piece, chebyshev, high_precision, resolvent, survival};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::{Cell, Size};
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
/// More equally good starts than this are not singled out.
const MOST_BEST_STARTS: usize = 36;

/// What a heatmap shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quantity {
    /// The chance that the knight ends on each square.
    Position,
    /// The chance that a knight survives if it starts on each square.
    Survival,
}

/// One quantity on every square of a board.
#[derive(Debug, Serialize, Deserialize)]
pub struct Heatmap {
    size: Size,
    /// In reading order.
    estimates: Vec<Estimate>,
    /// The least and the greatest estimate with digits.
    pub range: Option<(Estimate, Estimate)>,
    /// The chance that the knight is still on the board.
    pub on_board: WideFloat,
    /// The number of moves that it is for.
    pub moves: u64,
    /// Where the knight has been lost, on a small board's map of its position.
    pub losses: Vec<Loss>,
    /// On a map of survival, the squares that share the greatest estimate, unless they are many.
    pub best_starts: Vec<Cell>,
}

/// By identity: comparing a million estimates at every redraw would be felt.
impl PartialEq for Heatmap {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Heatmap {
    pub fn new(knight: &Knight, quantity: Quantity, deadline: &mut Deadline) -> Result<Self, OutOfTime> {
        Self::with_answer(knight, survival(knight, deadline)?, quantity, deadline)
    }

    /// For a knight whose [`survival`] is known to be `on_board`.
    pub fn with_answer(
        knight: &Knight,
        on_board: WideFloat,
        quantity: Quantity,
        deadline: &mut Deadline,
    ) -> Result<Self, OutOfTime> {
        let size = knight.board.size;
        let mut map = Self {
            size,
            estimates: vec![Estimate::ZERO; size.area()],
            range: None,
            on_board,
            moves: knight.moves,
            losses: Vec::new(),
            best_starts: Vec::new(),
        };

        match quantity {
            Quantity::Position => map.fill_position(knight, deadline)?,
            Quantity::Survival => {
                for component in Component::all(&knight.board) {
                    map.fill_survival(&component, knight.moves, deadline)?;
                }
            }
        }

        map.range = map.range_with_digits();
        match quantity {
            Quantity::Position => map.losses = losses(knight),
            Quantity::Survival => map.best_starts = map.greatest_squares(),
        }
        Ok(map)
    }

    /// The estimate for a cell of the board. A hole has a true zero.
    pub fn at(&self, cell: Cell) -> Estimate {
        self.estimates[self.size.index(cell)]
    }

    fn range_with_digits(&self) -> Option<(Estimate, Estimate)> {
        let with_digits = self.estimates.iter().filter(|estimate| estimate.digits().is_some());
        let least = *with_digits.clone().min()?;
        let greatest = *with_digits.max()?;
        Some((least, greatest))
    }

    /// None stand out if all squares are alike, or very many are.
    fn greatest_squares(&self) -> Vec<Cell> {
        let Some((_, greatest)) = self.range else {
            return Vec::new();
        };
        let squares = self.size.cells().filter(|&cell| self.at(cell) == greatest);
        let squares: Vec<Cell> = squares.take(MOST_BEST_STARTS + 1).collect();
        if squares.len() > MOST_BEST_STARTS || squares.len() == self.size.area() {
            return Vec::new();
        }
        squares
    }

    fn fill_survival(&mut self, component: &Component, moves: u64, deadline: &mut Deadline) -> Result<(), OutOfTime> {
        if component.is_isolated() && moves > 0 {
            return Ok(());
        }

        let stencil = Stencil::folded(component);
        if let Some(vector) = survival_vector(component, &stencil, moves, deadline)?
            && is_accurate(component, &stencil, &vector)
        {
            self.fill_from_vector(component, &stencil, &vector, component.cells());
            return Ok(());
        }
        self.fill_with_proof(component, &|_| true, moves, deadline)
    }

    fn fill_position(&mut self, knight: &Knight, deadline: &mut Deadline) -> Result<(), OutOfTime> {
        if self.on_board.is_zero() {
            return Ok(());
        }
        let knight = LocalKnight::new(knight);
        let component = &knight.component;

        let stencil;
        let vector;
        if has_mixed(&knight) {
            stencil = Stencil::folded(component);
            vector = mixed_position_vector(&knight, &stencil, self.on_board, deadline)?;
        } else {
            stencil = Stencil::unfolded(component);
            vector = position_vector(&knight, &stencil, self.on_board, deadline)?;
        }

        if let Some(vector) = vector {
            self.fill_from_vector(component, &stencil, &vector, possible_ends(&knight));
            return Ok(());
        }
        self.fill_with_proof(component, &|cell| cell == knight.start, knight.moves, deadline)
    }

    /// Fills in these cells of the component. Its others stay at zero.
    fn fill_from_vector(
        &mut self,
        component: &Component,
        stencil: &Stencil,
        vector: &ScaledVector,
        cells: impl Iterator<Item = Cell>,
    ) {
        let estimator = Estimator::new(vector.scale, vector.error);
        for cell in cells {
            let value = vector.values[stencil.index(cell)];
            self.set(component.board_cell(cell), estimator.estimate(value));
        }
    }

    /// Fills in the component with A^`moves` applied to the vector that is 1 on the cells `chosen`.
    fn fill_with_proof(
        &mut self,
        component: &Component,
        chosen: &dyn Fn(Cell) -> bool,
        moves: u64,
        deadline: &mut Deadline,
    ) -> Result<(), OutOfTime> {
        if moves > NEAR
            && let Some(spread) = resolvent::advance(component, chosen, moves, deadline)?
            && spread
                .values
                .iter()
                .any(|value| spread.error <= tolerance(component) * value)
        {
            let estimator = Estimator::new(spread.scale, WideFloat::from(spread.error) * spread.scale);
            for (cell, value) in spread.cells.into_iter().zip(spread.values) {
                self.set(component.board_cell(cell), estimator.estimate(value));
            }
            return Ok(());
        }

        let chances = high_precision::advance(component, chosen, moves, deadline)?;
        for (cell, chance) in component.cells().zip(chances) {
            self.set(component.board_cell(cell), Estimate::from(chance));
        }
        Ok(())
    }

    fn set(&mut self, cell: Cell, estimate: Estimate) {
        self.estimates[self.size.index(cell)] = estimate;
    }
}

/// The cells that are in reach, and of the colour that the knight ends on.
fn possible_ends(knight: &LocalKnight) -> impl Iterator<Item = Cell> {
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
fn has_mixed(knight: &LocalKnight) -> bool {
    let Component { size, piece, .. } = knight.component;
    let is_cramped = piece.reach() > Piece::KNIGHT.reach() && size.rows.min(size.cols) < 8 * piece.reach();
    knight.component.is_plain() && !is_cramped && knight.moves > NEAR.max(mixing_time(size))
}

/// The moves after which only the slowest mode of a plain board is left.
fn mixing_time(size: Size) -> u64 {
    3 * (size.longest_side() as u64).pow(2)
}

/// Whether the error leaves enough of the map to see.
fn is_accurate(component: &Component, stencil: &Stencil, vector: &ScaledVector) -> bool {
    vector.error <= vector.share_of_max_norm(stencil, tolerance(component))
}

/// The error that a map may have, as a share of its largest square.
fn tolerance(component: &Component) -> f64 {
    if component.squares <= MOST_SQUARES_FOR_STRICT {
        STRICT_TOLERANCE
    } else {
        LOOSE_TOLERANCE
    }
}

/// The chance of surviving from each square. `None` where doubles cannot tell.
fn survival_vector(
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
fn mixed_position_vector(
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
fn position_vector(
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
