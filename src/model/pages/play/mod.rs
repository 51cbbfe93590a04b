//! The play page: finds or makes the puzzle that its link asks for, and keeps a round of it.

pub mod deal;
pub mod first_steps;
pub mod hint;
mod opening;
pub mod remark;
pub mod replay;
pub mod request;
pub mod round;

use std::rc::Rc;

use deal::{Choice, Deal};
use fastrand::Rng;
use opening::{LAST_GAME_KEY, stored_last_game};
use request::PlayRequest;
use round::{Round, RoundAction};

use crate::model::daily::Daily;
use crate::model::daily::day::Day;
use crate::model::daily::earlier::{Dates, EarlierGames};
use crate::model::daily::record::Record;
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
use crate::words::figures::joined;
use crate::words::{Language, Wording, say};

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
    /// The player's date. The app sets it before each action.
    pub today: Day,
    /// The date on which the link was opened. `None` until the page is first shown.
    opened_on: Option<Day>,
    /// Which daily puzzle the link names, if any.
    pub daily: Option<Daily>,
    /// Which of the newcomer's puzzles it names, if any.
    pub first_step: Option<usize>,
    pub record: Rc<Record>,
    /// The games that are still to be counted in the record.
    pub earlier_games: Option<EarlierGames>,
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
    Daily(Daily),
    /// One of today's puzzles.
    Today,
    /// The puzzle that follows a win.
    Next,
    /// Time has passed, and the date may have changed.
    Wait,
    /// The page is in view again.
    ComeBack,
    /// The dates of the earlier games have been found.
    Dated(Rc<Dates>),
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
        match action {
            PlayAction::Choose(choice) => self.choose(choice, editor),
            PlayAction::NewPuzzle => editor.change(self.deal(RECENT_PUZZLES, rng), Burst::Alone),
            PlayAction::Daily(daily) if self.daily == Some(daily) => {}
            PlayAction::Daily(daily) => editor.change(daily.link(), Burst::Alone),
            PlayAction::Today => {
                let usual = if self.first_step.is_some() {
                    Level::Easy
                } else {
                    Level::Medium
                };
                editor.change(self.todays(self.daily.map_or(usual, |daily| daily.level)), Burst::Alone);
            }
            PlayAction::Next => {
                let link = self.after_win().unwrap_or_else(|| self.deal(RECENT_PUZZLES, rng));
                editor.change(link, Burst::Alone);
            }
            PlayAction::ComeBack if self.opened_on < Some(self.today) => {
                if let Some(link) = self.in_place_of_a_past_day(store) {
                    editor.change(link, Burst::Alone);
                }
            }
            PlayAction::Wait | PlayAction::ComeBack => {}
            PlayAction::Dated(dates) => {
                if let Some(games) = self.earlier_games.take() {
                    games.count(&dates, Rc::make_mut(&mut self.record), store);
                }
            }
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
            PlayAction::LeaveSheet => {
                let link = self.round_link.clone().unwrap_or(Link::bare(Page::Play));
                editor.change(link, Burst::Alone);
            }
            PlayAction::Round(action) => self.play(action, store),
        }
    }

    /// The tab that makes the winning move puts it in the record. Other tabs hear of it from there.
    fn play(&mut self, action: RoundAction, store: &dyn Store) {
        let is_own = !matches!(action, RoundAction::Stored { .. });
        if let RoundAction::Stored { key, text } = &action {
            Rc::make_mut(&mut self.record).take_stored(key, text);
        }
        if let Some(round) = &mut self.round {
            Rc::make_mut(round).reduce(action, store);
        }
        if is_own {
            self.record_win(store);
        }
    }

    /// Puts the daily game on the board in the record, if it is won. A game from before the record has its own way in.
    fn record_win(&mut self, store: &dyn Store) {
        if let Some(daily) = self.daily
            && self.record.get(daily).is_none()
            && let Some(round) = self.round().filter(|round| round.is_won())
            && !self
                .earlier_games
                .as_ref()
                .is_some_and(|games| games.has(&round.puzzle))
        {
            let spent = round.spent;
            Rc::make_mut(&mut self.record).finish(daily, spent, self.today, store);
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
        if let Some(daily) = self.daily {
            // Its level says which of the day's puzzles it is.
            link = link.with(Field::Level, daily.level.name());
            link = link.with(Field::Day, &daily.day.number().to_string());
        }
        self.substitute = (made.level != order.level()).then(|| link.clone());
        editor.change(link, Burst::Amend);
    }

    /// Does what the link now asks for. A link that names no puzzle gets the page's own choice.
    pub fn follow_link(&mut self, editor: &mut Editor, store: &dyn Store) {
        let is_first_view = self.opened_on.replace(self.today).is_none();
        if is_first_view {
            self.record = Rc::new(Record::load(store));
            self.earlier_games = EarlierGames::find(self.today, store);
        }
        if let Ok(Some(timer)) = store.load(TIMER_KEY) {
            self.is_timer_hidden = timer == HIDDEN;
        }
        if PlayRequest::of(editor.link()) == PlayRequest::Resume {
            editor.change(self.opening(store), Burst::Amend);
        }

        // A browser brings a tab back with the address that it had, which may be yesterday's.
        let is_restored = is_first_view && stored_last_game(store).as_ref() == Some(editor.link());
        self.open(editor.link(), store);
        if is_restored && let Some(link) = self.in_place_of_a_past_day(store) {
            editor.change(link, Burst::Amend);
            self.open(editor.link(), store);
        }
    }

    fn open(&mut self, link: &Link, store: &dyn Store) {
        self.request = PlayRequest::of(link);
        self.level = Level::named(link.text(Field::Level));
        self.is_substitute = self.substitute.as_ref() == Some(link);
        self.daily = request::daily(link).ok();
        self.first_step = first_steps::step_of(link);
        let PlayRequest::Play(puzzle) = &self.request else {
            return;
        };

        // The round says so if storage is out of order.
        let _ = store.save(LAST_GAME_KEY, &link.address());
        self.round_link = Some(link.clone());
        if self.round.as_ref().is_none_or(|round| round.puzzle != *puzzle) {
            self.round = Some(Rc::new(Round::resume(puzzle.clone(), store)));
            self.recent.insert(0, puzzle.clone());
            self.recent.truncate(RECENT_PUZZLES);
        }
        self.record_win(store);
        if let Some(daily) = self.daily {
            Record::open(daily, self.today, store);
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
        let (size, has_walls, has_holes) = match &self.request {
            PlayRequest::Play(puzzle) => (
                puzzle.region_size().to_string(),
                !puzzle.walls().is_empty(),
                !puzzle.holes().is_empty(),
            ),
            PlayRequest::Make(order) if order.style() == Some(Style::Holes) => ("…".into(), false, true),
            PlayRequest::Make(order) => (order.side().to_string(), true, false),
            PlayRequest::Resume | PlayRequest::Sheet(_) | PlayRequest::Unsound(_) => return String::new(),
        };
        let mut rule = vec![say!(language, PlayRule, size)];
        rule.extend(has_walls.then(|| say!(language, RuleWall)));
        rule.extend(has_holes.then(|| say!(language, RuleHole)));
        joined(rule, " ")
    }

    /// Whether the board shows an earlier day's puzzle, while today does not count for the streak yet.
    pub fn is_behind(&self) -> bool {
        self.daily.is_some_and(|daily| daily.day < self.today) && !self.record.is_kept(self.today)
    }

    /// What a finish gives to share.
    pub fn lines_to_share(&self, round: &Round, language: Language) -> String {
        match self.daily {
            Some(daily) => self.record.lines_to_share(daily.day, self.today, language),
            None => format!("Knightfold\n{}", round.spent.words(language)),
        }
    }

    /// What New puzzle would order: what was chosen, or else the like of the current one.
    pub fn next_deal(&self) -> Deal {
        let chosen = self.chosen.filter(|_| !matches!(self.request, PlayRequest::Sheet(_)));
        chosen.unwrap_or_else(|| Deal::like(&self.request, self.level))
    }
}
