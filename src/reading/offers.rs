//! Other readings of a text than the usual one. They are offered, and never taken unasked.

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
    /// A list's first number counts the rest.
    CountFirst,
    CountAndKFirst,
    /// The lone number below a line of coins is k.
    KLast,
    /// An n that equals the list's length is k.
    NIsK,
    /// A gap's first two numbers are values too, and not its count and k.
    AllValues,
}

named!(Offer:
    OneBased => "one_based",
    MovesLast => "moves_last",
    MovesLastOneBased => "moves_last_one_based",
    CountFirst => "count_first",
    CountAndKFirst => "count_and_k_first",
    KLast => "k_last",
    NIsK => "n_is_k",
    AllValues => "all_values",
);

impl Offer {
    /// Whether the text itself suggests it. Nearly any cells could be counted from 1, so that needs a further reason.
    pub fn is_likely(self) -> bool {
        !matches!(self, Self::OneBased | Self::MovesLast | Self::MovesLastOneBased)
    }

    pub fn counts_from_one(self) -> bool {
        matches!(self, Self::OneBased | Self::MovesLastOneBased)
    }
}

/// The other readings of a problem's cells, valid or not.
/// `in_bare_order` says that a knight's K, row and column were told apart only by their order.
pub fn of_cells(draft: &Draft, in_bare_order: bool) -> Vec<(Offer, Draft)> {
    if !matches!(draft.kind(), Kind::Knight | Kind::Partition) {
        return Vec::new();
    }
    let mut offers = vec![(Offer::OneBased, one_based(draft))];
    if in_bare_order && let Some(reordered) = moves_last(draft) {
        let both = one_based(&reordered);
        offers.extend([(Offer::MovesLast, reordered), (Offer::MovesLastOneBased, both)]);
    }
    offers.retain(|(_, other)| other != draft);
    offers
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
