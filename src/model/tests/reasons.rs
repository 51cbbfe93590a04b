//! Every reason that a hint or a replay gives is true of the board.

use std::collections::{BTreeSet, HashSet};
use std::mem::{Discriminant, discriminant};
use std::rc::Rc;

use fastrand::Rng;

use super::referee::Board;
use super::tab::{Tab, run};
use crate::model::game::Game;
use crate::model::pages::play::hint::HintStep;
use crate::model::pages::play::replay::{Replay, ReplayPosition};
use crate::model::tasks::{HintTask, PartitionTask, WalkthroughTask};
use crate::puzzles::grid::{Cell, Pair, Size};
use crate::puzzles::partition::deduce::{Because, Deduction, Level};
use crate::puzzles::partition::generate::{Order, SIDES, scattered_marks};
use crate::puzzles::partition::hint::Hint;
use crate::puzzles::partition::{Outcome, Puzzle, Solution, TIME_LIMIT, Wall};
use crate::reading::named::Named;
use crate::words::Language::English;
use crate::words::Wording;

const KINDS_OF_REASON: usize = 8;

/// Holds reasons to their boards, and notes which kinds it has met.
#[derive(Default)]
struct Audit(HashSet<Discriminant<Because>>);

impl Audit {
    fn step(&mut self, puzzle: &Puzzle, game: &Game, step: Deduction, words: &str) {
        let noted = |hint: HintStep| BTreeSet::from_iter(hint.cells_to_note(puzzle, game));
        let mut look = noted(HintStep::Where(step));
        let verdict = Board::new(puzzle, game).judge(words, &look);
        assert_eq!(
            verdict,
            Some((step.cell, step.region.index())),
            "{words}\n{puzzle:?}\n{game:?}"
        );

        look.insert(step.cell);
        assert_eq!(noted(HintStep::Why(step)), look);
        self.0.insert(discriminant(&step.because));
    }

    fn replay(&mut self, puzzle: &Rc<Puzzle>) {
        let walkthrough = run(&WalkthroughTask(puzzle.clone()));
        let after = |count: usize| Replay {
            position: ReplayPosition::After(count),
            walkthrough: Some(&walkthrough),
        };
        let steps = after(0).steps();
        for (count, &step) in steps.iter().enumerate() {
            self.step(
                puzzle,
                &after(count).game(puzzle),
                step,
                &after(count + 1).words(English),
            );
        }
        assert!(after(steps.len()).game(puzzle).standing(puzzle).is_won());
    }

    /// Follows the hints until they have won the game.
    fn hints(&mut self, puzzle: &Rc<Puzzle>, mut game: Game) {
        loop {
            let task = HintTask {
                puzzle: puzzle.clone(),
                painted: game.painted.clone(),
                borders: game.borders.clone(),
            };
            match run(&task) {
                Ok(Hint::Move(step)) => {
                    self.step(puzzle, &game, step, &step.words(English));
                    game = game.following(puzzle, &[step]);
                }
                Ok(Hint::Finished) => return assert!(game.standing(puzzle).is_won()),
                other => panic!("{other:?}\n{puzzle:?}\n{game:?}"),
            }
        }
    }
}

/// Scattered cells and borders of the solution, and now and then a region fenced in.
fn played_towards(rng: &mut Rng, puzzle: &Puzzle, solution: &Solution) -> Game {
    let owner = |cell: Cell| solution.owners()[puzzle.size().index(cell)];
    let paint_share = rng.f64() / 2.0;
    let border_share = rng.f64() - 0.5;
    let fenced = rng.usize(..3 * puzzle.marks().len());

    let mut game = Game::start(puzzle);
    for (paint, &region) in game.painted.iter_mut().zip(solution.owners()) {
        if rng.f64() < paint_share {
            *paint = Some(region);
        }
    }
    for side in Wall::all(puzzle.size()) {
        let regions = [side.0, side.1].map(|cell| owner(cell).index());
        let is_wanted = regions.contains(&fenced) || rng.f64() < border_share;
        if is_wanted && regions[0] != regions[1] && !puzzle.has_wall(side) {
            game.borders.push(side);
        }
    }
    game.borders.sort_unstable();
    game
}

#[test]
fn reasons_are_true_in_generated_puzzles() {
    let mut rng = Rng::with_seed(1);
    let mut audit = Audit::default();
    for side in SIDES {
        let seeds = if side <= 7 { 8 } else { 1 };
        for &level in Level::ALL {
            for seed in 0..seeds {
                let made = run(&Order::new(side as i128, level, seed).unwrap());
                let puzzle = Rc::new(made.puzzle);
                audit.replay(&puzzle);
                audit.hints(&puzzle, played_towards(&mut rng, &puzzle, &made.solution));
            }
        }
    }
    // All but a revealed cell.
    assert_eq!(audit.0.len(), KINDS_OF_REASON - 1);
}

#[test]
fn reasons_are_true_where_there_are_several_solutions() {
    let mut rng = Rng::with_seed(2);
    let mut audit = Audit::default();
    for seed in 0..150 {
        let side = rng.usize(4..=6);
        let marks = scattered_marks(Size::square(side), side, seed);
        let marks: Vec<Pair> = marks.into_iter().map(Cell::pair).collect();
        let puzzle = Rc::new(Puzzle::new(None, &marks, &[]).unwrap());
        let task = PartitionTask {
            puzzle: puzzle.clone(),
            seconds: TIME_LIMIT,
        };
        if let Outcome::Solved(solution) = run(&task) {
            audit.replay(&puzzle);
            audit.hints(&puzzle, played_towards(&mut rng, &puzzle, &solution));
        }
    }
    assert_eq!(audit.0.len(), KINDS_OF_REASON);
}

#[test]
fn reasons_are_true_with_a_detached_cell_and_with_a_region_walled_in() {
    for address in [
        "#/play?n=7&level=hard&seed=20",
        "#/play?marks=0,0;1,0;2,0&walls=0,0,1,0;0,1,1,1;0,2,1,2",
    ] {
        let mut tab = Tab::at(address);
        if let Some(made) = tab.made_puzzle() {
            tab.send(made);
        }
        let puzzle = &tab.round().puzzle;
        let mut audit = Audit::default();
        audit.replay(puzzle);
        audit.hints(puzzle, Game::start(puzzle));
    }
}

#[test]
fn the_referee_refuses_an_only_way_that_a_detached_cell_belies() {
    let puzzle = Puzzle::new(None, &[[0, 0], [1, 0], [3, 0], [3, 3]], &[]).unwrap();
    let sentence = "A needs more cells, and (0,1) is its only way to grow.";
    let mut game = Game::start(&puzzle);
    let mut look = BTreeSet::from([Cell::new(0, 0)]);
    assert_eq!(
        Board::new(&puzzle, &game).judge(sentence, &look),
        Some((Cell::new(0, 1), 0))
    );

    game.painted[2] = game.painted[0];
    look.insert(Cell::new(0, 2));
    assert_eq!(Board::new(&puzzle, &game).judge(sentence, &look), None);
}
