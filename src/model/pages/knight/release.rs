//! Knights that are released to walk at random, a tick at a time, so that the page never waits for them.

use std::rc::Rc;

use fastrand::Rng;

use crate::puzzles::knight::Knight;
use crate::puzzles::knight::results::simulation::{Crowd, Tally};

/// How many can be released at a press.
pub const CROWD_SIZES: [usize; 3] = [1, 100, 10_000];
/// A walk is shown in about this time, as far as the pace of one tick allows.
const WALK_MS: u64 = 6000;
const SLOWEST_MS: u64 = 550;
const FASTEST_MS: u64 = 60;
/// How long a crowd stays in view once it has finished.
const LINGER_MS: u32 = 1600;
/// So many moves of the largest crowd fit within a frame.
const MOST_MOVES_A_TICK: u64 = 25;

/// How a walk is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Animated,
    /// Only its end is.
    Reduced,
}

#[derive(Clone, PartialEq)]
pub struct Release {
    pub knight: Rc<Knight>,
    pub tally: Tally,
    /// The crowd that is in view.
    pub crowd: Option<Crowd>,
    /// Those released while another crowd walks. That one then hurries: to drop it would bias the tally.
    waiting: usize,
    /// How many ticks there have been.
    pub ticks: u64,
}

impl Release {
    pub fn new(knight: Rc<Knight>) -> Self {
        Self {
            knight,
            tally: Tally::default(),
            crowd: None,
            waiting: 0,
            ticks: 0,
        }
    }

    pub fn is_walking(&self) -> bool {
        self.crowd
            .as_ref()
            .is_some_and(|crowd| !crowd.has_finished(&self.knight))
    }

    pub fn release(&mut self, count: usize) {
        self.ticks += 1;
        if self.is_walking() {
            self.waiting += count;
            return;
        }
        self.crowd = Some(Crowd::new(&self.knight, count));
        self.count_if_finished();
    }

    /// How long until the next tick, if one is due.
    pub fn pause_ms(&self, motion: Motion) -> Option<u32> {
        self.crowd.as_ref()?;
        Some(match (self.is_walking(), self.is_hurried(motion)) {
            (false, _) if self.waiting == 0 => LINGER_MS,
            (_, true) => 0,
            _ => (WALK_MS / self.knight.moves().max(1)).clamp(FASTEST_MS, SLOWEST_MS) as u32,
        })
    }

    fn is_hurried(&self, motion: Motion) -> bool {
        self.waiting > 0 || motion == Motion::Reduced
    }

    pub fn tick(&mut self, motion: Motion, rng: &mut Rng) {
        self.ticks += 1;
        if !self.is_walking() {
            return self.next_crowd();
        }
        let mut moves = MOST_MOVES_A_TICK;
        if !self.is_hurried(motion) {
            moves = moves.min((self.knight.moves() * FASTEST_MS).div_ceil(2 * WALK_MS));
        }
        for _ in 0..moves {
            match &mut self.crowd {
                Some(crowd) if !crowd.has_finished(&self.knight) => crowd.jump(self.knight.board(), rng),
                _ => break,
            }
        }
        self.count_if_finished();
    }

    fn next_crowd(&mut self) {
        self.crowd = None;
        let count = self.waiting.min(CROWD_SIZES[CROWD_SIZES.len() - 1]);
        self.waiting -= count;
        if count > 0 {
            self.release(count);
        }
    }

    fn count_if_finished(&mut self) {
        if let Some(crowd) = &self.crowd
            && crowd.has_finished(&self.knight)
        {
            self.tally.add(crowd);
        }
    }
}
