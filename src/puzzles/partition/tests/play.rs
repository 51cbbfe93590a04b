//! Generated puzzles, and hints.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::oracle::{brute_force, planted};
use super::{count, solution};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::generate::{Generated, Order, SIDES, generate};
use crate::puzzles::partition::play::deduce::{Because, Level, attempt};
use crate::puzzles::partition::play::hint::{Hint, Unsettled, hint, walkthrough};
use crate::puzzles::partition::{Puzzle, Region, Wall};

fn generated(side: usize, level: Level, seed: i128) -> Generated {
    generate(Order::new(side as i128, level, seed).unwrap())
}

fn can_finish(puzzle: &Puzzle, level: Level) -> bool {
    attempt(puzzle, level).finished.is_some()
}

#[test]
fn generated_puzzles_are_unique_fair_and_spare() {
    for side in SIDES {
        let seeds = if side <= 7 { 12 } else { 4 };
        for level in Level::ALL {
            for seed in 0..seeds {
                let made = generated(side, level, seed);
                assert!(made.level == level || side == 4, "{side} {level:?} {seed}");
                assert_unique(&made);
                assert_fair(&made);
                if seed == 0 {
                    assert_spare(&made.puzzle, level);
                }
            }
        }
    }
}

pub fn assert_unique(made: &Generated) {
    let puzzle = &made.puzzle;
    assert_eq!(count(puzzle), 1, "{puzzle:?}");
    assert_eq!(solution(puzzle), made.solution, "{puzzle:?}");
}

/// The deductions of the puzzle's level lead to its solution, and those of no easier level do.
pub fn assert_fair(made: &Generated) {
    let puzzle = &made.puzzle;
    for easier in Level::ALL {
        if easier < made.level {
            assert!(!can_finish(puzzle, easier));
        }
    }

    let size = puzzle.size();
    let steps = walkthrough(puzzle, &mut Deadline::unlimited()).unwrap().unwrap();
    assert_eq!(steps.len(), puzzle.open_area() - puzzle.marks().len());
    for step in steps {
        assert_ne!(step.because, Because::Revealed);
        assert!(step.because.level() <= made.level);
        assert_eq!(Some(step.region), made.solution.owners()[size.index(step.cell)]);
    }
}

/// The level needs every wall.
fn assert_spare(puzzle: &Puzzle, level: Level) {
    for &wall in puzzle.walls() {
        let without = puzzle.without_wall(wall);
        assert!(!can_finish(&without, level), "{wall:?} is not needed in {puzzle:?}");
    }
}

#[test]
fn seeds_give_different_puzzles() {
    for level in Level::ALL {
        let puzzles: Vec<Puzzle> = (0..250).map(|seed| generated(6, level, seed).puzzle).collect();
        for hundred in puzzles.windows(100) {
            let distinct: BTreeSet<_> = hundred.iter().map(|puzzle| (puzzle.marks(), puzzle.walls())).collect();
            assert!(distinct.len() >= 95, "{level:?}");
        }
    }
}

#[test]
fn hints_start_from_the_players_position_and_never_contradict_every_solution() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..150 {
        let puzzle = planted(&mut rng, Size::square(4), 4, 0.1);
        let painted = random_painting(&mut rng, &puzzle);
        let is_drawn = |&wall: &Wall| rng.u8(..30) == 0 && !puzzle.has_wall(wall);
        let borders: Vec<Wall> = Wall::all(puzzle.size()).filter(is_drawn).collect();
        follow_hints(&puzzle, painted, &borders);
    }
}

/// The marks in their own regions, and about one cell in eight in any region.
fn random_painting(rng: &mut Rng, puzzle: &Puzzle) -> Vec<Option<Region>> {
    let mut painted = Vec::new();
    for cell in puzzle.size().cells() {
        let mut paint = None;
        if rng.u8(..8) == 0 {
            paint = Some(Region::new(rng.usize(..puzzle.marks().len())));
        }
        painted.push(puzzle.mark_at(cell).or(paint));
    }
    painted
}

/// Takes hints until they end, and holds each against the solutions that the player's work still allows.
fn follow_hints(puzzle: &Puzzle, mut painted: Vec<Option<Region>>, borders: &[Wall]) {
    let size = puzzle.size();
    let mut solutions = brute_force(puzzle);
    loop {
        solutions.retain(|owners| agrees(size, owners, &painted, borders));
        match hint(puzzle, &painted, borders, &mut Deadline::unlimited()).unwrap() {
            Hint::Move(step) => {
                let index = size.index(step.cell);
                let has_step = |owners: &Vec<Region>| owners[index] == step.region;
                assert!(solutions.iter().any(has_step), "{step:?} in {puzzle:?}");
                if step.because != Because::Revealed {
                    assert!(solutions.iter().all(has_step), "{step:?} in {puzzle:?}");
                }
                painted[index] = Some(step.region);
            }
            Hint::Mistake(mistake) => {
                assert!(solutions.is_empty());
                assert!(mistake.changes() > 0);
                return;
            }
            Hint::Finished => {
                assert_eq!(solutions.len(), 1);
                assert!(painted.iter().all(Option::is_some));
                return;
            }
            Hint::Unsolvable => panic!("{puzzle:?} has a planted solution"),
        }
    }
}

/// Whether a solution keeps every painted cell and every border.
fn agrees(size: Size, owners: &[Region], painted: &[Option<Region>], borders: &[Wall]) -> bool {
    let owner = |cell: Cell| owners[size.index(cell)];
    let keeps_paint = |cell: Cell| painted[size.index(cell)].is_none_or(|region| region == owner(cell));
    let keeps_border = |border: &Wall| owner(border.0) != owner(border.1);
    size.cells().all(keeps_paint) && borders.iter().all(keeps_border)
}

#[test]
fn a_mistake_is_the_least_that_must_go() {
    let mut rng = Rng::with_seed(7);
    let mut mistakes = 0;
    for _ in 0..200 {
        let puzzle = planted(&mut rng, Size::square(4), 4, 0.1);
        let size = puzzle.size();
        let solutions = brute_force(&puzzle);
        // One of the solutions, with slips.
        let aim = rng.choice(&solutions).unwrap();
        let slips = random_painting(&mut rng, &puzzle);
        let mut painted: Vec<_> = slips
            .iter()
            .zip(aim)
            .map(|(slip, &owner)| slip.or(Some(owner)))
            .collect();
        let is_drawn = |&wall: &Wall| rng.u8(..10) == 0 && !puzzle.has_wall(wall);
        let mut borders: Vec<Wall> = Wall::all(size).filter(is_drawn).collect();

        let changes = |owners: &Vec<Region>| {
            let cells = painted
                .iter()
                .zip(owners)
                .filter(|&(&paint, &owner)| paint != Some(owner));
            let is_inside = |border: &&Wall| owners[size.index(border.0)] == owners[size.index(border.1)];
            cells.count() + borders.iter().filter(is_inside).count()
        };
        let fewest = solutions.iter().map(changes).min().unwrap();
        let Ok(Hint::Mistake(mistake)) = hint(&puzzle, &painted, &borders, &mut Deadline::unlimited()) else {
            assert_eq!(fewest, 0);
            continue;
        };
        assert_eq!(mistake.changes(), fewest, "{puzzle:?}");
        assert!(mistake.is_least);

        for &cell in &mistake.cells {
            painted[size.index(cell)] = None;
        }
        borders.retain(|border| !mistake.borders.contains(border));
        assert!(solutions.iter().any(|owners| agrees(size, owners, &painted, &borders)));
        mistakes += 1;
    }
    assert!(mistakes > 100);
}

#[test]
fn without_time_a_hint_claims_only_what_was_shown() {
    let mut rng = Rng::with_seed(8);
    let mut cut_short = 0;
    for _ in 0..100 {
        let puzzle = planted(&mut rng, Size::square(4), 4, 0.1);
        let painted = random_painting(&mut rng, &puzzle);
        let in_full = hint(&puzzle, &painted, &[], &mut Deadline::unlimited()).unwrap();
        match (hint(&puzzle, &painted, &[], &mut Deadline::limited(0.0)), in_full) {
            (Ok(Hint::Mistake(hasty)), Hint::Mistake(least)) => {
                assert!(!hasty.is_least || hasty.changes() == least.changes());
                cut_short += usize::from(!hasty.is_least);
            }
            (Ok(hasty), in_full) => assert_eq!(hasty, in_full),
            (Err(cause), _) => assert_eq!(cause, Unsettled::OutOfTime),
        }
    }
    assert!(cut_short > 0);
}
