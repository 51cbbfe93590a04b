//! The claim's field, and the verdict on it.

use std::rc::Rc;

use yew::prelude::*;

use super::fields::link_field;
use super::offers::Offers;
use crate::api::examples::small_cases;
use crate::api::judge::Judgement;
use crate::model::editor::Edit;
use crate::model::forms::knight::piece_of;
use crate::model::tasks::{Task, VerdictTask};
use crate::puzzles::total::USUAL_MODULUS;
use crate::puzzles::verdict::Mistake;
use crate::reading::fault::Fault;
use crate::reading::fields::{Field, Kind};
use crate::reading::link::Link;
use crate::ui::controls::activity::activity;
use crate::ui::controls::buttons::button;
use crate::ui::controls::text::prose;
use crate::ui::page_props::PageProps;
use crate::ui::work::{Status, use_task};
use crate::words::{Phrase, Wording};

const MOST_REMARKS: usize = 12;

/// How the judging of a page's claim stands.
#[derive(Clone, PartialEq)]
pub struct Check {
    pub status: Status,
    outcome: Option<Rc<<VerdictTask as Task>::Output>>,
}

#[hook]
pub fn use_check(page: &PageProps) -> Check {
    let work = use_task(VerdictTask::new(&page.link));
    Check {
        status: work.status,
        outcome: work.output,
    }
}

impl Check {
    pub fn judgement(&self) -> Option<&Judgement> {
        self.outcome.as_deref()?.as_ref().ok()?.as_ref()
    }

    /// Whatever keeps a claim from being judged is said at the claim.
    pub fn fault(&self) -> Option<Fault> {
        let fault = self.outcome.as_deref()?.as_ref().err()?;
        Some(Fault {
            field: Field::Claim,
            ..fault.clone()
        })
    }

    /// A claim is not called wrong while another reading of a pasted text may yet make it right. Nor is a verdict
    /// shown beside a text that was meant to replace the claim.
    pub fn view(&self, page: &PageProps, offers: &Offers) -> Html {
        let is_right = self.judgement().is_some_and(Judgement::is_right);
        let is_right_otherwise = !is_right && offers.make_claim_right();
        let fault = self.fault().filter(|_| !is_right_otherwise);
        html! {
            <>
                {link_field(page, Field::Claim, fault.as_slice())}
                <div class={if page.paste_box.outdates_claim() { "live withheld" } else { "live" }} role="status">
                    if is_right_otherwise {
                        <div class="verdict" data-testid="verdict" data-verdict="otherwise">
                            <strong>{page.text(Phrase::RightOtherwise)}</strong>
                            {offers.vindicating(page)}
                        </div>
                    } else if let Some(judgement) = self.judgement().filter(|_| is_right || !offers.is_pending) {
                        {verdict(page, judgement)}
                    }
                </div>
                {activity(page.language, &[self.status])}
            </>
        }
    }
}

fn verdict(page: &PageProps, judgement: &Judgement) -> Html {
    let is_right = judgement.is_right();
    let remarks = judgement.remarks(piece_of(&page.link), page.language);
    html! {
        <div class="verdict" data-testid="verdict" data-verdict={if is_right { "right" } else { "wrong" }}>
            <strong>{page.text(if is_right { Phrase::Right } else { Phrase::Wrong })}</strong>
            {for remarks.iter().take(MOST_REMARKS).map(|remark| prose(remark))}
            if judgement.finds(Mistake::ModulusApplied) && page.link.page.kind() == Kind::Lockers {
                {page.button(Phrase::SetModulus, Edit::Set(Field::Modulus, USUAL_MODULUS.to_string()))}
            }
            if judgement.is_unexplained() {
                {cases_to_try(page)}
            }
        </div>
    }
}

fn cases_to_try(page: &PageProps) -> Html {
    // A list that is too long for a link is none of the small cases, and is slow to read.
    let tried = (!page.link.has_long_values()).then(|| page.link.draft().ok()).flatten();
    html! {
        <>
            {prose(page.text(Phrase::TrySmallCases))}
            <div class="examples">
                for case in small_cases(page.link.page.kind(), tried.as_ref()) {
                    {button(&case.words(page.language), page.open(Link::from(&case)))}
                }
            </div>
        </>
    }
}
