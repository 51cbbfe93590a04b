//! Keeps the stored games to a bounded number.

use std::rc::Rc;

use super::spent::Spent;
use super::{Game, saved};
use crate::model::store::{Store, Unavailable};
use crate::puzzles::partition::Puzzle;

pub const MOST_GAMES: usize = 100;
/// Holds the games' keys, one a line, in the order of their last moves. A game that it lacks is older than the rest.
const ORDER_KEY: &str = "played";

/// Stores the game, as the latest.
pub fn put(store: &dyn Store, puzzle: &Puzzle, game: &Game) -> Result<(), Unavailable> {
    let key = saved::key(puzzle);
    // The game may be stored even where the order cannot be.
    let _ = make_latest(store, &key);
    store.save(&key, &saved::write(game))?;

    let guess_key = saved::guess_key(&key);
    match &game.before_guess {
        Some(before) => store.save(&guess_key, &saved::write(before)),
        // It is emptied and not removed, so that other tabs hear of it.
        None if store.load(&guess_key)?.is_some() => store.save(&guess_key, ""),
        None => Ok(()),
    }
}

/// The game from before a stored guess.
pub fn before_guess(store: &dyn Store, puzzle: &Puzzle) -> Option<Rc<Game>> {
    let text = store.load(&saved::guess_key(&saved::key(puzzle))).ok()??;
    saved::read(puzzle, &text).map(Rc::new)
}

/// `None` if the key holds no game that can be read.
pub fn load(store: &dyn Store, key: &str) -> Option<(Rc<Puzzle>, Game)> {
    let puzzle = saved::puzzle_of(key)?;
    let game = saved::read(&puzzle, &store.load(key).ok()??)?;
    Some((puzzle, game))
}

/// Stores what a game has taken, even before its first move. A puzzle that was only glanced at leaves nothing behind.
pub fn put_spent(store: &dyn Store, puzzle: &Puzzle, spent: Spent) -> Result<(), Unavailable> {
    let key = saved::key(puzzle);
    if store.load(&key)?.is_none() {
        if spent.is_a_glance() {
            return Ok(());
        }
        put(store, puzzle, &Game::start(puzzle))?;
    }
    store.save(&Spent::key(&key), &spent.write())
}

pub fn spent_on(store: &dyn Store, puzzle: &Puzzle) -> Option<Spent> {
    Spent::read(&store.load(&Spent::key(&saved::key(puzzle))).ok()??)
}

/// Puts the key last in the order, and makes room for its game: finished and unbegun games go first, and then the oldest.
fn make_latest(store: &dyn Store, key: &str) -> Result<(), Unavailable> {
    let order = store.load(ORDER_KEY)?.unwrap_or_default();
    if order.lines().next_back() == Some(key) {
        return Ok(());
    }

    let mut stored = store.keys()?;
    stored.retain(|other| saved::is_key(other) && other != key);
    // A game that the order lacks counts as the oldest.
    let mut others = stored.clone();
    others.retain(|other| order.lines().all(|line| line != other));
    for line in order.lines().map(String::from) {
        if stored.contains(&line) && !others.contains(&line) {
            others.push(line);
        }
    }

    let surplus = (others.len() + 1).saturating_sub(MOST_GAMES);
    if surplus > 0 {
        let is_spare = |other: &String| holds_no_work(store, other) == Some(true);
        let (mut leaving, begun): (Vec<String>, Vec<String>) = others.iter().cloned().partition(is_spare);
        leaving.extend(begun);
        leaving.truncate(surplus);
        for other in &leaving {
            store.remove(other)?;
            store.remove(&Spent::key(other))?;
            store.remove(&saved::guess_key(other))?;
        }
        others.retain(|other| !leaving.contains(other));
    }

    others.push(key.into());
    store.save(ORDER_KEY, &others.join("\n"))
}

/// Whether the game is won, or has no move yet. `None` if it cannot be read.
fn holds_no_work(store: &dyn Store, key: &str) -> Option<bool> {
    let (puzzle, game) = load(store, key)?;
    Some(game.standing(&puzzle).is_won() || game.is_untouched(&puzzle))
}
