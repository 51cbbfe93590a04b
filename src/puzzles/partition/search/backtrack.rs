//! The complete search that backtracks: propagate, then branch on whether a region takes a cell beside it.

use crate::puzzles::partition::layout::Region;
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::index::{CellIndex, PerCell};
use crate::puzzles::partition::state::position::{Assignment, Position};
use crate::puzzles::partition::state::reach::{Contenders, FloodFill};
use crate::puzzles::partition::turn::{CompleteSearch, Progress};

/// One change on the way from the start to the current position.
enum TrailEntry {
    /// A guess, whose opposite is yet to be tried.
    Guessed(Assignment),
    /// The opposite of a guess: the region may not take the cell.
    Barred(Assignment),
    /// A cell that propagation assigned.
    Forced(CellIndex),
}

/// No solution extends the position.
struct Conflict;

/// What one pass of propagation came to, short of a conflict.
enum Propagation {
    /// Cells were forced, so another pass may force more.
    Changed,
    /// Nothing is forced, and this is the guess to try.
    Stalled(Assignment),
    /// Every region is complete.
    Solved,
}

/// A depth-first search without recursion. It learns nothing, and so has little overhead.
pub struct Backtracker<'a> {
    graph: &'a GridGraph,
    position: Position<'a>,
    /// For each cell, the regions that may not take it.
    barred: PerCell<Vec<Region>>,
    trail: Vec<TrailEntry>,
    /// Whether the position is done with, as a conflict or as a solution that has been given.
    must_backtrack: bool,
    flood: FloodFill,
    /// For each cell, the regions that reach it in this pass.
    contenders: PerCell<Contenders>,
}

impl CompleteSearch for Backtracker<'_> {
    fn resume(&mut self, work: &mut usize) -> Progress {
        while *work > 0 {
            if self.must_backtrack {
                if !self.backtrack() {
                    return Progress::Exhausted;
                }
                self.must_backtrack = false;
            }

            match self.propagate(work) {
                Err(Conflict) => self.must_backtrack = true,
                Ok(Propagation::Changed) => {}
                Ok(Propagation::Stalled(guess)) => {
                    self.position.assign(guess.cell, guess.region);
                    self.trail.push(TrailEntry::Guessed(guess));
                }
                Ok(Propagation::Solved) => {
                    self.must_backtrack = true;
                    let owners = self.graph.cells().filter_map(|cell| self.position.owner(cell));
                    return Progress::Found(owners.collect());
                }
            }
        }
        Progress::Paused
    }
}

impl<'a> Backtracker<'a> {
    pub fn new(graph: &'a GridGraph) -> Self {
        Self {
            graph,
            position: Position::start(graph),
            barred: graph.per_cell(Vec::new()),
            trail: Vec::new(),
            must_backtrack: false,
            flood: FloodFill::new(graph),
            contenders: graph.per_cell(Contenders::NONE),
        }
    }

    /// Undoes the last guess and takes its opposite. False when no guess is left.
    fn backtrack(&mut self) -> bool {
        while let Some(entry) = self.trail.pop() {
            match entry {
                TrailEntry::Forced(cell) => self.position.unassign(cell),
                TrailEntry::Barred(guess) => self.barred[guess.cell].retain(|&region| region != guess.region),
                TrailEntry::Guessed(guess) => {
                    self.position.unassign(guess.cell);
                    self.barred[guess.cell].push(guess.region);
                    self.trail.push(TrailEntry::Barred(guess));
                    return true;
                }
            }
        }
        false
    }

    /// One pass over the regions and then the cells.
    fn propagate(&mut self, work: &mut usize) -> Result<Propagation, Conflict> {
        let trail_before = self.trail.len();
        self.contenders.fill(Contenders::NONE);
        *work = work.saturating_sub(self.graph.area());

        // The guess is the nearest cell of the unfinished region that reaches the fewest.
        let mut guess = None;
        let mut smallest_reach = usize::MAX;
        for region in self.graph.regions() {
            self.explore(region)?;
            let reach = self.flood.free();
            *work = work.saturating_sub(reach.len());
            if self.position.need(region) > 0 && reach.len() < smallest_reach {
                smallest_reach = reach.len();
                guess = Some(Assignment { cell: reach[0], region });
            }
            self.force_needed_cells(region)?;
        }
        self.force_uncontested_cells()?;

        if self.trail.len() > trail_before {
            return Ok(Propagation::Changed);
        }
        match guess {
            Some(guess) => Ok(Propagation::Stalled(guess)),
            None => Ok(Propagation::Solved),
        }
    }

    /// Finds the region's reach, and enters the region as a contender for each cell there.
    fn explore(&mut self, region: Region) -> Result<(), Conflict> {
        let is_barred = |cell: CellIndex| self.barred[cell].contains(&region);
        if !self.position.has_room(region, &mut self.flood, is_barred) {
            return Err(Conflict);
        }
        for &cell in self.flood.free() {
            self.contenders[cell].add(region);
        }
        Ok(())
    }

    /// Gives the region just explored all its reach, if that is only just enough; or else its only way to grow.
    fn force_needed_cells(&mut self, region: Region) -> Result<(), Conflict> {
        let reach = self.flood.free().len();
        if reach == self.position.need(region) {
            for nearest in 0..reach {
                self.force(self.flood.free()[nearest], region)?;
            }
        } else if let &[only_way] = self.flood.frontier() {
            self.force(only_way, region)?;
        }
        Ok(())
    }

    /// Gives each free cell that one region reaches to that region. A cell that none reaches is a conflict.
    fn force_uncontested_cells(&mut self) -> Result<(), Conflict> {
        for cell in self.graph.cells() {
            if !self.position.is_free(cell) {
                continue;
            }
            if self.contenders[cell].is_empty() {
                return Err(Conflict);
            }
            if let Some(region) = self.contenders[cell].only() {
                self.force(cell, region)?;
            }
        }
        Ok(())
    }

    fn force(&mut self, cell: CellIndex, region: Region) -> Result<(), Conflict> {
        if self.position.need(region) == 0 || !self.position.can_assign(cell, region) {
            return Err(Conflict);
        }
        self.position.assign(cell, region);
        self.trail.push(TrailEntry::Forced(cell));
        Ok(())
    }
}
