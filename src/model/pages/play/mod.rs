//! The play page: finds or makes the puzzle that its link asks for, and keeps a round of it.

pub mod deal;
pub mod hint;
pub mod remark;
pub mod replay;
pub mod request;
pub mod round;

use std::rc::Rc;

use deal::{Choice, Deal};
use fastrand::Rng;
use request::PlayRequest;
use round::{Round, RoundAction};

use crate::model::editor::Editor;
use crate::model::forms::partition::link_to;
use crate::model::store::Store;
use crate::model::undo::Burst;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::generate::likeness::are_alike;
use crate::puzzles::partition::generate::{Generated, Order, Style};
use crate::puzzles::partition::play::deduce::Level;
use crate::reading::fields::Field;
use crate::reading::link::{Link, Page};
use crate::reading::named::Named;
use crate::words::{Language, say};

const LAST_GAME_KEY: &str = "last-game";
/// What a newcomer plays. It needs no making, so it is there at once.
const FIRST_PUZZLE: &str = "marks=0,1;0,3;1,2;2,0;3,3&walls=0,0,1,0;1,3,2,3;1,4,2,4;2,1,2,2;2,3,2,4&level=easy";
const TIMER_KEY: &str = "timer";
const HIDDEN: &str = "hidden";
/// New puzzle avoids so many of the latest puzzles. Each further try lets one more of the oldest come back, since the
/// smallest grids have few.
const RECENT_PUZZLES: usize = 20;
/// One page's worth.
pub const PUZZLES_A_PAGE: usize = 6;

#[derive(Clone, Default, PartialEq)]
pub struct PlayState {
    /// What the link asks for.
    pub request: PlayRequest,
    /// The round of the puzzle that was last opened.
    round: Option<Rc<Round>>,
    /// That round's link, for where the browser stores nothing.
    round_link: Option<Link>,
    /// The level that the link gives its puzzle.
    pub level: Option<Level>,
    /// Whether the puzzle came out at another level than was ordered.
    pub is_substitute: bool,
    pub is_timer_hidden: bool,
    /// What was chosen for the next puzzle.
    chosen: Option<Deal>,
    /// The link of the last puzzle that came out at another level.
    substitute: Option<Link>,
    /// The puzzles that were opened last, the latest first.
    recent: Vec<Rc<Puzzle>>,
    dealt: Option<Dealt>,
}

/// An order that the page itself has dealt.
#[derive(Clone, PartialEq)]
struct Dealt {
    link: Link,
    /// How many of the recent puzzles it must differ from.
    avoided: usize,
}

#[derive(Clone)]
pub enum PlayAction {
    /// For the next puzzle, or for the worksheet that is shown.
    Choose(Choice),
    NewPuzzle,
    /// With today's date, as in 20261231.
    Daily(u32),
    /// The puzzle for this order is ready.
    Made(Order, Rc<Generated>),
    ToggleTimer,
    /// A worksheet of so many new puzzles.
    NewSheet(usize),
    LeaveSheet,
    Round(RoundAction),
}

impl PlayState {
    pub fn reduce(&mut self, action: PlayAction, editor: &mut Editor, store: &dyn Store, rng: &mut Rng) {
        let bare = Link::bare(Page::Play);
        match action {
            PlayAction::Choose(choice) => self.choose(choice, editor),
            PlayAction::NewPuzzle => editor.change(self.deal(RECENT_PUZZLES, rng), Burst::Alone),
            PlayAction::Daily(day) => editor.change(bare.with(Field::Day, &day.to_string()), Burst::Alone),
            PlayAction::Made(order, made) if self.request == PlayRequest::Make(order) => {
                self.take(order, &made, editor, rng)
            }
            PlayAction::Made(..) => {}
            PlayAction::ToggleTimer => {
                self.is_timer_hidden = !self.is_timer_hidden;
                // Without storage, the choice lasts until the page is closed.
                let _ = store.save(TIMER_KEY, if self.is_timer_hidden { HIDDEN } else { "shown" });
            }
            PlayAction::NewSheet(count) => {
                let link = self.next_deal().link(rng).with(Field::Sheet, &count.to_string());
                editor.change(link, Burst::Alone);
            }
            PlayAction::LeaveSheet => editor.change(bare, Burst::Alone),
            PlayAction::Round(action) => {
                if let Some(round) = &mut self.round {
                    Rc::make_mut(round).reduce(action, store);
                }
            }
        }
    }

    fn choose(&mut self, choice: Choice, editor: &mut Editor) {
        let deal = self.next_deal().with(choice);
        match self.request {
            PlayRequest::Sheet(_) => editor.change(deal.onto(editor.link()), Burst::Alone),
            _ => self.chosen = Some(deal),
        }
    }

    fn deal(&mut self, avoided: usize, rng: &mut Rng) -> Link {
        let link = self.next_deal().link(rng);
        self.dealt = Some(Dealt {
            link: link.clone(),
            avoided,
        });
        link
    }

    /// Opens the puzzle that was made, unless the page has dealt it and it was just played.
    fn take(&mut self, order: Order, made: &Generated, editor: &mut Editor, rng: &mut Rng) {
        let avoided = match self.dealt.take() {
            Some(Dealt { link, avoided }) if link == *editor.link() => avoided,
            _ => 0,
        };
        if self
            .recent
            .iter()
            .take(avoided)
            .any(|played| are_alike(played, &made.puzzle))
        {
            return editor.change(self.deal(avoided - 1, rng), Burst::Amend);
        }

        let mut link = link_to(Page::Play, &made.puzzle).with(Field::Level, made.level.name());
        if let Some(day) = editor.link().get(Field::Day) {
            link = link.with(Field::Day, day);
        }
        self.substitute = (made.level != order.level()).then(|| link.clone());
        editor.change(link, Burst::Amend);
    }

    /// Does what the link now asks for. A link that names no puzzle becomes the last game's, or else the first puzzle's.
    pub fn follow_link(&mut self, editor: &mut Editor, store: &dyn Store) {
        if PlayRequest::of(editor.link()) == PlayRequest::Resume {
            let last = self.round_link.clone().or_else(|| last_game(store));
            let link = last.unwrap_or_else(|| Link::new(Page::Play, FIRST_PUZZLE));
            editor.change(link, Burst::Amend);
        }
        let link = editor.link();
        self.request = PlayRequest::of(link);
        self.level = Level::named(link.text(Field::Level));
        self.is_substitute = self.substitute.as_ref() == Some(link);
        if let Ok(Some(timer)) = store.load(TIMER_KEY) {
            self.is_timer_hidden = timer == HIDDEN;
        }

        if let PlayRequest::Play(puzzle) = &self.request {
            // The round says so if storage is out of order.
            let _ = store.save(LAST_GAME_KEY, &link.address());
            self.round_link = Some(link.clone());
            if self.round.as_ref().is_none_or(|round| round.puzzle != *puzzle) {
                self.round = Some(Rc::new(Round::resume(puzzle.clone(), store)));
                self.recent.insert(0, puzzle.clone());
                self.recent.truncate(RECENT_PUZZLES);
            }
        }
    }

    /// The round, while the link is its puzzle's.
    pub fn round(&self) -> Option<&Rc<Round>> {
        match self.request {
            PlayRequest::Play(_) => self.round.as_ref(),
            _ => None,
        }
    }

    /// The rule of the puzzle that is played or being made.
    pub fn rule(&self, language: Language) -> String {
        match &self.request {
            PlayRequest::Play(puzzle) if puzzle.holes().is_empty() => say!(language, PlayRule, puzzle.region_size()),
            PlayRequest::Play(puzzle) if puzzle.walls().is_empty() => {
                say!(language, PlayRuleHoles, puzzle.region_size())
            }
            PlayRequest::Play(puzzle) => say!(language, PlayRuleBoth, puzzle.region_size()),
            PlayRequest::Make(order) if order.style() == Some(Style::Holes) => say!(language, PlayRuleHoles, "…"),
            PlayRequest::Make(order) => say!(language, PlayRule, order.side()),
            PlayRequest::Resume | PlayRequest::Sheet(_) | PlayRequest::Unsound(_) => String::new(),
        }
    }

    /// What New puzzle would order: what was chosen, or else the like of the current one.
    pub fn next_deal(&self) -> Deal {
        let chosen = self.chosen.filter(|_| !matches!(self.request, PlayRequest::Sheet(_)));
        chosen.unwrap_or_else(|| Deal::like(&self.request, self.level))
    }
}

/// The stored link of the last game, if it still names a puzzle.
fn last_game(store: &dyn Store) -> Option<Link> {
    let address = store.load(LAST_GAME_KEY).ok()??;
    let link = Link::parse(&address)?;
    let is_playable = link.page == Page::Play && matches!(PlayRequest::of(&link), PlayRequest::Play(_));
    is_playable.then_some(link)
}
