//! The style with holes: a symmetric pattern of them, regions of four or five cells, and no walls.
//!
//! The open cells are tiled at random. Each mark then moves within its tile: first until the easier deductions finish
//! the puzzle, and then until the level's own are needed several times.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::tiles::{self, Tile};
use super::{Generated, Order, SEVERAL, crowding, graded};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::layout::{Puzzle, Region};
use crate::puzzles::partition::play::deduce::{Level, attempt};
use crate::puzzles::partition::random::PortableRng;

/// After this many puzzles the best one is given, even if it falls short of the order.
const MOST_PUZZLES: usize = 200;
/// The share of the cells that are holes, in hundredths.
const FEWEST_HOLES: usize = 14;
const MOST_HOLES: usize = 28;
/// Where moving marks does not finish the puzzle, the unfinished part is tiled anew, up to so many times.
const MOST_TILINGS: usize = 12;
/// So many moves of a mark are tried for each region.
const MOVES_PER_REGION: usize = 5;

/// A puzzle in the making, with the solution that it is meant to have.
struct Design {
    puzzle: Puzzle,
    tiles: Vec<Tile>,
}

/// How good a fair puzzle's marks are. The fields are compared in order, so the later ones break ties.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    needed: Level,
    /// Counted only as far as is enough.
    times_needed: usize,
    crowding: Reverse<usize>,
}

pub fn generate(order: Order, rng: &mut PortableRng) -> Generated {
    // Five cells to a region need room, and more than the easy deductions.
    let region_size = if order.side >= 6 && order.level > Level::Easy && rng.below(3) == 0 {
        5
    } else {
        4
    };
    let mut best: Option<Generated> = None;
    let mut made = 0;
    loop {
        let Some(next) = candidate(order, region_size, rng) else {
            continue;
        };
        made += 1;
        let better = match best {
            Some(best) if best.nearness() >= next.nearness() => best,
            _ => next,
        };
        if better.nearness() == (order.level, SEVERAL) || made == MOST_PUZZLES {
            return better;
        }
        best = Some(better);
    }
}

fn candidate(order: Order, region_size: usize, rng: &mut PortableRng) -> Option<Generated> {
    let mut design = Design::random(Size::square(order.side), region_size, rng)?;
    if !design.make_fair(order.level.min(Level::Medium), rng) {
        return None;
    }
    design.refine(order.level, rng);
    design.puzzle.sort_marks();
    graded(design.puzzle, order.level)
}

impl Design {
    fn random(size: Size, region_size: usize, rng: &mut PortableRng) -> Option<Self> {
        let holes = symmetric_holes(size, region_size, rng)?;
        let open = BTreeSet::from_iter(size.cells().filter(|cell| !holes.contains(cell)));
        if !is_in_one_piece(size, &open) {
            return None;
        }
        let tiles = tiles::random(size, open, region_size, rng)?;
        let marks = tiles.iter().filter_map(|tile| rng.pick(tile)).collect();
        let puzzle = Puzzle::unchecked(size, marks, Vec::new()).with_sorted_holes(holes.into_iter().collect());
        Some(Self { puzzle, tiles })
    }

    /// Moves marks and tiles anew until the level's deductions finish the puzzle. Says whether they do.
    fn make_fair(&mut self, level: Level, rng: &mut PortableRng) -> bool {
        for _ in 0..MOST_TILINGS {
            let unfinished = self.tighten(level, rng);
            if unfinished.is_empty() {
                return true;
            }
            self.retile(&unfinished, rng);
        }
        false
    }

    /// Moves the marks of unfinished regions, until the deductions get no further. Gives the regions that are left.
    fn tighten(&mut self, level: Level, rng: &mut PortableRng) -> Vec<Region> {
        let mut best = attempt(&self.puzzle, level);
        let mut idle = 0;
        while idle < MOVES_PER_REGION * best.unfinished.len()
            && let Some(region) = rng.pick(&best.unfinished)
        {
            let moved = self.with_mark_moved(region, rng);
            let progress = attempt(&moved, level);
            idle = if progress.assigned > best.assigned { 0 } else { idle + 1 };
            if progress.assigned >= best.assigned {
                self.puzzle = moved;
                best = progress;
            }
        }
        best.unfinished
    }

    /// Cuts the cells of these regions into new tiles, each with a new mark. If no tiling turns up, nothing changes.
    fn retile(&mut self, regions: &[Region], rng: &mut PortableRng) {
        let cells = regions.iter().flat_map(|region| self.tiles[region.index()].clone());
        let tiles = tiles::random(self.puzzle.size(), cells.collect(), self.puzzle.region_size(), rng);
        for (&region, tile) in regions.iter().zip(tiles.unwrap_or_default()) {
            self.puzzle = self.puzzle.with_mark(region, tile[rng.below(tile.len())]);
            self.tiles[region.index()] = tile;
        }
    }

    /// Moves marks while the puzzle stays fair: towards needing the level several times, and apart from each other.
    fn refine(&mut self, level: Level, rng: &mut PortableRng) {
        let regions = self.tiles.len();
        let enough = if level == Level::Hard {
            SEVERAL
        } else {
            SEVERAL.max(regions / 4)
        };
        let merit = |puzzle: &Puzzle| {
            let progress = attempt(puzzle, level);
            progress.finished?;
            Some(Merit {
                needed: progress.needed,
                times_needed: progress.times_needed.min(enough),
                crowding: Reverse(crowding(puzzle)),
            })
        };
        let mut best = merit(&self.puzzle);
        for _ in 0..2 * MOVES_PER_REGION * regions {
            let moved = self.with_mark_moved(Region::new(rng.below(regions)), rng);
            // Once it is hard enough, only a move that spreads the marks is worth solving.
            let at_most = Merit {
                needed: level,
                times_needed: enough,
                crowding: Reverse(crowding(&moved)),
            };
            if best >= Some(at_most) {
                continue;
            }
            let merit = merit(&moved);
            if merit >= best {
                self.puzzle = moved;
                best = merit;
            }
        }
    }

    fn with_mark_moved(&self, region: Region, rng: &mut PortableRng) -> Puzzle {
        let mark = self.puzzle.mark(region);
        let others = Vec::from_iter(self.tiles[region.index()].iter().copied().filter(|&cell| cell != mark));
        self.puzzle.with_mark(region, rng.pick(&others).unwrap_or(mark))
    }
}

/// Holes that look the same after a half turn, and leave a whole number of regions. No four of them make a square.
fn symmetric_holes(size: Size, region_size: usize, rng: &mut PortableRng) -> Option<BTreeSet<Cell>> {
    let opposite = |cell: Cell| Cell::new(size.rows - 1 - cell.row, size.cols - 1 - cell.col);
    let fewest = size.area() * (FEWEST_HOLES + rng.below(MOST_HOLES - FEWEST_HOLES)) / 100;

    let mut holes = BTreeSet::new();
    for cell in rng.shuffled(size.cells()) {
        if holes.len() >= fewest.max(1) && (size.area() - holes.len()).is_multiple_of(region_size) {
            break;
        }
        holes.extend([cell, opposite(cell)]);
    }
    let starts_square = |&cell: &Cell| {
        [(0, 1), (1, 0), (1, 1)]
            .iter()
            .all(|&step| size.shift(cell, step).is_some_and(|next| holes.contains(&next)))
    };
    let is_too_many = holes.len() * 100 > size.area() * MOST_HOLES;
    (!is_too_many && !holes.iter().any(starts_square)).then_some(holes)
}

fn is_in_one_piece(size: Size, cells: &BTreeSet<Cell>) -> bool {
    let mut unreached = cells.clone();
    let mut stack = Vec::from_iter(cells.first().copied());
    while let Some(cell) = stack.pop() {
        if unreached.remove(&cell) {
            stack.extend(size.beside(cell));
        }
    }
    unreached.is_empty()
}
