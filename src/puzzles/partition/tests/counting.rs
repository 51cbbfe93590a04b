//! The complete searches and the census: every solution is found, and none twice.

use fastrand::Rng;

use super::oracle::{brute_force, contains, planted, sets_of};
use super::{
    all_solutions, count, holed_puzzle_of, outcome, puzzle_of, random_neighbour, random_region_count, solution,
};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::count::census;
use crate::puzzles::partition::generate::scattered_marks;
use crate::puzzles::partition::search::backtrack::Backtracker;
use crate::puzzles::partition::search::sat::Prover;
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::reach::reaches;
use crate::puzzles::partition::{Outcome, Region, Wall};

/// Sums over all placements of n marks on an n×n grid.
#[derive(Debug, Default, PartialEq)]
struct PlacementTotals {
    placements: u64,
    solvable: u64,
    with_one_solution: u64,
    solutions: u64,
}

fn all_placements(n: usize) -> PlacementTotals {
    let size = Size::square(n);
    let mut totals = PlacementTotals::default();
    for set in sets_of(size, n) {
        let marks: Vec<Cell> = size.cells().filter(|&cell| contains(size, set, cell)).collect();
        let solutions = count(&puzzle_of(size, &marks, &[]));
        totals.placements += 1;
        totals.solvable += u64::from(solutions > 0);
        totals.with_one_solution += u64::from(solutions == 1);
        totals.solutions += solutions;
    }
    totals
}

#[test]
fn counts_over_all_placements() {
    let of_three = PlacementTotals {
        placements: 84,
        solvable: 80,
        with_one_solution: 20,
        solutions: 270,
    };
    assert_eq!(all_placements(3), of_three);

    let of_four = PlacementTotals {
        placements: 1820,
        solvable: 1712,
        with_one_solution: 100,
        solutions: 29_952,
    };
    assert_eq!(all_placements(4), of_four);
}

#[test]
#[ignore = "takes minutes"]
fn counts_over_all_placements_of_five() {
    let of_five = PlacementTotals {
        placements: 53_130,
        solvable: 50_401,
        with_one_solution: 604,
        solutions: 12_518_750,
    };
    assert_eq!(all_placements(5), of_five);
}

#[test]
fn every_search_agrees_with_brute_force_on_rectangles_with_walls_and_holes() {
    let shapes = [
        (1, 1),
        (1, 8),
        (2, 5),
        (2, 6),
        (3, 3),
        (3, 4),
        (4, 3),
        (3, 5),
        (4, 4),
        (2, 8),
    ];
    let mut rng = Rng::with_seed(1);
    for round in 0..1200 {
        let (rows, cols) = rng.choice(shapes).unwrap();
        let size = Size { rows, cols };
        let dug = if round % 2 == 0 {
            0
        } else {
            rng.usize(..=size.area() / 3)
        };
        let holes = scattered_marks(size.cells(), dug, rng.u64(..));
        let open = Vec::from_iter(size.cells().filter(|cell| !holes.contains(cell)));
        let regions = random_region_count(
            &mut rng,
            Size {
                rows: 1,
                cols: open.len(),
            },
            1,
        );
        let wall_share = rng.f64() * 0.2;
        let walls: Vec<Wall> = Wall::all(size).filter(|_| rng.f64() < wall_share).collect();
        let marks = scattered_marks(open.into_iter(), regions, rng.u64(..));
        let puzzle = holed_puzzle_of(size, &marks, &walls, &holes);

        let expected = brute_force(&puzzle);
        let graph = GridGraph::new(&puzzle);
        let prover = Prover::new(&graph, &reaches(&graph)).unwrap();
        assert_eq!(all_solutions(Backtracker::new(&graph)), expected, "{puzzle:?}");
        assert_eq!(all_solutions(prover), expected, "{puzzle:?}");
        assert_eq!(count(&puzzle), expected.len() as u64, "{puzzle:?}");
        assert_ne!(outcome(&puzzle), Outcome::Unknown);
    }
}

#[test]
fn the_two_complete_searches_agree_on_larger_grids() {
    const TOO_MANY_TO_LIST: u64 = 300;

    let mut rng = Rng::with_seed(2);
    for round in 0..60 {
        let side = 5 + round % 3;
        let mut puzzle = planted(&mut rng, Size::square(side), side, 0.2);

        // Moving a mark makes many of them unsolvable.
        let region = Region::new(0);
        let beside_mark = random_neighbour(&mut rng, puzzle.size(), puzzle.mark(region));
        if round % 2 == 0 && puzzle.mark_at(beside_mark).is_none() {
            puzzle = puzzle.with_mark(region, beside_mark);
        }

        if let Outcome::Solved(first) = outcome(&puzzle) {
            let census = census(&puzzle, &first, TOO_MANY_TO_LIST, 0, &mut Deadline::unlimited());
            if census.count >= TOO_MANY_TO_LIST {
                continue;
            }
        }

        let graph = GridGraph::new(&puzzle);
        let prover = Prover::new(&graph, &reaches(&graph)).unwrap();
        let backtracker = Backtracker::new(&graph);
        assert_eq!(all_solutions(prover), all_solutions(backtracker), "{puzzle:?}");
    }
}

#[test]
fn a_large_grid_soon_has_a_thousand_solutions() {
    let size = Size::square(40);
    let puzzle = puzzle_of(size, &scattered_marks(size.cells(), 40, 1), &[]);

    let census = census(&puzzle, &solution(&puzzle), 1000, 50, &mut Deadline::unlimited());
    assert_eq!(census.count, 1000);
    assert!(!census.complete);
    assert_eq!(census.solutions.len(), 50);
}
