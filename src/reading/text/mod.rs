//! Reads the cases in a pasted text. `docs/students/pasting.md` lists the forms.
//!
//! The work goes in stages. `wrapping` strips markup, and `side_by_side` untangles two columns. `examples` finds each
//! input with its output, and passes over the `prose` and the `code` around them.
//! `batch` parts an input that holds several cases, and `output` their answers. `input` then
//! reads each case as one of the problems.

mod batch;
mod code;
mod draining;
mod examples;
mod input;
pub(super) mod item_values;
pub(super) mod items;
mod labels;
mod long_list;
pub(super) mod names;
mod output;
mod prose;
mod side_by_side;
mod wrapping;

use super::draft::{Draft, Problem};
use super::fields::{Field, Kind};
use super::letters::{MOST_BYTES, normalise};
use super::link::Link;
use super::misread::{MOST_CASES, Misread, Trouble};
use super::offers::{Offer, of_cells};
use super::values::{Value, Values};
use crate::puzzles::total::USUAL_MODULUS;
use examples::Example;
use input::{Context, Input, address};

/// One problem of a text.
#[derive(Debug)]
pub struct Case {
    pub draft: Result<Draft, Misread>,
    /// The answer that came with it.
    pub claim: Option<String>,
    /// The other ways to read it that make a valid problem.
    pub alternatives: Vec<(Offer, Draft)>,
}

/// The cases of a text, in order. There is at least one.
pub fn read(kind: Kind, text: &str) -> Result<Vec<Case>, Misread> {
    read_beside(kind, text, &Values::default())
}

/// As `read`, where a text that is only a list takes the problem's other values from `known`.
pub fn read_beside(kind: Kind, text: &str, known: &Values) -> Result<Vec<Case>, Misread> {
    if text.len() > MOST_BYTES {
        return Err(Trouble::TooLarge.into());
    }
    if long_list::is_long_list(kind, text) {
        return cases_in(kind, text, &[Example::of(text)], known);
    }

    let mut plain = wrapping::strip(text);
    if let Some(relabelled) = side_by_side::relabelled(kind, &plain) {
        plain = relabelled.into();
    }
    let cases = examples_in(kind, &plain).and_then(|examples| cases_in(kind, &plain, &examples, known));

    let misread = match &cases {
        Ok(cases) if cases.iter().any(|case| case.draft.is_ok()) => None,
        Ok(cases) => cases[0].draft.as_ref().err(),
        Err(misread) => Some(misread),
    };
    match misread.and_then(|misread| deeper_trouble(&misread.trouble, text, &plain)) {
        Some(trouble) => Err(trouble.into()),
        None => cases,
    }
}

/// The true cause of a trouble in a text of which nothing could be read, if the whole text is at fault.
fn deeper_trouble(trouble: &Trouble, text: &str, plain: &str) -> Option<Trouble> {
    // Decoding with the wrong encoding leaves these behind.
    if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Some(Trouble::NotUnicode);
    }
    let is_in_an_example = matches!(
        trouble,
        Trouble::NotWhole(_) | Trouble::Grouping(_) | Trouble::WrongLength { .. } | Trouble::TooManyCases
    );
    (!is_in_an_example && code::is_program(plain)).then_some(Trouble::Program)
}

/// Replaces the cases' claims. For several cases, `claim` is an output with an answer for each.
pub fn claim_anew(kind: Kind, cases: &mut [Case], claim: &str) -> Result<(), Misread> {
    let claims = match cases.len() {
        1 => vec![claim.into()],
        count => output::claims(kind, Some(&normalise(claim)), count)?,
    };
    for (case, claim) in cases.iter_mut().zip(claims) {
        case.claim = Some(claim);
    }
    Ok(())
}

/// The link that a text consists of, with all its fields as they were typed, whether or not they make a problem.
pub fn link_in(kind: Kind, text: &str) -> Option<Link> {
    if !text.contains(address::ROUTE) || text.len() > MOST_BYTES {
        return None;
    }
    let text = wrapping::strip(text);
    let [example] = &examples_in(kind, &text).ok()?[..] else {
        return None;
    };
    let Ok(address::LinkOrText::Link(link)) = address::find(kind, example.input) else {
        return None;
    };
    match output::claims(kind, example.claim(), 1).ok()?.pop() {
        Some(claim) => Some(link.with(Field::Claim, &claim)),
        None => Some(link),
    }
}

/// A lone link has no answer after it, even if one of its fields ends in `Output`.
fn examples_in(kind: Kind, text: &str) -> Result<Vec<Example<'_>>, Misread> {
    if address::is_lone_link(kind, text) {
        return Ok(vec![Example::of(text)]);
    }
    examples::find(kind, text)
}

fn cases_in(kind: Kind, text: &str, examples: &[Example], known: &Values) -> Result<Vec<Case>, Misread> {
    // An example with its answer is a whole problem, and so is one of several.
    let is_alone = matches!(examples, [only] if only.claim().is_none());
    let context = Context::new(kind, text, is_alone.then_some(known));

    let mut cases = Vec::new();
    for example in examples {
        let inputs = inputs_of(context, example)?;
        let mut claims = output::claims(kind, example.claim(), inputs.len())?.into_iter();
        let expected = output::claims(kind, example.expected, inputs.len());
        let mut expected = expected.unwrap_or_default().into_iter();
        for input in inputs {
            cases.push(Case::new(input, claims.next(), expected.next()));
        }
        if cases.len() > MOST_CASES {
            return Err(Trouble::TooManyCases.into());
        }
    }
    Ok(cases)
}

fn inputs_of(context: Context, example: &Example) -> Result<Vec<Input>, Misread> {
    // Values may stand outside the labels, as `k = 3` above `Input:`. Prose there is not to be taken for names.
    if let Some(surroundings) = example.surroundings
        && let Ok(inputs) = batch::read(context.with_known_names_only(), surroundings)
        && inputs.iter().all(|input| input.draft.is_ok())
    {
        return Ok(inputs);
    }
    batch::read(context, example.input)
}

impl Case {
    fn new(input: Input, claim: Option<String>, expected: Option<String>) -> Self {
        let draft = input.draft.map(|draft| with_judges_modulus(draft, expected));
        let mut alternatives = input.alternatives;
        if let Ok(draft) = &draft {
            alternatives.extend(of_cells(draft, input.is_in_bare_order));
        }
        alternatives.retain(|(_, draft)| draft.checked().is_ok());
        Self {
            draft,
            // An answer after a link comes before the link's own.
            claim: claim.or(input.claim),
            alternatives,
        }
    }
}

/// A judge's own answer that is right only modulo 10^9+7 shows that its problem has that modulus.
fn with_judges_modulus(draft: Draft, expected: Option<String>) -> Draft {
    if let Some(expected) = expected.as_deref().and_then(super::number::whole)
        && let Ok(Problem::Lockers(lockers)) = draft.checked()
        && lockers.modulus().is_none()
        && lockers.total() != expected
        && lockers.total() % USUAL_MODULUS == expected
    {
        return draft.changed(|values| values.set(Field::Modulus, Value::Whole(USUAL_MODULUS)));
    }
    draft
}
