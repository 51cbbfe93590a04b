//! What the four solver pages have in common: the answer above the fields, and the tabs.

use yew::prelude::*;

use super::answer_line::AnswerLine;
use super::check::Check;
use super::code::CodeTab;
use super::examples::{edge_cases, worked_examples};
use super::layout::{PageLayout, link_undo, staged};
use super::offers::use_offers;
use super::paste::{PasteForm, use_pasting};
use super::slides::Slides;
use crate::browser::address;
use crate::model::editor::{Edit, Tab};
use crate::model::forms::knight::piece_of;
use crate::model::slides::place::Course;
use crate::puzzles::knight::Piece;
use crate::reading::fields::Field;
use crate::reading::link::Link;
use crate::reading::named::Named;
use crate::ui::controls::copy::copy_button;
use crate::ui::controls::fold::Fold;
use crate::ui::controls::tabs::Tabs;
use crate::ui::page_props::PageProps;
use crate::ui::work::Status;
use crate::words::{Phrase, judges, question};

#[derive(PartialEq, Properties)]
pub struct SolverLayoutProps {
    pub page: PageProps,
    pub class: &'static str,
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

#[function_component]
pub fn SolverLayout(props: &SolverLayoutProps) -> Html {
    let page = &props.page;
    let kind = page.link.page.kind();
    let reading = use_pasting(page);
    let offers = use_offers(page);

    let lead = html! {
        <>
            {answer(props, reading)}
            {props.fields.clone()}
        </>
    };
    let panel = html! {
        <>
            <div class="part" hidden={page.tab != Tab::Explore}>
                {props.explore.clone()}
                {worked_examples(page)}
                {props.options.clone()}
            </div>
            <div class="part wanted" hidden={page.tab != Tab::Check}>
                {props.check.view(page, &offers)}
                <PasteForm page={page.clone()} {reading} offers={offers.clone()} />
                {props.further_checks.clone()}
                <Fold title={page.text(Phrase::EdgeCases)}>{edge_cases(page)}</Fold>
            </div>
        </>
    };
    let shows_problem = matches!(page.tab, Tab::Explore | Tab::Check);
    // Lessons and tests are about the knight, whichever piece is on the board.
    let piece = if shows_problem {
        piece_of(&page.link)
    } else {
        Piece::KNIGHT
    };
    html! {
        <PageLayout
            language={page.language}
            class={props.class}
            question={page.text(question(kind, piece))}
            subtitle={judges(kind).filter(|_| piece == Piece::KNIGHT).map(|judges| page.text(judges))}
            tabs={tabs(page)}
            undo={shows_problem.then(|| link_undo(page))}
            share={if page.tab == Tab::Learn { slide_link(page) } else { props.share.clone() }}
        >
            {match page.tab {
                Tab::Learn => html! { <Slides ..page.clone() /> },
                Tab::Code => html! { <CodeTab ..page.clone() /> },
                Tab::Explore | Tab::Check => staged(page.text(props.rule), lead, props.stage.clone(), panel),
            }}
        </PageLayout>
    }
}

/// The link to the slide that is shown. It holds the page's problem only if the lesson uses that.
fn slide_link(page: &PageProps) -> Html {
    let link = match page.place.course {
        Course::OwnProblem => page.link.problem(),
        _ => Link::bare(page.link.page),
    };
    let link = page.place.onto(link.with(Field::Tab, Tab::Learn.name()));
    copy_button(page.language, Phrase::CopyLink, address::absolute(&link.address()))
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
