//! "Check my answer": the claim's field, and the verdict on it.

use yew::prelude::*;

use super::controls::{live, paragraph};
use super::desk::Desk;
use super::field::{Input, list_field};
use super::folds::fold;
use super::work::{Status, activity, use_task};
use crate::api::judge::Judgement;
use crate::model::link::Page;
use crate::model::tasks::Judge;
use crate::puzzles::claim::{Mistake, USUAL_MODULUS, Verdict};
use crate::reading::Kind;
use crate::reading::fault::{Fault, Field};
use crate::words::Phrase;

const MOST_REMARKS: usize = 12;

pub struct Check {
    status: Status,
    fault: Option<Fault>,
    pub judgement: Option<Judgement>,
}

#[hook]
pub fn use_check(desk: &Desk) -> Check {
    let claim = desk.link.text(Field::Claim);
    let work = use_task((!claim.trim().is_empty()).then(|| Judge(desk.link.problem().with(Field::Claim, claim))));
    let outcome = work.get().cloned().flatten();
    Check {
        status: work.status,
        judgement: outcome.clone().and_then(Result::ok),
        fault: outcome.and_then(Result::err),
    }
}

impl Check {
    pub fn view(&self, desk: &Desk) -> Html {
        let faults = Vec::from_iter(self.fault.clone().map(|fault| Fault {
            field: Field::Claim,
            ..fault
        }));
        let field = match desk.link.page {
            Page::Solver(Kind::Partition) => list_field(desk, Field::Claim, &faults),
            _ => Input::of(desk, Field::Claim, &faults).line(),
        };
        let verdict = self.judgement.as_ref().map(|judgement| {
            let (state, word) = if judgement.is_right() { ("right", Phrase::Right) } else { ("wrong", Phrase::Wrong) };
            let remarks = judgement.remarks(desk.language).into_iter().take(MOST_REMARKS).map(|remark| paragraph("prose", &remark));
            let lacks_modulus = matches!(judgement, Judgement::Number(Verdict::Wrong(causes)) if causes.contains(&Mistake::ModulusApplied));
            html! {
                <div class="verdict" data-testid="verdict" data-verdict={state}>
                    <strong>{desk.text(word)}</strong>
                    {for remarks}
                    {for lacks_modulus.then(|| desk.button(Phrase::SetModulus, |link| link.with(Field::Modulus, USUAL_MODULUS)))}
                </div>
            }
        });
        let content = vec![field, live(verdict), activity(desk.language, &[self.status])];
        fold(desk, Phrase::CheckTitle, desk.link.get(Field::Claim).is_some(), content)
    }
}
