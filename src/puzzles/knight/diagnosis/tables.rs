//! Which of the textbook's tables someone's own table is.

use serde::{Deserialize, Serialize};

use crate::puzzles::grid::Cell;
use crate::puzzles::knight::textbook::Layer;
use crate::puzzles::knight::{Knight, Quantity};

/// Tables are compared on boards up to this side.
pub const LONGEST_SIDE: usize = 100;
/// A table is looked for among so many layers beyond the problem's own, and never beyond `MOST_MOVES`.
const SPARE_MOVES: u64 = 30;
const MOST_MOVES: u64 = 1000;
/// The relative error that doubles may gather on their way to an entry.
const ROUNDING: f64 = 1e-11;
/// A table whose squares are further than this from a layer's, on average and relatively, is not that layer.
const MOST_DISTANCE: f64 = 0.5;

/// An entry of someone's table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub value: f64,
    /// How far the true value may be, given the digits that were printed.
    pub leeway: f64,
}

/// What a table's entries are.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unit {
    Chances,
    Counts,
}

/// The layer that someone's table is nearest to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Likeness {
    pub quantity: Quantity,
    pub moves: u64,
    pub unit: Unit,
    pub differences: Vec<Difference>,
}

/// A square on which someone's table and the layer disagree.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub cell: Cell,
    pub given: f64,
    pub right: f64,
}

/// How far a layer is from someone's table. The fields are compared in order, so the later one breaks ties.
#[derive(PartialEq, PartialOrd)]
struct Remoteness {
    distance: f64,
    /// How far the layer's moves are from the problem's.
    moves_apart: u64,
}

/// The layer nearest to these entries, which are in reading order. `None` if they are like no layer.
/// Of layers that are equally near, it is the one whose moves are nearest to the problem's.
pub fn recognise(knight: &Knight, entries: &[Entry]) -> Option<Likeness> {
    let most_moves = (knight.moves + SPARE_MOVES).min(MOST_MOVES);
    let mut nearest = None;
    let mut to_beat = Remoteness {
        distance: MOST_DISTANCE,
        moves_apart: u64::MAX,
    };
    for quantity in [Quantity::Position, Quantity::Survival] {
        for layer in Layer::all(knight, quantity).take_while(|layer| layer.moves <= most_moves) {
            for unit in [Unit::Chances, Unit::Counts] {
                let (distance, differences) = compare(entries, &layer, unit);
                let remoteness = Remoteness {
                    distance,
                    moves_apart: layer.moves.abs_diff(knight.moves),
                };
                if remoteness < to_beat {
                    to_beat = remoteness;
                    nearest = Some(Likeness {
                        quantity,
                        moves: layer.moves,
                        unit,
                        differences,
                    });
                }
            }
        }
    }
    nearest
}

/// The mean relative distance over the squares where either table has something, and the squares that differ.
fn compare(entries: &[Entry], layer: &Layer, unit: Unit) -> (f64, Vec<Difference>) {
    let mut differences = Vec::new();
    let mut distance = 0.0;
    let mut filled = 0;
    for (cell, entry) in layer.size.cells().zip(entries) {
        let right = match unit {
            Unit::Chances => layer.chance(cell),
            Unit::Counts => layer.count(cell),
        };
        if !right.is_finite() {
            return (f64::INFINITY, Vec::new());
        }
        let given = entry.value;
        let gap = (given - right).abs();
        let agrees = gap <= entry.leeway + ROUNDING * right;
        if !agrees {
            // An entry that is no number is as far off as any can be.
            distance += (gap / given.abs().max(right)).min(1.0);
            differences.push(Difference { cell, given, right });
        }
        filled += usize::from(given != 0.0 || !agrees);
    }
    (distance / filled.max(1) as f64, differences)
}
