//! The several cases of a pasted text, each with its verdict, and a click from its picture.

use yew::prelude::*;

use crate::model::pasted::{CaseVerdict, Pasted, PastedCase};
use crate::reading::fault::excerpt;
use crate::reading::fields::Field;
use crate::ui::controls::text::note;
use crate::ui::page_props::PageProps;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, Wording, say};

pub fn view(page: &PageProps, pasted: &Pasted) -> Html {
    let count = grouped(pasted.cases.len());
    let summary = match pasted.count_wrong() {
        0 => say!(page.language, CasesFound, count),
        wrong => say!(page.language, CasesWrong, count, grouped(wrong)),
    };
    let shown = pasted.case_in(&page.link).map(|case| case.number);
    html! {
        <>
            <div role="status">{note(&summary)}</div>
            <ol class="cases" data-testid="cases">
                for case in &pasted.cases {
                    <li>{entry(page, case, shown == Some(case.number))}</li>
                }
            </ol>
        </>
    }
}

fn entry(page: &PageProps, case: &PastedCase, is_shown: bool) -> Html {
    let language = page.language;
    let (verdict_name, verdict) = match case.verdict {
        CaseVerdict::Wrong(_) => ("wrong", Some(Phrase::Wrong)),
        CaseVerdict::Faulty => ("faulty", Some(Phrase::CaseFaulty)),
        CaseVerdict::RightOtherwise => ("otherwise", Some(Phrase::RightOtherwise)),
        CaseVerdict::Unjudged => ("unjudged", None),
        CaseVerdict::Right => ("right", Some(Phrase::Right)),
    };
    let open = case.link.clone().map(|link| page.open(link).reform(drop));
    html! {
        <button
            class="entry"
            data-verdict={verdict_name}
            aria-current={is_shown.then_some("true")}
            disabled={open.is_none()}
            onclick={open}
        >
            <span>
                {say!(language, CaseNumber, case.number)}
                {" "}
                <strong>{verdict.map(|verdict| page.text(verdict))}</strong>
            </span>
            <small>{case.words(language)}</small>
            <small>{answers(language, case)}</small>
        </button>
    }
}

/// The true answer, and beside it a claim that differs.
fn answers(language: Language, case: &PastedCase) -> Option<String> {
    let brief = case.brief.as_ref()?;
    let answer = brief.answer.words(language);
    Some(match brief.is_right {
        Some(false) => say!(
            language,
            AnswerAndYours,
            answer,
            excerpt(case.link.as_ref()?.text(Field::Claim))
        ),
        _ => say!(language, AnswerIs, answer),
    })
}
