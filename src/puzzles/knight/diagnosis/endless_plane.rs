//! A knight that is never lost, and may leave the board and come back.
//!
//! Where it ends is a Fourier sum, on a torus too large to wrap. One move multiplies the wave of frequencies (a, b) by
//! the average of cos ax cos by over the jumps (x, y).

use std::f64::consts::PI;
use std::ops::Range;

use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::{Cell, Offset};
use crate::puzzles::knight::methods::stepping::NEAR;
use crate::puzzles::knight::operator::reach::{diffusion_reach, likely_reach};
use crate::puzzles::knight::{Knight, Piece};

/// A wave that the moves have damped to this is left out.
const NEGLIGIBLE_AMPLITUDE: f64 = 1e-18;
/// A sum below this is what rounding left of a true zero.
const ROUNDING_ERROR: f64 = 1e-14;

/// A cosine along one axis, and its weight in the sum.
struct Wave {
    frequency: f64,
    weight: f64,
}

impl Wave {
    /// The wave's height on some rows or columns, with its crest on `origin`.
    fn heights(&self, lines: &Range<usize>, origin: usize) -> Vec<f64> {
        let height = |line: usize| (self.frequency * line.abs_diff(origin) as f64).cos();
        lines.clone().map(height).collect()
    }

    /// The wave's height one jump from its crest, for each jump. `leg` is a jump's length along the wave.
    fn cosines(&self, piece: Piece, leg: fn(Offset) -> isize) -> Vec<f64> {
        let cosine = |&jump: &Offset| (self.frequency * leg(jump) as f64).cos();
        piece.jumps().iter().map(cosine).collect()
    }
}

/// The chance that the knight ends on an open square of the board.
pub fn ends_on_board(knight: &Knight, deadline: &mut Deadline) -> Result<f64, OutOfTime> {
    let board = &knight.board;
    let start = knight.start;
    let moves = knight.moves;
    let piece = board.piece;
    let reach = if moves <= NEAR {
        likely_reach(piece, moves)
    } else {
        diffusion_reach(piece, moves)
    };

    let rows = lines_in_reach(start.row, reach, board.size.rows);
    let cols = lines_in_reach(start.col, reach, board.size.cols);
    let holes: Vec<&Cell> = board
        .holes
        .iter()
        .filter(|hole| hole.distance(start) <= reach)
        .collect();
    let waves = lasting_waves(piece, reach, moves);
    let heights_down: Vec<Vec<f64>> = waves.iter().map(|wave| wave.heights(&rows, start.row)).collect();

    let cosines_down: Vec<Vec<f64>> = waves.iter().map(|wave| wave.cosines(piece, |jump| jump.0)).collect();

    let mut chance = 0.0;
    for across in &waves {
        deadline.spend(holes.len() + waves.len() * rows.len())?;

        // This wave's sum over the open squares of each row.
        let heights = across.heights(&cols, start.col);
        let whole_row: f64 = heights.iter().sum();
        let mut row_sums = vec![whole_row; rows.len()];
        for hole in &holes {
            row_sums[hole.row - rows.start] -= heights[hole.col - cols.start];
        }

        let cosines_across = across.cosines(piece, |jump| jump.1);
        for ((down, heights), cosines) in waves.iter().zip(&heights_down).zip(&cosines_down) {
            let amplitude = amplitude(cosines, &cosines_across, moves);
            let board_sum: f64 = heights.iter().zip(&row_sums).map(|(height, sum)| height * sum).sum();
            chance += down.weight * across.weight * amplitude * board_sum;
        }
    }

    Ok(if chance < ROUNDING_ERROR { 0.0 } else { chance })
}

/// The rows or columns within `reach` of `origin`, on a board that has `side` of them.
fn lines_in_reach(origin: usize, reach: usize, side: usize) -> Range<usize> {
    origin.saturating_sub(reach)..side.min(origin + reach + 1)
}

/// What so many moves leave of the product of two waves, given their [`Wave::cosines`].
fn amplitude(down: &[f64], across: &[f64], moves: u64) -> f64 {
    let sum: f64 = down.iter().zip(across).map(|(down, across)| down * across).sum();
    (sum / down.len() as f64).powf(moves as f64)
}

/// The waves from frequency 0 to π that outlast the moves, on a circle too long for `reach` to wrap.
fn lasting_waves(piece: Piece, reach: usize, moves: u64) -> Vec<Wave> {
    let half_period = (reach + 1).next_multiple_of(piece.spacing());
    let wave = |harmonic: usize| {
        // Every frequency but 0 and π also stands for its negative.
        let share = if harmonic.is_multiple_of(half_period) { 0.5 } else { 1.0 };
        Wave {
            frequency: PI * harmonic as f64 / half_period as f64,
            weight: share / half_period as f64,
        }
    };
    // No wave across can do more for it than to turn every term positive.
    let lasts = |wave: &Wave| {
        let cosines = wave.cosines(piece, |jump| jump.0);
        let signs: Vec<f64> = cosines.iter().map(|cosine| cosine.signum()).collect();
        amplitude(&cosines, &signs, moves) > NEGLIGIBLE_AMPLITUDE
    };
    if moves <= NEAR {
        return (0..=half_period).map(wave).filter(lasts).collect();
    }

    // Only the frequencies near the multiples of π / spacing are left, and they fade alike around each.
    let between_peaks = half_period / piece.spacing();
    let width = (1..between_peaks / 2).map(wave).take_while(lasts).count();
    let peaks = (0..=half_period).step_by(between_peaks);
    let around = |peak: usize| peak.saturating_sub(width)..=half_period.min(peak + width);
    peaks.flat_map(around).map(wave).collect()
}
