//! The complete search that learns from its dead ends: a SAT solver, with one variable for each cell that a region
//! can reach. Size and connectedness are not written as clauses; `RegionTheory` enforces them, and explains itself.

use batsat::{Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::theory::{Budget, Candidate, RegionTheory};
use crate::puzzles::partition::layout::Region;
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::index::{CellIndex, PerCell};
use crate::puzzles::partition::state::reach::Reaches;
use crate::puzzles::partition::turn::{CompleteSearch, Progress};

/// Past this many variables a proof is out of reach, and the clauses would crowd the memory.
const MOST_VARIABLES: usize = 150_000;
/// The most entries in the theory's table of literals, which has one for each region and cell.
const LARGEST_LITERAL_TABLE: usize = 4_000_000;
/// The solver may hold at least this many learnt clauses before it forgets some.
const FEWEST_LEARNT_CLAUSES: i32 = 5000;
/// "At most one" is written pair by pair within groups of this many literals.
const PAIRWISE_GROUP: usize = 12;

/// A SAT solver that holds a puzzle.
pub struct Prover<'a> {
    graph: &'a GridGraph,
    solver: Solver<Budget>,
    theory: RegionTheory<'a>,
    budget: Budget,
}

impl<'a> Prover<'a> {
    /// A search for the solutions that keep each region within `reaches`. `None` if the puzzle is too large.
    pub fn new(graph: &'a GridGraph, reaches: &Reaches) -> Option<Self> {
        let variables: usize = reaches.values().map(Vec::len).sum();
        if variables > MOST_VARIABLES || graph.area() * graph.region_count() > LARGEST_LITERAL_TABLE {
            return None;
        }

        let options = SolverOpts {
            min_learnts_lim: FEWEST_LEARNT_CLAUSES,
            ..SolverOpts::default()
        };
        let budget = Budget::default();
        let mut prover = Self {
            graph,
            solver: Solver::new(options, budget.clone()),
            theory: RegionTheory::new(graph, budget.clone()),
            budget,
        };

        let mut literals_by_cell = prover.add_variables(reaches);
        for literals in literals_by_cell.values_mut() {
            add_exactly_one(&mut prover.solver, literals);
        }
        for region in graph.regions() {
            prover.add_neighbour_clauses(region);
        }
        Some(prover)
    }

    /// The literal which says that the region holds the cell; `None` if it never can.
    pub fn holds(&self, region: Region, cell: CellIndex) -> Option<Lit> {
        self.theory.literals(region, &[cell]).next()
    }

    /// A literal for the caller's own clauses.
    pub fn new_literal(&mut self) -> Lit {
        new_literal(&mut self.solver)
    }

    /// Keeps to the solutions in which one of the literals is true.
    pub fn require_any(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.solver.add_clause_reuse(&mut Vec::from_iter(literals));
    }

    /// Makes a variable for each region's mark and each cell of its reach. Gives each cell's literals.
    fn add_variables(&mut self, reaches: &Reaches) -> PerCell<Vec<Lit>> {
        let mut literals_by_cell = self.graph.per_cell(Vec::new());
        for region in self.graph.regions() {
            let mark = self.graph.mark(region);
            for &cell in [mark].iter().chain(&reaches[region]) {
                let literal = new_literal(&mut self.solver);
                self.theory.add_candidate(region, Candidate { cell, literal });
                literals_by_cell[cell].push(literal);
            }
        }
        literals_by_cell
    }

    /// A region that holds an unmarked cell holds one beside it too, and none across a wall from it.
    fn add_neighbour_clauses(&mut self, region: Region) {
        let unmarked = &self.theory.candidates(region)[1..];
        for &Candidate { cell, literal } in unmarked {
            let beside = self.theory.literals(region, self.graph.open(cell));
            let mut clause: Vec<Lit> = beside.collect();
            clause.push(!literal);
            self.solver.add_clause_reuse(&mut clause);

            for across in self.theory.literals(region, self.graph.walled(cell)) {
                add_implication(&mut self.solver, literal, !across);
            }
        }
    }

    /// Reads the solution off the solver's model, and adds a clause that keeps it from coming again.
    fn take_solution(&mut self) -> PerCell<Region> {
        let mut owners = self.graph.per_cell(Region::new(0));
        let mut blocking_clause = Vec::new();
        for region in self.graph.regions() {
            for &Candidate { cell, literal } in self.theory.candidates(region) {
                if self.solver.value_lit(literal) == lbool::TRUE {
                    owners[cell] = region;
                    blocking_clause.push(!literal);
                }
            }
        }
        self.solver.add_clause_reuse(&mut blocking_clause);
        owners
    }
}

impl CompleteSearch for Prover<'_> {
    fn resume(&mut self, work: &mut usize) -> Progress {
        self.budget.set(*work);
        let status = self.solver.solve_limited_th(&mut self.theory, &[]);
        *work = self.budget.left();

        if status == lbool::TRUE {
            Progress::Found(self.take_solution())
        } else if status == lbool::FALSE {
            Progress::Exhausted
        } else {
            Progress::Paused
        }
    }
}

/// A prover that is not built until its first turn, since most puzzles are settled before then.
#[derive(Default)]
pub struct LazyProver<'a> {
    was_tried: bool,
    prover: Option<Prover<'a>>,
}

impl<'a> LazyProver<'a> {
    /// Calls `build` the first time only, even if that gives no prover.
    pub fn get_or_build(&mut self, build: impl FnOnce() -> Option<Prover<'a>>) -> Option<&mut Prover<'a>> {
        if !self.was_tried {
            self.was_tried = true;
            self.prover = build();
        }
        self.prover.as_mut()
    }
}

fn new_literal(solver: &mut Solver<Budget>) -> Lit {
    Lit::new(solver.new_var_default(), true)
}

fn add_implication(solver: &mut Solver<Budget>, premise: Lit, conclusion: Lit) {
    solver.add_clause_reuse(&mut vec![!premise, conclusion]);
}

fn add_exactly_one(solver: &mut Solver<Budget>, literals: &mut Vec<Lit>) {
    add_at_most_one(solver, literals);
    solver.add_clause_reuse(literals);
}

/// Pairs within small groups. Each group but the last hands the next a carry, which says "one is true already".
fn add_at_most_one(solver: &mut Solver<Budget>, literals: &[Lit]) {
    let group_count = literals.len().div_ceil(PAIRWISE_GROUP);
    let mut carry = None;
    for (index, group) in literals.chunks(PAIRWISE_GROUP).enumerate() {
        let mut group = group.to_vec();
        if let Some(carried_in) = carry.take() {
            group.push(carried_in);
        }
        if index + 1 < group_count {
            carry = Some(new_literal(solver));
        }

        for (place, &literal) in group.iter().enumerate() {
            for &earlier in &group[..place] {
                add_implication(solver, literal, !earlier);
            }
            if let Some(carry) = carry {
                add_implication(solver, literal, carry);
            }
        }
    }
}
