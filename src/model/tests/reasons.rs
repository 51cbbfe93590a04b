//! Every reason that a hint or a replay gives is true of the board.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};
use std::rc::Rc;

use fastrand::Rng;

use super::pointed::Pointed;
use super::referee::Board;
use super::tab::{Tab, run};
use crate::model::game::Game;
use crate::model::pages::play::hint::HintStep;
use crate::model::pages::play::remark::Remark;
use crate::model::pages::play::replay::{Replay, ReplayPosition};
use crate::model::picture::regions::Sign;
use crate::model::tasks::{HintTask, PartitionTask, WalkthroughTask};
use crate::puzzles::grid::{Cell, Pair, Size};
use crate::puzzles::partition::generate::{Order, SIDES, Style, scattered_marks};
use crate::puzzles::partition::play::deduce::{Because, Deduction, Level, Snag};
use crate::puzzles::partition::play::hint::Hint;
use crate::puzzles::partition::{Outcome, Puzzle, Region, Solution, TIME_LIMIT, Wall};
use crate::reading::named::Named;
use crate::words::Language::English;
use crate::words::Wording;

const KINDS_OF_REASON: usize = 8;

/// Holds reasons to their boards, and notes which kinds it has met.
#[derive(Default)]
struct Audit(HashSet<Discriminant<Because>>);

impl Audit {
    /// Both stages of the step's hint, and `reason`, which is how the hint or the replay tells it.
    fn step(&mut self, puzzle: &Puzzle, game: &Game, step: &Deduction, reason: &Remark) {
        let board = Board::new(puzzle, game);
        let first = hint_remark(puzzle, game, HintStep::Where(step.clone()));
        let first_pointed = Pointed::by(&first, puzzle, game);
        first_pointed.spell_out(&first.shown);
        let mut look = first_pointed.cells();
        assert_eq!(look, board.to_look_at(step));
        assert!(board.agrees_with(step), "{step:?}\n{puzzle:?}\n{game:?}");

        let reason_pointed = Pointed::by(reason, puzzle, game);
        assert_eq!(reason.spoken, step.words(English));
        assert_eq!(reason.spoken, reason_pointed.spell_out(&reason.shown));
        assert_eq!(reason_pointed.signs[&Sign::Star.glyph()], step.cell);
        for (sign, cell) in &first_pointed.signs {
            assert_eq!(reason_pointed.signs[sign], *cell, "a sign stays where it is");
        }

        look.insert(step.cell);
        let second = hint_remark(puzzle, game, HintStep::Why(step.clone()));
        assert_eq!(Pointed::by(&second, puzzle, game).cells(), look);
        assert!(reason_pointed.cells().is_subset(&look));
        if let Because::WhatIf { rival, moves, .. } = step.because {
            assert_eq!(reason_pointed.forced.len(), moves);
            let is_forced = board.is_forced_to_a_dead_end(step.cell, rival, &reason_pointed.forced);
            assert!(is_forced, "{step:?}\n{puzzle:?}");
        }
        self.0.insert(discriminant(&step.because));
    }

    fn replay(&mut self, puzzle: &Rc<Puzzle>) {
        let walkthrough = run(&WalkthroughTask(puzzle.clone()));
        let after = |count: usize| Replay {
            position: ReplayPosition::After(count),
            walkthrough: Some(&walkthrough),
        };
        let steps = after(0).steps();
        for (count, step) in steps.iter().enumerate() {
            self.step(
                puzzle,
                &after(count).game(puzzle),
                step,
                &after(count + 1).remark(English),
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
                    let reason = hint_remark(puzzle, &game, HintStep::Why(step.clone()));
                    self.step(puzzle, &game, &step, &reason);
                    game = game.following(puzzle, &[step]);
                }
                Ok(Hint::Finished) => return assert!(game.standing(puzzle).is_won()),
                other => panic!("{other:?}\n{puzzle:?}\n{game:?}"),
            }
        }
    }
}

fn hint_remark(puzzle: &Puzzle, game: &Game, hint: HintStep) -> Remark {
    hint.remark(puzzle, game, English).unwrap()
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
            *paint = region;
        }
    }
    for side in Wall::all(puzzle.size()) {
        let regions = [side.0, side.1].map(|cell| owner(cell).map(Region::index));
        let is_wanted = regions.contains(&Some(fenced)) || rng.f64() < border_share;
        if is_wanted && regions[0] != regions[1] && puzzle.is_open_side(side) {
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
    for seed in 0..12 {
        let order = Order::new(6 + seed % 3, Level::Hard, seed).unwrap();
        let made = run(&order.in_style(Some(Style::Holes)));
        let puzzle = Rc::new(made.puzzle);
        audit.replay(&puzzle);
        audit.hints(&puzzle, played_towards(&mut rng, &puzzle, &made.solution));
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
        let marks = scattered_marks(Size::square(side).cells(), side, seed);
        let marks: Vec<Pair> = marks.into_iter().map(Cell::pair).collect();
        let puzzle = Rc::new(Puzzle::new(None, &marks, &[], &[]).unwrap());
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
    let puzzle = Puzzle::new(None, &[[0, 0], [1, 0], [3, 0], [3, 3]], &[], &[]).unwrap();
    let step = step_of(&puzzle, Cell::new(0, 1), Because::OnlyWay);
    let mut game = Game::start(&puzzle);
    assert!(Board::new(&puzzle, &game).agrees_with(&step));

    game.painted[2] = game.painted[0];
    assert!(!Board::new(&puzzle, &game).agrees_with(&step));
}

/// A step that gives the cell to region A.
fn step_of(puzzle: &Puzzle, cell: Cell, because: Because) -> Deduction {
    Deduction {
        cell,
        region: puzzle.regions().next().unwrap(),
        because,
        forced: Vec::new(),
    }
}

/// The one test of the sentences themselves: each part of a reason must stand in its right place.
#[test]
fn each_kind_of_reason_has_its_wording() {
    let puzzle = Puzzle::new(None, &[[0, 0], [1, 0], [2, 0]], &[], &[]).unwrap();
    let [_, rival, third] = Vec::from_iter(puzzle.regions())[..] else {
        unreachable!()
    };
    let detached = Cell::new(2, 2);
    let stranded = detached;
    let what_if = |moves: usize, snag: Snag| Because::WhatIf { rival, moves, snag };
    let look_at_region = "Look at region A. Where can it grow?";
    let look_at_cell = "Look at ★. Which regions can reach it?";
    let look_at_both = "Look at ★. How does it affect ◆?";

    #[rustfmt::skip]
    let wordings = [
        (Because::OnlyWay, look_at_region, "Region A needs more cells, and it can grow only into ★."),
        (Because::OnlyWayOut { detached }, look_at_region,
            "Region A must connect ◆ to its mark. The part with the mark can grow only into ★."),
        (Because::OnlyMark, look_at_cell, "Only region A can still reach ★."),
        (Because::Bottleneck, look_at_region,
            "Region A must take ★. Without that cell, it cannot reach enough cells."),
        (Because::Bridge { detached }, look_at_region,
            "Region A must take ★. Without that cell, it cannot connect ◆ to its mark."),
        (Because::Pocket { rival, stranded }, look_at_both,
            "Only regions A and B can reach ★. If B takes it, no region can reach ◆. So A must take it."),
        (what_if(0, Snag::Cramped(third)), "Look at ★. How does it affect C?",
            "Only regions A and B can reach ★. If B takes it, C cannot be completed. So A must take it."),
        (what_if(2, Snag::Stranded(stranded)), look_at_both,
            "Only regions A and B can reach ★. If B takes it, then after 2 forced steps, no region can reach ◆. So A must take it."),
        (Because::Revealed, look_at_cell, "No simple rule gives the next step. In one solution, ★ is in region A."),
    ];
    for (because, first, second) in wordings {
        let step = step_of(&puzzle, Cell::new(0, 1), because);
        let shown = |hint: HintStep| hint_remark(&puzzle, &Game::start(&puzzle), hint).shown;
        assert_eq!(shown(HintStep::Where(step.clone())), first);
        assert_eq!(shown(HintStep::Why(step)), second);
    }
}
