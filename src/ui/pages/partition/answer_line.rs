//! The answer in a few words: how many solutions there are or, while someone's own regions are drawn, how they do.

use crate::model::forms::partition::PartitionForm;
use crate::model::pages::partition::GridContents;
use crate::puzzles::partition::count::Census;
use crate::puzzles::partition::{Outcome, Puzzle};
use crate::ui::page_props::PageProps;
use crate::ui::sections::answer_line::AnswerLine;
use crate::ui::work::Work;
use crate::words::figures::grouped;
use crate::words::{Language, say};

pub fn answer_line(
    page: &PageProps,
    form: &PartitionForm,
    solving: &Work<Outcome>,
    counting: &Work<Census>,
    contents: GridContents,
) -> AnswerLine {
    let language = page.language;
    if let Some(cells) = form.cells_not_yet_shared() {
        return AnswerLine::Incomplete(say!(language, NotYetShared, form.wanted, grouped(cells)));
    }
    if let Some(faulty) = AnswerLine::of_faults(&form.faults, page) {
        return faulty;
    }
    let Some(puzzle) = &form.puzzle else {
        return AnswerLine::Incomplete(say!(language, MarksMissing, form.missing()));
    };
    let Some(outcome) = solving.get() else {
        return AnswerLine::Pending(solving.status);
    };

    let finding = finding(language, outcome, counting.get());
    let (shown, aside) = match contents {
        GridContents::Claim { broken: [], .. } => (say!(language, ClaimHolds), say!(language, PuzzleItself, finding)),
        GridContents::Claim { .. } => (say!(language, ClaimBreaks), say!(language, PuzzleItself, finding)),
        _ => (finding, detail(language, puzzle, outcome)),
    };
    let value = match outcome {
        Outcome::Solved(_) => "solved",
        Outcome::Unsolvable(_) => "unsolvable",
        Outcome::Unknown | Outcome::Rejected => "unknown",
    };
    AnswerLine::Done {
        value: value.into(),
        shown,
        aside,
    }
}

fn finding(language: Language, outcome: &Outcome, census: Option<&Census>) -> String {
    match (outcome, census) {
        (Outcome::Solved(_), None) => say!(language, Solved),
        (Outcome::Solved(_), Some(census)) => match census.count {
            count if !census.complete => say!(language, AtLeast, grouped(count)),
            1 => say!(language, OneSolution),
            count => say!(language, Solutions, grouped(count)),
        },
        (Outcome::Unsolvable(_), _) => say!(language, NoSolution),
        (Outcome::Unknown | Outcome::Rejected, _) => say!(language, Unknown),
    }
}

fn detail(language: Language, puzzle: &Puzzle, outcome: &Outcome) -> String {
    let regions = puzzle.marks().len();
    match outcome {
        Outcome::Solved(_) => say!(language, RegionsOf, regions, puzzle.region_size()),
        Outcome::Unsolvable(_) => say!(language, NoRegionsOf, regions, puzzle.region_size()),
        Outcome::Unknown => say!(language, OutOfTime),
        Outcome::Rejected => say!(language, Rejected),
    }
}
