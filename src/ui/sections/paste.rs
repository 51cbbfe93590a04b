//! The box for a problem as it was copied, or a file. What it reads goes into the page's fields.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use web_sys::{Element, File, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{cases, offers::Offers};
use crate::api::examples::pasted_example;
use crate::browser::files;
use crate::model::code::guess_language;
use crate::model::editor::{Edit, LONGEST_SHOWN};
use crate::model::tasks::PasteTask;
use crate::reading::misread::Misread;
use crate::ui::controls::activity::activity;
use crate::ui::controls::text::note;
use crate::ui::controls::text_field::{Entry, TextField, is_in_text_field, pasted_text};
use crate::ui::page_props::PageProps;
use crate::ui::work::{Status, use_reported_task};
use crate::words::figures::grouped;
use crate::words::{Phrase, Wording, say};

#[derive(PartialEq, Properties)]
pub struct PasteFormProps {
    pub page: PageProps,
    /// How the reading of the text stands.
    pub reading: Status,
    pub offers: Offers,
}

#[function_component]
pub fn PasteForm(PasteFormProps { page, reading, offers }: &PasteFormProps) -> Html {
    let language = page.language;
    let text = &page.paste_box.text;
    let is_long = text.len() > LONGEST_SHOWN;
    let several = page.paste_box.pasted().filter(|pasted| pasted.cases.len() > 1);
    let only_case = page.paste_box.still_in(&page.link).filter(|_| several.is_none());
    let open = open_file(page.send(Edit::OpenFile));
    html! {
        <div class="paste" ondrop={drops(open.clone())} ondragover={|event: DragEvent| event.prevent_default()}>
            <TextField
                id="paste"
                label={page.text(Phrase::PasteLabel)}
                text={if is_long { AttrValue::default() } else { text.to_string().into() }}
                error={page.paste_box.misread().map(|misread| misread.words(language))}
                entry={Entry::Lines}
                announces_error=true
                on_type={page.send(Edit::Paste)}
            />
            <div class="live" role="status">
                if is_long {
                    {note(&say!(language, LongText, grouped(text.len())))}
                }
                if let Some(read_as) = only_case.and_then(|case| case.words(language)) {
                    {note(&say!(language, ReadAs, read_as))}
                }
            </div>
            {offers.others(page)}
            if let Some(pasted) = several {
                {cases::view(page, pasted)}
            }
            {activity(language, &[*reading])}
            <label class="file">
                {page.text(Phrase::OpenFile)}
                <input type="file" class="unseen" onchange={choices(open)} />
            </label>
            if text.is_empty() {
                {example(page)}
            }
        </div>
    }
}

fn example(page: &PageProps) -> Html {
    let text = pasted_example(page.link.page.kind());
    html! {
        <div class="paste-example">
            {note(page.text(Phrase::PasteExample))}
            <pre lang="en">{text}</pre>
            {page.button(Phrase::TryPasteExample, Edit::Paste(text.into()))}
        </div>
    }
}

/// Takes a paste from anywhere outside a field, or a program from anywhere at all, and has the box's text read.
#[hook]
pub fn use_pasting(page: &PageProps) -> Status {
    let take = page.send(Edit::Paste);
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&document(), "paste", options, move |event| {
            if let Some(text) = pasted_text(event)
                && (!is_in_text_field(event) || is_program_in_a_field(event, &text))
            {
                event.prevent_default();
                take.emit(text);
            }
        });
        move || drop(listener)
    });
    use_reading(page)
}

fn is_program_in_a_field(event: &Event, text: &str) -> bool {
    let target = event.target_dyn_into::<Element>();
    target.is_some_and(|target| target.has_attribute("data-field")) && guess_language(text).is_some()
}

/// Has the box's text read, if it has not been yet, and reports the outcome.
#[hook]
fn use_reading(page: &PageProps) -> Status {
    let text = page.paste_box.text.clone();
    let task = PasteTask::new(&page.link, text.clone());
    let report = page.send(move |(_, outcome)| Edit::Read(text.clone(), outcome));
    use_reported_task(page.paste_box.needs_reading().then_some(task), report)
}

fn open_file(take: Callback<Result<String, Misread>>) -> Callback<File> {
    Callback::from(move |file: File| {
        let take = take.clone();
        spawn_local(async move { take.emit(files::read(file).await) });
    })
}

fn choices(open: Callback<File>) -> Callback<Event> {
    Callback::from(move |event: Event| {
        let chooser: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = chooser.files().and_then(|files| files.get(0)) {
            // Emptied, so that the same file can be chosen again.
            chooser.set_value("");
            open.emit(file);
        }
    })
}

fn drops(open: Callback<File>) -> Callback<DragEvent> {
    Callback::from(move |event: DragEvent| {
        if let Some(files) = event.data_transfer().and_then(|transfer| transfer.files())
            && let Some(file) = files.get(0)
        {
            event.prevent_default();
            open.emit(file);
        }
    })
}
