//! The answer as a fraction: the surviving walks, counted in big integers, over 8^K.

use num_bigint::BigUint;

use super::Knight;
use super::component::Component;
use super::stepping::full_reach;
use crate::puzzles::grid::Cell;

pub const MOST_MOVES: u64 = 20_000;
/// The limit on squares in reach × K², which the time is in proportion to.
pub const MOST_WORK: u64 = 10_000_000_000;

/// The fraction would take too long: see the two limits above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastLimit;

pub fn check_limit(knight: &Knight) -> Result<(), PastLimit> {
    let (size, moves, span) = (knight.board.size, knight.moves, 2 * full_reach(knight.moves) + 1);
    let squares = (size.rows.min(span) * size.cols.min(span)) as u64;
    if moves > MOST_MOVES || squares * moves * moves > MOST_WORK {
        return Err(PastLimit);
    }
    Ok(())
}

/// The reduced fraction: `1/16`, `0` or `1`.
pub fn fraction(knight: &Knight) -> Result<String, PastLimit> {
    check_limit(knight)?;
    let walks = surviving_walks(knight);
    let Some(twos) = walks.trailing_zeros() else {
        return Ok("0".into());
    };
    Ok(match 3 * knight.moves - twos {
        0 => "1".into(),
        left => format!("{}/{}", walks >> twos, BigUint::from(1_u8) << left),
    })
}

fn surviving_walks(knight: &Knight) -> BigUint {
    let (part, start) = Component::around(&knight.board, knight.start);
    let symmetry = part.symmetry();
    let start = symmetry.fold(start);
    // Nearest first, so that the squares that still matter are always a prefix.
    let mut squares: Vec<Cell> = part
        .cells()
        .filter(|&c| symmetry.fold(c) == c && c.distance(start) <= full_reach(knight.moves))
        .collect();
    squares.sort_by_key(|cell| cell.distance(start));
    let mut numbers = vec![0; part.size.area()];
    for (number, &cell) in squares.iter().enumerate() {
        numbers[part.size.index(cell)] = number;
    }
    let mut walks = vec![BigUint::from(1_u8); squares.len()];
    let mut next = walks.clone();
    for left in (0..knight.moves).rev() {
        for (count, &cell) in next
            .iter_mut()
            .zip(&squares)
            .take_while(|(_, c)| c.distance(start) <= full_reach(left))
        {
            count.assign_from_slice(&[]);
            part.landings(cell)
                .for_each(|to| *count += &walks[numbers[part.size.index(symmetry.fold(to))]]);
        }
        std::mem::swap(&mut walks, &mut next);
    }
    walks.swap_remove(0)
}
