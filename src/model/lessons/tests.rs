//! Each worked example arrives where the solver does.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;

use super::{Beyond, Worked, Working};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::gap::Gap;
use crate::puzzles::grid::{Cell, Shape, Size};
use crate::puzzles::knight::survival;
use crate::puzzles::knight::{Board, Knight};
use crate::puzzles::lockers::Lockers;
use crate::puzzles::partition::check::verified;
use crate::puzzles::partition::{Outcome, Puzzle, Wall, solve};
use crate::reading::draft::Problem;
use crate::reading::link::Link;

fn worked(problem: &Problem) -> Worked {
    Worked::new(problem, &mut Deadline::unlimited()).unwrap()
}

fn worked_at(address: &str) -> Worked {
    worked(&Link::parse(address).unwrap().checked().unwrap())
}

/// Boards both small and large, with a few holes near the start.
fn knights() -> impl Strategy<Value = Knight> {
    let sides = (1_i128..45, 1_i128..45);
    let near = vec([-4_i128..5, -4_i128..5], 0..9);
    (sides, [0_i128..45, 0_i128..45], near, 0_i128..120).prop_map(|((rows, cols), [row, col], near, moves)| {
        let start = [row % rows, col % cols];
        let wrapped = |[down, right]: [i128; 2]| [(row + down).rem_euclid(rows), (col + right).rem_euclid(cols)];
        let holes: Vec<_> = near.into_iter().map(wrapped).filter(|&hole| hole != start).collect();
        let board = Board::new(Shape::Rectangle(rows, cols), &holes).unwrap();
        Knight::new(board, moves, start).unwrap()
    })
}

/// A mark for each row, and a few walls.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    (2_usize..=5, 2_usize..=5).prop_flat_map(|(rows, cols)| {
        let size = Size { rows, cols };
        let marks = subsequence(Vec::from_iter(size.cells().map(Cell::pair)), rows).prop_shuffle();
        let walls = subsequence(Vec::from_iter(Wall::all(size).map(Wall::pairs)), 0..4);
        (marks, walls).prop_map(move |(marks, walls)| Puzzle::new(Some(size.into()), &marks, &walls, &[]).unwrap())
    })
}

proptest! {
    #![proptest_config(crate::seeded::cases(200))]

    #[test]
    fn each_step_of_the_recurrence_is_the_solvers_chance(knight in knights()) {
        let Working::Knight(tables) = worked(&Problem::Knight(knight.clone())).working else { unreachable!() };
        prop_assert_eq!(tables.steps.is_empty(), knight.moves() == 0);
        for step in tables.steps {
            let chance = survival(&knight.after(step.k), &mut Deadline::unlimited()).unwrap().to_f64();
            prop_assert!((step.chance - chance).abs() <= 1e-9 * chance, "{step:?} against {chance}");
        }
    }

    #[test]
    fn backtracking_solves_what_the_solver_does(puzzle in puzzles()) {
        let Working::Partition(search) = worked(&Problem::Partition(puzzle.clone())).working else { unreachable!() };
        let search = search.expect("up to 5×5 is followed to its end");
        let outcome = solve(&puzzle, &mut Deadline::unlimited());
        prop_assert_eq!(search.is_solved, matches!(outcome, Outcome::Solved(_)));
        if search.is_solved {
            let owners: Vec<_> = search.shown.last().unwrap().owners.iter().flatten().copied().collect();
            prop_assert!(verified(&puzzle, &owners).is_some());
        }
    }

    #[test]
    fn the_series_add_up_to_the_solvers_total(coins in vec(0_i128..30, 1..12), withdrawals in 0_i128..150) {
        let lockers = Lockers::new(&coins, withdrawals, Some(7)).unwrap();
        let Working::Lockers(search) = worked(&Problem::Lockers(lockers.clone())).working else { unreachable!() };
        let listed: i128 = search.series.iter().map(|series| series.pays).sum();
        prop_assert_eq!(listed + search.others_pay + search.left_over * search.level, lockers.total());
        prop_assert_eq!(search.total, lockers.total());
        prop_assert_eq!(search.reduced, Some(lockers.total() % 7));
    }

    #[test]
    fn the_splits_are_counted(count in 1_u32..12, k in 0_u32..12) {
        let k = k.min(count);
        let gap = Gap::new(&vec![1; count as usize], k.into()).unwrap();
        let Working::Gap(splits) = worked(&Problem::Gap(gap)).working else { unreachable!() };
        let subsets = (0_u32..1 << count).filter(|subset| subset.count_ones() == k).count();
        prop_assert_eq!(splits.splits, Some(subsets as u128));
        prop_assert_eq!(splits.shown.len(), count as usize);
    }
}

#[test]
fn a_sum_is_an_equation_only_where_no_figure_is_rounded() {
    let sums = |address: &str| {
        let Working::Knight(tables) = worked_at(address).working else {
            unreachable!()
        };
        Vec::from_iter(tables.steps.iter().map(|step| step.sum()))
    };
    assert_eq!(
        sums("#/knight?n=3&k=3&r=0&c=0"),
        [
            "(1 + 1) ÷ 8 = 0.25",
            "(0.25 + 0.25) ÷ 8 = 0.0625",
            "(0.0625 + 0.0625) ÷ 8 ≈ 0.0156"
        ]
    );
    assert_eq!(sums("#/knight?n=3&k=1&r=1&c=1"), ["0 ÷ 8 = 0"]);
}

#[test]
fn a_dead_end_is_shown_at_the_cell_that_nothing_fits() {
    let Working::Partition(Some(search)) = worked_at("#/partition?rows=2&cols=2&marks=0,0;0,1&walls=0,1,1,1").working
    else {
        panic!("a 2×2 grid is followed");
    };
    assert_eq!(search.shapes, [1, 0]);
    assert_eq!(search.tries, 1);
    assert_eq!(search.shown[0].stuck_at, Some(Cell::new(0, 1)));
}

#[test]
fn a_problem_beyond_the_reference_solutions_says_how() {
    use Beyond::*;

    let cases: [(&str, &[Beyond]); 13] = [
        ("#/knight?n=25&k=100&r=0&c=0", &[]),
        ("#/knight?n=8&k=342&r=0&c=0", &[]),
        ("#/knight?n=3&k=10000&r=1&c=1", &[]),
        ("#/knight?n=8&k=10000&r=0&c=0", &[DoubleRange]),
        ("#/knight?n=100&k=1e12&r=0&c=0", &[ManySteps, DoubleRange]),
        ("#/knight?rows=3&cols=4&k=1&r=0&c=0&holes=1,1", &[Holes, OblongBoard]),
        ("#/partition?marks=0,0;1,1;2,2;3,3;4,4;5,5", &[]),
        ("#/partition?marks=0,0;1,1&walls=0,0,0,1", &[Walls]),
        ("#/partition?rows=8&cols=8&marks=0,0;7,7", &[OtherGrid, LargeSearch]),
        ("#/lockers?coins=1e9,1e9&k=1e9", &[]),
        ("#/lockers?coins=1e18,1e18&k=1e18&mod=7", &[Modulus, LongLongRange]),
        ("#/gap?values=1e18,-1e18&k=1", &[]),
        (
            "#/gap?values=1e18,1e18,1e18,1e18,1e18,1e18,1e18,1e18,1e18,1e18&k=0",
            &[LongLongRange],
        ),
    ];
    for (address, beyond) in cases {
        assert_eq!(worked_at(address).beyond, beyond, "{address}");
    }
}
