//! Someone's own table is recognised, however it was printed.

use std::rc::Rc;

use super::link;
use super::tab::run;
use crate::model::forms::knight::KnightForm;
use crate::model::tasks::CompareTask;
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::Quantity;
use crate::puzzles::knight::diagnosis::tables::{Likeness, Unit};
use crate::reading::layer::TableTrouble;

fn compare(fields: &str, table: &str) -> Result<Option<Likeness>, TableTrouble> {
    let knight = KnightForm::read(&link(&format!("#/knight?{fields}"))).knight.unwrap();
    let table = Rc::from(table);
    run(&CompareTask { knight, table })
}

/// What the table is, on the classic board, and where it is wrong.
fn verdict(table: &str) -> (Quantity, u64, Unit, Vec<Cell>) {
    let likeness = compare("n=3&k=2&r=0&c=0", table).unwrap().expect(table);
    let wrong = likeness.differences.iter().map(|difference| difference.cell).collect();
    (likeness.quantity, likeness.moves, likeness.unit, wrong)
}

#[test]
fn one_table_is_the_same_in_every_print() {
    for table in [
        "dp = [[0.03125, 0, 0.015625], [0, 0, 0], [0.015625, 0.0, 0]]",
        "[0.03125, 0, 0.015625]\n[0, 0, 0]\n[0.015625, 0, 0]\n",
        "array([[0.03125 , 0.      ,\n  0.015625],\n [0. , 0. , 0. ],\n [0.015625, 0. , 0. ]], dtype=float32)",
        "[[3.12e-02 0.00e+00 1.56e-02]\n [0.00e+00 0.00e+00 0.00e+00]\n [1.56e-02 0.00e+00 0.00e+00]]",
        "after move 2:\n0.0312 0.0000 0.0156 \n0.0000 0.0000 0.0000 \n0.0156 0.0000 0.0000 \n",
        "{{0.03125, 0, 0.015625}, {0, 0, 0}, {0.015625, 0, 0}}",
        "0,03125\t0\t0,015625\r\n0\t0\t0\r\n0,015625\t0\t0\r\n",
        "3.1%\t0%\t1.6%\t\n0%\t0%\t0%\t\n1.6%\t0%\t0%\t\n",
        "row,0,1,2\n0,0.03125,0,0.015625\n1,0,,0\n2,0.015625,0,0\n",
        "[[Fraction(1, 32), 0, Fraction(1, 64)], [0, 0, 0], [Fraction(1, 64), 0, 0]]",
        "dp[2] = [[np.float64(0.03125), 0, 1/64], [0, 0, 0], [1/64, 0, 0]]",
    ] {
        assert_eq!(
            verdict(table),
            (Quantity::Position, 2, Unit::Chances, vec![]),
            "{table}"
        );
    }
}

#[test]
fn the_table_its_move_and_its_unit_are_told_apart() {
    assert_eq!(
        verdict("2 0 1\n0 0 0\n1 0 0"),
        (Quantity::Position, 2, Unit::Counts, vec![])
    );
    assert_eq!(
        verdict("8 8 8\n8 0 8\n8 8 8"),
        (Quantity::Survival, 3, Unit::Counts, vec![])
    );
    assert_eq!(
        verdict(".25 .25 .25\n.25 0 .25\n.25 .25 .25"),
        (Quantity::Survival, 1, Unit::Chances, vec![])
    );
}

#[test]
fn squares_that_differ_are_named() {
    let (.., wrong) = verdict("0.0625 0.0625 0.0625\n0.0625 0.0625 0.0625\n0.0625 nan 0.0626");
    assert_eq!(wrong, [Cell::new(1, 1), Cell::new(2, 1), Cell::new(2, 2)]);
}

#[test]
fn what_is_no_table_of_the_board_gets_its_cause() {
    let trouble = |table: &str| compare("n=3&k=2&r=0&c=0", table).unwrap_err();
    assert_eq!(trouble("1 1 1\n1 1 1"), TableTrouble::WrongRows { found: 2, wanted: 3 });
    assert_eq!(trouble("[[1 ... 1]]"), TableTrouble::Abridged);
    assert!(matches!(
        trouble("1 1 1\n1 1\n1 1 1"),
        TableTrouble::WrongLength { row: 1, .. }
    ));
    assert!(matches!(
        trouble("1 1 1\n1 1 1\n1 x 1"),
        TableTrouble::NotANumber { row: 2, .. }
    ));
    assert_eq!(compare("n=3&k=2&r=0&c=0", "-1 -1 -1\n-1 -1 -1\n-1 -1 -1"), Ok(None));
}
