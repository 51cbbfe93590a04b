//! The slow way that needs no trust: 31 digits and an exponent for each square, and nothing is ever subtracted.
//!
//! A vector here has one entry for each cell of the component, in reading order.

use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::operator::component::Component;
use crate::puzzles::wide_float::WideFloat;

/// Squaring keeps two matrices of about this side, at 24 bytes an entry.
const MOST_SQUARES_OF_A_COLOUR: usize = 1200;
/// The relative error that stopping early may bring.
const TOLERANCE: f64 = 1e-13;
/// What two moves cost on one square, in the deadline's units.
const WORK_OF_TWO_MOVES: usize = 200;
/// What one term of an inner product costs, in the deadline's units.
const WORK_OF_A_TERM: usize = 20;

/// A^`moves` applied to the vector that is 1 on the cells `chosen`.
pub fn advance(
    component: &Component,
    chosen: &dyn Fn(Cell) -> bool,
    moves: u64,
    deadline: &mut Deadline,
) -> Result<Vec<WideFloat>, OutOfTime> {
    let graph = Graph::new(component);
    let indicator = |cell: Cell| if chosen(cell) { WideFloat::ONE } else { WideFloat::ZERO };
    let mut vector: Vec<WideFloat> = component.cells().map(indicator).collect();
    if moves % 2 == 1 {
        vector = graph.step(&vector);
    }

    let power = moves / 2;
    let most_steps = steps_before_squaring(component);
    for done in 0..power {
        let power_left = power - done;
        if done > most_steps {
            return by_squaring(component, &graph, vector, power_left, deadline);
        }

        deadline.spend(WORK_OF_TWO_MOVES * component.squares)?;
        let next = graph.step(&graph.step(&vector));
        if let Some(rate) = settled_rate(&vector, &next, power_left) {
            let factor = rate.pow(power_left);
            return Ok(vector.into_iter().map(|value| value * factor).collect());
        }
        vector = next;
    }
    Ok(vector)
}

/// Stepping goes on for about as long as squaring would take, in the hope that the vector settles first.
fn steps_before_squaring(component: &Component) -> u64 {
    let squares = component.squares;
    if squares > component.colours * MOST_SQUARES_OF_A_COLOUR {
        return u64::MAX;
    }
    squares.pow(2) as u64 / 8
}

/// The factor from `before` to `after`, if the squares agree on it closely enough to raise it to `power`.
///
/// If A²v lies between a·v and b·v on every square, then (A²)^k v lies between a^k v and b^k v (Collatz–Wielandt).
fn settled_rate(before: &[WideFloat], after: &[WideFloat], power: u64) -> Option<WideFloat> {
    let first = before.iter().position(|value| !value.is_zero())?;
    let rate = after[first] / before[first];

    for (&before, after) in before.iter().zip(after) {
        let deviation = after.relative_to(before * rate);
        if deviation * power as f64 >= TOLERANCE {
            return None;
        }
    }
    Some(rate)
}

/// (A²)^`power` `vector`, by repeated squaring. Two moves keep the colour, so each colour has a matrix of its own.
fn by_squaring(
    component: &Component,
    graph: &Graph,
    mut vector: Vec<WideFloat>,
    power: u64,
    deadline: &mut Deadline,
) -> Result<Vec<WideFloat>, OutOfTime> {
    for colour in 0..component.colours {
        let squares = squares_of_colour(component, colour);
        let values: Vec<WideFloat> = squares.iter().map(|&square| vector[square]).collect();
        if values.iter().all(|value| value.is_zero()) {
            continue;
        }

        let values = graph.two_moves(&squares).apply_power(power, values, deadline)?;
        for (&square, value) in squares.iter().zip(values) {
            vector[square] = value;
        }
    }
    Ok(vector)
}

/// Where a vector keeps the cells of one colour.
fn squares_of_colour(component: &Component, colour: usize) -> Vec<usize> {
    let mut squares = Vec::new();
    for (square, cell) in component.cells().enumerate() {
        if component.colour(cell) == colour {
            squares.push(square);
        }
    }
    squares
}

/// The knight's graph on a component, whose squares are numbered in reading order.
struct Graph {
    /// For each square, the squares a move away.
    neighbours: Vec<Vec<u32>>,
    /// Each jump has a chance of 2 to the minus this.
    bits_per_move: i64,
}

impl Graph {
    fn new(component: &Component) -> Self {
        let size = component.size;
        let mut numbers = vec![0; size.area()];
        for (number, cell) in (0..).zip(component.cells()) {
            numbers[size.index(cell)] = number;
        }

        let mut neighbours = Vec::with_capacity(component.squares);
        for cell in component.cells() {
            let landings = component.landings(cell);
            neighbours.push(landings.map(|to| numbers[size.index(to)]).collect());
        }
        let bits_per_move = component.piece.bits_per_move().into();
        Self {
            neighbours,
            bits_per_move,
        }
    }

    /// One move: A applied to `vector`.
    fn step(&self, vector: &[WideFloat]) -> Vec<WideFloat> {
        let average = |neighbours: &Vec<u32>| {
            let sum: WideFloat = neighbours.iter().map(|&to| vector[to as usize]).sum();
            sum.shifted(-self.bits_per_move)
        };
        self.neighbours.iter().map(average).collect()
    }

    /// The rows and columns of A² for these squares.
    fn two_moves(&self, squares: &[usize]) -> SymmetricMatrix {
        let mut rows = Vec::with_capacity(squares.len());
        for &from in squares {
            let row = squares.iter().map(|&to| self.chance_in_two_moves(from, to));
            rows.push(row.collect());
        }
        SymmetricMatrix { rows }
    }

    /// Each neighbour that the two squares share is one route.
    fn chance_in_two_moves(&self, from: usize, to: usize) -> WideFloat {
        let routes = self.neighbours[from]
            .iter()
            .filter(|via| self.neighbours[to].contains(via));
        WideFloat::from(routes.count() as f64).shifted(-2 * self.bits_per_move)
    }
}

/// A dense matrix whose rows are also its columns.
#[derive(Clone)]
struct SymmetricMatrix {
    rows: Vec<Vec<WideFloat>>,
}

impl SymmetricMatrix {
    fn apply(&self, vector: &[WideFloat]) -> Vec<WideFloat> {
        self.rows.iter().map(|row| dot(row, vector)).collect()
    }

    /// Applies the matrix `power` times, with one squaring for each bit of `power` but the lowest.
    fn apply_power(
        mut self,
        power: u64,
        mut vector: Vec<WideFloat>,
        deadline: &mut Deadline,
    ) -> Result<Vec<WideFloat>, OutOfTime> {
        for bit in 0..=power.ilog2() {
            if bit > 0 {
                self = self.squared(deadline)?;
            }
            if (power >> bit) & 1 == 1 {
                vector = self.apply(&vector);
            }
        }
        Ok(vector)
    }

    fn squared(&self, deadline: &mut Deadline) -> Result<Self, OutOfTime> {
        let mut product = self.clone();
        for (i, row) in self.rows.iter().enumerate() {
            deadline.spend(WORK_OF_A_TERM * i * row.len())?;
            for (j, column) in self.rows[..=i].iter().enumerate() {
                let entry = dot(row, column);
                product.rows[i][j] = entry;
                product.rows[j][i] = entry;
            }
        }
        Ok(product)
    }
}

fn dot(x: &[WideFloat], y: &[WideFloat]) -> WideFloat {
    x.iter().zip(y).map(|(&x, &y)| x * y).sum()
}
