//! The one row of buttons below the board, and the menu that holds all the others.

use std::rc::Rc;

use yew::prelude::*;

use super::deal::choices;
use crate::browser::{address, focus};
use crate::model::game::PlayTool;
use crate::model::pages::play::replay::ReplayPosition;
use crate::model::pages::play::round::{Round, RoundAction};
use crate::model::pages::play::{PUZZLES_A_PAGE, PlayAction, PlayState};
use crate::ui::controls::buttons::{Icon, button, button_if};
use crate::ui::controls::choices::switch;
use crate::ui::controls::copy::copy_button;
use crate::ui::controls::menu::Menu;
use crate::ui::controls::undo::UndoControls;
use crate::ui::page_props::PageProps;
use crate::words::Phrase;

const TOOLS: [(PlayTool, Phrase); 3] = [
    (PlayTool::Paint, Phrase::Paint),
    (PlayTool::Borders, Phrase::Borders),
    (PlayTool::Erase, Phrase::Erase),
];

/// One button leads through a hint's stages and then on to the next puzzle, so that it keeps the focus.
pub struct MainAction {
    pub label: Phrase,
    /// `None` while there is no game.
    pub press: Option<Callback<()>>,
}

pub fn game_undo(page: &PageProps, round: &Round) -> UndoControls {
    UndoControls {
        can_undo: round.games.can_undo(),
        can_redo: round.games.can_redo(),
        undo: page.on(RoundAction::Undo),
        redo: page.on(RoundAction::Redo),
    }
}

pub fn row(page: &PageProps, state: &PlayState, main: MainAction) -> Html {
    let round = state.round().filter(|round| !round.is_replaying());
    let is_won = round.is_some_and(|round| round.is_won());
    let can_undo = round.is_some_and(|round| round.games.can_undo());
    html! {
        <div class={classes!("actions", is_won.then_some("won"))}>
            {button_if(page.text(Phrase::Undo), can_undo.then(|| page.on(RoundAction::Undo)))}
            {match round {
                Some(round) if is_won => html! { <div>{copy_result(page, state, round)}</div> },
                _ => guess(page, round),
            }}
            <div class="main">{button_if(page.text(main.label), main.press)}</div>
            <Menu label={page.text(Phrase::More)} icon={Icon::DOWN} closes_on_press=true>{more(page, state)}</Menu>
        </div>
    }
}

/// One button starts a guess, and then keeps it. Drop hands the focus to that button, since it goes when pressed.
fn guess(page: &PageProps, round: Option<&Rc<Round>>) -> Html {
    let is_guessing = round.is_some_and(|round| round.game().is_guessing());
    let (label, action) = if is_guessing {
        (Phrase::KeepGuess, RoundAction::KeepGuess)
    } else {
        (Phrase::TryGuess, RoundAction::StartGuess)
    };
    let drop_guess = page.on(RoundAction::DropGuess);
    html! {
        <div class={classes!("guess", is_guessing.then_some("guessing"))}>
            {button_if(page.text(label), round.map(|_| page.on(action)))}
            if is_guessing {
                {button(page.text(Phrase::DropGuess), drop_guess.reform(|()| focus::move_to(".guess button")))}
            }
        </div>
    }
}

fn copy_result(page: &PageProps, state: &PlayState, round: &Round) -> Html {
    let link = state.daily.map_or_else(|| page.link.clone(), |daily| daily.link());
    let lines = state.lines_to_share(round, page.language);
    let text = format!("{lines}\n{}", address::absolute(&link.address()));
    copy_button(page.language, Phrase::CopyResult, text)
}

fn more(page: &PageProps, state: &PlayState) -> Html {
    let for_game = |round: &Round| {
        let redo = round.games.can_redo().then(|| page.on(RoundAction::Redo));
        html! {
            <>
                {switch(page.language, Phrase::Tool, &TOOLS, round.tool, page.send(RoundAction::ChooseTool))}
                <div class="pairs">
                    {button_if(page.text(Phrase::Redo), redo)}
                    {page.button(Phrase::Restart, RoundAction::Restart)}
                    {page.button(Phrase::Watch, RoundAction::StartReplay)}
                    {page.button(Phrase::ShowSolution, RoundAction::SeekReplay(ReplayPosition::Solution))}
                </div>
            </>
        }
    };
    html! {
        <>
            {state.round().map(|round| for_game(round)).unwrap_or_default()}
            <div class="new-puzzle">{choices(page, state.next_deal())}</div>
            <div class="pairs">
                {page.button(Phrase::NewPuzzle, PlayAction::NewPuzzle)}
                {page.button(Phrase::Worksheet, PlayAction::NewSheet(PUZZLES_A_PAGE))}
            </div>
        </>
    }
}
