//! The knight page.

mod compare;
mod curve;
mod pieces;
mod recurrence;
mod release;
mod stage;

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::model::editor::Edit;
use crate::model::export::Export;
use crate::model::forms::knight::{HeatmapSettings, KnightForm};
use crate::model::pages::knight::{KnightAction, KnightState};
use crate::model::picture::knight::chessboard::{Chessboard, Maps};
use crate::model::tasks::{CurveTask, FractionTask, HeatmapTask, SurvivalTask};
use crate::puzzles::knight::Piece;
use crate::puzzles::knight::results::curve::SurvivalCurve;
use crate::puzzles::knight::results::heatmap::Heatmap;
use crate::puzzles::wide_float::WideFloat;
use crate::reading::fault::Fault;
use crate::reading::fields::Field;
use crate::reading::named::Scale;
use crate::ui::board::{SharedScene, use_scene};
use crate::ui::controls::choices::checkbox;
use crate::ui::controls::copy::copy_button;
use crate::ui::controls::fold::Fold;
use crate::ui::page_props::PageProps;
use crate::ui::sections::answer_line::AnswerLine;
use crate::ui::sections::check::use_check;
use crate::ui::sections::fields::{further_fields, further_fields_need_attention, number_fields};
use crate::ui::sections::share::{Picture, Share, Subject};
use crate::ui::sections::solver::SolverLayout;
use crate::ui::work::{Work, use_task};
use crate::words::figures::{grouped, is_short_fraction, spoken_chance};
use crate::words::{Language, Phrase, Wording, say};
use recurrence::Recurrence;
use release::ReleasePanel;
use stage::KnightStage;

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
    let knight = form.knight.clone();
    let heatmap_task = knight.clone().map(|knight| HeatmapTask::new(knight, &settings));

    let chance = use_task(knight.clone().map(SurvivalTask));
    let heatmap = use_task(heatmap_task.clone());
    let fraction = use_task(knight.clone().and_then(FractionTask::new));
    let curve = use_task(knight.clone().map(CurveTask));
    let check = use_check(page);

    let map = heatmap.success().cloned();
    let latest = use_latest_map(heatmap_task.as_ref(), map.clone());
    let inspected = state.inspected_square(&form, &settings).filter(|_| knight.is_some());
    let inspected_task = heatmap_task.as_ref().filter(|_| inspected.is_some());
    let earlier = use_task(inspected_task.and_then(HeatmapTask::one_move_earlier));
    let comparison = use_task(state.compare_task(knight.as_ref()));

    let mut chessboard = Chessboard::new(&form, settings.scale);
    if let Some(task) = &heatmap_task {
        let earlier = earlier.success().cloned();
        let maps = Maps { task, latest, earlier };
        chessboard = chessboard.map(|bare| bare.heated(maps, state.numerals, inspected));
    }
    let differences = compare::differences(page, &comparison);
    let scene =
        use_scene(chessboard.map(|chessboard| chessboard.marking(differences).halted(heatmap.status.is_halted())));

    let statuses = vec![
        chance.status,
        heatmap.status,
        earlier.status,
        fraction.status,
        curve.status,
    ];
    let answer = answer_line(page, &form, &chance, fraction.success());
    let stage = html! {
        <KnightStage
            page={page.clone()}
            tool={state.tool}
            settings={settings.clone()}
            moves={knight.as_ref().map(|knight| knight.moves())}
            overlay={state.release.as_deref().map(release::overlay).unwrap_or_default()}
            scene={scene.clone()}
            heatmap={heatmap.get().cloned()}
        />
    };
    let picture = picture(language, scene, map.as_deref());
    let piece = form.board.as_ref().map_or(Piece::KNIGHT, |board| board.piece());
    let is_knight = piece == Piece::KNIGHT;
    let options = options(page, &form.faults, piece, settings.scale, curve.success());
    let explore = html! {
        <>
            {stage::toolbar(page, settings.quantity, state.tool)}
            if let (Some(square), Some(task), Some(map)) = (inspected, heatmap_task, map.clone()) {
                <Recurrence
                    page={page.clone()}
                    {square}
                    {task}
                    {map}
                    earlier={earlier.success().cloned()}
                    numerals={state.numerals}
                />
            }
            if let Some(knight) = &knight {
                {curve::view(page, curve.get(), &state.observed(), &settings, knight.moves(), map.as_deref())}
                <Fold title={page.text(Phrase::TryIt)}>
                    <ReleasePanel
                        page={page.clone()}
                        moves={knight.moves()}
                        release={state.release.clone()}
                        exact={chance.success().copied()}
                    />
                </Fold>
            }
        </>
    };
    html! {
        <SolverLayout
            page={page.clone()}
            class="knight-page"
            rule={if is_knight { Phrase::KnightRule } else { Phrase::PieceRule }}
            {answer}
            answer_label={Phrase::ChanceLabel}
            {statuses}
            fields={number_fields(page, &form.faults)}
            {stage}
            {explore}
            {options}
            {check}
            further_checks={compare::compare(page, &state.table, knight.as_deref(), &comparison)}
            share={share(page, picture, knight.is_some(), chance.success().is_some(), fraction.success())}
        />
    }
}

/// The task's heatmap or, while that is on its way, the one of the move that was shown last. So playing never
/// flickers, and the legend says which move it is.
#[hook]
fn use_latest_map(task: Option<&HeatmapTask>, map: Option<Rc<Heatmap>>) -> Option<Rc<Heatmap>> {
    let subject = task.map(|task| (task.knight.clone(), task.quantity));
    let latest = use_memo(subject, |_| RefCell::new(None));
    if map.is_some() {
        latest.replace(map);
    }
    latest.borrow().clone()
}

fn answer_line(
    page: &PageProps,
    form: &KnightForm,
    work: &Work<Result<WideFloat, Fault>>,
    fraction: Option<&String>,
) -> AnswerLine {
    if let Some(faulty) = AnswerLine::of_faults(&form.faults, page) {
        return faulty;
    }
    match work.get() {
        None => AnswerLine::Pending(work.status),
        Some(Err(fault)) => AnswerLine::Error(fault.words(page.language)),
        Some(&Ok(chance)) => AnswerLine::Done {
            value: chance.to_string(),
            shown: chance.to_string(),
            aside: second_form(chance, fraction, page.language),
        },
    }
}

/// The fraction, if it is short enough to say something, or else the percentage.
fn second_form(chance: WideFloat, fraction: Option<&String>, language: Language) -> String {
    let spoken = spoken_chance(chance);
    match fraction.filter(|fraction| is_short_fraction(fraction)) {
        Some(fraction) => say!(language, ExactFraction, fraction),
        None if spoken.ends_with('%') => say!(language, AsPercent, spoken),
        None => say!(language, WithExponent, spoken),
    }
}

/// What few people need. Another piece opens the fold, since nothing else names it.
fn options(page: &PageProps, faults: &[Fault], piece: Piece, scale: Scale, curve: Option<&SurvivalCurve>) -> Html {
    let toggle = page.on(KnightAction::ToggleRectangle);
    let needs_attention = further_fields_need_attention(page, faults) || piece != Piece::KNIGHT;
    html! {
        <Fold title={page.text(Phrase::MoreOptions)} {needs_attention}>
            {pieces::chooser(page, piece)}
            {curve::scale_switch(page, scale)}
            {curve::long_run(page, curve)}
            {checkbox(page.text(Phrase::Rectangle), page.link.is_rectangle(), toggle)}
            {further_fields(page, faults)}
            <div class="row">{page.button(Phrase::FillHoles, Edit::Set(Field::Holes, String::new()))}</div>
        </Fold>
    }
}

/// The board as it is shown, once its heatmap is there.
fn picture(language: Language, scene: Option<SharedScene>, map: Option<&Heatmap>) -> Option<Picture> {
    let map = map?;
    Some(Picture {
        subject: Subject::Board(scene?),
        caption: say!(language, ChanceAfter, grouped(map.moves), map.on_board),
    })
}

fn share(
    page: &PageProps,
    picture: Option<Picture>,
    is_valid: bool,
    is_answered: bool,
    fraction: Option<&String>,
) -> Html {
    let mut exports = Vec::new();
    if is_answered {
        exports.push((Phrase::SaveMap, Export::Heatmap(page.link.clone())));
        exports.push((Phrase::SaveCurve, Export::Curve(page.link.clone())));
        exports.push((Phrase::SaveJson, Export::Reply(page.link.clone())));
    }
    html! {
        <>
            <Share page={page.clone()} {picture} {is_valid} {exports} />
            if let Some(fraction) = fraction {
                {copy_button(page.language, Phrase::CopyFraction, fraction.clone())}
            }
        </>
    }
}
