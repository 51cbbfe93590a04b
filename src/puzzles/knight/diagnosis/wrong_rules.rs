//! The textbook program with a mistake in its bounds or in its list of jumps, run as a student would run it.

use std::cell::RefCell;
use std::rc::Rc;

use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::{Cell, Offset, Size};
use crate::puzzles::knight::textbook::Recurrence;
use crate::puzzles::knight::{Board, Knight, Piece};
use crate::puzzles::verdict::Mistake;

/// A judge's limits. Within them all these programs take a moment, and no chance is too small for a double.
pub const LONGEST_SIDE: usize = 25;
pub const MOST_MOVES: u64 = 100;

/// What a program takes the rules to be.
#[derive(Clone)]
struct Rules {
    /// The first row and column that count as on the board.
    first: usize,
    /// The rows and columns before these do.
    size: Size,
    /// Each has a chance of 1/8.
    jumps: Vec<Offset>,
}

/// Each mistake's table of survival, which serves every start.
type Tables = Vec<(Mistake, Size, Vec<f64>)>;

thread_local! {
    /// The latest tables, with their board and moves. A class's answers to one problem then cost as much as one.
    static LATEST: RefCell<Option<(Board, u64, Rc<Tables>)>> = const { RefCell::new(None) };
}

/// What each mistake gives. There are none for another piece, or past a judge's limits.
pub fn results(knight: &Knight, deadline: &mut Deadline) -> Result<Vec<(Mistake, f64)>, OutOfTime> {
    let board = &knight.board;
    if board.piece != Piece::KNIGHT || board.size.longest_side() > LONGEST_SIDE || knight.moves > MOST_MOVES {
        return Ok(Vec::new());
    }
    let tables = tables(board, knight.moves, deadline)?;
    let at_start = |(mistake, size, table): &(Mistake, Size, Vec<f64>)| (*mistake, table[size.index(knight.start)]);
    Ok(tables.iter().map(at_start).collect())
}

fn tables(board: &Board, moves: u64, deadline: &mut Deadline) -> Result<Rc<Tables>, OutOfTime> {
    if let Some((latest_board, latest_moves, tables)) = LATEST.with_borrow(Clone::clone)
        && (&latest_board, latest_moves) == (board, moves)
    {
        return Ok(tables);
    }
    let mut tables = Vec::new();
    for (mistake, rules) in wrong_rules(board.size) {
        deadline.spend(rules.size.area() * moves as usize)?;
        tables.push((mistake, rules.size, rules.survival(board, moves)));
    }
    let tables = Rc::new(tables);
    LATEST.set(Some((board.clone(), moves, tables.clone())));
    Ok(tables)
}

fn wrong_rules(size: Size) -> Vec<(Mistake, Rules)> {
    let jumps = Piece::KNIGHT.jumps();
    let right = Rules {
        first: 0,
        size,
        jumps: jumps.into(),
    };
    let changed = |change: &dyn Fn(&mut Rules)| {
        let mut rules = right.clone();
        change(&mut rules);
        rules
    };

    let larger = Size {
        rows: size.rows + 1,
        cols: size.cols + 1,
    };
    let mut all = vec![
        (Mistake::EdgeExcluded, changed(&|rules| rules.first = 1)),
        (Mistake::EdgeIncluded, changed(&|rules| rules.size = larger)),
    ];
    for (place, &missing) in jumps.iter().enumerate() {
        let without_it = changed(&|rules| _ = rules.jumps.remove(place));
        all.push((Mistake::JumpMissing(missing), without_it));
        for &twice in jumps.iter().filter(|&&jump| jump != missing) {
            let replaced = changed(&|rules| rules.jumps[place] = twice);
            all.push((Mistake::JumpRepeated { twice, missing }, replaced));
        }
    }
    all
}

impl Rules {
    fn allow(&self, board: &Board, cell: Cell) -> bool {
        cell.row >= self.first && cell.col >= self.first && !board.is_hole(cell)
    }

    fn survival(&self, board: &Board, moves: u64) -> Vec<f64> {
        let landing = |from: Cell, jump: Offset| self.size.shift(from, jump).filter(|&to| self.allow(board, to));
        let recurrence = Recurrence::new(self.size, &self.jumps, Piece::KNIGHT.jumps().len(), landing);

        let mut table = vec![1.0; self.size.area()];
        for _ in 0..moves {
            table = recurrence.next(&table);
        }
        table
    }
}
