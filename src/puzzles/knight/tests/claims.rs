//! The judging of wrong answers.

use fastrand::Rng;

use super::boards::{plain_knight, random_knight, with_piece};
use super::oracles::{every_walk, textbook_position};
use super::{answer, assert_close};
use crate::puzzles::claim::Claimed;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::Knight;
use crate::puzzles::knight::diagnosis::mistakes;
use crate::puzzles::verdict::{Mistake, Verdict};
use crate::puzzles::wide_float::WideFloat;

/// A claim of `result` to eight digits must be put down to `mistake`, unless it happens to be right.
#[track_caller]
pub fn assert_blames(knight: &Knight, result: WideFloat, mistake: Mistake) {
    let (digits, exponent) = result.significant(8);
    let claim = Claimed::Decimal {
        negative: false,
        digits: digits.to_string(),
        exponent: exponent - 7,
        is_scientific: true,
    };

    let answer = answer(knight);
    match mistakes::judge(knight, answer, &claim, &mut Deadline::unlimited()) {
        Verdict::Right { .. } => assert_close(result, answer, 1e-7, knight),
        wrong => assert!(wrong.mistakes().contains(&mistake), "{mistake:?} in {knight:?}"),
    }
}

/// The chance of ending on an open square, when the board lies amid a larger one that the knight cannot leave.
pub fn chance_if_it_may_return(knight: &Knight) -> WideFloat {
    let board = &knight.board;
    let margin = board.piece.reach() * knight.moves as usize;
    let side = board.size.longest_side() + 2 * margin;
    let on_plane = |cell: Cell| Cell::new(cell.row + margin, cell.col + margin);

    let roaming = plain_knight(side, side, knight.moves, on_plane(knight.start).pair());
    let roaming = with_piece(roaming, board.piece);
    let chances = textbook_position(&roaming);

    let open = board.size.cells().filter(|&cell| !board.is_hole(cell));
    open.map(|cell| chances[roaming.board.size.index(on_plane(cell))]).sum()
}

#[test]
fn mistakes_are_recognised_by_their_results() {
    let mut horizons = [1, 2, 3, 4, 5].repeat(10);
    horizons.extend([40, 101]);

    let mut rng = Rng::with_seed(7);
    for moves in horizons {
        let knight = random_knight(&mut rng, 8, moves);
        if moves <= 5 {
            let walks = every_walk(&knight);
            let share = walks.surviving as f64 / walks.all as f64;
            assert_blames(&knight, share.into(), Mistake::EquallyLikelyPaths);
        }
        assert_blames(&knight, chance_if_it_may_return(&knight), Mistake::MayReturn);
    }
}

fn causes(knight: &Knight, claim: &str) -> Vec<Mistake> {
    let (whole, decimals) = claim.split_once('.').unwrap_or((claim, ""));
    let claim = Claimed::Decimal {
        negative: false,
        digits: format!("{whole}{decimals}").trim_start_matches('0').into(),
        exponent: -(decimals.len() as i64),
        is_scientific: false,
    };
    let verdict = mistakes::judge(knight, answer(knight), &claim, &mut Deadline::unlimited());
    verdict.mistakes().into()
}

#[test]
fn a_printed_zero_points_to_an_overflow_and_never_to_a_jump_or_an_edge() {
    for moves in [30, 35] {
        assert_eq!(
            causes(&plain_knight(8, 8, moves, [6, 4]), "0.00000"),
            [Mistake::WalksOverflow32, Mistake::WalksOverflow64]
        );
    }
    assert_eq!(causes(&plain_knight(8, 8, 6, [0, 3]), "0"), []);
    assert_eq!(causes(&plain_knight(8, 8, 6, [0, 3]), "0.00000"), []);
}

#[test]
fn a_table_that_is_updated_in_place_is_recognised() {
    let knight = plain_knight(6, 6, 4, [2, 3]);
    let size = knight.board.size;
    let mut table = vec![1.0; size.area()];
    for _ in 0..knight.moves {
        for cell in size.cells() {
            let jumps = knight.board.piece.jumps().iter();
            let landings = jumps.filter_map(|&jump| size.shift(cell, jump));
            table[size.index(cell)] = landings.map(|to| table[size.index(to)] / 8.0).sum();
        }
    }
    let printed = format!("{:.6}", table[size.index(knight.start)]);
    assert_eq!(causes(&knight, &printed), [Mistake::InPlace]);
}

#[test]
fn at_most_one_random_number_in_fifty_is_given_a_cause() {
    const CLAIMS: usize = 600;
    assert_eq!(causes(&plain_knight(8, 8, 3, [1, 2]), "0.316"), []);

    let mut rng = Rng::with_seed(11);
    for decimals in 2..=6 {
        for is_near_the_answer in [false, true] {
            let mut blamed = 0;
            for _ in 0..CLAIMS / 20 {
                let side = rng.usize(4..=10);
                let start = [rng.i128(0..side as i128), rng.i128(0..side as i128)];
                let knight = plain_knight(side, side, rng.u64(1..=9), start);
                let range = if is_near_the_answer {
                    2.0 * answer(&knight).to_f64()
                } else {
                    1.0
                };
                let claims = (0..20).map(|_| format!("{:.decimals$}", range * rng.f64()));
                blamed += claims.filter(|claim| !causes(&knight, claim).is_empty()).count();
            }
            println!("{decimals} decimals, near the answer: {is_near_the_answer}: {blamed} of {CLAIMS}");
            assert!(blamed * 50 <= CLAIMS, "{blamed} with {decimals} decimals");
        }
    }
}
