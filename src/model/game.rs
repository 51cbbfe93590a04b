//! A partition puzzle being solved by hand: the player's work, what it amounts to, and its saved form.

use std::rc::Rc;

use super::form::{self, Fields, walls_text};
use super::link::{Link, Page};
use super::partition::{Setup, link_to};
use super::stroke::{Stroke, toggle};
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::check::{self, Broken, Rule};
use crate::puzzles::partition::deduce::{Because, Deduction, Level, Snag};
use crate::puzzles::partition::generate::{Order, SIDES};
use crate::puzzles::partition::{Layout, Puzzle, Wall};
use crate::reading::fault::{Cause, Fault, Field};
use crate::words::figures::{abridged, joined};
use crate::words::{Language, Wording, say};

pub const LONGEST_SIDE: usize = 15;
const VERSION: &str = "1";

/// What a link to the play page asks for.
#[derive(Debug, PartialEq)]
pub enum Request {
    /// The last game, or else any.
    Resume,
    Make(Order),
    Play(Rc<Puzzle>),
    Unsound(Vec<Fault>),
}

impl Request {
    pub fn new(link: &Link) -> Self {
        if link.get(Field::Marks).is_some() {
            return Self::play(Setup::new(link));
        }
        if link.get(Field::N).is_none() {
            return Self::Resume;
        }
        let mut fields = Fields::new(link);
        let side = fields
            .number(Field::N, *SIDES.start() as i128, *SIDES.end() as i128)
            .unwrap_or_default();
        let level = fields.choice(Field::Level, &Level::NAMES);
        let seed = link
            .get(Field::Seed)
            .and_then(|_| fields.number(Field::Seed, i64::MIN.into(), u64::MAX.into()))
            .unwrap_or(0);
        fields
            .finish(|| Order::new(side, level, seed))
            .map_or_else(Self::Unsound, Self::Make)
    }

    fn play(setup: Setup) -> Self {
        let too_large = Cause::OutOfRange {
            least: 1,
            most: LONGEST_SIDE as i128,
        }
        .on(Field::N);
        match setup.puzzle {
            Some(puzzle) if puzzle.size.longest_side() <= LONGEST_SIDE => Self::Play(puzzle),
            Some(_) => Self::Unsound(vec![too_large]),
            None if setup.faults.is_empty() => Self::Unsound(vec![Cause::Missing.on(Field::Marks)]),
            None => Self::Unsound(setup.faults),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Paint,
    Borders,
    Erase,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Each cell's region. A mark is always painted in its own.
    pub painted: Vec<Option<usize>>,
    /// Sorted, and never where the puzzle has a wall.
    pub borders: Vec<Wall>,
}

impl Game {
    pub fn start(puzzle: &Puzzle) -> Self {
        Self {
            painted: puzzle.size.cells().map(|cell| puzzle.mark_at(cell)).collect(),
            borders: Vec::new(),
        }
    }

    pub fn owner(&self, puzzle: &Puzzle, cell: Cell) -> Option<usize> {
        self.painted[puzzle.size.index(cell)]
    }

    pub fn painting(&self, puzzle: &Puzzle, cells: &[Cell], region: Option<usize>) -> Self {
        let mut game = self.clone();
        cells
            .iter()
            .filter(|&&cell| puzzle.mark_at(cell).is_none())
            .for_each(|&cell| game.painted[puzzle.size.index(cell)] = region);
        game
    }

    pub fn erasing(&self, puzzle: &Puzzle, cells: &[Cell], borders: &[Wall]) -> Self {
        let mut game = self.painting(puzzle, cells, None);
        game.borders.retain(|border| !borders.contains(border));
        game
    }

    pub fn following(&self, puzzle: &Puzzle, steps: &[Deduction]) -> Self {
        steps.iter().fold(self.clone(), |game, step| {
            game.painting(puzzle, &[step.cell], Some(step.region))
        })
    }

    /// A stroke paints with the region that it starts on or, from an empty cell, with the `brush`.
    pub fn after(&self, puzzle: &Puzzle, tool: Tool, brush: usize, stroke: &Stroke) -> Self {
        match tool {
            Tool::Paint => self.painting(
                puzzle,
                &stroke.cells,
                self.owner(puzzle, stroke.cells[0]).or(Some(brush)),
            ),
            Tool::Erase => self.erasing(puzzle, &stroke.cells, &stroke.edges),
            Tool::Borders => {
                let edges: Vec<Wall> = stroke
                    .edges
                    .iter()
                    .copied()
                    .filter(|&edge| !puzzle.has_wall(edge))
                    .collect();
                Self {
                    painted: self.painted.clone(),
                    borders: toggle(&self.borders, &edges),
                }
            }
        }
    }

    /// The sets of cells that walls and borders shut off from each other.
    fn rooms(&self, puzzle: &Puzzle) -> Vec<Vec<Cell>> {
        let (size, mut seen) = (puzzle.size, vec![false; puzzle.size.area()]);
        let is_open = |wall: Wall| !puzzle.has_wall(wall) && self.borders.binary_search(&wall).is_err();
        let room = |first: Cell| {
            let (mut room, mut frontier) = (Vec::new(), vec![first]);
            while let Some(cell) = frontier.pop() {
                if !std::mem::replace(&mut seen[size.index(cell)], true) {
                    room.push(cell);
                    frontier.extend(size.beside(cell).filter(|&next| is_open(Wall::between(cell, next))));
                }
            }
            room.sort_unstable();
            room
        };
        size.cells().map(room).filter(|room| !room.is_empty()).collect()
    }

    pub fn standing(&self, puzzle: &Puzzle) -> Standing {
        let (mut owners, mut slips, each) = (self.painted.clone(), Vec::new(), puzzle.region_size());
        for cells in self.rooms(puzzle) {
            match Vec::from_iter(cells.iter().filter_map(|&cell| puzzle.mark_at(cell)))[..] {
                [mark] if cells.len() == each => cells
                    .iter()
                    .for_each(|&cell| _ = owners[puzzle.size.index(cell)].get_or_insert(mark)),
                ref marks if cells.len() != marks.len() * each => slips.push(Slip::Room {
                    marks: marks.len(),
                    cells,
                }),
                _ => {}
            }
        }
        // A wrong room makes the rest of the grid wrong too; the smallest is where to look.
        let mut slips = Vec::from_iter(slips.into_iter().min_by_key(|slip| slip.cells().len()));
        let regions = check::regions(puzzle, owners.iter().copied());
        let owner = |cell: Cell| owners[puzzle.size.index(cell)];
        let is_wrong_already = |broken: &Broken| match broken.rule {
            Rule::Uncovered => false,
            Rule::WrongSize => broken.cells.len() > each,
            Rule::Disconnected => owner(broken.cells[0]).is_some_and(|region| regions[region].len() >= each),
            _ => true,
        };
        slips.extend(
            check::broken_rules(puzzle, &regions)
                .into_iter()
                .filter(is_wrong_already)
                .map(Slip::Rule),
        );
        let inside = self
            .borders
            .iter()
            .filter(|border| owner(border.0).is_some() && owner(border.0) == owner(border.1));
        let inside: Vec<Cell> = inside.flat_map(|border| [border.0, border.1]).collect();
        // A stray border does not spoil a finished painting.
        if self.painted.contains(&None) || slips.iter().any(|slip| matches!(slip, Slip::Rule(_))) {
            slips.extend((!inside.is_empty()).then_some(Slip::BorderInside(inside)));
        } else {
            slips.clear();
        }
        Standing {
            sizes: regions.iter().map(Vec::len).collect(),
            owners,
            slips,
        }
    }

    /// Where a puzzle's game is stored.
    pub fn key(puzzle: &Puzzle) -> String {
        format!("game{}", link_to(Page::Play, puzzle).address())
    }

    /// `version|each cell's region, or nothing|borders`
    pub fn saved(&self) -> String {
        let painted = joined(self.painted.iter().map(|region| joined(region, "")), ",");
        format!(
            "{VERSION}|{painted}|{}",
            walls_text(self.borders.iter().map(|border| border.pairs()))
        )
    }

    /// `None` if the text is damaged.
    pub fn restored(puzzle: &Puzzle, saved: &str) -> Option<Self> {
        let [VERSION, painted, borders] = saved.split('|').collect::<Vec<_>>()[..] else {
            return None;
        };
        let region = |text: &str| {
            if text.is_empty() {
                Some(None)
            } else {
                text.parse().ok().filter(|&r| r < puzzle.marks.len()).map(Some)
            }
        };
        let painted: Vec<Option<usize>> = painted.split(',').map(region).collect::<Option<_>>()?;
        let borders = Layout::new(puzzle.size, &[], &form::walls(borders).ok()?).ok()?.walls;
        let game = Self { painted, borders };
        let is_sound = game.painted.len() == puzzle.size.area()
            && puzzle
                .marks
                .iter()
                .enumerate()
                .all(|(region, &mark)| game.owner(puzzle, mark) == Some(region))
            && !game.borders.iter().any(|&border| puzzle.has_wall(border));
        is_sound.then_some(game)
    }
}

/// What a game amounts to.
#[derive(Debug, PartialEq)]
pub struct Standing {
    /// The painted cells, and those that borders shut in with one mark.
    pub owners: Vec<Option<usize>>,
    pub sizes: Vec<usize>,
    pub slips: Vec<Slip>,
}

impl Standing {
    pub fn cells_left(&self) -> usize {
        self.owners.iter().filter(|owner| owner.is_none()).count()
    }

    pub fn is_won(&self) -> bool {
        self.cells_left() == 0 && self.slips.is_empty()
    }
}

/// A rule that is broken already, however the game goes on.
#[derive(Debug, PartialEq)]
pub enum Slip {
    Rule(Broken),
    Room { cells: Vec<Cell>, marks: usize },
    BorderInside(Vec<Cell>),
}

impl Slip {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Rule(Broken { cells, .. }) | Self::Room { cells, .. } | Self::BorderInside(cells) => cells,
        }
    }

    pub fn words(&self, puzzle: &Puzzle, language: Language) -> String {
        match self {
            Self::Rule(broken) => (puzzle, broken).words(language),
            Self::Room { cells, marks } => say!(language, BadRoom, cells.len(), marks, cells[0], puzzle.region_size()),
            Self::BorderInside(cells) => say!(language, BorderInside, abridged(cells, " ")),
        }
    }
}

/// Where to look for a deduction, without giving away whose the cell is.
pub fn focus(puzzle: &Puzzle, game: &Game, step: &Deduction) -> Vec<Cell> {
    match step.because {
        Because::OnlyWay | Because::Bottleneck => puzzle
            .size
            .cells()
            .filter(|&c| game.owner(puzzle, c) == Some(step.region))
            .collect(),
        Because::Pocket { stranded, .. }
        | Because::WhatIf {
            snag: Snag::Stranded(stranded),
            ..
        } => {
            vec![step.cell, stranded]
        }
        Because::WhatIf {
            snag: Snag::Cramped(region),
            ..
        } => vec![step.cell, puzzle.marks[region]],
        Because::OnlyMark | Because::Revealed => vec![step.cell],
    }
}
