//! What is drawn over a chessboard's heatmap: the squares' rims, the losses, the best start and the knight.

use crate::model::colour::Colour;
use crate::model::picture::paths::{SQUARE, move_to, path_at_each};
use crate::model::picture::{LONGEST_LABELLED, ROUNDED, UNIT, centre, has_cells};
use crate::puzzles::grid::{Cell, Offset, Size};
use crate::puzzles::knight::results::losses::{self, Loss};
use crate::puzzles::knight::{Board, Piece};

/// A light square and a dark one.
pub const SQUARES: [Colour; 2] = [Colour([0xf3, 0xe4, 0xc6, 0xff]), Colour([0xc9, 0xa7, 0x7c, 0xff])];
pub const LOST: &str = "#d0604a";
const GOLD: &str = "#ffc933";
const OUTLINE: &str = "#1b1b1b";

/// The margin's width, as a share of the board's longest side.
const MARGIN_SHARE: f64 = 0.075;
/// The greatest loss fills so much of a hole's width.
const LARGEST_IN_HOLE: f64 = 0.6;

// Paths from the top left corner of a square.
/// The rounded window through which the heatmap shows.
const WINDOW: &str = "m23 11h54a12 12 0 0 1 12 12v54a12 12 0 0 1-12 12h-54a12 12 0 0 1-12-12v-54a12 12 0 0 1 12-12z";
const STAR: &str = "m82 2l4.7 10.5 11.4 1.2-8.5 7.7 2.4 11.2-10-5.7-10 5.7 2.4-11.2-8.5-7.7 11.4-1.2z";

/// The knight's outline, in a box of 100 by 100.
const KNIGHT: &str = "M22 92H82V83H77C81 54 77 25 51 18L47 7L41 17L33 10L31 23C24 31 20 41 13 53C11 59 18 65 24 61L30 56\
C36 56 42 53 46 48C46 61 31 68 28 83H22ZM28 83H77M35 33h1";
const KING: &str = "M22 92H78V83H22ZM28 83C26 66 10 58 15 44C20 32 38 33 45 45C41 37 43 28 50 28C57 28 59 37 55 45\
C62 33 80 32 85 44C90 58 74 66 72 83M50 28V7M41 15H59";
/// Any other piece gets a plain outline.
const PAWN: &str =
    "M22 92H78V83H72C70 68 61 61 59 48H66V41H60A16 16 0 1 0 40 41H34V48H41C39 61 30 68 28 83H22ZM28 83H72";
/// The ring that finds the knight on a large board is one part in so many of the board.
const RINGS_A_SIDE: f64 = 22.0;

/// The margin's width, in squares.
pub fn margin(size: Size) -> f64 {
    if size.longest_side() > losses::LONGEST_SIDE {
        return 0.0;
    }
    MARGIN_SHARE * size.longest_side() as f64
}

/// The margin has a lane for each step beyond the board. This is its width, in squares.
fn lane(board: &Board) -> f64 {
    margin(board.size()) / board.piece().reach() as f64
}

/// Each square's rim in its own colour, so that a chessboard stays one under any heatmap.
pub fn rims(size: Size) -> String {
    let mut tiles = String::new();
    for cell in Size::square(2).cells() {
        let corner = move_to(cell);
        let colour = SQUARES[cell.colour()].hex();
        tiles += &format!(r#"<path fill-rule="evenodd" fill="{colour}" d="{corner}{SQUARE}{corner}{WINDOW}"/>"#);
    }
    let pattern =
        format!(r#"<pattern id="rims" width="200" height="200" patternUnits="userSpaceOnUse">{tiles}</pattern>"#);
    let extent = format!(r#"width="{}00" height="{}00""#, size.cols, size.rows);
    // The edge covers what rounding to pixels leaves of the heat below.
    let edge = format!(r#"stroke="{}" stroke-width="3""#, SQUARES[1].hex());
    format!(r#"{pattern}<rect {extent} fill="url(#rims)" {edge}/>"#)
}

/// A dot wherever the knight is lost, with an area in proportion to that chance.
pub fn losses(board: &Board, losses: &[Loss]) -> String {
    let greatest = losses.iter().map(|loss| loss.chance).fold(0.0, f64::max);
    let lane = lane(board) * UNIT;
    let largest_radius = lane.min(LARGEST_IN_HOLE * UNIT) / 2.0;

    let mut dots = String::new();
    for loss in losses {
        let (x, y) = landing_point(board, loss.place);
        let radius = largest_radius * (loss.chance / greatest).sqrt();
        dots += &format!(r#"<circle cx="{x:.0}" cy="{y:.0}" r="{radius:.1}"/>"#);
    }
    format!(r#"<g class="losses" fill="{LOST}">{dots}</g>"#)
}

/// The x and y of a place on the board or beyond it.
pub fn landing_point(board: &Board, (row, col): Offset) -> (f64, f64) {
    let size = board.size();
    let lane = lane(board);
    let along = |at: isize, side: usize| {
        let middle = at as f64 + 0.5;
        let on_board = middle.clamp(0.0, side as f64);
        (on_board + (middle - on_board) * lane) * UNIT
    };
    (along(col, size.cols), along(row, size.rows))
}

/// A star on each square, or on a board too large for that, a ring around them.
pub fn best_starts(size: Size, squares: &[Cell]) -> String {
    if !has_cells(size) {
        return squares.iter().map(|&square| ring(size, square, GOLD)).collect();
    }
    let stars = path_at_each(squares, STAR);
    format!(r#"<path fill="{GOLD}" stroke="{OUTLINE}" stroke-width="2" d="{stars}"/>"#)
}

/// The piece, within its own square. Above a label or a colour, it is small enough to leave them in view.
pub fn piece(board: &Board, square: Cell, is_on_heat: bool) -> String {
    // The anchor is the point of its box that stands on the square's middle.
    const ANCHOR_X: f64 = 48.0;
    let size = board.size();
    let is_labelled = size.longest_side() <= LONGEST_LABELLED;
    let (scale, anchor_y) = if is_on_heat { (0.52, 80.0) } else { (0.9, 50.0) };

    let (x, y) = centre(square);
    let left = x - ANCHOR_X * scale;
    let top = y - anchor_y * scale;
    let transform = format!("translate({left:.0} {top:.0}) scale({scale})");
    let piece = format!(r#"<g transform="{transform}">{}</g>"#, piece_outline(board.piece()));
    if is_labelled {
        piece
    } else {
        piece + &ring(size, square, "#fff")
    }
}

/// The piece in a box of 100 by 100.
pub fn piece_outline(piece: Piece) -> String {
    let path = match piece {
        Piece::KNIGHT => KNIGHT,
        Piece::KING => KING,
        _ => PAWN,
    };
    format!(r##"<path d="{path}" fill="#fff" stroke="{OUTLINE}" stroke-width="5" {ROUNDED}/>"##)
}

/// A thin ring that leads the eye to a small square, and hides nothing.
fn ring(size: Size, square: Cell, colour: &str) -> String {
    let (x, y) = centre(square);
    let radius = UNIT * (size.longest_side() as f64 / RINGS_A_SIDE / 2.0).max(0.85);
    let circle = |colour: &str, width: u32| {
        let stroke = format!(r#"stroke="{colour}" stroke-width="{width}" vector-effect="non-scaling-stroke""#);
        format!(r#"<circle cx="{x}" cy="{y}" r="{radius:.0}" fill="none" {stroke}/>"#)
    };
    circle(OUTLINE, 4) + &circle(colour, 2)
}
