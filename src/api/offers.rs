//! Which other readings of a text are worth offering, and what each would give.

use super::brief::Brief;
use crate::reading::claim::regions_from_one;
use crate::reading::draft::{Draft, Problem};
use crate::reading::offers::Offer;
use crate::words::figures::regions_text;

/// How the usual reading has fared.
#[derive(Clone, Copy, PartialEq)]
pub enum Usual {
    /// It makes no valid problem.
    Invalid,
    /// Its claim is not right.
    Contradicted,
    Sound,
}

/// A reading that is offered.
pub struct Offered {
    pub offer: Offer,
    pub draft: Draft,
    /// The claim, read the same way.
    pub claim: Option<String>,
    pub brief: Brief,
}

/// A reading is offered if the text suggests it, if the usual one is invalid, or if it makes right
/// a claim that the usual one contradicts.
pub fn offered(alternatives: Vec<(Offer, Draft)>, claim: Option<&str>, usual: Usual) -> Vec<Offered> {
    let mut offered = Vec::new();
    for (offer, draft) in alternatives {
        let needs_no_claim = offer.is_likely() || usual == Usual::Invalid;
        if !needs_no_claim && usual == Usual::Sound {
            continue;
        }
        let Ok(problem) = draft.checked() else { continue };
        let claim = claim.map(|claim| claim_under(offer, &problem, claim));
        let brief = Brief::new(&problem, claim.as_deref());
        if needs_no_claim || brief.is_right == Some(true) {
            offered.push(Offered {
                offer,
                draft,
                claim,
                brief,
            });
        }
    }
    offered
}

/// Whoever counts a puzzle's cells from 1 counts the cells of its regions so too.
fn claim_under(offer: Offer, problem: &Problem, claim: &str) -> String {
    if let Problem::Partition(puzzle) = problem
        && offer.counts_from_one()
        && let Some(regions) = regions_from_one(claim, puzzle)
    {
        return regions_text(&regions);
    }
    claim.into()
}
