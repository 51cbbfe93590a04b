//! SVG paths along a grid's lines, and in its cells.

use super::UNIT;
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::Wall;

/// A whole cell, from its top left corner.
pub const SQUARE: &str = "h100v100h-100z";

/// The lines between all rows and columns.
pub fn inner_lines(size: Size) -> String {
    let (width, height) = extent(size);
    let across = (1..size.rows).map(|row| format!("M0 {row}00h{width}"));
    let down = (1..size.cols).map(|col| format!("M{col}00 0v{height}"));
    across.chain(down).collect()
}

pub fn outline(size: Size) -> String {
    let (width, height) = extent(size);
    format!("M0 0h{width}v{height}H0z")
}

/// The grid's width and height in the picture.
fn extent(size: Size) -> (f64, f64) {
    (size.cols as f64 * UNIT, size.rows as f64 * UNIT)
}

/// The path command that moves to the cell's top left corner. `UNIT` is 100, so two zeros scale a row or a column.
pub fn move_to(cell: Cell) -> String {
    format!("M{}00 {}00", cell.col, cell.row)
}

/// A path along each wall, which is the left or the top side of its second cell.
pub fn path_along(walls: &[Wall]) -> String {
    let mut path = String::new();
    for &Wall(first, second) in walls {
        path += &move_to(second);
        path += if first.row == second.row { "v100" } else { "h100" };
    }
    path
}

/// A path around a bar of this thickness along each wall. Its ends are pointed, so that bars meet without overlap.
pub fn path_around(walls: &[Wall], thickness: f64) -> String {
    let half = (thickness / 2.0 * 10.0).round() / 10.0;
    let length = UNIT - 2.0 * half;
    let upright = format!("l{half} {half}v{length:.1}l-{half} {half}-{half}-{half}v-{length:.1}z");
    let flat = format!("l{half} {half}h{length:.1}l{half}-{half}-{half}-{half}h-{length:.1}z");

    let mut path = String::new();
    for &Wall(first, second) in walls {
        path += &move_to(second);
        path += if first.row == second.row { &upright } else { &flat };
    }
    path
}

/// A path of `shape` in each cell.
pub fn path_at_each<'a>(cells: impl IntoIterator<Item = &'a Cell>, shape: &str) -> String {
    let mut path = String::new();
    for &cell in cells {
        path += &move_to(cell);
        path += shape;
    }
    path
}
