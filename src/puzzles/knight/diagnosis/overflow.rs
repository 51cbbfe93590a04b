//! The program that counts the surviving walks in integers, and divides by 8^K only at the end.

use crate::puzzles::knight::Knight;
use crate::puzzles::knight::textbook::Recurrence;
use crate::puzzles::verdict::Mistake;

/// The mistake of each width of integer, in bits.
const WIDTHS: [(Mistake, u32); 2] = [(Mistake::WalksOverflow32, 32), (Mistake::WalksOverflow64, 64)];

/// What each way to overflow gives. There are none once 8^K is too large for a double, which is another mistake.
pub fn results(knight: &Knight) -> Vec<(Mistake, f64)> {
    let bits_of_all_walks = u64::from(knight.board.piece.bits_per_move()) * knight.moves;
    if bits_of_all_walks >= f64::MAX_EXP as u64 {
        return Vec::new();
    }
    let all_walks = 2_f64.powi(bits_of_all_walks as i32);
    let counts = wrapped_counts(knight);
    let total = counts.iter().copied().fold(0, u64::wrapping_add);

    let mut results = Vec::new();
    for (mistake, width) in WIDTHS {
        // While the number of all walks fits, so does every count.
        if bits_of_all_walks < u64::from(width - 1) {
            continue;
        }
        let signed_total = signed(total, width);
        let sum_in_a_double: f64 = counts.iter().map(|&count| signed(count, width)).sum();
        let wrapped_all_walks = signed(2_u64.wrapping_pow(bits_of_all_walks as u32), width);
        let quotients = [
            signed_total / all_walks,
            unsigned(total, width) / all_walks,
            sum_in_a_double / all_walks,
            signed_total / wrapped_all_walks,
        ];
        results.extend(quotients.map(|quotient| (mistake, quotient)));
    }
    results
}

/// The number of walks that end on each square, modulo 2^64.
fn wrapped_counts(knight: &Knight) -> Vec<u64> {
    let recurrence = Recurrence::of_board(&knight.board);
    let mut counts = vec![0; knight.board.size.area()];
    counts[knight.board.size.index(knight.start)] = 1;

    for _ in 0..knight.moves {
        let arriving = |square: usize| {
            let sources = recurrence.landings(square).iter();
            sources.map(|&from| counts[from]).fold(0, u64::wrapping_add)
        };
        counts = (0..counts.len()).map(arriving).collect();
    }
    counts
}

/// What a signed integer of this width keeps of a count.
fn signed(count: u64, width: u32) -> f64 {
    let lost_bits = u64::BITS - width;
    ((count << lost_bits).cast_signed() >> lost_bits) as f64
}

/// What an unsigned integer of this width keeps of a count.
fn unsigned(count: u64, width: u32) -> f64 {
    let lost_bits = u64::BITS - width;
    ((count << lost_bits) >> lost_bits) as f64
}
