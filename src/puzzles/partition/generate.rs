//! Fair puzzles. Every deduction holds in all solutions, so a puzzle that they finish has exactly one.

use serde::{Deserialize, Serialize};

use super::deduce::{Level, attempt};
use super::dice::Dice;
use super::find::Finder;
use super::map::Map;
use super::tiling::Tiling;
use super::{Layout, Puzzle, Solution, Wall, check};
use crate::puzzles::checks::within;
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::invalid::{Invalid, Parameter};

pub const SIDES: std::ops::RangeInclusive<usize> = 4..=10;
const MOST_DRAFTS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub side: usize,
    pub level: Level,
    seed: u64,
}

impl Order {
    pub fn new(n: i128, level: Level, seed: i128) -> Result<Self, Invalid> {
        let side = within(Parameter::Side, n, *SIDES.start(), *SIDES.end())?;
        Ok(Self {
            side,
            level,
            seed: within(Parameter::Seed, seed, i64::MIN.into(), i128::from(u64::MAX))? as u64,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub solution: Solution,
    /// The level that the puzzle needs: the one ordered, or the nearest that was found.
    pub level: Level,
}

pub fn generate(Order { side, level, seed }: Order) -> Generated {
    let mut dice = Dice::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ (side as u64 * 4 + level as u64));
    // Puzzles of marks alone come first. At 6×6 they are so few that a long hunt would keep finding the
    // same ones, and beyond that they are too rare to look for.
    let tries = match (side, level) {
        (..=5, _) => 3000,
        (6, Level::Easy) => 12,
        (6, _) => 120,
        _ => 0,
    };
    let mut bare = (0..tries).filter_map(|_| finished(huddled_marks(side, &mut dice), level));
    if let Some(found) = bare.find(|found| found.level == level) {
        return found;
    }
    let mut drafts: Vec<Generated> = Vec::new();
    loop {
        drafts.extend(draft(side, level, &mut dice));
        let best = drafts
            .iter()
            .min_by_key(|draft| (std::cmp::Reverse(draft.level), draft.puzzle.walls.len()));
        let enough = drafts.len() >= if side <= 7 { 3 } else { 2 };
        if let Some(best) = best.filter(|best| (enough && best.level == level) || drafts.len() >= MOST_DRAFTS) {
            return best.clone();
        }
    }
}

/// Marks at random, for someone who wants any puzzle at all.
pub fn scattered_marks(size: Size, count: usize, seed: u64) -> Vec<Cell> {
    scatter(size.cells(), count, &mut Dice::new(seed))
}

fn scatter(cells: impl Iterator<Item = Cell>, count: usize, dice: &mut Dice) -> Vec<Cell> {
    let mut marks = dice.shuffled(cells);
    marks.truncate(count);
    marks.sort_unstable();
    marks
}

/// Marks that are close together hem each other in, and so leave fewer solutions.
fn huddled_marks(side: usize, dice: &mut Dice) -> Puzzle {
    let size = Size::square(side);
    let (centre, radius) = (size.cell(dice.below(size.area())), 2 + dice.below(2));
    let marks = scatter(size.cells().filter(|cell| cell.distance(centre) <= radius), side, dice);
    Puzzle(Layout {
        size,
        marks,
        walls: Vec::new(),
    })
}

fn finished(puzzle: Puzzle, level: Level) -> Option<Generated> {
    let attempt = attempt(&puzzle, level);
    let solution = check::verified(&puzzle, attempt.position.finished()?)?;
    Some(Generated {
        puzzle,
        solution,
        level: attempt.needed,
    })
}

/// Walls in every region of a random solution, then takes away each wall that the level can do without.
fn draft(side: usize, level: Level, dice: &mut Dice) -> Option<Generated> {
    let size = Size::square(side);
    let mut puzzle = Puzzle(Layout {
        size,
        marks: scatter(size.cells(), side, dice),
        walls: Vec::new(),
    });
    let map = Map::new(&puzzle);
    let mut tiling = Tiling::new(
        &map,
        Finder::new(&map, &map.reaches(), dice.below(1 << 30) as u64).resume(100_000)?,
    );
    for _ in 0..20 * size.area() {
        tiling.trade(dice);
    }
    place_marks(&mut puzzle, &tiling, dice);
    let separates = |wall: &Wall| tiling.owners[size.index(wall.0)] != tiling.owners[size.index(wall.1)];
    puzzle.0.walls = Wall::all(size).filter(separates).collect();
    puzzle.0.walls.sort_unstable();
    // The cheap deductions clear most walls. Only the last pass must be repeated until nothing more can go.
    for (_, pass) in Level::NAMES.into_iter().filter(|&(_, pass)| pass <= level) {
        while remove_walls(&mut puzzle, pass, dice) && pass == level {}
    }
    finished(puzzle, level)
}

/// Moves each mark within its region to where the marks alone tell the most.
fn place_marks(puzzle: &mut Puzzle, tiling: &Tiling, dice: &mut Dice) {
    let told = |puzzle: &Puzzle| attempt(puzzle, Level::Easy).position.owners.iter().flatten().count();
    let mut best = told(puzzle);
    for _ in 0..4 * puzzle.size.area() {
        let cell = dice.below(puzzle.size.area());
        let mut moved = puzzle.clone();
        moved.0.marks[tiling.owners[cell]] = puzzle.size.cell(cell);
        let score = told(&moved);
        if score >= best {
            (*puzzle, best) = (moved, score);
        }
    }
    puzzle.0.marks.sort_unstable();
}

/// Says whether any wall went.
fn remove_walls(puzzle: &mut Puzzle, level: Level, dice: &mut Dice) -> bool {
    let before = puzzle.walls.len();
    for wall in dice.shuffled(puzzle.walls.clone()) {
        let mut without = puzzle.clone();
        without.0.walls.retain(|&other| other != wall);
        if attempt(&without, level).position.finished().is_some() {
            *puzzle = without;
        }
    }
    puzzle.walls.len() < before
}
