//! What a game amounts to: whose each cell is, and which rules are broken already.

use super::Game;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::check::{self, Broken, Rule};
use crate::puzzles::partition::{Puzzle, Region, Wall};

#[derive(Debug, PartialEq)]
pub struct Standing {
    /// The painted cells, and those that borders shut in with one mark.
    pub owners: Vec<Option<Region>>,
    /// Each region's cells so far.
    pub sizes: Vec<usize>,
    /// The open cells that have no region yet.
    cells_left: usize,
    pub violations: Vec<Violation>,
}

impl Standing {
    pub fn cells_left(&self) -> usize {
        self.cells_left
    }

    /// Forgets the cells that are only closed in, and not painted.
    pub fn count_only_paint(&mut self, game: &Game) {
        self.owners.clone_from(&game.painted);
        self.sizes.fill(0);
        for region in game.painted.iter().flatten() {
            self.sizes[region.index()] += 1;
        }
    }

    pub fn is_won(&self) -> bool {
        self.cells_left() == 0 && self.violations.is_empty()
    }
}

/// A rule that is broken already, however the game goes on.
#[derive(Debug, PartialEq)]
pub enum Violation {
    Rule(Broken),
    /// Borders shut in cells that its marks cannot share.
    Room {
        cells: Vec<Cell>,
        marks: usize,
    },
    /// Borders that run within one region.
    BorderInside(Vec<Wall>),
}

/// Cells that walls, holes and borders shut off from the others, with the regions whose marks lie among them.
struct Room {
    cells: Vec<Cell>,
    marks: Vec<Region>,
}

impl Game {
    pub fn standing(&self, puzzle: &Puzzle) -> Standing {
        let rooms = self.rooms(puzzle);
        let owners = self.owners(puzzle, &rooms);
        let regions = check::regions(puzzle, owners.iter().copied());
        let broken = broken_already(puzzle, &owners, &regions);

        // A stray border does not spoil a finished painting.
        let is_finished = broken.is_empty() && self.painted.iter().flatten().count() == puzzle.open_area();
        let mut violations = Vec::new();
        if !is_finished {
            violations.extend(smallest_wrong_room(puzzle, rooms));
            violations.extend(broken.into_iter().map(Violation::Rule));
            violations.extend(self.borders_inside(puzzle, &owners));
        }
        Standing {
            sizes: regions.iter().map(Vec::len).collect(),
            cells_left: puzzle.open_area() - owners.iter().flatten().count(),
            owners,
            violations,
        }
    }

    fn rooms(&self, puzzle: &Puzzle) -> Vec<Room> {
        let size = puzzle.size();
        let is_open = |side: Wall| puzzle.is_open_side(side) && self.borders.binary_search(&side).is_err();
        let mut seen = vec![false; size.area()];
        let mut rooms = Vec::new();
        for first in puzzle.open_cells() {
            let mut cells = Vec::new();
            let mut frontier = vec![first];
            while let Some(cell) = frontier.pop() {
                if !seen[size.index(cell)] {
                    seen[size.index(cell)] = true;
                    cells.push(cell);
                    frontier.extend(size.beside(cell).filter(|&next| is_open(Wall::between(cell, next))));
                }
            }
            if !cells.is_empty() {
                cells.sort_unstable();
                let marks = cells.iter().filter_map(|&cell| puzzle.mark_at(cell)).collect();
                rooms.push(Room { cells, marks });
            }
        }
        rooms
    }

    /// The painted cells, and the unpainted ones of each room that is just one region.
    fn owners(&self, puzzle: &Puzzle, rooms: &[Room]) -> Vec<Option<Region>> {
        let mut owners = self.painted.clone();
        for room in rooms {
            if let [region] = room.marks[..]
                && room.cells.len() == puzzle.region_size()
            {
                for &cell in &room.cells {
                    owners[puzzle.size().index(cell)].get_or_insert(region);
                }
            }
        }
        owners
    }

    fn borders_inside(&self, puzzle: &Puzzle, owners: &[Option<Region>]) -> Option<Violation> {
        let owner = |cell: Cell| owners[puzzle.size().index(cell)];
        let mut inside = self.borders.clone();
        inside.retain(|&Wall(first, second)| owner(first).is_some() && owner(first) == owner(second));
        if inside.is_empty() {
            return None;
        }
        Some(Violation::BorderInside(inside))
    }
}

/// A wrong room makes the rest of the grid wrong too; the smallest is where to look.
fn smallest_wrong_room(puzzle: &Puzzle, rooms: Vec<Room>) -> Option<Violation> {
    let is_wrong = |room: &Room| room.cells.len() != room.marks.len() * puzzle.region_size();
    let room = rooms.into_iter().filter(is_wrong).min_by_key(|room| room.cells.len())?;
    Some(Violation::Room {
        marks: room.marks.len(),
        cells: room.cells,
    })
}

/// The broken rules that painting more cells cannot mend.
fn broken_already(puzzle: &Puzzle, owners: &[Option<Region>], regions: &[Vec<Cell>]) -> Vec<Broken> {
    let is_full = |region: Region| regions[region.index()].len() >= puzzle.region_size();
    let mut broken = check::broken_rules(puzzle, regions);
    broken.retain(|broken| match broken.rule {
        Rule::Uncovered => false,
        Rule::WrongSize => broken.cells.len() > puzzle.region_size(),
        Rule::Disconnected => owners[puzzle.size().index(broken.cells[0])].is_some_and(is_full),
        _ => true,
    });
    broken
}
