//! Help for someone who sets a puzzle: walls that make it unique, the walls that it does not need, and its level.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::deduce::{Level, attempt};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::check::Solution;
use crate::puzzles::partition::count::{Census, census};
use crate::puzzles::partition::layout::{Puzzle, Wall};

/// A wall is chosen by how many of up to so many other solutions it rules out.
const RIVALS_SAMPLED: usize = 200;
/// The time for one count. A wall that it leaves in doubt counts as needed.
const SECONDS_A_COUNT: f64 = 0.15;

/// What there is to say of a puzzle that has one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// `None` if the deductions do not finish it.
    pub level: Option<Level>,
    /// The cells that are left when the deductions stall.
    pub undecided: Vec<Cell>,
    /// The walls that are shown not to be needed. Any one of them can go.
    pub spare_walls: Vec<Wall>,
}

impl Review {
    /// How far the deductions get, with no look at the walls.
    pub fn of_deductions(puzzle: &Puzzle) -> Self {
        let attempt = attempt(puzzle, Level::Hard);
        Self {
            level: attempt.finished.map(|_| attempt.needed),
            undecided: attempt.undecided,
            spare_walls: Vec::new(),
        }
    }
}

pub fn review(puzzle: &Puzzle, solution: &Solution, report: &dyn Fn(f64)) -> Review {
    let mut spare_walls = Vec::new();
    for (place, &wall) in puzzle.walls().iter().enumerate() {
        report(place as f64 / puzzle.walls().len() as f64);
        if is_shown_unique(&puzzle.without_wall(wall), solution) {
            spare_walls.push(wall);
        }
    }
    Review {
        spare_walls,
        ..Review::of_deductions(puzzle)
    }
}

/// The puzzle with a few more walls, so that this is its only solution.
///
/// Each new wall is the border of the solution that rules out most of the others. That ends, at the latest, once every
/// region is walled in. Then each new wall that the later ones have made needless goes again.
pub fn made_unique(puzzle: &Puzzle, solution: &Solution, report: &dyn Fn(f64)) -> Puzzle {
    let size = puzzle.size();
    let joins = |solution: &Solution, side: Wall| {
        solution.owners()[size.index(side.0)] == solution.owners()[size.index(side.1)]
    };
    let is_open_border = |&side: &Wall| puzzle.is_open_side(side) && !joins(solution, side);
    let mut borders: Vec<Wall> = Wall::all(size).filter(is_open_border).collect();
    let most = borders.len();

    let mut walled = puzzle.clone();
    let mut added = Vec::new();
    loop {
        let census = count(&walled, solution, RIVALS_SAMPLED);
        if is_of_one(&census) {
            break;
        }
        // Of walls that rule out as many, the one farthest from the others tells most.
        let merit = |&place: &usize| {
            let side = borders[place];
            let ruled_out = census.solutions.iter().filter(|rival| joins(rival, side)).count();
            let nearest = walled.walls().iter().map(|wall| wall.0.distance(side.0)).min();
            (ruled_out, nearest, Reverse(place))
        };
        let Some(best) = (0..borders.len()).max_by_key(merit) else {
            break;
        };
        added.push(borders.remove(best));
        walled = puzzle.with_walls([puzzle.walls(), &added].concat());
        report(added.len() as f64 / most as f64);
    }

    for (place, &wall) in added.iter().enumerate() {
        report((most - added.len() + place) as f64 / most as f64);
        let without = walled.without_wall(wall);
        if is_shown_unique(&without, solution) {
            walled = without;
        }
    }
    walled
}

fn count(puzzle: &Puzzle, solution: &Solution, enough: usize) -> Census {
    let mut deadline = Deadline::limited(SECONDS_A_COUNT);
    census(puzzle, solution, enough as u64, enough, &mut deadline)
}

fn is_of_one(census: &Census) -> bool {
    census.complete && census.count == 1
}

fn is_shown_unique(puzzle: &Puzzle, solution: &Solution) -> bool {
    is_of_one(&count(puzzle, solution, 2))
}
