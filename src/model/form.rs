//! Reads a link's fields, collecting a fault for each bad one; and writes problems back into links.

use super::link::{Link, Page, is_absent};
use super::{knight, lists, partition};
use crate::puzzles::grid::{Pair, Shape, Size};
use crate::reading::fault::{Cause, Fault, Field, Form, MOST_ENTRIES, within};
use crate::reading::{Draft, Kind, number, whole_field};
use crate::words::figures::joined;

pub struct Fields<'a> {
    link: &'a Link,
    pub faults: Vec<Fault>,
}

impl<'a> Fields<'a> {
    pub fn new(link: &'a Link) -> Self {
        Self {
            link,
            faults: Vec::new(),
        }
    }

    pub fn note<T>(&mut self, outcome: Result<T, impl Into<Fault>>) -> Option<T> {
        outcome.map_err(|fault| self.faults.push(fault.into())).ok()
    }

    /// The problem, if no field was at fault.
    pub fn finish<T>(
        self,
        problem: impl FnOnce() -> Result<T, crate::puzzles::invalid::Invalid>,
    ) -> Result<T, Vec<Fault>> {
        if self.faults.is_empty() {
            problem().map_err(|fault| vec![fault.into()])
        } else {
            Err(self.faults)
        }
    }

    pub fn number(&mut self, field: Field, least: i128, most: i128) -> Option<i128> {
        let read = whole_field(field, self.link.text(field)).map_err(|fault| match fault.cause {
            Cause::NotWhole(text) => Cause::NotWholeWithin { text, least, most }.on(field),
            _ => fault,
        });
        self.note(read.and_then(|value| within(field, value, least, most)))
    }

    pub fn shape(&mut self, longest: usize) -> Option<Shape> {
        let is_rectangle = is_rectangle(self.link);
        let mut side = |field: Field| self.number(field, 1, longest as i128);
        if is_rectangle {
            side(Field::Rows)
                .zip(side(Field::Cols))
                .map(|(r, c)| Shape::Rectangle(r, c))
        } else {
            side(Field::N).map(Shape::Square)
        }
    }

    /// The one of `names` that the field holds; the first if it holds none.
    pub fn choice<T: Copy>(&mut self, field: Field, names: &[(&str, T)]) -> T {
        let given = self.link.get(field).unwrap_or(names[0].0);
        let known = names.iter().find(|(name, _)| *name == given);
        self.note(known.ok_or_else(|| Cause::NotOneOf(joined(names.iter().map(|(name, _)| name), ", ")).on(field)))
            .unwrap_or(&names[0])
            .1
    }

    pub fn cells(&mut self, field: Field) -> Option<Vec<Pair>> {
        self.note(groups(field, Form::Cells, self.link.text(field)))
    }

    pub fn walls(&mut self) -> Option<Vec<[Pair; 2]>> {
        self.note(walls(self.link.text(Field::Walls)))
    }
}

/// Numbers in groups of `N`, as in `1,2;3,4`.
fn groups<const N: usize>(field: Field, form: Form, text: &str) -> Result<Vec<[i128; N]>, Fault> {
    if is_absent(text) {
        return Err(Cause::NotKept.on(field));
    }
    let mut all = Vec::new();
    for part in text.split(';') {
        let numbers = number::list(part, N * MOST_ENTRIES + N).map_err(|text| Cause::not_whole(&text).on(field))?;
        let (groups, []) = numbers.as_chunks() else {
            return Err(Cause::NotOfForm(form).on(field));
        };
        all.extend(groups);
        if all.len() > MOST_ENTRIES {
            return Err(Cause::TooMany { most: MOST_ENTRIES }.on(field));
        }
    }
    Ok(all)
}

pub fn walls(text: &str) -> Result<Vec<[Pair; 2]>, Fault> {
    Ok(groups(Field::Walls, Form::Walls, text)?
        .into_iter()
        .map(|[a, b, c, d]| [[a, b], [c, d]])
        .collect())
}

/// Printing 128 bits is slow in wasm, and no sound entry needs them.
fn numbers_text(numbers: &[i128]) -> String {
    let narrow: Result<Vec<i64>, _> = numbers.iter().map(|&number| number.try_into()).collect();
    narrow.map_or_else(|_| joined(numbers, ","), |narrow| joined(narrow, ","))
}

pub fn cells_text(cells: impl IntoIterator<Item = Pair>) -> String {
    joined(cells.into_iter().map(|[row, col]| format!("{row},{col}")), ";")
}

pub fn walls_text(walls: impl IntoIterator<Item = [Pair; 2]>) -> String {
    joined(
        walls.into_iter().map(|[[a, b], [c, d]]| format!("{a},{b},{c},{d}")),
        ";",
    )
}

/// Whether a list holds something that the board does not show, and that an edit on the board would overwrite.
pub fn has_unread_list(faults: &[Fault]) -> bool {
    let is_shown = |cause: &Cause| matches!(cause, Cause::OffGrid(..) | Cause::TooMany { .. });
    faults
        .iter()
        .any(|fault| matches!(fault.field, Field::Holes | Field::Marks | Field::Walls) && !is_shown(&fault.cause))
}

pub fn is_on(size: Size, pair: Pair) -> bool {
    size.locate(pair).is_some()
}

pub fn is_rectangle(link: &Link) -> bool {
    link.get(Field::Rows).or(link.get(Field::Cols)).is_some()
}

/// The page's problem, if its fields are sound.
pub fn draft(link: &Link) -> Option<Draft> {
    match link.page {
        Page::Solver(Kind::Knight) => knight::Setup::new(link).knight.map(|knight| Draft::from(&*knight)),
        Page::Solver(Kind::Partition) | Page::Play => {
            partition::Setup::new(link).puzzle.map(|puzzle| Draft::from(&*puzzle))
        }
        Page::Solver(Kind::Lockers) => lists::lockers(link).ok().as_ref().map(Draft::from),
        Page::Solver(Kind::Gap) => lists::gap(link).ok().as_ref().map(Draft::from),
    }
}

pub fn link(draft: &Draft) -> Link {
    let link = Link::new(Page::Solver(draft.kind()), "");
    let shaped = |shape: Shape| match shape {
        Shape::Square(n) => link.with(Field::N, n),
        Shape::Rectangle(rows, cols) => link.with(Field::Rows, rows).with(Field::Cols, cols),
    };
    match draft {
        Draft::Knight {
            shape,
            moves,
            start: [row, col],
            holes,
        } => {
            let link = shaped(*shape)
                .with(Field::Moves, moves)
                .with(Field::Row, row)
                .with(Field::Col, col);
            link.with_optional(Field::Holes, &cells_text(holes.iter().copied()))
        }
        Draft::Partition { shape, marks, walls } => {
            let link = shape
                .map_or(link.clone(), shaped)
                .with(Field::Marks, cells_text(marks.iter().copied()));
            link.with_optional(Field::Walls, &walls_text(walls.iter().copied()))
        }
        Draft::Lockers {
            coins,
            withdrawals,
            modulus,
        } => {
            let link = link
                .with(Field::Coins, numbers_text(coins))
                .with(Field::Withdrawals, withdrawals);
            link.with_optional(Field::Modulus, &joined(modulus, ""))
        }
        Draft::Gap { values, k } => link.with(Field::Values, numbers_text(values)).with(Field::K, k),
    }
}
