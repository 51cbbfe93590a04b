//! Fair puzzles. Every deduction holds in all solutions, so a puzzle that they finish has exactly one.
//!
//! Links carry seeds, so a seed must keep its puzzle: every number here, and the order of every draw, is fixed.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::check::{self, Solution};
use super::deduce::{Level, attempt};
use super::find::Finder;
use super::graph::GridGraph;
use super::index::CellIndex;
use super::layout::{Puzzle, Wall};
use super::random::PortableRng;
use super::reach;
use super::tiling::Tiling;
use crate::puzzles::checks::within;
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::invalid::{Invalid, Parameter};

/// The sides that a generated puzzle can have.
pub const SIDES: RangeInclusive<usize> = 4..=10;

/// 2^64 divided by the golden ratio. Multiplying by it sets neighbouring seeds far apart.
const SEED_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
/// After this many puzzles with walls the best one is given, even if it is below the level ordered.
const MOST_WALLED_PUZZLES: usize = 60;
/// The finder's seed is drawn from below this.
const FINDER_SEEDS: usize = 1 << 30;
/// The work that the finder gets, before other marks are drawn.
const FINDER_WORK: usize = 100_000;
/// How many trades are tried on the finder's solution, for each cell of the grid.
const TRADES_PER_CELL: usize = 20;
/// How many moves of a mark are tried, for each cell of the grid.
const MARK_MOVES_PER_CELL: usize = 4;

/// A request for a puzzle. The same order always gives the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedOrder")]
pub struct Order {
    side: usize,
    level: Level,
    seed: u64,
}

impl Order {
    /// A negative seed stands for the unsigned one with the same 64 bits.
    pub fn new(n: i128, level: Level, seed: i128) -> Result<Self, Invalid> {
        let side = within(Parameter::Side, n, *SIDES.start(), *SIDES.end())?;
        let seed = within(Parameter::Seed, seed, i128::from(i64::MIN), i128::from(u64::MAX))? as u64;
        Ok(Self { side, level, seed })
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// One seed draws different numbers for each side and level.
    fn rng(&self) -> PortableRng {
        let side_and_level = self.side as u64 * 4 + self.level as u64;
        PortableRng::new(self.seed.wrapping_mul(SEED_MULTIPLIER) ^ side_and_level)
    }
}

/// An order as serde reads it.
#[derive(Deserialize)]
struct UncheckedOrder {
    side: usize,
    level: Level,
    seed: u64,
}

impl TryFrom<UncheckedOrder> for Order {
    type Error = Invalid;

    fn try_from(unchecked: UncheckedOrder) -> Result<Self, Invalid> {
        Self::new(unchecked.side as i128, unchecked.level, unchecked.seed.into())
    }
}

/// A puzzle, with its one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Solution,
    /// The level that the puzzle needs: the one ordered, or the nearest that was found.
    pub level: Level,
}

/// A puzzle of marks alone if one turns up, and otherwise one with walls.
pub fn generate(order: Order) -> Generated {
    let mut rng = order.rng();
    if let Some(generated) = marks_only_puzzle(order, &mut rng) {
        return generated;
    }
    best_walled_puzzle(order, &mut rng)
}

/// Marks at random, for someone who wants any puzzle at all.
pub fn scattered_marks(size: Size, count: usize, seed: u64) -> Vec<Cell> {
    sample(size.cells(), count, &mut PortableRng::new(seed))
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
    })
}

/// Draws marks until they make a puzzle of the level ordered with no walls at all.
fn marks_only_puzzle(order: Order, rng: &mut PortableRng) -> Option<Generated> {
    // At 6×6 such puzzles are so few that a long hunt would keep finding the same ones, and beyond that they are too
    // rare to look for.
    let tries = match (order.side, order.level) {
        (..=5, _) => 3000,
        (6, Level::Easy) => 12,
        (6, _) => 120,
        _ => 0,
    };
    for _ in 0..tries {
        let puzzle = clustered_marks(order.side, rng);
        if let Some(generated) = graded(puzzle, order.level)
            && generated.level == order.level
        {
            return Some(generated);
        }
    }
    None
}

/// Marks that are close together hem each other in, and so leave fewer solutions.
fn clustered_marks(side: usize, rng: &mut PortableRng) -> Puzzle {
    let size = Size::square(side);
    let centre = size.cell(rng.below(size.area()));
    let radius = 2 + rng.below(2);
    let near_centre = size.cells().filter(|cell| cell.distance(centre) <= radius);
    Puzzle::unchecked(size, sample(near_centre, side, rng), Vec::new())
}

/// The best of a few puzzles with walls: the hardest, and of those the one with the fewest walls.
fn best_walled_puzzle(order: Order, rng: &mut PortableRng) -> Generated {
    let fewest = if order.side <= 7 { 3 } else { 2 };
    let mut made: Vec<Generated> = Vec::new();
    loop {
        let Some(generated) = walled_puzzle(order, rng) else {
            continue;
        };
        made.push(generated);
        // The sort is stable, so the earlier of two equals stays ahead.
        made.sort_by_key(|generated| (Reverse(generated.level), generated.puzzle.walls().len()));

        let is_good_enough = made.len() >= fewest && made[0].level == order.level;
        if is_good_enough || made.len() >= MOST_WALLED_PUZZLES {
            return made.swap_remove(0);
        }
    }
}

/// Walls in every region of a random solution, then takes away each wall that the level can do without.
fn walled_puzzle(order: Order, rng: &mut PortableRng) -> Option<Generated> {
    let size = Size::square(order.side);
    let marks = sample(size.cells(), order.side, rng);
    let mut puzzle = Puzzle::unchecked(size, marks, Vec::new());

    let graph = GridGraph::new(&puzzle);
    let tiling = random_solution(&graph, rng)?;
    place_marks(&mut puzzle, &tiling, rng);
    puzzle = puzzle.with_walls(region_borders(&tiling));

    // The cheap deductions clear most walls. Only the last pass must be repeated until nothing more can go.
    for easier in Level::ALL {
        if easier < order.level {
            remove_walls(&mut puzzle, easier, rng);
        }
    }
    while remove_walls(&mut puzzle, order.level, rng) {}

    graded(puzzle, order.level)
}

/// A solution from the finder, stirred by trades. `None` if it does not come quickly.
fn random_solution<'a>(graph: &'a GridGraph, rng: &mut PortableRng) -> Option<Tiling<'a>> {
    let reaches = reach::reaches(graph);
    let seed = rng.below(FINDER_SEEDS) as u64;
    let owners = Finder::new(graph, &reaches, seed).resume(FINDER_WORK)?;

    let mut tiling = Tiling::new(graph, owners);
    for _ in 0..TRADES_PER_CELL * graph.area() {
        tiling.trade(rng);
    }
    Some(tiling)
}

/// Moves each mark within its region to where the marks alone tell the most.
fn place_marks(puzzle: &mut Puzzle, tiling: &Tiling, rng: &mut PortableRng) {
    let graph = tiling.graph();
    let mut most_assigned = attempt(puzzle, Level::Easy).assigned;
    for _ in 0..MARK_MOVES_PER_CELL * graph.area() {
        let cell = CellIndex::new(rng.below(graph.area()));
        let moved = puzzle.with_mark(tiling.owner(cell), graph.coordinates(cell));
        let assigned = attempt(&moved, Level::Easy).assigned;
        if assigned >= most_assigned {
            *puzzle = moved;
            most_assigned = assigned;
        }
    }
    puzzle.sort_marks();
}

/// A wall wherever two regions meet.
fn region_borders(tiling: &Tiling) -> Vec<Wall> {
    let graph = tiling.graph();
    let owner = |cell: Cell| tiling.owner(graph.index_of(cell));
    let separates = |wall: &Wall| owner(wall.0) != owner(wall.1);
    Wall::all(graph.size()).filter(separates).collect()
}

/// Takes away, in a random order, each wall that the level can do without. Says whether any went.
fn remove_walls(puzzle: &mut Puzzle, level: Level, rng: &mut PortableRng) -> bool {
    let walls_before = puzzle.walls().len();
    for wall in rng.shuffled(puzzle.walls().to_vec()) {
        let without = puzzle.without_wall(wall);
        if attempt(&without, level).finished.is_some() {
            *puzzle = without;
        }
    }
    puzzle.walls().len() < walls_before
}
