//! A cheap path from a mark to a cell, short enough to fit in a region, by A* search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::prices::Prices;
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::index::{CellIndex, CellSet, PerCell};

/// The work of taking one cell from a heap and pricing its neighbours.
pub const WORK_PER_CELL: usize = 6;

/// One way of arriving at a cell. The fields are compared in order, so the later ones break ties.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    /// The cost so far, and the tolls that are still to pay at the least.
    estimate: i32,
    cell: CellIndex,
    steps: u16,
    from: CellIndex,
}

/// Finds one path at a time, and reuses its memory.
pub struct Router<'a> {
    graph: &'a GridGraph,
    visited: CellSet,
    /// For each visited cell, the cell before it.
    came_from: PerCell<CellIndex>,
    heap: BinaryHeap<Reverse<Arrival>>,
}

impl<'a> Router<'a> {
    pub fn new(graph: &'a GridGraph) -> Self {
        Self {
            graph,
            visited: CellSet::new(graph.area()),
            came_from: graph.per_cell(CellIndex::default()),
            heap: BinaryHeap::new(),
        }
    }

    /// The cells after `mark` up to `target`, or none if no path is found. A step costs the `toll`, and whatever its
    /// cell is dearer than the target.
    pub fn route(
        &mut self,
        mark: CellIndex,
        target: CellIndex,
        toll: i32,
        prices: &Prices,
        work: &mut usize,
    ) -> Vec<CellIndex> {
        let graph = self.graph;
        let goal = graph.coordinates(target);
        let steps_left = |cell: CellIndex| graph.coordinates(cell).steps_to(goal);
        let target_price = prices.of(target);

        self.visited.clear();
        self.heap.clear();
        self.heap.push(Reverse(Arrival {
            estimate: toll * steps_left(mark) as i32,
            cell: mark,
            steps: 0,
            from: mark,
        }));

        while let Some(Reverse(arrival)) = self.heap.pop() {
            if !self.visited.insert(arrival.cell) {
                continue;
            }
            *work += WORK_PER_CELL;
            self.came_from[arrival.cell] = arrival.from;
            if arrival.cell == target {
                return self.path(mark, target);
            }

            let spent = arrival.estimate - toll * steps_left(arrival.cell) as i32;
            let steps = arrival.steps + 1;
            for &next in graph.open(arrival.cell) {
                if graph.is_mark(next) || self.visited.contains(next) {
                    continue;
                }
                let left = steps_left(next);
                if usize::from(steps) + left >= graph.region_size() {
                    continue;
                }

                let surcharge = (prices.of(next) - target_price).max(0);
                let tolls = toll * (1 + left as i32);
                self.heap.push(Reverse(Arrival {
                    estimate: spent.saturating_add(surcharge + tolls),
                    cell: next,
                    steps,
                    from: arrival.cell,
                }));
            }
        }
        Vec::new()
    }

    /// The path by which the search came from `mark` to `target`, without the mark.
    fn path(&self, mark: CellIndex, target: CellIndex) -> Vec<CellIndex> {
        let mut path = Vec::new();
        let mut cell = target;
        while cell != mark {
            path.push(cell);
            cell = self.came_from[cell];
        }
        path.reverse();
        path
    }
}
