//! Shows the slides of a lesson, an exercise or a practice set. The worker writes them.

mod buttons;
mod keys;
mod stage;

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use self::buttons::buttons;
use self::keys::use_presenter_keys;
use self::stage::SlideStage;
use crate::browser::focus;
use crate::model::pages::slides::SlideAction;
use crate::model::slides::notes::Note;
use crate::model::slides::{Command, Entry, Feedback, Slide};
use crate::model::tasks::SlideTask;
use crate::reading::fields::Field;
use crate::ui::controls::activity::activity;
use crate::ui::controls::text::{error, paragraph, written};
use crate::ui::controls::text_field::{self, TextField};
use crate::ui::page_props::PageProps;
use crate::ui::work::{Status, use_task};
use crate::words::Phrase;

#[function_component]
pub fn Slides(page: &PageProps) -> Html {
    let work = use_task(Some(SlideTask::new(&page.notebook, &page.place, page.language)));
    // The slide before stays until the next one is there, so nothing flickers.
    let latest = use_memo(page.notebook.subject.clone(), |_| RefCell::new(None));
    if let Some(slide) = work.get() {
        latest.replace(Some(Rc::clone(slide)));
    }
    let slide: Option<Rc<Slide>> = latest.borrow().clone();

    let count = slide.as_ref().map_or(0, |slide| slide.steps.len());
    let turn = page.send(move |by| SlideAction::Command(Command::Turn { by, count }));
    let is_last = slide.as_ref().is_some_and(|slide| slide.number + 1 == count);
    use_presenter_keys(count, is_last, turn.clone());
    use_following_view(slide.as_ref());

    let class = slide.as_ref().map(|slide| slide.class.clone());
    html! {
        <div class={classes!("slides", class)} data-testid="slide" aria-busy={(work.status != Status::Idle).to_string()}>
            if let Some(slide) = &slide {
                {step_bar(page, slide)}
                <div class="slide-text">
                    <h2 tabindex="-1">{&slide.title}</h2>
                    <div class="written">{written(&slide.text)}</div>
                </div>
                <SlideStage key={slide.number} page={page.clone()} slide={slide.clone()} />
                {task(page, slide, work.status)}
                <div class="slide-folds">{written(&slide.folds)}</div>
                {turning(page, slide, &turn)}
            } else {
                {activity(page.language, &[work.status])}
            }
        </div>
    }
}

/// A new slide starts at its top. A new remark comes into view, and a control that has gone hands on its focus.
#[hook]
fn use_following_view(slide: Option<&Rc<Slide>>) {
    use_effect_with(slide.map(|slide| slide.number), |_| focus::scroll_to_top());
    let remark = slide.and_then(|slide| slide.activity.feedback.as_ref());
    use_effect_with(remark.map(|remark| remark.text.clone()), |_| {
        focus::move_if_lost(".slide-task");
        focus::reveal(".slide-task:focus-within .feedback");
    });
}

fn step_bar(page: &PageProps, slide: &Slide) -> Html {
    let step = |(number, name): (usize, &String)| {
        let onclick = page.on(SlideAction::Command(Command::GoTo(number))).reform(drop);
        html! {
            <li>
                <button aria-current={(number == slide.number).then_some("step")} {onclick}><span>{name}</span></button>
            </li>
        }
    };
    html! {
        <div class="slide-bar">
            if !slide.steps.is_empty() {
                <ol class="slide-steps" aria-label={page.text(Phrase::Steps)}>
                    {for slide.steps.iter().enumerate().map(step)}
                </ol>
            }
            {buttons(page, slide, "courses", &slide.courses)}
        </div>
    }
}

/// What there is to do, and what is said of it. An exercise's form is its answer's hook for programs.
fn task(page: &PageProps, slide: &Slide, status: Status) -> Html {
    let task = &slide.activity;
    let hand_in = status.resuming(page.on(SlideAction::Note(slide.number, Note::HandIn)));
    let onsubmit = hand_in.reform(|event: SubmitEvent| event.prevent_default());
    let is_exercise = page.link.is_exercise();
    html! {
        <form
            class="slide-task"
            tabindex="-1"
            data-testid={is_exercise.then_some("answer")}
            data-state={is_exercise.then_some("incomplete")}
            {onsubmit}
        >
            {paragraph("prompt", &task.prompt)}
            <div class="row">
                {task.entry.as_ref().map(|entry| text_box(page, slide, entry)).unwrap_or_default()}
                {buttons(page, slide, "replies", &task.buttons)}
            </div>
            <div class="live" role="status">
                {for task.feedback.as_ref().map(feedback)}
                if page.notebook.is_unsaved {
                    {error(page.text(Phrase::NotesNotSaved))}
                }
            </div>
            {activity(page.language, &[status])}
        </form>
    }
}

fn text_box(page: &PageProps, slide: &Slide, entry: &Entry) -> Html {
    let number = slide.number;
    let is_exercise = page.link.is_exercise();
    let text = match is_exercise {
        true => page.link.text(Field::Claim),
        false => &page.notebook.pages[number].draft,
    };
    html! {
        <TextField
            id="reply"
            link_name={is_exercise.then(|| Field::Claim.link_name())}
            label={entry.label.clone()}
            text={text.to_owned()}
            error={None::<String>}
            entry={if entry.has_lines { text_field::Entry::Lines } else { text_field::Entry::Line }}
            is_read_only={entry.is_read_only}
            on_type={page.send(move |text| SlideAction::Note(number, Note::Type(text)))}
        />
    }
}

fn feedback(feedback: &Feedback) -> Html {
    let verdict = match feedback.is_right {
        Some(true) => "right",
        Some(false) => "wrong",
        None => "none",
    };
    html! {
        <div class="verdict feedback" data-testid="feedback" data-verdict={verdict}>{written(&feedback.text)}</div>
    }
}

fn turning(page: &PageProps, slide: &Slide, turn: &Callback<isize>) -> Html {
    let end = |label: Phrase, class: &'static str, by: isize, is_idle: bool| {
        html! {
            <button {class} aria-disabled={is_idle.then_some("true")} onclick={turn.reform(move |_| by)}>
                {page.text(label)}
            </button>
        }
    };
    html! {
        if !slide.steps.is_empty() {
            <div class="turning">
                {end(Phrase::Back, "back", -1, slide.number == 0)}
                <p class="unseen" role="status">{&slide.title}</p>
                {end(Phrase::Next, "primary", 1, slide.number + 1 == slide.steps.len())}
            </div>
        }
    }
}
