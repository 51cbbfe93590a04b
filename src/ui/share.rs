//! Taking results away: the link, pictures and data files.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::controls::{button, row};
use super::desk::Desk;
use super::squares::Shown;
use super::work::{activity, use_task};
use crate::browser::{address, files};
use crate::model::export::Export;
use crate::model::form;
use crate::model::picture::LONGEST_IN_CELLS;
use crate::model::picture::poster::Poster;
use crate::words::{Language, Phrase, Wording};

#[derive(PartialEq, Properties)]
pub struct ActionProps {
    language: Language,
    label: Phrase,
    /// Does the thing, and reports back what there is to say about it.
    act: Callback<Callback<Phrase>>,
}

/// A button that says for a moment how it went.
#[function_component]
fn Action(ActionProps { language, label, act }: &ActionProps) -> Html {
    let outcome = use_state(|| None::<Phrase>);
    let setter = outcome.setter();
    use_effect_with(*outcome, move |outcome| {
        let timer = outcome.map(|phrase| {
            Timeout::new(if phrase == Phrase::Copied { 1500 } else { 8000 }, move || {
                setter.set(None)
            })
        });
        move || drop(timer)
    });
    let setter = outcome.setter();
    let report = Callback::from(move |phrase: Phrase| setter.set(Some(phrase)));
    html! {
        <span class="action">
            {button(language.text(*label), act.reform(move |()| report.clone()))}
            <span role="status">{for outcome.map(|phrase| language.text(phrase))}</span>
        </span>
    }
}

pub fn copy_button(language: Language, label: Phrase, text: impl Fn() -> String + 'static) -> Html {
    let act = move |report: Callback<Phrase>| {
        let copying = files::copy(&text());
        yew::platform::spawn_local(async move {
            report.emit(if copying.await {
                Phrase::Copied
            } else {
                Phrase::CopyFailed
            })
        });
    };
    html! { <Action {language} {label} {act} /> }
}

#[derive(PartialEq, Properties)]
pub struct ExportProps {
    pub language: Language,
    pub label: Phrase,
    pub export: Export,
}

/// Has the worker write a file, and saves it.
#[function_component]
pub fn ExportButton(
    ExportProps {
        language,
        label,
        export,
    }: &ExportProps,
) -> Html {
    let asked = use_state(|| None::<(Export, Callback<Phrase>)>);
    let work = use_task(asked.as_ref().map(|(export, _)| export.clone()));
    let act = {
        let (asked, export) = (asked.clone(), export.clone());
        move |report: Callback<Phrase>| asked.set(Some((export.clone(), report)))
    };
    use_effect_with(work.output.clone(), move |text| {
        if let Some(((export, report), text)) = asked.as_ref().zip(text.as_deref()) {
            if text
                .as_ref()
                .is_none_or(|text| files::save_text(&export.file_name(), text).is_err())
            {
                report.emit(Phrase::SaveFailed);
            }
            asked.set(None);
        }
    });
    html! { <><Action language={*language} label={*label} {act} />{activity(*language, &[work.status])}</> }
}

/// What a page has to show in a saved picture.
#[derive(Clone)]
pub enum Subject {
    Board(Shown),
    /// A bar chart's SVG elements, its height, and the names of its two tones.
    Bars(String, f64, [Phrase; 2]),
}

/// The buttons for the link and the picture, and then for the `exports`. `caption` goes under the problem.
pub fn share(desk: &Desk, subject: Option<Subject>, caption: String, exports: Vec<(Phrase, Export)>) -> Html {
    let (language, link) = (desk.language, desk.link.clone());
    let picture = |label: Phrase| {
        let (link, subject, caption) = (link.clone(), subject.clone()?, caption.clone());
        let act = move |report: Callback<Phrase>| {
            let captions = Vec::from_iter(
                form::draft(&link)
                    .map(|draft| draft.words(language))
                    .into_iter()
                    .chain([caption.clone()]),
            );
            let poster = match &subject {
                Subject::Bars(elements, height, key) => {
                    Poster::of_bars(&captions, elements, *height, key.map(|name| language.text(name)))
                }
                Subject::Board(Shown(scene)) => {
                    let raster = (scene.size().longest_side() > LONGEST_IN_CELLS)
                        .then(|| files::raster(&**scene).ok())
                        .flatten();
                    Poster::of_scene(&captions, &**scene, raster.as_deref(), language)
                }
            };
            let name = link.page.name();
            yew::platform::spawn_local(async move {
                let saved = match label {
                    Phrase::SavePng => files::save_png(&format!("{name}.png"), &poster).await,
                    _ => files::save_text(&format!("{name}.svg"), &poster.svg),
                };
                saved.unwrap_or_else(|_| report.emit(Phrase::SaveFailed));
            });
        };
        Some(html! { <Action {language} {label} {act} /> })
    };
    let pictures = [Phrase::SaveSvg, Phrase::SavePng].map(picture).into_iter().flatten();
    let exports = exports
        .into_iter()
        .map(|(label, export)| html! { <ExportButton {language} {label} {export} /> });
    let fits_a_link = link.long_values().next().is_none();
    let copy = fits_a_link.then(|| copy_button(language, Phrase::CopyLink, move || address::absolute(&link.address())));
    row(copy.into_iter().chain(pictures).chain(exports))
}
