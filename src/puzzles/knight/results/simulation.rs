//! Real random walks, to set beside the exact answer.

use fastrand::Rng;

use crate::puzzles::grid::{Cell, Offset};
use crate::puzzles::knight::{Board, Knight};

/// More moves than this take too long to walk.
pub const MOST_MOVES: u64 = 10_000;

/// One knight of a crowd.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Walker {
    On(Cell),
    /// Where it landed, from the board's top left square.
    Lost(Offset),
}

/// Knights that left the start together.
#[derive(Clone, Debug, PartialEq)]
pub struct Crowd {
    pub walkers: Vec<Walker>,
    /// How many were on the board after each move so far, from none.
    survivors: Vec<u64>,
}

impl Crowd {
    pub fn new(knight: &Knight, count: usize) -> Self {
        Self {
            walkers: vec![Walker::On(knight.start); count],
            survivors: vec![count as u64],
        }
    }

    pub fn moves(&self) -> u64 {
        self.survivors.len() as u64 - 1
    }

    pub fn still_on(&self) -> u64 {
        self.survivors[self.survivors.len() - 1]
    }

    pub fn has_finished(&self, knight: &Knight) -> bool {
        self.moves() == knight.moves || self.still_on() == 0
    }

    /// Everyone on the board makes one jump, each with equal chance.
    pub fn jump(&mut self, board: &Board, rng: &mut Rng) {
        let piece = board.piece();
        let jumps = piece.jumps();
        let mut still_on = 0;
        for walker in &mut self.walkers {
            let Walker::On(from) = *walker else { continue };
            let (down, right) = jumps[rng.usize(..jumps.len())];
            if let Some(to) = board.landing(from, (down, right)) {
                *walker = Walker::On(to);
                still_on += 1;
            } else {
                *walker = Walker::Lost((from.row as isize + down, from.col as isize + right));
            }
        }
        self.survivors.push(still_on);
    }
}

/// What became of all the crowds that have finished.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// How many were on the board after each move. After the last entry there were none.
    survivors: Vec<u64>,
}

impl Tally {
    pub fn add(&mut self, crowd: &Crowd) {
        let length = self.survivors.len().max(crowd.survivors.len());
        self.survivors.resize(length, 0);
        for (total, count) in self.survivors.iter_mut().zip(&crowd.survivors) {
            *total += count;
        }
    }

    pub fn released(&self) -> u64 {
        self.survivors_after(0)
    }

    pub fn survivors_after(&self, moves: u64) -> u64 {
        let place = usize::try_from(moves).unwrap_or(usize::MAX);
        self.survivors.get(place).copied().unwrap_or(0)
    }

    /// `None` until someone has been released.
    pub fn share_after(&self, moves: u64) -> Option<f64> {
        let released = self.released();
        (released > 0).then(|| self.survivors_after(moves) as f64 / released as f64)
    }
}
