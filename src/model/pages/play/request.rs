//! What a link to the play page asks for.

use std::rc::Rc;

use crate::model::forms::partition::{LONGEST_PLAYED, PartitionForm, can_be_played};
use crate::model::tasks::SheetTask;
use crate::puzzles::grid::Size;
use crate::puzzles::invalid::Flaw;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::generate::{Order, Style};
use crate::puzzles::partition::play::deduce::Level;
use crate::reading::draft::checked_order;
use crate::reading::fault::{Cause, Fault, Form};
use crate::reading::fields::{DAY, Field, NEW_GAME, SHEET, Spec};
use crate::reading::link::Link;
use crate::reading::link_fields::LinkFields;

/// A date must keep its puzzle, so these are fixed.
const DAILY_SIDE: i128 = 7;
const DAILY_LEVEL: Level = Level::Medium;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum PlayRequest {
    /// The last game, or else any.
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
            daily(link).map(Self::Make)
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

/// The date is the seed.
fn daily(link: &Link) -> Result<Order, Vec<Fault>> {
    let order = Order::new(DAILY_SIDE, DAILY_LEVEL, day(link)?).map_err(|invalid| vec![invalid.into()])?;
    Ok(order.in_style(Some(Style::Holes)))
}

fn sheet(link: &Link) -> Result<SheetTask, Vec<Fault>> {
    Ok(SheetTask {
        count: number(link, &SHEET)? as usize,
        order: order(link)?,
    })
}

/// The date of a daily puzzle's link, as in `2026-12-31`.
pub fn day_of(link: &Link) -> Option<String> {
    let day = day(link).ok()?;
    Some(format!("{}-{:02}-{:02}", day / 10_000, day / 100 % 100, day % 100))
}

/// The link's date, as in 20261231, if the calendar has it.
fn day(link: &Link) -> Result<i128, Vec<Fault>> {
    let date = number(link, &DAY)?;
    let [year, month, day] = [date / 10_000, date / 100 % 100, date % 100];
    let is_leap_year = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days_in_month = match month {
        1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
        4 | 6 | 9 | 11 => 30,
        2 => 28 + i128::from(is_leap_year),
        _ => 0,
    };
    if !(1..=days_in_month).contains(&day) {
        return Err(vec![Cause::NotOfForm(Form::Date).on(Field::Day)]);
    }
    Ok(date)
}

fn number(link: &Link, spec: &Spec) -> Result<i128, Vec<Fault>> {
    let mut fields = LinkFields::default();
    fields.read(link, spec);
    let missing = || vec![fields.faults.pop().unwrap_or(Cause::Missing.on(spec.field))];
    fields.values.whole(spec.field).ok_or_else(missing)
}
