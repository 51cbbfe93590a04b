//! The knight's answer, and what is drawn and written about it.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Report, Task};
use crate::model::forms::knight::HeatmapSettings;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::knight;
use crate::puzzles::knight::Knight;
use crate::puzzles::knight::diagnosis::tables::{Likeness, recognise};
use crate::puzzles::knight::results::curve::SurvivalCurve;
use crate::puzzles::knight::results::exact;
use crate::puzzles::knight::results::heatmap::{Heatmap, Quantity};
use crate::puzzles::knight::results::preview::Preview;
use crate::puzzles::wide_float::WideFloat;
use crate::reading::fault::{Cause, Fault};
use crate::reading::fields::Field;
use crate::reading::layer;
use crate::reading::layer::TableTrouble;

/// Boards of up to this many squares, those drawn as DOM cells, are tried in place for this long.
const MOST_SQUARES_IN_PLACE: usize = 1024;
const SECONDS_IN_PLACE: f64 = 0.02;
/// Up to these, the fraction and the curve fit into the same frame as the answer and its heatmap.
const MOST_TINY_SQUARES: usize = 64;
const MOST_TINY_MOVES: u64 = 30;

/// The work's output, if the board is small and the work ends in time.
fn in_place<T>(knight: &Knight, work: impl FnOnce(&mut Deadline) -> Result<T, OutOfTime>) -> Option<T> {
    if knight.board().size().area() > MOST_SQUARES_IN_PLACE {
        return None;
    }
    work(&mut Deadline::limited(SECONDS_IN_PLACE)).ok()
}

fn is_tiny(knight: &Knight) -> bool {
    knight.board().size().area() <= MOST_TINY_SQUARES && knight.moves() <= MOST_TINY_MOVES
}

fn knight_deadline<'a>(knight: &Knight, report: Report<'a>) -> Deadline<'a> {
    knight.deadline(knight::TIME_LIMIT).reporting(report)
}

thread_local! {
    /// The last chance that was worked out. A heatmap follows its answer, and needs it again.
    static LAST_SURVIVAL: RefCell<Option<(Knight, WideFloat)>> = const { RefCell::new(None) };
}

fn remembered_survival(knight: &Knight, deadline: &mut Deadline) -> Result<WideFloat, OutOfTime> {
    if let Some((last, chance)) = LAST_SURVIVAL.with_borrow(Clone::clone)
        && last == *knight
    {
        return Ok(chance);
    }
    let chance = knight::survival(knight, deadline)?;
    LAST_SURVIVAL.set(Some((knight.clone(), chance)));
    Ok(chance)
}

/// The chance that the knight is still on the board.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SurvivalTask(pub Rc<Knight>);

impl Task for SurvivalTask {
    type Output = Result<WideFloat, Fault>;

    fn run(&self, report: Report) -> Self::Output {
        remembered_survival(&self.0, &mut knight_deadline(&self.0, report)).map_err(Fault::unvouched)
    }

    fn at_once(&self) -> Option<Self::Output> {
        in_place(&self.0, |deadline| knight::survival(&self.0, deadline)).map(Ok)
    }
}

/// The heatmap after `step` of the knight's moves.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HeatmapTask {
    pub knight: Rc<Knight>,
    pub step: u64,
    pub quantity: Quantity,
}

impl HeatmapTask {
    pub fn new(knight: Rc<Knight>, settings: &HeatmapSettings) -> Self {
        Self {
            knight,
            step: settings.step,
            quantity: settings.quantity,
        }
    }

    /// `None` at the start.
    pub fn one_move_earlier(&self) -> Option<Self> {
        Some(Self {
            step: self.step.checked_sub(1)?,
            ..self.clone()
        })
    }

    /// What to show until the heatmap is there, where a sketch would not mislead.
    pub fn preview(&self) -> Option<Preview> {
        Preview::new(&self.knight, self.step).filter(|_| self.quantity == Quantity::Position)
    }

    fn heatmap(&self, deadline: &mut Deadline) -> Result<Rc<Heatmap>, OutOfTime> {
        let knight = self.knight.after(self.step);
        let on_board = remembered_survival(&knight, deadline)?;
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
        in_place(&self.knight, |deadline| self.heatmap(deadline)).map(Ok)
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
        let chance = in_place(&self.0, |deadline| knight::survival(&self.0, deadline))?;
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
        in_place(&self.0, |deadline| SurvivalCurve::new(&self.0, deadline)).map(Ok)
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
