//! A reading for every square: where the knight is, or the chance of surviving from there.

use serde::{Deserialize, Serialize};

use super::lanczos::{Lanczos, hidden_twin_noise};
use super::part::Part;
use super::reading::{Gauge, Reading};
use super::stencil::{Stencil, Window};
use super::stepping::{NEAR, Spread, full_reach};
use super::{Knight, careful, survival};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::watch::{OutOfTime, Watch};
use crate::puzzles::wide::Wide;

/// Up to this many squares, a blurred map is worth redoing the careful way.
const MOST_SQUARES_TO_REDO: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum View {
    Position,
    Survival,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Heatmap {
    size: Size,
    readings: Vec<Reading>,
    /// The least and the greatest reading with digits.
    pub range: Option<(Reading, Reading)>,
    /// The chance that the knight is still on the board.
    pub on_board: Wide,
}

/// By identity: comparing a million readings at every redraw would be felt.
impl PartialEq for Heatmap {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Heatmap {
    pub fn new(knight: &Knight, view: View, watch: &mut Watch) -> Result<Self, OutOfTime> {
        let (size, on_board) = (knight.board.size, survival(knight, watch)?);
        let mut map = Self {
            size,
            readings: vec![Reading::ZERO; size.area()],
            range: None,
            on_board,
        };
        match view {
            View::Position => map.draw_position(knight, watch)?,
            View::Survival => {
                Part::all(&knight.board).try_for_each(|part| map.draw_survival(&part, knight.moves, watch))?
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

    pub fn at(&self, cell: Cell) -> Reading {
        self.readings[self.size.index(cell)]
    }

    fn draw(&mut self, part: &Part, readings: impl Iterator<Item = Reading>) {
        for (cell, reading) in part.cells().zip(readings) {
            self.readings[self.size.index(part.on_board(cell))] = reading;
        }
    }

    fn draw_survival(&mut self, part: &Part, moves: u64, watch: &mut Watch) -> Result<(), OutOfTime> {
        if part.squares == 1 && moves > 0 {
            return Ok(());
        }
        let stencil = Stencil::folded(part);
        match survival_spread(part, &stencil, moves, watch)?.filter(|spread| is_sharp(part, &stencil, spread)) {
            Some(spread) => {
                let gauge = Gauge::new(spread.scale, spread.noise);
                self.draw(
                    part,
                    part.cells().map(|cell| gauge.read(spread.values[stencil.place(cell)])),
                );
            }
            None => self.draw(
                part,
                careful::advance(part, &|_| true, moves, watch)?
                    .into_iter()
                    .map(Reading::from),
            ),
        }
        Ok(())
    }

    fn draw_position(&mut self, knight: &Knight, watch: &mut Watch) -> Result<(), OutOfTime> {
        if self.on_board.is_zero() {
            return Ok(());
        }
        let ((part, start), moves) = (Part::around(&knight.board, knight.start), knight.moves);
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
            survival_spread(&part, &stencil, moves, watch)?.map(|mode| {
                let total: f64 = part
                    .cells()
                    .filter(|&c| possible(c))
                    .map(|c| mode.values[stencil.place(c)])
                    .sum();
                let scale = self.on_board / Wide::from(total);
                Spread {
                    noise: mode.noise / mode.scale * scale,
                    scale,
                    values: mode.values,
                }
            })
        } else {
            position_spread(&part, &stencil, start, moves, self.on_board, watch)?
        };
        match spread {
            Some(spread) => {
                let gauge = Gauge::new(spread.scale, spread.noise);
                let read = |c: Cell| {
                    if possible(c) {
                        gauge.read(spread.values[stencil.place(c)])
                    } else {
                        Reading::ZERO
                    }
                };
                self.draw(&part, part.cells().map(read));
            }
            None => {
                let chances = careful::advance(&part, &|cell| cell == start, moves, watch)?;
                self.draw(&part, chances.into_iter().map(Reading::from));
            }
        }
        Ok(())
    }
}

/// On a plain board with longest side N, every other mode fades against the slowest by over 8 / N² a move.
fn has_mixed(part: &Part, moves: u64) -> bool {
    part.is_plain() && moves > NEAR.max(3 * (part.size.longest_side() as u64).pow(2))
}

/// Whether the noise leaves enough to see: on a small part, six powers of ten below the peak.
fn is_sharp(part: &Part, stencil: &Stencil, spread: &Spread) -> bool {
    let share = if part.squares <= MOST_SQUARES_TO_REDO {
        1e-11
    } else {
        1e-7
    };
    spread.noise <= Wide::from(share * stencil.peak(&spread.values, Window::EVERYTHING)) * spread.scale
}

fn survival_spread(part: &Part, stencil: &Stencil, moves: u64, watch: &mut Watch) -> Result<Option<Spread>, OutOfTime> {
    let steps = if moves <= NEAR { moves } else { moves % 2 };
    let mut spread = Spread::exactly(stencil.ones());
    spread.step(stencil, steps, &|_| Window::EVERYTHING, &mut |_, _| {}, watch)?;
    leap(part, stencil, spread, (moves - steps) / 2, watch)
}

/// From one square, Lanczos can overlook a roomier place that is far away. The sum over the squares would then miss
/// the answer, so that is checked, and more plain steps are taken first.
fn position_spread(
    part: &Part,
    stencil: &Stencil,
    start: Cell,
    moves: u64,
    answer: Wide,
    watch: &mut Watch,
) -> Result<Option<Spread>, OutOfTime> {
    let mut twin_share = Wide::ZERO;
    if moves > NEAR && !part.is_plain() {
        let Some(survival) = survival_spread(part, stencil, moves, watch)? else {
            return Ok(None);
        };
        twin_share = survival.noise / (Wide::from(stencil.peak(&survival.values, Window::EVERYTHING)) * survival.scale);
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
            watch,
        )?;
        let Some(mut spread) = leap(part, stencil, spread, (moves - steps) / 2, watch)? else {
            break;
        };
        let total = Wide::from(stencil.dot(&spread.values, &stencil.ones())) * spread.scale;
        let peak = Wide::from(stencil.peak(&spread.values, Window::EVERYTHING)) * spread.scale;
        spread.noise = spread.noise + twin_share * peak;
        if total.relative_to(answer) < 1e-8 && is_sharp(part, stencil, &spread) {
            return Ok(Some(spread));
        }
    }
    Ok(None)
}

/// Takes a spread 2 × `power` moves further, by Lanczos.
fn leap(
    part: &Part,
    stencil: &Stencil,
    from: Spread,
    power: u64,
    watch: &mut Watch,
) -> Result<Option<Spread>, OutOfTime> {
    if power == 0 {
        return Ok(Some(from));
    }
    let mut lanczos = Lanczos::new(part, stencil, from.values, 0);
    let Some(expansion) = lanczos.expand(power, watch)?.filter(|found| found.drift() < 1e-6) else {
        return Ok(None);
    };
    let spread = lanczos.spread(&expansion, watch)?;
    let noise = spread.noise + hidden_twin_noise(part, stencil, &spread, &expansion);
    Ok(Some(Spread {
        values: spread.values,
        scale: spread.scale * from.scale,
        noise: noise * from.scale,
    }))
}
