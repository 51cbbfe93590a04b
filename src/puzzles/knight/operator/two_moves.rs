//! A² as a sparse matrix, with the squares numbered so that its entries lie near the diagonal.

use super::component::Component;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::linalg::skyline::Skyline;
use crate::puzzles::wide_float::DoubleDouble;

/// The most entries that a factorisation may have, at 8 bytes each.
const MOST_ENTRIES: usize = 30_000_000;

/// A² on the squares that pairs of moves lead to from some sources. A vector has one entry for each of `cells`.
pub struct TwoMoves {
    pub cells: Vec<Cell>,
    /// For each square, the numbers of the halfway squares a move from it.
    outward: Vec<Vec<u32>>,
    /// For each halfway square, the numbers of the squares a move from it.
    back: Vec<Vec<u32>>,
    /// The chance of one pair of jumps. It is a power of two.
    route_chance: f64,
    /// For each row, the column of its first entry.
    first_columns: Vec<usize>,
}

impl TwoMoves {
    /// What [`Self::apply`] costs on one square, in the deadline's units.
    pub const WORK_OF_A_SQUARE: usize = 200;

    /// About how many entries a row of the factorisation has: the squares of one colour in the lines that two moves span.
    pub fn usual_width(component: &Component) -> f64 {
        let lines = component.size.longest_side() * component.colours;
        (2 * component.piece.reach() * component.squares) as f64 / lines as f64
    }

    /// Whether a component is small enough to try. For a knight, a square takes about as many entries as a line has.
    pub fn may_fit(component: &Component) -> bool {
        let size = component.size;
        component.squares.saturating_mul(size.rows.min(size.cols)) <= 2 * MOST_ENTRIES
    }

    /// `None` if the matrix is too large to factorise.
    pub fn new(component: &Component, sources: &[Cell]) -> Option<Self> {
        let size = component.size;
        if !Self::may_fit(component) {
            return None;
        }

        let cells = in_order(component, sources);
        let mut outward = vec![Vec::new(); cells.len()];
        let mut back: Vec<Vec<u32>> = Vec::new();
        let mut halfway_numbers = vec![None; size.area()];
        for (square, &cell) in cells.iter().enumerate() {
            for halfway in component.landings(cell) {
                let number = *halfway_numbers[size.index(halfway)].get_or_insert_with(|| {
                    back.push(Vec::new());
                    back.len() as u32 - 1
                });
                outward[square].push(number);
                back[number as usize].push(square as u32);
            }
        }

        let mut matrix = Self {
            cells,
            outward,
            back,
            route_chance: (component.piece.jumps().len() as f64).powi(-2),
            first_columns: Vec::new(),
        };
        let first_column = |row: usize| matrix.routes(row).fold(row, usize::min);
        matrix.first_columns = (0..matrix.cells.len()).map(first_column).collect();
        (matrix.entries() <= MOST_ENTRIES).then_some(matrix)
    }

    /// The entries of a factorisation, each of which a solution with it reads twice.
    pub fn entries(&self) -> usize {
        let rows = self.first_columns.iter().enumerate();
        rows.map(|(row, first)| row - first + 1).fold(0, usize::saturating_add)
    }

    /// Where each pair of jumps from a square ends.
    fn routes(&self, square: usize) -> impl Iterator<Item = usize> {
        let halfway = self.outward[square].iter();
        halfway.flat_map(|&via| &self.back[via as usize]).map(|&to| to as usize)
    }

    /// A² `vector`, to 31 digits.
    pub fn apply(&self, vector: &[DoubleDouble]) -> Vec<DoubleDouble> {
        let halfway = sums(&self.back, vector);
        let totals = sums(&self.outward, &halfway).into_iter();
        totals.map(|total| total.scaled(self.route_chance)).collect()
    }

    /// The factorisation of `shift` − A². `None` if that is not positive definite.
    pub fn factorise(&self, shift: f64, deadline: &mut Deadline) -> Result<Option<Skyline>, OutOfTime> {
        let mut skyline = Skyline::default();
        for (square, &first) in self.first_columns.iter().enumerate() {
            let mut row = vec![0.0; square - first + 1];
            for to in self.routes(square).filter(|&to| to <= square) {
                row[to - first] -= self.route_chance;
            }
            row[square - first] += shift;
            if !skyline.push(row, deadline)? {
                return Ok(None);
            }
        }
        Ok(Some(skyline))
    }
}

/// For each list of indices, the sum of the values there.
fn sums(lists: &[Vec<u32>], values: &[DoubleDouble]) -> Vec<DoubleDouble> {
    let add = |sum: DoubleDouble, &index: &u32| sum + values[index as usize];
    let sum = |list: &Vec<u32>| list.iter().fold(DoubleDouble::ZERO, add);
    lists.iter().map(sum).collect()
}

/// What pairs of moves reach from the sources: one colour after the other, each in lines along the shorter side.
fn in_order(component: &Component, sources: &[Cell]) -> Vec<Cell> {
    let size = component.size;
    let mut cells = Vec::new();
    let mut is_listed = vec![false; size.area()];
    for &source in sources {
        if is_listed[size.index(source)] {
            continue;
        }
        let mut colour = even_moves_from(component, source, &|cell| cell);
        if size.cols <= size.rows {
            colour.sort_unstable_by_key(|cell| (cell.row, cell.col));
        } else {
            colour.sort_unstable_by_key(|cell| (cell.col, cell.row));
        }
        for cell in colour {
            is_listed[size.index(cell)] = true;
            cells.push(cell);
        }
    }
    cells
}

/// The cells an even number of moves from `source`, where each cell counts as the one that it folds onto.
pub fn even_moves_from(component: &Component, source: Cell, fold: &dyn Fn(Cell) -> Cell) -> Vec<Cell> {
    let size = component.size;
    let mut is_reached = vec![[false; 2]; size.area()];
    let mut cells = Vec::new();
    let mut frontier = vec![(source, 0)];
    is_reached[size.index(source)][0] = true;
    while let Some((cell, parity)) = frontier.pop() {
        if parity == 0 {
            cells.push(cell);
        }
        for to in component.landings(cell).map(fold) {
            if !std::mem::replace(&mut is_reached[size.index(to)][1 - parity], true) {
                frontier.push((to, 1 - parity));
            }
        }
    }
    cells
}
