//! What can be asked, and how a line of JSON asks it.

use super::json::Object;
use crate::puzzles::partition::generate::Order;
use crate::reading::draft::{Draft, checked_order};
use crate::reading::fault::{Cause, Fault};
use crate::reading::fields::{EVERY_PROBLEM, EVERY_REQUEST, Field, GENERATE, Kind, Role};
use crate::reading::named::Named;
use crate::reading::values::{Value, Values};

/// What is asked: by a line of JSON, by the command, or by a page.
pub enum Request {
    /// A problem, and the settings that say what is wanted of it: `exact`, `claim` and so on.
    Solve(Source, Values),
    Generate(Order),
}

/// How a problem was given.
pub enum Source {
    Fields(Draft),
    Text(Kind, String),
}

impl Request {
    pub fn from_json(json: &str) -> Result<Self, Fault> {
        let mut object = Object::parse(json)?;
        let mut settings = Values::default();
        object.take(EVERY_REQUEST, &mut settings)?;

        let problem = settings.text(Field::Problem).ok_or(Cause::Missing.on(Field::Problem))?;
        let request = if let Some(kind) = Kind::named(problem) {
            Self::solve(kind, &mut object, settings)?
        } else if problem == "generate" {
            object.take(GENERATE, &mut settings)?;
            Self::Generate(checked_order(GENERATE, settings)?)
        } else {
            return Err(Cause::NotOneOf("knight, partition, generate, lockers, gap".into()).on(Field::Problem));
        };

        // A misspelt field would otherwise give the answer to another problem.
        match object.left_over() {
            Some(name) => Err(Cause::Unknown(name).on(Field::Problem)),
            None => Ok(request),
        }
    }

    fn solve(kind: Kind, object: &mut Object, mut settings: Values) -> Result<Self, Fault> {
        let own_settings = kind.table().iter().filter(|spec| spec.role == Role::Setting);
        object.take(own_settings.chain(EVERY_PROBLEM), &mut settings)?;

        if let Some(Value::Text(text)) = settings.remove(Field::Text) {
            return match object.left_over() {
                Some(name) => Err(Cause::Clashes(name).on(Field::Text)),
                None => Ok(Self::Solve(Source::Text(kind, text), settings)),
            };
        }
        let mut values = Values::default();
        object.take(kind.parts(), &mut values)?;
        Ok(Self::Solve(Source::Fields(Draft::new(kind, values)?), settings))
    }
}
