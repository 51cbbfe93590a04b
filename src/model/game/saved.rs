//! A game as it is stored: `version|each cell's region, or nothing|borders`, such as `1|0,0,,1|0,0,1,0`.

use std::rc::Rc;

use super::Game;
use crate::model::forms::partition::{PartitionForm, link_to};
use crate::puzzles::partition::{Layout, Puzzle, Region};
use crate::reading::fields::Field;
use crate::reading::link::{Link, Page};
use crate::reading::typed;
use crate::reading::values::Value;

const VERSION: &str = "1";
/// A game's key is this, and then its puzzle's link.
const KEY_START: &str = "game";

/// Where a puzzle's game is stored.
pub fn key(puzzle: &Puzzle) -> String {
    format!("{KEY_START}{}", link_to(Page::Play, puzzle).address())
}

/// Where the game from before a guess is stored, beside the game with this key. It is empty while there is no guess.
pub fn guess_key(game_key: &str) -> String {
    game_key.replacen(KEY_START, "guess", 1)
}

pub fn is_key(key: &str) -> bool {
    key.strip_prefix(KEY_START)
        .is_some_and(|address| address.starts_with('#'))
}

/// The puzzle whose game is stored under the key.
pub fn puzzle_of(key: &str) -> Option<Rc<Puzzle>> {
    let link = Link::parse(key.strip_prefix(KEY_START)?)?;
    PartitionForm::read(&link).puzzle
}

pub fn write(game: &Game) -> String {
    let region_text = |region: &Option<Region>| region.map(|region| region.index().to_string()).unwrap_or_default();
    let painted: Vec<String> = game.painted.iter().map(region_text).collect();
    let borders = typed::write(&Value::of_walls(&game.borders));
    format!("{VERSION}|{}|{borders}", painted.join(","))
}

/// `None` if the text is damaged.
pub fn read(puzzle: &Puzzle, text: &str) -> Option<Game> {
    let parts: Vec<&str> = text.split('|').collect();
    let [VERSION, painted, borders] = parts[..] else {
        return None;
    };
    let borders = typed::walls(Field::Walls, borders).ok()?;
    let game = Game {
        painted: read_painted(puzzle, painted)?,
        borders: Layout::new(puzzle.size(), &[], &borders).ok()?.walls().to_vec(),
        before_guess: None,
    };
    fits(puzzle, &game).then_some(game)
}

fn read_painted(puzzle: &Puzzle, text: &str) -> Option<Vec<Option<Region>>> {
    let mut painted = Vec::new();
    for entry in text.split(',') {
        match entry.parse() {
            Ok(index) if index < puzzle.marks().len() => painted.push(Some(Region::new(index))),
            _ if entry.is_empty() => painted.push(None),
            _ => return None,
        }
    }
    Some(painted)
}

/// Whether the game could have been played on this puzzle.
fn fits(puzzle: &Puzzle, game: &Game) -> bool {
    let keeps_its_mark = |region: Region| game.owner(puzzle, puzzle.mark(region)) == Some(region);
    game.painted.len() == puzzle.size().area()
        && puzzle.regions().all(keeps_its_mark)
        && puzzle.holes().iter().all(|&hole| game.owner(puzzle, hole).is_none())
        && game.borders.iter().all(|&border| puzzle.is_open_side(border))
}
