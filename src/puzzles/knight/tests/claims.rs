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
