//! The slow way that needs no trust: 31 digits and an exponent for each square, and nothing is ever subtracted.

use super::component::Component;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::wide_float::WideFloat;

/// Squaring keeps two matrices of a side about half this, at 24 bytes an entry.
const MOST_SQUARES_FOR_SQUARING: usize = 2400;

/// A^`moves` applied to ones on the cells `chosen`, for each cell of the part in reading order.
pub fn advance(
    part: &Component,
    chosen: &dyn Fn(Cell) -> bool,
    moves: u64,
    deadline: &mut Deadline,
) -> Result<Vec<WideFloat>, OutOfTime> {
    let graph = Graph::new(part);
    let mut vector: Vec<WideFloat> = part
        .cells()
        .map(|cell| if chosen(cell) { WideFloat::ONE } else { WideFloat::ZERO })
        .collect();
    if moves % 2 == 1 {
        vector = graph.step(&vector);
    }
    // Step for about as long as squaring would take, in the hope that the vector settles first.
    let patience = if part.squares <= MOST_SQUARES_FOR_SQUARING {
        part.squares.pow(2) as u64 / 8
    } else {
        u64::MAX
    };
    for made in 0..moves / 2 {
        let left = moves / 2 - made;
        if made > patience {
            return graph.square(part, vector, left, deadline);
        }
        deadline.spend(200 * part.squares)?;
        let next = graph.step(&graph.step(&vector));
        if let Some(rate) = settled_rate(&vector, &next, left) {
            let factor = rate.pow(left);
            return Ok(vector.into_iter().map(|value| value * factor).collect());
        }
        vector = next;
    }
    Ok(vector)
}

/// If A²v lies between a·v and b·v on every square, then (A²)^k v lies between a^k v and b^k v (Collatz–Wielandt).
fn settled_rate(before: &[WideFloat], after: &[WideFloat], power: u64) -> Option<WideFloat> {
    let mut pairs = before.iter().zip(after);
    let rate = pairs
        .clone()
        .find(|(before, _)| !before.is_zero())
        .map(|(&before, &after)| after / before)?;
    pairs
        .all(|(&before, after)| after.relative_to(before * rate) * (power as f64) < 1e-13)
        .then_some(rate)
}

/// For each square, the squares a move away.
struct Graph(Vec<Vec<u32>>);

impl Graph {
    fn new(part: &Component) -> Self {
        let mut numbers = vec![0; part.size.area()];
        for (number, cell) in (0..).zip(part.cells()) {
            numbers[part.size.index(cell)] = number;
        }
        Self(
            part.cells()
                .map(|cell| part.landings(cell).map(|to| numbers[part.size.index(to)]).collect())
                .collect(),
        )
    }

    fn step(&self, vector: &[WideFloat]) -> Vec<WideFloat> {
        let average = |landings: &Vec<u32>| {
            landings
                .iter()
                .map(|&to| vector[to as usize])
                .sum::<WideFloat>()
                .shifted(-3)
        };
        self.0.iter().map(average).collect()
    }

    /// (A²)^`power` by repeated squaring. Two moves keep the colour, so each colour has a matrix of its own.
    fn square(
        &self,
        part: &Component,
        mut vector: Vec<WideFloat>,
        power: u64,
        deadline: &mut Deadline,
    ) -> Result<Vec<WideFloat>, OutOfTime> {
        let dot = |a: &[WideFloat], b: &[WideFloat]| a.iter().zip(b).map(|(&a, &b)| a * b).sum::<WideFloat>();
        for colour in 0..2 {
            let squares: Vec<usize> = part
                .cells()
                .enumerate()
                .filter(|(_, cell)| cell.colour() == colour)
                .map(|(i, _)| i)
                .collect();
            let mut values: Vec<WideFloat> = squares.iter().map(|&i| vector[i]).collect();
            if values.iter().all(|value| value.is_zero()) {
                continue;
            }
            let routes = |a: usize, b: usize| self.0[a].iter().filter(|via| self.0[b].contains(via)).count() as f64;
            let mut matrix: Vec<Vec<WideFloat>> = squares
                .iter()
                .map(|&a| squares.iter().map(|&b| WideFloat::from(routes(a, b) / 64.0)).collect())
                .collect();
            for bit in 0..=power.ilog2() {
                if bit > 0 {
                    let mut squared = matrix.clone();
                    for (a, row) in matrix.iter().enumerate() {
                        deadline.spend(20 * a * row.len())?;
                        for (b, other) in matrix.iter().enumerate().take(a + 1) {
                            squared[a][b] = dot(row, other);
                            squared[b][a] = squared[a][b];
                        }
                    }
                    matrix = squared;
                }
                if power >> bit & 1 == 1 {
                    values = matrix.iter().map(|row| dot(row, &values)).collect();
                }
            }
            squares.iter().zip(values).for_each(|(&i, value)| vector[i] = value);
        }
        Ok(vector)
    }
}
