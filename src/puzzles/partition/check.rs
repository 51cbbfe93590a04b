//! The rules, checked with none of the engine's code. Every solution passes through here before it is shown.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::LONGEST_SIDE;
use super::layout::{Puzzle, Region, Wall};
use crate::puzzles::grid::{Cell, Size};

/// One rule is reported for at most so many regions: as many as the largest grid can be cut into.
const MOST_REPORTS: usize = LONGEST_SIDE * LONGEST_SIDE;

/// A way in which an answer can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rule {
    /// The cells lie in no region.
    Uncovered,
    /// The cells lie in several regions.
    Overlap,
    /// The cells are holes, and lie in a region.
    CoversHole,
    /// The region has too many cells, or too few.
    WrongSize,
    /// The region holds no mark.
    NoMark,
    /// The marks lie in one region.
    SeveralMarks,
    /// The cells are cut off from the rest of their region.
    Disconnected,
    /// The cells lie in one region, with a wall between them.
    CrossesWall,
    /// The claim was "no solution", and there is one.
    Solvable,
}

impl Rule {
    const COUNT: usize = Self::Solvable as usize + 1;
}

/// A broken rule, and the cells that break it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Broken {
    pub rule: Rule,
    pub cells: Vec<Cell>,
}

/// A partition that breaks no rule. Only `verified` makes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution(Vec<Option<Region>>);

impl Solution {
    /// Each cell's region, in reading order. A hole has none.
    pub fn owners(&self) -> &[Option<Region>] {
        &self.0
    }

    /// The same without the holes, as the engine numbers its cells.
    pub(super) fn open_owners(&self) -> Vec<Region> {
        self.0.iter().flatten().copied().collect()
    }

    /// The cells of each region, in the order of the marks.
    pub fn regions(&self, puzzle: &Puzzle) -> Vec<Vec<Cell>> {
        regions(puzzle, self.0.iter().copied())
    }
}

/// The solution that these owners of the open cells describe, if they break no rule.
pub fn verified(puzzle: &Puzzle, open_owners: &[Region]) -> Option<Solution> {
    let size = puzzle.size();
    let mut owners = vec![None; size.area()];
    for (cell, &owner) in puzzle.open_cells().zip(open_owners) {
        owners[size.index(cell)] = Some(owner);
    }
    let holds_its_mark = |region: Region| owners[size.index(puzzle.mark(region))] == Some(region);
    if !puzzle.regions().all(holds_its_mark) {
        return None;
    }

    let solution = Solution(owners);
    if !broken_rules(puzzle, &solution.regions(puzzle)).is_empty() {
        return None;
    }
    Some(solution)
}

/// The cells of each mark's region, from each cell's owner.
pub fn regions(puzzle: &Puzzle, owners: impl Iterator<Item = Option<Region>>) -> Vec<Vec<Cell>> {
    let mut regions = vec![Vec::new(); puzzle.marks().len()];
    for (cell, owner) in puzzle.size().cells().zip(owners) {
        if let Some(owner) = owner {
            regions[owner.index()].push(cell);
        }
    }
    regions
}

/// Each rule that the regions break. Their cells must lie on the grid.
pub fn broken_rules(puzzle: &Puzzle, regions: &[Vec<Cell>]) -> Vec<Broken> {
    let mut broken = Vec::new();
    check_cover(puzzle, regions, &mut broken);

    let all_marks = set_of(puzzle.marks());
    let mut reports = [0; Rule::COUNT];
    for region in regions {
        let cells = set_of(region);
        let marks: Vec<Cell> = cells.iter().copied().filter(|cell| all_marks.contains(cell)).collect();
        for breach in broken_by_region(puzzle, &cells, &marks) {
            let count = &mut reports[breach.rule as usize];
            *count += 1;
            if *count <= MOST_REPORTS {
                broken.push(breach);
            }
        }
    }
    broken
}

fn set_of(cells: &[Cell]) -> BTreeSet<Cell> {
    let mut set = BTreeSet::new();
    set.extend(cells);
    set
}

/// Every open cell must lie in exactly one region, and a hole in none.
fn check_cover(puzzle: &Puzzle, regions: &[Vec<Cell>], broken: &mut Vec<Broken>) {
    let size = puzzle.size();
    let mut uses = vec![0; size.area()];
    for &cell in regions.iter().flatten() {
        uses[size.index(cell)] += 1;
    }

    let unused = puzzle.open_cells().filter(|&cell| uses[size.index(cell)] == 0);
    report(Rule::Uncovered, unused, broken);
    let shared = size.cells().filter(|&cell| uses[size.index(cell)] > 1);
    report(Rule::Overlap, shared, broken);
    let covered = puzzle
        .holes()
        .iter()
        .copied()
        .filter(|&hole| uses[size.index(hole)] > 0);
    report(Rule::CoversHole, covered, broken);
}

/// The rules for one region, given its cells and the marks among them.
fn broken_by_region(puzzle: &Puzzle, cells: &BTreeSet<Cell>, marks: &[Cell]) -> Vec<Broken> {
    let mut broken = Vec::new();
    if cells.len() != puzzle.region_size() {
        report(Rule::WrongSize, cells.iter().copied(), &mut broken);
    }
    if marks.is_empty() {
        report(Rule::NoMark, cells.iter().copied(), &mut broken);
    }
    if let Some(&root) = marks.first().or(cells.first()) {
        report(Rule::Disconnected, cut_off(puzzle.size(), cells, root), &mut broken);
    }
    if marks.len() > 1 {
        report(Rule::SeveralMarks, marks.iter().copied(), &mut broken);
    }

    let is_at_inner_wall = |&cell: &Cell| {
        let mut beside = puzzle.size().beside(cell);
        beside.any(|next| puzzle.has_wall(Wall::between(cell, next)) && cells.contains(&next))
    };
    let at_inner_walls = cells.iter().copied().filter(is_at_inner_wall);
    report(Rule::CrossesWall, at_inner_walls, &mut broken);
    broken
}

/// Notes the rule as broken, unless no cell breaks it.
fn report(rule: Rule, cells: impl IntoIterator<Item = Cell>, broken: &mut Vec<Broken>) {
    let cells = Vec::from_iter(cells);
    if !cells.is_empty() {
        broken.push(Broken { rule, cells });
    }
}

/// The `cells` that cannot be reached from `root`.
fn cut_off(size: Size, cells: &BTreeSet<Cell>, root: Cell) -> BTreeSet<Cell> {
    let mut unreached = cells.clone();
    let mut stack = vec![root];
    while let Some(cell) = stack.pop() {
        if unreached.remove(&cell) {
            stack.extend(size.beside(cell));
        }
    }
    unreached
}
