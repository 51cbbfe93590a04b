//! Fair puzzles. Every deduction holds in all solutions, so a puzzle that they finish has exactly one.
//!
//! Links carry seeds, so a seed must keep its puzzle: every number in this folder, and the order of every draw, is fixed.

mod classic;
mod holes;
pub mod likeness;
mod tiles;
mod walling;
mod walls;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::check::{self, Solution};
use super::layout::Puzzle;
use super::play::deduce::{Level, attempt};
use super::random::PortableRng;
use crate::puzzles::checks::within;
use crate::puzzles::grid::Cell;
use crate::puzzles::invalid::{Invalid, Parameter};

/// The sides that a generated puzzle can have.
pub const SIDES: RangeInclusive<usize> = 4..=10;

/// 2^64 divided by the golden ratio. Multiplying by it sets neighbouring seeds far apart.
const SEED_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
/// A puzzle of a style needs its level's deductions at least so many times, where one turns up that does.
pub const SEVERAL: usize = 3;

/// What makes a puzzle's solution unique, beside its marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    /// n regions of n cells, and walls.
    Walls,
    /// Regions of four or five cells, and holes.
    Holes,
}

/// A request for a puzzle. The same order always gives the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedOrder")]
pub struct Order {
    side: usize,
    level: Level,
    seed: u64,
    style: Option<Style>,
}

impl Order {
    /// A negative seed stands for the unsigned one with the same 64 bits.
    pub fn new(n: i128, level: Level, seed: i128) -> Result<Self, Invalid> {
        let side = within(Parameter::Side, n, *SIDES.start(), *SIDES.end())?;
        let seed = within(Parameter::Seed, seed, i128::from(i64::MIN), i128::from(u64::MAX))? as u64;
        Ok(Self {
            side,
            level,
            seed,
            style: None,
        })
    }

    pub fn in_style(self, style: Option<Style>) -> Self {
        Self { style, ..self }
    }

    pub fn style(&self) -> Option<Style> {
        self.style
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// One seed draws different numbers for each side, level and style.
    fn rng(&self) -> PortableRng {
        let side_and_level = self.side as u64 * 4 + self.level as u64;
        let style = self.style.map_or(0, |style| 1 + style as u64);
        PortableRng::new(self.seed.wrapping_mul(SEED_MULTIPLIER) ^ side_and_level ^ (style << 8))
    }
}

/// An order as serde reads it.
#[derive(Deserialize)]
struct UncheckedOrder {
    side: usize,
    level: Level,
    seed: u64,
    style: Option<Style>,
}

impl TryFrom<UncheckedOrder> for Order {
    type Error = Invalid;

    fn try_from(unchecked: UncheckedOrder) -> Result<Self, Invalid> {
        Ok(Self::new(unchecked.side as i128, unchecked.level, unchecked.seed.into())?.in_style(unchecked.style))
    }
}

/// A puzzle, with its one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Solution,
    /// The level that the puzzle needs: the one ordered, or the nearest that was found.
    pub level: Level,
    /// How many times nothing easier would do.
    pub times_needed: usize,
}

pub fn generate(order: Order) -> Generated {
    let rng = &mut order.rng();
    match order.style {
        None => classic::generate(order, rng),
        Some(Style::Walls) => walls::generate(order, rng),
        Some(Style::Holes) => holes::generate(order, rng),
    }
}

/// Puzzles for the orders that follow from this one, no two alike. There may be fewer than `count`.
pub fn series(order: Order, count: usize, report: &dyn Fn(f64)) -> Vec<Generated> {
    // The smallest grids have few puzzles, so the search ends after so many repeats in a row.
    const MOST_REPEATS: usize = 30;

    let mut seeds = order.rng();
    let mut made: Vec<Generated> = Vec::new();
    let mut repeats = 0;
    while made.len() < count && repeats <= MOST_REPEATS {
        let seed = seeds.below(u32::MAX as usize) as u64;
        let next = generate(Order { seed, ..order });
        let is_alike = |earlier: &Generated| likeness::are_alike(&earlier.puzzle, &next.puzzle);
        if made.iter().any(is_alike) {
            repeats += 1;
            continue;
        }
        made.push(next);
        repeats = 0;
        report(made.len() as f64 / count as f64);
    }
    made
}

/// Marks at random, for someone who wants any puzzle at all.
pub fn scattered_marks(cells: impl Iterator<Item = Cell>, count: usize, seed: u64) -> Vec<Cell> {
    sample(cells, count, &mut PortableRng::new(seed))
}

/// `count` of the cells at random, in reading order.
fn sample(cells: impl Iterator<Item = Cell>, count: usize, rng: &mut PortableRng) -> Vec<Cell> {
    let mut chosen = rng.shuffled(cells);
    chosen.truncate(count);
    chosen.sort_unstable();
    chosen
}

/// The puzzle with its solution and the level that it needs, if the deductions up to `level` finish it.
fn graded(puzzle: Puzzle, level: Level) -> Option<Generated> {
    let attempt = attempt(&puzzle, level);
    let owners = attempt.finished?;
    let solution = check::verified(&puzzle, owners.as_slice())?;
    Some(Generated {
        puzzle,
        solution,
        level: attempt.needed,
        times_needed: attempt.times_needed,
    })
}

/// How many pairs of marks share a side. Spread marks look designed.
fn crowding(puzzle: &Puzzle) -> usize {
    let marks = puzzle.marks();
    let later_neighbours =
        |(place, &mark): (usize, &Cell)| marks[place..].iter().filter(|other| other.is_beside(mark)).count();
    marks.iter().enumerate().map(later_neighbours).sum()
}

impl Generated {
    /// How near it comes to a level that is no lower than its own, at best with several deductions of that level.
    fn nearness(&self) -> (Level, usize) {
        (self.level, self.times_needed.min(SEVERAL))
    }
}
