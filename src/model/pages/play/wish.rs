//! What a link to the play page asks for.

use std::rc::Rc;

use crate::model::forms::partition::PartitionForm;
use crate::model::game::LONGEST_SIDE;
use crate::puzzles::invalid::Flaw;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::generate::Order;
use crate::reading::draft::checked_order;
use crate::reading::fault::{Cause, Fault};
use crate::reading::fields::{Field, NEW_GAME};
use crate::reading::link::Link;
use crate::reading::link_fields::LinkFields;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Wish {
    /// The last game, or else any.
    #[default]
    Resume,
    Make(Order),
    Play(Rc<Puzzle>),
    Unsound(Vec<Fault>),
}

impl Wish {
    pub fn of(link: &Link) -> Self {
        let wish = if link.has(Field::Marks) {
            puzzle(link).map(Self::Play)
        } else if link.has(Field::N) {
            order(link).map(Self::Make)
        } else {
            Ok(Self::Resume)
        };
        wish.unwrap_or_else(Self::Unsound)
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
    if puzzle.size().longest_side() > LONGEST_SIDE {
        let most = LONGEST_SIDE as i128;
        return Err(vec![Flaw::OutOfRange { least: 1, most }.on(Field::N)]);
    }
    Ok(puzzle)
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
