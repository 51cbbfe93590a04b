//! An exercise's form: the reader tries an answer, or gives up.

use yew::prelude::*;

use super::check::Check;
use super::fields::link_field;
use crate::model::editor::Edit;
use crate::reading::fault::Cause;
use crate::reading::fields::Field;
use crate::ui::controls::activity::activity;
use crate::ui::page_props::PageProps;
use crate::words::Phrase;

#[derive(PartialEq, Properties)]
pub struct ExerciseProps {
    pub page: PageProps,
    pub check: Check,
}

/// A try counts once it has been handed in and could be judged, so a slip of the pen reveals nothing.
#[function_component]
pub fn Exercise(ExerciseProps { page, check }: &ExerciseProps) -> Html {
    let claim = page.link.text(Field::Claim).to_owned();
    let handed_in = use_state(|| None::<String>);
    let is_handed_in = handed_in.as_ref() == Some(&claim);
    let reveal = page.on(Edit::Reveal);
    use_effect_with(is_handed_in && check.judgement().is_some(), move |&has_tried| {
        if has_tried {
            reveal.emit(());
        }
    });

    let mut fault = None;
    if is_handed_in {
        let missing = claim.trim().is_empty().then(|| Cause::Missing.on(Field::Claim));
        fault = check.fault().or(missing);
    }
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        handed_in.set(Some(claim.clone()));
    };
    let onsubmit = check.status.resuming(onsubmit.into());
    html! {
        <form class="exercise" data-testid="answer" data-state="incomplete" {onsubmit}>
            {link_field(page, Field::Claim, fault.as_slice())}
            <div class="row">
                <button class="primary" type="submit">{page.text(Phrase::HandIn)}</button>
                {page.button(Phrase::GiveUp, Edit::Reveal)}
            </div>
            if is_handed_in {
                {activity(page.language, &[check.status])}
            }
        </form>
    }
}
