//! What the four solver pages have in common: the answer above the fields, and three tabs.

use yew::prelude::*;

use super::answer_line::AnswerLine;
use super::check::Check;
use super::examples::{EdgeCases, WorkedExamples};
use super::exercise::Exercise;
use super::layout::{PageLayout, link_undo};
use super::learn::Learn;
use super::offers::use_offers;
use super::paste::{PasteForm, use_pasting};
use super::test_command;
use crate::model::editor::{Edit, Tab};
use crate::ui::controls::fold::Fold;
use crate::ui::controls::tabs::{Panel, Tabs};
use crate::ui::page_props::PageProps;
use crate::ui::work::Status;
use crate::words::Phrase;

#[derive(PartialEq, Properties)]
pub struct SolverLayoutProps {
    pub page: PageProps,
    pub class: &'static str,
    pub question: Phrase,
    pub rule: Phrase,
    pub answer: AnswerLine,
    /// What a screen reader calls the answer.
    pub answer_label: Phrase,
    /// How the page's tasks stand, the answer's own first.
    pub statuses: Vec<Status>,
    pub fields: Html,
    pub stage: Html,
    pub explore: Html,
    /// The folds below the examples.
    #[prop_or_default]
    pub options: Html,
    pub check: Check,
    /// What else the Check tab can check.
    #[prop_or_default]
    pub further_checks: Html,
    pub share: Html,
}

/// An exercise shows only the question, the fields and the stage, with a form in place of the answer.
#[function_component]
pub fn SolverLayout(props: &SolverLayoutProps) -> Html {
    let page = &props.page;
    let reading = use_pasting(page);
    let offers = use_offers(page);
    let is_exercise = page.link.is_exercise();
    let lead = html! {
        <>
            if !is_exercise {
                {answer(props, reading)}
            }
            {props.fields.clone()}
            if is_exercise {
                <Exercise page={page.clone()} check={props.check.clone()} />
            }
        </>
    };
    let explore = html! {
        <>
            {props.explore.clone()}
            <WorkedExamples ..page.clone() />
            {props.options.clone()}
        </>
    };
    let check = html! {
        <>
            {props.check.view(page, &offers)}
            <PasteForm page={page.clone()} {reading} offers={offers.clone()} />
            {props.further_checks.clone()}
            <Fold title={page.text(Phrase::TestTitle)}>{test_command::view(page)}</Fold>
            <Fold title={page.text(Phrase::EdgeCases)}><EdgeCases ..page.clone() /></Fold>
        </>
    };
    // A lesson works the problem through, so it is drawn only while it is read.
    let learn = html! {
        if page.tab == Tab::Learn {
            <Learn ..page.clone() />
        }
    };
    let panels = vec![
        Panel::new(page.text(Phrase::TabExplore), explore),
        Panel::new(page.text(Phrase::TabCheck), check),
        Panel::new(page.text(Phrase::TabLearn), learn),
    ];
    html! {
        <PageLayout
            language={page.language}
            class={props.class}
            question={page.text(props.question)}
            rule={page.text(props.rule)}
            undo={(!is_exercise).then(|| link_undo(page))}
            {lead}
            stage={props.stage.clone()}
            share={(!is_exercise).then(|| props.share.clone())}
        >
            if !is_exercise {
                <Tabs
                    label={page.text(Phrase::TabsLabel)}
                    {panels}
                    chosen={page.tab as usize}
                    choose={page.send(|place: usize| Edit::ChooseTab(Tab::ALL[place]))}
                />
            }
        </PageLayout>
    }
}

/// A text that is still being read will replace the problem, so the answer at hand is not shown beside it.
fn answer(props: &SolverLayoutProps, reading: Status) -> Html {
    let language = props.page.language;
    if props.page.paste_box.is_unread() {
        // The paste box shows the reading's progress.
        return AnswerLine::Pending(reading).view(language, props.answer_label, &[]);
    }
    props.answer.view(language, props.answer_label, &props.statuses)
}
