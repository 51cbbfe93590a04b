//! The solver's solutions, and its reasons where there is none.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::oracle::{planted, with_regions_dug_out};
use super::{all_solutions, count, outcome, puzzle_of, random_region_count, solution, square_puzzle};
use crate::puzzles::grid::{Cell, Pair, Shape, Size};
use crate::puzzles::partition::check::verified;
use crate::puzzles::partition::find::anneal::Annealer;
use crate::puzzles::partition::find::cover::Coverer;
use crate::puzzles::partition::find::placements;
use crate::puzzles::partition::generate::scattered_marks;
use crate::puzzles::partition::refute::{Obstacle, Reason};
use crate::puzzles::partition::search::backtrack::Backtracker;
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::reach::reaches;
use crate::puzzles::partition::turn::LocalSearch;
use crate::puzzles::partition::{Outcome, Puzzle, Region, Wall, refute};

fn reason(puzzle: &Puzzle) -> Reason {
    match outcome(puzzle) {
        Outcome::Unsolvable(reason) => reason,
        other => panic!("{other:?} for {puzzle:?}"),
    }
}

/// A puzzle of two rows of six, without walls.
fn strip_puzzle(marks: &[Pair]) -> Puzzle {
    Puzzle::new(Some(Shape::Rectangle(2, 6)), marks, &[], &[]).unwrap()
}

#[test]
fn known_puzzles() {
    let branching = square_puzzle(&[[0, 1], [0, 2], [1, 1], [1, 4], [2, 1]]);
    let letter = |owner: &Region| char::from(b'A' + owner.index() as u8);
    let letters: String = solution(&branching).open_owners().iter().map(letter).collect();
    assert_eq!(letters, "AABBBACCBDAECBDAECCDEEEDD");
    assert_eq!(count(&branching), 1);

    assert_eq!(count(&square_puzzle(&[[0, 0], [0, 3], [1, 0], [1, 1], [2, 2]])), 1);
    assert_eq!(count(&square_puzzle(&[[0, 0], [0, 1], [1, 0]])), 0);
    assert_eq!(count(&square_puzzle(&[[0, 0]])), 1);
}

#[test]
fn tight_and_large_puzzles_are_solved_the_same_way_each_time() {
    let mut rng = Rng::with_seed(4);
    for side in [8, 10, 12, 15, 20, 30] {
        let puzzle = planted(&mut rng, Size::square(side), side, 0.0);
        assert_eq!(solution(&puzzle), solution(&puzzle));
    }

    let size = Size::square(100);
    for regions in [2, 100, 1000] {
        let marks: Vec<Cell> = size.cells().step_by(size.area() / regions).collect();
        let puzzle = puzzle_of(size, &marks, &[]);
        assert_eq!(solution(&puzzle).owners().len(), 10_000);
    }
}

#[test]
fn the_placements_are_the_fixed_polyominoes_around_a_mark() {
    // There are 1, 2, 6, 19 and 63 shapes, and the mark may be any cell of one.
    for (size, expected) in [(1, 1), (2, 4), (3, 18), (4, 76), (5, 315)] {
        let grid = Size { rows: 10, cols: 24 };
        let mut marks = vec![Cell::new(5, 5)];
        marks.extend(
            grid.cells()
                .filter(|cell| size == 1 || cell.col >= 12)
                .filter(|&cell| cell != Cell::new(5, 5)),
        );
        marks.truncate(grid.area() / size);
        let graph = GridGraph::new(&puzzle_of(grid, &marks, &[]));
        let own = placements::all(&graph)
            .into_iter()
            .filter(|placement| placement.region == Region::new(0));
        let shapes = Vec::from_iter(own.map(|placement| BTreeSet::from_iter(placement.cells().to_vec())));
        assert_eq!((shapes.len(), BTreeSet::from_iter(&shapes).len()), (expected, expected));
    }
}

#[test]
fn the_specialists_solve_planted_puzzles_with_walls_and_holes() {
    const WORK: usize = 200_000_000;

    let mut rng = Rng::with_seed(9);
    for round in 0..24 {
        let region_size = [2, 3, 4, 5, 10, 20][round % 6];
        let size = Size { rows: 12, cols: 20 };
        let regions = size.area() / region_size;
        let puzzle = with_regions_dug_out(&mut rng, size, regions, 0.2, round / 12 * regions / 6);
        let graph = GridGraph::new(&puzzle);
        let owners = match Coverer::new(&graph) {
            Some(mut coverer) => coverer.resume(WORK),
            None => Annealer::new(&graph).resume(WORK),
        };
        assert!(
            owners.is_some_and(|owners| verified(&puzzle, owners.as_slice()).is_some()),
            "{puzzle:?}"
        );
    }
}

#[test]
fn a_region_may_enclose_another() {
    let size = Size { rows: 7, cols: 8 };
    let outer_mark = Cell::new(0, 0);
    let inner_mark = Cell::new(3, 3);
    let is_inner = |cell: Cell| cell.distance(inner_mark) <= 2 || (cell.col == 6 && (2..5).contains(&cell.row));
    let separates = |wall: &Wall| is_inner(wall.0) != is_inner(wall.1);
    let walls: Vec<Wall> = Wall::all(size).filter(separates).collect();
    let puzzle = puzzle_of(size, &[outer_mark, inner_mark], &walls);

    let owner = |cell: Cell| Region::new(usize::from(is_inner(cell)));
    let expected: Vec<Region> = size.cells().map(owner).collect();
    assert_eq!(solution(&puzzle).open_owners(), expected);
}

#[test]
fn no_refutation_fires_on_a_planted_solution() {
    let mut rng = Rng::with_seed(3);
    for round in 0..300 {
        let size = Size {
            rows: rng.usize(2..14),
            cols: rng.usize(2..14),
        };
        let regions = random_region_count(&mut rng, size, 2);
        let wall_share = [0.0, 0.1, 0.9][round % 3];
        let dug = if round % 2 == 0 { 0 } else { regions / 3 };
        let puzzle = with_regions_dug_out(&mut rng, size, regions, wall_share, dug);

        let graph = GridGraph::new(&puzzle);
        let reaches = reaches(&graph);
        assert_eq!(refute::by_reach(&graph, &reaches), None, "{puzzle:?}");
        assert_eq!(refute::by_sharing(&graph, &reaches), None, "{puzzle:?}");
        assert_eq!(refute::by_exits(&graph), None, "{puzzle:?}");
    }
}

#[test]
fn each_kind_of_reason_is_found() {
    let cornered = reason(&square_puzzle(&[[0, 0], [0, 1], [1, 0]]));
    assert_eq!(cornered.obstacle, Obstacle::TooLittleRoom);
    assert_eq!(cornered.marks.len(), 1);
    assert_eq!(cornered.cells.len(), 0);

    let too_far = reason(&strip_puzzle(&[[0, 0], [0, 1], [0, 2]]));
    assert_eq!(too_far.obstacle, Obstacle::OutOfReach);
    assert_eq!(too_far.marks.len(), 0);
    assert_eq!(too_far.cells.len(), 1);

    let crowded = reason(&strip_puzzle(&[[0, 0], [1, 0], [1, 1], [1, 3]]));
    assert_eq!(crowded.obstacle, Obstacle::TooLittleRoom);

    let one_exit = reason(&square_puzzle(&[[0, 0], [0, 1], [0, 2], [2, 0], [2, 2]]));
    assert_eq!(one_exit.obstacle, Obstacle::TooFewExits);
    assert_eq!(one_exit.marks.len(), 2);
    assert_eq!(one_exit.cells.len(), 1);

    let marks = [[1, 6], [2, 8], [3, 4], [3, 6], [3, 7], [3, 8], [4, 6], [4, 7], [5, 5]];
    assert_eq!(reason(&square_puzzle(&marks)).obstacle, Obstacle::Search);
}

#[test]
fn a_blamed_set_really_falls_short() {
    let size = Size { rows: 4, cols: 6 };
    let mut rng = Rng::with_seed(5);
    let mut obstacles_seen = BTreeSet::new();
    for _ in 0..2000 {
        let regions = rng.choice([4, 6, 8, 12]).unwrap();
        let puzzle = puzzle_of(size, &scattered_marks(size.cells(), regions, rng.u64(..)), &[]);
        let Outcome::Unsolvable(reason) = outcome(&puzzle) else {
            continue;
        };

        let graph = GridGraph::new(&puzzle);
        assert!(all_solutions(Backtracker::new(&graph)).is_empty(), "{puzzle:?}");

        let marks = reason.marks.len();
        let cells = reason.cells.len();
        let needed = marks * (puzzle.region_size() - 1);
        let falls_short = match reason.obstacle {
            Obstacle::TooLittleRoom => cells < needed,
            Obstacle::OutOfReach | Obstacle::TooFewMarks => cells > needed,
            Obstacle::TooFewExits => marks - reason.fit_inside > cells,
            Obstacle::Search => marks + cells == 0,
        };
        assert!(falls_short, "{reason:?} for {puzzle:?}");
        obstacles_seen.insert(reason.obstacle as u8);
    }
    assert_eq!(obstacles_seen.len(), 5);
}
