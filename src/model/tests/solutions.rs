//! Which of a puzzle's solutions the partition page shows.

use super::tab::{Tab, run};
use crate::model::forms::partition::PartitionForm;
use crate::model::pages::partition::{GridContents, PartitionAction};
use crate::model::tasks::{CountTask, PartitionTask, VerdictTask};
use crate::puzzles::partition::count::Census;
use crate::puzzles::partition::{Outcome, TIME_LIMIT};
use crate::reading::fields::Field;

/// Two rows, or two columns.
const TWO_SOLUTIONS: &str = "#/partition?marks=0,0;1,1";

fn solve_and_count(tab: &Tab) -> (Outcome, Census) {
    let puzzle = PartitionForm::read(tab.session.link()).puzzle.unwrap();
    let seconds = TIME_LIMIT;
    let outcome = run(&PartitionTask {
        puzzle: puzzle.clone(),
        seconds,
    });
    let Outcome::Solved(first) = outcome.clone() else {
        panic!("the puzzle has a solution");
    };
    (outcome, run(&CountTask { puzzle, first, seconds }))
}

#[test]
fn the_chosen_solution_is_shown_beside_the_one_before() {
    let mut tab = Tab::at(TWO_SOLUTIONS);
    let (outcome, census) = solve_and_count(&tab);
    let [first, second] = &census.solutions[..] else {
        panic!("the puzzle has two solutions");
    };
    let shown = |tab: &Tab| tab.session.partition.grid_contents(Some(&outcome), Some(&census), None);
    assert_eq!(
        shown(&tab),
        GridContents::Solution {
            solution: first,
            previous: None
        }
    );

    tab.send(PartitionAction::ShowSolution(1));
    assert_eq!(
        shown(&tab),
        GridContents::Solution {
            solution: second,
            previous: Some(first)
        }
    );

    // While the count is on its way, there is only the first.
    assert_eq!(tab.session.partition.chosen(Some(&outcome), None), Some(first));
}

#[test]
fn choices_last_as_long_as_their_puzzle() {
    let mut tab = Tab::at(TWO_SOLUTIONS);
    tab.send(PartitionAction::ShowSolution(1));
    tab.send(PartitionAction::KeepCounting);

    tab.open("#/knight");
    tab.open("#/partition");
    tab.type_in(Field::Claim, "AB");
    assert_eq!(tab.session.partition.solution, 1);
    assert!(tab.session.partition.counting_seconds > TIME_LIMIT);

    tab.type_in(Field::Marks, "0,1;1,0");
    assert_eq!(tab.session.partition.solution, 0);
    assert_eq!(tab.session.partition.counting_seconds, TIME_LIMIT);
}

#[test]
fn a_claim_stands_in_for_the_first_solution_only() {
    let mut tab = Tab::at(TWO_SOLUTIONS);
    tab.type_in(Field::Claim, "AB\nBA");
    let (outcome, census) = solve_and_count(&tab);
    let judgement = run(&VerdictTask::new(tab.session.link()).unwrap()).unwrap();
    let shown = |tab: &Tab| {
        tab.session
            .partition
            .grid_contents(Some(&outcome), Some(&census), judgement.as_ref())
    };
    assert!(matches!(shown(&tab), GridContents::Claim { broken, .. } if !broken.is_empty()));

    tab.send(PartitionAction::ShowSolution(1));
    assert!(matches!(shown(&tab), GridContents::Solution { .. }));
}
