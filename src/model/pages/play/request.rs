//! What a link to the play page asks for.

use std::rc::Rc;

use crate::model::daily::Daily;
use crate::model::daily::day::Day;
use crate::model::forms::partition::{LONGEST_PLAYED, PartitionForm, can_be_played};
use crate::model::tasks::SheetTask;
use crate::puzzles::grid::Size;
use crate::puzzles::invalid::Flaw;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::generate::Order;
use crate::puzzles::partition::play::deduce::Level;
use crate::reading::draft::checked_order;
use crate::reading::fault::{Cause, Fault, Form};
use crate::reading::fields::{DAY, Field, NEW_GAME, SHEET, Spec};
use crate::reading::link::Link;
use crate::reading::link_fields::LinkFields;
use crate::reading::named::Named;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum PlayRequest {
    /// The page chooses the puzzle: see `opening`.
    #[default]
    Resume,
    Make(Order),
    Sheet(SheetTask),
    Play(Rc<Puzzle>),
    Unsound(Vec<Fault>),
}

impl PlayRequest {
    pub fn of(link: &Link) -> Self {
        let request = if link.has(Field::Marks) {
            puzzle(link).map(Self::Play)
        } else if link.has(Field::Day) {
            daily(link).map(|daily| Self::Make(daily.order()))
        } else if link.has(Field::Sheet) {
            sheet(link).map(Self::Sheet)
        } else if link.has(Field::N) {
            order(link).map(Self::Make)
        } else {
            Ok(Self::Resume)
        };
        request.unwrap_or_else(Self::Unsound)
    }
}

fn puzzle(link: &Link) -> Result<Rc<Puzzle>, Vec<Fault>> {
    let form = PartitionForm::read(link);
    if !form.faults.is_empty() {
        return Err(form.faults);
    }
    let Some(puzzle) = form.puzzle else {
        return Err(vec![Cause::Missing.on(Field::Marks)]);
    };
    if !can_be_played(&puzzle) {
        let most = LONGEST_PLAYED as i128;
        let field = longest_side_field(link, puzzle.size());
        return Err(vec![Flaw::OutOfRange { least: 1, most }.on(field)]);
    }
    Ok(puzzle)
}

/// The field by which the link gives the grid's longest side.
fn longest_side_field(link: &Link, size: Size) -> Field {
    if !link.is_rectangle() {
        Field::N
    } else if size.rows >= size.cols {
        Field::Rows
    } else {
        Field::Cols
    }
}

fn order(link: &Link) -> Result<Order, Vec<Fault>> {
    let mut fields = LinkFields::default();
    for spec in NEW_GAME {
        fields.read(link, spec);
    }
    if !fields.faults.is_empty() {
        return Err(fields.faults);
    }
    checked_order(NEW_GAME, fields.values).map_err(|fault| vec![fault])
}

fn sheet(link: &Link) -> Result<SheetTask, Vec<Fault>> {
    Ok(SheetTask {
        count: number(link, &SHEET)? as usize,
        order: order(link)?,
    })
}

/// The daily puzzle that the link names. Without a level, a day has its medium puzzle.
pub fn daily(link: &Link) -> Result<Daily, Vec<Fault>> {
    let day = u32::try_from(number(link, &DAY)?).ok().and_then(Day::from_number);
    Ok(Daily {
        day: day.ok_or_else(|| vec![Cause::NotOfForm(Form::Date).on(Field::Day)])?,
        level: Level::named(link.text(Field::Level)).unwrap_or(Level::Medium),
    })
}

fn number(link: &Link, spec: &Spec) -> Result<i128, Vec<Fault>> {
    let mut fields = LinkFields::default();
    fields.read(link, spec);
    let missing = || vec![fields.faults.pop().unwrap_or(Cause::Missing.on(spec.field))];
    fields.values.whole(spec.field).ok_or_else(missing)
}
