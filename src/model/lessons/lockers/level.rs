//! One withdrawal at a time is too slow, so a binary search finds the level at which the withdrawals end.

use crate::model::exercises::by_hand;
use crate::model::lessons::Reader;
use crate::model::lessons::quiz::{Quiz, mark_whole};
use crate::model::picture::drawing::Drawing;
use crate::model::picture::lockers::{Cabinet, HEIGHT, Way};
use crate::model::slides::markup::{fold, paragraphs};
use crate::model::slides::notes::Note;
use crate::model::slides::{Activity, Button, Feedback, Slide, Slider, Stage};
use crate::model::summaries::{LockersSummary, series};
use crate::puzzles::lockers::Lockers;
use crate::words::figures::{grouped, joined};
use crate::words::lessons::{Passage, teach};
use crate::words::{Language, say};

/// The problem grows by up to this power of ten.
const MOST_ZEROS: usize = 8;
const PACE_MS: u32 = 1000;
/// The largest k of LeetCode 1648, and the speed that the question supposes.
const LARGEST_K: i128 = 1_000_000_000;
const WITHDRAWALS_A_SECOND: i128 = 10_000_000;

const YES: usize = 0;
const NO: usize = 1;
const GO_ON: usize = 2;

pub fn too_slow(lockers: &Lockers, reader: Reader) -> Slide {
    let language = reader.language;
    let slider = reader.slider(0, MOST_ZEROS, PACE_MS);
    let factor = 10_i128.pow(slider.position as u32);
    let coins = Vec::from_iter(lockers.coins().iter().map(|&coins| i128::from(coins) * factor));
    let withdrawals = i128::from(lockers.withdrawals()) * factor;
    let larger = Lockers::new(&coins, withdrawals, None).expect("the lesson's lockers are small");

    let seconds = LARGEST_K / WITHDRAWALS_A_SECOND;
    let quiz = Quiz {
        question: teach!(
            language,
            SlowQuestion,
            grouped(LARGEST_K),
            grouped(WITHDRAWALS_A_SECOND)
        ),
        explanation: teach!(language, SlowAnswer, seconds),
        mark: &|text| mark_whole(text, seconds, reader, |_| teach!(language, SlowHint)),
    };
    Slide {
        title: teach!(language, SlowTitle),
        text: paragraphs(&[teach!(language, SlowLoop), teach!(language, SlowLook)]),
        stage: Stage {
            slider: Some(Slider {
                caption: format!("× {}", grouped(factor)),
                ..slider
            }),
            caption: teach!(language, SlowCaption, grouped(withdrawals)),
            ..best_way(&larger, language)
        },
        activity: quiz.activity(reader),
        ..Slide::default()
    }
}

fn best_way(lockers: &Lockers, language: Language) -> Stage {
    let summary = LockersSummary::new(lockers);
    let cabinet = Cabinet::new(&summary, Way::Best(summary.stages.len()));
    Stage::showing(
        &Drawing::of_tiles(HEIGHT, cabinet.svg(language)),
        &cabinet.label(language),
    )
}

/// A binary search that is under way. The level is from `low` to `high`.
struct Search<'a> {
    lockers: &'a Lockers,
    low: i64,
    high: i64,
    /// What the reader has said to the test of the middle level.
    reply: Option<usize>,
}

impl Search<'_> {
    fn middle(&self) -> i64 {
        (self.low + self.high) / 2
    }

    /// The withdrawals that bring every locker down to the level.
    fn needed(&self, level: i64) -> i64 {
        self.lockers.coins().iter().map(|coins| (coins - level).max(0)).sum()
    }

    fn is_enough(&self) -> bool {
        self.needed(self.middle()) <= self.lockers.withdrawals()
    }

    fn is_answered(&self) -> bool {
        self.reply == Some(if self.is_enough() { YES } else { NO })
    }

    /// A test stays in view after its right reply, until the reader goes on.
    fn hear(&mut self, choice: usize) {
        match (self.is_answered(), choice) {
            (true, GO_ON) if self.is_enough() => (self.high, self.reply) = (self.middle(), None),
            (true, GO_ON) => (self.low, self.reply) = (self.middle() + 1, None),
            (false, YES | NO) if self.low < self.high => self.reply = Some(choice),
            _ => {}
        }
    }

    fn comment(&self, language: Language) -> Option<Feedback> {
        self.reply?;
        let level = self.middle();
        if !self.is_answered() {
            return Some(Feedback::wrong(&[teach!(
                language,
                NotYet,
                teach!(language, LevelHint, level)
            )]));
        }
        let reason = match self.is_enough() {
            true => teach!(language, LevelEnough, level, self.needed(level)),
            false => teach!(language, LevelNotEnough, level, self.needed(level)),
        };
        Some(Feedback::right(&[format!("{} {reason}", say!(language, Right))]))
    }

    /// The sum that the level gives, as the reference solutions work it out.
    fn ending(&self, language: Language) -> Feedback {
        let level = self.low;
        let left_over = self.lockers.withdrawals() - self.needed(level);
        let above = self.lockers.coins().iter().filter(|&&coins| coins > level);
        let mut terms = Vec::from_iter(above.clone().map(|&coins| series::of_run(coins, level + 1)));
        let mut total: i64 = above.map(|coins| (coins + level + 1) * (coins - level) / 2).sum();
        let mut words = vec![teach!(language, LevelFound, level, self.needed(level))];
        if left_over > 0 {
            terms.push(format!("{left_over} × {level}"));
            total += left_over * level;
            words.push(teach!(language, LevelLeftOver, left_over, level));
        }
        words.push(teach!(
            language,
            LevelTotal,
            format!("{} = {total}", joined(terms.into_iter().map(bracketed), " + "))
        ));
        Feedback::right(&[joined(words, " ")])
    }
}

/// A sum within a sum keeps its terms together.
fn bracketed(term: String) -> String {
    if term.contains('+') { format!("({term})") } else { term }
}

pub fn search(lockers: &Lockers, reader: Reader) -> Slide {
    let language = reader.language;
    let mut search = Search {
        lockers,
        low: 0,
        high: lockers.fullest_first()[0],
        reply: None,
    };
    for &choice in &reader.notes().choices {
        search.hear(choice);
    }
    let (stage, activity) = match search.low < search.high {
        true => asking(&search, language),
        false => finished(&search, language),
    };
    Slide {
        title: teach!(language, LevelTitle),
        text: paragraphs(&[teach!(language, LevelIdea), teach!(language, LevelTerm)]),
        stage,
        activity,
        folds: fold(
            Passage::WhyRight.text(language),
            &[teach!(language, LevelWhy), teach!(language, LevelSeries)],
        ),
        ..Slide::default()
    }
}

fn asking(search: &Search, language: Language) -> (Stage, Activity) {
    let level = search.middle();
    let left = Vec::from_iter(search.lockers.coins().iter().map(|&coins| coins.min(level)));
    let stage = Stage {
        caption: teach!(language, LevelRange, search.low, search.high, level),
        ..by_hand::picture(search.lockers, &left, language)
    };
    let activity = Activity {
        prompt: teach!(language, LevelPrompt, search.lockers.withdrawals(), level),
        buttons: vec![
            Button::new(teach!(language, Yes), Note::Choose(YES)).pressed(search.reply == Some(YES)),
            Button::new(teach!(language, No), Note::Choose(NO)).pressed(search.reply == Some(NO)),
            match search.is_answered() {
                true => Button::new(teach!(language, GoOn), Note::Choose(GO_ON)),
                false => Button::idle(teach!(language, GoOn)),
            },
        ],
        feedback: search.comment(language),
        ..Activity::default()
    };
    (stage, activity)
}

fn finished(search: &Search, language: Language) -> (Stage, Activity) {
    let activity = Activity {
        buttons: vec![Button::new(teach!(language, StartAgain), Note::Clear)],
        feedback: Some(search.ending(language)),
        ..Activity::default()
    };
    (best_way(search.lockers, language), activity)
}
