//! Each method at a size where it is really chosen, with no other to fall back on; and the choice among them.

use fastrand::Rng;

use super::boards::{Start, knight_among_holes, knight_in_rooms, plain_knight, random_knight};
use super::{answer, assert_close};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::knight::diagnosis::nearby::NearbyAnswers;
use crate::puzzles::knight::methods::choice::{Method, Wanted, cheapest};
use crate::puzzles::knight::operator::component::LocalKnight;
use crate::puzzles::knight::results::component_map::ComponentMap;
use crate::puzzles::knight::results::curve::{SurvivalCurve, stops};
use crate::puzzles::knight::results::estimate::Estimate;
use crate::puzzles::knight::results::heatmap::Heatmap;
use crate::puzzles::knight::results::survival::{by_lanczos, by_lone_mode, by_resolvent, by_stepping};
use crate::puzzles::knight::{Knight, MOST_MOVES, Quantity, quick, survival};

/// Rooms of 8×8, with a door in about two walls of three.
fn knight_in_maze(side: usize, moves: u64) -> Knight {
    let size = Size::square(side);
    let is_door = |along: usize, across: usize, direction: usize| {
        let mut rng = Rng::with_seed((2 * (along / 10 * side + across / 10) + direction) as u64);
        along % 10 / 2 == rng.usize(..6)
    };
    let is_hole = |cell: &Cell| match [cell.row % 10 >= 8, cell.col % 10 >= 8] {
        [false, false] => false,
        [false, true] => !is_door(cell.row, cell.col, 0),
        [true, false] => !is_door(cell.col, cell.row, 1),
        [true, true] => true,
    };
    let holes: Vec<Cell> = size.cells().filter(is_hole).collect();
    knight_among_holes(size, &holes, moves, [24, 24])
}

fn knight_by_one_hole(side: usize, moves: u64) -> Knight {
    knight_among_holes(Size::square(side), &[Cell::new(31, 47)], moves, [5, 60])
}

/// The methods in the order in which they are tried, if each declines.
fn order(wanted: Wanted, knight: &Knight) -> Vec<Method> {
    let local = LocalKnight::new(knight);
    let mut tried = Vec::new();
    let decline = |method: Method, _: &mut Deadline| {
        tried.push(method);
        Ok(None::<()>)
    };
    let deadline = &mut Deadline::unlimited();
    cheapest(wanted, &local.component, local.moves, deadline, decline).unwrap();
    tried
}

fn work_of<T>(run: impl FnOnce(&mut Deadline) -> T) -> u64 {
    let mut deadline = Deadline::unlimited();
    run(&mut deadline);
    deadline.work_done()
}

#[test]
fn lanczos_answers_where_it_is_chosen() {
    for knight in [
        plain_knight(120, 120, 5000, [0, 0]),
        plain_knight(200, 77, 40_001, [100, 3]),
        knight_by_one_hole(90, 20_000),
    ] {
        assert_eq!(order(Wanted::Answer, &knight)[0], Method::Lanczos);
        let local = LocalKnight::new(&knight);
        let deadline = &mut Deadline::unlimited();
        let expected = by_stepping(&local, deadline).unwrap().unwrap();
        assert_close(by_lanczos(&local, deadline).unwrap().unwrap(), expected, 2e-11, &knight);
    }
}

#[test]
fn the_lone_mode_answers_where_it_is_chosen() {
    let knight = knight_by_one_hole(104, 130_001);
    assert_eq!(order(Wanted::Answer, &knight)[0], Method::LoneMode);
    let local = LocalKnight::new(&knight);
    let deadline = &mut Deadline::unlimited();
    let expected = by_stepping(&local, deadline).unwrap().unwrap();
    assert_close(
        by_lone_mode(&local, deadline).unwrap().unwrap(),
        expected,
        2e-11,
        &knight,
    );
}

#[test]
fn the_resolvent_answers_where_it_is_chosen() {
    let knight = knight_in_maze(60, 100_001);
    assert_eq!(
        order(Wanted::Answer, &knight)[..2],
        [Method::Lanczos, Method::Resolvent]
    );
    let local = LocalKnight::new(&knight);
    let deadline = &mut Deadline::unlimited();
    let expected = by_stepping(&local, deadline).unwrap().unwrap();
    assert_close(
        by_resolvent(&local, deadline).unwrap().unwrap(),
        expected,
        2e-11,
        &knight,
    );
}

#[test]
fn each_method_draws_the_map_that_stepping_draws() {
    use Method::{Chebyshev, Lanczos, Resolvent};
    use Wanted::{PositionMap, SurvivalMap};
    for (wanted, method, knight) in [
        (SurvivalMap, Lanczos, plain_knight(120, 90, 5001, [0, 0])),
        (SurvivalMap, Lanczos, knight_by_one_hole(70, 9000)),
        (SurvivalMap, Resolvent, knight_in_maze(40, 100_001)),
        (PositionMap, Chebyshev, plain_knight(120, 90, 3001, [7, 9])),
        (PositionMap, Lanczos, plain_knight(50, 40, 9000, [7, 9])),
        (PositionMap, Lanczos, knight_by_one_hole(70, 20_001)),
        (PositionMap, Resolvent, knight_in_maze(40, 100_001)),
    ] {
        let mut before_stepping = order(wanted, &knight);
        before_stepping.truncate(
            before_stepping
                .iter()
                .position(|&other| other == Method::Stepping)
                .unwrap(),
        );
        assert!(before_stepping.contains(&method), "{wanted:?} by {method:?}");

        let local = &LocalKnight::new(&knight);
        let map = match wanted {
            SurvivalMap => ComponentMap::Survival {
                component: &local.component,
                moves: local.moves,
            },
            _ => ComponentMap::Position {
                knight: local,
                on_board: answer(&knight),
            },
        };
        let by = |method: Method| map.by(method, &mut Deadline::unlimited()).unwrap().unwrap();
        assert_same_map(&by(method), &by(Method::Stepping));
    }
}

/// Digits must agree, and a bound may stand only for a square that is far below the greatest.
#[track_caller]
fn assert_same_map(found: &[Estimate], expected: &[Estimate]) {
    let greatest = *expected.iter().max().unwrap();
    for (&found, &expected) in found.iter().zip(expected) {
        let is_right = match found.decades_above(expected) {
            Some(decades) => decades.abs() < 1e-4,
            None if found.bound().is_some() => expected < found && greatest.decades_above(expected) > Some(3.0),
            None => found == expected,
        };
        assert!(is_right, "{found} is not {expected}");
    }
}

#[test]
fn no_horizon_costs_much_more_work_than_stepping() {
    for moves in [1025, 2000, 5000, 12_000, 30_000] {
        for knight in [knight_in_maze(60, moves), knight_by_one_hole(64, moves)] {
            let local = LocalKnight::new(&knight);
            let on_board = answer(&knight);
            let stepping = work_of(|deadline| by_stepping(&local, deadline));
            // The long-run share and the expected moves cost the same at every horizon.
            let curve_without_points = work_of(|deadline| SurvivalCurve::new(&knight.after(0), deadline));

            let works = [
                work_of(|deadline| survival(&knight, deadline)),
                work_of(|deadline| Heatmap::with_answer(&knight, on_board, Quantity::Position, deadline)),
                work_of(|deadline| Heatmap::with_answer(&knight, on_board, Quantity::Survival, deadline)),
                work_of(|deadline| SurvivalCurve::new(&knight, deadline)) - curve_without_points,
                work_of(|deadline| NearbyAnswers::new(&knight, deadline)),
            ];
            let is_cheap = works.iter().all(|&work| work <= 2 * stepping);
            assert!(is_cheap, "{works:?} against {stepping} for {moves} moves");
        }
    }
}

#[test]
fn the_curve_keeps_its_far_points_in_a_maze_and_in_twin_rooms() {
    for knight in [
        knight_in_maze(60, 20_000),
        knight_in_rooms(&[8, 8], &[21, 20], MOST_MOVES, Start::FirstRoom),
    ] {
        let curve = SurvivalCurve::new(&knight, &mut Deadline::unlimited()).unwrap().curve;
        let shown: Vec<u64> = curve.iter().map(|&(stop, _)| stop).collect();
        assert_eq!(shown, stops(knight.moves));
        for &(stop, chance) in curve.iter().rev().step_by(20) {
            assert_close(chance, answer(&knight.after(stop)), 1e-4, &knight);
        }
    }
}

#[test]
fn a_quick_result_is_the_full_one() {
    let mut rng = Rng::with_seed(9);
    let deadline = &mut Deadline::unlimited();
    // So little work never looks at the clock, so a busy machine changes nothing.
    for moves in [0, 1, 5, 30].repeat(20) {
        let knight = random_knight(&mut rng, 5, moves);
        let chance = quick::survival(&knight).unwrap();
        assert_eq!(chance, answer(&knight));
        assert_eq!(quick::curve(&knight), SurvivalCurve::new(&knight, deadline).ok());

        for quantity in [Quantity::Position, Quantity::Survival] {
            let quick = quick::heatmap(&knight, chance, quantity).unwrap();
            let full = Heatmap::new(&knight, quantity, deadline).unwrap();
            assert!(knight.board.size.cells().all(|cell| quick.at(cell) == full.at(cell)));
        }
    }
    assert_eq!(quick::survival(&plain_knight(8, 8, 1025, [0, 0])), None);
    assert_eq!(quick::survival(&plain_knight(33, 32, 5, [0, 0])), None);
}
