//! The complete search that visits every solution: propagate, then branch on whether a region takes a cell beside it.

use super::map::{Map, Scout};
use super::position::Position;

/// Where a complete search stands after a turn of work.
pub enum Progress {
    Found(Vec<usize>),
    /// There is no further solution.
    Exhausted,
    Paused,
}

#[derive(Clone, Copy)]
enum Step {
    /// A guess, whose opposite is yet to be tried.
    Guessed {
        cell: usize,
        region: usize,
    },
    Forced {
        cell: usize,
    },
    Barred {
        cell: usize,
        region: usize,
    },
}

enum Outlook {
    Dead,
    Changed,
    Open { cell: usize, region: usize },
    Solved,
}

pub struct Search<'a> {
    map: &'a Map,
    position: Position,
    /// For each cell, the regions that may not take it.
    barred: Vec<Vec<usize>>,
    trail: Vec<Step>,
    scout: Scout,
    /// For each cell, how many regions reach it, and the last of them.
    claims: Vec<(usize, usize)>,
    must_back_up: bool,
}

impl<'a> Search<'a> {
    pub fn new(map: &'a Map) -> Self {
        let (position, scout) = (Position::start(map), Scout::new(map));
        let (barred, claims) = (vec![Vec::new(); map.area()], vec![(0, 0); map.area()]);
        Self {
            map,
            position,
            barred,
            trail: Vec::new(),
            scout,
            claims,
            must_back_up: false,
        }
    }

    /// Searches on until the next solution, or until `work` is used up.
    pub fn resume(&mut self, work: &mut usize) -> Progress {
        while *work > 0 {
            if std::mem::take(&mut self.must_back_up) && !self.back_up() {
                self.must_back_up = true;
                return Progress::Exhausted;
            }
            match self.propagate(work) {
                Outlook::Changed => {}
                Outlook::Dead => self.must_back_up = true,
                Outlook::Open { cell, region } => {
                    self.position.give(cell, region);
                    self.trail.push(Step::Guessed { cell, region });
                }
                Outlook::Solved => {
                    self.must_back_up = true;
                    return Progress::Found(self.position.owners.iter().flatten().copied().collect());
                }
            }
        }
        Progress::Paused
    }

    /// Undoes the last guess and takes its opposite. False when no guess is left.
    fn back_up(&mut self) -> bool {
        while let Some(step) = self.trail.pop() {
            match step {
                Step::Forced { cell } => self.position.take_back(cell),
                Step::Barred { cell, region } => self.barred[cell].retain(|&barred| barred != region),
                Step::Guessed { cell, region } => {
                    self.position.take_back(cell);
                    self.barred[cell].push(region);
                    self.trail.push(Step::Barred { cell, region });
                    return true;
                }
            }
        }
        false
    }

    fn force(&mut self, cell: usize, region: usize) -> bool {
        let fits = self.position.need(self.map, region) > 0 && self.position.can_take(self.map, region, cell);
        if fits {
            self.position.give(cell, region);
            self.trail.push(Step::Forced { cell });
        }
        fits
    }

    /// One pass over the regions and then the cells.
    fn propagate(&mut self, work: &mut usize) -> Outlook {
        let (map, steps) = (self.map, self.trail.len());
        let mut tightest: Option<(usize, usize, usize)> = None;
        self.claims.fill((0, 0));
        *work = work.saturating_sub(map.area());
        for region in 0..map.marks.len() {
            if !self
                .position
                .has_room(map, &mut self.scout, region, |cell| self.barred[cell].contains(&region))
            {
                return Outlook::Dead;
            }
            let (need, reach) = (self.position.need(map, region), self.scout.free.len());
            *work = work.saturating_sub(reach);
            self.scout
                .free
                .iter()
                .for_each(|&cell| self.claims[cell] = (self.claims[cell].0 + 1, region));
            let forced = if reach == need {
                reach
            } else {
                usize::from(self.scout.frontier == 1)
            };
            if !(0..forced).all(|nearest| self.force(self.scout.free[nearest], region)) {
                return Outlook::Dead;
            }
            if need > 0 && tightest.is_none_or(|(least, ..)| reach < least) {
                tightest = Some((reach, self.scout.free[0], region));
            }
        }
        for cell in 0..map.area() {
            let (claims, region) = self.claims[cell];
            if self.position.owners[cell].is_none() && claims < 2 && !(claims == 1 && self.force(cell, region)) {
                return Outlook::Dead;
            }
        }
        match tightest {
            _ if self.trail.len() > steps => Outlook::Changed,
            Some((_, cell, region)) => Outlook::Open { cell, region },
            None => Outlook::Solved,
        }
    }
}
