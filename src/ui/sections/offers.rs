//! The other readings of a pasted case, each with its answer.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::editor::Edit;
use crate::model::pasted::OfferedLink;
use crate::model::tasks::OffersTask;
use crate::ui::page_props::PageProps;
use crate::ui::work::{Status, use_task};
use crate::words::{Wording, say};

#[derive(Clone, PartialEq)]
pub struct Offers {
    pub is_pending: bool,
    offered: Rc<Vec<OfferedLink>>,
}

#[hook]
pub fn use_offers(page: &PageProps) -> Offers {
    let case = page.paste_box.still_in(&page.link);
    let work = use_task(case.and_then(|case| OffersTask::new(&page.link, &case.alternatives)));
    Offers {
        is_pending: matches!(work.status, Status::Busy(_)),
        offered: work.output.unwrap_or_default(),
    }
}

impl Offers {
    pub fn make_claim_right(&self) -> bool {
        self.offered.iter().any(makes_claim_right)
    }

    /// The readings under which the claim is right. They stand with its verdict.
    pub fn vindicating(&self, page: &PageProps) -> Html {
        buttons(page, self.offered.iter().filter(|offered| makes_claim_right(offered)))
    }

    pub fn others(&self, page: &PageProps) -> Html {
        buttons(page, self.offered.iter().filter(|offered| !makes_claim_right(offered)))
    }
}

fn makes_claim_right(offered: &OfferedLink) -> bool {
    offered.brief.is_right == Some(true)
}

fn buttons<'a>(page: &PageProps, offered: impl Iterator<Item = &'a OfferedLink>) -> Html {
    html! {
        <div class="offers">{for offered.map(|offered| button(page, offered))}</div>
    }
}

fn button(page: &PageProps, offered: &OfferedLink) -> Html {
    let language = page.language;
    let answer = offered.brief.answer.words(language);
    let outcome = if makes_claim_right(offered) {
        say!(language, AnswerAsYours, answer)
    } else {
        say!(language, AnswerIs, answer)
    };
    html! {
        <button class="entry" onclick={page.on(Edit::Replace(offered.link.clone())).reform(drop)}>
            <span>{offered.offer.words(language)}</span>
            <small>{outcome}</small>
        </button>
    }
}
