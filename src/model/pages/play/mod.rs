//! The play page: finds or makes the puzzle that its link asks for, and keeps a round of it.

pub mod hint;
pub mod remark;
pub mod replay;
pub mod round;
pub mod wish;

use std::rc::Rc;

use fastrand::Rng;
use round::{Round, RoundAction};
use wish::Wish;

use crate::model::editor::Editor;
use crate::model::forms::partition::link_to;
use crate::model::store::Store;
use crate::model::undo::Burst;
use crate::puzzles::partition::deduce::Level;
use crate::puzzles::partition::generate::{Generated, Order, SIDES};
use crate::reading::fields::Field;
use crate::reading::link::{Link, Page};
use crate::reading::named::Named;

const LAST_GAME_KEY: &str = "last-game";
/// Seeds are kept short enough to read out.
const SEEDS: std::ops::Range<u32> = 0..1_000_000_000;

/// The size and level of a puzzle yet to be made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difficulty {
    pub side: usize,
    pub level: Level,
}

const FIRST_GAME: Difficulty = Difficulty {
    side: 5,
    level: Level::Easy,
};

#[derive(Clone, Default, PartialEq)]
pub struct PlayState {
    /// What the link asks for.
    pub wish: Wish,
    /// The round of the puzzle that was last opened.
    round: Option<Rc<Round>>,
    /// The level that the link gives its puzzle.
    pub level: Option<Level>,
    /// Whether the puzzle came out at another level than was ordered.
    pub is_substitute: bool,
    /// What was chosen for the next puzzle.
    chosen: Option<Difficulty>,
    /// The link of the last puzzle that came out at another level.
    substitute: Option<Link>,
}

#[derive(Clone)]
pub enum PlayAction {
    ChooseSide(usize),
    ChooseLevel(Level),
    NewPuzzle,
    /// The puzzle for this order is ready.
    Made(Order, Rc<Generated>),
    Round(RoundAction),
}

impl PlayState {
    pub fn reduce(&mut self, action: PlayAction, editor: &mut Editor, store: &dyn Store, rng: &mut Rng) {
        let next = self.next_difficulty();
        match action {
            PlayAction::ChooseSide(side) => self.chosen = Some(Difficulty { side, ..next }),
            PlayAction::ChooseLevel(level) => self.chosen = Some(Difficulty { level, ..next }),
            PlayAction::NewPuzzle => editor.change(order_link(next, rng), Burst::Alone),
            PlayAction::Made(order, made) if self.wish == Wish::Make(order) => {
                let link = link_to(Page::Play, &made.puzzle).with(Field::Level, made.level.name());
                self.substitute = (made.level != order.level()).then(|| link.clone());
                editor.change(link, Burst::Amend);
            }
            PlayAction::Made(..) => {}
            PlayAction::Round(action) => {
                if let Some(round) = &mut self.round {
                    Rc::make_mut(round).reduce(action, store);
                }
            }
        }
    }

    /// Does what the link now asks for. A link that names no puzzle becomes the last game's, or else an order.
    pub fn follow_link(&mut self, editor: &mut Editor, store: &dyn Store, rng: &mut Rng) {
        if Wish::of(editor.link()) == Wish::Resume {
            let link = last_game(store).unwrap_or_else(|| order_link(FIRST_GAME, rng));
            editor.change(link, Burst::Amend);
        }
        let link = editor.link();
        self.wish = Wish::of(link);
        self.level = Level::named(link.text(Field::Level));
        self.is_substitute = self.substitute.as_ref() == Some(link);

        if let Wish::Play(puzzle) = &self.wish {
            // The round says so if storage is out of order.
            let _ = store.save(LAST_GAME_KEY, &link.address());
            if self.round.as_ref().is_none_or(|round| round.puzzle != *puzzle) {
                self.round = Some(Rc::new(Round::resume(puzzle.clone(), store)));
            }
        }
    }

    /// The round, while the link is its puzzle's.
    pub fn round(&self) -> Option<&Rc<Round>> {
        match self.wish {
            Wish::Play(_) => self.round.as_ref(),
            _ => None,
        }
    }

    /// How many cells each region has, in the puzzle that is played or being made.
    pub fn region_size(&self) -> Option<usize> {
        match &self.wish {
            Wish::Play(puzzle) => Some(puzzle.region_size()),
            Wish::Make(order) => Some(order.side()),
            Wish::Resume | Wish::Unsound(_) => None,
        }
    }

    /// What New puzzle would order: what was chosen, or else the like of the current one.
    pub fn next_difficulty(&self) -> Difficulty {
        if let Some(chosen) = self.chosen {
            return chosen;
        }
        match &self.wish {
            Wish::Play(puzzle) => Difficulty {
                side: puzzle.size().rows.clamp(*SIDES.start(), *SIDES.end()),
                level: self.level.unwrap_or(FIRST_GAME.level),
            },
            Wish::Make(order) => Difficulty {
                side: order.side(),
                level: order.level(),
            },
            Wish::Resume | Wish::Unsound(_) => FIRST_GAME,
        }
    }
}

fn order_link(difficulty: Difficulty, rng: &mut Rng) -> Link {
    Link::bare(Page::Play)
        .with(Field::N, &difficulty.side.to_string())
        .with(Field::Level, difficulty.level.name())
        .with(Field::Seed, &rng.u32(SEEDS).to_string())
}

/// The stored link of the last game, if it still names a puzzle.
fn last_game(store: &dyn Store) -> Option<Link> {
    let address = store.load(LAST_GAME_KEY).ok()??;
    let link = Link::parse(&address)?;
    let is_playable = link.page == Page::Play && matches!(Wish::of(&link), Wish::Play(_));
    is_playable.then_some(link)
}
