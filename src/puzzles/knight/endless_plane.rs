//! A knight that is never lost, and may leave the board and come back.
//!
//! Where it ends is a Fourier sum, on a torus too large to wrap. One move multiplies the wave of frequencies (a, b) by
//! (cos a cos 2b + cos 2a cos b) / 2.

use std::f64::consts::PI;
use std::ops::Range;

use super::Knight;
use super::reach::{diffusion_reach, likely_reach};
use super::stepping::NEAR;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;

/// Past this many moves, only the frequencies near 0 and π are left.
const MOST_MOVES_WITH_EVERY_WAVE: u64 = 100;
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
}

/// The chance that the knight ends on an open square of the board.
pub fn ends_on_board(knight: &Knight, deadline: &mut Deadline) -> Result<f64, OutOfTime> {
    let board = &knight.board;
    let start = knight.start;
    let moves = knight.moves;
    let reach = if moves <= NEAR {
        likely_reach(moves)
    } else {
        diffusion_reach(moves)
    };

    let rows = lines_in_reach(start.row, reach, board.size.rows);
    let cols = lines_in_reach(start.col, reach, board.size.cols);
    let holes: Vec<&Cell> = board
        .holes
        .iter()
        .filter(|hole| hole.distance(start) <= reach)
        .collect();
    let waves = lasting_waves(reach as u64 + 1, moves);
    let heights_down: Vec<Vec<f64>> = waves.iter().map(|wave| wave.heights(&rows, start.row)).collect();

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

        for (down, heights) in waves.iter().zip(&heights_down) {
            let amplitude = amplitude(down.frequency, across.frequency, moves);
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

/// What so many moves leave of the wave of frequencies (`a`, `b`).
fn amplitude(a: f64, b: f64, moves: u64) -> f64 {
    let factor = (a.cos() * (2.0 * b).cos() + (2.0 * a).cos() * b.cos()) / 2.0;
    factor.powf(moves as f64)
}

/// The waves from frequency 0 to π that outlast the moves, on a circle of twice `half_period` squares.
fn lasting_waves(half_period: u64, moves: u64) -> Vec<Wave> {
    let frequency = |harmonic: u64| PI * harmonic as f64 / half_period as f64;

    // Inwards from both ends, since the waves of frequency a and π − a fade alike.
    let mut harmonics = Vec::new();
    for low in 0..=half_period / 2 {
        let lasts = moves <= MOST_MOVES_WITH_EVERY_WAVE || amplitude(frequency(low), 0.0, moves) > NEGLIGIBLE_AMPLITUDE;
        if !lasts {
            break;
        }
        harmonics.push(low);
        harmonics.push(half_period - low);
    }
    harmonics.dedup();

    let mut waves = Vec::new();
    for harmonic in harmonics {
        // Every frequency but 0 and π also stands for its negative.
        let share = if harmonic % half_period == 0 { 0.5 } else { 1.0 };
        waves.push(Wave {
            frequency: frequency(harmonic),
            weight: share / half_period as f64,
        });
    }
    waves
}
