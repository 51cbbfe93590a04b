//! For someone who sets puzzles: where the solutions differ and Make unique, or else the level and the spare walls.

use yew::prelude::*;

use crate::model::forms::partition::PartitionForm;
use crate::model::pages::partition::{GridContents, PartitionAction, PartitionState};
use crate::model::picture::regions::RegionScene;
use crate::model::tasks::UniqueTask;
use crate::puzzles::partition::count::Census;
use crate::puzzles::partition::play::authoring::Review;
use crate::puzzles::partition::play::deduce::Level;
use crate::ui::controls::activity::activity;
use crate::ui::controls::buttons::button;
use crate::ui::controls::text::{note, prose};
use crate::ui::page_props::PageProps;
use crate::ui::work::{Status, Work, use_reported_task, use_task};
use crate::words::{Language, Phrase, Wording, say};

pub struct Setter {
    /// What Make unique would do, if it is on offer.
    offer: Option<UniqueTask>,
    making: Status,
    review: Work<Review>,
}

#[hook]
pub fn use_setter(
    page: &PageProps,
    state: &PartitionState,
    form: &PartitionForm,
    census: Option<&Census>,
    contents: GridContents<'_>,
) -> Setter {
    let report = page.send(|(task, puzzle)| PartitionAction::MadeUnique(task, puzzle));
    Setter {
        offer: state.unique_task(form, census, contents),
        making: use_reported_task(state.making_unique.clone(), report),
        review: use_task(state.review_task(form, census)),
    }
}

impl Setter {
    pub fn level(&self) -> Option<Level> {
        self.review.get()?.level
    }

    pub fn mark_up(&self, scene: RegionScene, census: Option<&Census>) -> RegionScene {
        let unsettled = census
            .filter(|_| self.offer.is_some())
            .map(|census| &census.unsettled[..]);
        let stalled = self.review.get().map(|review| &review.undecided[..]);
        let spare_walls = self.review.get().map(|review| &review.spare_walls[..]);
        let scene = scene.for_setter(unsettled.unwrap_or_default(), spare_walls.unwrap_or_default());
        scene.stalling_at(stalled.unwrap_or_default())
    }

    fn make_unique(&self, page: &PageProps, task: &UniqueTask) -> Html {
        let ask = page.on(PartitionAction::MakeUnique(task.clone()));
        button(page.text(Phrase::MakeUnique), self.making.resuming(ask))
    }

    pub fn view(&self, page: &PageProps, census: Option<&Census>) -> Html {
        let is_complete = census.is_some_and(|census| census.complete);
        html! {
            <>
                <div class="finding live" role="status" data-testid="setter">
                    if let Some(task) = &self.offer {
                        {note(page.text(if is_complete { Phrase::ShadedDiffer } else { Phrase::ShadedDifferSoFar }))}
                        {self.make_unique(page, task)}
                    }
                    if let Some(review) = self.review.get() {
                        {verdict(page.language, review)}
                    }
                </div>
                {activity(page.language, &[self.making, self.review.status])}
            </>
        }
    }
}

fn verdict(language: Language, review: &Review) -> Html {
    let level = match review.level {
        Some(level) => say!(language, LevelIs, level.words(language)),
        None => say!(language, BeyondLevels),
    };
    html! {
        <>
            {prose(&level)}
            if !review.spare_walls.is_empty() {
                {note(&say!(language, SpareWalls, review.spare_walls.len()))}
            }
        </>
    }
}
