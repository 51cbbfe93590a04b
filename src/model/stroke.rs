//! A press or a drag on a board. Each page works out its effect from the state before it, so strokes need no memory.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::Wall;

/// A point on the board, in cells from the top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub down: f64,
    pub right: f64,
}

impl Spot {
    pub fn centre(cell: Cell) -> Self {
        Self {
            down: cell.row as f64 + 0.5,
            right: cell.col as f64 + 0.5,
        }
    }

    pub fn cell(self, size: Size) -> Option<Cell> {
        Some(Cell::new(self.down as usize, self.right as usize))
            .filter(|&cell| self.down >= 0.0 && self.right >= 0.0 && size.contains(cell))
    }

    /// The side that the spot is on. Corners belong to none, so a drag along a line leaves the crossing ones alone.
    fn edge(self, size: Size) -> Option<Wall> {
        let cell = self.cell(size)?;
        let (down, right) = (self.down.fract() - 0.5, self.right.fract() - 0.5);
        let side = if down.abs() > right.abs() {
            (down.signum() as isize, 0)
        } else {
            (0, right.signum() as isize)
        };
        let is_on_side = down.abs().max(right.abs()) > 0.15 && down.abs().min(right.abs()) < 0.28;
        size.shift(cell, side)
            .filter(|_| is_on_side)
            .map(|next| Wall::between(cell, next))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    /// Tells this stroke from the one before.
    pub number: u32,
    pub is_over: bool,
    size: Size,
    last: Spot,
    /// The cells and the sides passed, in order, with no two in a row the same.
    pub cells: Vec<Cell>,
    pub edges: Vec<Wall>,
}

impl Stroke {
    pub fn new(size: Size, spot: Spot) -> Option<Self> {
        static BEGUN: AtomicU32 = AtomicU32::new(0);
        let number = BEGUN.fetch_add(1, Ordering::Relaxed);
        let (cells, edges) = (vec![spot.cell(size)?], Vec::from_iter(spot.edge(size)));
        Some(Self {
            number,
            is_over: false,
            size,
            last: spot,
            cells,
            edges,
        })
    }

    pub fn ended(self) -> Self {
        Self { is_over: true, ..self }
    }

    /// Goes on in a straight line, so that a fast pointer skips nothing. Says whether anything new was passed.
    pub fn extend(&mut self, to: Spot) -> bool {
        let (from, known) = (
            std::mem::replace(&mut self.last, to),
            self.cells.len() + self.edges.len(),
        );
        let (down, right) = (to.down - from.down, to.right - from.right);
        let steps = (4.0 * down.abs().max(right.abs())).ceil().min(20_000.0) as u32;
        for share in (1..=steps).map(|step| f64::from(step) / f64::from(steps)) {
            let spot = Spot {
                down: from.down + share * down,
                right: from.right + share * right,
            };
            self.cells
                .extend(spot.cell(self.size).filter(|cell| self.cells.last() != Some(cell)));
            self.edges
                .extend(spot.edge(self.size).filter(|edge| self.edges.last() != Some(edge)));
        }
        self.cells.len() + self.edges.len() > known
    }
}

/// Adds the `passed` items to a sorted list or, if the first of them is in it already, removes them.
pub fn toggle<T: Ord + Copy>(sorted: &[T], passed: &[T]) -> Vec<T> {
    let mut items = BTreeSet::from_iter(sorted.iter().copied());
    let removing = passed.first().is_some_and(|first| items.contains(first));
    for &item in passed {
        if removing {
            items.remove(&item)
        } else {
            items.insert(item)
        };
    }
    items.into_iter().collect()
}
