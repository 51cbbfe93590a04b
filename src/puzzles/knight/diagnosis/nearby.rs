//! The answers to problems near a knight's own: with a move or two more or fewer, or from the next square.

use std::rc::Rc;

use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::Knight;
use crate::puzzles::knight::methods::choice::{Method, Vouched, Wanted, cheapest};
use crate::puzzles::knight::methods::lanczos::Lanczos;
use crate::puzzles::knight::methods::stepping::ScaledVector;
use crate::puzzles::knight::operator::component::LocalKnight;
use crate::puzzles::knight::operator::reach::full_reach;
use crate::puzzles::knight::operator::stencil::{Stencil, Window};
use crate::puzzles::knight::results::survival::{is_accurate, step_with_error, survival};
use crate::puzzles::wide_float::WideFloat;

/// The fewest moves that a nearby problem makes, as so many less than the knight's.
const MOST_FEWER_MOVES: u64 = 2;

/// Where it is cheapest, the nearby problems share most of their moves, and each takes only its last steps by itself.
pub struct NearbyAnswers {
    shared: Option<HeadStart>,
}

/// The chances of survival on a component, some moves short of the end.
struct HeadStart {
    knight: Rc<LocalKnight>,
    stencil: Stencil,
    moves: u64,
    vector: ScaledVector,
    scale_error: f64,
}

impl NearbyAnswers {
    pub fn new(knight: &Knight, deadline: &mut Deadline) -> Result<Self, OutOfTime> {
        let knight = Rc::new(LocalKnight::new(knight));
        if knight.component.is_isolated() {
            return Ok(Self { shared: None });
        }
        let attempt = |method: Method, deadline: &mut Deadline| {
            let shared = match method {
                Method::Stepping => Some(HeadStart::by_stepping(knight.clone(), deadline)?),
                Method::Lanczos => HeadStart::by_lanczos(knight.clone(), deadline)?,
                Method::OneByOne => return Ok(Some(None)),
                Method::LoneMode | Method::Chebyshev | Method::Resolvent => None,
            };
            Ok(shared.map(Some))
        };
        let shared = cheapest(
            Wanted::NearbyAnswers,
            &knight.component,
            knight.moves,
            deadline,
            attempt,
        )?
        .flatten();
        Ok(Self { shared })
    }

    /// The problem must be near the one that these answers were made for.
    pub fn survival(&self, nearby: &Knight, deadline: &mut Deadline) -> Result<WideFloat, OutOfTime> {
        if let Some(shared) = &self.shared
            && let Some(chance) = shared.finish(nearby, deadline)?
        {
            return Ok(chance);
        }
        survival(nearby, deadline)
    }
}

impl HeadStart {
    fn by_stepping(knight: Rc<LocalKnight>, deadline: &mut Deadline) -> Result<Self, OutOfTime> {
        let stencil = Stencil::folded(&knight.component);
        let moves = knight.moves.saturating_sub(MOST_FEWER_MOVES);
        // A nearby knight may make one move more, or start one square away.
        let window = |made: u64| Window {
            centre: stencil.fold(knight.start),
            radius: full_reach(stencil.piece, knight.moves + 1 - made) + 1,
        };
        let mut vector = ScaledVector::exactly(stencil.ones());
        vector.step(&stencil, moves, &window, deadline)?;
        Ok(Self {
            knight,
            stencil,
            moves,
            vector,
            scale_error: 0.0,
        })
    }

    fn by_lanczos(knight: Rc<LocalKnight>, deadline: &mut Deadline) -> Vouched<Self> {
        let component = &knight.component;
        let stencil = Stencil::folded(component);
        let mut lanczos = Lanczos::new(component, &stencil, stencil.ones());
        // It stops short, as for the answer itself.
        let last_steps = component.size.longest_side() as u64 / 8 + 2 + MOST_FEWER_MOVES;
        let power = (knight.moves - last_steps) / 2;
        let Some(expansion) = lanczos.expand(power, deadline)? else {
            return Ok(None);
        };
        let vector = lanczos.evaluate(&expansion, deadline)?;
        let head_start = Self {
            knight,
            stencil,
            moves: 2 * power,
            vector,
            scale_error: expansion.scale_error(),
        };

        // If it cannot serve the knight itself, it will not serve those nearby.
        let own = &head_start.knight;
        let chance = head_start.finish_at(own.start, own.moves, deadline)?;
        Ok(chance.map(|_| head_start))
    }

    /// `None` if the knight starts on another component, or its digits cannot be vouched for.
    fn finish(&self, knight: &Knight, deadline: &mut Deadline) -> Vouched<WideFloat> {
        let component = &self.knight.component;
        match component
            .cells()
            .find(|&cell| component.board_cell(cell) == knight.start)
        {
            Some(start) => self.finish_at(start, knight.moves, deadline),
            None => Ok(None),
        }
    }

    fn finish_at(&self, start: Cell, moves: u64, deadline: &mut Deadline) -> Vouched<WideFloat> {
        let chance = step_with_error(self.vector.clone(), &self.stencil, start, moves - self.moves, deadline)?;
        Ok(is_accurate(chance, self.scale_error).then_some(chance.value))
    }
}
