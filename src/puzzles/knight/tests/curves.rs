//! The survival curve, and the expected number of moves.

use fastrand::Rng;

use super::boards::{plain_knight, random_knight};
use super::{answer, assert_close};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::knight::MOST_MOVES;
use crate::puzzles::knight::results::curve::{SurvivalCurve, stops};
use crate::puzzles::knight::results::lifetime::expected_moves;

#[test]
fn the_curve_passes_through_the_answers() {
    let mut rng = Rng::with_seed(5);
    for moves in [0, 12, 5001, MOST_MOVES - 1].repeat(5) {
        let knight = random_knight(&mut rng, 10, moves);
        let curve = SurvivalCurve::new(&knight, &mut Deadline::unlimited()).unwrap().curve;

        let shown: Vec<u64> = curve.iter().map(|&(stop, _)| stop).collect();
        assert_eq!(shown, stops(moves));
        for (stop, chance) in curve {
            assert_close(chance, answer(&knight.after(stop)), 1e-5, &knight);
        }
    }
}

#[test]
fn the_expected_number_of_moves_from_a_chessboards_corner_is_known() {
    let knight = plain_knight(8, 8, 1, [0, 0]);
    let mean = expected_moves(&knight, &mut Deadline::unlimited()).unwrap();
    assert_close(mean, (101_338.0 / 51_901.0).into(), 1e-12, &knight);
}

#[test]
fn the_expected_number_of_moves_is_the_sum_of_the_survival_chances() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..30 {
        let knight = random_knight(&mut rng, 10, 400);
        let survival = SurvivalCurve::new(&knight, &mut Deadline::unlimited()).unwrap();
        let sum = survival.curve.iter().map(|&(_, chance)| chance).sum();
        assert_close(survival.expected_moves, sum, 1e-10, &knight);
    }
}
