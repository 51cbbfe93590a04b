//! Which puzzle the page opens when nothing names one, and which comes after a win.

use super::request::{self, PlayRequest};
use super::round::Round;
use super::{PlayState, first_steps};
use crate::model::daily::Daily;
use crate::model::daily::record::Record;
use crate::model::game::saved;
use crate::model::store::Store;
use crate::puzzles::partition::play::deduce::Level;
use crate::reading::link::{Link, Page};

pub const LAST_GAME_KEY: &str = "last-game";

impl PlayState {
    /// An unfinished game, or the first steps for a newcomer, or else today's puzzle.
    pub(super) fn opening(&self, store: &dyn Store) -> Link {
        let Some((link, round)) = self.last_round(store) else {
            return self.first_link(store);
        };
        match (first_steps::step_of(&link), request::daily(&link).ok()) {
            (Some(step), _) if round.is_won() => self.after_step(step),
            (Some(_), _) => link,
            (_, Some(daily)) if daily.day < self.today && self.record.get(daily).is_some() => self.todays(daily.level),
            _ if round.is_begun() && !round.is_won() => link,
            (_, Some(daily)) => self.todays(daily.level),
            (_, None) => self.first_link(store),
        }
    }

    fn first_link(&self, store: &dyn Store) -> Link {
        let has_games = store.keys().unwrap_or_default().iter().any(|key| saved::is_key(key));
        let is_newcomer = !has_games && self.record.is_empty();
        let first_step = first_steps::link(0).filter(|_| is_newcomer);
        first_step.unwrap_or_else(|| self.todays(Level::Medium))
    }

    /// The round that is open, or else the one that was played last.
    fn last_round(&self, store: &dyn Store) -> Option<(Link, Round)> {
        if let (Some(link), Some(round)) = (&self.round_link, &self.round) {
            return Some((link.clone(), Round::clone(round)));
        }
        let link = stored_last_game(store)?;
        match PlayRequest::of(&link) {
            PlayRequest::Play(puzzle) => Some((link, Round::resume(puzzle, store))),
            _ => None,
        }
    }

    /// Today's puzzle of this level or, if that is solved, one that is not.
    pub(super) fn todays(&self, level: Level) -> Link {
        let wanted = Daily { day: self.today, level };
        self.record.next_unsolved(wanted).unwrap_or(wanted).link()
    }

    fn after_step(&self, step: usize) -> Link {
        first_steps::link(step + 1).unwrap_or_else(|| self.todays(Level::Easy))
    }

    /// The next step, another puzzle of the same day, or one of today's. `None` if it is time for a new puzzle.
    pub(super) fn after_win(&self) -> Option<Link> {
        if let Some(step) = self.first_step {
            return Some(self.after_step(step));
        }
        let daily = self.daily?;
        let todays = Daily {
            day: self.today,
            ..daily
        };
        let next = [daily, todays]
            .into_iter()
            .find_map(|wanted| self.record.next_unsolved(wanted));
        next.map(Daily::link)
    }

    /// Today's puzzle, if the board still shows an earlier one that was solved on time, or left untouched on its day.
    pub(super) fn in_place_of_a_past_day(&self, store: &dyn Store) -> Option<Link> {
        let daily = self.daily.filter(|daily| daily.day < self.today)?;
        let round = self.round()?;
        let is_solved = self.record.get(daily).is_some_and(|solve| solve.is_on_time);
        let is_untouched = !round.is_begun() && Record::was_opened(daily, store);
        (is_solved || is_untouched).then(|| self.todays(daily.level))
    }
}

pub fn stored_last_game(store: &dyn Store) -> Option<Link> {
    let address = store.load(LAST_GAME_KEY).ok()??;
    Link::parse(&address).filter(|link| link.page == Page::Play)
}
