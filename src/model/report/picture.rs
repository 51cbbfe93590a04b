//! The picture of a failing case, with its right answer.

use std::rc::Rc;

use maud::{Markup, PreEscaped, html};

use crate::api::judge::{self, Claim, Judgement, Known};
use crate::model::forms::knight::{HeatmapSettings, KnightForm};
use crate::model::picture::knight::chessboard::{Chessboard, Maps};
use crate::model::picture::knight::numerals::Numerals;
use crate::model::picture::lockers::{self, Cabinet, Way};
use crate::model::picture::regions::RegionScene;
use crate::model::picture::tiles::WIDTH;
use crate::model::picture::{gap, poster};
use crate::model::summaries::{GapSummary, LockersSummary};
use crate::model::tasks::{HeatmapTask, Task};
use crate::puzzles::partition::{self, Outcome, Puzzle};
use crate::reading::draft::Problem;
use crate::reading::link::Link;
use crate::words::Language;
use crate::words::testing::Sentence;

/// With more moves, the fractions are too long for a square.
const MOST_MOVES_IN_FRACTIONS: u64 = 3;

/// `link` holds the case, and `answer` is the program's.
pub fn picture(link: &Link, answer: &str, language: Language) -> Option<Markup> {
    let problem = link.checked().ok()?;
    let captioned = |caption: Sentence, svg: String| figure(caption.text(language), &svg);
    Some(match &problem {
        Problem::Knight(_) => captioned(Sentence::PictureKnight, poster::bare(&chessboard(link)?)),
        Problem::Partition(puzzle) => html! {
            @if let Some(scene) = claimed_regions(&problem, puzzle, answer) {
                (captioned(Sentence::PictureOwnRegions, poster::bare(&scene)))
            }
            (right_regions(&problem, puzzle, language))
        },
        Problem::Lockers(problem) => {
            let summary = LockersSummary::new(problem);
            let elements = Cabinet::new(&summary, Way::Best(summary.stages.len())).svg(language);
            captioned(Sentence::PictureLockers, drawing(lockers::HEIGHT, &elements))
        }
        Problem::Gap(problem) => {
            let elements = gap::both(&GapSummary::new(problem), language);
            captioned(Sentence::PictureGap, drawing(gap::BOTH_HEIGHT, &elements))
        }
    })
}

fn chessboard(link: &Link) -> Option<Chessboard> {
    let form = KnightForm::read(link);
    let settings = HeatmapSettings::read(link, form.knight.as_deref());
    let task = HeatmapTask::new(form.knight.clone()?, &settings);
    let numerals = match task.step {
        ..=MOST_MOVES_IN_FRACTIONS => Numerals::Fractions,
        _ => Numerals::Percentages,
    };
    let maps = Maps {
        task: &task,
        latest: task.run(&|_| {}).ok(),
        earlier: None,
    };
    Some(Chessboard::new(&form, settings.scale)?.heated(maps, numerals, None))
}

fn claimed_regions(problem: &Problem, puzzle: &Puzzle, answer: &str) -> Option<RegionScene> {
    let claim = Claim::read(problem, answer).ok()?;
    match claim.judge(Known::Nothing, &mut judge::deadline(problem, None)).ok()? {
        Judgement::Regions { regions, broken, .. } if !regions.is_empty() => {
            Some(RegionScene::claimed(Rc::new((**puzzle).clone()), &regions, &broken))
        }
        _ => None,
    }
}

fn right_regions(problem: &Problem, puzzle: &Puzzle, language: Language) -> Markup {
    let layout = Rc::new((**puzzle).clone());
    let (caption, scene) = match partition::solve(puzzle, &mut judge::deadline(problem, None)) {
        Outcome::Solved(solution) => (Sentence::PictureSolution, RegionScene::solved(layout, &solution, None)),
        _ => (Sentence::PictureMarks, RegionScene::new(layout, Vec::new())),
    };
    figure(caption.text(language), &poster::bare(&scene))
}

fn drawing(height: f64, elements: &str) -> String {
    format!(r#"<svg viewBox="0 0 {WIDTH} {height}" class="wide">{elements}</svg>"#)
}

/// The pictures escape all their own text.
fn figure(caption: &str, svg: &str) -> Markup {
    html! {
        figure {
            div.drawing aria-hidden="true" { (PreEscaped(svg)) }
            figcaption.note { (caption) }
        }
    }
}
