//! The work that pages ask for. A cheap task is done in place, within the frame; the rest go to the worker.

use std::cell::RefCell;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::export::Export;
use super::forms::knight::HeatmapSettings;
use super::lessons::Worked;
use super::pasted::{OfferedLink, Pasted, offered_links};
use super::summaries::{GapSummary, LockersSummary};
use crate::api::judge::{self, Claim, Judgement, Known};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::knight::curve::SurvivalCurve;
use crate::puzzles::knight::heatmap::{Heatmap, Quantity};
use crate::puzzles::knight::layers::{Likeness, recognise};
use crate::puzzles::knight::preview::Preview;
use crate::puzzles::knight::{self, Knight, exact};
use crate::puzzles::partition::count::{Census, census};
use crate::puzzles::partition::deduce::Deduction;
use crate::puzzles::partition::generate::{Generated, Order, generate, series};
use crate::puzzles::partition::hint::{Hint, Unsettled, hint, walkthrough};
use crate::puzzles::partition::setting::{Review, made_unique, review};
use crate::puzzles::partition::{self, Outcome, Puzzle, Region, Solution, Wall};
use crate::puzzles::wide_float::WideFloat;
use crate::reading::draft::Problem;
use crate::reading::fault::{Cause, Fault};
use crate::reading::fields::Field;
use crate::reading::layer::{self, TableTrouble};
use crate::reading::link::Link;
use crate::reading::misread::Misread;
use crate::reading::offers::Offer;

/// Boards of up to this many squares, those drawn as DOM cells, are tried in place for this long.
const MOST_SQUARES_IN_PLACE: usize = 1024;
const SECONDS_IN_PLACE: f64 = 0.02;
/// Lists of up to this many bytes are solved in place.
const LONGEST_LIST_IN_PLACE: usize = 5000;

/// Hears the share of the work that is done.
pub type Report<'a> = &'a dyn Fn(f64);

/// A computation, with all that it needs. Equal tasks have equal outputs.
pub trait Task: Clone + PartialEq + Into<Job> + 'static {
    type Output: Serialize + DeserializeOwned;

    fn run(&self, report: Report) -> Self::Output;

    /// The output, if it can be had within a frame.
    fn at_once(&self) -> Option<Self::Output> {
        None
    }
}

macro_rules! jobs {
    ($($variant:ident($task:ident),)*) => {
        /// Any task, on its way to the worker.
        #[derive(Serialize, Deserialize)]
        pub enum Job {
            $($variant($task)),*
        }

        enum Urgency {
            $($variant),*
        }

        impl Job {
            /// The lowest goes first.
            pub fn rank(&self) -> u8 {
                match self {
                    $(Self::$variant(_) => Urgency::$variant as u8),*
                }
            }

            /// The task's output, encoded.
            pub fn run(&self, report: Report) -> postcard::Result<Vec<u8>> {
                match self {
                    $(Self::$variant(task) => postcard::to_allocvec(&task.run(report))),*
                }
            }
        }

        $(impl From<$task> for Job {
            fn from(task: $task) -> Self {
                Self::$variant(task)
            }
        })*
    };
}

/// Which worker does a job. An errand never has to interrupt the solving that is still wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lane {
    Solving,
    Errands,
}

impl Lane {
    pub const ALL: [Self; 2] = [Self::Solving, Self::Errands];
}

impl Job {
    pub fn lane(&self) -> Lane {
        match self {
            Self::Offers(_) | Self::Verdict(_) | Self::Compare(_) | Self::Export(_) => Lane::Errands,
            _ => Lane::Solving,
        }
    }
}

// The most urgent first.
jobs! {
    Paste(PasteTask),
    Survival(SurvivalTask),
    Partition(PartitionTask),
    Lockers(LockersTask),
    Gap(GapTask),
    NewPuzzle(Order),
    Sheet(SheetTask),
    Unique(UniqueTask),
    Hint(HintTask),
    Walkthrough(WalkthroughTask),
    Export(Export),
    Offers(OffersTask),
    Verdict(VerdictTask),
    Lesson(LessonTask),
    Compare(CompareTask),
    Heatmap(HeatmapTask),
    Fraction(FractionTask),
    Curve(CurveTask),
    Count(CountTask),
    Review(ReviewTask),
}

/// The work's output, if the board is small and the work ends in time.
fn in_place<T>(knight: &Knight, work: impl FnOnce(&mut Deadline) -> Result<T, OutOfTime>) -> Option<T> {
    if knight.board().size().area() > MOST_SQUARES_IN_PLACE {
        return None;
    }
    work(&mut Deadline::limited(SECONDS_IN_PLACE)).ok()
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

/// A puzzle's solution, or the reason that it has none.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PartitionTask {
    pub puzzle: Rc<Puzzle>,
    pub seconds: f64,
}

impl Task for PartitionTask {
    type Output = Outcome;

    fn run(&self, report: Report) -> Outcome {
        partition::solve(&self.puzzle, &mut Deadline::limited(self.seconds).reporting(report))
    }
}

/// A puzzle's solutions beside the `first`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountTask {
    pub puzzle: Rc<Puzzle>,
    pub first: Solution,
    pub seconds: f64,
}

impl CountTask {
    /// Nobody steps through more solutions than this.
    const ENOUGH: u64 = 1000;
    /// The solutions that are sent to the page have at most this many cells between them.
    const MOST_CELLS: usize = 250_000;

    /// Whether more time would count further.
    pub fn ran_out(census: &Census) -> bool {
        !census.complete && census.count < Self::ENOUGH
    }
}

impl Task for CountTask {
    type Output = Census;

    fn run(&self, report: Report) -> Census {
        let keep = (Self::MOST_CELLS / self.puzzle.size().area()).min(Self::ENOUGH as usize);
        let mut deadline = Deadline::limited(self.seconds).reporting(report);
        census(&self.puzzle, &self.first, Self::ENOUGH, keep, &mut deadline)
    }
}

impl Task for Order {
    type Output = Generated;

    fn run(&self, _: Report) -> Generated {
        generate(*self)
    }
}

/// The puzzles of a worksheet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetTask {
    pub order: Order,
    pub count: usize,
}

impl Task for SheetTask {
    type Output = Vec<Generated>;

    fn run(&self, report: Report) -> Self::Output {
        series(self.order, self.count, report)
    }
}

/// The puzzle with the walls that leave it only this solution.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct UniqueTask {
    pub puzzle: Rc<Puzzle>,
    pub solution: Solution,
}

impl Task for UniqueTask {
    type Output = Puzzle;

    fn run(&self, report: Report) -> Puzzle {
        made_unique(&self.puzzle, &self.solution, report)
    }
}

/// The level and the spare walls of a puzzle that has only this solution.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReviewTask {
    pub puzzle: Rc<Puzzle>,
    pub solution: Solution,
}

impl Task for ReviewTask {
    type Output = Review;

    fn run(&self, report: Report) -> Review {
        review(&self.puzzle, &self.solution, report)
    }
}

/// The next hint for a player's position.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HintTask {
    pub puzzle: Rc<Puzzle>,
    pub painted: Vec<Option<Region>>,
    pub borders: Vec<Wall>,
}

impl Task for HintTask {
    type Output = Result<Hint, Unsettled>;

    fn run(&self, report: Report) -> Self::Output {
        let mut deadline = Deadline::limited(partition::TIME_LIMIT).reporting(report);
        hint(&self.puzzle, &self.painted, &self.borders, &mut deadline)
    }
}

/// Every step from a puzzle's marks to a solution.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WalkthroughTask(pub Rc<Puzzle>);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Walkthrough {
    Steps(Vec<Deduction>),
    Unsolvable,
    Unsettled(Unsettled),
}

impl Task for WalkthroughTask {
    type Output = Walkthrough;

    fn run(&self, report: Report) -> Walkthrough {
        let mut deadline = Deadline::limited(partition::TIME_LIMIT).reporting(report);
        match walkthrough(&self.0, &mut deadline) {
            Ok(Some(steps)) => Walkthrough::Steps(steps),
            Ok(None) => Walkthrough::Unsolvable,
            Err(cause) => Walkthrough::Unsettled(cause),
        }
    }
}

/// The answer to a lockers link. Its list may be too long to read in place, so the reading is part of the task.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LockersTask(pub Link);

impl Task for LockersTask {
    type Output = Result<Rc<LockersSummary>, Vec<Fault>>;

    fn run(&self, _: Report) -> Self::Output {
        match self.0.checked()? {
            Problem::Lockers(lockers) => Ok(LockersSummary::new(&lockers).into()),
            _ => Err(Vec::new()),
        }
    }

    fn at_once(&self) -> Option<Self::Output> {
        run_if_short(self, self.0.text(Field::Coins))
    }
}

/// The answer to a gap link.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GapTask(pub Link);

impl Task for GapTask {
    type Output = Result<GapSummary, Vec<Fault>>;

    fn run(&self, _: Report) -> Self::Output {
        match self.0.checked()? {
            Problem::Gap(gap) => Ok(GapSummary::new(&gap)),
            _ => Err(Vec::new()),
        }
    }

    fn at_once(&self) -> Option<Self::Output> {
        run_if_short(self, self.0.text(Field::Values))
    }
}

fn run_if_short<T: Task>(task: &T, list: &str) -> Option<T::Output> {
    if list.len() > LONGEST_LIST_IN_PLACE {
        return None;
    }
    Some(task.run(&|_| {}))
}

/// A link's problem, worked through as its lesson teaches.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LessonTask(pub Link);

impl Task for LessonTask {
    /// `None` while the problem is unfinished or at fault.
    type Output = Option<Worked>;

    fn run(&self, report: Report) -> Self::Output {
        let problem = self.0.checked().ok()?;
        Worked::new(&problem, &mut Deadline::unlimited().reporting(report)).ok()
    }

    fn at_once(&self) -> Option<Self::Output> {
        let address = self.0.address();
        if self.0.has_long_values() || address.len() > LONGEST_LIST_IN_PLACE {
            return None;
        }
        match &self.0.checked() {
            Ok(problem @ Problem::Knight(knight)) => {
                in_place(knight, |deadline| Worked::new(problem, deadline)).map(Some)
            }
            _ => Some(self.run(&|_| {})),
        }
    }
}

/// The verdict on a link's claim.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct VerdictTask(Link);

impl VerdictTask {
    /// `None` if the link has no claim.
    pub fn new(link: &Link) -> Option<Self> {
        let claim = link.text(Field::Claim);
        if claim.trim().is_empty() {
            return None;
        }
        Some(Self(link.problem().with(Field::Claim, claim)))
    }
}

impl Task for VerdictTask {
    /// There is no judgement while the problem itself is at fault.
    type Output = Result<Option<Judgement>, Fault>;

    fn run(&self, report: Report) -> Self::Output {
        let Ok(problem) = self.0.checked() else {
            return Ok(None);
        };
        let claim = Claim::read(&problem, self.0.text(Field::Claim))?;
        let mut deadline = judge::deadline(&problem, None).reporting(report);
        claim.judge(Known::Nothing, &mut deadline).map(Some)
    }
}

/// What a pasted text or an opened file says.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PasteTask {
    /// The page's link, without its list.
    beside: Link,
    pub text: Rc<str>,
}

impl PasteTask {
    pub fn new(link: &Link, text: Rc<str>) -> Self {
        Self {
            beside: link.problem().without(Field::Coins).without(Field::Values),
            text,
        }
    }
}

impl Task for PasteTask {
    type Output = Result<Pasted, Misread>;

    fn run(&self, report: Report) -> Self::Output {
        Pasted::read(&self.beside, &self.text, report)
    }
}

/// The other readings to offer for the pasted case that a link holds.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OffersTask {
    link: Link,
    alternatives: Vec<(Offer, Link)>,
}

impl OffersTask {
    /// `None` if the case has no other reading.
    pub fn new(link: &Link, alternatives: &[(Offer, Link)]) -> Option<Self> {
        (!alternatives.is_empty()).then(|| Self {
            link: link.problem().with_typed(Field::Claim, link.text(Field::Claim)),
            alternatives: alternatives.into(),
        })
    }
}

impl Task for OffersTask {
    type Output = Vec<OfferedLink>;

    fn run(&self, _: Report) -> Self::Output {
        offered_links(&self.link, &self.alternatives)
    }
}

impl Task for Export {
    type Output = Option<String>;

    fn run(&self, _: Report) -> Self::Output {
        self.text()
    }
}
