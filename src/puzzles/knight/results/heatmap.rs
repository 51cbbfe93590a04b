//! An estimate for every square: where the knight is, or the chance of surviving from there.

use serde::{Deserialize, Serialize};

use super::component_map::ComponentMap;
use super::estimate::Estimate;
use super::losses::{Loss, losses};
use super::survival::survival;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::knight::operator::component::{Component, LocalKnight};
use crate::puzzles::knight::{Knight, Quantity};
use crate::puzzles::wide_float::WideFloat;

/// More equally good starts than this are not singled out.
const MOST_BEST_STARTS: usize = 36;

/// One quantity on every square of a board.
#[derive(Debug, Serialize, Deserialize)]
pub struct Heatmap {
    size: Size,
    /// In reading order.
    estimates: Vec<Estimate>,
    /// The least and the greatest estimate with digits.
    pub range: Option<(Estimate, Estimate)>,
    /// The chance that the knight is still on the board.
    pub on_board: WideFloat,
    /// The number of moves that it is for.
    pub moves: u64,
    /// Where the knight has been lost, on a small board's map of its position.
    pub losses: Vec<Loss>,
    /// On a map of survival, the squares that share the greatest estimate, unless they are many.
    pub best_starts: Vec<Cell>,
}

/// By identity: comparing a million estimates at every redraw would be felt.
impl PartialEq for Heatmap {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Heatmap {
    pub fn new(knight: &Knight, quantity: Quantity, deadline: &mut Deadline) -> Result<Self, OutOfTime> {
        Self::with_answer(knight, survival(knight, deadline)?, quantity, deadline)
    }

    /// For a knight whose [`survival`] is known to be `on_board`.
    pub fn with_answer(
        knight: &Knight,
        on_board: WideFloat,
        quantity: Quantity,
        deadline: &mut Deadline,
    ) -> Result<Self, OutOfTime> {
        Self::by(knight, on_board, quantity, |map| map.by_cheapest(deadline))
    }

    /// The heatmap, where `solve` works out its part on each component.
    pub fn by(
        knight: &Knight,
        on_board: WideFloat,
        quantity: Quantity,
        mut solve: impl FnMut(ComponentMap) -> Result<Vec<Estimate>, OutOfTime>,
    ) -> Result<Self, OutOfTime> {
        let size = knight.board.size;
        let mut map = Self {
            size,
            estimates: vec![Estimate::ZERO; size.area()],
            range: None,
            on_board,
            moves: knight.moves,
            losses: Vec::new(),
            best_starts: Vec::new(),
        };

        match quantity {
            Quantity::Position if on_board.is_zero() => {}
            Quantity::Position => {
                let knight = &LocalKnight::new(knight);
                map.fill(&knight.component, solve(ComponentMap::Position { knight, on_board })?);
            }
            Quantity::Survival => {
                let moves = knight.moves;
                for component in Component::all(&knight.board) {
                    let component = &component;
                    if moves == 0 || !component.is_isolated() {
                        map.fill(component, solve(ComponentMap::Survival { component, moves })?);
                    }
                }
            }
        }

        map.range = map.range_with_digits();
        match quantity {
            Quantity::Position => map.losses = losses(knight),
            Quantity::Survival => map.best_starts = map.greatest_squares(),
        }
        Ok(map)
    }

    /// The estimate for a cell of the board. A hole has a true zero.
    pub fn at(&self, cell: Cell) -> Estimate {
        self.estimates[self.size.index(cell)]
    }

    fn range_with_digits(&self) -> Option<(Estimate, Estimate)> {
        let with_digits = self.estimates.iter().filter(|estimate| estimate.digits().is_some());
        let least = *with_digits.clone().min()?;
        let greatest = *with_digits.max()?;
        Some((least, greatest))
    }

    /// None stand out if all squares are alike, or very many are.
    fn greatest_squares(&self) -> Vec<Cell> {
        let Some((_, greatest)) = self.range else {
            return Vec::new();
        };
        let squares = self.size.cells().filter(|&cell| self.at(cell) == greatest);
        let squares: Vec<Cell> = squares.take(MOST_BEST_STARTS + 1).collect();
        if squares.len() > MOST_BEST_STARTS || squares.len() == self.size.area() {
            return Vec::new();
        }
        squares
    }

    fn fill(&mut self, component: &Component, estimates: Vec<Estimate>) {
        for (cell, estimate) in component.cells().zip(estimates) {
            self.estimates[self.size.index(component.board_cell(cell))] = estimate;
        }
    }
}
