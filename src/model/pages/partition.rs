//! The partition page.

use std::rc::Rc;

use fastrand::Rng;

use crate::api::judge::Judgement;
use crate::model::editor::Editor;
use crate::model::forms::partition::{PartitionForm, can_be_played};
use crate::model::picture::regions::RegionScene;
use crate::model::stroke::{Stroke, toggle};
use crate::model::tasks::{CountTask, PartitionTask, ReviewTask, UniqueTask};
use crate::model::undo::Burst;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::check::Broken;
use crate::puzzles::partition::count::Census;
use crate::puzzles::partition::generate::scattered_marks;
use crate::puzzles::partition::refute::Reason;
use crate::puzzles::partition::{Layout, Outcome, Puzzle, Solution, TIME_LIMIT, Wall};
use crate::reading::fields::Field;
use crate::reading::link::Link;
use crate::reading::values::Value;

/// How much longer each "Keep trying" goes on than the try before.
const PATIENCE_FACTOR: f64 = 4.0;

/// What a press on the grid does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartitionTool {
    Marks,
    Walls,
    Holes,
}

#[derive(Clone, PartialEq)]
pub struct PartitionState {
    pub tool: PartitionTool,
    /// The place of the solution that is shown, among those found.
    pub solution: usize,
    pub solving_seconds: f64,
    pub counting_seconds: f64,
    /// The work on Make unique, while that is under way.
    pub making_unique: Option<UniqueTask>,
}

#[derive(Clone)]
pub enum PartitionAction {
    ChooseTool(PartitionTool),
    Stroke(Stroke),
    Clear,
    /// Puts the marks on random cells.
    Scatter,
    /// Removes the marks, walls and holes that lie off the grid.
    DropOutside,
    ToggleRectangle,
    ShowSolution(usize),
    KeepSolving,
    KeepCounting,
    MakeUnique(UniqueTask),
    /// This task has made this puzzle.
    MadeUnique(UniqueTask, Rc<Puzzle>),
}

impl Default for PartitionState {
    fn default() -> Self {
        Self {
            tool: PartitionTool::Marks,
            solution: 0,
            solving_seconds: TIME_LIMIT,
            counting_seconds: TIME_LIMIT,
            making_unique: None,
        }
    }
}

impl PartitionState {
    pub fn reduce(&mut self, action: PartitionAction, editor: &mut Editor, rng: &mut Rng) {
        let link = editor.link().with_defaults();
        match action {
            PartitionAction::ChooseTool(tool) => self.tool = tool,
            PartitionAction::Stroke(stroke) => self.stroke(&stroke, editor),
            PartitionAction::Clear => editor.change(dug(&afresh(&link, &[]), &[]), Burst::Alone),
            PartitionAction::Scatter => editor.change(scatter(&link, rng.u64(..)), Burst::Alone),
            PartitionAction::DropOutside => editor.change(drop_outside(&link), Burst::Alone),
            PartitionAction::ToggleRectangle => editor.change(toggle_rectangle(&link), Burst::Alone),
            PartitionAction::ShowSolution(place) => {
                self.solution = place;
                self.making_unique = None;
            }
            PartitionAction::KeepSolving => self.solving_seconds *= PATIENCE_FACTOR,
            PartitionAction::KeepCounting => self.counting_seconds *= PATIENCE_FACTOR,
            PartitionAction::MakeUnique(task) => self.making_unique = Some(task),
            PartitionAction::MadeUnique(task, puzzle) => {
                if self.making_unique.take_if(|wanted| *wanted == task).is_some() {
                    editor.change(holding(&link, puzzle.marks(), puzzle.walls()), Burst::Alone);
                }
            }
        }
    }

    /// Another puzzle starts at its first solution, and with the usual time.
    pub fn forget_puzzle(&mut self) {
        *self = Self {
            tool: self.tool,
            ..Self::default()
        };
    }

    fn stroke(&self, stroke: &Stroke, editor: &mut Editor) {
        let burst = Burst::Stroke(stroke.number);
        let before = editor.links().before(burst).with_defaults();
        let form = PartitionForm::read(&before);
        let Some(layout) = form.layout_to_edit() else { return };
        match self.tool {
            PartitionTool::Marks => {
                if let Some(marks) = marks_after(layout, form.missing(), stroke) {
                    let mut link = holding(&before, &marks, layout.walls());
                    if !layout.holes().is_empty() {
                        link = as_rectangle(&link).with(Field::N, &marks.len().max(1).to_string());
                    }
                    editor.change(link, burst);
                }
            }
            PartitionTool::Walls if stroke.edges.is_empty() => {}
            PartitionTool::Walls => {
                let walls = toggle(layout.walls(), &stroke.edges);
                editor.change(holding(&before, layout.marks(), &walls), burst);
            }
            PartitionTool::Holes => {
                let mut passed = stroke.cells.clone();
                passed.retain(|&cell| layout.size().contains(cell) && layout.mark_at(cell).is_none());
                if !passed.is_empty() {
                    editor.change(dug(&as_rectangle(&before), &toggle(layout.holes(), &passed)), burst);
                }
            }
        }
    }

    pub fn solving_task(&self, form: &PartitionForm) -> Option<PartitionTask> {
        Some(PartitionTask {
            puzzle: form.puzzle.clone()?,
            seconds: self.solving_seconds,
        })
    }

    /// Counting begins once there is a first solution.
    pub fn counting_task(&self, form: &PartitionForm, outcome: Option<&Outcome>) -> Option<CountTask> {
        let Outcome::Solved(first) = outcome? else {
            return None;
        };
        Some(CountTask {
            puzzle: form.puzzle.clone()?,
            first: first.clone(),
            seconds: self.counting_seconds,
        })
    }

    /// A puzzle that can be played, and has one solution, gets its level.
    pub fn review_task(&self, form: &PartitionForm, census: Option<&Census>) -> Option<ReviewTask> {
        let census = census.filter(|census| census.complete && census.count == 1)?;
        Some(ReviewTask {
            puzzle: form.puzzle.clone().filter(|puzzle| can_be_played(puzzle))?,
            solution: census.solutions.first()?.clone(),
        })
    }

    /// What Make unique would do, for a puzzle that can be played and has several solutions.
    pub fn unique_task(&self, form: &PartitionForm, census: Option<&Census>, exhibit: Exhibit) -> Option<UniqueTask> {
        let Exhibit::Solution { solution, .. } = exhibit else {
            return None;
        };
        census.filter(|census| census.count > 1)?;
        Some(UniqueTask {
            puzzle: form.puzzle.clone().filter(|puzzle| can_be_played(puzzle))?,
            solution: solution.clone(),
        })
    }

    /// The chosen solution: one of those counted, or the first while the count is still on its way.
    pub fn chosen<'a>(&self, outcome: Option<&'a Outcome>, census: Option<&'a Census>) -> Option<&'a Solution> {
        let Some(Outcome::Solved(first)) = outcome else {
            return None;
        };
        let counted = census.and_then(|census| census.solutions.get(self.solution));
        Some(counted.unwrap_or(first))
    }

    /// What the grid shows. Someone's own regions stand in for the first solution.
    pub fn exhibit<'a>(
        &self,
        outcome: Option<&'a Outcome>,
        census: Option<&'a Census>,
        judgement: Option<&'a Judgement>,
    ) -> Exhibit<'a> {
        if let Some(Judgement::Regions { regions, broken, .. }) = judgement
            && !regions.is_empty()
            && self.solution == 0
        {
            return Exhibit::Claim { regions, broken };
        }
        if let Some(solution) = self.chosen(outcome, census) {
            let previous = census.and_then(|census| census.solutions.get(self.solution.checked_sub(1)?));
            return Exhibit::Solution { solution, previous };
        }
        match outcome {
            Some(Outcome::Unsolvable(reason)) => Exhibit::Obstacle(reason),
            _ => Exhibit::Nothing,
        }
    }
}

/// What is drawn on the grid beside its marks and walls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exhibit<'a> {
    Nothing,
    Claim {
        regions: &'a [Vec<Cell>],
        broken: &'a [Broken],
    },
    Solution {
        solution: &'a Solution,
        /// The one before it among those counted, to show where they differ.
        previous: Option<&'a Solution>,
    },
    Obstacle(&'a Reason),
}

impl Exhibit<'_> {
    pub fn scene(self, layout: Rc<Layout>) -> RegionScene {
        let scene = match self {
            Self::Nothing => RegionScene::new(layout, Vec::new()),
            Self::Claim { regions, broken } => RegionScene::claimed(layout, regions, broken),
            Self::Solution { solution, previous } => RegionScene::solved(layout, solution, previous),
            Self::Obstacle(reason) => {
                RegionScene::new(layout, Vec::new()).blaming(reason.marks.iter().chain(&reason.cells))
            }
        };
        scene.with_distinct_neighbours()
    }
}

/// A click adds or removes a mark, and a drag carries one to the last free cell that it passed.
/// With no mark `missing`, a click on a free cell brings the nearest one there. But among holes, any number of marks
/// may be wanted, so there it adds one.
/// `None` while a press on a mark may still become either.
fn marks_after(layout: &Layout, missing: usize, stroke: &Stroke) -> Option<Vec<Cell>> {
    let first = stroke.first_cell();
    let is_open = |cell: Cell| layout.size().contains(cell) && !layout.is_hole(cell);
    let is_free = |cell: Cell| is_open(cell) && (cell == first || layout.mark_at(cell).is_none());
    let last_free = *stroke.cells.iter().rfind(|&&cell| is_free(cell))?;
    let mut marks = layout.marks().to_vec();
    match layout.mark_at(first) {
        Some(region) if stroke.cells.len() > 1 => marks[region.index()] = last_free,
        Some(_) if stroke.is_over => marks.retain(|&mark| mark != first),
        Some(_) => return None,
        None if missing > 0 || !layout.holes().is_empty() => marks.push(last_free),
        None => {
            let steps = |mark: &Cell| mark.row.abs_diff(first.row) + mark.col.abs_diff(first.col);
            *marks.iter_mut().min_by_key(|mark| steps(mark))? = last_free;
        }
    }
    Some(marks)
}

fn holding(link: &Link, marks: &[Cell], walls: &[Wall]) -> Link {
    link.with_value(Field::Marks, &Value::of_cells(marks))
        .with_value(Field::Walls, &Value::of_walls(walls))
}

fn dug(link: &Link, holes: &[Cell]) -> Link {
    link.with_value(Field::Holes, &Value::of_cells(holes))
}

/// The same grid and holes with only these marks: no walls, and no claim about the old puzzle.
fn afresh(link: &Link, marks: &[Cell]) -> Link {
    holding(link, marks, &[]).without(Field::Claim)
}

fn scatter(link: &Link, seed: u64) -> Link {
    let form = PartitionForm::read(link);
    match form.layout {
        Some(layout) => afresh(link, &scattered_marks(layout.open_cells(), form.wanted, seed)),
        None => afresh(link, &[]),
    }
}

fn drop_outside(link: &Link) -> Link {
    match PartitionForm::read(link).layout {
        Some(layout) => dug(&holding(link, layout.marks(), layout.walls()), layout.holes()),
        None => link.clone(),
    }
}

fn toggle_rectangle(link: &Link) -> Link {
    if link.is_rectangle() {
        link.without(Field::Rows).without(Field::Cols)
    } else {
        as_rectangle(link)
    }
}

/// The same grid, with its size told apart from its number of marks.
fn as_rectangle(link: &Link) -> Link {
    if link.is_rectangle() {
        return link.clone();
    }
    let side = link.text(Field::N);
    link.with(Field::Rows, side).with(Field::Cols, side)
}
