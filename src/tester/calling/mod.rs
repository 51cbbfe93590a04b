//! The ways to hand a case to a program.

mod layouts;
pub mod roles;
pub mod signatures;

pub use layouts::Framing;
use roles::Role;
use serde::{Deserialize, Serialize};

use super::case::TestCase;
use super::marking::AnswerPlace;
use crate::reading::fields::Kind;
use crate::words::figures::joined;

/// All that was found out about how to run a program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calling {
    pub way: Way,
    pub answer_place: AnswerPlace,
    pub modulus: Option<i128>,
    /// Nothing shows that this is the program's own way, so a wrong answer may not be its fault.
    pub is_guess: bool,
    /// The file reads no input, and has no function that fits.
    pub has_nothing_to_call: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Way {
    /// A function is called, with these arguments.
    Function { full_name: String, roles: Vec<Role> },
    /// The program reads the case.
    Input(Framing),
}

impl Way {
    pub fn function(&self) -> Option<&str> {
        match self {
            Self::Function { full_name, .. } => Some(full_name),
            Self::Input(_) => None,
        }
    }

    fn roles(&self) -> &[Role] {
        match self {
            Self::Function { roles, .. } => roles,
            Self::Input(framing) => framing.layout().roles,
        }
    }

    pub fn is_for_two_lockers(&self) -> bool {
        self.roles().contains(&Role::FirstLocker)
    }

    /// What goes on standard input: the case in its layout, or a function's arguments for the harness.
    pub fn input(&self, case: &TestCase) -> String {
        match self {
            Self::Function { roles, .. } => joined(roles.iter().map(|role| role.json(case)), "\n") + "\n",
            Self::Input(framing) => framing.input(case),
        }
    }

    /// The case as the student would give it: the call, or the input.
    pub fn shown(&self, case: &TestCase) -> String {
        match self {
            Self::Function { full_name, roles } => {
                let arguments = roles.iter().map(|role| role.json(case).replace(',', ", "));
                format!("{full_name}({})", joined(arguments, ", "))
            }
            Self::Input(framing) => framing.input(case),
        }
    }

    /// Such as `Solution.maxProfit(coins, k)`, or a layout's name.
    pub fn name(&self, kind: Kind) -> String {
        match self {
            Self::Function { full_name, roles } => {
                let names = roles.iter().map(|role| role.name(kind));
                format!("{full_name}({})", joined(names, ", "))
            }
            Self::Input(framing) => framing.name(),
        }
    }
}
