//! What counts as a problem, and what as a solution.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::puzzles::grid::{Cell, Pair, Size};
use crate::puzzles::invalid::{Flaw, Parameter};
use crate::puzzles::partition::check::{Rule, broken_rules};
use crate::puzzles::partition::generate::Order;
use crate::puzzles::partition::play::deduce::Level;
use crate::puzzles::partition::{Layout, Puzzle, Wall};

/// Sends a value as the page sends it to the worker. Postcard writes a struct as a tuple of its fields, so a tuple
/// can pose as one.
fn received<T: DeserializeOwned>(sent: &impl Serialize) -> Option<T> {
    let bytes = postcard::to_allocvec(sent).unwrap();
    postcard::from_bytes(&bytes).ok()
}

fn received_layout(size: Size, marks: &[Cell], walls: &[Wall]) -> Option<Layout> {
    received(&(size, Vec::<Cell>::new(), marks, walls))
}

#[test]
fn problems_reach_the_worker_unchanged() {
    let puzzle = Puzzle::new(None, &[[1, 1], [0, 0]], &[[[0, 0], [0, 1]]], &[]).unwrap();
    assert_eq!(received(&puzzle), Some(puzzle.clone()));
    assert_eq!(received(&*puzzle), Some(Layout::clone(&puzzle)));

    let order = Order::new(6, Level::Hard, -1).unwrap();
    assert_eq!(received(&order), Some(order));
}

#[test]
fn a_layout_checks_its_size() {
    for (rows, cols) in [(0, 0), (0, 3), (1, 101), (usize::MAX, usize::MAX)] {
        assert!(Layout::new(Size { rows, cols }, &[], &[]).is_err(), "{rows}×{cols}");
    }
    assert!(Layout::new(Size::square(100), &[], &[]).is_ok());

    // With no marks and no shape, it is the marks that are at fault, and not the side that follows from them.
    assert_eq!(Puzzle::new(None, &[], &[], &[]), Err(Flaw::Empty.of(Parameter::Marks)));
}

#[test]
fn a_deserialised_layout_is_checked() {
    let size = Size::square(2);
    let [a, b, c, d] = [0, 1, 2, 3].map(|index| size.cell(index));

    assert_eq!(received_layout(Size::square(0), &[], &[]), None);
    assert_eq!(received_layout(Size { rows: 1, cols: 101 }, &[], &[]), None);
    assert_eq!(received_layout(size, &[Cell::new(2, 0)], &[]), None);
    assert_eq!(received_layout(size, &[a, a], &[]), None);
    assert_eq!(received_layout(size, &[a], &[Wall(a, d)]), None);

    let untidy = received_layout(size, &[a], &[Wall(c, d), Wall(b, a), Wall(a, b)]).unwrap();
    assert_eq!(untidy.walls(), [Wall(a, b), Wall(c, d)]);
}

#[test]
fn a_deserialised_puzzle_is_checked() {
    let layout = |marks| Layout::new(Size::square(2), marks, &[]).unwrap();
    assert!(received::<Puzzle>(&layout(&[[0, 0], [0, 1]])).is_some());
    assert_eq!(received::<Puzzle>(&layout(&[])), None);
    assert_eq!(received::<Puzzle>(&layout(&[[0, 0], [0, 1], [1, 0]])), None);
}

#[test]
fn a_deserialised_order_is_checked() {
    let order = |side: usize| received::<Order>(&(side, Level::Easy, 7_u64, None::<u8>));
    assert_eq!(order(4), Some(Order::new(4, Level::Easy, 7).unwrap()));
    assert_eq!(order(3), None);
    assert_eq!(order(11), None);
}

#[test]
fn the_checker_names_each_broken_rule() {
    let puzzle = Puzzle::new(None, &[[0, 0], [1, 1]], &[[[0, 0], [0, 1]]], &[]).unwrap();
    let [a, b, c, d] = [0, 1, 2, 3].map(|index| puzzle.size().cell(index));
    let rules = |regions: &[Vec<Cell>]| -> Vec<Rule> {
        let broken = broken_rules(&puzzle, regions);
        broken.iter().map(|broken| broken.rule).collect()
    };

    assert_eq!(rules(&[vec![a, c], vec![b, d]]), []);
    assert_eq!(rules(&[vec![a, b], vec![c, d]]), [Rule::CrossesWall]);
    assert_eq!(
        rules(&[vec![a, d], vec![b, c]]),
        [Rule::Disconnected, Rule::SeveralMarks, Rule::NoMark, Rule::Disconnected]
    );
    assert_eq!(rules(&[vec![a, c], vec![c, d]]), [Rule::Uncovered, Rule::Overlap]);
    assert_eq!(rules(&[vec![a], vec![b, c, d]]), [Rule::WrongSize; 2]);
}

#[test]
fn holes_lie_on_the_grid_under_no_mark_and_leave_what_the_marks_can_share() {
    let puzzle = |holes: &[Pair]| Puzzle::new(Some(Size::square(3).into()), &[[0, 0], [2, 2]], &[], holes);
    let flaw = |holes: &[Pair]| puzzle(holes).map_err(|invalid| (invalid.parameter, invalid.flaw)).err();
    assert_eq!(puzzle(&[[1, 1], [1, 1]]).unwrap().region_size(), 4);
    assert_eq!(
        flaw(&[[3, 0]]),
        Some((Parameter::Holes, Flaw::OffGrid([3, 0], Size::square(3))))
    );
    assert_eq!(
        flaw(&[[0, 0]]),
        Some((Parameter::Marks, Flaw::MarkOnHole(Cell::new(0, 0))))
    );
    assert_eq!(
        flaw(&[[1, 1], [0, 1]]),
        Some((Parameter::Marks, Flaw::Indivisible { marks: 2, cells: 7 }))
    );

    let row = |row: usize| Vec::from_iter((0..3).map(|col| Cell::new(row, col)));
    let regions = [
        [row(0), vec![Cell::new(1, 1)]].concat(),
        [row(2), vec![Cell::new(1, 2)]].concat(),
    ];
    let broken = broken_rules(&puzzle(&[[1, 1]]).unwrap(), &regions);
    let found = Vec::from_iter(broken.into_iter().map(|broken| (broken.rule, broken.cells)));
    assert_eq!(
        found,
        [
            (Rule::Uncovered, vec![Cell::new(1, 0)]),
            (Rule::CoversHole, vec![Cell::new(1, 1)])
        ]
    );
}
