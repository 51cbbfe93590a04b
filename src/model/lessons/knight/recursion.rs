//! The tree of the recursion, and what memoisation leaves of it.

use crate::model::lessons::Reader;
use crate::model::lessons::quiz::{Quiz, mark_whole};
use crate::model::picture::knight::call_tree;
use crate::model::slides::markup::{fold, paragraphs};
use crate::model::slides::notes::Note;
use crate::model::slides::{Activity, Button, Feedback, Slide, Slider, Stage};
use crate::puzzles::grid::Shape;
use crate::puzzles::knight::recursion::{CallTree, count_calls};
use crate::puzzles::knight::{Board, Knight};
use crate::words::Language;
use crate::words::figures::grouped;
use crate::words::lessons::{Passage, teach};

/// The tree grows until it has more calls than can be drawn, or more levels.
const MOST_CALLS: f64 = 3500.0;
const MOST_LEVELS: u64 = 8;
/// The fewest moves with which a repeated question has calls of its own.
const MOVES_WITH_REPEATS: u64 = 3;
const DEEP_MOVES: u64 = 10;
const PACE_MS: u32 = 1100;

/// The large problem that both steps speak of: a chessboard, from its corner.
const LARGE_SIDE: i128 = 8;
const LARGE_MOVES: i128 = 30;
const CALLS_A_SECOND: f64 = 1e9;
const SECONDS_A_YEAR: f64 = 365.25 * 24.0 * 3600.0;

pub fn tree(knight: &Knight, reader: Reader) -> Slide {
    let language = reader.language;
    let fits = |moves: &u64| count_calls(&knight.after(*moves)) <= MOST_CALLS;
    let most_moves = (1..=MOST_LEVELS).take_while(fits).count();
    let slider = reader.slider(1, most_moves, PACE_MS);
    let moves = slider.position;
    let tree = CallTree::new(&knight.after(moves as u64), false);

    let years = large_problem_in_years();
    let explosion = teach!(language, TreeExplodes, LARGE_SIDE, LARGE_MOVES, grouped(years));
    Slide {
        title: teach!(language, TreeTitle),
        text: paragraphs(&[
            teach!(language, TreeQuestion),
            teach!(language, TreeRule),
            teach!(language, TreeTerm),
        ]),
        activity: Activity {
            prompt: teach!(language, TreePrompt),
            feedback: (moves == most_moves).then(|| Feedback::remark(&[explosion])),
            ..Activity::default()
        },
        stage: Stage {
            slider: Some(Slider {
                caption: teach!(language, SoManyMoves, moves),
                ..slider
            }),
            caption: teach!(language, TreeCaption, moves, grouped(tree.calls())),
            ..stage(&tree, false, language)
        },
        folds: fold(Passage::WhyRight.text(language), &[teach!(language, TreeWhy)]),
        ..Slide::default()
    }
}

/// The time of the large problem without memoisation, rounded down to its first digit.
fn large_problem_in_years() -> u64 {
    let board = Board::new(Shape::Square(LARGE_SIDE), &[]);
    let knight = board.and_then(|board| Knight::new(board, LARGE_MOVES, [0, 0]));
    let calls = count_calls(&knight.expect("the corner is on the board"));
    let years = (calls / CALLS_A_SECOND / SECONDS_A_YEAR) as u64;
    let unit = 10_u64.pow(years.ilog10());
    years / unit * unit
}

pub fn memoisation(knight: &Knight, reader: Reader) -> Slide {
    let language = reader.language;
    let knight = knight.after(MOVES_WITH_REPEATS);
    let is_memoised = reader.notes().choices.last() == Some(&1);
    let plain = CallTree::new(&knight, false);
    let memoised = CallTree::new(&knight, true);
    let (tree, caption) = match is_memoised {
        true => (&memoised, saving(&knight, language)),
        false => (&plain, teach!(language, MemoCaptionWithout, plain.calls())),
    };
    let paths_back = knight.board().landings(knight.start()).count();
    Slide {
        title: teach!(language, MemoTitle),
        text: paragraphs(&[
            teach!(language, MemoRepeat, paths_back, knight.start()),
            teach!(language, MemoTerm),
        ]),
        stage: Stage {
            pads: vec![
                Button::new(teach!(language, MemoOff), Note::Choose(0)).pressed(!is_memoised),
                Button::new(teach!(language, MemoOn), Note::Choose(1)).pressed(is_memoised),
            ],
            caption,
            ..stage(tree, true, language)
        },
        activity: count_the_questions(reader),
        ..Slide::default()
    }
}

/// What memoisation saves in this tree, and in a deeper one.
fn saving(knight: &Knight, language: Language) -> String {
    let calls = |knight: &Knight| [CallTree::new(knight, true).calls() as u64, count_calls(knight) as u64].map(grouped);
    let [with, without] = calls(knight);
    let [deep_with, deep_without] = calls(&knight.after(DEEP_MOVES));
    teach!(
        language,
        MemoCaptionWith,
        with,
        without,
        DEEP_MOVES,
        deep_with,
        deep_without
    )
}

fn count_the_questions(reader: Reader) -> Activity {
    let language = reader.language;
    let squares = LARGE_SIDE * LARGE_SIDE;
    let answer = squares * (LARGE_MOVES + 1);
    let hint = |given: Option<i128>| match given == Some(squares * LARGE_MOVES) {
        true => teach!(language, MemoHintZero),
        false => teach!(language, MemoHint),
    };
    let quiz = Quiz {
        question: teach!(language, MemoQuestion, LARGE_SIDE, LARGE_MOVES),
        explanation: teach!(language, MemoAnswer, squares, LARGE_MOVES + 1, grouped(answer)),
        mark: &|text| mark_whole(text, answer, reader, hint),
    };
    quiz.activity(reader)
}

fn stage(tree: &CallTree, marks_repeats: bool, language: Language) -> Stage {
    let drawing = call_tree::drawing(tree, Passage::MovesLeft.text(language), marks_repeats);
    Stage::showing(&drawing, Passage::TreePicture.text(language))
}
