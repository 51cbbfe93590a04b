//! What is said below the board: a hint, a mistake, the finish, or else how to play.

use yew::prelude::*;

use crate::model::game::PlayTool;
use crate::model::game::spent::Spent;
use crate::model::pages::play::PlayState;
use crate::model::pages::play::first_steps::STEPS;
use crate::model::pages::play::remark::Remark;
use crate::model::pages::play::round::{Round, StorageTrouble};
use crate::model::picture::regions::Sign;
use crate::ui::controls::text::{error, paragraph};
use crate::words::{Language, Phrase, Wording, say};

pub fn view(state: &PlayState, round: &Round, remark: &Remark, language: Language) -> Html {
    let trouble = round.storage_trouble.map(|trouble| match trouble {
        StorageTrouble::Damaged => language.text(Phrase::GameDamaged),
        StorageTrouble::NotSaved => language.text(Phrase::GameNotSaved),
    });
    let is_stressed = state.first_step.is_some() || round.game().is_guessing();
    html! {
        <div class={classes!("hint", remark.is_fault.then_some("at-fault"), is_stressed.then_some("stressed"))}>
            if round.shows_win() {
                {finish(state, round, language)}
            } else if remark.shown.is_empty() {
                {paragraph("standby", &standby(state, round, language))}
            } else {
                <p data-testid="hint" aria-hidden="true">{with_signs(&remark.shown)}</p>
            }
            <p class="unseen" role="status">{&remark.spoken}</p>
            <div class="live" role="alert">{for trouble.map(error)}</div>
        </div>
    }
}

/// What is said while there is nothing to remark.
fn standby(state: &PlayState, round: &Round, language: Language) -> String {
    let phrase = match (round.tool, state.first_step, state.level) {
        _ if round.is_replaying() => Phrase::GameIsKept,
        _ if round.game().is_guessing() => Phrase::GuessUse,
        (PlayTool::Borders, ..) => Phrase::BordersUse,
        (PlayTool::Erase, ..) => Phrase::EraseUse,
        (_, Some(step), _) => STEPS[step].1,
        (.., Some(level)) if state.is_substitute => return say!(language, NearestLevel, level.words(language)),
        _ if state.is_behind() => Phrase::EarlierDay,
        _ => Phrase::PaintUse,
    };
    language.text(phrase).into()
}

fn finish(state: &PlayState, round: &Round, language: Language) -> Html {
    let best = state.daily.and_then(|daily| state.record.best(daily.level));
    html! {
        <p class="finish" data-testid="finish">
            <b>{language.text(Phrase::Finished)}</b>
            if round.spent != Spent::default() {
                {round.spent.words(language)}
            }
            if state.is_behind() {
                {" "}{language.text(Phrase::EarlierDay)}
            } else if best == Some(round.spent) {
                {" "}{language.text(Phrase::IsBestTime)}
            }
        </p>
    }
}

/// The sentence, with each sign coloured as it is on the board.
fn with_signs(sentence: &str) -> Html {
    let glyphs = Sign::ALL.map(Sign::glyph);
    let words = sentence.split(glyphs);
    let mut signs = sentence.matches(glyphs);
    html! {
        for words in words {
            {words}
            if let Some(sign) = signs.next() {
                <b data-sign={sign.to_owned()}>{sign}</b>
            }
        }
    }
}
