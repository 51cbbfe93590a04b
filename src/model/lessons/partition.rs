//! The partition's lesson: backtracking, and pruning.

use std::rc::Rc;

use maud::html;

use super::code::{CodeStep, program};
use super::{Lesson, Reader, Step, prompt_to_play};
use crate::model::exercises::Question;
use crate::model::picture::drawing::Drawing;
use crate::model::picture::regions::{RegionScene, Sign, Signs};
use crate::model::slides::markup::{fold, paragraphs};
use crate::model::slides::notes::Note;
use crate::model::slides::{Activity, Button, Feedback, Slide, Stage};
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::textbook::{Backtracking, Try, backtrack};
use crate::puzzles::partition::{Layout, Puzzle};
use crate::reading::draft::{Draft, Problem};
use crate::reading::link::Link;
use crate::words::Language;
use crate::words::figures::{grouped, joined, region_name};
use crate::words::lessons::{Passage, teach};

const PACE_MS: u32 = 1400;
/// A grid on which pruning saves far more.
const LARGER_MARKS: [[i128; 2]; 6] = [[0, 2], [0, 3], [1, 5], [2, 1], [2, 4], [3, 3]];

const CODE: CodeStep = CodeStep {
    solutions: &[(Passage::StepBacktracking, program!("partition"))],
    with_bug: program!("with_bug/partition"),
    cost: Passage::PartitionCost,
    mistakes: &[
        Passage::PartitionSnake,
        Passage::PartitionGreedy,
        Passage::PartitionNoUndo,
        Passage::PartitionRepeats,
    ],
    limits: &[Passage::PartitionInput, Passage::PartitionBeyond],
};

impl Lesson for Puzzle {
    const EXAMPLE: &str = "marks=0,3;2,3;3,1;3,2";
    const STEPS: &[Step<Self>] = &[
        (Passage::StepTry, by_hand),
        (Passage::StepBacktracking, backtracking),
        (Passage::StepPruning, pruning),
        (Passage::StepCode, |_, reader| CODE.slide(reader)),
    ];
    const LIMITS: Passage = Passage::PartitionLimits;

    fn is_small_enough(&self) -> bool {
        backtrack(self, false).is_some()
    }
}

fn by_hand(puzzle: &Puzzle, reader: Reader) -> Slide {
    let question = Question {
        link: Link::from(&Draft::from(puzzle)),
        problem: Problem::Partition(puzzle.clone()),
        language: reader.language,
    };
    let mut slide = question.slide(reader.notes());
    slide.title = teach!(reader.language, HandTitle);
    if slide.stage.puzzle.is_none() {
        let again = Button::new(teach!(reader.language, StartAgain), Note::StartRound(0));
        slide.activity.buttons.push(again);
    }
    slide
}

/// Pruning never adds a try, so a puzzle that is small enough without it is so with it.
fn search(puzzle: &Puzzle, prunes: bool) -> Backtracking {
    backtrack(puzzle, prunes).expect("the puzzle is small enough")
}

fn backtracking(puzzle: &Puzzle, reader: Reader) -> Slide {
    let language = reader.language;
    Slide {
        title: teach!(language, BacktrackTitle),
        text: paragraphs(&[
            teach!(language, BacktrackShapes, puzzle.region_size()),
            teach!(language, BacktrackPlace),
            teach!(language, BacktrackTerm),
        ]),
        folds: fold(
            Passage::WhyRight.text(language),
            &[teach!(language, BacktrackSound), teach!(language, BacktrackComplete)],
        ),
        ..watching(puzzle, &search(puzzle, false), Passage::BacktrackPrompt, reader)
    }
}

fn pruning(puzzle: &Puzzle, reader: Reader) -> Slide {
    let language = reader.language;
    let idea = [teach!(language, PruneIdea), teach!(language, PruneTerm)];
    Slide {
        title: teach!(language, PruneTitle),
        text: paragraphs(&idea) + &savings(puzzle, language),
        folds: fold(Passage::WhyRight.text(language), &[teach!(language, PruneWhy)]),
        ..watching(puzzle, &search(puzzle, true), Passage::PrunePrompt, reader)
    }
}

/// The tries with and without pruning, on this grid and on a larger one.
fn savings(puzzle: &Puzzle, language: Language) -> String {
    let larger = Puzzle::new(None, &LARGER_MARKS, &[], &[]).expect("the marks lie on the grid");
    let rows = [
        (teach!(language, ThisGrid), puzzle),
        (teach!(language, OtherGrid, LARGER_MARKS.len()), &larger),
    ];
    let table = html! {
        table {
            thead {
                tr {
                    @for title in [Passage::Tries, Passage::PruneOff, Passage::PruneOn] {
                        th scope="col" { (title.text(language)) }
                    }
                }
            }
            tbody {
                @for (name, puzzle) in rows {
                    tr {
                        th scope="row" { (name) }
                        @for prunes in [false, true] { td { (grouped(search(puzzle, prunes).tries.len())) } }
                    }
                }
            }
        }
    };
    table.into_string()
}

/// The search on the board, one try at a time.
fn watching(puzzle: &Puzzle, search: &Backtracking, prompt: Passage, reader: Reader) -> Slide {
    let language = reader.language;
    let slider = reader.slider(0, search.tries.len(), PACE_MS);
    let shown = search.tries[..slider.position].last();
    let (crossed, caption) = match shown {
        Some(shown) => (shown.dead_cells.clone(), try_words(shown, language)),
        // With no try at all, the search is stuck at the very first cell.
        None if search.tries.is_empty() => (
            puzzle.open_cells().take(1).collect(),
            teach!(language, TryNoShape, Sign::Cross, 1),
        ),
        None => (Vec::new(), teach!(language, SearchStart)),
    };
    let ending = match search.is_solved {
        true => teach!(language, SearchSolved, grouped(slider.last)),
        false => teach!(language, SearchExhausted, grouped(slider.last)),
    };
    Slide {
        activity: Activity {
            prompt: prompt_to_play(prompt, &slider, language),
            feedback: (slider.position == slider.last).then(|| Feedback::remark(&[ending])),
            ..Activity::default()
        },
        stage: Stage {
            slider: Some(slider),
            caption,
            ..Stage::showing(&drawing(puzzle, shown, &crossed), Passage::GridPicture.text(language))
        },
        ..Slide::default()
    }
}

fn drawing(puzzle: &Puzzle, shown: Option<&Try>, crossed: &[Cell]) -> Drawing {
    let owners = shown.map(|shown| shown.owners.clone()).unwrap_or_default();
    let scene = RegionScene::new(Rc::new(Layout::clone(puzzle)), owners);
    Drawing::of_scene(&scene.pointing(Signs::crossing(crossed, &[])))
}

fn try_words(shown: &Try, language: Language) -> String {
    let mut words = Vec::new();
    if shown.removed > 0 {
        words.push(teach!(language, TryRemoves, shown.removed));
    }
    words.push(teach!(language, TryPlaces, region_name(shown.region)));
    if !shown.dead_cells.is_empty() {
        words.push(teach!(language, TryNoShape, Sign::Cross, shown.dead_cells.len()));
    }
    joined(words, " ")
}
