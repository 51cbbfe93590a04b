//! Where a person is on a board, and the strokes that their pointer and their keys make.

use super::stroke::{Spot, Stroke};
use crate::puzzles::grid::{Cell, Offset, Size};

/// What a pointer or a key did on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(Spot, Pointer),
    /// The pointer moved while it was pressed.
    Drag(Spot),
    /// The pointer moved with no button down. That ends a stroke whose release was never heard.
    Hover(Spot),
    Release,
    /// The press turned out to be something else, such as a pinch.
    Cancel,
    /// A key that moves by no offset presses the cell. With Shift, the others drag.
    Key {
        offset: Offset,
        is_shifted: bool,
    },
}

/// What pressed the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Mouse,
    /// It may be the first of a pinch, so it does nothing until it moves or lifts.
    DrawingFinger,
    /// It scrolls the page if it moves, so only its tap counts.
    ScrollingFinger,
}

/// The cell that is being read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointed {
    pub cell: Cell,
    pub is_by_key: bool,
}

pub struct Cursor {
    size: Size,
    /// Where the keys act.
    pub cell: Cell,
    pub pointed: Option<Pointed>,
    /// The stroke that the pointer is in the middle of.
    stroke: Option<(Stroke, Pointer)>,
    /// The stroke that Shift and the arrows have made so far. Any other key or press ends it.
    key_stroke: Option<Stroke>,
}

impl Cursor {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            cell: Cell::new(0, 0),
            pointed: None,
            stroke: None,
            key_stroke: None,
        }
    }

    /// Stays as near its cell as the new board allows.
    pub fn resize(&mut self, size: Size) {
        let cell = self.cell;
        *self = Self::new(size);
        self.cell = self.moved(cell, (0, 0));
    }

    pub fn is_finger_drawing(&self) -> bool {
        matches!(self.stroke, Some((_, Pointer::DrawingFinger)))
    }

    /// The stroke so far, if the gesture began it, took it further or ended it.
    /// With a tool that works `on_sides`, a drag by key leaves the cursor where it is.
    pub fn follow(&mut self, gesture: Gesture, on_sides: bool) -> Option<Stroke> {
        match gesture {
            Gesture::Press(spot, pointer) => self.press(spot, pointer),
            Gesture::Drag(spot) => self.drag(spot),
            Gesture::Hover(spot) => {
                self.point_at(spot);
                self.release()
            }
            Gesture::Release => self.release(),
            Gesture::Cancel => {
                self.stroke = None;
                self.key_stroke = None;
                None
            }
            Gesture::Key { offset, is_shifted } => self.press_key(offset, is_shifted, on_sides),
        }
    }

    fn point_at(&mut self, spot: Spot) {
        self.pointed = spot.cell(self.size).map(|cell| Pointed { cell, is_by_key: false });
    }

    fn press(&mut self, spot: Spot, pointer: Pointer) -> Option<Stroke> {
        let stroke = Stroke::new(self.size, spot)?;
        self.cell = stroke.first_cell();
        self.point_at(spot);
        self.key_stroke = None;
        self.stroke = Some((stroke.clone(), pointer));
        (pointer == Pointer::Mouse).then_some(stroke)
    }

    fn drag(&mut self, spot: Spot) -> Option<Stroke> {
        self.point_at(spot);
        let (stroke, pointer) = self.stroke.as_mut()?;
        if *pointer == Pointer::ScrollingFinger || !stroke.extend(spot) {
            return None;
        }
        self.cell = stroke.last_cell();
        Some(stroke.clone())
    }

    fn release(&mut self) -> Option<Stroke> {
        let (stroke, _) = self.stroke.take()?;
        Some(stroke.ended())
    }

    fn press_key(&mut self, offset: Offset, is_shifted: bool, on_sides: bool) -> Option<Stroke> {
        let from = self.cell;
        let to = self.moved(from, offset);
        let is_drag = is_shifted && from != to;
        self.cell = if is_drag && on_sides { from } else { to };
        self.pointed = Some(Pointed {
            cell: self.cell,
            is_by_key: true,
        });
        let so_far = self.key_stroke.take().filter(|_| is_drag);
        if !is_drag && offset != (0, 0) {
            return None;
        }

        let mut stroke = so_far.or_else(|| Stroke::new(self.size, Spot::centre(from)))?;
        stroke.extend(Spot::centre(to));
        if is_drag && !on_sides {
            self.key_stroke = Some(stroke.clone());
        }
        Some(stroke.ended())
    }

    /// The cell at an offset, or the nearest one on the board.
    fn moved(&self, cell: Cell, (down, right): Offset) -> Cell {
        let row = cell.row.saturating_add_signed(down).min(self.size.rows - 1);
        let col = cell.col.saturating_add_signed(right).min(self.size.cols - 1);
        Cell::new(row, col)
    }
}
