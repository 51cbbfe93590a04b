//! A reading for every square: where the knight is, or the chance of surviving from there.

use serde::{Deserialize, Serialize};

use super::component::Component;
use super::estimate::{Estimate, Estimator};
use super::lanczos::{Lanczos, hidden_twin_noise};
use super::stencil::{Stencil, Window};
use super::stepping::{NEAR, Spread, full_reach};
use super::{Knight, high_precision, survival};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::wide_float::WideFloat;

/// Up to this many squares, a blurred map is worth redoing the careful way.
const MOST_SQUARES_TO_REDO: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quantity {
    Position,
    Survival,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Heatmap {
    size: Size,
    readings: Vec<Estimate>,
    /// The least and the greatest reading with digits.
    pub range: Option<(Estimate, Estimate)>,
    /// The chance that the knight is still on the board.
    pub on_board: WideFloat,
}

/// By identity: comparing a million readings at every redraw would be felt.
impl PartialEq for Heatmap {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Heatmap {
    pub fn new(knight: &Knight, view: Quantity, deadline: &mut Deadline) -> Result<Self, OutOfTime> {
        let (size, on_board) = (knight.board.size, survival(knight, deadline)?);
        let mut map = Self {
            size,
            readings: vec![Estimate::ZERO; size.area()],
            range: None,
            on_board,
        };
        match view {
            Quantity::Position => map.draw_position(knight, deadline)?,
            Quantity::Survival => {
                Component::all(&knight.board).try_for_each(|part| map.draw_survival(&part, knight.moves, deadline))?
            }
        }
        let known = map
            .readings
            .iter()
            .copied()
            .filter(|reading| reading.digits().is_some());
        map.range = known.clone().min().zip(known.max());
        Ok(map)
    }

    pub fn at(&self, cell: Cell) -> Estimate {
        self.readings[self.size.index(cell)]
    }

    fn draw(&mut self, part: &Component, readings: impl Iterator<Item = Estimate>) {
        for (cell, reading) in part.cells().zip(readings) {
            self.readings[self.size.index(part.on_board(cell))] = reading;
        }
    }

    fn draw_survival(&mut self, part: &Component, moves: u64, deadline: &mut Deadline) -> Result<(), OutOfTime> {
        if part.squares == 1 && moves > 0 {
            return Ok(());
        }
        let stencil = Stencil::folded(part);
        match survival_spread(part, &stencil, moves, deadline)?.filter(|spread| is_sharp(part, &stencil, spread)) {
            Some(spread) => {
                let estimator = Estimator::new(spread.scale, spread.noise);
                self.draw(
                    part,
                    part.cells()
                        .map(|cell| estimator.estimate(spread.values[stencil.index(cell)])),
                );
            }
            None => self.draw(
                part,
                high_precision::advance(part, &|_| true, moves, deadline)?
                    .into_iter()
                    .map(Estimate::from),
            ),
        }
        Ok(())
    }

    fn draw_position(&mut self, knight: &Knight, deadline: &mut Deadline) -> Result<(), OutOfTime> {
        if self.on_board.is_zero() {
            return Ok(());
        }
        let ((part, start), moves) = (Component::around(&knight.board, knight.start), knight.moves);
        let possible = |cell: Cell| {
            (cell.colour() + start.colour()) as u64 % 2 == moves % 2 && cell.distance(start) <= full_reach(moves)
        };
        let stencil = if has_mixed(&part, moves) {
            Stencil::folded(&part)
        } else {
            Stencil::unfolded(&part)
        };
        let spread = if has_mixed(&part, moves) {
            // The knight has forgotten all about its start but the colour: it lies as the slowest mode does.
            survival_spread(&part, &stencil, moves, deadline)?.map(|mode| {
                let total: f64 = part
                    .cells()
                    .filter(|&c| possible(c))
                    .map(|c| mode.values[stencil.index(c)])
                    .sum();
                let scale = self.on_board / WideFloat::from(total);
                Spread {
                    noise: mode.noise / mode.scale * scale,
                    scale,
                    values: mode.values,
                }
            })
        } else {
            position_spread(&part, &stencil, start, moves, self.on_board, deadline)?
        };
        match spread {
            Some(spread) => {
                let estimator = Estimator::new(spread.scale, spread.noise);
                let read = |c: Cell| {
                    if possible(c) {
                        estimator.estimate(spread.values[stencil.index(c)])
                    } else {
                        Estimate::ZERO
                    }
                };
                self.draw(&part, part.cells().map(read));
            }
            None => {
                let chances = high_precision::advance(&part, &|cell| cell == start, moves, deadline)?;
                self.draw(&part, chances.into_iter().map(Estimate::from));
            }
        }
        Ok(())
    }
}

/// On a plain board with longest side N, every other mode fades against the slowest by over 8 / N² a move.
fn has_mixed(part: &Component, moves: u64) -> bool {
    part.is_plain() && moves > NEAR.max(3 * (part.size.longest_side() as u64).pow(2))
}

/// Whether the noise leaves enough to see: on a small part, six powers of ten below the peak.
fn is_sharp(part: &Component, stencil: &Stencil, spread: &Spread) -> bool {
    let share = if part.squares <= MOST_SQUARES_TO_REDO {
        1e-11
    } else {
        1e-7
    };
    spread.noise <= WideFloat::from(share * stencil.max_norm(&spread.values)) * spread.scale
}

fn survival_spread(
    part: &Component,
    stencil: &Stencil,
    moves: u64,
    deadline: &mut Deadline,
) -> Result<Option<Spread>, OutOfTime> {
    let steps = if moves <= NEAR { moves } else { moves % 2 };
    let mut spread = Spread::exactly(stencil.ones());
    spread.step(stencil, steps, &|_| Window::EVERYTHING, &mut |_, _| {}, deadline)?;
    leap(part, stencil, spread, (moves - steps) / 2, deadline)
}

/// From one square, Lanczos can overlook a roomier place that is far away. The sum over the squares would then miss
/// the answer, so that is checked, and more plain steps are taken first.
fn position_spread(
    part: &Component,
    stencil: &Stencil,
    start: Cell,
    moves: u64,
    answer: WideFloat,
    deadline: &mut Deadline,
) -> Result<Option<Spread>, OutOfTime> {
    let mut twin_share = WideFloat::ZERO;
    if moves > NEAR && !part.is_plain() {
        let Some(survival) = survival_spread(part, stencil, moves, deadline)? else {
            return Ok(None);
        };
        twin_share = survival.noise / (WideFloat::from(stencil.max_norm(&survival.values)) * survival.scale);
    }
    for lead in [0, NEAR, 16 * NEAR] {
        let steps = if moves <= lead.max(NEAR) {
            moves
        } else {
            lead + moves % 2
        };
        let mut spread = Spread::exactly(stencil.unit(start));
        spread.step(
            stencil,
            steps,
            &|made| Window {
                centre: start,
                radius: full_reach(made),
            },
            &mut |_, _| {},
            deadline,
        )?;
        let Some(mut spread) = leap(part, stencil, spread, (moves - steps) / 2, deadline)? else {
            break;
        };
        let total = WideFloat::from(stencil.dot(&spread.values, &stencil.ones())) * spread.scale;
        let peak = WideFloat::from(stencil.max_norm(&spread.values)) * spread.scale;
        spread.noise = spread.noise + twin_share * peak;
        if total.relative_to(answer) < 1e-8 && is_sharp(part, stencil, &spread) {
            return Ok(Some(spread));
        }
    }
    Ok(None)
}

/// Takes a spread 2 × `power` moves further, by Lanczos.
fn leap(
    part: &Component,
    stencil: &Stencil,
    from: Spread,
    power: u64,
    deadline: &mut Deadline,
) -> Result<Option<Spread>, OutOfTime> {
    if power == 0 {
        return Ok(Some(from));
    }
    let mut lanczos = Lanczos::new(part, stencil, from.values, 0);
    let Some(expansion) = lanczos.expand(power, deadline)?.filter(|found| found.drift() < 1e-6) else {
        return Ok(None);
    };
    let spread = lanczos.spread(&expansion, deadline)?;
    let noise = spread.noise + hidden_twin_noise(part, stencil, &spread, &expansion);
    Ok(Some(Spread {
        values: spread.values,
        scale: spread.scale * from.scale,
        noise: noise * from.scale,
    }))
}
