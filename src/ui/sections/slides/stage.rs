//! A slide's picture, with its pads, its slider and its caption.

use std::rc::Rc;

use yew::prelude::*;

use super::buttons::buttons;
use crate::model::pages::slides::SlideAction;
use crate::model::picture::regions::RegionScene;
use crate::model::slides::notebook::painted;
use crate::model::slides::notes::Note;
use crate::model::slides::{Slide, Slider};
use crate::puzzles::partition::{Layout, Puzzle};
use crate::ui::board::{BoardView, use_scene};
use crate::ui::controls::text::written;
use crate::ui::controls::transport::Transport;
use crate::ui::page_props::PageProps;
use crate::words::Phrase;

#[derive(PartialEq, Properties)]
pub struct SlideStageProps {
    pub page: PageProps,
    pub slide: Rc<Slide>,
}

#[function_component]
pub fn SlideStage(SlideStageProps { page, slide }: &SlideStageProps) -> Html {
    let stage = &slide.stage;
    let number = slide.number;
    let painting = &page.notebook.pages[number].painting;
    let scene = use_scene(stage.puzzle.as_deref().map(|puzzle| painted_scene(puzzle, painting)));
    // A slider plays by itself only if it was started while this slide was shown.
    let starts = stage.slider.as_ref().map_or(0, |slider| slider.starts);
    let starts_at_first = *use_memo((), |()| starts);
    html! {
        <div class="stage slide-stage" style={stage.style.clone()}>
            if let (Some(scene), Some(puzzle)) = (scene, stage.puzzle.clone()) {
                <BoardView
                    {scene}
                    language={page.language}
                    label={Phrase::GridLabel}
                    on_stroke={page.send(move |stroke| SlideAction::Paint(number, puzzle.clone(), stroke))}
                />
            } else {
                <div class="picture">
                    <div class="written">{written(&stage.picture)}</div>
                    if stage.has_doors {
                        {buttons(page, slide, "doors", &stage.pads)}
                    }
                </div>
            }
            if !stage.has_doors {
                {buttons(page, slide, "pads", &stage.pads)}
            }
            <div class="slider">
                {for stage.slider.as_ref().map(|own| slider(page, number, own, starts > starts_at_first))}
            </div>
            <p class="slide-caption" data-testid="caption" role="status">{&stage.caption}</p>
        </div>
    }
}

fn painted_scene(puzzle: &Puzzle, painting: &str) -> RegionScene {
    let game = painted(puzzle, painting);
    let mut standing = game.standing(puzzle);
    // Only paint counts here, and not what walls close in.
    standing.count_only_paint(&game);
    RegionScene::playing(Rc::new(Layout::clone(puzzle)), &game, &standing)
}

/// The slider follows the reader at once, and the picture follows the slider.
fn slider(page: &PageProps, number: usize, slider: &Slider, starts_playing: bool) -> Html {
    let wanted = page.notebook.pages[number].position.unwrap_or(slider.position);
    let position = wanted.min(slider.last);
    html! {
        <Transport
            key={slider.starts}
            language={page.language}
            label={Phrase::Steps}
            {position}
            last={slider.last}
            caption={slider.caption.clone()}
            pace_ms={slider.pace_ms}
            is_ready={position == slider.position}
            {starts_playing}
            seek={page.send(move |position| SlideAction::Note(number, Note::Seek(position)))}
        />
    }
}
