//! One table of the knight's recurrence, with all its numbers written in one form.

use std::rc::Rc;

use super::notation::Notation;
use super::numerals::{ExactNumbers, Numerals};
use crate::model::forms::knight::HeatmapTask;
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::results::estimate::Estimate;
use crate::puzzles::knight::results::heatmap::Heatmap;
use crate::words::{Language, say};

#[derive(Clone, PartialEq)]
pub struct Numbers {
    pub map: Rc<Heatmap>,
    /// The same numbers, where they are written exactly.
    pub exact: Option<ExactNumbers>,
    /// `None` if no square has digits.
    pub notation: Option<Notation>,
}

impl Numbers {
    pub fn new(map: Rc<Heatmap>, numerals: Numerals, task: &HeatmapTask) -> Self {
        Self {
            exact: ExactNumbers::new(numerals, task, map.moves),
            notation: map.range.map(|(_, greatest)| Notation::for_greatest(greatest)),
            map,
        }
    }

    /// The table of one move earlier, in the same form as this one.
    pub fn before(&self, map: Rc<Heatmap>, task: &HeatmapTask) -> Self {
        let numerals = self.exact.as_ref().map(|exact| exact.numerals);
        let earlier = Self::new(map, numerals.unwrap_or_default(), task);
        Self {
            notation: self.notation.or(earlier.notation),
            ..earlier
        }
    }

    pub fn are_counts(&self) -> bool {
        self.exact
            .as_ref()
            .is_some_and(|exact| exact.numerals == Numerals::Counts)
    }

    pub fn is_zero(&self, cell: Cell) -> bool {
        self.map.at(cell) == Estimate::ZERO
    }

    /// What fits in a square. It is empty for a zero.
    pub fn label(&self, cell: Cell) -> String {
        match (&self.exact, self.notation) {
            (Some(exact), _) => exact.label(cell),
            (None, Some(notation)) => notation.label(self.map.at(cell)).unwrap_or_default(),
            (None, None) => String::new(),
        }
    }

    /// The number as a square shows it, or in full where a square would be empty.
    pub fn in_short(&self, cell: Cell, language: Language) -> String {
        match self.label(cell).replace('\n', "") {
            label if label.is_empty() => self.in_full(cell, language),
            label => label,
        }
    }

    /// The number in the same form, with all the digits that are known.
    pub fn in_full(&self, cell: Cell, language: Language) -> String {
        if let Some(exact) = &self.exact {
            return exact.write(cell);
        }
        let estimate = self.map.at(cell);
        let written = self.notation.and_then(|notation| notation.write_in_full(estimate));
        written.unwrap_or_else(|| reading_words(estimate, language))
    }
}

/// An estimate's digits, or in words the bound that it lies below.
pub fn reading_words(estimate: Estimate, language: Language) -> String {
    match estimate.bound() {
        Some(exponent) => say!(language, Below, exponent),
        None => estimate.to_string(),
    }
}
