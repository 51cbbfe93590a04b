//! The answer as a fraction: the surviving walks, counted in big integers, over all 8^K or 4^K.

use num_bigint::BigUint;

use super::survival::MOST_EXACT_MOVES;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::Knight;
use crate::puzzles::knight::operator::component::LocalKnight;
use crate::puzzles::knight::operator::reach::full_reach;

/// The limit on K.
pub const MOST_MOVES: u64 = 20_000;
/// The limit on squares in reach × K², which the time is in proportion to.
pub const MOST_WORK: u64 = 10_000_000_000;

/// Why a fraction was not worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoFraction {
    /// It would take too long: see the two limits above.
    PastLimit,
    OutOfTime,
}

/// Whether [`fraction`] would answer, given the time, without doing its work.
pub fn check_limit(knight: &Knight) -> Result<(), NoFraction> {
    let size = knight.board.size;
    let moves = knight.moves;
    let side_in_reach = 2 * full_reach(knight.board.piece, moves) + 1;
    let squares = (size.rows.min(side_in_reach) * size.cols.min(side_in_reach)) as u64;

    if moves > MOST_MOVES || squares * moves * moves > MOST_WORK {
        return Err(NoFraction::PastLimit);
    }
    Ok(())
}

/// The reduced fraction: `1/16`, `0` or `1`.
pub fn fraction(knight: &Knight, deadline: &mut Deadline) -> Result<String, NoFraction> {
    check_limit(knight)?;
    let walks = surviving_walks(&LocalKnight::new(knight), deadline).map_err(|OutOfTime| NoFraction::OutOfTime)?;

    // The denominator is a power of two, so only twos cancel.
    let Some(common_twos) = walks.trailing_zeros() else {
        return Ok("0".into());
    };
    let twos_left = u64::from(knight.board.piece.bits_per_move()) * knight.moves - common_twos;
    if twos_left == 0 {
        return Ok("1".into());
    }

    let numerator = walks >> common_twos;
    let denominator = BigUint::from(1_u8) << twos_left;
    Ok(format!("{numerator}/{denominator}"))
}

/// The same from the chance itself, where the walks are so few that a double counts them. It needs no long numbers.
pub fn short_fraction(knight: &Knight, chance: f64) -> Option<String> {
    if knight.moves > MOST_EXACT_MOVES {
        return None;
    }
    let all_walks = 1_u64 << (u64::from(knight.board.piece.bits_per_move()) * knight.moves);
    let walks = (chance * all_walks as f64) as u64;
    if walks == 0 || walks == all_walks {
        return Some(walks.min(1).to_string());
    }
    let common_twos = walks.trailing_zeros();
    Some(format!("{}/{}", walks >> common_twos, all_walks >> common_twos))
}

/// How many of the walks stay on the board.
fn surviving_walks(knight: &LocalKnight, deadline: &mut Deadline) -> Result<BigUint, OutOfTime> {
    let component = &knight.component;
    let symmetry = component.symmetry();
    let start = symmetry.fold(knight.start);
    let is_in_reach = |cell: Cell, moves: u64| cell.distance(start) <= full_reach(component.piece, moves);

    // The folded squares, nearest first, so that those that still matter are always a prefix.
    let mut squares: Vec<Cell> = component
        .cells()
        .filter(|&cell| symmetry.fold(cell) == cell && is_in_reach(cell, knight.moves))
        .collect();
    squares.sort_by_key(|cell| cell.distance(start));

    let mut numbers = vec![0; component.size.area()];
    for (number, &cell) in squares.iter().enumerate() {
        numbers[component.size.index(cell)] = number;
    }
    let number_of = |cell: Cell| numbers[component.size.index(symmetry.fold(cell))];

    let mut walks = vec![BigUint::from(1_u8); squares.len()];
    let mut next = walks.clone();
    for moves_left in (0..knight.moves).rev() {
        for (count, &cell) in next.iter_mut().zip(&squares) {
            if !is_in_reach(cell, moves_left) {
                break;
            }
            // Zero, in the memory that the count already has.
            count.assign_from_slice(&[]);
            for to in component.landings(cell) {
                *count += &walks[number_of(to)];
            }
            deadline.spend(component.piece.jumps().len() * (1 + count.iter_u64_digits().len()))?;
        }
        std::mem::swap(&mut walks, &mut next);
    }
    Ok(walks.swap_remove(number_of(start)))
}
