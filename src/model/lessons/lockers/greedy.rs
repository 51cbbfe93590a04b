//! The reader withdraws by hand, and then sees any plan turn into the greedy one.

use crate::model::exercises::by_hand::{self, Plan};
use crate::model::exercises::statement::lockers_rules;
use crate::model::lessons::{Reader, prompt_to_play};
use crate::model::slides::markup::{fold, paragraphs};
use crate::model::slides::notes::Note;
use crate::model::slides::{Activity, Button, Feedback, Slide, Stage};
use crate::puzzles::lockers::Lockers;
use crate::words::lessons::{Passage, teach};
use crate::words::{Language, Phrase};

const PACE_MS: u32 = 2500;

pub fn by_hand(lockers: &Lockers, reader: Reader) -> Slide {
    let language = reader.language;
    let plan = Plan::of_choices(lockers, &reader.notes().choices);
    let total = plan.total();
    let feedback = plan.is_finished().then(|| match total == lockers.total() {
        true => Feedback::right(&[teach!(language, HandBest, total)]),
        false => Feedback::remark(&[teach!(language, HandNotBest, total)]),
    });
    Slide {
        title: teach!(language, HandTitle),
        text: paragraphs(&lockers_rules(lockers, language)),
        stage: by_hand::stage(&plan, language),
        activity: Activity {
            prompt: teach!(language, HandPrompt),
            buttons: vec![
                Button::new(language.text(Phrase::Undo), Note::TakeBack),
                Button::new(teach!(language, StartAgain), Note::Clear),
            ],
            feedback,
            ..Activity::default()
        },
        ..Slide::default()
    }
}

/// One withdrawal that is given back, and the better one that is made in its place.
struct Exchange {
    from: usize,
    to: usize,
}

/// It starts from the reader's own plan if that can be improved, and otherwise takes from each locker in turn.
pub fn exchange(lockers: &Lockers, reader: Reader) -> Slide {
    let language = reader.language;
    let own = Plan::of_choices(lockers, &reader.pages[0].choices);
    let (first, origin) = match own.is_finished() && own.total() < lockers.total() {
        true => (own, Passage::ExchangeFromOwn),
        false => (in_turn(lockers), Passage::ExchangeFromTurns),
    };

    let mut captions = vec![origin.fill(language, &[&first.total()])];
    let mut plans = vec![first];
    while let Some((caption, better)) = improve(&plans[plans.len() - 1], language) {
        captions.push(caption);
        plans.push(better);
    }
    let slider = reader.slider(0, plans.len() - 1, PACE_MS);
    let shown = slider.position;
    let ending = teach!(language, ExchangeEnd, plans[shown].total());
    Slide {
        title: teach!(language, ExchangeTitle),
        text: paragraphs(&[teach!(language, ExchangeTerm), teach!(language, ExchangeIdea)]),
        activity: Activity {
            prompt: prompt_to_play(Passage::ExchangePrompt, &slider, language),
            feedback: (shown == slider.last).then(|| Feedback::remark(&[ending])),
            ..Activity::default()
        },
        stage: Stage {
            slider: Some(slider),
            caption: captions.swap_remove(shown),
            ..by_hand::picture(lockers, &plans[shown].left, language)
        },
        folds: fold(Passage::WhyRight.text(language), &[teach!(language, ExchangeWhy)]),
        ..Slide::default()
    }
}

fn in_turn(lockers: &Lockers) -> Plan<'_> {
    let count = lockers.coins().len();
    let turns = (0..count).cycle().take(count * lockers.withdrawals() as usize);
    Plan::of_choices(lockers, &Vec::from_iter(turns))
}

/// The plan after the best exchange, with that exchange in words. `None` if no exchange gains anything.
fn improve<'a>(plan: &Plan<'a>, language: Language) -> Option<(String, Plan<'a>)> {
    let Exchange { from, to } = best_exchange(plan)?;
    let given_back = plan.left[from] + 1;
    let taken = plan.left[to];
    let mut better = plan.clone();
    better.left[from] += 1;
    better.left[to] -= 1;
    let totals = format!("{} − {given_back} + {taken} = {}", plan.total(), better.total());
    let words = teach!(language, ExchangeMade, given_back, from + 1, taken, to + 1, totals);
    Some((words, better))
}

fn best_exchange(plan: &Plan) -> Option<Exchange> {
    let places = 0..plan.left.len();
    let used = places
        .clone()
        .filter(|&place| plan.left[place] < plan.lockers.coins()[place]);
    let from = used.min_by_key(|&place| plan.left[place])?;
    let to = places.max_by_key(|&place| plan.left[place])?;
    (plan.left[to] > plan.left[from] + 1).then_some(Exchange { from, to })
}
