//! The ways that are worth trying on a program, as far as its text and the user's options tell.

use serde::{Deserialize, Serialize};

use super::probes;
use crate::puzzles::total::USUAL_MODULUS;
use crate::reading::fields::Kind;
use crate::tester::calling::roles::{Role, folded};
use crate::tester::calling::signatures::{has_usual_name, is_called, is_shown_by_names, orders};
use crate::tester::calling::{Framing, Way};
use crate::tester::source::{Function, Outline};

/// What students call the number of cases.
const COUNT_NAMES: [&str; 5] = ["t", "tc", "tests", "testcases", "cases"];

/// How the user has asked for the program to be called.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    #[default]
    Automatic,
    Function(String),
    Layout(String),
}

pub struct Candidate {
    pub way: Way,
    /// The text or the user says that this is the way, so it holds even if every answer is wrong.
    pub is_stated: bool,
    /// A judge's own function must reduce its total, as it must on that judge.
    pub modulus: Option<i128>,
}

/// The ways to try, in rounds. A later round is for when no way of an earlier one fits.
pub struct Candidates {
    /// The functions with a judge's name, and the layouts.
    pub first: Vec<Candidate>,
    /// The layouts in other lines, for a program that cannot read the usual ones.
    pub other_lines: Vec<Candidate>,
    /// JavaScript makes `NaN` of a line that is missing, so no error shows that other lines are needed.
    pub may_misread_silently: bool,
    /// They come last, since a program that reads its input is to be tested as a whole.
    pub other_functions: Vec<Candidate>,
    /// There is no text to look at.
    pub is_command: bool,
    pub has_nothing_to_call: bool,
}

impl Candidates {
    /// `outline` is `None` for a command.
    pub fn new(kind: Kind, outline: Option<&Outline>, functions: &[Function], choice: &Choice) -> Self {
        let reads_input = outline.is_none_or(|outline| outline.reads_input);
        let mut framings = Framing::all(kind);
        match choice {
            Choice::Layout(name) => framings.retain(|framing| framing.name() == *name),
            Choice::Function(_) if !functions.is_empty() => framings.clear(),
            _ if reads_input => {}
            // It is run once, to show what it prints.
            _ => framings.truncate(usize::from(functions.is_empty())),
        }
        let reading = |framing: Framing| Candidate {
            way: Way::Input(framing),
            is_stated: matches!(choice, Choice::Layout(_)) || outline.is_some_and(|own| reads_as(kind, own, framing)),
            modulus: None,
        };
        let other_lines = framings.iter().flat_map(|framing| {
            let sample = &probes::cases(kind, &Way::Input(*framing))[0];
            framing.in_other_lines(sample)
        });

        let is_chosen = matches!(choice, Choice::Function(_));
        let is_first = |function: &&Function| is_chosen || has_usual_name(kind, function);
        let (first, others): (Vec<&Function>, Vec<&Function>) = functions.iter().partition(is_first);
        let first = first.into_iter().flat_map(|function| calls(kind, function, |_| true));
        let is_plain_to_see = |function: &Function, roles: &[Role]| {
            !reads_input && functions.len() == 1 && is_shown_by_names(kind, function, roles)
        };
        let others = others.into_iter();
        Self {
            first: first.chain(framings.iter().copied().map(reading)).collect(),
            other_lines: other_lines.map(reading).collect(),
            other_functions: others
                .flat_map(|function| calls(kind, function, |roles| is_plain_to_see(function, roles)))
                .collect(),
            may_misread_silently: outline
                .is_some_and(|outline| outline.reading_words.iter().any(|word| is_of_javascript(word))),
            is_command: outline.is_none(),
            has_nothing_to_call: !reads_input && functions.is_empty(),
        }
    }
}

fn is_of_javascript(word: &str) -> bool {
    ["readline", "prompt", "readFileSync", "process"].contains(&word)
}

/// A candidate for each order of the function's arguments.
fn calls(kind: Kind, function: &Function, is_stated: impl Fn(&[Role]) -> bool) -> Vec<Candidate> {
    let candidate = |roles: Vec<Role>| Candidate {
        is_stated: is_stated(&roles),
        modulus: (kind == Kind::Lockers && is_called(function, "maxProfit")).then_some(USUAL_MODULUS),
        way: Way::Function {
            full_name: function.full_name(),
            roles,
        },
    };
    orders(kind, function).into_iter().map(candidate).collect()
}

/// Whether the variables that the program reads have the names and the order of this layout's numbers.
fn reads_as(kind: Kind, outline: &Outline, framing: Framing) -> bool {
    let mut read = Vec::new();
    for role in outline.reading_words.iter().filter_map(|word| Role::named(kind, word)) {
        if !read.contains(&role) {
            read.push(role);
        }
    }
    let is_count = |word: &String| COUNT_NAMES.contains(&folded(word).as_str());
    let lacks_count = !framing.has_count && outline.reading_words.iter().any(is_count);
    let numbers = framing.layout().roles.iter().filter(|&&role| role != Role::List);
    !lacks_count && numbers.eq(&read)
}
