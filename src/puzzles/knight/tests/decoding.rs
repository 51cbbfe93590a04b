//! A problem that arrives through serde is checked like any other.

use super::boards::knight_among_holes;
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::knight::{Knight, LONGEST_SIDE, MOST_MOVES};

const HOLE: Cell = Cell::new(1, 2);

fn valid_knight() -> Knight {
    knight_among_holes(Size { rows: 3, cols: 5 }, &[HOLE, Cell::new(2, 4)], 7, [0, 1])
}

/// Encodes and decodes a knight, as on its way to the worker. `None` if it is refused.
fn sent(knight: &Knight) -> Option<Knight> {
    let bytes = postcard::to_allocvec(knight).unwrap();
    postcard::from_bytes(&bytes).ok()
}

#[test]
fn a_valid_knight_arrives_unchanged() {
    assert_eq!(sent(&valid_knight()), Some(valid_knight()));
}

#[test]
fn a_knight_off_the_board_or_on_a_hole_is_refused() {
    for start in [Cell::new(3, 0), Cell::new(0, 5), HOLE] {
        let mut knight = valid_knight();
        knight.start = start;
        assert_eq!(sent(&knight), None);
    }
}

#[test]
fn too_many_moves_are_refused() {
    assert_eq!(sent(&valid_knight().after(MOST_MOVES + 1)), None);
}

#[test]
fn an_oversized_board_is_refused() {
    let mut knight = valid_knight();
    knight.board.size.cols = LONGEST_SIDE + 1;
    assert_eq!(sent(&knight), None);
}

#[test]
fn a_hole_off_the_board_is_refused() {
    let mut knight = valid_knight();
    knight.board.holes.push(Cell::new(3, 0));
    assert_eq!(sent(&knight), None);
}

#[test]
fn holes_are_put_back_in_order() {
    let mut knight = valid_knight();
    knight.board.holes.push(HOLE);
    assert_eq!(sent(&knight), Some(valid_knight()));
}
