//! The box for a problem as it was copied, or a file. What it reads goes into the page's fields.

use std::rc::Rc;

use serde_bytes::ByteBuf;
use web_sys::{FileList, HtmlInputElement};
use yew::prelude::*;

use super::controls::{Sift, button, live, note, row};
use super::desk::Desk;
use super::field::{Input, LONGEST_SHOWN};
use super::work::{activity, use_task};
use crate::browser::files;
use crate::model::tasks::Read;
use crate::model::undo::Burst;
use crate::puzzles::fault::Field;
use crate::reading::{Kind, letters};
use crate::words::figures::grouped;
use crate::words::{Phrase, Wording, say};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: Desk,
    pub kind: Kind,
}

#[function_component]
pub fn Paste(Props { desk, kind }: &Props) -> Html {
    let (language, bytes) = (desk.language, use_state(Rc::<ByteBuf>::default));
    let work = use_task((!bytes.trim_ascii().is_empty()).then(|| Read(*kind, (*bytes).clone())));
    let pasted = work.get().and_then(|outcome| outcome.as_ref().ok());
    use_effect_with(pasted.map(|pasted| pasted.link.clone()), {
        let desk = desk.clone();
        move |link| link.iter().for_each(|link| desk.change(link.clone(), Burst::Typing(Field::Text)))
    });

    let setter = bytes.setter();
    let take = Callback::from(move |bytes: Vec<u8>| setter.set(Rc::new(bytes.into())));
    let open = take.clone();
    let open = Callback::from(move |files: Option<FileList>| {
        let (file, take) = (files.and_then(|files| files.get(0)), open.clone());
        yew::platform::spawn_local(async move {
            if let Some(file) = file {
                take.emit(files::read(file).await.unwrap_or_else(|_| vec![0xff]));
            }
        });
    });
    let onchange = open.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().files());
    let ondrop = open.sift(|event: DragEvent| {
        let files = event.data_transfer()?.files().filter(|files| files.length() > 0)?;
        event.prevent_default();
        Some(Some(files))
    });

    let is_long = bytes.len() > LONGEST_SHOWN;
    let input = Input {
        id: "paste".into(),
        label: say!(language, PasteLabel),
        text: if is_long { String::new() } else { letters::decode(&bytes).unwrap_or_default() },
        error: work.get().and_then(|outcome| outcome.as_ref().err()).map(|misread| misread.words(language)),
        set: take.reform(String::into_bytes),
    };
    // Once the fields have been changed, they no longer hold what was read.
    let current = pasted.filter(|pasted| pasted.link.problem() == desk.link.problem());
    let offers = current
        .iter()
        .flat_map(|pasted| pasted.offers.clone())
        .map(|(offer, link)| button(&offer.words(language), desk.on(Burst::Alone, move |_, ()| link.clone())));
    html! {
        <div class="paste" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            {live([input.lines()].into_iter()
                .chain(is_long.then(|| note(&say!(language, LongText, grouped(bytes.len())))))
                .chain(current.map(|pasted| note(&say!(language, ReadAs, pasted.read_as[language as usize])))))}
            {row(offers)}
            {activity(language, &[work.status])}
            <label class="file">{desk.text(Phrase::OpenFile)}<input type="file" class="unseen" {onchange} /></label>
        </div>
    }
}
