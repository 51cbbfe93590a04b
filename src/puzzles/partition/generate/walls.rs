//! The style with walls: n regions of n cells, with spread marks and few walls.

use std::cmp::Reverse;

use super::walling::walled_puzzle;
use super::{Generated, Order, SEVERAL, crowding, graded};
use crate::puzzles::partition::layout::Puzzle;
use crate::puzzles::partition::play::deduce::{Level, attempt};
use crate::puzzles::partition::play::hint::shut_in;
use crate::puzzles::partition::random::PortableRng;
use crate::puzzles::partition::state::graph::GridGraph;

/// After this many puzzles the best one is given, even if it falls short of the order.
const MOST_PUZZLES: usize = 300;
/// Two marks side by side must settle so many more cells to be worth it.
const CELLS_PER_CROWDED_PAIR: usize = 4;

/// The best of a few puzzles: the nearest to the level, and of those the one with the fewest walls.
pub fn generate(order: Order, rng: &mut PortableRng) -> Generated {
    let fewest = if order.side <= 8 { 4 } else { 2 };
    let mut made: Vec<Generated> = Vec::new();
    loop {
        let Some(generated) = candidate(order, rng) else {
            continue;
        };
        made.push(generated);
        made.sort_by_key(|generated| (Reverse(generated.nearness()), generated.puzzle.walls().len()));

        let is_good_enough = made.len() >= fewest && made[0].nearness() == (order.level, SEVERAL);
        if is_good_enough || made.len() >= MOST_PUZZLES {
            return made.swap_remove(0);
        }
    }
}

/// `None` if this draw gives no puzzle that suits the style.
fn candidate(order: Order, rng: &mut PortableRng) -> Option<Generated> {
    let puzzle = walled_puzzle(order, &merit_of_marks, rng)?;
    // The puzzles of marks alone are so few that they would keep coming back.
    if puzzle.walls().is_empty() || gives_a_region_away(&puzzle) {
        return None;
    }
    graded(puzzle, order.level)
}

/// Marks should tell much by themselves, and lie apart.
fn merit_of_marks(puzzle: &Puzzle) -> usize {
    let spread = puzzle.size().area() - crowding(puzzle);
    attempt(puzzle, Level::Easy).assigned + CELLS_PER_CROWDED_PAIR * spread
}

/// Whether walls shut a region in, so that it is whole before the first move.
fn gives_a_region_away(puzzle: &Puzzle) -> bool {
    let graph = GridGraph::new(puzzle);
    let start = shut_in(&graph);
    graph.regions().any(|region| start.need(region) == 0)
}
