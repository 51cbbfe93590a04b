//! What the four solver pages have in common: the answer above the fields, and the tabs.

use yew::prelude::*;

use super::answer_line::AnswerLine;
use super::check::Check;
use super::code::CodeTab;
use super::examples::{EdgeCases, WorkedExamples};
use super::exercise::Exercise;
use super::layout::{PageLayout, link_undo, staged};
use super::learn::Learn;
use super::offers::use_offers;
use super::paste::{PasteForm, use_pasting};
use crate::model::editor::{Edit, Tab};
use crate::reading::named::Named;
use crate::ui::controls::fold::Fold;
use crate::ui::controls::tabs::Tabs;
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
            <Fold title={page.text(Phrase::EdgeCases)}><EdgeCases ..page.clone() /></Fold>
        </>
    };
    let tab = if is_exercise { Tab::Explore } else { page.tab };
    // A lesson works the problem through, so it is drawn only while it is read.
    let panel = html! {
        if !is_exercise {
            <div class="part" hidden={tab != Tab::Explore}>{explore}</div>
            <div class="part wanted" hidden={tab != Tab::Check}>{check}</div>
            if tab == Tab::Learn {
                <div class="part wanted"><Learn ..page.clone() /></div>
            }
        }
    };
    html! {
        <PageLayout
            language={page.language}
            class={props.class}
            question={page.text(props.question)}
            tabs={(!is_exercise).then(|| tabs(page))}
            undo={(!is_exercise && tab != Tab::Code).then(|| link_undo(page))}
            share={(!is_exercise).then(|| props.share.clone())}
        >
            if tab == Tab::Code {
                <CodeTab ..page.clone() />
            } else {
                {staged(page.text(props.rule), lead, props.stage.clone(), panel)}
            }
        </PageLayout>
    }
}

fn tabs(page: &PageProps) -> Tabs {
    let name = |tab: &Tab| {
        page.text(match tab {
            Tab::Explore => Phrase::TabExplore,
            Tab::Learn => Phrase::TabLearn,
            Tab::Check => Phrase::TabCheck,
            Tab::Code => Phrase::TabCode,
        })
    };
    Tabs {
        label: page.text(Phrase::TabsLabel),
        names: Tab::ALL.iter().map(name).collect(),
        chosen: page.tab as usize,
        choose: page.send(|place: usize| Edit::ChooseTab(Tab::ALL[place])),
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
