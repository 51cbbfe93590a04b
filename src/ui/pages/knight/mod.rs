//! The knight page.

mod curve;
mod recurrence;
mod stage;

use yew::prelude::*;

use crate::model::editor::Edit;
use crate::model::export::Export;
use crate::model::forms::knight::{HeatmapSettings, KnightForm};
use crate::model::pages::knight::{KnightAction, KnightState};
use crate::model::picture::chessboard::Chessboard;
use crate::model::tasks::{CurveTask, FractionTask, HeatmapTask, SurvivalTask};
use crate::puzzles::knight::heatmap::Heatmap;
use crate::puzzles::wide_float::WideFloat;
use crate::reading::fault::Fault;
use crate::reading::fields::Field;
use crate::ui::board::{SharedScene, use_scene};
use crate::ui::controls::choices::checkbox;
use crate::ui::controls::copy::copy_button;
use crate::ui::controls::fold::Fold;
use crate::ui::page_props::PageProps;
use crate::ui::sections::check::use_check;
use crate::ui::sections::fields::{further_fields, further_fields_need_attention, number_fields};
use crate::ui::sections::folds::Folds;
use crate::ui::sections::headline::Headline;
use crate::ui::sections::layout::{PageLayout, link_undo};
use crate::ui::sections::share::{Picture, Share, Subject};
use crate::ui::work::{Work, use_task};
use crate::words::figures::{grouped, percentage};
use crate::words::{Language, Phrase, Wording, say};
use curve::Curve;
use recurrence::Recurrence;
use stage::KnightStage;

/// A longer fraction tells a reader nothing, and is only offered for copying.
const LONGEST_FRACTION: usize = 23;
const PERCENTAGE_DIGITS: u32 = 6;

#[derive(PartialEq, Properties)]
pub struct KnightProps {
    pub page: PageProps,
    pub state: KnightState,
}

#[function_component]
pub fn KnightPage(KnightProps { page, state }: &KnightProps) -> Html {
    let language = page.language;
    let form = use_memo(page.link.problem(), KnightForm::read);
    let settings = HeatmapSettings::read(&page.link, form.knight.as_deref());
    let heatmap_task = HeatmapTask::new(&form, &settings);

    let chance = use_task(form.knight.clone().map(SurvivalTask));
    let heatmap = use_task(heatmap_task.clone());
    let fraction = use_task(form.knight.clone().and_then(FractionTask::new));
    let curve = use_task(form.knight.clone().map(CurveTask));
    let check = use_check(page);

    let map = heatmap.success().cloned();
    let inspected = state.inspected_square(&form);
    let scene = use_scene(Chessboard::new(&form, &settings, map.clone(), inspected));

    let statuses = [chance.status, heatmap.status, fraction.status, curve.status];
    let answer = headline(language, &form, &chance, fraction.success()).view(language, Phrase::ChanceLabel, &statuses);
    let stage = html! {
        <KnightStage
            page={page.clone()}
            tool={state.tool}
            settings={settings.clone()}
            moves={form.moves()}
            scene={scene.clone()}
            heatmap={heatmap.get().cloned()}
        />
    };
    let picture = picture(language, scene, map.as_deref(), settings.step);
    html! {
        <PageLayout
            class="knight-page with-board"
            question={page.text(Phrase::KnightQuestion)}
            undo={link_undo(page)}
            {answer}
            {stage}
        >
            {number_fields(page, &form.faults)}
            if let (Some(square), Some(task), Some(map)) = (inspected, heatmap_task, map) {
                <Recurrence {language} {square} {task} {map} />
            }
            <Curve
                page={page.clone()}
                curve={curve.success().cloned()}
                moves={form.moves().unwrap_or(0)}
                step={settings.step}
                scale={state.curve_scale.unwrap_or(settings.scale)}
            />
            <Folds
                page={page.clone()}
                check={check.view(page)}
                options={options(page, &form.faults)}
                share={share(page, picture, chance.success().is_some(), fraction.success())}
                how={&[Phrase::KnightHow1, Phrase::KnightHow2][..]}
            />
        </PageLayout>
    }
}

fn headline(
    language: Language,
    form: &KnightForm,
    work: &Work<Result<WideFloat, Fault>>,
    fraction: Option<&String>,
) -> Headline {
    if let Some(faulty) = Headline::of_faults(&form.faults, language) {
        return faulty;
    }
    let chance = match work.get() {
        None => return Headline::Pending(work.status),
        Some(Err(fault)) => return Headline::Error(fault.words(language)),
        Some(&Ok(chance)) => chance,
    };
    let mut aside = percentage(chance, PERCENTAGE_DIGITS);
    if let Some(fraction) = fraction
        && fraction.len() <= LONGEST_FRACTION
        && fraction.contains('/')
    {
        aside = format!("{aside}  ·  {fraction}");
    }
    Headline::number(chance.to_string(), aside)
}

fn options(page: &PageProps, faults: &[Fault]) -> Html {
    let toggle = page.on(KnightAction::ToggleRectangle);
    html! {
        <Fold title={page.text(Phrase::MoreOptions)} needs_attention={further_fields_need_attention(page, faults)}>
            {checkbox(page.text(Phrase::Rectangle), page.link.is_rectangle(), toggle)}
            {further_fields(page, faults)}
            <div class="row">
                {page.button(Phrase::FillHoles, Edit::Set(Field::Holes, String::new()))}
                {link_undo(page).buttons(page.language)}
            </div>
        </Fold>
    }
}

/// The board as it is shown, once its heatmap is there.
fn picture(language: Language, scene: Option<SharedScene>, map: Option<&Heatmap>, step: u64) -> Option<Picture> {
    Some(Picture {
        subject: Subject::Board(scene?),
        caption: say!(language, ChanceAfter, grouped(step), map?.on_board),
    })
}

fn share(page: &PageProps, picture: Option<Picture>, is_answered: bool, fraction: Option<&String>) -> Html {
    let mut exports = Vec::new();
    if is_answered {
        exports.push((Phrase::SaveMap, Export::Heatmap(page.link.clone())));
        exports.push((Phrase::SaveCurve, Export::Curve(page.link.clone())));
        exports.push((Phrase::SaveJson, Export::Reply(page.link.clone())));
    }
    html! {
        <>
            <Share page={page.clone()} {picture} {exports} />
            if let Some(fraction) = fraction {
                {copy_button(page.language, Phrase::CopyFraction, fraction.clone())}
            }
        </>
    }
}
