//! The knight's answer, and what is drawn and written about it.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Report, Task};
use crate::model::forms::knight::HeatmapTask;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::knight;
use crate::puzzles::knight::diagnosis::tables::{Likeness, recognise};
use crate::puzzles::knight::results::curve::SurvivalCurve;
use crate::puzzles::knight::results::exact;
use crate::puzzles::knight::results::heatmap::Heatmap;
use crate::puzzles::knight::{Knight, quick};
use crate::puzzles::wide_float::WideFloat;
use crate::reading::fault::{Cause, Fault};
use crate::reading::fields::Field;
use crate::reading::layer;
use crate::reading::layer::TableTrouble;

/// Up to these, the fraction and the curve fit into the same frame as the answer and its heatmap.
const MOST_TINY_SQUARES: usize = 64;
const MOST_TINY_MOVES: u64 = 30;

fn is_tiny(knight: &Knight) -> bool {
    knight.board().size().area() <= MOST_TINY_SQUARES && knight.moves() <= MOST_TINY_MOVES
}

fn knight_deadline<'a>(knight: &Knight, report: Report<'a>) -> Deadline<'a> {
    knight.deadline(knight::TIME_LIMIT).reporting(report)
}

/// One render asks for the chances after the last move, the move that is shown, and the move before that.
const MOST_REMEMBERED: usize = 3;

thread_local! {
    /// The chances that were last asked for, the latest last. The heatmaps and the fraction need them again.
    static SURVIVALS: RefCell<Vec<(Knight, WideFloat)>> = const { RefCell::new(Vec::new()) };
}

/// The knight's chance. `work_out` is called only if that is not remembered.
fn remembered<E>(knight: &Knight, work_out: impl FnOnce() -> Result<WideFloat, E>) -> Result<WideFloat, E> {
    SURVIVALS.with_borrow_mut(|known| {
        let chance = match known.iter().position(|(other, _)| other == knight) {
            Some(place) => known.remove(place).1,
            None => work_out()?,
        };
        known.push((knight.clone(), chance));
        if known.len() > MOST_REMEMBERED {
            known.remove(0);
        }
        Ok(chance)
    })
}

fn survival(knight: &Knight, deadline: &mut Deadline) -> Result<WideFloat, OutOfTime> {
    remembered(knight, || knight::survival(knight, deadline))
}

fn quick_survival(knight: &Knight) -> Option<WideFloat> {
    remembered(knight, || quick::survival(knight).ok_or(())).ok()
}

/// The chance that the knight is still on the board.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SurvivalTask(pub Rc<Knight>);

impl Task for SurvivalTask {
    type Output = Result<WideFloat, Fault>;

    fn run(&self, report: Report) -> Self::Output {
        survival(&self.0, &mut knight_deadline(&self.0, report)).map_err(Fault::unvouched)
    }

    fn at_once(&self) -> Option<Self::Output> {
        quick_survival(&self.0).map(Ok)
    }
}

impl HeatmapTask {
    fn heatmap(&self, deadline: &mut Deadline) -> Result<Rc<Heatmap>, OutOfTime> {
        let knight = self.knight.after(self.step);
        let on_board = survival(&knight, deadline)?;
        Heatmap::with_answer(&knight, on_board, self.quantity, deadline).map(Rc::new)
    }
}

impl Task for HeatmapTask {
    type Output = Result<Rc<Heatmap>, Fault>;

    fn run(&self, report: Report) -> Self::Output {
        let heatmap = self.heatmap(&mut knight_deadline(&self.knight, report));
        heatmap.map_err(|OutOfTime| Cause::OutOfTime.on(Field::View))
    }

    fn at_once(&self) -> Option<Self::Output> {
        let knight = self.knight.after(self.step);
        let heatmap = quick::heatmap(&knight, quick_survival(&knight)?, self.quantity)?;
        Some(Ok(Rc::new(heatmap)))
    }
}

/// The knight's chance as a reduced fraction.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FractionTask(Rc<Knight>);

impl FractionTask {
    /// `None` past the limit on fractions.
    pub fn new(knight: Rc<Knight>) -> Option<Self> {
        exact::check_limit(&knight).ok()?;
        Some(Self(knight))
    }
}

impl Task for FractionTask {
    type Output = Result<String, Fault>;

    fn run(&self, _: Report) -> Self::Output {
        Ok(exact::fraction(&self.0, &mut Deadline::unlimited())?)
    }

    fn at_once(&self) -> Option<Self::Output> {
        if !is_tiny(&self.0) {
            return None;
        }
        let chance = quick_survival(&self.0)?;
        exact::short_fraction(&self.0, chance.to_f64()).map(Ok)
    }
}

/// The knight's survival as time goes on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CurveTask(pub Rc<Knight>);

impl Task for CurveTask {
    type Output = Result<SurvivalCurve, Fault>;

    fn run(&self, report: Report) -> Self::Output {
        let curve = SurvivalCurve::new(&self.0, &mut knight_deadline(&self.0, report));
        curve.map_err(|OutOfTime| Cause::OutOfTime.on(Field::ExpectedMoves))
    }

    fn at_once(&self) -> Option<Self::Output> {
        if !is_tiny(&self.0) {
            return None;
        }
        quick::curve(&self.0).map(Ok)
    }
}

/// Which of the recurrence's tables someone's own is.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CompareTask {
    pub knight: Rc<Knight>,
    pub table: Rc<str>,
}

impl Task for CompareTask {
    type Output = Result<Option<Likeness>, TableTrouble>;

    fn run(&self, _: Report) -> Self::Output {
        let entries = layer::read(&self.table, self.knight.board().size())?;
        Ok(recognise(&self.knight, &entries))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::forms::knight::{HeatmapSettings, KnightForm};
    use crate::reading::link::Link;

    #[test]
    fn a_render_leaves_each_of_its_chances_remembered() {
        let link = Link::parse("#/knight?n=8&k=10&r=0&c=0&step=4").unwrap();
        let knight = KnightForm::read(&link).knight.unwrap();
        let heatmap = HeatmapTask::new(knight.clone(), &HeatmapSettings::read(&link, Some(&knight)));

        SurvivalTask(knight.clone()).run(&|_| {}).unwrap();
        heatmap.run(&|_| {}).unwrap();
        heatmap.one_move_earlier().unwrap().run(&|_| {}).unwrap();
        for moves in [10, 4, 3] {
            assert!(remembered(&knight.after(moves), || Err("worked out again")).is_ok());
        }
    }
}
