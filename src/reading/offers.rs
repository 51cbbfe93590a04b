//! Other readings of a text whose usual one makes no problem. They are offered, and never taken unasked.

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::fields::{Field, Kind};
use super::named::named;
use super::values::Value;

/// Another way to read what was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    /// Rows and columns count from 1.
    OneBased,
    /// The knight's numbers are N, row, column, K.
    MovesLast,
    MovesLastOneBased,
}

named!(Offer: OneBased => "one_based", MovesLast => "moves_last", MovesLastOneBased => "moves_last_one_based");

/// The other readings that are valid, if the draft itself is not.
/// `in_bare_order` says that a knight's K, row and column were told apart only by their order.
pub fn offers(draft: &Draft, in_bare_order: bool) -> Vec<(Offer, Draft)> {
    let has_cells = matches!(draft.kind(), Kind::Knight | Kind::Partition);
    if !has_cells || is_valid(draft) {
        return Vec::new();
    }
    let mut offers = vec![(Offer::OneBased, one_based(draft))];
    if in_bare_order && let Some(reordered) = moves_last(draft) {
        if is_valid(&reordered) {
            offers.push((Offer::MovesLast, reordered));
        } else {
            offers.push((Offer::MovesLastOneBased, one_based(&reordered)));
        }
    }
    offers.retain(|(_, draft)| is_valid(draft));
    offers
}

fn is_valid(draft: &Draft) -> bool {
    draft.checked().is_ok()
}

fn one_based(draft: &Draft) -> Draft {
    draft.changed(|values| {
        for cell in values.cells_mut() {
            *cell = cell.map(|coordinate| coordinate.saturating_sub(1));
        }
    })
}

fn moves_last(draft: &Draft) -> Option<Draft> {
    let second = draft.values().whole(Field::Moves)?;
    let [third, fourth] = draft.values().cell(Field::Start)?;
    Some(draft.changed(|values| {
        values.set(Field::Start, Value::Cell([second, third]));
        values.set(Field::Moves, Value::Whole(fourth));
    }))
}
