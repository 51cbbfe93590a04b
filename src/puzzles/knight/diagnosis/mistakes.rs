//! The usual wrong solutions, carried out, to see which of them gives someone's number.

use std::ops::RangeInclusive;

use super::evidence::Evidence;
use super::nearby::NearbyAnswers;
use super::{endless_plane, in_place, overflow, wrong_rules};
use crate::puzzles::claim::Claimed;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::knight::methods::stepping::NEAR;
use crate::puzzles::knight::results::curve::{Point, step_through_points};
use crate::puzzles::knight::{Knight, Piece};
use crate::puzzles::verdict::{Clue, Mistake, Verdict};
use crate::puzzles::wide_float::WideFloat;

/// Up to this many moves, the walks of each length are counted by stepping.
const MOST_MOVES_TO_COUNT: u64 = 4 * NEAR;
/// A wrong program is run only if its squares times its moves are at most this.
const MOST_UPDATES: u64 = 1_000_000;
/// Walks that grow by no more than this factor in two moves are not summed as a geometric series.
const LEAST_GROWTH: f64 = 1.5;
/// A claim that shares fewer digits with the answer may do so by luck. One that shares more is right.
const TELLING_DIGITS: RangeInclusive<u32> = 2..=9;

/// Whether a claim is the knight's `answer`; and if not, the mistakes that would have led to it.
pub fn judge(knight: &Knight, answer: WideFloat, claim: &Claimed, deadline: &mut Deadline) -> Verdict {
    if claim.matches(answer) {
        return Verdict::Right {
            hides_every_digit: claim.is_zero() && !answer.is_zero(),
        };
    }

    let mut evidence = Evidence::new(claim);
    let tried = compare_with_wrong_formulas(knight, answer, &mut evidence, deadline)
        .and_then(|()| compare_with_wrong_programs(knight, &mut evidence, deadline));
    if is_out_of_float_range(knight, claim) {
        evidence.causes.add(Mistake::OutOfFloatRange);
    }

    let weak_match = evidence.has_weak_match.then_some(Clue::TooShortToExplain);
    match tried {
        Ok(()) => Verdict::wrong(evidence.causes, clue(claim, answer).or(weak_match)),
        Err(OutOfTime) => Verdict::WrongWithMistakesUntried(evidence.causes.0),
    }
}

/// The mistakes whose results follow from right answers, and so can be found on a board of any size.
fn compare_with_wrong_formulas(
    knight: &Knight,
    answer: WideFloat,
    evidence: &mut Evidence,
    deadline: &mut Deadline,
) -> Result<(), OutOfTime> {
    let moves = knight.moves;
    let walks = count_walks(knight.board.piece, moves, answer);
    evidence.compare(Mistake::ChanceOfFalling, (1.0 - answer.to_f64()).max(0.0).into());
    evidence.compare(Mistake::AsPercentage, answer.times_ten_to(2));

    let nearby = NearbyAnswers::new(knight, deadline)?;
    let one_fewer = match moves {
        0 => None,
        _ => Some(nearby.survival(&knight.after(moves - 1), deadline)?),
    };
    if let Some(share) = share_of_walks(knight, &nearby, walks, one_fewer, deadline)? {
        evidence.compare(Mistake::EquallyLikelyPaths, share);
    }
    evidence.compare(Mistake::NotDivided, walks);

    if let Some(one_fewer) = one_fewer {
        evidence.compare(Mistake::MovesOffByOne, one_fewer);
    }
    let one_more = nearby.survival(&knight.after(moves + 1), deadline)?;
    evidence.compare(Mistake::MovesOffByOne, one_more);

    let ends_on_board = endless_plane::ends_on_board(knight, deadline)?;
    evidence.compare(Mistake::MayReturn, ends_on_board.into());
    if let Some(one_based) = with_one_based_start(knight, &nearby, deadline)? {
        evidence.compare(Mistake::OneBasedStart, one_based);
    }
    Ok(())
}

/// The mistakes that can only be found by running the wrong program, as a student would run it.
fn compare_with_wrong_programs(
    knight: &Knight,
    evidence: &mut Evidence,
    deadline: &mut Deadline,
) -> Result<(), OutOfTime> {
    let updates = (knight.board.size.area() as u64).saturating_mul(knight.moves.max(1));
    if updates > MOST_UPDATES {
        return Ok(());
    }
    deadline.spend(updates as usize)?;
    for (mistake, result) in wrong_rules::results(knight, deadline)? {
        evidence.compare_double(mistake, result);
    }
    for (mistake, result) in overflow::results(knight) {
        evidence.compare_double(mistake, result);
    }
    // With enough moves such a table overflows, but so do many other programs.
    for result in in_place::results(knight)
        .into_iter()
        .filter(|result| result.is_finite())
    {
        evidence.compare_double(Mistake::InPlace, result);
    }
    Ok(())
}

/// How many of the walks of so many moves make up this chance.
fn count_walks(piece: Piece, moves: u64, chance: WideFloat) -> WideFloat {
    chance.shifted(i64::from(piece.bits_per_move()) * moves as i64)
}

/// The surviving `walks` as a share of all walks, where a lost walk ends at once and so counts only once.
/// `one_fewer` is the chance of surviving all but the last move, if there is a move.
fn share_of_walks(
    knight: &Knight,
    nearby: &NearbyAnswers,
    walks: WideFloat,
    one_fewer: Option<WideFloat>,
    deadline: &mut Deadline,
) -> Result<Option<WideFloat>, OutOfTime> {
    let moves = knight.moves;
    let piece = knight.board.piece;
    let Some(one_fewer) = one_fewer else {
        return Ok(Some(walks));
    };

    // In the tree of walks, the inner nodes are the surviving walks that are shorter than K.
    let inner_nodes: WideFloat = if moves <= MOST_MOVES_TO_COUNT {
        let mut total = WideFloat::ZERO;
        let add = &mut |point: Point| total = total + count_walks(piece, point.moves, point.chance);
        step_through_points(knight, moves - 1, add, deadline)?;
        total
    } else {
        // Far out, the counts grow by a steady factor every two moves, and the sum is a geometric series.
        let two_fewer = nearby.survival(&knight.after(moves - 2), deadline)?;
        let one_shorter = count_walks(piece, moves - 1, one_fewer);
        let two_shorter = count_walks(piece, moves - 2, two_fewer);
        if walks <= two_shorter * WideFloat::from(LEAST_GROWTH) {
            return Ok(None);
        }
        let ratio = (two_shorter / walks).to_f64();
        (one_shorter + two_shorter) / WideFloat::from(1.0 - ratio)
    };

    // Each inner node turns one leaf into one for each jump.
    let new_leaves = piece.jumps().len() - 1;
    let leaves = WideFloat::ONE + WideFloat::from(new_leaves as f64) * inner_nodes;
    Ok(Some(walks / leaves))
}

/// The answer if the start's row and column count from 1, where that is an open square.
fn with_one_based_start(
    knight: &Knight,
    nearby: &NearbyAnswers,
    deadline: &mut Deadline,
) -> Result<Option<WideFloat>, OutOfTime> {
    let [row, col] = knight.start.pair();
    let Ok(shifted) = Knight::new(knight.board.clone(), knight.moves.into(), [row - 1, col - 1]) else {
        return Ok(None);
    };
    Ok(Some(nearby.survival(&shifted, deadline)?))
}

/// A double ends at 2^1024, and an answer of one walk or more can only underflow once the count of all has overflowed.
fn is_out_of_float_range(knight: &Knight, claim: &Claimed) -> bool {
    let bits = u64::from(knight.board.piece.bits_per_move()) * knight.moves;
    let overflows = bits >= f64::MAX_EXP as u64;
    overflows && (claim.is_zero() || *claim == Claimed::NotFinite)
}

/// What a wrong claim shows by itself.
fn clue(claim: &Claimed, answer: WideFloat) -> Option<Clue> {
    if *claim == Claimed::NotFinite {
        return Some(Clue::NotFinite);
    }
    let Some(claimed) = claim.size() else {
        return Some(Clue::Negative);
    };
    if claimed > WideFloat::ONE {
        return Some(Clue::AboveOne);
    }
    if !claim.has_enough_digits() && claim.abbreviates(answer) {
        return Some(Clue::TooFewDigits);
    }
    let agree = |&digits: &u32| claimed.significant(digits) == answer.significant(digits);
    TELLING_DIGITS.rev().find(agree).map(Clue::RightTo)
}
