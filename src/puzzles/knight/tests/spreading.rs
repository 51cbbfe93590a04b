//! Where the knight is on large boards: the Chebyshev sum, and the preview.

use super::answer;
use super::boards::{knight_among_holes, plain_knight, with_piece};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::knight::methods::chebyshev;
use crate::puzzles::knight::methods::stepping::ScaledVector;
use crate::puzzles::knight::operator::component::LocalKnight;
use crate::puzzles::knight::operator::stencil::{Stencil, Window};
use crate::puzzles::knight::results::heatmap::Heatmap;
use crate::puzzles::knight::results::preview::Preview;
use crate::puzzles::knight::{Piece, Quantity};

#[test]
fn the_chebyshev_sum_is_within_its_error_of_plain_stepping() {
    let holes = [Cell::new(10, 11), Cell::new(45, 45), Cell::new(0, 90)];
    let mut knights = vec![
        plain_knight(150, 131, 1025, [40, 90]),
        plain_knight(140, 140, 6000, [0, 0]),
        plain_knight(61, 200, 3001, [60, 7]),
        plain_knight(50, 50, 7500, [20, 31]),
        knight_among_holes(Size { rows: 90, cols: 91 }, &holes, 2002, [9, 9]),
    ];
    knights.extend(Piece::all().map(|piece| with_piece(plain_knight(90, 101, 1027, [30, 41]), piece)));
    for knight in knights {
        let local = LocalKnight::new(&knight);
        let stencil = Stencil::unfolded(&local.component);
        let deadline = &mut Deadline::unlimited();
        let sum = chebyshev::position(&local, &stencil, answer(&knight), deadline);
        let sum = sum.unwrap().unwrap();
        let mut stepped = ScaledVector::exactly(stencil.unit(local.start));
        let everywhere = |_| Window::EVERYTHING;
        stepped.step(&stencil, knight.moves, &everywhere, deadline).unwrap();

        let error = (sum.error / sum.scale).to_f64();
        let rescale = (stepped.scale / sum.scale).to_f64();
        assert!(sum.error < sum.share_of_max_norm(&stencil, 1e-9), "{knight:?}");
        for index in stencil.indices() {
            let miss = (sum.values[index] - rescale * stepped.values[index]).abs();
            assert!(miss <= error, "{miss} is above {error} in {knight:?}");
        }
    }
}

#[test]
fn the_preview_is_near_the_true_map() {
    for knight in [
        plain_knight(130, 130, 200, [60, 70]),
        plain_knight(140, 200, 1501, [30, 150]),
        plain_knight(150, 130, 2000, [0, 0]),
        plain_knight(130, 131, 1_000_000_000_000, [5, 99]),
    ] {
        let size = knight.board.size;
        let shares = Preview::new(&knight, knight.moves).unwrap().shares();
        let map = Heatmap::new(&knight, Quantity::Position, &mut Deadline::unlimited()).unwrap();
        let (_, greatest) = map.range.unwrap();

        let colour = (knight.start.colour() + knight.moves as usize) % 2;
        for cell in size.cells().filter(|cell| cell.colour() == colour) {
            let decades = map.at(cell).decades_above(greatest);
            let truth = decades.map_or(0.0, |decades| 10_f64.powf(decades));
            let share = shares[size.index(cell)];
            assert!(
                (share - truth).abs() < 0.03,
                "{share} is not {truth} at {cell} in {knight:?}"
            );
        }
    }
}

#[test]
fn there_is_no_preview_where_it_could_mislead() {
    let knight = plain_knight(200, 200, 5000, [9, 9]);
    assert_eq!(Preview::new(&knight, 3), None);
    let holed = knight_among_holes(knight.board.size, &[Cell::new(50, 50)], 5000, [9, 9]);
    assert_eq!(Preview::new(&holed, 5000), None);
    assert_eq!(
        Preview::new(&with_piece(knight, Piece::leaper(2, 4).unwrap()), 5000),
        None
    );
    assert_eq!(Preview::new(&plain_knight(4, 1000, 5000, [0, 0]), 5000), None);
}
