//! Finding, refuting and complete search take turns, since nobody knows beforehand which will succeed.
//! Turns are measured in work, never in time, so that a puzzle always gets the same solution.

use serde::{Deserialize, Serialize};

use super::find::Finder;
use super::map::Map;
use super::prove::Prover;
use super::refute::{self, Reason};
use super::search::{Progress, Search};
use super::{Puzzle, Solution, check};
use crate::puzzles::deadline::{Deadline, OutOfTime};

/// The work of the longest turn: about a twentieth of a second.
pub(super) const LONGEST_TURN: usize = 5_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Solved(Solution),
    Unsolvable(Reason),
    /// Time ran out.
    Unknown,
}

pub fn solve(puzzle: &Puzzle, deadline: &mut Deadline) -> Outcome {
    take_turns(puzzle, deadline).unwrap_or(Outcome::Unknown)
}

fn take_turns(puzzle: &Puzzle, deadline: &mut Deadline) -> Result<Outcome, OutOfTime> {
    let solved = |owners: Vec<usize>| check::verified(puzzle, owners).map_or(Outcome::Unknown, Outcome::Solved);
    let map = Map::new(puzzle);
    let reaches = map.reaches();
    if let Some(reason) = refute::by_reach(&map, &reaches) {
        return Ok(Outcome::Unsolvable(reason));
    }
    let mut finder = Finder::new(&map, &reaches, 0);
    if let Some(owners) = finder.resume(1) {
        return Ok(solved(owners));
    }
    if let Some(reason) = refute::by_exits(&map).or_else(|| refute::by_sharing(&map, &reaches)) {
        return Ok(Outcome::Unsolvable(reason));
    }
    let (mut search, mut prover) = (Search::new(&map), None);
    let mut turn = (500 * map.area()).min(LONGEST_TURN);
    loop {
        if let Some(owners) = finder.resume(turn) {
            return Ok(solved(owners));
        }
        // On a large grid a complete search seldom ends, so finding gets most of the time.
        let share = if map.area() <= 200 { turn } else { turn / 4 };
        let mut progress = search.resume(&mut { share });
        if matches!(progress, Progress::Paused)
            && turn > 2000 * map.area().min(2000)
            && let Some(prover) = prover.get_or_insert_with(|| Prover::new(&map, &reaches))
        {
            progress = prover.resume(&mut { 2 * share });
        }
        match progress {
            Progress::Found(owners) => return Ok(solved(owners)),
            Progress::Exhausted => return Ok(Outcome::Unsolvable(Reason::SEARCH)),
            Progress::Paused => deadline.spend(turn)?,
        }
        turn = (2 * turn).min(LONGEST_TURN);
    }
}
