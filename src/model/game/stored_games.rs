//! Keeps the stored games to a bounded number.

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
    store.save(&key, &saved::write(game))
}

/// Stores what a game has taken. A puzzle that was only looked at leaves nothing behind.
pub fn put_spent(store: &dyn Store, puzzle: &Puzzle, spent: Spent) -> Result<(), Unavailable> {
    let key = saved::key(puzzle);
    match store.load(&key)? {
        Some(_) => store.save(&Spent::key(&key), &spent.write()),
        None => Ok(()),
    }
}

pub fn spent_on(store: &dyn Store, puzzle: &Puzzle) -> Option<Spent> {
    Spent::read(&store.load(&Spent::key(&saved::key(puzzle))).ok()??)
}

/// Puts the key last in the order, and makes room for its game: finished games go first, and then the oldest.
fn make_latest(store: &dyn Store, key: &str) -> Result<(), Unavailable> {
    let order = store.load(ORDER_KEY)?.unwrap_or_default();
    if order.lines().next_back() == Some(key) {
        return Ok(());
    }

    let mut others = store.keys()?;
    others.retain(|other| saved::is_key(other) && other != key);
    // A game that the order lacks counts as the oldest.
    let recency = |other: &String| {
        order
            .lines()
            .position(|line| line == other)
            .map_or(0, |place| place + 1)
    };
    others.sort_by_cached_key(recency);

    let surplus = (others.len() + 1).saturating_sub(MOST_GAMES);
    if surplus > 0 {
        let mut leaving = others.clone();
        leaving.sort_by_cached_key(|other| is_won(store, other) != Some(true));
        leaving.truncate(surplus);
        for other in &leaving {
            store.remove(other)?;
            store.remove(&Spent::key(other))?;
        }
        others.retain(|other| !leaving.contains(other));
    }

    others.push(key.into());
    store.save(ORDER_KEY, &others.join("\n"))
}

/// `None` if the game cannot be read.
fn is_won(store: &dyn Store, key: &str) -> Option<bool> {
    let puzzle = saved::puzzle_of(key)?;
    let text = store.load(key).ok()??;
    Some(saved::read(&puzzle, &text)?.standing(&puzzle).is_won())
}
