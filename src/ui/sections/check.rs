//! "Check my answer": the claim's field, and the verdict on it.

use yew::prelude::*;

use super::fields::link_field;
use crate::api::judge::Judgement;
use crate::model::editor::Edit;
use crate::model::tasks::{Task, VerdictTask};
use crate::puzzles::claim::{Mistake, USUAL_MODULUS};
use crate::reading::fault::Fault;
use crate::reading::fields::{Field, Kind};
use crate::ui::controls::activity::activity;
use crate::ui::controls::text::prose;
use crate::ui::page_props::PageProps;
use crate::ui::work::{Work, use_task};
use crate::words::Phrase;

const MOST_REMARKS: usize = 12;

/// The work of judging a page's claim.
pub struct Check(Work<<VerdictTask as Task>::Output>);

#[hook]
pub fn use_check(page: &PageProps) -> Check {
    let work = use_task(VerdictTask::new(&page.link));
    Check(work)
}

impl Check {
    pub fn judgement(&self) -> Option<&Judgement> {
        self.0.success()?.as_ref()
    }

    pub fn view(&self, page: &PageProps) -> Html {
        // Whatever keeps a claim from being judged is said at the claim.
        let fault = self.0.failure().map(|fault| Fault {
            field: Field::Claim,
            ..fault.clone()
        });
        html! {
            <>
                {link_field(page, Field::Claim, fault.as_slice())}
                <div class="live" role="status">
                    if let Some(judgement) = self.judgement() {
                        {verdict(page, judgement)}
                    }
                </div>
                {activity(page.language, &[self.0.status])}
            </>
        }
    }
}

fn verdict(page: &PageProps, judgement: &Judgement) -> Html {
    let is_right = judgement.is_right();
    let remarks = judgement.remarks(page.language);
    html! {
        <div class="verdict" data-testid="verdict" data-verdict={if is_right { "right" } else { "wrong" }}>
            <strong>{page.text(if is_right { Phrase::Right } else { Phrase::Wrong })}</strong>
            {for remarks.iter().take(MOST_REMARKS).map(|remark| prose(remark))}
            if judgement.finds(Mistake::ModulusApplied) && page.link.page.kind() == Kind::Lockers {
                {page.button(Phrase::SetModulus, Edit::Set(Field::Modulus, USUAL_MODULUS.to_string()))}
            }
        </div>
    }
}
