//! An exercise takes the place of its solver's page, so that nothing is worked out which could give it away.

use yew::prelude::*;

use crate::model::forms::knight::piece_of;
use crate::ui::page_props::PageProps;
use crate::ui::sections::layout::PageLayout;
use crate::ui::sections::slides::Slides;
use crate::words::question;

pub fn exercise_page(page: PageProps) -> Html {
    let question = page.text(question(page.link.page.kind(), piece_of(&page.link)));
    html! {
        <PageLayout language={page.language} class="exercise-page" {question} undo={None} share={None}>
            <Slides ..page.clone() />
        </PageLayout>
    }
}
