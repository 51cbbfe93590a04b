//! A pasted text as the page takes it: a link for each case, and for each other reading that is offered.

use serde::{Deserialize, Serialize};

use super::code::is_solution;
use crate::api::brief::Brief;
use crate::api::offers::{Offered, Usual, offered};
use crate::reading::draft::Draft;
use crate::reading::fields::Field;
use crate::reading::link::Link;
use crate::reading::link_fields::LinkFields;
use crate::reading::misread::{Misread, Trouble};
use crate::reading::offers::Offer;
use crate::reading::text::{self, Case};
use crate::words::{Language, Wording};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    /// The wrong ones first, the smallest before the rest; then the others in the text's order. There is at least one.
    pub cases: Vec<PastedCase>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastedCase {
    /// Its place in the text, from 1.
    pub number: usize,
    /// With the case's claim. `None` if the case could not be read.
    pub link: Option<Link>,
    /// In each language: the problem, or else why there is none. A link with a bad field has neither.
    words: Vec<String>,
    pub alternatives: Vec<(Offer, Link)>,
    /// Worked out only for one of several cases.
    pub brief: Option<Brief>,
    pub verdict: CaseVerdict,
}

/// How one of several cases stands, in the order of their list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum CaseVerdict {
    /// With the bulk of its problem.
    Wrong([i128; 3]),
    /// It makes no valid problem.
    Faulty,
    /// Its claim is right only under another reading.
    RightOtherwise,
    Unjudged,
    Right,
}

impl CaseVerdict {
    /// Cases that need no attention rank alike, and so keep the text's order.
    fn list_rank(self) -> Self {
        self.min(Self::Unjudged)
    }
}

/// Another reading of a case, with what it gives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OfferedLink {
    pub offer: Offer,
    pub link: Link,
    pub brief: Brief,
}

impl Pasted {
    /// `beside` is the page's link, whose numbers complete a text that is only a list.
    pub fn read(beside: &Link, text: &str, report: &dyn Fn(f64)) -> Result<Self, Misread> {
        let kind = beside.page.kind();
        if let Some(link) = text::link_in(kind, text) {
            let cases = vec![PastedCase::of_link(link)];
            return Ok(Self { cases });
        }

        if is_solution(kind, text) {
            return Err(Trouble::Program.into());
        }

        let found = text::read_beside(kind, text, &LinkFields::of_problem(beside).values)?;
        let count = found.len();
        if let [
            Case {
                draft: Err(misread), ..
            },
        ] = &found[..]
        {
            return Err(misread.clone());
        }
        let mut cases = Vec::new();
        for (number, case) in (1..).zip(found) {
            let mut pasted = PastedCase::new(number, &case);
            if count > 1 {
                pasted.judge(case);
                report(number as f64 / count as f64);
            }
            cases.push(pasted);
        }
        cases.sort_by_key(|case| case.verdict.list_rank());
        Ok(Self { cases })
    }

    /// The link that the page opens at once.
    pub fn first_link(&self) -> Option<&Link> {
        self.cases.iter().find_map(|case| case.link.as_ref())
    }

    /// The case whose problem a link holds. Of cases that share a problem, it is the one with the link's claim.
    pub fn case_in(&self, link: &Link) -> Option<&PastedCase> {
        let problem = link.full_problem();
        let has_problem = |own: &Link| own.full_problem() == problem;
        let has_claim = |own: &Link| own.get(Field::Claim) == link.get(Field::Claim);
        let alike = self
            .cases
            .iter()
            .filter(|case| case.link.as_ref().is_some_and(has_problem));
        alike.min_by_key(|case| !case.link.as_ref().is_some_and(has_claim))
    }

    pub fn count_wrong(&self) -> usize {
        let is_wrong = |case: &&PastedCase| matches!(case.verdict, CaseVerdict::Wrong(_));
        self.cases.iter().filter(is_wrong).count()
    }
}

impl PastedCase {
    fn of_link(link: Link) -> Self {
        Self {
            number: 1,
            words: link.draft().as_ref().map(in_each_language).unwrap_or_default(),
            link: Some(link),
            alternatives: Vec::new(),
            brief: None,
            verdict: CaseVerdict::Unjudged,
        }
    }

    fn new(number: usize, case: &Case) -> Self {
        let as_link = |(offer, draft): &(Offer, Draft)| (*offer, Link::from(draft));
        Self {
            number,
            link: case
                .draft
                .as_ref()
                .ok()
                .map(|draft| link_of(draft, case.claim.as_deref())),
            words: case.draft.as_ref().map_or_else(in_each_language, in_each_language),
            alternatives: case.alternatives.iter().map(as_link).collect(),
            brief: None,
            verdict: CaseVerdict::Unjudged,
        }
    }

    fn judge(&mut self, case: Case) {
        let Some(problem) = case.draft.ok().and_then(|draft| draft.checked().ok()) else {
            self.verdict = CaseVerdict::Faulty;
            return;
        };
        let claim = case.claim.as_deref();
        let brief = Brief::new(&problem, claim);
        self.verdict = match brief.is_right {
            None => CaseVerdict::Unjudged,
            Some(true) => CaseVerdict::Right,
            Some(false) => {
                let others = offered(case.alternatives, claim, Usual::Contradicted);
                if others.iter().any(|other| other.brief.is_right == Some(true)) {
                    CaseVerdict::RightOtherwise
                } else {
                    CaseVerdict::Wrong(problem.bulk())
                }
            }
        };
        self.brief = Some(brief);
    }

    pub fn words(&self, language: Language) -> Option<&String> {
        self.words.get(language as usize)
    }
}

/// The readings to offer beside a link, judged by the claim that it has now.
pub fn offered_links(link: &Link, alternatives: &[(Offer, Link)]) -> Vec<OfferedLink> {
    let claim = link.get(Field::Claim).filter(|claim| !claim.trim().is_empty());
    let usual = match link.checked() {
        Err(_) => Usual::Invalid,
        Ok(problem) if claim.is_some() && Brief::new(&problem, claim).is_right == Some(false) => Usual::Contradicted,
        Ok(_) => Usual::Sound,
    };
    let as_draft = |(offer, link): &(Offer, Link)| Some((*offer, link.draft().ok()?));
    let offered = offered(alternatives.iter().filter_map(as_draft).collect(), claim, usual);
    let as_link = |other: Offered| OfferedLink {
        offer: other.offer,
        link: link_of(&other.draft, other.claim.as_deref()),
        brief: other.brief,
    };
    offered.into_iter().map(as_link).collect()
}

fn link_of(draft: &Draft, claim: Option<&str>) -> Link {
    Link::from(draft).with_typed(Field::Claim, claim.unwrap_or_default())
}

fn in_each_language(data: &impl Wording) -> Vec<String> {
    Language::ALL.map(|language| data.words(language)).into()
}
