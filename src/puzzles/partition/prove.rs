//! The complete search that learns from its dead ends: a SAT solver, with one variable for each cell that a region
//! can reach. Size and connectedness are not written as clauses; `Regions` enforces them, and explains itself.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use batsat::theory::TheoryArg;
use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, Theory, lbool};

use super::map::{Ground, Map, Scout};
use super::search::Progress;

/// Past this many variables a proof is out of reach, and the clauses would crowd the memory.
const MOST_VARIABLES: usize = 150_000;

/// The work left in this turn. The theory spends it, and the solver stops when it is gone.
#[derive(Clone, Default)]
struct Budget(Rc<Cell<usize>>);

impl Callbacks for Budget {
    fn stop(&self) -> bool {
        self.0.get() == 0
    }
}

pub struct Prover<'a> {
    solver: Solver<Budget>,
    regions: Regions<'a>,
}

impl<'a> Prover<'a> {
    pub fn new(map: &'a Map, reaches: &[Vec<usize>]) -> Option<Self> {
        if reaches.iter().map(Vec::len).sum::<usize>() > MOST_VARIABLES || map.area() * reaches.len() > 4_000_000 {
            return None;
        }
        let budget = Budget::default();
        let mut solver = Solver::new(
            SolverOpts {
                min_learnts_lim: 5000,
                ..SolverOpts::default()
            },
            budget.clone(),
        );
        let mut regions = Regions::new(map, budget);
        let mut claimants = vec![Vec::new(); map.area()];
        for (region, (reach, mark)) in reaches.iter().zip(&map.marks).enumerate() {
            for &cell in [mark].into_iter().chain(reach) {
                let holds = Lit::new(solver.new_var_default(), true);
                regions.add(region, cell, holds);
                claimants[cell].push(holds);
            }
        }
        for mut claimants in claimants {
            at_most_one(&mut solver, &claimants);
            solver.add_clause_reuse(&mut claimants);
        }
        for (region, candidates) in regions.candidates.iter().enumerate() {
            for &(cell, holds) in &candidates[1..] {
                let beside = map.open(cell).iter().filter_map(|&next| regions.literal(region, next));
                solver.add_clause_reuse(&mut beside.chain([!holds]).collect());
                for across in map
                    .walled(cell)
                    .iter()
                    .filter_map(|&next| regions.literal(region, next))
                {
                    solver.add_clause_reuse(&mut vec![!holds, !across]);
                }
            }
        }
        Some(Self { solver, regions })
    }

    /// Searches on until a solution that it has not given before, or until `work` is used up.
    pub fn resume(&mut self, work: &mut usize) -> Progress {
        self.regions.budget.0.set(*work);
        let status = self.solver.solve_limited_th(&mut self.regions, &[]);
        *work = self.regions.budget.0.get();
        if status == lbool::FALSE {
            return Progress::Exhausted;
        }
        if status != lbool::TRUE {
            return Progress::Paused;
        }
        let (mut owners, mut differs) = (vec![0; self.regions.map.area()], Vec::new());
        for (region, candidates) in self.regions.candidates.iter().enumerate() {
            for &(cell, holds) in candidates
                .iter()
                .filter(|(_, holds)| self.solver.value_lit(*holds) == lbool::TRUE)
            {
                owners[cell] = region;
                differs.push(!holds);
            }
        }
        self.solver.add_clause_reuse(&mut differs);
        Progress::Found(owners)
    }
}

/// Pairs within groups of a few, each group handing "one is taken" on to the next.
fn at_most_one(solver: &mut Solver<Budget>, literals: &[Lit]) {
    const GROUP: usize = 12;
    let mut taken: Option<Lit> = None;
    for (index, group) in literals.chunks(GROUP).enumerate() {
        let group: Vec<Lit> = group.iter().copied().chain(taken).collect();
        taken = (GROUP * (index + 1) < literals.len()).then(|| Lit::new(solver.new_var_default(), true));
        for (i, &literal) in group.iter().enumerate() {
            for other in group[..i].iter().map(|&other| !other).chain(taken) {
                solver.add_clause_reuse(&mut vec![!literal, other]);
            }
        }
    }
}

struct Regions<'a> {
    map: &'a Map,
    budget: Budget,
    /// For each region, its cells with their literals. The mark comes first.
    candidates: Vec<Vec<(usize, Lit)>>,
    /// The same, looked up by region and cell.
    literals: Vec<Option<Lit>>,
    /// For each variable, its region, and where `explanations` holds the reason for its value.
    variables: Vec<(usize, Range<usize>)>,
    explanations: Vec<Lit>,
    changed: Vec<bool>,
    /// How much of the solver's trail has been looked at.
    seen: usize,
    /// `seen` and the length of `explanations` as each decision level began.
    levels: Vec<(usize, usize)>,
    scout: Scout,
}

impl<'a> Regions<'a> {
    fn new(map: &'a Map, budget: Budget) -> Self {
        let regions = map.marks.len();
        Self {
            map,
            budget,
            candidates: vec![Vec::new(); regions],
            literals: vec![None; regions * map.area()],
            variables: Vec::new(),
            explanations: Vec::new(),
            changed: vec![true; regions],
            seen: 0,
            levels: Vec::new(),
            scout: Scout::new(map),
        }
    }

    fn add(&mut self, region: usize, cell: usize, holds: Lit) {
        self.candidates[region].push((cell, holds));
        self.literals[region * self.map.area() + cell] = Some(holds);
        self.variables.push((region, 0..0));
    }

    fn literal(&self, region: usize, cell: usize) -> Option<Lit> {
        self.literals[region * self.map.area() + cell]
    }

    /// Rules out what the region cannot reach, and takes all that it can reach when that is only just enough.
    fn enforce(&mut self, region: usize, solver: &mut TheoryArg) {
        let (map, candidates) = (self.map, &self.candidates[region]);
        let literals = &self.literals[region * map.area()..][..map.area()];
        self.budget
            .0
            .set(self.budget.0.get().saturating_sub(2 * candidates.len()));
        let start = self.explanations.len();
        self.explanations.extend(
            candidates
                .iter()
                .map(|c| c.1)
                .filter(|holds| solver.value(holds.var()) == lbool::TRUE),
        );
        let owned = self.explanations.len() - start;
        let Some(need) = map.region_size.checked_sub(owned) else {
            return self.refuse(start, None, solver);
        };
        let ground = |cell: usize| match literals[cell].map(|holds| solver.value(holds.var())) {
            Some(value) if value == lbool::TRUE => Ground::Own,
            Some(value) if value != lbool::FALSE => Ground::Free,
            _ => Ground::Shut,
        };
        let scout = &mut self.scout;
        scout.explore(map, map.marks[region], need, ground);

        // The reach is explained by the cells in its way and, only if the budget bit, by the cells that used it up.
        if !scout.out_of_budget {
            self.explanations.truncate(start + 1);
        }
        self.explanations
            .extend(scout.shut.iter().filter_map(|&cell| literals[cell]).map(|holds| !holds));
        let mut beyond = candidates
            .iter()
            .filter(|(cell, _)| !scout.seen.contains(*cell))
            .map(|c| c.1);
        if scout.joined < owned || scout.free.len() < need {
            let stray = beyond.find(|holds| solver.value(holds.var()) == lbool::TRUE);
            return self.refuse(start, stray, solver);
        }
        let all_needed = scout
            .free
            .iter()
            .filter(|_| scout.free.len() == need)
            .filter_map(|&cell| literals[cell]);
        let mut used = false;
        for literal in beyond.map(|holds| !holds).chain(all_needed) {
            if solver.value(literal.var()) == lbool::UNDEF {
                self.variables[literal.var().idx() as usize].1 = start..self.explanations.len();
                used = solver.propagate(literal);
            }
        }
        if !used {
            self.explanations.truncate(start);
        }
    }

    /// Reports that the explanation from `start` on, with `also`, cannot all hold.
    fn refuse(&mut self, start: usize, also: Option<Lit>, solver: &mut TheoryArg) {
        let clause: Vec<Lit> = self
            .explanations
            .drain(start..)
            .chain(also)
            .map(|literal| !literal)
            .collect();
        solver.raise_conflict(&clause, false);
    }
}

impl Theory for Regions<'_> {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        for literal in &solver.model()[self.seen..] {
            if let Some(&(region, _)) = self.variables.get(literal.var().idx() as usize) {
                self.changed[region] = true;
            }
        }
        self.seen = solver.model().len();
        self.budget
            .0
            .set(self.budget.0.get().saturating_sub(self.changed.len()));
        // The clauses are cheaper, so they get their turn as soon as one region has said something.
        for region in 0..self.changed.len() {
            if solver.is_ok() && solver.model().len() == self.seen && std::mem::take(&mut self.changed[region]) {
                self.enforce(region, solver);
            }
        }
    }

    fn final_check(&mut self, solver: &mut TheoryArg) {
        self.changed.fill(true);
        self.partial_check(solver);
    }

    fn create_level(&mut self) {
        self.levels.push((self.seen, self.explanations.len()));
    }

    fn pop_levels(&mut self, count: usize) {
        if let Some((seen, explained)) = self.levels.drain(self.levels.len() - count..).next() {
            self.seen = seen;
            self.explanations.truncate(explained);
        }
    }

    fn n_levels(&self) -> usize {
        self.levels.len()
    }

    fn explain_propagation(&mut self, literal: Lit) -> &[Lit] {
        &self.explanations[self.variables[literal.var().idx() as usize].1.clone()]
    }
}
