//! The partition page.

mod edits;
mod grid_contents;

use std::rc::Rc;

use edits::{
    as_rectangle, cleared, drop_outside, marks_after, scatter, toggle_rectangle, with_holes, with_marks_and_walls,
};
use fastrand::Rng;
pub use grid_contents::GridContents;

use crate::api::judge::Judgement;
use crate::model::editor::Editor;
use crate::model::forms::partition::{PartitionForm, can_be_played};
use crate::model::stroke::{Stroke, toggle};
use crate::model::tasks::{CountTask, PartitionTask, ReviewTask, UniqueTask};
use crate::model::undo::Burst;
use crate::puzzles::partition::count::Census;
use crate::puzzles::partition::{Outcome, Puzzle, Solution, TIME_LIMIT};
use crate::reading::fields::Field;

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
            PartitionAction::Clear => editor.change(cleared(&link), Burst::Alone),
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
                    editor.change(
                        with_marks_and_walls(&link, puzzle.marks(), puzzle.walls()),
                        Burst::Alone,
                    );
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
                    let mut link = with_marks_and_walls(&before, &marks, layout.walls());
                    // Among holes, the number of marks follows the grid, once as many are placed as were wanted.
                    if !layout.holes().is_empty() && form.missing() == 0 {
                        link = as_rectangle(&link).with(Field::N, &marks.len().max(1).to_string());
                    }
                    editor.change(link, burst);
                }
            }
            PartitionTool::Walls if stroke.edges.is_empty() => {}
            PartitionTool::Walls => {
                let walls = toggle(layout.walls(), &stroke.edges);
                editor.change(with_marks_and_walls(&before, layout.marks(), &walls), burst);
            }
            PartitionTool::Holes => {
                let mut passed = stroke.cells.clone();
                passed.retain(|&cell| layout.size().contains(cell) && layout.mark_at(cell).is_none());
                if !passed.is_empty() {
                    editor.change(
                        with_holes(&as_rectangle(&before), &toggle(layout.holes(), &passed)),
                        burst,
                    );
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
    pub fn unique_task(
        &self,
        form: &PartitionForm,
        census: Option<&Census>,
        contents: GridContents,
    ) -> Option<UniqueTask> {
        let GridContents::Solution { solution, .. } = contents else {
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
    pub fn grid_contents<'a>(
        &self,
        outcome: Option<&'a Outcome>,
        census: Option<&'a Census>,
        judgement: Option<&'a Judgement>,
    ) -> GridContents<'a> {
        if let Some(Judgement::Regions { regions, broken, .. }) = judgement
            && !regions.is_empty()
            && self.solution == 0
        {
            return GridContents::Claim { regions, broken };
        }
        if let Some(solution) = self.chosen(outcome, census) {
            let previous = census.and_then(|census| census.solutions.get(self.solution.checked_sub(1)?));
            return GridContents::Solution { solution, previous };
        }
        match outcome {
            Some(Outcome::Unsolvable(reason)) => GridContents::Obstacle(reason),
            _ => GridContents::Nothing,
        }
    }
}
