//! The one row of buttons below the board, and the menu that holds all the others.

use yew::prelude::*;

use super::deal::choices;
use crate::browser::address;
use crate::model::game::PlayTool;
use crate::model::pages::play::replay::ReplayPosition;
use crate::model::pages::play::round::{Round, RoundAction};
use crate::model::pages::play::{PUZZLES_A_PAGE, PlayAction, PlayState};
use crate::ui::controls::buttons::{Icon, button_if};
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
            <div class="guess">
                {match round {
                    Some(round) if is_won => copy_result(page, state, round),
                    Some(round) if round.game().is_guessing() => end_of_guess(page),
                    _ => button_if(page.text(Phrase::TryGuess), round.map(|_| page.on(RoundAction::StartGuess))),
                }}
            </div>
            <div class="main">{button_if(page.text(main.label), main.press)}</div>
            <Menu label={page.text(Phrase::More)} icon={Icon::DOWN} closes_on_press=true>{more(page, state)}</Menu>
        </div>
    }
}

fn end_of_guess(page: &PageProps) -> Html {
    html! {
        <>
            {page.button(Phrase::KeepGuess, RoundAction::KeepGuess)}
            {page.button(Phrase::DropGuess, RoundAction::DropGuess)}
        </>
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
