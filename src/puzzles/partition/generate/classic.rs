//! The puzzles of a seed without a style: marks alone if they will do, and otherwise marks and walls.

use std::cmp::Reverse;

use super::walling::walled_puzzle;
use super::{Generated, Order, graded, sample};
use crate::puzzles::grid::Size;
use crate::puzzles::partition::layout::Puzzle;
use crate::puzzles::partition::play::deduce::{Level, attempt};
use crate::puzzles::partition::random::PortableRng;

/// After this many puzzles with walls the best one is given, even if it is below the level ordered.
const MOST_WALLED_PUZZLES: usize = 60;

pub fn generate(order: Order, rng: &mut PortableRng) -> Generated {
    marks_only_puzzle(order, rng).unwrap_or_else(|| best_walled_puzzle(order, rng))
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
        let Some(generated) = candidate(order, rng) else {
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

/// A puzzle with its marks where they alone tell the most.
fn candidate(order: Order, rng: &mut PortableRng) -> Option<Generated> {
    let merit = |puzzle: &Puzzle| attempt(puzzle, Level::Easy).assigned;
    let puzzle = walled_puzzle(order, &merit, rng)?;
    graded(puzzle, order.level)
}
