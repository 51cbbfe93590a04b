//! The chances of a knight's near relatives, which make a move or two more or fewer, or start elsewhere.

use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::Knight;
use crate::puzzles::knight::methods::lanczos::Lanczos;
use crate::puzzles::knight::methods::stepping::{NEAR, ScaledVector};
use crate::puzzles::knight::operator::component::{Component, LocalKnight};
use crate::puzzles::knight::operator::stencil::Stencil;
use crate::puzzles::knight::results::survival::{is_accurate, step_with_error, survival};
use crate::puzzles::wide_float::WideFloat;

/// Answers for a knight's relatives.
///
/// On a board without holes, one run of Lanczos serves them all, and each takes only its last steps by itself.
pub struct NearbyAnswers {
    shared: Option<HeadStart>,
}

/// The chances of survival on a component, some moves short of the end.
struct HeadStart {
    component: Component,
    stencil: Stencil,
    moves: u64,
    vector: ScaledVector,
    scale_error: f64,
}

impl NearbyAnswers {
    pub fn new(knight: &Knight, deadline: &mut Deadline) -> Result<Self, OutOfTime> {
        let mut shared = None;
        if knight.moves > NEAR && knight.board.holes.is_empty() {
            shared = HeadStart::new(LocalKnight::new(knight), deadline)?;
        }
        Ok(Self { shared })
    }

    /// The relative must be on the same board.
    pub fn survival(&self, relative: &Knight, deadline: &mut Deadline) -> Result<WideFloat, OutOfTime> {
        if let Some(shared) = &self.shared
            && let Some(chance) = shared.finish(relative, deadline)?
        {
            return Ok(chance);
        }
        survival(relative, deadline)
    }
}

impl HeadStart {
    fn new(knight: LocalKnight, deadline: &mut Deadline) -> Result<Option<Self>, OutOfTime> {
        let component = knight.component;
        if component.is_isolated() {
            return Ok(None);
        }
        let stencil = Stencil::folded(&component);
        let mut lanczos = Lanczos::new(&component, &stencil, stencil.ones());
        // As for the answer itself, and with room for the relative that makes the fewest moves.
        let last_steps = component.size.longest_side() as u64 / 8 + 4;
        let power = (knight.moves - last_steps) / 2;
        let Some(expansion) = lanczos.expand(power, deadline)? else {
            return Ok(None);
        };
        let vector = lanczos.evaluate(&expansion, deadline)?;
        Ok(Some(Self {
            component,
            stencil,
            moves: 2 * power,
            vector,
            scale_error: expansion.scale_error(),
        }))
    }

    /// `None` if the knight starts on another component, or its digits cannot be vouched for.
    fn finish(&self, knight: &Knight, deadline: &mut Deadline) -> Result<Option<WideFloat>, OutOfTime> {
        let is_start = |&cell: &Cell| self.component.board_cell(cell) == knight.start;
        let Some(start) = self.component.cells().find(is_start) else {
            return Ok(None);
        };
        let chance = step_with_error(
            self.vector.clone(),
            &self.stencil,
            start,
            knight.moves - self.moves,
            deadline,
        )?;
        Ok(is_accurate(chance, self.scale_error).then_some(chance.value))
    }
}
