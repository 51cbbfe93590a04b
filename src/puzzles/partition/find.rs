//! Finding a solution by negotiated congestion, as chip routers do. Every region keeps its full size and its shape
//! connected, but may overlap others; cells in demand grow dear and unused ones cheap, until the regions agree.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::balance;
use super::dice::Dice;
use super::map::{CellSet, Map};

/// Prices are whole numbers, and this is the charge for sharing a cell with one other region.
const CHARGE: i32 = 1000;

/// The prices of one run.
#[derive(Clone, Copy, Default)]
struct Market {
    /// How far a cell's price moves after a round in which it was overused or unused.
    drift: i32,
    noise: usize,
    rounds_left: usize,
}

pub struct Finder<'a> {
    map: &'a Map,
    reaches: &'a [Vec<usize>],
    dice: Dice,
    market: Market,
    runs: usize,
    members: Vec<Vec<usize>>,
    /// For each cell: how many regions hold it, and what past rounds have added to its price.
    load: Vec<i32>,
    history: Vec<i32>,
    inside: CellSet,
    seen: CellSet,
    /// For each cell on a route, the cell before it.
    came_from: Vec<usize>,
    heap: BinaryHeap<Reverse<(i32, u16, u16, u16)>>,
    work: usize,
}

impl<'a> Finder<'a> {
    pub fn new(map: &'a Map, reaches: &'a [Vec<usize>], seed: u64) -> Self {
        Self {
            map,
            reaches,
            dice: Dice::new(seed),
            market: Market::default(),
            runs: 0,
            members: vec![Vec::new(); map.marks.len()],
            load: vec![0; map.area()],
            history: vec![0; map.area()],
            inside: CellSet::new(map),
            seen: CellSet::new(map),
            came_from: vec![0; map.area()],
            heap: BinaryHeap::new(),
            work: 0,
        }
    }

    /// Negotiates until the regions can be made into a solution, or until about `work` is used up.
    pub fn resume(&mut self, work: usize) -> Option<Vec<usize>> {
        self.work = 0;
        while self.work < work {
            if self.market.rounds_left == 0 {
                self.restart();
            }
            if self.market.rounds_left.is_multiple_of(4)
                && let Some(owners) = self.settle()
            {
                return Some(owners);
            }
            self.market.rounds_left -= 1;
            for region in self.dice.shuffled(0..self.members.len()) {
                self.regrow(region);
            }
            for (history, load) in self.history.iter_mut().zip(&self.load) {
                *history += self.market.drift * (load - 1).min(2);
            }
        }
        None
    }

    fn restart(&mut self) {
        self.runs += 1;
        let (drift, noise) = (20 + self.dice.below(200) as i32, 50 + self.dice.below(400));
        self.market = Market {
            drift,
            noise,
            rounds_left: (120 * self.runs).min(4000),
        };
        self.members.iter_mut().for_each(Vec::clear);
        self.load.fill(0);
        self.history.fill(0);
    }

    fn settle(&mut self) -> Option<Vec<usize>> {
        self.work += 4 * self.map.area();
        let mut tiling = balance::round(self.map, &self.members, &mut self.dice)?;
        balance::even_out(&mut tiling, &mut self.dice, &mut self.work).then_some(tiling.owners)
    }

    fn price(&self, cell: usize) -> i32 {
        self.history[cell] + CHARGE * self.load[cell]
    }

    /// A missing cell costs more than any that is there.
    fn cost(&self, cells: &[usize]) -> i64 {
        let missing = (self.map.region_size - cells.len()) as i64;
        cells.iter().map(|&cell| i64::from(self.price(cell))).sum::<i64>() + (missing << 32)
    }

    fn regrow(&mut self, region: usize) {
        let old = std::mem::take(&mut self.members[region]);
        old.iter().for_each(|&cell| self.load[cell] -= 1);
        let route = if self.dice.below(5) < 2 {
            self.route(region)
        } else {
            Vec::new()
        };
        let new = self.grow(self.map.marks[region], &route);
        let slack = self.dice.below(4 * self.market.noise) as i64;
        self.members[region] = if self.cost(&new) <= self.cost(&old) + slack {
            new
        } else {
            old
        };
        self.members[region].iter().for_each(|&cell| self.load[cell] += 1);
    }

    /// A full region: the route first, then always the cheapest neighbouring cell.
    fn grow(&mut self, mark: usize, route: &[usize]) -> Vec<usize> {
        let (map, mut cells) = (self.map, Vec::with_capacity(self.map.region_size));
        self.inside.clear();
        self.seen.clear();
        self.heap.clear();
        self.heap.push(Reverse((0, mark as u16, 0, 0)));
        while cells.len() < map.region_size {
            let Some(Reverse((_, cell, ..))) = self.heap.pop() else {
                break;
            };
            let cell = usize::from(cell);
            if map.walled(cell).iter().any(|&across| self.inside.contains(across)) || !self.inside.insert(cell) {
                continue;
            }
            let step = cells.len();
            let on_route = step == 0 || route.get(step - 1) == Some(&cell);
            cells.push(cell);
            for &next in map.open(cell).iter().filter(|&&next| !map.is_mark[next]) {
                if on_route && route.get(step) == Some(&next) {
                    self.heap.push(Reverse((i32::MIN, next as u16, 0, 0)));
                } else if self.seen.insert(next) {
                    let price = self.price(next) + self.dice.below(self.market.noise) as i32;
                    self.heap.push(Reverse((price, next as u16, 0, 0)));
                }
            }
        }
        self.work += 6 * cells.len();
        cells
    }

    /// A cheap path, short enough to fit, from the mark to a cheap cell. It gets a hemmed-in mark out to the open.
    fn route(&mut self, region: usize) -> Vec<usize> {
        let (map, mark) = (self.map, self.map.marks[region]);
        let samples: Vec<usize> = (0..=self.dice.below(48))
            .filter_map(|_| self.dice.pick(&self.reaches[region]))
            .collect();
        let Some(target) = samples.into_iter().min_by_key(|&cell| self.price(cell)) else {
            return Vec::new();
        };
        let goal = map.size.cell(target);
        let (floor, toll) = (self.price(target), 1 + self.dice.below(3 * CHARGE as usize) as i32);
        let distance =
            |cell: usize| map.size.cell(cell).row.abs_diff(goal.row) + map.size.cell(cell).col.abs_diff(goal.col);
        self.seen.clear();
        self.heap.clear();
        self.heap
            .push(Reverse((toll * distance(mark) as i32, mark as u16, 0, mark as u16)));
        while let Some(Reverse((estimate, cell, steps, from))) = self.heap.pop() {
            let cell = usize::from(cell);
            if !self.seen.insert(cell) {
                continue;
            }
            self.work += 6;
            self.came_from[cell] = usize::from(from);
            if cell == target {
                let back = std::iter::successors(Some(target), |&cell| Some(self.came_from[cell]));
                let mut route: Vec<usize> = back.take(usize::from(steps)).collect();
                route.reverse();
                return route;
            }
            let spent = estimate - toll * distance(cell) as i32;
            for &next in map
                .open(cell)
                .iter()
                .filter(|&&next| !map.is_mark[next] && !self.seen.contains(next))
            {
                let left = distance(next);
                if usize::from(steps) + 1 + left < map.region_size {
                    let estimate = spent.saturating_add((self.price(next) - floor).max(0) + toll * (1 + left as i32));
                    self.heap.push(Reverse((estimate, next as u16, steps + 1, cell as u16)));
                }
            }
        }
        Vec::new()
    }
}
