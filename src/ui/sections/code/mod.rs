//! The tab "Test my code": an editor, and beside it the report on its program.

mod editor;
mod report;
mod testing;

use web_sys::{FileList, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use self::editor::CodeEditor;
use self::report::ReportCard;
use self::testing::{Testing, use_testing};
use crate::browser::{files, release};
use crate::model::code::{CodeAction, Workbench};
use crate::reading::named::Named;
use crate::tester::source::CodeLanguage;
use crate::ui::controls::buttons::button;
use crate::ui::controls::choices::select;
use crate::ui::controls::text::{error, note};
use crate::ui::page_props::PageProps;
use crate::words::Phrase;
use crate::words::catalogue::Catalogue;
use crate::words::figures::joined;
use crate::words::testing::{Sentence, tell};

#[function_component]
pub fn CodeTab(page: &PageProps) -> Html {
    let bench = &page.workbench;
    let testing = use_testing(page, bench);
    let has_words = use_words(Catalogue::Testing(page.language));
    match has_words {
        None => return note(page.text(Phrase::Working)),
        Some(false) => return error(page.text(Phrase::CodeNotLoaded)),
        Some(true) => {}
    }

    let open = open_files(page);
    let ondrop = open.reform(|event: DragEvent| {
        let files = event.data_transfer()?.files().filter(|files| files.length() > 0)?;
        event.prevent_default();
        Some(files)
    });
    let ondragover = |event: DragEvent| event.prevent_default();
    let class = classes!("workbench", bench.shows_table().then_some("shows-table"));
    html! {
        <div {class} {ondrop} {ondragover}>
            {toolbar(page, bench, &testing, &open)}
            <CodeEditor page={page.clone()} error_line={testing.error_line()} />
            <ReportCard page={page.clone()} {testing} />
        </div>
    }
}

/// Whether the tab's words could be fetched. `None` while they are on their way.
#[hook]
fn use_words(catalogue: Catalogue) -> Option<bool> {
    let fetched = use_state(|| None);
    let set_fetched = fetched.setter();
    use_effect_with(catalogue, move |&catalogue| {
        spawn_local(async move {
            release::load(catalogue).await;
            set_fetched.set(Some(catalogue));
        });
    });
    (catalogue.is_loaded() || *fetched == Some(catalogue)).then(|| catalogue.is_loaded())
}

fn toolbar(page: &PageProps, bench: &Workbench, testing: &Testing, open: &Callback<Option<FileList>>) -> Html {
    let language = page.language;
    let onchange = open.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().files());
    // It is emptied, so that the same file can be chosen again.
    let onclick = |event: MouseEvent| event.target_unchecked_into::<HtmlInputElement>().set_value("");
    let (label, press) = match testing.is_running() {
        true => (page.text(Phrase::Stop), testing.stop.clone()),
        false => (Sentence::RunTests.text(language), testing.start.clone()),
    };
    html! {
        <div class="code-tools">
            {first_tool(page, bench)}
            <label class="file">
                {Sentence::OpenFiles.text(language)}
                <input type="file" class="unseen" multiple=true data-testid="program-file" {onchange} {onclick} />
            </label>
            <button class="primary" data-testid="run" onclick={press.reform(drop)}>{label}</button>
            if !bench.refused.is_empty() {
                <p class="error" role="alert">{tell!(language, FilesRefused, joined(&bench.refused, ", "))}</p>
            }
        </div>
    }
}

/// The choice of language, or the way back from a class's files.
fn first_tool(page: &PageProps, bench: &Workbench) -> Html {
    let text = |sentence: Sentence| sentence.text(page.language);
    if bench.shows_table() {
        return button(text(Sentence::CloseClass), page.on(CodeAction::CloseClass));
    }
    if bench.shown_file.is_some() {
        return button(text(Sentence::BackToTable), page.on(CodeAction::ShowFile(None)));
    }
    let languages = CodeLanguage::ALL.iter().map(|&code| (code, code.title().into()));
    let choose = page.send(CodeAction::ChooseLanguage);
    select(
        text(Sentence::CodeLanguage),
        languages.collect(),
        bench.shown().language,
        choose,
    )
}

fn open_files(page: &PageProps) -> Callback<Option<FileList>> {
    let take = page.send(CodeAction::Open);
    Callback::from(move |list: Option<FileList>| {
        let Some(list) = list else { return };
        let chosen: Vec<_> = (0..list.length()).filter_map(|place| list.get(place)).collect();
        let take = take.clone();
        spawn_local(async move {
            let mut read = Vec::new();
            for file in chosen {
                read.push((file.name(), files::read(file).await.ok()));
            }
            take.emit(read);
        });
    })
}
