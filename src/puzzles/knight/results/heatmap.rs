//! An estimate for every square: where the knight is, or the chance of surviving from there.

use serde::{Deserialize, Serialize};

use super::estimate::{Estimate, Estimator};
use super::losses::{Loss, losses};
use super::map_vectors::{
    has_mixed, is_accurate, mixed_position_vector, position_vector, possible_ends, survival_vector, tolerance,
};
use super::survival::survival;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::knight::Knight;
use crate::puzzles::knight::methods::stepping::{NEAR, ScaledVector};
use crate::puzzles::knight::methods::{high_precision, resolvent};
use crate::puzzles::knight::operator::component::{Component, LocalKnight};
use crate::puzzles::knight::operator::stencil::Stencil;
use crate::puzzles::wide_float::WideFloat;

/// More equally good starts than this are not singled out.
const MOST_BEST_STARTS: usize = 36;

/// What a heatmap shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quantity {
    /// The chance that the knight ends on each square.
    Position,
    /// The chance that a knight survives if it starts on each square.
    Survival,
}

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
            Quantity::Position => map.fill_position(knight, deadline)?,
            Quantity::Survival => {
                for component in Component::all(&knight.board) {
                    map.fill_survival(&component, knight.moves, deadline)?;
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

    fn fill_survival(&mut self, component: &Component, moves: u64, deadline: &mut Deadline) -> Result<(), OutOfTime> {
        if component.is_isolated() && moves > 0 {
            return Ok(());
        }

        let stencil = Stencil::folded(component);
        if let Some(vector) = survival_vector(component, &stencil, moves, deadline)?
            && is_accurate(component, &stencil, &vector)
        {
            self.fill_from_vector(component, &stencil, &vector, component.cells());
            return Ok(());
        }
        self.fill_with_proof(component, &|_| true, moves, deadline)
    }

    fn fill_position(&mut self, knight: &Knight, deadline: &mut Deadline) -> Result<(), OutOfTime> {
        if self.on_board.is_zero() {
            return Ok(());
        }
        let knight = LocalKnight::new(knight);
        let component = &knight.component;

        let stencil;
        let vector;
        if has_mixed(&knight) {
            stencil = Stencil::folded(component);
            vector = mixed_position_vector(&knight, &stencil, self.on_board, deadline)?;
        } else {
            stencil = Stencil::unfolded(component);
            vector = position_vector(&knight, &stencil, self.on_board, deadline)?;
        }

        if let Some(vector) = vector {
            self.fill_from_vector(component, &stencil, &vector, possible_ends(&knight));
            return Ok(());
        }
        self.fill_with_proof(component, &|cell| cell == knight.start, knight.moves, deadline)
    }

    /// Fills in these cells of the component. Its others stay at zero.
    fn fill_from_vector(
        &mut self,
        component: &Component,
        stencil: &Stencil,
        vector: &ScaledVector,
        cells: impl Iterator<Item = Cell>,
    ) {
        let estimator = Estimator::new(vector.scale, vector.error);
        for cell in cells {
            let value = vector.values[stencil.index(cell)];
            self.set(component.board_cell(cell), estimator.estimate(value));
        }
    }

    /// Fills in the component with A^`moves` applied to the vector that is 1 on the cells `chosen`, by the slow methods
    /// whose errors are proved.
    fn fill_with_proof(
        &mut self,
        component: &Component,
        chosen: &dyn Fn(Cell) -> bool,
        moves: u64,
        deadline: &mut Deadline,
    ) -> Result<(), OutOfTime> {
        if moves > NEAR
            && let Some(vector) = resolvent::advance(component, chosen, moves, deadline)?
            && vector
                .values
                .iter()
                .any(|value| vector.error <= tolerance(component) * value)
        {
            let estimator = Estimator::new(vector.scale, WideFloat::from(vector.error) * vector.scale);
            for (cell, value) in vector.cells.into_iter().zip(vector.values) {
                self.set(component.board_cell(cell), estimator.estimate(value));
            }
            return Ok(());
        }

        let chances = high_precision::advance(component, chosen, moves, deadline)?;
        for (cell, chance) in component.cells().zip(chances) {
            self.set(component.board_cell(cell), Estimate::from(chance));
        }
        Ok(())
    }

    fn set(&mut self, cell: Cell, estimate: Estimate) {
        self.estimates[self.size.index(cell)] = estimate;
    }
}
