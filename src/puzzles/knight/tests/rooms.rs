//! Rooms, doors, corridors and near-symmetries, where modes lie close together.

use fastrand::Rng;

use super::boards::{Start, knight_in_rooms};
use super::heatmaps::assert_map;
use super::oracles::{textbook_position, textbook_survival};
use super::{answer, assert_close};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::{Cell, Pair, Shape, Size};
use crate::puzzles::knight::methods::high_precision;
use crate::puzzles::knight::operator::component::LocalKnight;
use crate::puzzles::knight::results::curve::SurvivalCurve;
use crate::puzzles::knight::results::survival::{by_lone_mode, by_resolvent, by_stepping, in_high_precision};
use crate::puzzles::knight::{Board, Knight, MOST_MOVES, Piece, Quantity};
use crate::puzzles::wide_float::WideFloat;

/// Two rooms of one size, joined by a door or a corridor. One more hole may spoil the symmetry.
fn knight_in_twin_rooms(rng: &mut Rng, piece: Piece, side: usize, moves: u64) -> Knight {
    let wall = piece.reach() + rng.usize(..side);
    let size = Size {
        rows: side,
        cols: 2 * side + wall,
    };
    let width = piece.reach() + rng.usize(..2);
    let top = rng.usize(..=side - width);
    let is_wall = |cell: &Cell| (side..side + wall).contains(&cell.col) && !(top..top + width).contains(&cell.row);
    let mut holes: Vec<Pair> = size.cells().filter(is_wall).map(Cell::pair).collect();
    match rng.u8(..3) {
        0 => holes.push([0, 0]),
        1 => holes.push(Cell::new(top, side + rng.usize(..wall)).pair()),
        _ => {}
    }

    let board = Board::new(Shape::from(size), &holes).unwrap().with_piece(piece);
    let open: Vec<Cell> = size.cells().filter(|&cell| !board.is_hole(cell)).collect();
    Knight::new(board, moves.into(), open[rng.usize(..open.len())].pair()).unwrap()
}

fn pieces() -> [Piece; 5] {
    ["knight", "king", "wazir", "1,3", "2,3"].map(|name| name.parse().unwrap())
}

#[test]
fn answers_and_curves_agree_with_stepping() {
    let mut rng = Rng::with_seed(11);
    for piece in pieces().repeat(8) {
        let side = rng.usize(8..26);
        let moves = rng.u64(1025..30_000);
        let knight = knight_in_twin_rooms(&mut rng, piece, side, moves);
        let local = LocalKnight::new(&knight);
        if local.component.is_isolated() {
            continue;
        }
        let deadline = &mut Deadline::unlimited();
        let expected = by_stepping(&local, deadline).unwrap().unwrap();

        assert_close(answer(&knight), expected, 1e-10, &knight);
        assert_close(
            by_resolvent(&local, deadline).unwrap().unwrap(),
            expected,
            1e-11,
            &knight,
        );
        let &(stop, chance) = SurvivalCurve::new(&knight, deadline).unwrap().curve.last().unwrap();
        assert_close(chance, answer(&knight.after(stop)), 1e-5, &knight);
    }
}

#[test]
fn far_horizons_agree_with_high_precision() {
    let mut rng = Rng::with_seed(12);
    for piece in pieces() {
        for moves in [1_000_001, 1_000_000_000, MOST_MOVES - 1] {
            let knight = knight_in_twin_rooms(&mut rng, piece, 7, moves);
            let local = LocalKnight::new(&knight);
            if local.component.is_isolated() {
                continue;
            }
            let deadline = &mut Deadline::unlimited();
            let expected = in_high_precision(&local, deadline).unwrap();

            assert_close(answer(&knight), expected, 1e-10, &knight);
            assert_close(
                by_resolvent(&local, deadline).unwrap().unwrap(),
                expected,
                1e-11,
                &knight,
            );
        }
    }
}

#[test]
fn heatmaps_agree_with_the_textbook() {
    let mut rng = Rng::with_seed(13);
    for piece in pieces() {
        let moves = rng.u64(1025..3000);
        let knight = knight_in_twin_rooms(&mut rng, piece, 10, moves);
        assert_map(&knight, Quantity::Survival, &textbook_survival(&knight));
        assert_map(&knight, Quantity::Position, &textbook_position(&knight));
    }
}

#[test]
fn far_heatmaps_of_twin_rooms_agree_with_high_precision() {
    for moves in [1_000_000_000, MOST_MOVES - 1] {
        let knight = knight_in_rooms(&[8, 8], &[21, 20], moves, Start::FirstRoom);
        let LocalKnight { component, start, .. } = LocalKnight::new(&knight);
        let size = knight.board.size;
        for quantity in [Quantity::Survival, Quantity::Position] {
            let chosen = |cell: Cell| quantity == Quantity::Survival || cell == start;
            let chances = high_precision::advance(&component, &chosen, moves, &mut Deadline::unlimited()).unwrap();
            let mut expected = vec![WideFloat::ZERO; size.area()];
            for (cell, chance) in component.cells().zip(chances) {
                expected[size.index(component.board_cell(cell))] = chance;
            }
            assert_map(&knight, quantity, &expected);
        }
    }
}

#[test]
fn large_twin_rooms_are_answered_at_any_horizon() {
    let knight = knight_in_rooms(&[40, 40], &[31, 30], MOST_MOVES, Start::FirstRoom);
    let chance = by_resolvent(&LocalKnight::new(&knight), &mut Deadline::unlimited()).unwrap();
    assert!(chance.is_some());
}

#[test]
fn the_lone_mode_among_a_few_holes_agrees_with_the_resolvent() {
    let mut rng = Rng::with_seed(14);
    for name in ["knight", "king", "wazir", "2,3", "0,2"].repeat(4) {
        let size = Size {
            rows: rng.usize(50..70),
            cols: rng.usize(50..70),
        };
        let mut cell = || Cell::new(rng.usize(1..size.rows), rng.usize(1..size.cols)).pair();
        let board = Board::new(Shape::from(size), &[cell(), cell()]).unwrap();
        let starts = [cell(), [0, 0]];
        let moves = rng.i128(100_000..MOST_MOVES.into());
        let knight = Knight::new(board.with_piece(name.parse().unwrap()), moves, starts[rng.usize(..2)]).unwrap();

        let local = LocalKnight::new(&knight);
        let deadline = &mut Deadline::unlimited();
        let expected = by_resolvent(&local, deadline).unwrap().unwrap();
        assert_close(
            by_lone_mode(&local, deadline).unwrap().unwrap(),
            expected,
            1e-11,
            &knight,
        );
    }
}

#[test]
fn twin_rooms_have_no_lone_mode() {
    let knight = knight_in_rooms(&[40, 40], &[31, 30], MOST_MOVES, Start::FirstRoom);
    let chance = by_lone_mode(&LocalKnight::new(&knight), &mut Deadline::unlimited()).unwrap();
    assert!(chance.is_none());
}
