//! A heatmap on one component, by each of the methods. Most give a vector of doubles whose squares share one error.

use super::estimate::{Estimate, Estimator};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::Piece;
use crate::puzzles::knight::methods::choice::{Method, Vouched, Wanted, cheapest, mixing_time};
use crate::puzzles::knight::methods::lanczos::Lanczos;
use crate::puzzles::knight::methods::stepping::{NEAR, ScaledVector};
use crate::puzzles::knight::methods::{chebyshev, high_precision, resolvent};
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

/// A map that is to be worked out. The result has an estimate for each cell of the component, in reading order.
#[derive(Clone, Copy)]
pub enum ComponentMap<'a> {
    /// The chance of surviving from each square.
    Survival { component: &'a Component, moves: u64 },
    /// Where the knight is, given its chance of survival.
    Position {
        knight: &'a LocalKnight,
        on_board: WideFloat,
    },
}

impl<'a> ComponentMap<'a> {
    pub fn by_cheapest(self, deadline: &mut Deadline) -> Result<Vec<Estimate>, OutOfTime> {
        let wanted = match self {
            Self::Survival { .. } => Wanted::SurvivalMap,
            Self::Position { .. } => Wanted::PositionMap,
        };
        let attempt = |method: Method, deadline: &mut Deadline| self.by(method, deadline);
        match cheapest(wanted, self.component(), self.moves(), deadline, attempt)? {
            Some(estimates) => Ok(estimates),
            None => self.in_high_precision(deadline),
        }
    }

    pub fn by(self, method: Method, deadline: &mut Deadline) -> Vouched<Vec<Estimate>> {
        match method {
            Method::Stepping => self.by_stepping(deadline),
            Method::Lanczos => self.by_lanczos(deadline),
            Method::Chebyshev => self.by_chebyshev(deadline),
            Method::Resolvent => self.by_resolvent(deadline),
            Method::LoneMode | Method::OneByOne => Ok(None),
        }
    }

    pub fn by_stepping(self, deadline: &mut Deadline) -> Vouched<Vec<Estimate>> {
        let stencil = self.stencil();
        let vector = self.stepped(&stencil, self.moves(), deadline)?;
        Ok(self.checked(&stencil, &vector))
    }

    fn by_chebyshev(self, deadline: &mut Deadline) -> Vouched<Vec<Estimate>> {
        let Self::Position { knight, on_board } = self else {
            return Ok(None);
        };
        let stencil = self.stencil();
        let Some(vector) = chebyshev::position(knight, &stencil, on_board, deadline)? else {
            return Ok(None);
        };
        if vector.error > vector.share_of_max_norm(&stencil, CHEBYSHEV_TOLERANCE) {
            return Ok(None);
        }
        Ok(self.checked(&stencil, &vector))
    }

    fn by_lanczos(self, deadline: &mut Deadline) -> Vouched<Vec<Estimate>> {
        match self {
            Self::Survival { .. } => {
                let stencil = self.stencil();
                let vector = self.lanczos_vector(&stencil, 0, deadline)?;
                Ok(vector.and_then(|vector| self.checked(&stencil, &vector)))
            }
            Self::Position { knight, on_board } if has_mixed(knight) => self.as_slowest_mode(on_board, deadline),
            Self::Position { .. } => self.by_lanczos_from_start(deadline),
        }
    }

    /// Where a knight is once it has mixed: it lies as the slowest mode does, scaled to sum to `on_board`.
    fn as_slowest_mode(self, on_board: WideFloat, deadline: &mut Deadline) -> Vouched<Vec<Estimate>> {
        let stencil = self.of_survival().stencil();
        let Some(mode) = self.of_survival().lanczos_vector(&stencil, 0, deadline)? else {
            return Ok(None);
        };

        let ends = self.component().cells().filter(|&cell| self.may_be_above_zero(cell));
        let total: f64 = ends.map(|cell| mode.values[stencil.index(cell)]).sum();
        let scale = on_board / WideFloat::from(total);
        let vector = ScaledVector {
            values: mode.values,
            scale,
            error: mode.error / mode.scale * scale,
        };
        Ok(Some(self.estimates(&stencil, &vector)))
    }

    /// From one square, Lanczos can overlook a roomier place that is far away. The sum over the squares then misses the
    /// chance of survival, and more plain steps are taken first.
    fn by_lanczos_from_start(self, deadline: &mut Deadline) -> Vouched<Vec<Estimate>> {
        let stencil = self.stencil();

        // Twin rooms show in the survival chances, so their error is taken from there, as a share of the largest square.
        let mut twin_room_share = WideFloat::ZERO;
        if self.component().has_holes {
            let Some(survival) = self.of_survival().lanczos_vector(&stencil, 0, deadline)? else {
                return Ok(None);
            };
            twin_room_share = survival.error / survival.max_norm(&stencil);
        }

        for least_steps in [0, NEAR, 16 * NEAR] {
            let Some(mut vector) = self.lanczos_vector(&stencil, least_steps, deadline)? else {
                break;
            };
            vector.error = vector.error + twin_room_share * vector.max_norm(&stencil);
            if let Some(estimates) = self.checked(&stencil, &vector) {
                return Ok(Some(estimates));
            }
        }
        Ok(None)
    }

    fn by_resolvent(self, deadline: &mut Deadline) -> Vouched<Vec<Estimate>> {
        let component = self.component();
        let Some(vector) = resolvent::advance(component, &|cell| self.starts_at_one(cell), self.moves(), deadline)?
        else {
            return Ok(None);
        };
        let largest = vector.values.iter().copied().fold(0.0, f64::max);
        if vector.error > self.tolerance() * largest {
            return Ok(None);
        }

        let estimator = Estimator::new(vector.scale, WideFloat::from(vector.error) * vector.scale);
        let mut in_box = vec![Estimate::ZERO; component.size.area()];
        for (cell, value) in vector.cells.into_iter().zip(vector.values) {
            in_box[component.size.index(cell)] = estimator.estimate(value);
        }
        let estimates = component.cells().map(|cell| in_box[component.size.index(cell)]);
        Ok(Some(estimates.collect()))
    }

    /// The last resort, which is always right but may be slow.
    fn in_high_precision(self, deadline: &mut Deadline) -> Result<Vec<Estimate>, OutOfTime> {
        let starts_at_one = |cell: Cell| self.starts_at_one(cell);
        let chances = high_precision::advance(self.component(), &starts_at_one, self.moves(), deadline)?;
        Ok(chances.into_iter().map(Estimate::from).collect())
    }

    /// The map after its first so many moves.
    fn stepped(self, stencil: &Stencil, moves: u64, deadline: &mut Deadline) -> Result<ScaledVector, OutOfTime> {
        let mut vector = ScaledVector::exactly(match self {
            Self::Survival { .. } => stencil.ones(),
            Self::Position { knight, .. } => stencil.unit(knight.start),
        });
        let window = |made: u64| match self {
            Self::Survival { .. } => Window::EVERYTHING,
            Self::Position { knight, .. } => Window {
                centre: knight.start,
                radius: full_reach(stencil.piece, made),
            },
        };
        vector.step(stencil, moves, &window, deadline)?;
        Ok(vector)
    }

    /// Makes the first `least_steps` moves or so by stepping, and the rest by Lanczos.
    fn lanczos_vector(self, stencil: &Stencil, least_steps: u64, deadline: &mut Deadline) -> Vouched<ScaledVector> {
        let power = self.moves().saturating_sub(least_steps) / 2;
        if power == 0 {
            return Ok(None);
        }
        let from = self.stepped(stencil, self.moves() - 2 * power, deadline)?;

        let mut lanczos = Lanczos::new(self.component(), stencil, from.values);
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

    /// The vector's estimates, if its error leaves enough of the map to see, and any sum that it must have is right.
    fn checked(self, stencil: &Stencil, vector: &ScaledVector) -> Option<Vec<Estimate>> {
        if let Self::Position { on_board, .. } = self {
            let total = WideFloat::from(stencil.dot(&vector.values, &stencil.ones())) * vector.scale;
            if total.relative_to(on_board) >= SUM_TOLERANCE {
                return None;
            }
        }
        let is_accurate = vector.error <= vector.share_of_max_norm(stencil, self.tolerance());
        is_accurate.then(|| self.estimates(stencil, vector))
    }

    fn estimates(self, stencil: &Stencil, vector: &ScaledVector) -> Vec<Estimate> {
        let estimator = Estimator::new(vector.scale, vector.error);
        let estimate = |cell: Cell| {
            if self.may_be_above_zero(cell) {
                estimator.estimate(vector.values[stencil.index(cell)])
            } else {
                Estimate::ZERO
            }
        };
        self.component().cells().map(estimate).collect()
    }

    /// The error that the map may have, as a share of its largest square.
    fn tolerance(self) -> f64 {
        if self.component().squares <= MOST_SQUARES_FOR_STRICT {
            STRICT_TOLERANCE
        } else {
            LOOSE_TOLERANCE
        }
    }

    /// A knight can end only on the cells that are in reach, and of one colour.
    fn may_be_above_zero(self, cell: Cell) -> bool {
        let Self::Position { knight, .. } = self else {
            return true;
        };
        let reach = full_reach(knight.component.piece, knight.moves);
        knight.component.colour(cell) == knight.last_colour() && cell.distance(knight.start) <= reach
    }

    /// Whether the map is 1 on this cell before any move.
    fn starts_at_one(self, cell: Cell) -> bool {
        match self {
            Self::Survival { .. } => true,
            Self::Position { knight, .. } => cell == knight.start,
        }
    }

    /// A single start has none of the component's symmetry.
    fn stencil(self) -> Stencil {
        match self {
            Self::Survival { component, .. } => Stencil::folded(component),
            Self::Position { knight, .. } => Stencil::unfolded(&knight.component),
        }
    }

    /// The map of survival on the same component.
    fn of_survival(self) -> Self {
        Self::Survival {
            component: self.component(),
            moves: self.moves(),
        }
    }

    fn component(self) -> &'a Component {
        match self {
            Self::Survival { component, .. } => component,
            Self::Position { knight, .. } => &knight.component,
        }
    }

    fn moves(self) -> u64 {
        match self {
            Self::Survival { moves, .. } => moves,
            Self::Position { knight, .. } => knight.moves,
        }
    }
}

/// Whether the knight has forgotten all about its start but the colour.
///
/// On a plain board with longest side N, every other mode fades against the slowest by over 7 / N² a move.
/// That is not relied on for a long leaper on a board that is only a few jumps wide.
fn has_mixed(knight: &LocalKnight) -> bool {
    let Component { size, piece, .. } = knight.component;
    let is_cramped = piece.reach() > Piece::KNIGHT.reach() && size.rows.min(size.cols) < 8 * piece.reach();
    knight.component.is_plain() && !is_cramped && knight.moves > mixing_time(&knight.component)
}
