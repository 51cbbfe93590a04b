//! The class guesses the probability, and then simulates it.

use fastrand::Rng;

use crate::model::exercises::statement::knight_rules;
use crate::model::lessons::Reader;
use crate::model::picture::knight::diagram::Diagram;
use crate::model::slides::markup::paragraphs;
use crate::model::slides::notes::Note;
use crate::model::slides::{Activity, Button, Feedback, Slide, Slider, Stage};
use crate::puzzles::knight::Knight;
use crate::puzzles::knight::results::simulation::{Crowd, Walker};
use crate::words::figures::{grouped, spoken_chance};
use crate::words::lessons::{Passage, teach};

/// Each guess holds the probabilities from the bound of the one before up to below its own.
const GUESSES: [(Passage, f64); 4] = [
    (Passage::GuessTiny, 0.1),
    (Passage::GuessSmall, 0.25),
    (Passage::GuessMiddle, 0.5),
    (Passage::GuessLarge, f64::INFINITY),
];
const CROWDS: [usize; 3] = [1, 100, 10_000];
const PACE_MS: u32 = 700;

pub fn guess(knight: &Knight, reader: Reader) -> Slide {
    let language = reader.language;
    let start = knight.start();
    let chosen = reader.notes().choices.last().copied();
    let choice = |(place, (name, _)): (usize, &(Passage, f64))| {
        Button::new(name.text(language), Note::Choose(place)).pressed(chosen == Some(place))
    };
    let diagram = Diagram::new(knight.board()).with_piece(start).with_moves(start);
    let caption = teach!(language, GuessCaption, knight.board().landings(start).count());
    Slide {
        title: teach!(language, GuessTitle),
        text: paragraphs(&knight_rules(knight, language)),
        stage: Stage {
            caption,
            ..Stage::showing(&diagram.drawing(), Passage::BoardPicture.text(language))
        },
        activity: Activity {
            prompt: teach!(language, GuessPrompt, knight.moves()),
            buttons: GUESSES.iter().enumerate().map(choice).collect(),
            feedback: chosen.map(|_| Feedback::remark(&[teach!(language, GuessNoted)])),
            ..Activity::default()
        },
        ..Slide::default()
    }
}

/// How the guess of the first step compares with the answer, if one was made.
pub fn verdict_on_guess(answer: f64, reader: Reader) -> Option<String> {
    let (guess, right) = guess_and_right(answer, reader)?;
    Some(match guess == right {
        true => teach!(reader.language, GuessWasRight, guess.text(reader.language)),
        false => teach!(reader.language, GuessWas, guess.text(reader.language)),
    })
}

fn guess_and_right(answer: f64, reader: Reader) -> Option<(Passage, Passage)> {
    let &(guess, _) = GUESSES.get(*reader.pages[0].choices.last()?)?;
    let &(right, _) = GUESSES.iter().find(|&&(_, bound)| answer < bound)?;
    Some((guess, right))
}

/// Each press sends a crowd. The slider plays the latest, which counts once it has made all its moves.
pub fn simulate(knight: &Knight, reader: Reader) -> Slide {
    let language = reader.language;
    let presses = reader.notes().choices.len();
    let slider = Slider {
        starts: presses,
        ..reader.slider(0, knight.moves() as usize, PACE_MS)
    };
    let finished = if slider.position == slider.last {
        presses
    } else {
        presses.saturating_sub(1)
    };
    let button = |(place, &count): (usize, &usize)| {
        Button::new(teach!(language, SimulateSoMany, grouped(count)), Note::Choose(place))
    };
    Slide {
        title: teach!(language, SimulateTitle),
        text: paragraphs(&[teach!(language, SimulateIdea), teach!(language, SimulateLimit)]),
        stage: latest_walk(knight, slider, reader),
        activity: Activity {
            prompt: teach!(language, SimulatePrompt),
            buttons: CROWDS.iter().enumerate().map(button).collect(),
            feedback: estimate(knight, finished, reader),
            ..Activity::default()
        },
        ..Slide::default()
    }
}

/// The crowd of this press after so many moves, and the places where its first knight has been.
fn walk(knight: &Knight, press: usize, moves: usize, reader: Reader) -> (Crowd, Vec<Walker>) {
    let mut rng = Rng::with_seed(reader.seed.wrapping_add(press as u64));
    let mut crowd = Crowd::new(knight, CROWDS[reader.notes().choices[press] % CROWDS.len()]);
    let mut path = vec![crowd.walkers[0]];
    for _ in 0..moves {
        crowd.jump(knight.board(), &mut rng);
        path.push(crowd.walkers[0]);
    }
    (crowd, path)
}

fn latest_walk(knight: &Knight, slider: Slider, reader: Reader) -> Stage {
    let language = reader.language;
    let label = Passage::BoardPicture.text(language);
    let diagram = Diagram::new(knight.board());
    let Some(latest) = slider.starts.checked_sub(1) else {
        let waiting = diagram.with_path(&[Walker::On(knight.start())]);
        // An idle slider keeps the room of the one that is to come.
        return Stage {
            slider: Some(reader.slider(0, 0, PACE_MS)),
            caption: teach!(language, OneStillOn, 0),
            ..Stage::showing(&waiting.drawing(), label)
        };
    };

    let (crowd, path) = walk(knight, latest, slider.position, reader);
    let count = crowd.walkers.len();
    let caption = match (count, crowd.still_on()) {
        (1, 1) => teach!(language, OneStillOn, slider.position),
        (1, _) => teach!(language, OneLost),
        (_, still_on) => teach!(
            language,
            CrowdStillOn,
            slider.position,
            grouped(still_on),
            grouped(count)
        ),
    };
    let diagram = if count == 1 {
        diagram.with_path(&path)
    } else {
        diagram.with_crowd(&crowd)
    };
    Stage {
        slider: Some(slider),
        caption,
        ..Stage::showing(&diagram.drawing(), label)
    }
}

/// What the first so many crowds say together.
fn estimate(knight: &Knight, crowds: usize, reader: Reader) -> Option<Feedback> {
    let mut survivors = 0;
    let mut all = 0;
    for press in 0..crowds {
        let (crowd, _) = walk(knight, press, knight.moves() as usize, reader);
        survivors += crowd.still_on();
        all += crowd.walkers.len();
    }
    if all == 0 {
        return None;
    }
    let share = spoken_chance((survivors as f64 / all as f64).into());
    let words = teach!(reader.language, Estimate, grouped(survivors), grouped(all), share);
    Some(Feedback::remark(&[words]))
}
