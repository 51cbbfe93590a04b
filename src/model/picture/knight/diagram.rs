//! A chessboard without a heatmap, as a lesson or an exercise draws it.

use super::chess_figures::{self, SQUARES, landing_point};
use super::{crowd, jumps};
use crate::model::picture::drawing::Drawing;
use crate::model::picture::paths::{SQUARE, path_at_each};
use crate::model::picture::{ACCENT, ALERT, UNIT, centre, line, rectangle, terrain, text};
use crate::puzzles::grid::{Cell, Shape};
use crate::puzzles::knight::results::simulation::{Crowd, Walker};
use crate::puzzles::knight::{Board, Piece};

/// Beyond this side, squares are a few pixels wide and a chequer would shimmer.
const LONGEST_CHEQUERED: usize = 64;
/// How far a dot or a cross may stick out of the margin, in squares.
const OVERHANG: f64 = 0.12;
/// The squares are light in both themes.
const INK: &str = "#14171c";
const MARKED: &str = "#f4b532";

pub struct Diagram<'a> {
    board: &'a Board,
    elements: String,
    /// Whether something is drawn beyond the squares.
    needs_margin: bool,
}

impl<'a> Diagram<'a> {
    pub fn new(board: &'a Board) -> Self {
        let size = board.size();
        let [width, height] = [size.cols, size.rows].map(|side| side as f64 * UNIT);
        let mut elements = rectangle(0.0, 0.0, width, height, &SQUARES[0].hex(), 1.0);
        if size.longest_side() <= LONGEST_CHEQUERED {
            let dark = Vec::from_iter(size.cells().filter(|cell| cell.colour() == 1));
            elements += &filled(&dark, &SQUARES[1].hex());
        }
        Self {
            board,
            elements: elements + &terrain::holes(board.holes()),
            needs_margin: false,
        }
    }

    pub fn with_piece(self, square: Cell) -> Self {
        let piece = chess_figures::piece(self.board, square, false);
        self.with(&piece)
    }

    /// An arrow for each move from the square, and a cross where a move leaves the board.
    pub fn with_moves(self, square: Cell) -> Self {
        let arrows = jumps::figures(self.board, square, 2.0);
        self.with(&arrows).with_margin()
    }

    /// Colours these squares, and frames them, so that colour is not needed.
    pub fn marking(self, squares: &[Cell]) -> Self {
        let frames = line(&path_at_each(squares, "m5 5h90v90h-90z"), INK, 4.0, "");
        self.with(&filled(squares, MARKED)).with(&frames)
    }

    /// Writes in each open square. A label such as `3/8` becomes a fraction of two lines.
    pub fn labelled(self, label: impl Fn(Cell) -> String) -> Self {
        let squares = self.board.size().cells().filter(|&cell| !self.board.is_hole(cell));
        let labels: String = squares.map(|cell| written(cell, &label(cell))).collect();
        self.with(&format!(r#"<g font-weight="600">{labels}</g>"#))
    }

    pub fn with_crowd(self, crowd: &Crowd) -> Self {
        let dot = if crowd.walkers.len() > 1000 { 3 } else { 10 };
        let dots = crowd::dots(self.board, crowd, dot);
        self.with(&dots).with_margin()
    }

    /// The way that one piece has gone, and the piece itself or a cross at its end.
    pub fn with_path(self, path: &[Walker]) -> Self {
        let point = |walker: &Walker| match *walker {
            Walker::On(cell) => centre(cell),
            Walker::Lost(place) => landing_point(self.board, place),
        };
        let points = Vec::from_iter(path.iter().map(point));
        let way: String = points.iter().map(|(x, y)| format!("{x:.0} {y:.0} ")).collect();
        let (x, y) = points[points.len() - 1];
        let diagram = self.with(&line(&format!("M{way}"), ACCENT, 7.0, "")).with_margin();
        match path[path.len() - 1] {
            Walker::On(cell) => diagram.with_piece(cell),
            Walker::Lost(_) => diagram.with(&line(&format!("M{x} {y}m-9-9l18 18m0-18l-18 18"), ALERT, 7.0, "")),
        }
    }

    fn with(mut self, elements: &str) -> Self {
        self.elements += elements;
        self
    }

    fn with_margin(mut self) -> Self {
        self.needs_margin = true;
        self
    }

    pub fn drawing(self) -> Drawing {
        let size = self.board.size();
        let margin = if self.needs_margin {
            chess_figures::margin(size) + OVERHANG
        } else {
            0.0
        };
        Drawing::of_board(size, margin, self.elements).with_axes(size)
    }
}

/// How a piece moves: it stands in the middle, and each square that it can reach is marked.
pub fn moves_of(piece: Piece) -> Drawing {
    let middle = Cell::new(piece.reach(), piece.reach());
    let side = 2 * piece.reach() as i128 + 1;
    let board = Board::new(Shape::Square(side), &[]).expect("no piece reaches far");
    let board = board.with_piece(piece);
    let reached = Vec::from_iter(board.landings(middle));
    let diagram = Diagram::new(&board).marking(&reached).with_piece(middle);
    Drawing::of_board(board.size(), 0.0, diagram.elements)
}

fn filled(squares: &[Cell], colour: &str) -> String {
    format!(r#"<path fill="{colour}" d="{}"/>"#, path_at_each(squares, SQUARE))
}

fn written(square: Cell, label: &str) -> String {
    let (x, y) = centre(square);
    let Some((above, below)) = label.split_once('/') else {
        return text(x, y, 44.0, "middle", INK, &label);
    };
    let font = 34_f64.min(130.0 / below.len() as f64);
    let half = 0.34 * font * below.len() as f64;
    let bar = line(&format!("M{:.0} {y}h{:.0}", x - half, 2.0 * half), INK, 2.5, "");
    text(x, y - 20.0, font, "middle", INK, &above) + &bar + &text(x, y + 20.0, font, "middle", INK, &below)
}
