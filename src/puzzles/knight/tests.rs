use fastrand::Rng;

use super::component::Component;
use super::curve::{SurvivalCurve, stops};
use super::estimate::Estimate;
use super::heatmap::{Heatmap, Quantity};
use super::survival::{by_lanczos, by_stepping, carefully};
use super::*;
use crate::puzzles::claim::{Claimed, Mistake, Verdict};
use crate::puzzles::deadline::OutOfTime;
use crate::puzzles::wide_float::WideFloat;

fn knight(rows: usize, cols: usize, holes: &[Pair], moves: u64, start: Pair) -> Knight {
    let board = Board::new(Shape::Rectangle(rows as i128, cols as i128), holes).unwrap();
    Knight::new(board, moves.into(), start).unwrap()
}

fn answer(knight: &Knight) -> WideFloat {
    survival(knight, &mut Deadline::unlimited()).unwrap()
}

/// Boards with no holes, scattered holes or mirrored holes.
fn random_knight(rng: &mut Rng, longest: usize, moves: u64) -> Knight {
    let rows = rng.usize(1..=longest);
    let size = Size {
        rows,
        cols: if rng.bool() { rows } else { rng.usize(1..=longest) },
    };
    let (start, density, mirrored) = (size.cell(rng.usize(..size.area())), rng.f64() - 0.5, rng.bool());
    let mut holes: Vec<Cell> = size.cells().filter(|_| rng.f64() < density).collect();
    if mirrored {
        holes.extend(
            holes
                .clone()
                .iter()
                .map(|hole| Cell::new(hole.row, size.cols - 1 - hole.col)),
        );
    }
    let holes: Vec<Pair> = holes
        .into_iter()
        .filter(|&hole| hole != start)
        .map(Cell::pair)
        .collect();
    knight(size.rows, size.cols, &holes, moves, start.pair())
}

/// Every walk, one by one: (surviving walks, all walks with a lost one counted once).
fn walk(knight: &Knight, at: Cell, moves: u64) -> (u64, u64) {
    if moves == 0 {
        return (1, 1);
    }
    let branches = JUMPS.map(|jump| {
        knight
            .board
            .landing(at, jump)
            .map_or((0, 1), |to| walk(knight, to, moves - 1))
    });
    branches
        .iter()
        .fold((0, 0), |sum, branch| (sum.0 + branch.0, sum.1 + branch.1))
}

/// The textbook recurrence, in wide numbers, from ones on the `chosen` squares.
fn textbook(knight: &Knight, chosen: impl Fn(Cell) -> bool) -> Vec<WideFloat> {
    let (board, size) = (&knight.board, knight.board.size);
    let landings: Vec<Vec<usize>> = (size.cells())
        .map(|c| {
            JUMPS
                .iter()
                .filter(|_| !board.is_hole(c))
                .filter_map(|&j| board.landing(c, j))
                .map(|to| size.index(to))
                .collect()
        })
        .collect();
    let mut chances: Vec<WideFloat> = size
        .cells()
        .map(|c| f64::from(u8::from(chosen(c) && !board.is_hole(c))).into())
        .collect();
    for _ in 0..knight.moves {
        chances = landings
            .iter()
            .map(|to| to.iter().map(|&i| chances[i]).sum::<WideFloat>().shifted(-3))
            .collect();
    }
    chances
}

fn from_fraction(fraction: &str) -> WideFloat {
    let whole = |digits: &str| {
        digits
            .bytes()
            .fold(WideFloat::ZERO, |sum, d| sum * 10.0.into() + f64::from(d - b'0').into())
    };
    fraction
        .split_once('/')
        .map_or_else(|| whole(fraction), |(top, bottom)| whole(top) / whole(bottom))
}

#[track_caller]
fn assert_close(got: WideFloat, expected: WideFloat, tolerance: f64, knight: &Knight) {
    assert!(
        got.relative_to(expected) <= tolerance,
        "{got} is not {expected} for {knight:?}"
    );
}

/// Square rooms in a row, joined by corridors one knight's path wide, with a last corridor that leads nowhere.
fn rooms(sides: &[usize], corridors: &[usize], moves: u64, start_in_corridor: bool) -> Knight {
    let (mut open, mut left, mut end) = (Vec::new(), 0, Cell::default());
    for (&side, &length) in sides.iter().zip(corridors) {
        open.extend(
            Size::square(side)
                .cells()
                .map(|cell| Cell::new(cell.row, cell.col + left)),
        );
        open.extend((1..=length).map(|i| Cell::new(i % 2, left + side - 1 + 2 * i)));
        end = open[open.len() - 1];
        left += side + 2 * length + 1;
    }
    let size = Size {
        rows: *sides.iter().max().unwrap(),
        cols: end.col + 1,
    };
    let holes: Vec<Pair> = size
        .cells()
        .filter(|cell| !open.contains(cell))
        .map(Cell::pair)
        .collect();
    knight(
        size.rows,
        size.cols,
        &holes,
        moves,
        if start_in_corridor { end.pair() } else { [0, 0] },
    )
}

#[test]
fn known_answers() {
    for (n, moves, start, expected) in [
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
    ] {
        assert_eq!(answer(&knight(n, n, &[], moves, start)).to_string(), expected);
    }
    assert!(answer(&knight(8, 8, &[], 342, [0, 0])).to_string().starts_with("1.038"));
}

#[test]
fn agrees_with_walking_every_path() {
    let mut rng = Rng::with_seed(1);
    for round in 0..400 {
        let knight = random_knight(&mut rng, 9, round % 7);
        let expected =
            WideFloat::from(walk(&knight, knight.start, knight.moves).0 as f64).shifted(-3 * knight.moves as i64);
        assert_eq!(answer(&knight), expected, "{knight:?}");
        assert_close(
            from_fraction(&exact::fraction(&knight).unwrap()),
            expected,
            1e-25,
            &knight,
        );
    }
}

#[test]
fn every_method_agrees_with_the_exact_fraction() {
    let (mut rng, deadline) = (Rng::with_seed(2), &mut Deadline::unlimited());
    for _ in 0..150 {
        let moves = rng.u64(20..1500);
        let knight = random_knight(&mut rng, 14, moves);
        let (expected, (part, start)) = (
            from_fraction(&exact::fraction(&knight).unwrap()),
            Component::around(&knight.board, knight.start),
        );
        assert_close(answer(&knight), expected, 1e-11, &knight);
        if part.squares > 1 {
            assert_close(
                by_stepping(&part, start, moves, deadline).unwrap().unwrap(),
                expected,
                1e-12,
                &knight,
            );
            assert_close(
                by_lanczos(&part, start, moves, deadline).unwrap().unwrap(),
                expected,
                1e-11,
                &knight,
            );
            assert_close(
                carefully(&part, start, moves, deadline).unwrap(),
                expected,
                1e-12,
                &knight,
            );
        }
    }
}

#[test]
fn far_horizons_agree_with_the_careful_method() {
    let mut rng = Rng::with_seed(3);
    for round in 0..300 {
        let moves = rng.u64(1..=10_u64.pow(4 + round % 9));
        let knight = random_knight(&mut rng, 13, moves);
        let (part, start) = Component::around(&knight.board, knight.start);
        assert_close(
            answer(&knight),
            carefully(&part, start, moves, &mut Deadline::unlimited()).unwrap(),
            2e-11,
            &knight,
        );
    }
}

#[test]
fn large_and_narrow_boards_agree_with_stepping() {
    let deadline = &mut Deadline::unlimited();
    for (rows, cols) in [(90, 90), (61, 120), (2, 1000), (3, 1000), (1000, 4), (5, 999)] {
        for (moves, start) in [(1500, [0, 0]), (9001, [1, 1]), (60_000, [0, 2])] {
            let knight = knight(rows, cols, &[], moves, start);
            let (part, start) = Component::around(&knight.board, knight.start);
            assert_close(
                answer(&knight),
                by_stepping(&part, start, moves, deadline).unwrap().unwrap(),
                2e-11,
                &knight,
            );
        }
        // Without holes there is no excuse: the fast method must vouch for a corner at any horizon.
        for moves in [300_000, 700_001, MOST_MOVES] {
            let (part, start) = Component::around(knight(rows, cols, &[], moves, [0, 0]).board(), Cell::default());
            assert!(
                by_lanczos(&part, start, moves, deadline).unwrap().is_some(),
                "{rows}×{cols}, {moves}"
            );
        }
    }
}

#[test]
fn leaving_out_unlikely_squares_changes_nothing() {
    for start in [[0, 0], [3, 70], [74, 75]] {
        let knight = knight(150, 150, &[], 300, start);
        assert_close(
            answer(&knight),
            textbook(&knight, |_| true)[knight.board.size.index(knight.start)],
            1e-13,
            &knight,
        );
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
    for (sides, corridors) in layouts {
        for (moves, in_corridor) in [(100, true), (3000, true), (10_000_001, true), (MOST_MOVES, false)] {
            let knight = rooms(sides, corridors, moves, in_corridor);
            let (part, start) = Component::around(&knight.board, knight.start);
            assert_close(
                answer(&knight),
                carefully(&part, start, moves, &mut Deadline::unlimited()).unwrap(),
                1e-10,
                &knight,
            );
        }
    }
}

#[test]
fn a_corridor_deeper_than_a_double_is_still_right() {
    let knight = rooms(&[12], &[490], 560, true);
    assert_close(
        answer(&knight),
        textbook(&knight, |_| true)[knight.board.size.index(knight.start)],
        1e-12,
        &knight,
    );
}

#[test]
fn doubtful_digits_are_refused_when_time_runs_out() {
    let knight = rooms(&[40, 40], &[31, 30], MOST_MOVES, false);
    assert_eq!(survival(&knight, &mut knight.deadline(0.2)), Err(OutOfTime));
}

#[track_caller]
fn assert_map(knight: &Knight, view: Quantity, expected: &[WideFloat]) {
    let map = Heatmap::new(knight, view, &mut Deadline::unlimited()).unwrap();
    let peak = expected
        .iter()
        .copied()
        .fold(WideFloat::ZERO, |a, b| if a > b { a } else { b });
    for (cell, &expected) in knight.board.size.cells().zip(expected) {
        let reading = map.at(cell);
        match (reading.digits(), reading.bound()) {
            (Some((digits, exponent)), _) => {
                let shown = expected.times_ten_to(3 - exponent).to_f64();
                assert!(
                    (shown - digits as f64).abs() <= 0.6,
                    "{reading} is not {expected} at {cell} in {knight:?}"
                );
            }
            (_, Some(bound)) => {
                assert!(
                    expected < WideFloat::ONE.times_ten_to(bound) && expected < peak * 1e-3.into(),
                    "{cell} in {knight:?}"
                );
            }
            _ => assert!(expected.is_zero() && reading == Estimate::ZERO, "{cell} in {knight:?}"),
        }
    }
}

#[test]
fn heatmaps_agree_with_the_textbook() {
    let mut rng = Rng::with_seed(4);
    let mut knights: Vec<Knight> = (0..90)
        .map(|i| random_knight(&mut rng, 11, [0, 1, 4, 30, 1100, 1501][i % 6]))
        .collect();
    knights.extend([
        knight(3, 20, &[], 1201, [0, 0]),
        knight(4, 19, &[], 1084, [0, 0]),
        knight(19, 19, &[], 1085, [0, 0]),
    ]);
    knights.extend([knight(30, 24, &[], 1101, [1, 0]), rooms(&[9, 5], &[30, 9], 2001, true)]);
    for knight in knights {
        assert_map(&knight, Quantity::Survival, &textbook(&knight, |_| true));
        assert_map(
            &knight,
            Quantity::Position,
            &textbook(&knight, |cell| cell == knight.start),
        );
    }
}

#[test]
fn the_curve_passes_through_the_answers() {
    let mut rng = Rng::with_seed(5);
    for moves in [0, 12, 5001, MOST_MOVES - 1].repeat(5) {
        let knight = random_knight(&mut rng, 10, moves);
        let outlook = SurvivalCurve::new(&knight, &mut Deadline::unlimited()).unwrap();
        assert_eq!(
            outlook.curve.iter().map(|point| point.0).collect::<Vec<_>>(),
            stops(moves)
        );
        for (stop, chance) in outlook.curve {
            assert_close(chance, answer(&knight.after(stop)), 1e-5, &knight);
        }
    }
}

#[test]
fn the_expected_number_of_moves_is_the_sum_of_the_survival_chances() {
    let (mut rng, deadline) = (Rng::with_seed(6), &mut Deadline::unlimited());
    let corner = knight(8, 8, &[], 1, [0, 0]);
    assert_close(
        lifetime::expected_moves(&corner, deadline).unwrap(),
        (101_338.0 / 51_901.0).into(),
        1e-12,
        &corner,
    );
    for _ in 0..30 {
        let knight = random_knight(&mut rng, 10, 400);
        let outlook = SurvivalCurve::new(&knight, deadline).unwrap();
        assert_close(
            outlook.expected_moves,
            outlook.curve.iter().map(|point| point.1).sum(),
            1e-10,
            &knight,
        );
    }
}

#[test]
fn exact_fractions_are_reduced_and_limited() {
    assert_eq!(exact::fraction(&knight(3, 3, &[], 2, [0, 0])).unwrap(), "1/16");
    assert!(exact::check_limit(&knight(25, 25, &[], 1000, [0, 0])).is_ok());
    assert!(exact::check_limit(&knight(8, 8, &[], 10_000, [0, 0])).is_ok());
    assert_eq!(
        exact::fraction(&knight(8, 8, &[], MOST_MOVES, [0, 0])),
        Err(exact::PastLimit)
    );
}

#[test]
fn mistakes_are_recognised_by_their_results() {
    let mut rng = Rng::with_seed(7);
    let blames = |knight: &Knight, result: WideFloat, mistake: Mistake| {
        let (digits, exponent) = result.significant(8);
        let claim = Claimed::Decimal {
            negative: false,
            digits: digits.to_string(),
            exponent: exponent - 7,
        };
        match mistakes::judge(knight, answer(knight), &claim, &mut Deadline::unlimited()).unwrap() {
            Verdict::Right { .. } => assert_close(result, answer(knight), 1e-7, knight),
            Verdict::Wrong(causes) => assert!(causes.contains(&mistake), "{mistake:?} in {knight:?}"),
        }
    };
    for moves in [1, 2, 3, 4, 5].repeat(10).into_iter().chain([40, 101]) {
        let knight = random_knight(&mut rng, 8, moves);
        if moves <= 5 {
            let (surviving, all) = walk(&knight, knight.start, moves);
            blames(
                &knight,
                (surviving as f64 / all as f64).into(),
                Mistake::EquallyLikelyPaths,
            );
        }
        let margin = 2 * moves as usize;
        let plane = self::knight(
            8 + 2 * margin,
            8 + 2 * margin,
            &[],
            moves,
            knight.start.pair().map(|at| at + margin as i128),
        );
        let spread = textbook(&plane, |cell| cell == plane.start);
        let open = knight.board.size.cells().filter(|&cell| !knight.board.is_hole(cell));
        let ending: WideFloat = open
            .map(|c| spread[plane.board.size.index(Cell::new(c.row + margin, c.col + margin))])
            .sum();
        blames(&knight, ending, Mistake::MayReturn);
    }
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
        let settling = (cols.max(rows) as u64).pow(2);
        for moves in [
            rng.u64(1025..1100 + settling),
            rng.u64(1025..1100 + settling / 8),
            MOST_MOVES - rng.u64(..2),
        ] {
            let knight = knight(rows, cols, &[], moves, [0, 0]);
            let (part, start) = Component::around(&knight.board, knight.start);
            let fast = by_lanczos(&part, start, moves, &mut Deadline::unlimited()).unwrap();
            assert!(fast.is_some(), "{knight:?}");
            if moves < 1_000_000 && moves * (part.squares as u64) < 200_000_000 {
                let stepped = by_stepping(&part, start, moves, &mut Deadline::unlimited())
                    .unwrap()
                    .unwrap();
                assert_close(fast.unwrap(), stepped, 5e-11, &knight);
            }
        }
    }
}
