//! Taking results away: the link, pictures and data files.

use std::time::Duration;

use gloo::timers::callback::Timeout;
use gloo::timers::future::sleep;
use wasm_bindgen::JsValue;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::{address, canvas, files};
use crate::model::export::Export;
use crate::model::picture::poster::Poster;
use crate::model::picture::raster::Raster;
use crate::reading::link::{Link, Page};
use crate::reading::named::Named;
use crate::ui::board::SharedScene;
use crate::ui::controls::activity::activity;
use crate::ui::controls::buttons::button;
use crate::ui::controls::copy::copy_button;
use crate::ui::controls::fold::Fold;
use crate::ui::controls::text::note;
use crate::ui::page_props::PageProps;
use crate::ui::work::use_task;
use crate::words::{Language, Phrase, Wording};

/// How long a button says that it failed.
const FAILURE_MS: u32 = 8000;

/// Time for the page to show that it is at work, before it draws a picture.
const BEFORE_DRAWING: Duration = Duration::from_millis(20);
/// Up to this side, a PNG's squares are drawn from paths, as an SVG's are.
const LONGEST_IN_PATHS: usize = 100;

/// How the saving of a file stands.
#[derive(Clone, Copy, PartialEq)]
enum Saving {
    Idle,
    Drawing,
    Failed,
}

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub page: PageProps,
    pub picture: Option<Picture>,
    /// Whether the problem is complete and valid, and so can be set as an exercise.
    #[prop_or_default]
    pub is_valid: bool,
    /// The files to offer, each with its button's label.
    #[prop_or_default]
    pub exports: Vec<(Phrase, Export)>,
}

#[function_component]
pub fn Share(props: &ShareProps) -> Html {
    let language = props.page.language;
    let link = &props.page.link;
    html! {
        <>
            if !link.has_long_values() {
                {copy_button(language, Phrase::CopyLink, address::absolute(&link.address()))}
                if props.is_valid {
                    {copy_button(language, Phrase::CopyExercise, address::absolute(&link.as_exercise().address()))}
                } else if link.page != Page::Play {
                    {note(language.text(Phrase::NoExerciseYet))}
                }
            }
            if let Some(picture) = &props.picture {
                {picture_button(&props.page, picture, Format::Svg)}
                {picture_button(&props.page, picture, Format::Png)}
            }
            if !props.exports.is_empty() {
                <Fold title={language.text(Phrase::DataFiles)}>
                    for (label, export) in props.exports.iter().cloned() {
                        <ExportButton {language} label={language.text(label)} {export} />
                    }
                </Fold>
            }
        </>
    }
}

/// What a page has to show in a saved picture.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub subject: Subject,
    /// The line under the problem.
    pub caption: String,
}

#[derive(Clone, PartialEq)]
pub enum Subject {
    Board(SharedScene),
    Bars { elements: String, height: f64 },
}

#[derive(Clone, Copy)]
enum Format {
    Svg,
    Png,
}

impl Picture {
    async fn save(&self, link: &Link, language: Language, format: Format) -> Result<(), JsValue> {
        let poster = self.poster(link, language, format)?;
        let name = link.page.name();
        match format {
            Format::Svg => files::save_text(&format!("{name}.svg"), &poster.svg),
            Format::Png => files::save_png(&format!("{name}.png"), &poster).await,
        }
    }

    fn poster(&self, link: &Link, language: Language, format: Format) -> Result<Poster, JsValue> {
        let mut captions = Vec::from_iter(link.draft().map(|draft| draft.words(language)));
        captions.push(self.caption.clone());
        let scene = match &self.subject {
            Subject::Bars { elements, height } => return Ok(Poster::of_bars(&captions, elements, *height)),
            Subject::Board(scene) => &**scene,
        };
        let raster = Raster::new(scene, 1);
        let squares = match format {
            Format::Png if raster.size.longest_side() > LONGEST_IN_PATHS => canvas::as_svg_image(&raster)?,
            Format::Png | Format::Svg => raster.svg(),
        };
        Ok(Poster::of_scene(&captions, scene, squares, language))
    }
}

fn picture_button(page: &PageProps, picture: &Picture, format: Format) -> Html {
    let language = page.language;
    let link = page.link.clone();
    let picture = picture.clone();
    let run = move |report: Callback<Saving>| {
        let link = link.clone();
        let picture = picture.clone();
        report.emit(Saving::Drawing);
        spawn_local(async move {
            sleep(BEFORE_DRAWING).await;
            let saved = picture.save(&link, language, format).await;
            report.emit(saved.map_or(Saving::Failed, |()| Saving::Idle));
        });
    };
    let label = match format {
        Format::Svg => page.text(Phrase::SaveSvg),
        Format::Png => page.text(Phrase::SavePng),
    };
    html! {
        <SaveButton {language} {label} {run} />
    }
}

#[derive(PartialEq, Properties)]
pub struct ExportProps {
    pub language: Language,
    pub label: AttrValue,
    pub export: Export,
}

/// Has the worker write a file, and saves it.
#[function_component]
pub fn ExportButton(props: &ExportProps) -> Html {
    let asked = use_state(|| None::<(Export, Callback<Saving>)>);
    let work = use_task(asked.as_ref().map(|(export, _)| export.clone()));

    let ask = asked.setter();
    let export = props.export.clone();
    let run = work
        .status
        .resuming(Callback::from(move |report| ask.set(Some((export.clone(), report)))));
    use_effect_with(work.output.clone(), move |written| {
        if let Some(written) = written.as_deref()
            && let Some((export, report)) = &*asked
        {
            let save = |text: &String| files::save_text(&export.file_name(), text).is_ok();
            if !written.as_ref().is_some_and(save) {
                report.emit(Saving::Failed);
            }
            asked.set(None);
        }
    });
    html! {
        <>
            <SaveButton language={props.language} label={&props.label} {run} />
            {activity(props.language, &[work.status])}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SaveButtonProps {
    language: Language,
    label: AttrValue,
    run: Callback<Callback<Saving>>,
}

/// Says while a picture is drawn, and for a while if the saving failed.
#[function_component]
fn SaveButton(props: &SaveButtonProps) -> Html {
    let saving = use_state(|| Saving::Idle);
    let forget = saving.setter();
    use_effect_with(*saving == Saving::Failed, move |has_failed| {
        let timer = has_failed.then(|| Timeout::new(FAILURE_MS, move || forget.set(Saving::Idle)));
        move || drop(timer)
    });

    let set_saving = saving.setter();
    let report = Callback::from(move |now: Saving| set_saving.set(now));
    let remark = match *saving {
        Saving::Idle => None,
        Saving::Drawing => Some(Phrase::Working),
        Saving::Failed => Some(Phrase::SaveFailed),
    };
    html! {
        <span class="action">
            {button(&props.label, props.run.reform(move |()| report.clone()))}
            <span role="status">{remark.map(|remark| props.language.text(remark))}</span>
        </span>
    }
}
