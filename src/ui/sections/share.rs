//! Taking results away: the link, pictures and data files.

use gloo::timers::callback::Timeout;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::{address, files};
use crate::model::export::Export;
use crate::model::picture::poster::Poster;
use crate::reading::link::{Link, Page};
use crate::reading::named::Named;
use crate::ui::board::SharedScene;
use crate::ui::controls::activity::activity;
use crate::ui::controls::buttons::button;
use crate::ui::controls::copy::copy_button;
use crate::ui::page_props::PageProps;
use crate::ui::work::use_task;
use crate::words::{Language, Phrase, Wording};

/// How long a button says that it failed.
const FAILURE_MS: u32 = 8000;

/// Hears that a file could not be saved.
type OnFailure = Callback<()>;

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub page: PageProps,
    pub picture: Option<Picture>,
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
                if link.page != Page::Play {
                    {copy_button(language, Phrase::CopyExercise, address::absolute(&link.as_exercise().address()))}
                }
            }
            if let Some(picture) = &props.picture {
                {picture_button(&props.page, picture, Format::Svg)}
                {picture_button(&props.page, picture, Format::Png)}
            }
            for (label, export) in props.exports.iter().cloned() {
                <ExportButton {language} {label} {export} />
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
    fn poster(&self, link: &Link, language: Language) -> Poster {
        let mut captions = Vec::from_iter(link.draft().map(|draft| draft.words(language)));
        captions.push(self.caption.clone());
        match &self.subject {
            Subject::Bars { elements, height } => Poster::of_bars(&captions, elements, *height),
            Subject::Board(scene) => Poster::of_scene(&captions, &**scene, language),
        }
    }
}

fn picture_button(page: &PageProps, picture: &Picture, format: Format) -> Html {
    let language = page.language;
    let link = page.link.clone();
    let picture = picture.clone();
    let run = move |on_failure: OnFailure| {
        let poster = picture.poster(&link, language);
        let name = link.page.name();
        spawn_local(async move {
            let saved = match format {
                Format::Svg => files::save_text(&format!("{name}.svg"), &poster.svg),
                Format::Png => files::save_png(&format!("{name}.png"), &poster).await,
            };
            if saved.is_err() {
                on_failure.emit(());
            }
        });
    };
    let label = match format {
        Format::Svg => Phrase::SaveSvg,
        Format::Png => Phrase::SavePng,
    };
    html! {
        <SaveButton {language} {label} {run} />
    }
}

#[derive(PartialEq, Properties)]
pub struct ExportProps {
    pub language: Language,
    pub label: Phrase,
    pub export: Export,
}

/// Has the worker write a file, and saves it.
#[function_component]
pub fn ExportButton(props: &ExportProps) -> Html {
    let asked = use_state(|| None::<(Export, OnFailure)>);
    let work = use_task(asked.as_ref().map(|(export, _)| export.clone()));

    let ask = asked.setter();
    let export = props.export.clone();
    let run = move |on_failure: OnFailure| ask.set(Some((export.clone(), on_failure)));
    use_effect_with(work.output.clone(), move |written| {
        if let Some(written) = written.as_deref()
            && let Some((export, on_failure)) = &*asked
        {
            let save = |text: &String| files::save_text(&export.file_name(), text).is_ok();
            if !written.as_ref().is_some_and(save) {
                on_failure.emit(());
            }
            asked.set(None);
        }
    });
    html! {
        <>
            <SaveButton language={props.language} label={props.label} {run} />
            {activity(props.language, &[work.status])}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SaveButtonProps {
    language: Language,
    label: Phrase,
    run: Callback<OnFailure>,
}

/// Says for a while if the saving failed.
#[function_component]
fn SaveButton(props: &SaveButtonProps) -> Html {
    let has_failed = use_state(|| false);
    let forget = has_failed.setter();
    use_effect_with(*has_failed, move |has_failed| {
        let timer = has_failed.then(|| Timeout::new(FAILURE_MS, move || forget.set(false)));
        move || drop(timer)
    });

    let set_failed = has_failed.setter();
    let on_failure = OnFailure::from(move |()| set_failed.set(true));
    html! {
        <span class="action">
            {button(props.language.text(props.label), props.run.reform(move |()| on_failure.clone()))}
            <span role="status">
                if *has_failed {
                    {props.language.text(Phrase::SaveFailed)}
                }
            </span>
        </span>
    }
}
