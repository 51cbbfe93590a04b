//! Every piece, against the textbook.

use fastrand::Rng;

use super::answers::{exact_answer, high_precision_answer};
use super::boards::{knight_among_holes, plain_knight, random_knight, with_piece};
use super::claims::{assert_blames, chance_if_it_may_return};
use super::heatmaps::assert_map;
use super::oracles::{every_walk, textbook_answer, textbook_position, textbook_survival};
use super::{answer, assert_close};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::{Cell, Offset, Size};
use crate::puzzles::knight::diagnosis::endless_plane::ends_on_board;
use crate::puzzles::knight::results::curve::SurvivalCurve;
use crate::puzzles::knight::results::heatmap::Heatmap;
use crate::puzzles::knight::{Knight, MOST_MOVES, Piece, Quantity};
use crate::puzzles::verdict::Mistake;

/// For each piece and each number of moves, a random board.
fn random_walkers(seed: u64, longest_side: usize, horizons: &[u64]) -> Vec<Knight> {
    let mut rng = Rng::with_seed(seed);
    let mut walkers = Vec::new();
    for piece in Piece::all() {
        for &moves in horizons {
            walkers.push(with_piece(random_knight(&mut rng, longest_side, moves), piece));
        }
    }
    walkers
}

#[test]
fn the_jumps_are_those_of_the_definition() {
    for piece in Piece::all() {
        let is_jump = |&(down, right): &Offset| {
            let mut legs = [down.unsigned_abs(), right.unsigned_abs()];
            legs.sort_unstable();
            legs == piece.legs() || (piece == Piece::KING && legs == [0, 1])
        };
        let offsets = (-4..=4).flat_map(|down| (-4..=4).map(move |right| (down, right)));
        let expected: Vec<Offset> = offsets.filter(is_jump).collect();

        let mut jumps = piece.jumps().to_vec();
        jumps.sort_unstable();
        assert_eq!(jumps, expected);
        assert_eq!(piece.to_string().parse(), Ok(piece));
    }
}

#[test]
fn answers_and_fractions_agree_with_the_textbook() {
    for knight in random_walkers(1, 18, &[0, 1, 2, 7, 40, 333, 1100, 1501].repeat(4)) {
        let expected = textbook_answer(&knight);
        assert_close(answer(&knight), expected, 2e-10, &knight);
        if knight.moves < 1000 {
            assert_close(exact_answer(&knight), expected, 1e-20, &knight);
        }
    }
}

#[test]
fn far_answers_agree_with_high_precision() {
    for knight in random_walkers(2, 11, &[5001, 1_000_000, MOST_MOVES - 1, MOST_MOVES].repeat(2)) {
        let chance = answer(&knight);
        assert_close(chance, high_precision_answer(&knight), 2e-10, &knight);
    }
}

#[test]
fn heatmaps_agree_with_the_textbook() {
    let mut knights = random_walkers(3, 14, &[0, 1, 4, 30, 1100, 1501].repeat(2));
    for piece in Piece::all() {
        let [short, long] = piece.legs();
        // The least boards that a leaper reaches all of, and a narrow one.
        for (rows, cols) in [(short + long, 2 * long), (short + long, 19), (1, 9), (17, 17)] {
            knights.push(with_piece(plain_knight(rows, cols, 1101, [0, 0]), piece));
        }
    }

    for knight in knights {
        assert_map(&knight, Quantity::Survival, &textbook_survival(&knight));
        assert_map(&knight, Quantity::Position, &textbook_position(&knight));

        let map = Heatmap::new(&knight, Quantity::Position, &mut Deadline::unlimited()).unwrap();
        let lost: f64 = map.losses.iter().map(|loss| loss.chance).sum();
        assert!((lost + map.on_board.to_f64() - 1.0).abs() < 1e-4, "{knight:?}");
    }
}

#[test]
fn the_curve_passes_through_the_answers_and_sums_to_the_expected_moves() {
    for knight in random_walkers(4, 10, &[1000, 1000, 3001]) {
        let survival = SurvivalCurve::new(&knight, &mut Deadline::unlimited()).unwrap();
        for &(stop, chance) in survival.curve.iter().rev().take(2) {
            assert_close(chance, textbook_answer(&knight.after(stop)), 1e-5, &knight);
        }
        if knight.moves == 1000 {
            let sum = survival.curve.iter().map(|&(_, chance)| chance).sum();
            assert_close(survival.expected_moves, sum, 1e-10, &knight);
        }
    }
}

#[test]
fn mistakes_are_recognised_by_their_results() {
    for knight in random_walkers(5, 9, &[1, 2, 3, 4, 21]) {
        if knight.moves <= 4 {
            let walks = every_walk(&knight);
            let share = walks.surviving as f64 / walks.all as f64;
            assert_blames(&knight, share.into(), Mistake::EquallyLikelyPaths);
            assert_blames(&knight, (walks.surviving as f64).into(), Mistake::NotDivided);
        }
        assert_blames(&knight, chance_if_it_may_return(&knight), Mistake::MayReturn);
    }
}

/// After many moves a piece is spread evenly, as a bell curve, over the squares that it can be on.
#[test]
fn a_piece_that_may_return_ends_at_the_top_of_a_bell_curve() {
    const MOVES: u64 = 1_000_000;
    for piece in Piece::all() {
        let knight = with_piece(plain_knight(24, 24, MOVES, [11, 12]), piece);
        let chance = ends_on_board(&knight, &mut Deadline::unlimited()).unwrap();
        let expected = 24.0 * 24.0 / (std::f64::consts::TAU * piece.variance() * MOVES as f64);
        assert_close(chance.into(), expected.into(), 1e-3, &knight);
    }
}

/// Only a triangle at the end of a long corridor tells the slowest mode from its negative twin.
#[test]
fn a_king_that_all_but_alternates_keeps_its_digits() {
    for end in [20, 26, 32] {
        let size = Size { rows: 7, cols: end + 1 };
        let is_in_room = |cell: Cell| cell.col < 7 && cell.colour() == 0;
        let is_in_corridor = |cell: Cell| cell.row == 3 && cell.col >= 7;
        let is_hole = |&cell: &Cell| !is_in_room(cell) && !is_in_corridor(cell) && cell != Cell::new(2, end);
        let holes: Vec<Cell> = size.cells().filter(is_hole).collect();

        let king = with_piece(knight_among_holes(size, &holes, MOST_MOVES, [0, 0]), Piece::KING);
        assert_close(answer(&king), high_precision_answer(&king), 2e-10, &king);
    }
}
