//! The box for a problem as it was copied, or a file. What it reads goes into the page's fields.

use gloo::events::EventListener;
use gloo::utils::document;
use web_sys::{File, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::files;
use crate::model::editor::{Edit, LONGEST_SHOWN};
use crate::model::tasks::PasteTask;
use crate::reading::letters;
use crate::ui::controls::activity::activity;
use crate::ui::controls::buttons::button;
use crate::ui::controls::text::note;
use crate::ui::controls::text_field::{Entry, TextField, pasted_text};
use crate::ui::controls::undo::is_in_text_field;
use crate::ui::page_props::PageProps;
use crate::ui::work::{Status, use_task};
use crate::words::figures::grouped;
use crate::words::{Phrase, Wording, say};

/// Stands for what cannot be read, such as a folder: no text has this byte.
const UNREADABLE: [u8; 1] = [0xff];

#[derive(PartialEq, Properties)]
pub struct PasteFormProps {
    pub page: PageProps,
    /// How the reading of the text stands.
    pub reading: Status,
}

#[function_component]
pub fn PasteForm(PasteFormProps { page, reading }: &PasteFormProps) -> Html {
    let language = page.language;
    let bytes = &page.paste_box.bytes;
    let is_long = bytes.len() > LONGEST_SHOWN;
    let text = if is_long { None } else { letters::decode(bytes).ok() };
    let pasted = page.paste_box.still_in(&page.link);
    let offers = pasted.iter().flat_map(|pasted| &pasted.offers);
    let open = open_file(page.send(Edit::OpenFile));
    html! {
        <div class="paste" ondrop={drops(open.clone())} ondragover={|event: DragEvent| event.prevent_default()}>
            <TextField
                id="paste"
                label={page.text(Phrase::PasteLabel)}
                text={text.unwrap_or_default()}
                error={page.paste_box.misread().map(|misread| misread.words(language))}
                entry={Entry::Lines}
                announces_error=true
                on_type={page.send(|text: String| Edit::Paste(text.into_bytes()))}
            />
            <div class="live" role="status">
                if is_long {
                    {note(&say!(language, LongText, grouped(bytes.len())))}
                }
                if let Some(read_as) = pasted.and_then(|pasted| pasted.read_as(language)) {
                    {note(&say!(language, ReadAs, read_as))}
                }
            </div>
            <div class="row">
                for (offer, link) in offers {
                    {button(&offer.words(language), page.on(Edit::Replace(link.clone())))}
                }
            </div>
            {activity(language, &[*reading])}
            <label class="file">
                {page.text(Phrase::OpenFile)}
                <input type="file" class="unseen" onchange={choices(open)} />
            </label>
        </div>
    }
}

/// Takes a paste from anywhere outside a field, and has the box's text read.
#[hook]
pub fn use_pasting(page: &PageProps) -> Status {
    let take = page.send(|text: String| Edit::Paste(text.into_bytes()));
    use_effect_with(page.link.is_exercise(), move |&is_exercise| {
        let listener = (!is_exercise).then(|| {
            EventListener::new(&document(), "paste", move |event| {
                if !is_in_text_field(event)
                    && let Some(text) = pasted_text(event)
                {
                    take.emit(text);
                }
            })
        });
        move || drop(listener)
    });
    use_reading(page)
}

/// Has the box's text read, if it has not been yet, and reports the outcome.
#[hook]
fn use_reading(page: &PageProps) -> Status {
    let bytes = page.paste_box.bytes.clone();
    let task = PasteTask::new(&page.link, bytes.clone());
    let work = use_task(page.paste_box.is_unread().then_some(task));
    let report = page.send(move |outcome| Edit::Read(bytes.clone(), outcome));
    use_effect(move || {
        if let Some(outcome) = work.output {
            report.emit(outcome);
        }
    });
    work.status
}

fn open_file(take: Callback<Vec<u8>>) -> Callback<File> {
    Callback::from(move |file: File| {
        let take = take.clone();
        spawn_local(async move {
            let bytes = files::read(file).await;
            take.emit(bytes.unwrap_or(UNREADABLE.into()));
        });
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
