//! A press or a drag on a board. Each page works out its effect from the state before it.

use std::sync::atomic::{AtomicU32, Ordering};

use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::Wall;

/// A spot is on a side if it is at least this far from the cell's centre, in cells…
const LEAST_TOWARDS_SIDE: f64 = 0.15;
/// …and no farther than this from the side's middle.
const MOST_ALONG_SIDE: f64 = 0.28;
/// How finely a drag is followed between two pointer events.
const SPOTS_PER_CELL: f64 = 4.0;
const MOST_SPOTS: f64 = 20_000.0;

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
        size.locate([self.down.floor() as i128, self.right.floor() as i128])
    }

    /// The side that the spot is on. Corners belong to none, so a drag along a line leaves the crossing ones alone.
    fn edge(self, size: Size) -> Option<Wall> {
        let cell = self.cell(size)?;
        let down = self.down.fract() - 0.5;
        let right = self.right.fract() - 0.5;
        let towards_side = down.abs().max(right.abs());
        let along_side = down.abs().min(right.abs());
        if towards_side <= LEAST_TOWARDS_SIDE || along_side >= MOST_ALONG_SIDE {
            return None;
        }
        let side = if down.abs() > right.abs() {
            (down.signum() as isize, 0)
        } else {
            (0, right.signum() as isize)
        };
        Some(Wall::between(cell, size.shift(cell, side)?))
    }
}

/// All that a press has passed so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    /// Tells this stroke from the one before.
    pub number: u32,
    pub is_over: bool,
    /// The board that it was made on.
    pub size: Size,
    /// The cells passed, in order, with no two in a row the same. There is at least one.
    pub cells: Vec<Cell>,
    /// The sides passed, likewise. There may be none.
    pub edges: Vec<Wall>,
    tip: Spot,
}

impl Stroke {
    /// `None` if the spot is off the board.
    pub fn new(size: Size, spot: Spot) -> Option<Self> {
        static BEGUN: AtomicU32 = AtomicU32::new(0);
        Some(Self {
            number: BEGUN.fetch_add(1, Ordering::Relaxed),
            is_over: false,
            size,
            cells: vec![spot.cell(size)?],
            edges: Vec::from_iter(spot.edge(size)),
            tip: spot,
        })
    }

    pub fn ended(self) -> Self {
        Self { is_over: true, ..self }
    }

    pub fn first_cell(&self) -> Cell {
        self.cells[0]
    }

    pub fn last_cell(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// Goes on in a straight line, so that a fast pointer skips nothing. Says whether anything new was passed.
    pub fn extend(&mut self, to: Spot) -> bool {
        let passed_before = self.cells.len() + self.edges.len();
        let from = std::mem::replace(&mut self.tip, to);
        let down = to.down - from.down;
        let right = to.right - from.right;
        let spots = (SPOTS_PER_CELL * down.abs().max(right.abs())).ceil().min(MOST_SPOTS) as u32;
        for step in 1..=spots {
            let share = f64::from(step) / f64::from(spots);
            self.pass(Spot {
                down: from.down + share * down,
                right: from.right + share * right,
            });
        }
        self.cells.len() + self.edges.len() > passed_before
    }

    fn pass(&mut self, spot: Spot) {
        if let Some(cell) = spot.cell(self.size)
            && cell != self.last_cell()
        {
            self.cells.push(cell);
        }
        if let Some(edge) = spot.edge(self.size)
            && self.edges.last() != Some(&edge)
        {
            self.edges.push(edge);
        }
    }
}

/// Adds the `passed` items to a sorted list or, if the first of them is in it already, removes them.
pub fn toggle<T: Ord + Copy>(sorted: &[T], passed: &[T]) -> Vec<T> {
    let is_removing = passed.first().is_some_and(|first| sorted.binary_search(first).is_ok());
    let mut toggled = passed.to_vec();
    if is_removing {
        toggled.sort_unstable();
        let is_kept = |item: &&T| toggled.binary_search(item).is_err();
        return sorted.iter().filter(is_kept).copied().collect();
    }
    toggled.extend(sorted);
    toggled.sort_unstable();
    toggled.dedup();
    toggled
}
