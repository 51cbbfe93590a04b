//! The rules, checked with none of the engine's code. Every solution passes through here before it is shown.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Puzzle, Solution, Wall};
use crate::puzzles::grid::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Uncovered,
    Overlap,
    WrongSize,
    NoMark,
    SeveralMarks,
    Disconnected,
    CrossesWall,
    /// The claim was "no solution", and there is one.
    Solvable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Broken {
    pub rule: Rule,
    pub cells: Vec<Cell>,
}

/// Each rule that the regions break. Their cells must lie on the grid.
pub fn broken_rules(puzzle: &Puzzle, regions: &[Vec<Cell>]) -> Vec<Broken> {
    let (size, mut broken) = (puzzle.size, Vec::new());
    let mut report =
        |rule: Rule, cells: Vec<Cell>| broken.extend((!cells.is_empty()).then_some(Broken { rule, cells }));
    let mut uses = vec![0; size.area()];
    regions.iter().flatten().for_each(|&cell| uses[size.index(cell)] += 1);
    report(
        Rule::Uncovered,
        size.cells().filter(|&cell| uses[size.index(cell)] == 0).collect(),
    );
    report(
        Rule::Overlap,
        size.cells().filter(|&cell| uses[size.index(cell)] > 1).collect(),
    );
    let all_marks: BTreeSet<Cell> = puzzle.marks.iter().copied().collect();
    for region in regions {
        let cells: BTreeSet<Cell> = region.iter().copied().collect();
        let marks: Vec<Cell> = cells.intersection(&all_marks).copied().collect();
        let whole = |is_broken: bool| cells.iter().copied().filter(|_| is_broken).collect();
        report(Rule::WrongSize, whole(cells.len() != puzzle.region_size()));
        report(Rule::NoMark, whole(marks.is_empty()));
        report(
            Rule::Disconnected,
            cut_off(size, cells.clone(), marks.first().or(cells.first()).copied()),
        );
        report(Rule::SeveralMarks, if marks.len() > 1 { marks } else { Vec::new() });
        let walled_in = |&cell: &Cell| {
            size.beside(cell)
                .any(|n| puzzle.has_wall(Wall::between(cell, n)) && cells.contains(&n))
        };
        report(Rule::CrossesWall, cells.iter().copied().filter(walled_in).collect());
    }
    broken
}

/// The `cells` that cannot be reached from `root`.
fn cut_off(size: Size, mut cells: BTreeSet<Cell>, root: Option<Cell>) -> Vec<Cell> {
    let mut frontier = Vec::from_iter(root);
    while let Some(cell) = frontier.pop() {
        if cells.remove(&cell) {
            frontier.extend(size.beside(cell));
        }
    }
    cells.into_iter().collect()
}

/// The cells of each mark's region, from each cell's owner.
pub fn regions(puzzle: &Puzzle, owners: impl Iterator<Item = Option<usize>>) -> Vec<Vec<Cell>> {
    let mut regions = vec![Vec::new(); puzzle.marks.len()];
    puzzle
        .size
        .cells()
        .zip(owners)
        .for_each(|(cell, owner)| owner.into_iter().for_each(|owner| regions[owner].push(cell)));
    regions
}

/// The solution that these owners describe, if they break no rule.
pub fn verified(puzzle: &Puzzle, owners: Vec<usize>) -> Option<Solution> {
    let in_order = puzzle
        .marks
        .iter()
        .enumerate()
        .all(|(region, &mark)| owners[puzzle.size.index(mark)] == region);
    let solution = Solution(owners);
    (in_order && broken_rules(puzzle, &solution.regions(puzzle)).is_empty()).then_some(solution)
}
