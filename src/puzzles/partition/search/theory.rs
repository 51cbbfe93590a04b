//! The rules that the SAT solver is not given as clauses: each region has its size, and is connected.
//!
//! As in any DPLL(T) theory, whatever is concluded here comes with an explanation: true literals that together imply
//! it. The solver learns its clauses from those.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use batsat::theory::TheoryArg;
use batsat::{Callbacks, Lit, Theory, lbool};

use crate::puzzles::partition::layout::Region;
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::index::{CellIndex, PerCell, PerRegion};
use crate::puzzles::partition::state::reach::{Access, FloodFill};

/// The work of enforcing a region's rules, for each of its candidates.
const WORK_PER_CANDIDATE: usize = 2;

/// The work left in this turn, shared by its clones. The theory spends it, and the solver stops when it is gone.
#[derive(Clone, Default)]
pub struct Budget(Rc<Cell<usize>>);

impl Budget {
    pub fn set(&self, work: usize) {
        self.0.set(work);
    }

    pub fn left(&self) -> usize {
        self.0.get()
    }

    fn spend(&self, work: usize) {
        self.set(self.left().saturating_sub(work));
    }
}

impl Callbacks for Budget {
    fn stop(&self) -> bool {
        self.left() == 0
    }
}

/// A cell that a region could hold, and the literal which says that it does.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: CellIndex,
    pub literal: Lit,
}

/// What the theory knows of a candidate's variable.
struct VariableData {
    region: Region,
    /// Where in `explanations` the variable's value is explained, if the theory set it.
    explanation: Range<usize>,
}

/// The theory's state as a decision level began.
struct Checkpoint {
    trail_read: usize,
    explanations_len: usize,
}

/// Enforces size and connectedness on the solver's partial assignment, one region at a time.
pub struct RegionTheory<'a> {
    graph: &'a GridGraph,
    budget: Budget,
    /// The mark comes first.
    candidates: PerRegion<Vec<Candidate>>,
    /// The candidates' literals again, looked up by cell.
    literals: PerRegion<PerCell<Option<Lit>>>,
    /// By the variable's index. The solver's auxiliary variables come later, and have no entry.
    variables: Vec<VariableData>,

    /// The explanations of all that the theory has implied, one after another.
    explanations: Vec<Lit>,
    /// Whether one of the region's variables has been set since its rules were last enforced.
    is_dirty: PerRegion<bool>,
    /// How much of the solver's trail has been read.
    trail_read: usize,
    /// One for each decision level.
    checkpoints: Vec<Checkpoint>,
    flood: FloodFill,
}

impl<'a> RegionTheory<'a> {
    pub fn new(graph: &'a GridGraph, budget: Budget) -> Self {
        Self {
            graph,
            budget,
            candidates: graph.per_region(Vec::new()),
            literals: graph.per_region(graph.per_cell(None)),
            variables: Vec::new(),
            explanations: Vec::new(),
            is_dirty: graph.per_region(true),
            trail_read: 0,
            checkpoints: Vec::new(),
            flood: FloodFill::new(graph),
        }
    }

    /// Candidates must be added in the order of their variables, and a region's mark before its other cells.
    pub fn add_candidate(&mut self, region: Region, candidate: Candidate) {
        self.candidates[region].push(candidate);
        self.literals[region][candidate.cell] = Some(candidate.literal);
        self.variables.push(VariableData {
            region,
            explanation: 0..0,
        });
    }

    /// The mark comes first.
    pub fn candidates(&self, region: Region) -> &[Candidate] {
        &self.candidates[region]
    }

    /// The region's literals for those of the cells that are its candidates.
    pub fn literals(&self, region: Region, cells: &[CellIndex]) -> impl Iterator<Item = Lit> {
        cells.iter().filter_map(move |&cell| self.literals[region][cell])
    }

    /// Marks as dirty each region that the solver has set a variable of since the last look.
    fn read_trail(&mut self, solver: &TheoryArg) {
        let trail = solver.model();
        for &literal in &trail[self.trail_read..] {
            if let Some(variable) = self.variables.get(variable_index(literal)) {
                self.is_dirty[variable.region] = true;
            }
        }
        self.trail_read = trail.len();
    }

    /// Raises a conflict if the region cannot be completed, and otherwise propagates what its reach implies.
    fn enforce(&mut self, region: Region, solver: &mut TheoryArg) {
        self.budget.spend(WORK_PER_CANDIDATE * self.candidates[region].len());

        // The explanation is built from here on. It begins with the cells that the region holds, its mark first.
        let start = self.explanations.len();
        for candidate in &self.candidates[region] {
            if is_held(solver, candidate.literal) {
                self.explanations.push(candidate.literal);
            }
        }
        let held = self.explanations.len() - start;
        if held > self.graph.region_size() {
            self.raise_conflict(start, solver);
            return;
        }

        let need = self.graph.region_size() - held;
        self.explore(region, need, solver);
        self.explain_reach(region, start);

        if self.flood.joined() < held || self.flood.free().len() < need {
            if let Some(stray) = self.held_beyond_reach(region, solver) {
                self.explanations.push(stray);
            }
            self.raise_conflict(start, solver);
            return;
        }
        self.propagate_reach(region, need, start, solver);
    }

    /// Finds the region's reach under the solver's assignment.
    fn explore(&mut self, region: Region, need: usize, solver: &TheoryArg) {
        let literals = &self.literals[region];
        let access = |cell: CellIndex| {
            let Some(literal) = literals[cell] else {
                return Access::Blocked;
            };
            let value = solver.value(literal.var());
            if value == lbool::TRUE {
                Access::Owned
            } else if value == lbool::FALSE {
                Access::Blocked
            } else {
                Access::Free
            }
        };
        self.flood.run(self.graph, self.graph.mark(region), need, access);
    }

    /// Turns the held cells from `start` on into an explanation of the reach: the mark, the cells in its way and,
    /// only if the region's size limited it, the other held cells, which used that size up.
    fn explain_reach(&mut self, region: Region, start: usize) {
        if !self.flood.hit_limit() {
            self.explanations.truncate(start + 1);
        }
        for &cell in self.flood.blocked() {
            if let Some(literal) = self.literals[region][cell] {
                self.explanations.push(!literal);
            }
        }
    }

    /// The literal of a cell that the region holds, but cannot join to its mark.
    fn held_beyond_reach(&self, region: Region, solver: &TheoryArg) -> Option<Lit> {
        for &Candidate { cell, literal } in &self.candidates[region] {
            if !self.flood.has_seen(cell) && is_held(solver, literal) {
                return Some(literal);
            }
        }
        None
    }

    /// Rules out what the region cannot reach, and takes all that it can reach when that is only just enough. The
    /// explanation from `start` on is kept if anything rests on it.
    fn propagate_reach(&mut self, region: Region, need: usize, start: usize, solver: &mut TheoryArg) {
        let explanation = start..self.explanations.len();
        let mut is_used = false;
        let mut imply = |literal: Lit| {
            if solver.value(literal.var()) == lbool::UNDEF {
                self.variables[variable_index(literal)].explanation = explanation.clone();
                solver.propagate(literal);
                is_used = true;
            }
        };

        for &Candidate { cell, literal } in &self.candidates[region] {
            if !self.flood.has_seen(cell) {
                imply(!literal);
            }
        }
        if self.flood.free().len() == need {
            for &cell in self.flood.free() {
                if let Some(literal) = self.literals[region][cell] {
                    imply(literal);
                }
            }
        }

        if !is_used {
            self.explanations.truncate(start);
        }
    }

    /// Reports that the literals of the explanation from `start` on cannot all hold, and drops them.
    fn raise_conflict(&mut self, start: usize, solver: &mut TheoryArg) {
        let clause: Vec<Lit> = self.explanations.drain(start..).map(|literal| !literal).collect();
        solver.raise_conflict(&clause, false);
    }
}

impl Theory for RegionTheory<'_> {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        self.read_trail(solver);
        self.budget.spend(self.graph.region_count());

        for region in self.graph.regions() {
            // The clauses are cheaper, so they get their turn as soon as one region has said something.
            if !solver.is_ok() || solver.model().len() > self.trail_read {
                return;
            }
            if self.is_dirty[region] {
                self.is_dirty[region] = false;
                self.enforce(region, solver);
            }
        }
    }

    fn final_check(&mut self, solver: &mut TheoryArg) {
        self.is_dirty.fill(true);
        self.partial_check(solver);
    }

    fn create_level(&mut self) {
        self.checkpoints.push(Checkpoint {
            trail_read: self.trail_read,
            explanations_len: self.explanations.len(),
        });
    }

    fn pop_levels(&mut self, count: usize) {
        let kept = self.checkpoints.len() - count;
        if let Some(checkpoint) = self.checkpoints.get(kept) {
            self.trail_read = checkpoint.trail_read;
            self.explanations.truncate(checkpoint.explanations_len);
        }
        self.checkpoints.truncate(kept);
    }

    fn n_levels(&self) -> usize {
        self.checkpoints.len()
    }

    fn explain_propagation(&mut self, literal: Lit) -> &[Lit] {
        let variable = &self.variables[variable_index(literal)];
        &self.explanations[variable.explanation.clone()]
    }
}

/// Whether the solver has given the region the cell that this candidate's literal stands for.
fn is_held(solver: &TheoryArg, literal: Lit) -> bool {
    solver.value(literal.var()) == lbool::TRUE
}

fn variable_index(literal: Lit) -> usize {
    literal.var().idx() as usize
}
