//! Help in a game: a hint in three stages, and the replay of a whole solution.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::game::{Game, focus};
use crate::model::picture::regions::Regions;
use crate::model::undo::{Burst, Edit};
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::deduce::{Because, Deduction};
use crate::puzzles::partition::hint::Hint;
use crate::puzzles::partition::{Layout, Puzzle};
use crate::ui::controls::{block, button, live};
use crate::ui::transport::Transport;
use crate::words::figures::abridged;
use crate::words::{Language, Phrase, Wording, say};

/// How much of a hint has been asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Unasked,
    Where,
    Why,
}

pub struct HintPanel<'a> {
    pub puzzle: &'a Puzzle,
    pub game: &'a Game,
    pub stage: Stage,
    pub advice: Option<&'a Option<Hint>>,
}

impl HintPanel<'_> {
    pub fn cells_to_note(&self) -> Vec<Cell> {
        match self.advice {
            Some(Some(Hint::Move(step))) if step.because != Because::Revealed => {
                let target = (self.stage == Stage::Why).then_some(step.cell);
                focus(self.puzzle, self.game, step).into_iter().chain(target).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn cells_to_blame(&self) -> Vec<Cell> {
        let Some(Some(Hint::Mistake { cells, borders })) = self.advice else {
            return Vec::new();
        };
        cells
            .iter()
            .copied()
            .chain(borders.iter().flat_map(|border| [border.0, border.1]))
            .collect()
    }

    /// One button leads through the stages, so that it keeps the focus.
    pub fn view(&self, language: Language, ask: &Callback<Stage>, edit: &Callback<Edit<Game>>) -> Html {
        let asking = |stage: Stage| ask.reform(move |()| stage);
        let moving = |game: Game| {
            let ask = ask.clone();
            edit.reform(move |()| {
                ask.emit(Stage::Unasked);
                Edit::Change(game.clone(), Burst::Alone)
            })
        };
        let (words, label, press) = match self.advice {
            None | Some(Some(Hint::Finished)) => (String::new(), Phrase::Hint, asking(Stage::Where)),
            Some(None) => (say!(language, OutOfTime), Phrase::Hint, asking(Stage::Unasked)),
            Some(Some(Hint::Unsolvable)) => (say!(language, HintUnsolvable), Phrase::Hint, asking(Stage::Unasked)),
            Some(Some(Hint::Mistake { cells, borders })) => {
                let words = say!(language, HintMistake, abridged(self.cells_to_blame(), " "));
                (
                    words,
                    Phrase::HintTakeBack,
                    moving(self.game.erasing(self.puzzle, cells, borders)),
                )
            }
            Some(Some(Hint::Move(step))) => match (step.because, self.stage) {
                (Because::Revealed, _) => (
                    say!(language, HintNone),
                    Phrase::HintReveal,
                    moving(self.game.following(self.puzzle, &[*step])),
                ),
                (_, Stage::Why) => (
                    step.words(language),
                    Phrase::HintDo,
                    moving(self.game.following(self.puzzle, &[*step])),
                ),
                _ => (
                    say!(language, HintLook, abridged(self.cells_to_note(), " ")),
                    Phrase::HintWhy,
                    asking(Stage::Why),
                ),
            },
        };
        block(
            "hint",
            [
                button(language.text(label), press),
                live([html! { <p class="prose" data-testid="hint">{words}</p> }]),
            ],
        )
    }
}

pub struct Replay<'a> {
    pub puzzle: &'a Puzzle,
    /// How many steps are shown. Anything past the last shows the solution.
    pub position: usize,
    pub walk: Option<&'a Option<Option<Vec<Deduction>>>>,
}

impl Replay<'_> {
    fn steps(&self) -> &[Deduction] {
        self.walk.and_then(|walk| walk.as_ref()?.as_deref()).unwrap_or_default()
    }

    fn shown(&self) -> &[Deduction] {
        &self.steps()[..self.position.min(self.steps().len())]
    }

    /// The step being explained; none where the whole solution was asked for.
    fn latest(&self) -> Option<&Deduction> {
        self.steps().get(self.position.checked_sub(1)?)
    }

    pub fn regions(&self, layout: Rc<Layout>) -> Regions {
        let game = Game::start(self.puzzle).following(self.puzzle, self.shown());
        Regions::playing(layout, &game, &game.standing(self.puzzle))
            .noting(Vec::from_iter(self.latest().map(|step| step.cell)))
    }

    pub fn transport(&self, language: Language, key: u32, watch: &Callback<Option<usize>>) -> Html {
        let (position, last, seek) = (self.shown().len(), self.steps().len(), watch.reform(Some));
        let caption = say!(language, OutOf, position, last);
        html! {
            if last > 0 {
                <Transport {key} {language} label={Phrase::Watch} {position} {last} {caption} pace_ms=2200 starts_playing={position == 0} {seek} />
            }
        }
    }

    pub fn view(&self, language: Language, watch: &Callback<Option<usize>>) -> Html {
        let words = match (self.walk, self.latest()) {
            (Some(None), _) => say!(language, OutOfTime),
            (Some(Some(None)), _) => say!(language, HintUnsolvable),
            (_, Some(step)) => step.words(language),
            _ if self.position == 0 => say!(language, WatchStart),
            _ => String::new(),
        };
        let back = button(language.text(Phrase::BackToGame), watch.reform(|()| None));
        block(
            "hint",
            [back, live([html! { <p class="prose" data-testid="hint">{words}</p> }])],
        )
    }
}
