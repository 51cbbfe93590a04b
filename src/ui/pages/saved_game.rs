//! A game that is saved as it goes, and shared with other tabs.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::storage;
use crate::model::game::Game;
use crate::model::undo::{Burst, Edit, Undo};
use crate::puzzles::partition::Puzzle;
use crate::words::Phrase;

pub struct SavedGame {
    pub games: Rc<RefCell<Undo<Game>>>,
    pub edit: Callback<Edit<Game>>,
    /// What there is to say about the storage.
    pub trouble: Option<Phrase>,
}

/// The puzzle must stay the same for the component's life.
#[hook]
pub fn use_saved_game(puzzle: &Rc<Puzzle>) -> SavedGame {
    let key = Game::key(puzzle);
    let loaded = use_memo((), |()| {
        match storage::load(&key).map(|saved| saved.map(|text| Game::restored(puzzle, &text))) {
            Ok(Some(Some(game))) => (game, None),
            Ok(Some(None)) => (Game::start(puzzle), Some(Phrase::GameDamaged)),
            Ok(None) => (Game::start(puzzle), None),
            Err(storage::Unavailable) => (Game::start(puzzle), Some(Phrase::GameNotSaved)),
        }
    });
    let (games, trouble) = (use_mut_ref(|| Undo::new(loaded.0.clone())), use_state(|| loaded.1));
    let redraw = use_force_update();
    // Another tab's move in the same puzzle arrives as a move here, so neither overwrites the other.
    use_effect_with((), {
        let (games, puzzle, key) = (games.clone(), puzzle.clone(), key.clone());
        move |()| {
            let listener = storage::watch(&key, move |text| {
                Game::restored(&puzzle, &text).map(|game| games.borrow_mut().apply(Edit::Change(game, Burst::Alone)));
                redraw.force_update();
            });
            move || drop(listener)
        }
    });
    let (edited, set_trouble) = (games.clone(), trouble.setter());
    let edit = Callback::from(move |edit: Edit<Game>| {
        edited.borrow_mut().apply(edit);
        set_trouble.set(
            storage::save(&key, &edited.borrow().now.saved())
                .err()
                .map(|_| Phrase::GameNotSaved),
        );
    });
    SavedGame {
        games,
        edit,
        trouble: *trouble,
    }
}
