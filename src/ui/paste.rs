//! The box for a problem as it was copied, or a file. What it reads goes into the page's fields.

use std::rc::Rc;

use serde_bytes::ByteBuf;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::controls::{Sift, button, live, note, row};
use super::desk::Desk;
use super::field::{Input, LONGEST_SHOWN};
use super::work::{activity, use_task};
use crate::browser::files;
use crate::model::tasks::Read;
use crate::model::undo::Burst;
use crate::reading::fault::Field;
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
    // The text, and how often it has been given: giving the same again must fill the fields again.
    let (language, given) = (desk.language, use_state(<(Rc<ByteBuf>, u32, Burst)>::default));
    let &(ref bytes, times, burst) = &*given;
    let work = use_task((!bytes.trim_ascii().is_empty()).then(|| Read(*kind, bytes.clone())));
    let pasted = work.success();
    use_effect_with((pasted.map(|pasted| pasted.link.clone()), times), {
        let desk = desk.clone();
        move |(link, _)| link.iter().for_each(|link| desk.change(link.clone(), burst))
    });

    let (setter, length) = (given.setter(), bytes.len());
    let take = Callback::from(move |bytes: Vec<u8>| {
        let is_typed = (1..=3).contains(&bytes.len().abs_diff(length));
        setter.set((
            Rc::new(bytes.into()),
            times + 1,
            if is_typed {
                Burst::Typing(Field::Text)
            } else {
                Burst::Alone
            },
        ));
    });
    let open = take.clone();
    let open = Callback::from(move |file: File| {
        let take = open.clone();
        // What cannot be read, such as a folder, is passed on as bytes that are no text.
        yew::platform::spawn_local(async move { take.emit(files::read(file).await.unwrap_or_else(|_| vec![0xff])) });
    });
    let onchange = open.sift(|event: Event| {
        let chooser: HtmlInputElement = event.target_unchecked_into();
        // Emptied, so that the same file can be chosen again.
        chooser.files()?.get(0).inspect(|_| chooser.set_value(""))
    });
    let ondrop = open.sift(|event: DragEvent| {
        event
            .data_transfer()?
            .files()?
            .get(0)
            .inspect(|_| event.prevent_default())
    });

    let is_long = bytes.len() > LONGEST_SHOWN;
    let input = Input {
        id: "paste".into(),
        label: say!(language, PasteLabel),
        text: if is_long {
            String::new()
        } else {
            letters::decode(bytes).unwrap_or_default()
        },
        error: work.failure().map(|misread| misread.words(language)),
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
