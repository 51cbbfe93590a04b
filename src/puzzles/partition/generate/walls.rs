//! The style with walls: n regions of n cells, with spread marks and few walls.

use std::cmp::Reverse;

use super::walling::{place_marks, random_solution, sample, walled_in};
use super::{Generated, Order, SEVERAL, crowding, graded};
use crate::puzzles::grid::Size;
use crate::puzzles::partition::deduce::{Level, attempt};
use crate::puzzles::partition::graph::GridGraph;
use crate::puzzles::partition::hint::shut_in;
use crate::puzzles::partition::layout::Puzzle;
use crate::puzzles::partition::random::PortableRng;

/// After this many puzzles the best one is given, even if it falls short of the order.
const MOST_PUZZLES: usize = 300;
/// Two marks side by side must settle so many more cells to be worth it.
const CELLS_PER_CROWDED_PAIR: usize = 4;

/// The best of a few puzzles: the nearest to the level, and of those the one with the fewest walls.
pub fn generate(order: Order, rng: &mut PortableRng) -> Generated {
    let fewest = if order.side <= 8 { 4 } else { 2 };
    let mut made: Vec<Generated> = Vec::new();
    loop {
        // The puzzles of marks alone are so few that they would keep coming back.
        made.extend(candidate(order, rng).filter(|generated| !generated.puzzle.walls().is_empty()));
        made.sort_by_key(|generated| (Reverse(generated.nearness()), generated.puzzle.walls().len()));

        let is_good_enough = made.len() >= fewest && made[0].nearness() == (order.level, SEVERAL);
        if is_good_enough || made.len() >= MOST_PUZZLES {
            return made.swap_remove(0);
        }
    }
}

fn candidate(order: Order, rng: &mut PortableRng) -> Option<Generated> {
    let size = Size::square(order.side);
    let mut puzzle = Puzzle::unchecked(size, sample(size.cells(), order.side, rng), Vec::new());
    let graph = GridGraph::new(&puzzle);
    let tiling = random_solution(&graph, rng)?;

    let merit = |puzzle: &Puzzle| {
        let spread = size.area() - crowding(puzzle);
        attempt(puzzle, Level::Easy).assigned + CELLS_PER_CROWDED_PAIR * spread
    };
    place_marks(&mut puzzle, &tiling, merit, rng);
    let walled = walled_in(&puzzle, &tiling, order.level, rng);
    if gives_a_region_away(&walled) {
        return None;
    }
    graded(walled, order.level)
}

/// Whether walls shut a region in, so that it is whole before the first move.
fn gives_a_region_away(puzzle: &Puzzle) -> bool {
    let graph = GridGraph::new(puzzle);
    let start = shut_in(&graph);
    graph.regions().any(|region| start.need(region) == 0)
}
