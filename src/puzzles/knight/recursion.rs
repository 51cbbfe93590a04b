//! The calls that the textbook's recursive function makes, with and without memoisation.

use super::textbook::Layer;
use super::{Knight, Quantity};
use crate::puzzles::grid::Cell;

/// One call: the probability of staying on the board from this square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Call {
    pub square: Cell,
    /// The place of the call that made it, in the level above.
    pub caller: usize,
    /// Whether an earlier call has asked the same question.
    pub is_repeat: bool,
}

/// The calls with each number of moves left, from the most to none. A move that leaves the board makes no call.
#[derive(Debug, PartialEq)]
pub struct CallTree {
    pub levels: Vec<Vec<Call>>,
}

impl CallTree {
    /// With memoisation, a repeated question is looked up, and so makes no further calls.
    pub fn new(knight: &Knight, is_memoised: bool) -> Self {
        let first = Call {
            square: knight.start,
            caller: 0,
            is_repeat: false,
        };
        let mut levels = vec![vec![first]];
        for depth in 0..knight.moves as usize {
            let mut level: Vec<Call> = Vec::new();
            for (caller, call) in levels[depth].iter().enumerate() {
                if is_memoised && call.is_repeat {
                    continue;
                }
                let mut squares = Vec::from_iter(knight.board.landings(call.square));
                squares.sort_unstable();
                for square in squares {
                    let is_repeat = level.iter().any(|earlier| earlier.square == square);
                    level.push(Call {
                        square,
                        caller,
                        is_repeat,
                    });
                }
            }
            levels.push(level);
        }
        Self { levels }
    }

    pub fn calls(&self) -> usize {
        self.levels.iter().map(Vec::len).sum()
    }
}

/// How many calls there are without memoisation, for a tree that is too large to build.
pub fn count_calls(knight: &Knight) -> f64 {
    let layers = Layer::all(knight, Quantity::Survival).take(knight.moves as usize + 1);
    layers.map(|layer| layer.count(knight.start)).sum()
}
