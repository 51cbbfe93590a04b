//! The steps from a random solution to a puzzle with walls.

use super::{Order, sample};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::find::congestion::Finder;
use crate::puzzles::partition::layout::{Puzzle, Wall};
use crate::puzzles::partition::play::deduce::{Level, attempt};
use crate::puzzles::partition::random::PortableRng;
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::index::CellIndex;
use crate::puzzles::partition::state::reach;
use crate::puzzles::partition::state::tiling::Tiling;

/// The finder's seed is drawn from below this.
const FINDER_SEEDS: usize = 1 << 30;
/// The work that the finder gets, before other marks are drawn.
const FINDER_WORK: usize = 100_000;
/// How many trades are tried on the finder's solution, for each cell of the grid.
const TRADES_PER_CELL: usize = 20;
/// How many moves of a mark are tried, for each cell of the grid.
const MARK_MOVES_PER_CELL: usize = 4;

/// A random solution, with its marks where they have the most `merit`, and the walls that the level needs.
/// `None` if the marks first drawn do not soon give a solution.
pub fn walled_puzzle(order: Order, merit: &dyn Fn(&Puzzle) -> usize, rng: &mut PortableRng) -> Option<Puzzle> {
    let size = Size::square(order.side);
    let marks = sample(size.cells(), order.side, rng);
    let mut puzzle = Puzzle::unchecked(size, marks, Vec::new());

    let graph = GridGraph::new(&puzzle);
    let tiling = random_solution(&graph, rng)?;
    place_marks(&mut puzzle, &tiling, merit, rng);
    Some(walled_in(&puzzle, &tiling, order.level, rng))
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

/// Moves each mark within its region, for as long as the puzzle's merit does not fall.
fn place_marks(puzzle: &mut Puzzle, tiling: &Tiling, merit: &dyn Fn(&Puzzle) -> usize, rng: &mut PortableRng) {
    let graph = tiling.graph();
    let mut best = merit(puzzle);
    for _ in 0..MARK_MOVES_PER_CELL * graph.area() {
        let cell = CellIndex::new(rng.below(graph.area()));
        let moved = puzzle.with_mark(tiling.owner(cell), graph.coordinates(cell));
        let merit = merit(&moved);
        if merit >= best {
            *puzzle = moved;
            best = merit;
        }
    }
    puzzle.sort_marks();
}

/// Walls in every region, and then takes away each wall that the level can do without.
fn walled_in(puzzle: &Puzzle, tiling: &Tiling, level: Level, rng: &mut PortableRng) -> Puzzle {
    let mut puzzle = puzzle.with_walls(region_borders(tiling));
    // The cheap deductions clear most walls. Only the last pass must be repeated until nothing more can go.
    for easier in Level::ALL {
        if easier < level {
            remove_walls(&mut puzzle, easier, rng);
        }
    }
    while remove_walls(&mut puzzle, level, rng) {}
    puzzle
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
