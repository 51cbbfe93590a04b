//! Hints for someone who works on paper. A match with a usual mistake may be chance, so each hint is a question.

use crate::api::judge::Judgement;
use crate::puzzles::knight::Knight;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::check::{Broken, Rule};
use crate::puzzles::verdict::{Clue, Mistake, Verdict};
use crate::reading::draft::Problem;
use crate::words::figures::joined;
use crate::words::lessons::{Passage, teach};
use crate::words::{Language, Wording};

/// `None` for a mistake that only a program makes.
fn on_paper(mistake: Mistake) -> Option<Passage> {
    Some(match mistake {
        Mistake::EquallyLikelyPaths => Passage::HintUnequalPaths,
        Mistake::NotDivided => Passage::HintNotDivided,
        Mistake::MovesOffByOne => Passage::HintCountMoves,
        Mistake::MayReturn => Passage::HintNoReturn,
        Mistake::OneBasedStart => Passage::HintFromZero,
        Mistake::ChanceOfFalling => Passage::HintStaying,
        Mistake::KOffByOne => Passage::HintCountK,
        Mistake::BelowZero => Passage::HintEmptyLocker,
        Mistake::NoRefill => Passage::HintRefill,
        Mistake::NeverDecreases => Passage::HintOneFewer,
        Mistake::ModulusMissing => Passage::HintModulus,
        Mistake::OnlySmallest | Mistake::OnlyLargest => Passage::HintOtherEnd,
        Mistake::LargestMinusSmallest => Passage::HintAllOthers,
        Mistake::SignKept => Passage::HintSign,
        _ => return None,
    })
}

fn first_on_paper(verdict: &Verdict, language: Language) -> Option<String> {
    let hint = verdict.mistakes().iter().copied().find_map(on_paper)?;
    Some(hint.text(language).into())
}

pub fn for_usual_mistake(judgement: &Judgement, language: Language) -> Option<String> {
    match judgement {
        Judgement::Number(verdict) => first_on_paper(verdict, language),
        Judgement::Regions { .. } => None,
    }
}

/// `is_too_large` is `None` for what is no probability at all.
pub fn for_probability(knight: &Knight, is_too_large: Option<bool>, language: Language) -> String {
    let moves = knight.board().piece().jumps().len();
    let method = match knight.moves() {
        0 => teach!(language, HintNoMoves),
        1 => teach!(language, HintOneMove, moves),
        _ => teach!(language, HintMoveByMove, moves),
    };
    with_direction(is_too_large, method, language)
}

pub fn for_total(problem: &Problem, verdict: &Verdict, language: Language) -> String {
    let is_too_large = match verdict {
        Verdict::Unexplained(Some(Clue::TooLarge(_))) => Some(true),
        Verdict::Unexplained(Some(Clue::TooSmall(_))) => Some(false),
        _ => None,
    };
    let method = match problem {
        Problem::Lockers(_) => teach!(language, HintFullest),
        _ => teach!(language, HintSort),
    };
    first_on_paper(verdict, language).unwrap_or_else(|| with_direction(is_too_large, method, language))
}

fn with_direction(is_too_large: Option<bool>, method: String, language: Language) -> String {
    let direction = is_too_large.map(|is_too_large| match is_too_large {
        true => teach!(language, HintTooLarge),
        false => teach!(language, HintTooSmall),
    });
    joined(direction.into_iter().chain([method]), " ")
}

pub fn for_regions(puzzle: &Puzzle, broken: &Broken, language: Language) -> String {
    let fault = (puzzle, broken).words(language);
    match broken.rule {
        Rule::Solvable => format!("{fault} {}", teach!(language, HintCorner)),
        _ => fault,
    }
}
