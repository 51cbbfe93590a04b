//! The knight page: its fields, and what a stroke on its board does.

use std::rc::Rc;

use super::form::{Fields, cells_text, has_unread_list, is_on, is_rectangle};
use super::link::Link;
use super::stroke::{Stroke, toggle};
use crate::puzzles::grid::{Cell, Pair};
use crate::puzzles::knight::heatmap::Quantity;
use crate::puzzles::knight::{Board, Knight, LONGEST_SIDE, MOST_MOVES};
use crate::reading::fault::{Fault, Field};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Place,
    Inspect,
    Dig,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Linear,
    Logarithmic,
}

pub const VIEWS: [(&str, Quantity); 2] = [("position", Quantity::Position), ("survival", Quantity::Survival)];
pub const SCALES: [(&str, Scale); 2] = [("linear", Scale::Linear), ("log", Scale::Logarithmic)];

/// As much of the problem as the fields make sense of. The board can be drawn before there is a knight on it.
#[derive(Debug, PartialEq)]
pub struct Setup {
    pub faults: Vec<Fault>,
    pub board: Option<Rc<Board>>,
    pub start: Option<Cell>,
    pub knight: Option<Rc<Knight>>,
}

impl Setup {
    pub fn new(link: &Link) -> Self {
        let mut fields = Fields::new(link);
        let shape = fields.shape(LONGEST_SIDE);
        let moves = fields.number(Field::Moves, 0, MOST_MOVES.into());
        let [rows, cols] = shape.map_or([LONGEST_SIDE as i128; 2], |shape| [shape.rows(), shape.cols()]);
        let start = fields
            .number(Field::Row, 0, rows - 1)
            .zip(fields.number(Field::Col, 0, cols - 1))
            .map(Pair::from);
        let mut holes = fields.cells(Field::Holes).unwrap_or_default();
        let board = shape.and_then(|shape| {
            fields.note(Board::new(shape, &holes)).or_else(|| {
                let size = shape.checked(LONGEST_SIDE).ok()?;
                holes.retain(|&hole| is_on(size, hole));
                Board::new(shape, &holes).ok()
            })
        });
        let knight = match (&board, moves, start) {
            (Some(board), Some(moves), Some(start)) => fields.note(Knight::new(board.clone(), moves, start)),
            _ => None,
        };
        let start = board
            .as_ref()
            .zip(start)
            .and_then(|(board, start)| board.size().locate(start));
        Self {
            knight: knight.filter(|_| fields.faults.is_empty()).map(Rc::new),
            faults: fields.faults,
            board: board.map(Rc::new),
            start,
        }
    }

    pub fn is_square(&self, cell: Cell) -> bool {
        self.board
            .as_ref()
            .is_some_and(|board| board.size().contains(cell) && !board.is_hole(cell))
    }

    /// The link after a stroke. The knight stays off holes, and holes out from under the knight.
    pub fn after(&self, link: &Link, tool: Tool, stroke: &Stroke) -> Option<Link> {
        let board = self.board.as_ref()?;
        match tool {
            Tool::Inspect => None,
            Tool::Place => {
                let square = stroke.cells.iter().rfind(|&&cell| !board.is_hole(cell))?;
                Some(link.with(Field::Row, square.row).with(Field::Col, square.col))
            }
            Tool::Dig if has_unread_list(&self.faults) => None,
            Tool::Dig => {
                let passed: Vec<Cell> = stroke
                    .cells
                    .iter()
                    .copied()
                    .filter(|&c| Some(c) != self.start || board.is_hole(c))
                    .collect();
                Some(link.with_optional(
                    Field::Holes,
                    &cells_text(toggle(board.holes(), &passed).into_iter().map(Cell::pair)),
                ))
            }
        }
    }
}

/// What the page shows of its problem. A bad value here gets a message, but does not hold up the answer.
pub struct Display {
    pub faults: Vec<Fault>,
    pub view: Quantity,
    pub scale: Scale,
    pub step: u64,
}

impl Display {
    pub fn new(link: &Link, moves: Option<u64>) -> Self {
        let mut fields = Fields::new(link);
        let (view, scale) = (fields.choice(Field::View, &VIEWS), fields.choice(Field::Scale, &SCALES));
        let step = link
            .get(Field::Step)
            .and(moves)
            .and_then(|moves| fields.number(Field::Step, 0, moves.into()));
        Self {
            faults: fields.faults,
            view,
            scale,
            step: step.map_or(moves.unwrap_or(0), |step| step as u64),
        }
    }
}

/// Switches between one field for the side, and one each for rows and columns.
pub fn toggle_rectangle(link: &Link) -> Link {
    if is_rectangle(link) {
        link.with(Field::N, link.text(Field::Rows))
            .without(&[Field::Rows, Field::Cols])
    } else {
        link.with(Field::Rows, link.text(Field::N))
            .with(Field::Cols, link.text(Field::N))
            .without(&[Field::N])
    }
}
