//! The card beside the editor: what the tests will do, how far they are, and what they have found.

use std::rc::Rc;

use web_sys::Element;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::testing::{Stage, Testing};
use crate::browser::{code, files, focus};
use crate::model::code::{CodeAction, Workbench};
use crate::model::editor::Edit;
use crate::model::report::WrittenReport;
use crate::reading::fields::Kind;
use crate::reading::named::Named;
use crate::tester::source::CodeLanguage;
use crate::ui::controls::buttons::button;
use crate::ui::controls::choices::drop_down;
use crate::ui::controls::copy::copy_button;
use crate::ui::controls::text::{error, note, paragraph, prose};
use crate::ui::page_props::PageProps;
use crate::words::testing::{Sentence, tell};
use crate::words::{Language, Phrase};

/// Where the project's source is published. Without it, the reader must have a copy.
const REPOSITORY: Option<&str> = option_env!("KNIGHTFOLD_REPOSITORY");

#[derive(PartialEq, Properties)]
pub struct ReportProps {
    pub page: PageProps,
    pub testing: Testing,
}

#[function_component]
pub fn ReportCard(ReportProps { page, testing }: &ReportProps) -> Html {
    let language = page.language;
    let bench = &page.workbench;
    let megabytes = use_missing_megabytes(bench, testing.is_running());
    let is_java = matches!(bench.sources(), [only] if only.language == CodeLanguage::Java);
    let written = testing.written.as_ref().filter(|_| testing.stage == Stage::Idle);
    let state = match testing.stage {
        Stage::Running(..) => "working",
        Stage::Stopped => "stopped",
        Stage::Failed(_) => "error",
        Stage::Idle if bench.findings.is_some() && written.is_none() => "working",
        Stage::Idle if written.is_some() && !testing.is_outdated => "done",
        Stage::Idle => "idle",
    };
    use_effect_with(state, |&state| {
        if matches!(state, "working" | "error" | "done") {
            focus::bring_into_view(".report");
        }
    });

    let status = match &testing.stage {
        _ if is_java => java(language, bench.kind, &bench.shown().name),
        Stage::Running(words, share) => progress(words, *share),
        Stage::Stopped => prose(Sentence::TestsStopped.text(language)),
        Stage::Failed(cause) => html! {
            <>{error(cause.text(language))}{button(page.text(Phrase::TryAgain), testing.start.clone())}</>
        },
        Stage::Idle if bench.findings.is_none() => invitation(language, bench, megabytes),
        Stage::Idle if testing.is_outdated => paragraph("outdated", Sentence::CodeChanged.text(language)),
        Stage::Idle => Html::default(),
    };
    let value = written.filter(|_| state == "done").map(|written| written.json.clone());
    html! {
        <section class="report" data-testid="report" data-state={state} data-value={value}>
            if bench.shown_file.is_some() {
                {paragraph("file-name", &bench.shown().name)}
            }
            <div class="report-status">{status}</div>
            <div class="findings" aria-live="polite" onclick={choose_file(page)}>
                if let Some(written) = written {
                    {Html::from_html_unchecked(written.html.clone().into())}
                }
            </div>
            if let Some(written) = written {
                {actions(page, bench, written)}
            }
        </section>
    }
}

/// What a run would download first.
#[hook]
fn use_missing_megabytes(bench: &Workbench, is_running: bool) -> f64 {
    let megabytes = use_state(|| 0.0);
    let set_megabytes = megabytes.setter();
    let mut runtimes = Vec::new();
    for runtime in bench
        .sources()
        .iter()
        .filter_map(|source| code::runtime_of(source.language))
    {
        if !runtimes.contains(&runtime) {
            runtimes.push(runtime);
        }
    }
    use_effect_with((runtimes, is_running), move |(runtimes, _)| {
        let runtimes = runtimes.clone();
        spawn_local(async move { set_megabytes.set(code::missing_bytes(&runtimes).await / 1e6) });
    });
    *megabytes
}

fn invitation(language: Language, bench: &Workbench, megabytes: f64) -> Html {
    let task = match bench.kind {
        _ if bench.shows_table() => tell!(language, ClassIsOpen, bench.class.len()),
        Kind::Knight => tell!(language, TaskKnight),
        Kind::Partition => tell!(language, TaskPartition),
        Kind::Lockers => tell!(language, TaskLockers),
        Kind::Gap => tell!(language, TaskGap),
    };
    html! {
        <>
            {prose(&task)}
            {prose(Sentence::Invitation.text(language))}
            if megabytes > 0.0 {
                {note(&tell!(language, WillDownload, megabytes.ceil() as u32))}
            }
        </>
    }
}

fn progress(words: &str, share: f64) -> Html {
    let percent = (100.0 * share) as u32;
    html! {
        <label class="testing">{words}<progress max="100" value={percent.to_string()} /></label>
    }
}

fn java(language: Language, kind: Kind, file_name: &str) -> Html {
    let (how, install) = match REPOSITORY {
        Some(address) => (Sentence::JavaFromRepository, ["--git ", address].concat()),
        None => (Sentence::JavaFromFolder, "--path .".into()),
    };
    let lines = format!(
        "cargo install --locked {install}\nknightfold test {} \"{file_name}\"",
        kind.name()
    );
    html! {
        <>
            {prose(Sentence::JavaNeedsCommand.text(language))}
            {prose(how.text(language))}
            <pre data-testid="command">{&lines}</pre>
            {copy_button(language, Phrase::CopyCommand, lines)}
        </>
    }
}

/// A press anywhere in a row of the class's table shows that file.
fn choose_file(page: &PageProps) -> Callback<MouseEvent> {
    let show = page.send(|place| CodeAction::ShowFile(Some(place)));
    let place_of = |event: MouseEvent| {
        let row = event.target_dyn_into::<Element>()?.closest("[data-file]").ok()??;
        row.get_attribute("data-file")?.parse().ok()
    };
    Callback::from(move |event| place_of(event).into_iter().for_each(|place| show.emit(place)))
}

fn actions(page: &PageProps, bench: &Workbench, written: &Rc<WrittenReport>) -> Html {
    let language = page.language;
    let saved = written.clone();
    let save = Callback::from(move |()| _ = files::save_text("class.csv", saved.csv.as_deref().unwrap_or_default()));
    let names = written.choices.iter().map(|(_, name)| name.clone());
    let chosen = written.choices.iter().position(|(choice, _)| *choice == bench.choice);
    let offered = written.clone();
    let choose = page.send(move |place: usize| CodeAction::ChooseCall(offered.choices[place].0.clone()));
    html! {
        <>
            if let Some(link) = written.link.clone() {
                {button(Sentence::ExploreCase.text(language), page.on(Edit::Explore(link)))}
            }
            if let Some(input) = written.input.clone() {
                {copy_button(language, Phrase::CopyInput, input)}
            }
            if written.csv.is_some() {
                {button(Sentence::SaveTable.text(language), save)}
            }
            if !written.called.is_empty() {
                <div class="called">
                    {note(&written.called)}
                    if bench.class.is_empty() {
                        {drop_down(Sentence::HowToCall.text(language), names.collect(), chosen, choose)}
                    }
                </div>
            }
        </>
    }
}
