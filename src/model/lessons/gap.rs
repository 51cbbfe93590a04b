//! The gap's lesson: of all the splits, only two can be the best.

use super::code::{CodeStep, program};
use super::{Lesson, Reader, Step};
use crate::model::exercises::statement::{columns, gap_rules};
use crate::model::picture::drawing::Drawing;
use crate::model::picture::{gap as bars, splits};
use crate::model::slides::markup::{fold, paragraphs};
use crate::model::slides::notes::Note;
use crate::model::slides::{Activity, Button, Feedback, Slide, Stage};
use crate::model::summaries::GapSummary;
use crate::puzzles::gap::{Gap, Split};
use crate::words::figures::{grouped, joined};
use crate::words::lessons::{Passage, teach};
use crate::words::{Language, say};

/// Within these, every split can be drawn.
const MOST_VALUES: usize = 10;
const LARGEST_VALUE: i64 = 999;
const PACE_MS: u32 = 1200;

/// The chosen values, with a bit for each place in the sorted list.
type Choice = u32;

const CODE: CodeStep = CodeStep {
    solutions: &[(Passage::Sorting, program!("gap"))],
    with_bug: program!("with_bug/gap"),
    cost: Passage::GapCost,
    mistakes: &[
        Passage::GapOneEnd,
        Passage::GapBothEnds,
        Passage::GapSign,
        Passage::GapOverflow,
    ],
    limits: &[Passage::GapInput, Passage::LongRange],
};

impl Lesson for Gap {
    const EXAMPLE: &str = "values=2,4,5,7,11,15&k=2";
    const STEPS: &[Step<Self>] = &[
        (Passage::StepGuess, guess),
        (Passage::StepTwoEnds, two_ends),
        (Passage::StepCode, |_, reader| CODE.slide(reader)),
    ];
    const LIMITS: Passage = Passage::GapLimits;

    fn is_small_enough(&self) -> bool {
        let values = self.sorted();
        values.len() <= MOST_VALUES
            && (1..values.len()).contains(&self.k())
            && values.iter().all(|value| value.abs() <= LARGEST_VALUE)
    }
}

/// The chosen values, and the others.
fn sides(gap: &Gap, choice: Choice) -> [Vec<i64>; 2] {
    let mut sides = [Vec::new(), Vec::new()];
    for (place, &value) in gap.sorted().iter().enumerate() {
        sides[usize::from(choice >> place & 1 == 0)].push(value);
    }
    sides
}

fn split(gap: &Gap, choice: Choice) -> Split {
    let [chosen, rest] = sides(gap, choice).map(|side| side.into_iter().map(i128::from).sum());
    Split { chosen, rest }
}

/// A press chooses a value, and a second press puts it back.
fn guess(gap: &Gap, reader: Reader) -> Slide {
    let language = reader.language;
    let pressed = reader
        .notes()
        .choices
        .iter()
        .filter(|&&place| place < gap.sorted().len());
    let choice: Choice = pressed.fold(0, |choice, place| choice ^ 1 << place);
    let own = split(gap, choice);
    let count = choice.count_ones() as usize;
    let feedback = match count {
        0 => None,
        _ if count != gap.k() => Some(Feedback::remark(&[teach!(language, SplitCount, count, gap.k())])),
        _ if own.difference() == gap.difference() => Some(Feedback::right(&[teach!(
            language,
            SplitBest,
            grouped(own.difference())
        )])),
        _ => Some(Feedback::remark(&[teach!(
            language,
            SplitNotBest,
            grouped(own.difference())
        )])),
    };

    let places = mixed_places(gap.sorted().len());
    let values = Vec::from_iter(places.iter().map(|&place| gap.sorted()[place]));
    let pad = |(&place, &value): (&usize, &i64)| {
        Button::new(grouped(value), Note::Choose(place)).pressed(choice >> place & 1 == 1)
    };
    let picture = match count == gap.k() {
        true => two_bars(gap, choice, language),
        false => columns(&values, language),
    };
    Slide {
        class: "values".into(),
        title: teach!(language, SplitTitle),
        text: paragraphs(&gap_rules(gap, &values, language)),
        stage: Stage {
            pads: places.iter().zip(&values).map(pad).collect(),
            ..picture
        },
        activity: Activity {
            prompt: teach!(language, SplitPrompt, gap.k()),
            feedback,
            ..Activity::default()
        },
        ..Slide::default()
    }
}

/// The places of a sorted list, in an order that does not show where its ends are.
fn mixed_places(count: usize) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by_key(|&place| (place + 1) * 7 % 11);
    places
}

/// The reader's split, in a picture as tall as that of the values, so that nothing moves.
fn two_bars(gap: &Gap, choice: Choice, language: Language) -> Stage {
    let summary = GapSummary::of_own_split(gap, &sides(gap, choice));
    let drawing = Drawing {
        top: (bars::HEIGHT - bars::VALUES_HEIGHT) / 2.0,
        ..Drawing::of_tiles(bars::VALUES_HEIGHT, bars::split(&summary, 0, language))
    };
    let own = split(gap, choice);
    let [chosen, rest, difference] = [own.chosen, own.rest, own.difference()].map(grouped);
    Stage::showing(&drawing, &say!(language, SplitSums, chosen, rest, difference))
}

/// From the k smallest values to the k largest. Each step swaps one chosen value for the next one in the list.
fn swaps(gap: &Gap) -> Vec<Choice> {
    let mut choice: Choice = (1 << gap.k()) - 1;
    let mut choices = vec![choice];
    for first_place in (0..gap.k()).rev() {
        for place in first_place..first_place + gap.sorted().len() - gap.k() {
            choice ^= 0b11 << place;
            choices.push(choice);
        }
    }
    choices
}

fn two_ends(gap: &Gap, reader: Reader) -> Slide {
    let language = reader.language;
    let choices = (0..1 << gap.sorted().len()).filter(|choice: &Choice| choice.count_ones() as usize == gap.k());
    let mut all = Vec::from_iter(choices.map(|choice| split(gap, choice)));
    all.sort_unstable_by_key(|split| split.chosen);

    let swaps = swaps(gap);
    let slider = reader.slider(0, swaps.len() - 1, PACE_MS);
    let choice = swaps[slider.position];
    let current = split(gap, choice);
    let [chosen, _] = sides(gap, choice);
    let [sum, difference] = [current.chosen, current.difference()].map(grouped);
    let [smallest, largest] = gap.candidates().map(|split| grouped(split.difference()));
    let ending = teach!(
        language,
        EndsAnswer,
        gap.k(),
        smallest,
        largest,
        grouped(gap.difference())
    );
    let drawing = splits::drawing(&all, current, language);
    Slide {
        title: teach!(language, EndsTitle),
        text: paragraphs(&[
            teach!(language, EndsDots, all.len()),
            teach!(language, EndsShape),
            teach!(language, EndsRule),
        ]),
        activity: Activity {
            prompt: teach!(language, EndsPrompt),
            feedback: (slider.position == slider.last).then(|| Feedback::remark(&[ending])),
            ..Activity::default()
        },
        stage: Stage {
            slider: Some(slider),
            caption: teach!(language, EndsCaption, joined(chosen, ", "), sum, difference),
            ..Stage::showing(&drawing, Passage::EndsPicture.text(language))
        },
        folds: fold(
            Passage::WhyRight.text(language),
            &[teach!(language, EndsWhy), teach!(language, EndsWhyNext)],
        ),
        ..Slide::default()
    }
}
