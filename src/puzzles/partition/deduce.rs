//! Solving as a person would: one named deduction at a time, the simplest first.

use serde::{Deserialize, Serialize};

use super::Puzzle;
use super::map::{Map, Scout};
use super::position::Position;
use crate::puzzles::grid::Cell;

/// A short what-if follows at most this many forced moves.
const SHORT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const NAMES: [(&str, Self); 3] = [("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard)];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// What shows that a position is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Snag {
    /// No mark reaches this cell.
    Stranded(Cell),
    /// This region can no longer be completed.
    Cramped(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Because {
    /// The region has one way to grow.
    OnlyWay,
    /// Only this mark reaches the cell.
    OnlyMark,
    /// Without the cell, the region cannot be completed.
    Bottleneck,
    /// The only other region that reaches the cell would strand a pocket by taking it.
    Pocket { rival: usize, stranded: Cell },
    /// The only other region that reaches the cell would hit a snag, some forced moves after taking it.
    WhatIf { rival: usize, moves: usize, snag: Snag },
    /// No deduction applies, and the cell is taken from a solution.
    Revealed,
}

impl Because {
    pub fn level(self) -> Level {
        match self {
            Self::OnlyWay | Self::OnlyMark => Level::Easy,
            Self::Bottleneck | Self::Pocket { .. } => Level::Medium,
            Self::WhatIf { .. } | Self::Revealed => Level::Hard,
        }
    }
}

/// The cell belongs to the region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    pub cell: Cell,
    pub region: usize,
    pub because: Because,
}

/// How many regions reach a cell, and the last two of them.
#[derive(Clone, Copy, Default)]
struct Claims {
    count: usize,
    regions: [usize; 2],
}

pub(super) struct Reasoner<'a> {
    map: &'a Map,
    scout: Scout,
    claims: Vec<Claims>,
    /// Each cell that touches a region and is free for it, with that region; grouped by region.
    frontiers: Vec<(usize, usize)>,
}

impl<'a> Reasoner<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self {
            map,
            scout: Scout::new(map),
            claims: vec![Claims::default(); map.area()],
            frontiers: Vec::new(),
        }
    }

    /// Works out who reaches what.
    fn survey(&mut self, position: &Position) -> Result<(), Snag> {
        self.claims.fill(Claims::default());
        self.frontiers.clear();
        for region in 0..self.map.marks.len() {
            if !position.has_room(self.map, &mut self.scout, region, |_| false) {
                return Err(Snag::Cramped(region));
            }
            self.frontiers.extend(
                self.scout.free[..self.scout.frontier]
                    .iter()
                    .map(|&cell| (cell, region)),
            );
            for &cell in &self.scout.free {
                let Claims { count, regions } = self.claims[cell];
                self.claims[cell] = Claims {
                    count: count + 1,
                    regions: [region, regions[0]],
                };
            }
        }
        let stranded =
            (0..self.map.area()).find(|&cell| position.owners[cell].is_none() && self.claims[cell].count == 0);
        stranded.map_or(Ok(()), |cell| Err(Snag::Stranded(self.map.size.cell(cell))))
    }

    /// An easy deduction from the last survey. A cell beside its region is easier to see, so it comes first.
    fn easy(&self) -> Option<(usize, usize, Because)> {
        let only_way = self.frontiers.chunk_by(|a, b| a.1 == b.1).find(|ways| ways.len() == 1);
        only_way
            .map(|ways| (ways[0].0, ways[0].1, Because::OnlyWay))
            .or_else(|| {
                let mut cells = self.frontiers.iter().map(|&(cell, _)| cell).chain(0..self.map.area());
                let cell = cells.find(|&cell| self.claims[cell].count == 1)?;
                Some((cell, self.claims[cell].regions[0], Because::OnlyMark))
            })
    }

    fn bottleneck(&mut self, position: &Position) -> Option<(usize, usize, Because)> {
        let is_needed =
            |&&(cell, region): &&(usize, usize)| !position.has_room(self.map, &mut self.scout, region, |c| c == cell);
        self.frontiers
            .iter()
            .find(is_needed)
            .map(|&(cell, region)| (cell, region, Because::Bottleneck))
    }

    /// Gives the cell to the rival and follows up to `most` easy moves, in search of a snag.
    fn suppose(&mut self, position: &Position, cell: usize, rival: usize, most: usize) -> Option<Because> {
        let mut trial = position.clone();
        trial.give(cell, rival);
        for moves in 0..=most {
            match self.survey(&trial) {
                Err(Snag::Stranded(stranded)) if moves == 0 => return Some(Because::Pocket { rival, stranded }),
                Err(snag) => return Some(Because::WhatIf { rival, moves, snag }),
                Ok(()) => self.easy().map(|(cell, region, _)| trial.give(cell, region))?,
            }
        }
        None
    }

    /// The simplest deduction of the level, with what-ifs of up to `depth` moves.
    fn deduce(&mut self, position: &Position, level: Level, depth: usize) -> Option<(usize, usize, Because)> {
        self.survey(position).ok()?;
        let easy = self.easy();
        if easy.is_some() || level == Level::Easy {
            return easy;
        }
        if let Some(bottleneck) = self.bottleneck(position) {
            return Some(bottleneck);
        }
        let contested = self.claims.iter().enumerate().filter(|(_, claims)| claims.count == 2);
        let duels: Vec<[usize; 3]> = contested
            .flat_map(|(cell, &Claims { regions: [a, b], .. })| [[cell, a, b], [cell, b, a]])
            .collect();
        let depths = if level == Level::Hard { &[0, depth][..] } else { &[0] };
        depths.iter().find_map(|&most| {
            duels.iter().find_map(|&[cell, region, rival]| {
                let because = self.suppose(position, cell, rival, most)?;
                (most > 0 || because.level() == Level::Medium).then_some((cell, region, because))
            })
        })
    }

    /// The next step for a player, who is better served by a long what-if than by none.
    pub fn next(&mut self, position: &Position) -> Option<Deduction> {
        let (cell, region, because) = [SHORT, 8 * SHORT]
            .into_iter()
            .find_map(|depth| self.deduce(position, Level::Hard, depth))?;
        Some(Deduction {
            cell: self.map.size.cell(cell),
            region,
            because,
        })
    }
}

/// How far the deductions of a level get on their own.
pub(super) struct Attempt {
    pub position: Position,
    /// The highest level that was needed.
    pub needed: Level,
}

pub(super) fn attempt(puzzle: &Puzzle, level: Level) -> Attempt {
    let map = Map::new(puzzle);
    let (mut reasoner, mut position, mut needed) = (Reasoner::new(&map), Position::start(&map), Level::Easy);
    while let Some((cell, region, because)) = reasoner.deduce(&position, level, SHORT) {
        position.give(cell, region);
        needed = needed.max(because.level());
    }
    Attempt { position, needed }
}
