//! Setting a puzzle on the partition page: holes, and Make unique.

use std::rc::Rc;

use super::click;
use super::tab::{Tab, run};
use crate::model::editor::Edit;
use crate::model::forms::partition::PartitionForm;
use crate::model::pages::partition::{PartitionAction, PartitionTool};
use crate::model::tasks::{PartitionTask, UniqueTask};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::{Outcome, TIME_LIMIT};
use crate::reading::fields::Field;

fn press(tab: &mut Tab, tool: PartitionTool, row: usize, col: usize) {
    tab.send(PartitionAction::ChooseTool(tool));
    tab.send(PartitionAction::Stroke(click(Size::square(3), Cell::new(row, col))));
}

/// Presses Make unique, and returns the action that arrives once it is done.
fn start_making_unique(tab: &mut Tab) -> PartitionAction {
    let puzzle = PartitionForm::read(tab.session.link()).puzzle.unwrap();
    let Outcome::Solved(solution) = run(&PartitionTask {
        puzzle: puzzle.clone(),
        seconds: TIME_LIMIT,
    }) else {
        panic!("the puzzle has a solution");
    };
    let task = UniqueTask { puzzle, solution };
    tab.send(PartitionAction::MakeUnique(task.clone()));
    let made = Rc::new(run(&task));
    PartitionAction::MadeUnique(task, made)
}

#[test]
fn among_holes_the_number_of_marks_follows_those_placed() {
    let mut tab = Tab::at("#/partition?marks=0,0;0,2;2,2");
    press(&mut tab, PartitionTool::Holes, 0, 0);
    assert!(!tab.session.link().has(Field::Holes), "a mark is not dug away");

    press(&mut tab, PartitionTool::Holes, 1, 1);
    press(&mut tab, PartitionTool::Marks, 1, 1);
    assert_eq!(PartitionForm::read(tab.session.link()).puzzle, None);

    press(&mut tab, PartitionTool::Marks, 2, 0);
    let puzzle = PartitionForm::read(tab.session.link()).puzzle.unwrap();
    assert_eq!((puzzle.size(), puzzle.region_size()), (Size::square(3), 2));
}

#[test]
fn make_unique_is_one_undo() {
    let mut tab = Tab::at("#/partition?n=3&marks=0,0;1,1;2,2");
    let before = tab.address();
    let made = start_making_unique(&mut tab);
    tab.send(made);
    assert!(tab.session.link().has(Field::Walls));
    tab.send(Edit::Undo);
    assert_eq!(tab.address(), before);
}

#[test]
fn walls_for_a_puzzle_that_has_since_changed_are_dropped() {
    let mut tab = Tab::at("#/partition?marks=0,0;1,1;2,2");
    let late = start_making_unique(&mut tab);
    tab.type_in(Field::Marks, "0,0;1,1;2,1");
    tab.send(late);
    assert!(!tab.session.link().has(Field::Walls));
}
