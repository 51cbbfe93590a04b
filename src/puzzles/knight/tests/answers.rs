//! The chance of survival, by each method.

use fastrand::Rng;

use super::boards::{Start, knight_in_rooms, plain_knight, random_knight};
use super::oracles::{every_walk, textbook_answer};
use super::{answer, assert_close};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::knight::operator::component::LocalKnight;
use crate::puzzles::knight::results::exact;
use crate::puzzles::knight::results::survival::{by_lanczos, by_stepping, in_high_precision, survival};
use crate::puzzles::knight::{Knight, MOST_MOVES};
use crate::puzzles::wide_float::WideFloat;

fn stepping_answer(knight: &Knight) -> WideFloat {
    let chance = by_stepping(&LocalKnight::new(knight), &mut Deadline::unlimited()).unwrap();
    chance.unwrap_or_else(|| panic!("stepping cannot vouch for {knight:?}"))
}

fn lanczos_answer(knight: &Knight) -> WideFloat {
    let chance = by_lanczos(&LocalKnight::new(knight), &mut Deadline::unlimited()).unwrap();
    chance.unwrap_or_else(|| panic!("Lanczos cannot vouch for {knight:?}"))
}

pub fn high_precision_answer(knight: &Knight) -> WideFloat {
    in_high_precision(&LocalKnight::new(knight), &mut Deadline::unlimited()).unwrap()
}

pub fn exact_answer(knight: &Knight) -> WideFloat {
    let fraction = exact::fraction(knight, &mut Deadline::unlimited()).unwrap();
    match fraction.split_once('/') {
        Some((numerator, denominator)) => parse_whole(numerator) / parse_whole(denominator),
        None => parse_whole(&fraction),
    }
}

fn parse_whole(digits: &str) -> WideFloat {
    let mut number = WideFloat::ZERO;
    for digit in digits.bytes() {
        number = number * 10.0.into() + f64::from(digit - b'0').into();
    }
    number
}

#[test]
fn known_answers() {
    let cases = [
        (3, 2, [0, 0], "0.0625"),
        (1, 0, [0, 0], "1"),
        (3, 1, [1, 1], "0"),
        (3, 1_000_000_000_000, [1, 1], "0"),
        (8, 30, [6, 4], "0.0001905256630"),
        (8, 1_000_000_000, [0, 4], "1.839387238e-124167783"),
        (12, 999_999_999_997, [11, 8], "2.416071097e-60008121037"),
        (101, 40_001, [88, 66], "9.426293807e-42"),
        (200, 999_999_999_993, [106, 142], "3.130322571e-263818847"),
        (1000, 69, [25, 19], "0.8367720049"),
        (1000, 200, [500, 500], "1"),
        (1000, 300, [500, 500], "1.000000000"),
    ];
    for (side, moves, start, expected) in cases {
        let knight = plain_knight(side, side, moves, start);
        assert_eq!(answer(&knight).to_string(), expected);
    }

    // The first K at which 8^K overflows a double.
    let knight = plain_knight(8, 8, 342, [0, 0]);
    assert!(answer(&knight).to_string().starts_with("1.038"));
}

#[test]
fn agrees_with_walking_every_path() {
    let mut rng = Rng::with_seed(1);
    for round in 0..400 {
        let moves = round % 7;
        let knight = random_knight(&mut rng, 9, moves);
        let surviving = WideFloat::from(every_walk(&knight).surviving as f64);
        let expected = surviving.shifted(-3 * moves as i64);

        assert_eq!(answer(&knight), expected, "{knight:?}");
        assert_close(exact_answer(&knight), expected, 1e-25, &knight);
    }
}

#[test]
fn every_method_agrees_with_the_exact_fraction() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..150 {
        let moves = rng.u64(20..1500);
        let knight = random_knight(&mut rng, 14, moves);
        let expected = exact_answer(&knight);

        assert_close(answer(&knight), expected, 1e-11, &knight);
        if !LocalKnight::new(&knight).component.is_isolated() {
            assert_close(stepping_answer(&knight), expected, 1e-12, &knight);
            assert_close(lanczos_answer(&knight), expected, 1e-11, &knight);
            assert_close(high_precision_answer(&knight), expected, 1e-12, &knight);
        }
    }
}

#[test]
fn the_fraction_of_a_double_is_the_exact_one() {
    let mut rng = Rng::with_seed(4);
    for round in 0..600 {
        let knight = random_knight(&mut rng, 8, round % 18);
        let exact = exact::fraction(&knight, &mut Deadline::unlimited()).ok();
        assert_eq!(
            exact::short_fraction(&knight, answer(&knight).to_f64()),
            exact,
            "{knight:?}"
        );
    }
    assert_eq!(exact::short_fraction(&plain_knight(8, 8, 18, [0, 0]), 0.5), None);
}

#[test]
fn far_horizons_agree_with_high_precision() {
    let mut rng = Rng::with_seed(3);
    for round in 0..300 {
        let most_moves = 10_u64.pow(4 + round % 9);
        let moves = rng.u64(1..=most_moves);
        let knight = random_knight(&mut rng, 13, moves);
        assert_close(answer(&knight), high_precision_answer(&knight), 2e-11, &knight);
    }
}

#[test]
fn large_and_narrow_boards_agree_with_stepping() {
    for (rows, cols) in [(90, 90), (61, 120), (2, 1000), (3, 1000), (1000, 4), (5, 999)] {
        for (moves, start) in [(1500, [0, 0]), (9001, [1, 1]), (60_000, [0, 2])] {
            let knight = plain_knight(rows, cols, moves, start);
            assert_close(answer(&knight), stepping_answer(&knight), 2e-11, &knight);
        }

        // Without holes there is no excuse: the fast method must vouch for a corner at any horizon.
        for moves in [300_000, 700_001, MOST_MOVES] {
            let knight = plain_knight(rows, cols, moves, [0, 0]);
            let chance = by_lanczos(&LocalKnight::new(&knight), &mut Deadline::unlimited()).unwrap();
            assert!(chance.is_some(), "{knight:?}");
        }
    }
}

#[test]
fn leaving_out_unlikely_squares_changes_nothing() {
    for start in [[0, 0], [3, 70], [74, 75]] {
        let knight = plain_knight(150, 150, 300, start);
        assert_close(answer(&knight), textbook_answer(&knight), 1e-13, &knight);
    }
}

#[test]
fn corridors_and_twin_rooms_keep_their_digits() {
    let layouts: [(&[usize], &[usize]); 5] = [
        (&[8], &[60]),
        (&[9, 5], &[30, 0]),
        (&[6, 6], &[9, 12]),
        (&[6, 6], &[24, 14]),
        (&[7, 7, 7], &[6, 20, 20]),
    ];
    let journeys = [
        (100, Start::LastCorridorEnd),
        (3000, Start::LastCorridorEnd),
        (10_000_001, Start::LastCorridorEnd),
        (MOST_MOVES, Start::FirstRoom),
    ];
    for (sides, corridors) in layouts {
        for (moves, start) in journeys {
            let knight = knight_in_rooms(sides, corridors, moves, start);
            assert_close(answer(&knight), high_precision_answer(&knight), 1e-10, &knight);
        }
    }
}

#[test]
fn a_corridor_deeper_than_a_double_is_still_right() {
    let knight = knight_in_rooms(&[12], &[490], 560, Start::LastCorridorEnd);
    assert_close(answer(&knight), textbook_answer(&knight), 1e-12, &knight);
}

#[test]
fn doubtful_digits_are_refused_when_time_runs_out() {
    let knight = knight_in_rooms(&[40, 40], &[31, 30], MOST_MOVES, Start::FirstRoom);
    assert_eq!(survival(&knight, &mut knight.deadline(0.0)), Err(OutOfTime));
}

#[test]
fn exact_fractions_are_reduced_and_limited() {
    let in_corner = |side: usize, moves: u64| plain_knight(side, side, moves, [0, 0]);
    assert_eq!(
        exact::fraction(&in_corner(3, 2), &mut Deadline::unlimited()).unwrap(),
        "1/16"
    );
    assert!(exact::check_limit(&in_corner(25, 1000)).is_ok());
    assert!(exact::check_limit(&in_corner(8, 10_000)).is_ok());
    assert_eq!(
        exact::fraction(&in_corner(8, MOST_MOVES), &mut Deadline::unlimited()),
        Err(exact::NoFraction::PastLimit)
    );
}

/// Without holes there is no excuse: the fast method must vouch for a corner of any board at any horizon.
#[test]
#[ignore = "takes minutes"]
fn lanczos_vouches_for_every_plain_board() {
    let mut rng = Rng::with_seed(8);
    for round in 0..1200 {
        let cols = rng.usize(4..=1000);
        let rows = match round % 40 {
            0 => cols,
            1 => rng.usize(2..=1000),
            2..10 => rng.usize(2..60),
            _ => rng.usize(2..9),
        };
        let mixing_time = (cols.max(rows) as u64).pow(2);
        let horizons = [
            rng.u64(1025..1100 + mixing_time),
            rng.u64(1025..1100 + mixing_time / 8),
            MOST_MOVES - rng.u64(..2),
        ];

        for moves in horizons {
            let knight = plain_knight(rows, cols, moves, [0, 0]);
            let chance = lanczos_answer(&knight);

            let squares = LocalKnight::new(&knight).component.squares as u64;
            let is_quick_to_step = moves < 1_000_000 && moves * squares < 200_000_000;
            if is_quick_to_step {
                assert_close(chance, stepping_answer(&knight), 5e-11, &knight);
            }
        }
    }
}
