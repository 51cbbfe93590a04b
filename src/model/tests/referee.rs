//! Holds a hint's reason to the board as a player sees it. It shares no code with the deductions: it knows the rules,
//! and what `docs/players/playing.md` says that "reach" means.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::game::Game;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::play::deduce::{Because, Deduction, Snag};
use crate::puzzles::partition::{Puzzle, Region, Wall};

#[derive(Clone)]
pub struct Board<'a> {
    puzzle: &'a Puzzle,
    borders: &'a [Wall],
    /// The number of each coloured cell's region.
    owners: BTreeMap<Cell, usize>,
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle, game: &'a Game) -> Self {
        let shown = puzzle.size().cells().zip(game.standing(puzzle).owners);
        Self {
            puzzle,
            borders: &game.borders,
            owners: shown.filter_map(|(cell, owner)| Some((cell, owner?.index()))).collect(),
        }
    }

    /// The cells that a hint's first stage must point at.
    pub fn to_look_at(&self, step: &Deduction) -> BTreeSet<Cell> {
        let snag = match step.because {
            Because::OnlyWay | Because::OnlyWayOut { .. } | Because::Bottleneck | Because::Bridge { .. } => {
                return self.held(step.region.index());
            }
            Because::OnlyMark | Because::Revealed => return BTreeSet::from([step.cell]),
            Because::Pocket { stranded, .. } => Snag::Stranded(stranded),
            Because::WhatIf { snag, .. } => snag,
        };
        match snag {
            Snag::Stranded(stranded) => BTreeSet::from([step.cell, stranded]),
            Snag::Cramped(cramped) => BTreeSet::from([step.cell, self.puzzle.mark(cramped)]),
        }
    }

    /// Whether the step's reason is true of the board.
    pub fn agrees_with(&self, step: &Deduction) -> bool {
        let cell = step.cell;
        let region = step.region.index();
        let held = self.held(region);
        let is_true = match step.because {
            Because::OnlyWay => self.ways_out(region, &held) == [cell],
            Because::OnlyWayOut { detached } => {
                let piece = self.piece(region);
                held.contains(&detached) && !piece.contains(&detached) && self.ways_out(region, &piece) == [cell]
            }
            Because::OnlyMark => self.reaching(cell) == [region],
            Because::Bottleneck => self.reach(region, Some(cell)).len() < self.puzzle.region_size(),
            Because::Bridge { detached } => {
                held.contains(&detached) && !self.reach(region, Some(cell)).contains(&detached)
            }
            Because::Pocket { rival, stranded } => self.what_if_holds(step, rival, 0, Snag::Stranded(stranded)),
            Because::WhatIf { rival, moves, snag } => self.what_if_holds(step, rival, moves, snag),
            Because::Revealed => self.has_no_plain_deduction(),
        };
        is_true && self.reaching(cell).contains(&region)
    }

    fn what_if_holds(&self, step: &Deduction, rival: Region, moves: usize, snag: Snag) -> bool {
        let mut contenders = [step.region.index(), rival.index()];
        contenders.sort_unstable();

        let is_snag = |board: &Self| match snag {
            Snag::Stranded(cell) => board.is_free(cell) && board.reaching(cell).is_empty(),
            Snag::Cramped(region) => !board.has_room(region.index(), None),
        };
        let trial = self.with(step.cell, rival.index());
        self.reaching(step.cell) == contenders && trial.leads_to(moves, &is_snag, &mut BTreeSet::new())
    }

    /// Whether, once the rival has taken the cell, each of these moves is forced in turn, and the last leaves no way on.
    pub fn is_forced_to_a_dead_end(&self, cell: Cell, rival: Region, moves: &[(Cell, usize)]) -> bool {
        let mut trial = self.with(cell, rival.index());
        for &(cell, region) in moves {
            if !trial.forced_moves().contains(&(cell, region)) {
                return false;
            }
            trial = trial.with(cell, region);
        }
        let is_stranded = |cell: Cell| trial.is_free(cell) && trial.reaching(cell).is_empty();
        trial.puzzle.size().cells().any(is_stranded) || trial.regions().any(|region| !trial.has_room(region, None))
    }

    /// Whether exactly so many forced moves can lead to the snag.
    fn leads_to(
        &self,
        moves: usize,
        is_snag: &dyn Fn(&Self) -> bool,
        seen: &mut BTreeSet<BTreeMap<Cell, usize>>,
    ) -> bool {
        if !seen.insert(self.owners.clone()) {
            return false;
        }
        if moves == 0 {
            return is_snag(self);
        }
        let mut forced = self.forced_moves().into_iter();
        forced.any(|(cell, region)| self.with(cell, region).leads_to(moves - 1, is_snag, seen))
    }

    /// Each only way out of a mark's piece, and each cell that one region alone reaches.
    fn forced_moves(&self) -> Vec<(Cell, usize)> {
        let mut moves = Vec::new();
        let mut cells = Vec::new();
        for region in self.regions() {
            let ways = self.ways_out(region, &self.piece(region));
            if let [way] = ways[..] {
                moves.push((way, region));
            }
            cells.extend(ways);
        }
        cells.extend(self.puzzle.size().cells());

        let reaches: Vec<_> = self.regions().map(|region| self.reach(region, None)).collect();
        for cell in cells.into_iter().filter(|&cell| self.is_free(cell)) {
            let reaching: Vec<usize> = self
                .regions()
                .filter(|&region| reaches[region].contains(&cell))
                .collect();
            if let [region] = reaching[..] {
                moves.push((cell, region));
            }
        }
        moves
    }

    fn has_no_plain_deduction(&self) -> bool {
        let can_spare_each_way = |region: usize| {
            let ways = self.ways_out(region, &self.piece(region));
            ways.into_iter().all(|way| self.has_room(region, Some(way)))
        };
        self.forced_moves().is_empty() && self.regions().all(can_spare_each_way)
    }

    fn regions(&self) -> std::ops::Range<usize> {
        0..self.puzzle.marks().len()
    }

    fn with(&self, cell: Cell, region: usize) -> Self {
        let mut board = self.clone();
        board.owners.insert(cell, region);
        board
    }

    fn is_free(&self, cell: Cell) -> bool {
        !self.owners.contains_key(&cell) && !self.puzzle.is_hole(cell)
    }

    fn holds(&self, region: usize, cell: Cell) -> bool {
        self.owners.get(&cell) == Some(&region)
    }

    fn held(&self, region: usize) -> BTreeSet<Cell> {
        self.owners
            .keys()
            .copied()
            .filter(|&cell| self.holds(region, cell))
            .collect()
    }

    fn is_parted(&self, a: Cell, b: Cell) -> bool {
        let side = Wall::between(a, b);
        self.puzzle.walls().contains(&side) || self.borders.contains(&side)
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.puzzle
            .size()
            .beside(cell)
            .filter(move |&next| !self.is_parted(cell, next))
    }

    /// Whether the cell is free, and taking it would put no wall inside the region.
    fn may_take(&self, region: usize, cell: Cell) -> bool {
        let is_across_wall = |next: Cell| self.holds(region, next) && self.is_parted(cell, next);
        self.is_free(cell) && !self.puzzle.size().beside(cell).any(is_across_wall)
    }

    /// The cells that the region could take next to these.
    fn ways_out(&self, region: usize, cells: &BTreeSet<Cell>) -> Vec<Cell> {
        if self.held(region).len() >= self.puzzle.region_size() {
            return Vec::new();
        }
        let beside: BTreeSet<Cell> = cells.iter().flat_map(|&cell| self.neighbours(cell)).collect();
        beside.into_iter().filter(|&cell| self.may_take(region, cell)).collect()
    }

    /// The cells, held or free, to which a path leads from the mark over at most `most` free ones.
    fn within(&self, region: usize, most: usize, without: Option<Cell>) -> BTreeSet<Cell> {
        let mut costs = BTreeMap::new();
        let mut paths = BTreeSet::from([(0, self.puzzle.marks()[region])]);
        while let Some((cost, cell)) = paths.pop_first() {
            if cost > most || Some(cell) == without || costs.contains_key(&cell) {
                continue;
            }
            costs.insert(cell, cost);
            for next in self.neighbours(cell) {
                if self.holds(region, next) {
                    paths.insert((cost, next));
                } else if self.may_take(region, next) {
                    paths.insert((cost + 1, next));
                }
            }
        }
        costs.into_keys().collect()
    }

    /// The part of the region that is joined to its mark.
    fn piece(&self, region: usize) -> BTreeSet<Cell> {
        self.within(region, 0, None)
    }

    fn reach(&self, region: usize, without: Option<Cell>) -> BTreeSet<Cell> {
        self.within(region, self.puzzle.region_size() - self.held(region).len(), without)
    }

    /// The regions that reach the cell; none if it is taken.
    fn reaching(&self, cell: Cell) -> Vec<usize> {
        let reaches = |&region: &usize| self.is_free(cell) && self.reach(region, None).contains(&cell);
        self.regions().filter(reaches).collect()
    }

    fn has_room(&self, region: usize, without: Option<Cell>) -> bool {
        let reach = self.reach(region, without);
        reach.len() >= self.puzzle.region_size() && reach.is_superset(&self.held(region))
    }
}
