//! Solving as a person would: one named deduction at a time, the simplest first.

use serde::{Deserialize, Serialize};

use crate::puzzles::grid::Cell;
use crate::puzzles::partition::layout::{Puzzle, Region};
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::index::{CellIndex, PerCell};
use crate::puzzles::partition::state::position::{Assignment, Position};
use crate::puzzles::partition::state::reach::{Contenders, FloodFill};

/// The most forced moves that a what-if of the hard level follows.
const SHORT_WHAT_IF: usize = 4;
/// The most that a hint's what-if follows, where no short one applies.
const LONG_WHAT_IF: usize = 32;

/// How hard a deduction is to see; and a puzzle, by the hardest that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    /// From the easiest to the hardest.
    pub(in crate::puzzles::partition) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

/// What shows that a position is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Snag {
    /// No mark reaches this cell.
    Stranded(Cell),
    /// This region can no longer be completed.
    Cramped(Region),
}

/// Why a cell belongs to a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Because {
    /// The region has one way to grow.
    OnlyWay,
    /// The region is in pieces, and the one with the mark has one way to grow.
    OnlyWayOut { detached: Cell },
    /// Only this mark reaches the cell.
    OnlyMark,
    /// Without the cell, the region cannot be completed.
    Bottleneck,
    /// Without the cell, a detached cell of the region cannot be joined to the mark.
    Bridge { detached: Cell },
    /// The only other region that reaches the cell would strand a pocket by taking it.
    Pocket { rival: Region, stranded: Cell },
    /// The only other region that reaches the cell would hit a snag, some forced moves after taking it.
    WhatIf { rival: Region, moves: usize, snag: Snag },
    /// No deduction applies, and the cell is taken from a solution.
    Revealed,
}

impl Because {
    pub fn level(self) -> Level {
        match self {
            Self::OnlyWay | Self::OnlyWayOut { .. } | Self::OnlyMark => Level::Easy,
            Self::Bottleneck | Self::Bridge { .. } | Self::Pocket { .. } => Level::Medium,
            Self::WhatIf { .. } | Self::Revealed => Level::Hard,
        }
    }
}

/// The cell belongs to the region.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    pub cell: Cell,
    pub region: Region,
    pub because: Because,
    /// For a player's what-if: each cell that would be forced on the way to the snag, with its region, in order.
    pub forced: Vec<(Cell, Region)>,
}

/// A free cell that exactly two regions reach. If the rival cannot have it, the region must.
#[derive(Clone, Copy)]
struct Contest {
    cell: CellIndex,
    region: Region,
    rival: Region,
}

/// Finds deductions in the positions of one puzzle.
pub struct Deducer<'a> {
    graph: &'a GridGraph,
    flood: FloodFill,
    /// For each cell, the regions that reach it in the position last surveyed.
    contenders: PerCell<Contenders>,
    /// Each region's ways to grow in that position, grouped by region.
    frontiers: Vec<Assignment>,
}

impl<'a> Deducer<'a> {
    pub fn new(graph: &'a GridGraph) -> Self {
        Self {
            graph,
            flood: FloodFill::new(graph),
            contenders: graph.per_cell(Contenders::NONE),
            frontiers: Vec::new(),
        }
    }

    /// The next step for a player, who is better served by a long what-if than by none.
    pub fn for_player(&mut self, position: &Position) -> Option<Deduction> {
        let short = self.simplest(position, Level::Hard, SHORT_WHAT_IF);
        let deduction = short.or_else(|| self.simplest(position, Level::Hard, LONG_WHAT_IF))?;
        Some(Deduction {
            because: self.reason_in_full(position, &deduction),
            forced: self.forced_moves(position, &deduction),
            ..deduction
        })
    }

    /// Follows a what-if again, and this time notes its moves.
    fn forced_moves(&mut self, position: &Position, deduction: &Deduction) -> Vec<(Cell, Region)> {
        let Because::WhatIf { rival, .. } = deduction.because else {
            return Vec::new();
        };
        let mut trial = position.clone();
        trial.assign(self.graph.index_of(deduction.cell), rival);

        let mut forced = Vec::new();
        while self.survey(&trial).is_ok()
            && let Some(Deduction { cell, region, .. }) = self.easy()
        {
            trial.assign(self.graph.index_of(cell), region);
            forced.push((cell, region));
        }
        forced
    }

    /// The search looks from the mark, but a player sees the whole region, which may lie in pieces.
    fn reason_in_full(&mut self, position: &Position, deduction: &Deduction) -> Because {
        let Some(detached) = self.cut_off_without(position, deduction) else {
            return deduction.because;
        };
        match deduction.because {
            Because::OnlyWay => Because::OnlyWayOut { detached },
            Because::Bottleneck => Because::Bridge { detached },
            because => because,
        }
    }

    /// A cell that the deduction's region holds, and could not join to its mark without the deduction's cell.
    fn cut_off_without(&mut self, position: &Position, deduction: &Deduction) -> Option<Cell> {
        let region = deduction.region;
        let barred = self.graph.index_of(deduction.cell);
        position.has_room(region, &mut self.flood, |cell| cell == barred);

        let is_cut_off = |&cell: &CellIndex| position.owner(cell) == Some(region) && !self.flood.has_seen(cell);
        let cell = self.graph.cells().find(is_cut_off)?;
        Some(self.graph.coordinates(cell))
    }

    /// The simplest deduction up to the level, with what-ifs of up to `most_moves`.
    fn simplest(&mut self, position: &Position, level: Level, most_moves: usize) -> Option<Deduction> {
        self.survey(position).ok()?;

        if let Some(deduction) = self.easy() {
            return Some(deduction);
        }
        if level == Level::Easy {
            return None;
        }

        if let Some(deduction) = self.bottleneck(position) {
            return Some(deduction);
        }
        // Trying a contest surveys other positions, so they are all listed first.
        let contests = self.contests();
        if let Some(deduction) = self.pocket(position, &contests) {
            return Some(deduction);
        }
        if level == Level::Medium {
            return None;
        }

        let what_if = |&contest: &Contest| self.what_if(position, contest, most_moves);
        contests.iter().find_map(what_if)
    }

    /// Works out which regions reach which cells.
    fn survey(&mut self, position: &Position) -> Result<(), Snag> {
        self.contenders.fill(Contenders::NONE);
        self.frontiers.clear();

        for region in self.graph.regions() {
            if !position.has_room(region, &mut self.flood, |_| false) {
                return Err(Snag::Cramped(region));
            }
            for &cell in self.flood.frontier() {
                self.frontiers.push(Assignment { cell, region });
            }
            for &cell in self.flood.free() {
                self.contenders[cell].add(region);
            }
        }

        for cell in self.graph.cells() {
            if position.is_free(cell) && self.contenders[cell].is_empty() {
                return Err(Snag::Stranded(self.graph.coordinates(cell)));
            }
        }
        Ok(())
    }

    /// An easy deduction from the last survey.
    fn easy(&self) -> Option<Deduction> {
        self.only_way().or_else(|| self.only_mark())
    }

    fn only_way(&self) -> Option<Deduction> {
        for ways in self.frontiers.chunk_by(|a, b| a.region == b.region) {
            if let [way] = ways {
                return Some(self.deduction(way.cell, way.region, Because::OnlyWay));
            }
        }
        None
    }

    /// A cell beside its region is easier to see, so it comes first.
    fn only_mark(&self) -> Option<Deduction> {
        let beside_regions = self.frontiers.iter().map(|way| way.cell);
        for cell in beside_regions.chain(self.graph.cells()) {
            if let Some(region) = self.contenders[cell].only() {
                return Some(self.deduction(cell, region, Because::OnlyMark));
            }
        }
        None
    }

    /// A way to grow, from the last survey, that its region cannot do without.
    fn bottleneck(&mut self, position: &Position) -> Option<Deduction> {
        for way in &self.frontiers {
            if !position.has_room(way.region, &mut self.flood, |cell| cell == way.cell) {
                return Some(self.deduction(way.cell, way.region, Because::Bottleneck));
            }
        }
        None
    }

    /// The contests of the last survey, each both ways round.
    fn contests(&self) -> Vec<Contest> {
        let mut contests = Vec::new();
        for cell in self.graph.cells() {
            if let Some([a, b]) = self.contenders[cell].pair() {
                for (region, rival) in [(a, b), (b, a)] {
                    contests.push(Contest { cell, region, rival });
                }
            }
        }
        contests
    }

    /// A pocket is a what-if that strands a cell at once.
    fn pocket(&mut self, position: &Position, contests: &[Contest]) -> Option<Deduction> {
        for &contest in contests {
            if let Some(deduction) = self.what_if(position, contest, 0)
                && matches!(deduction.because, Because::Pocket { .. })
            {
                return Some(deduction);
            }
        }
        None
    }

    /// Gives the cell to the rival and follows up to `most_moves` easy moves, in search of a snag.
    fn what_if(&mut self, position: &Position, contest: Contest, most_moves: usize) -> Option<Deduction> {
        let Contest { cell, region, rival } = contest;
        let mut trial = position.clone();
        trial.assign(cell, rival);

        for moves in 0..=most_moves {
            if let Err(snag) = self.survey(&trial) {
                let because = match (moves, snag) {
                    (0, Snag::Stranded(stranded)) => Because::Pocket { rival, stranded },
                    _ => Because::WhatIf { rival, moves, snag },
                };
                return Some(self.deduction(cell, region, because));
            }
            let forced = self.easy()?;
            trial.assign(self.graph.index_of(forced.cell), forced.region);
        }
        None
    }

    fn deduction(&self, cell: CellIndex, region: Region, because: Because) -> Deduction {
        Deduction {
            cell: self.graph.coordinates(cell),
            region,
            because,
            forced: Vec::new(),
        }
    }
}

/// How far the deductions of a level get on their own.
pub struct Attempt {
    /// How many cells have their region in the end.
    pub assigned: usize,
    /// Each cell's region, if the deductions finish the puzzle.
    pub finished: Option<PerCell<Region>>,
    /// The highest level that was needed.
    pub needed: Level,
    /// How many times that level was needed.
    pub times_needed: usize,
    /// The regions that still lack cells.
    pub unfinished: Vec<Region>,
    /// The cells that still have no region.
    pub undecided: Vec<Cell>,
}

/// Makes deductions up to the level, until none is left.
pub fn attempt(puzzle: &Puzzle, level: Level) -> Attempt {
    let graph = GridGraph::new(puzzle);
    let mut deducer = Deducer::new(&graph);
    let mut position = Position::start(&graph);
    let mut uses = [0; Level::ALL.len()];

    while let Some(deduction) = deducer.simplest(&position, level, SHORT_WHAT_IF) {
        position.assign(graph.index_of(deduction.cell), deduction.region);
        uses[deduction.because.level() as usize] += 1;
    }
    let needed = Level::ALL
        .into_iter()
        .rfind(|&level| uses[level as usize] > 0)
        .unwrap_or(Level::Easy);

    let free = graph.cells().filter(|&cell| position.is_free(cell));
    Attempt {
        undecided: free.map(|cell| graph.coordinates(cell)).collect(),
        assigned: position.assigned(),
        finished: position.finished(),
        needed,
        times_needed: uses[needed as usize],
        unfinished: graph.regions().filter(|&region| position.need(region) > 0).collect(),
    }
}
