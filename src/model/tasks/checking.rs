//! The work of the Check tab: reading what was brought, and judging its claim.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Report, Task};
use crate::api::judge::{self, Claim, Judgement, Known};
use crate::model::pasted::{OfferedLink, Pasted, offered_links};
use crate::reading::fault::Fault;
use crate::reading::fields::Field;
use crate::reading::link::Link;
use crate::reading::misread::Misread;
use crate::reading::offers::Offer;

/// The verdict on a link's claim.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct VerdictTask(Link);

impl VerdictTask {
    /// `None` if the link has no claim.
    pub fn new(link: &Link) -> Option<Self> {
        let claim = link.text(Field::Claim);
        if claim.trim().is_empty() {
            return None;
        }
        Some(Self(link.problem().with(Field::Claim, claim)))
    }
}

impl Task for VerdictTask {
    /// There is no judgement while the problem itself is at fault.
    type Output = Result<Option<Judgement>, Fault>;

    fn run(&self, report: Report) -> Self::Output {
        let Ok(problem) = self.0.checked() else {
            return Ok(None);
        };
        let claim = Claim::read(&problem, self.0.text(Field::Claim))?;
        let mut deadline = judge::deadline(&problem, None).reporting(report);
        claim.judge(Known::Nothing, &mut deadline).map(Some)
    }
}

/// What a pasted text or an opened file says.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PasteTask {
    /// The page's link, without its list.
    beside: Link,
    pub text: Rc<String>,
}

impl PasteTask {
    pub fn new(link: &Link, text: Rc<String>) -> Self {
        Self {
            beside: link.problem().without(Field::Coins).without(Field::Values),
            text,
        }
    }
}

impl Task for PasteTask {
    type Output = Result<Pasted, Misread>;

    fn run(&self, report: Report) -> Self::Output {
        Pasted::read(&self.beside, &self.text, report)
    }
}

/// The other readings to offer for the pasted case that a link holds.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OffersTask {
    link: Link,
    alternatives: Vec<(Offer, Link)>,
}

impl OffersTask {
    /// `None` if the case has no other reading.
    pub fn new(link: &Link, alternatives: &[(Offer, Link)]) -> Option<Self> {
        (!alternatives.is_empty()).then(|| Self {
            link: link.problem().with_typed(Field::Claim, link.text(Field::Claim)),
            alternatives: alternatives.into(),
        })
    }
}

impl Task for OffersTask {
    type Output = Vec<OfferedLink>;

    fn run(&self, _: Report) -> Self::Output {
        offered_links(&self.link, &self.alternatives)
    }
}
