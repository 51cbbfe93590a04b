//! The knight page's fields.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::has_unread_list;
use crate::puzzles::grid::{Cell, Pair, Shape};
use crate::puzzles::knight::results::preview::Preview;
use crate::puzzles::knight::{Board, Knight, LONGEST_SIDE, Piece, Quantity};
use crate::reading::draft::Problem;
use crate::reading::fault::Fault;
use crate::reading::fields::{Field, Kind};
use crate::reading::link::Link;
use crate::reading::link_fields::LinkFields;
use crate::reading::named::Scale;
use crate::reading::values::Value;

/// As much of the problem as the fields make sense of.
#[derive(Debug, PartialEq)]
pub struct KnightForm {
    pub faults: Vec<Fault>,
    pub board: Option<Rc<Board>>,
    pub start: Option<Cell>,
    /// The whole problem, once no field is at fault.
    pub knight: Option<Rc<Knight>>,
}

impl KnightForm {
    pub fn read(link: &Link) -> Self {
        let mut fields = LinkFields::of_problem(link);
        let piece = fields.values.piece();
        let board = read_board(&mut fields).map(|board| board.with_piece(piece));
        let mut start = None;
        if let Some(board) = &board
            && let Some(pair) = fields.values.cell(Field::Start)
        {
            start = board.size().locate(pair);
            fields.note(board.checked_start(pair));
        }
        let knight = match fields.problem(Kind::Knight) {
            Some(Problem::Knight(knight)) => Some(knight),
            _ => None,
        };
        Self {
            faults: fields.faults,
            board: board.map(Rc::new),
            start,
            knight: knight.map(Rc::new),
        }
    }

    pub fn is_on_board(&self, cell: Cell) -> bool {
        self.board.as_ref().is_some_and(|board| board.size().contains(cell))
    }

    /// Whether the cell is on the board, and no hole.
    pub fn is_square(&self, cell: Cell) -> bool {
        let board = self.board.as_deref();
        board.is_some_and(|board| board.size().contains(cell) && !board.is_hole(cell))
    }

    /// The board, if digging in it would lose nothing that was typed.
    pub fn board_to_dig(&self) -> Option<&Board> {
        if has_unread_list(&self.faults) {
            return None;
        }
        self.board.as_deref()
    }
}

/// Holes that lie outside are a fault, but the board is drawn without them.
fn read_board(fields: &mut LinkFields) -> Option<Board> {
    let shape: Shape = fields.values.shape()?;
    if let Some(board) = fields.note(Board::new(shape, fields.values.cells(Field::Holes))) {
        return Some(board);
    }
    let size = shape.checked(LONGEST_SIDE).ok()?;
    let mut holes: Vec<Pair> = fields.values.cells(Field::Holes).into();
    holes.retain(|&hole| size.locate(hole).is_some());
    Board::new(shape, &holes).ok()
}

/// What the page shows of its problem. A bad value here gets a message, but does not hold up the answer.
#[derive(Clone, PartialEq)]
pub struct HeatmapSettings {
    pub faults: Vec<Fault>,
    pub quantity: Quantity,
    pub scale: Scale,
    /// The number of moves after which the heatmap is shown.
    pub step: u64,
}

impl HeatmapSettings {
    pub fn read(link: &Link, knight: Option<&Knight>) -> Self {
        let mut fields = LinkFields::default();
        fields.read(link, Field::View.spec());
        fields.read(link, Field::Scale.spec());
        let mut step = 0;
        if let Some(knight) = knight {
            fields.values.set(Field::Moves, Value::Whole(knight.moves().into()));
            fields.read(link, Field::Step.spec());
            step = fields
                .values
                .whole(Field::Step)
                .map_or(knight.moves(), |step| step as u64);
        }
        Self {
            quantity: fields.values.choice(Field::View).unwrap_or(Quantity::Position),
            scale: fields.values.choice(Field::Scale).unwrap_or(Scale::Linear),
            step,
            faults: fields.faults,
        }
    }
}

/// The heatmap after `step` of the knight's moves.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HeatmapTask {
    pub knight: Rc<Knight>,
    pub step: u64,
    pub quantity: Quantity,
}

impl HeatmapTask {
    pub fn new(knight: Rc<Knight>, settings: &HeatmapSettings) -> Self {
        Self {
            knight,
            step: settings.step,
            quantity: settings.quantity,
        }
    }

    /// `None` at the start.
    pub fn one_move_earlier(&self) -> Option<Self> {
        Some(Self {
            step: self.step.checked_sub(1)?,
            ..self.clone()
        })
    }

    /// What to show until the heatmap is there, where a sketch would not mislead.
    pub fn preview(&self) -> Option<Preview> {
        Preview::new(&self.knight, self.step).filter(|_| self.quantity == Quantity::Position)
    }
}

/// The link's piece, without reading its board.
pub fn piece_of(link: &Link) -> Piece {
    let mut fields = LinkFields::default();
    fields.read(link, Field::Piece.spec());
    fields.values.piece()
}
