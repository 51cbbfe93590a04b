//! The usual wrong solutions, carried out, to see which of them gives someone's number.

use std::f64::consts::PI;

use super::curve::near_curve;
use super::stepping::{NEAR, likely_reach};
use super::{Knight, survival};
use crate::puzzles::claim::{Claimed, Mistake, Verdict};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::wide_float::WideFloat;

pub fn judge(
    knight: &Knight,
    answer: WideFloat,
    claim: &Claimed,
    deadline: &mut Deadline,
) -> Result<Verdict, OutOfTime> {
    if claim.matches(answer) {
        return Ok(Verdict::Right {
            hides_every_digit: claim.is_zero() && !answer.is_zero(),
        });
    }
    let moves = knight.moves;
    let walks = answer.shifted(3 * moves as i64);
    let one_fewer = moves
        .checked_sub(1)
        .map(|fewer| survival(&knight.after(fewer), deadline))
        .transpose()?;
    let one_more = survival(&knight.after(moves + 1), deadline)?;
    let shifted = Knight::new(knight.board.clone(), moves.into(), knight.start.pair().map(|at| at - 1));
    let results = [
        (
            Mistake::EquallyLikelyPaths,
            all_walks(knight, walks, one_fewer, deadline)?.map(|all| walks / all),
        ),
        (Mistake::NotDivided, Some(walks)),
        (Mistake::MovesOffByOne, one_fewer),
        (Mistake::MovesOffByOne, Some(one_more)),
        (Mistake::MayReturn, Some(WideFloat::from(ends_on_board(knight)))),
        (
            Mistake::OneBasedStart,
            shifted.ok().map(|shifted| survival(&shifted, deadline)).transpose()?,
        ),
    ];
    let mut causes: Vec<Mistake> = results
        .into_iter()
        .filter(|(_, result)| result.is_some_and(|r| claim.matches(r)))
        .map(|(m, _)| m)
        .collect();
    causes.dedup();
    // A double ends at 2^1024, and an answer above 8^−K can only underflow once 8^K has overflowed.
    if 3 * moves >= 1024 && (claim.is_zero() || *claim == Claimed::NotFinite) {
        causes.push(Mistake::OutOfFloatRange);
    }
    Ok(Verdict::Wrong(causes))
}

/// The leaves of the tree of walks, where a lost walk ends at once. Each inner node turns one leaf into eight.
fn all_walks(
    knight: &Knight,
    walks: WideFloat,
    one_fewer: Option<WideFloat>,
    deadline: &mut Deadline,
) -> Result<Option<WideFloat>, OutOfTime> {
    let count = |moves: u64, chance: WideFloat| chance.shifted(3 * moves as i64);
    let moves = knight.moves;
    let inner: WideFloat = match one_fewer {
        None => WideFloat::ZERO,
        Some(_) if moves <= 4 * NEAR => near_curve(knight, moves - 1, deadline)?
            .into_iter()
            .map(|(t, p)| count(t, p))
            .sum(),
        // Far out, the counts grow by a steady factor every two moves, and the sum is a geometric series.
        Some(one_fewer) => {
            let two_fewer = count(moves - 2, survival(&knight.after(moves - 2), deadline)?);
            if walks <= two_fewer * WideFloat::from(1.5) {
                return Ok(None);
            }
            (count(moves - 1, one_fewer) + two_fewer) / WideFloat::from(1.0 - (two_fewer / walks).to_f64())
        }
    };
    Ok(Some(WideFloat::ONE + WideFloat::from(7.0) * inner))
}

/// The chance that a knight on an endless plane ends on the board, by a Fourier sum on a torus too large to wrap.
/// One move multiplies the wave of frequencies (a, b) by (cos a cos 2b + cos 2a cos b) / 2.
fn ends_on_board(
    &Knight {
        ref board,
        moves,
        start,
    }: &Knight,
) -> f64 {
    let reach = if moves <= NEAR {
        likely_reach(moves)
    } else {
        (250.0 * moves as f64).sqrt() as usize
    };
    let half_period = reach as u64 + 1;
    let angle = |i: u64| PI * i as f64 / half_period as f64;
    // Past a hundred moves, only the frequencies near 0 and π are left.
    let lasts =
        |i: &u64| moves <= 100 || ((angle(*i).cos() + (2.0 * angle(*i)).cos()) / 2.0).powf(moves as f64) > 1e-18;
    let mut indices: Vec<u64> = (0..=half_period / 2)
        .take_while(lasts)
        .flat_map(|i| [i, half_period - i])
        .collect();
    indices.dedup();
    let waves: Vec<(f64, f64)> = indices
        .iter()
        .map(|&i| {
            (
                angle(i),
                if i % half_period == 0 { 0.5 } else { 1.0 } / half_period as f64,
            )
        })
        .collect();

    let near = |at: usize, side: usize| at.saturating_sub(reach)..side.min(at + reach + 1);
    let (rows, cols) = (near(start.row, board.size.rows), near(start.col, board.size.cols));
    let profile = |span: &std::ops::Range<usize>, from: usize, wave: f64| -> Vec<f64> {
        span.clone().map(|at| (wave * at.abs_diff(from) as f64).cos()).collect()
    };
    let holes: Vec<&Cell> = board
        .holes
        .iter()
        .filter(|hole| hole.distance(start) <= reach)
        .collect();
    let downs: Vec<Vec<f64>> = waves.iter().map(|&(a, _)| profile(&rows, start.row, a)).collect();
    let mut chance = 0.0;
    for &(b, b_weight) in &waves {
        let across = profile(&cols, start.col, b);
        let mut row_sums = vec![across.iter().sum::<f64>(); rows.len()];
        holes
            .iter()
            .for_each(|hole| row_sums[hole.row - rows.start] -= across[hole.col - cols.start]);
        for (&(a, a_weight), down) in waves.iter().zip(&downs) {
            let factor = (a.cos() * (2.0 * b).cos() + (2.0 * a).cos() * b.cos()) / 2.0;
            let on_board: f64 = down.iter().zip(&row_sums).map(|(down, sum)| down * sum).sum();
            chance += a_weight * b_weight * factor.powf(moves as f64) * on_board;
        }
    }
    // What is left of a true zero is rounding.
    if chance < 1e-14 { 0.0 } else { chance }
}
