//! The estimates on every square.

use fastrand::Rng;

use super::boards::{Start, knight_in_rooms, plain_knight, random_knight};
use super::oracles::{textbook_position, textbook_survival};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::knight::diagnosis::nearby::NearbyAnswers;
use crate::puzzles::knight::results::estimate::Estimate;
use crate::puzzles::knight::results::heatmap::Heatmap;
use crate::puzzles::knight::results::table::table;
use crate::puzzles::knight::{Knight, Quantity, survival};
use crate::puzzles::wide_float::WideFloat;

/// Digits must be right, a bound must hold and stand only for a small square, and a zero must be true.
#[track_caller]
pub fn assert_map(knight: &Knight, quantity: Quantity, expected: &[WideFloat]) {
    let map = Heatmap::new(knight, quantity, &mut Deadline::unlimited()).unwrap();
    let small = largest(expected) * 1e-3.into();

    for (cell, &expected) in knight.board.size.cells().zip(expected) {
        let estimate = map.at(cell);
        let is_right = if let Some((digits, exponent)) = estimate.digits() {
            let true_digits = expected.times_ten_to(3 - exponent).to_f64();
            (true_digits - digits as f64).abs() <= 0.6
        } else if let Some(exponent) = estimate.bound() {
            expected < WideFloat::ONE.times_ten_to(exponent) && expected < small
        } else {
            expected.is_zero() && estimate == Estimate::ZERO
        };
        assert!(is_right, "{estimate} is not {expected} at {cell} in {knight:?}");
    }
}

fn largest(values: &[WideFloat]) -> WideFloat {
    let mut largest = WideFloat::ZERO;
    for &value in values {
        if value > largest {
            largest = value;
        }
    }
    largest
}

#[test]
fn heatmaps_agree_with_the_textbook() {
    let mut knights = vec![
        plain_knight(3, 20, 1201, [0, 0]),
        plain_knight(4, 19, 1084, [0, 0]),
        plain_knight(19, 19, 1085, [0, 0]),
        plain_knight(30, 24, 1101, [1, 0]),
        knight_in_rooms(&[9, 5], &[30, 9], 2001, Start::LastCorridorEnd),
    ];
    let mut rng = Rng::with_seed(4);
    for moves in [0, 1, 4, 30, 1100, 1501].repeat(15) {
        knights.push(random_knight(&mut rng, 11, moves));
    }

    for knight in knights {
        assert_map(&knight, Quantity::Survival, &textbook_survival(&knight));
        assert_map(&knight, Quantity::Position, &textbook_position(&knight));
    }
}

#[test]
fn what_is_lost_and_what_survives_add_up_to_one() {
    let mut rng = Rng::with_seed(5);
    for moves in [0, 1, 4, 30, 1_000_000].repeat(10) {
        let knight = random_knight(&mut rng, 11, moves);
        let map = Heatmap::new(&knight, Quantity::Position, &mut Deadline::unlimited()).unwrap();
        let lost: f64 = map.losses.iter().map(|loss| loss.chance).sum();
        assert!((lost + map.on_board.to_f64() - 1.0).abs() < 1e-4, "{knight:?}");
    }
}

#[test]
fn a_table_has_ten_digits_on_every_square() {
    let mut rng = Rng::with_seed(6);
    let mut knights = vec![plain_knight(60, 3, 40, [0, 0])];
    for moves in [0, 1, 4, 30, 1000].repeat(6) {
        knights.push(random_knight(&mut rng, 11, moves));
    }
    for knight in knights {
        for (quantity, expected) in [
            (Quantity::Survival, textbook_survival(&knight)),
            (Quantity::Position, textbook_position(&knight)),
        ] {
            let rows = table(&knight, quantity, &mut Deadline::unlimited()).unwrap();
            for (&found, expected) in rows.iter().flatten().zip(expected) {
                assert!(found == expected || found.relative_to(expected) < 1e-11, "{knight:?}");
            }
        }
    }
}

#[test]
fn nearby_problems_that_share_a_run_get_their_own_answers() {
    let deadline = &mut Deadline::unlimited();
    for moves in [2, 9, 1030, 50_001, 1_000_000_000] {
        let nearby = NearbyAnswers::new(&plain_knight(40, 31, moves, [1, 1]), deadline).unwrap();
        for (moves, start) in [(moves - 2, [1, 1]), (moves + 1, [1, 1]), (moves, [0, 0])] {
            let problem = plain_knight(40, 31, moves, start);
            let alone = survival(&problem, deadline).unwrap();
            assert!(nearby.survival(&problem, deadline).unwrap().relative_to(alone) < 4e-10);
        }
    }
}
