//! The textbook program with a mistake in its bounds or in its list of jumps, run as a student would run it.

use crate::puzzles::grid::{Cell, Offset, Size};
use crate::puzzles::knight::textbook::Recurrence;
use crate::puzzles::knight::{Knight, Piece};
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

/// What each mistake gives. There are none for another piece, or past a judge's limits.
pub fn results(knight: &Knight) -> Vec<(Mistake, f64)> {
    let size = knight.board.size;
    if knight.board.piece != Piece::KNIGHT || size.longest_side() > LONGEST_SIDE || knight.moves > MOST_MOVES {
        return Vec::new();
    }
    let mut results = Vec::new();
    for (mistake, rules) in wrong_rules(size) {
        results.push((mistake, rules.survival(knight)));
        // A recursive program tests the start too, and a table does not.
        if !rules.allow(knight, knight.start) {
            results.push((mistake, 0.0));
        }
    }
    results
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
    fn allow(&self, knight: &Knight, cell: Cell) -> bool {
        cell.row >= self.first && cell.col >= self.first && !knight.board.is_hole(cell)
    }

    fn survival(&self, knight: &Knight) -> f64 {
        let landing = |from: Cell, jump: Offset| self.size.shift(from, jump).filter(|&to| self.allow(knight, to));
        let recurrence = Recurrence::new(self.size, &self.jumps, Piece::KNIGHT.jumps().len(), landing);

        let mut table = vec![1.0; self.size.area()];
        for _ in 0..knight.moves {
            table = recurrence.next(&table);
        }
        table[self.size.index(knight.start)]
    }
}
