//! The fields' values once they are read, and before they are checked.

use std::collections::BTreeMap;

use super::fields::Field;
use super::named::Named;
use crate::puzzles::grid::{Cell, Pair, Shape};
use crate::puzzles::knight::Piece;
use crate::puzzles::partition::Wall;

/// One field's value. There is a variant for each kind that a field can hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Whole(i128),
    Cell(Pair),
    Cells(Vec<Pair>),
    Walls(Vec<[Pair; 2]>),
    Numbers(Vec<i128>),
    Piece(Piece),
    Flag(bool),
    Seconds(f64),
    /// Also a choice's name, or an answer.
    Text(String),
}

impl Value {
    pub fn of_cells(cells: &[Cell]) -> Self {
        Self::Cells(cells.iter().map(|cell| cell.pair()).collect())
    }

    pub fn of_walls(walls: &[Wall]) -> Self {
        Self::Walls(walls.iter().map(|wall| wall.pairs()).collect())
    }

    pub fn is_empty_list(&self) -> bool {
        match self {
            Self::Cells(cells) => cells.is_empty(),
            Self::Walls(walls) => walls.is_empty(),
            Self::Numbers(numbers) => numbers.is_empty(),
            _ => false,
        }
    }

    /// Every cell that the value names.
    pub fn cells_mut(&mut self) -> &mut [Pair] {
        match self {
            Self::Cell(cell) => std::slice::from_mut(cell),
            Self::Cells(cells) => cells,
            Self::Walls(walls) => walls.as_flattened_mut(),
            _ => &mut [],
        }
    }
}

/// Some fields with their values. A list that was not given reads as empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Values(BTreeMap<Field, Value>);

impl Values {
    pub fn get(&self, field: Field) -> Option<&Value> {
        self.0.get(&field)
    }

    pub fn set(&mut self, field: Field, value: Value) {
        self.0.insert(field, value);
    }

    pub fn with(mut self, field: Field, value: Value) -> Self {
        self.set(field, value);
        self
    }

    pub fn remove(&mut self, field: Field) -> Option<Value> {
        self.0.remove(&field)
    }

    /// Every cell that any value names.
    pub fn cells_mut(&mut self) -> impl Iterator<Item = &mut Pair> {
        self.0.values_mut().flat_map(Value::cells_mut)
    }

    pub fn whole(&self, field: Field) -> Option<i128> {
        match self.get(field) {
            Some(&Value::Whole(number)) => Some(number),
            _ => None,
        }
    }

    pub fn cell(&self, field: Field) -> Option<Pair> {
        match self.get(field) {
            Some(&Value::Cell(cell)) => Some(cell),
            _ => None,
        }
    }

    /// The knight, unless another piece was given.
    pub fn piece(&self) -> Piece {
        match self.get(Field::Piece) {
            Some(&Value::Piece(piece)) => piece,
            _ => Piece::KNIGHT,
        }
    }

    pub fn cells(&self, field: Field) -> &[Pair] {
        match self.get(field) {
            Some(Value::Cells(cells)) => cells,
            _ => &[],
        }
    }

    pub fn walls(&self, field: Field) -> &[[Pair; 2]] {
        match self.get(field) {
            Some(Value::Walls(walls)) => walls,
            _ => &[],
        }
    }

    pub fn numbers(&self, field: Field) -> &[i128] {
        match self.get(field) {
            Some(Value::Numbers(numbers)) => numbers,
            _ => &[],
        }
    }

    pub fn flag(&self, field: Field) -> bool {
        self.get(field) == Some(&Value::Flag(true))
    }

    pub fn seconds(&self, field: Field) -> Option<f64> {
        match self.get(field) {
            Some(&Value::Seconds(seconds)) => Some(seconds),
            _ => None,
        }
    }

    pub fn text(&self, field: Field) -> Option<&str> {
        match self.get(field) {
            Some(Value::Text(text)) => Some(text),
            _ => None,
        }
    }

    pub fn choice<T: Named>(&self, field: Field) -> Option<T> {
        T::named(self.text(field)?)
    }

    /// The grid's size: `rows` and `cols` if both are given, or else `n`.
    pub fn shape(&self) -> Option<Shape> {
        match (self.whole(Field::Rows), self.whole(Field::Cols)) {
            (Some(rows), Some(cols)) => Some(Shape::Rectangle(rows, cols)),
            _ => self.whole(Field::N).map(Shape::Square),
        }
    }

    pub fn with_shape(self, shape: Shape) -> Self {
        match shape {
            Shape::Square(side) => self.with(Field::N, Value::Whole(side)),
            Shape::Rectangle(rows, cols) => self
                .with(Field::Rows, Value::Whole(rows))
                .with(Field::Cols, Value::Whole(cols)),
        }
    }
}
