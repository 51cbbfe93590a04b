//! Each page's worked examples, the edge cases that break the usual solutions, and small cases to debug with.
//! They are links, not answers.

use crate::reading::draft::Draft;
use crate::reading::fields::Kind;
use crate::reading::link::{Link, Page};
use crate::words::Phrase;

/// Each example's name, and its link's fields.
pub type Examples = &'static [(Phrase, &'static str)];

/// What a page shows on a first visit.
pub fn first(page: Page) -> Link {
    let query = match page {
        Page::Solver(Kind::Knight) => "n=8&k=4&r=6&c=4",
        Page::Solver(kind) => examples(kind)[0].1,
        Page::Play => "",
    };
    Link::new(page, query)
}

pub fn examples(kind: Kind) -> Examples {
    match kind {
        Kind::Knight => &[
            (Phrase::KnightClassic, "n=3&k=2&r=0&c=0"),
            (Phrase::KnightChess, "n=8&k=30&r=6&c=4&view=survival"),
            (Phrase::KnightSpread, "n=25&k=60&r=12&c=12&step=4"),
            (
                Phrase::KnightHoles,
                "rows=7&cols=12&k=12&r=3&c=1&scale=log&holes=0,5;0,6;1,5;1,6;2,5;2,6;4,5;4,6;5,5;5,6;6,5;6,6",
            ),
            (
                Phrase::KnightTrillion,
                "n=1000&k=1000000000000&r=500&c=500&view=survival",
            ),
        ],
        Kind::Partition => &[
            (Phrase::PartitionUnique, "marks=0,0;0,3;1,0;1,1;2,2"),
            (Phrase::PartitionFew, "marks=0,1;1,1;1,2;2,0;2,2"),
            (
                Phrase::PartitionWalls,
                "rows=4&cols=6&marks=0,0;1,3;2,1;3,5&walls=0,2,0,3;1,1,2,1;2,3,2,4",
            ),
            (
                Phrase::PartitionHoles,
                "rows=6&cols=6&marks=0,0;1,5;2,2;2,5;3,4;5,1;5,5&holes=0,2;0,5;1,2;2,0;3,5;4,3;5,0;5,3",
            ),
            (Phrase::PartitionCrowd, "marks=2,2;3,1;4,0;4,1;4,2;5,0;5,2"),
        ],
        Kind::Lockers => &[
            (Phrase::LockersTwo, "coins=10,11&k=2"),
            (Phrase::LockersLevel, "coins=9,14,5,12,7,11&k=16"),
        ],
        Kind::Gap => &[
            (Phrase::GapFive, "values=8,4,5,2,10&k=2"),
            (Phrase::GapMost, "values=6,13,2,9,4,7&k=5"),
            (Phrase::GapNegative, "values=5,-8,3,-2,11,-6&k=3"),
        ],
    }
}

/// A text that the paste box can read: a problem as a judge prints it, with its answer.
pub fn pasted_example(kind: Kind) -> &'static str {
    match kind {
        Kind::Knight => "Input: n = 4, k = 2, row = 0, column = 0\nOutput: 0.125",
        Kind::Partition => "Input: marks = [[0, 0], [1, 1]]\nOutput: [[(0,0), (0,1)], [(1,0), (1,1)]]",
        Kind::Lockers => "Input: inventory = [4, 7], orders = 3\nOutput: 18",
        Kind::Gap => "Input: values = [3, 9, 1, 6], k = 1\nOutput: 17",
    }
}

pub fn edge_cases(kind: Kind) -> Examples {
    match kind {
        Kind::Knight => &[
            (Phrase::CaseNoMoves, "n=1&k=0&r=0&c=0"),
            (Phrase::CaseCentre, "n=3&k=1&r=1&c=1"),
            (Phrase::CaseUnequalWalks, "n=4&k=3&r=0&c=1"),
            (Phrase::CaseReturn, "n=2&k=2&r=0&c=0"),
            (Phrase::CaseOverflow, "n=8&k=342&r=0&c=0"),
            (Phrase::CaseUnderflow, "n=8&k=10000&r=0&c=0"),
        ],
        Kind::Partition => &[
            (Phrase::CaseBranching, "marks=0,1;0,2;1,1;1,4;2,1"),
            (Phrase::CaseShutIn, "marks=0,0;0,1;1,0"),
            (Phrase::CaseOneCell, "marks=0,0"),
            (Phrase::CaseDeepSearch, "marks=1,6;2,8;3,4;3,6;3,7;3,8;4,6;4,7;5,5"),
        ],
        Kind::Lockers => &[
            (Phrase::CaseSameLocker, "coins=20,12&k=2"),
            (Phrase::CaseEqualLockers, "coins=5,5&k=2"),
            (Phrase::CaseRunsDry, "coins=3,1&k=99"),
            (Phrase::CaseInt32, "coins=2000000000,2000000000&k=2"),
            (Phrase::CaseInt64, "coins=1000000000000&k=1000000000000"),
            (Phrase::CaseModulus, "coins=999999999&k=999999998&mod=1000000007"),
        ],
        Kind::Gap => &[
            (Phrase::CaseLargestWins, "values=1,2,3,9,10&k=4"),
            (Phrase::CaseNegative, "values=-9,-8,-7,1,2&k=2"),
            (Phrase::CaseChooseNone, "values=4,-1,7&k=0"),
            (Phrase::CaseInt32, "values=2000000000,2000000000,1&k=1"),
        ],
    }
}

/// Cases that can be followed by hand, other than the one that was tried. Between them they show most mistakes.
pub fn small_cases(kind: Kind, tried: Option<&Draft>) -> Vec<Draft> {
    let queries: &[&str] = match kind {
        Kind::Knight => &["n=3&k=1&r=0&c=0", "n=3&k=2&r=0&c=0", "n=5&k=2&r=1&c=2"],
        Kind::Partition => &[],
        Kind::Lockers => &["coins=5&k=2", "coins=3,5&k=4", "coins=2,2&k=3"],
        Kind::Gap => &["values=1,5&k=1", "values=1,2,7&k=1", "values=1,2,7&k=2"],
    };
    let draft = |query: &&str| Link::new(Page::Solver(kind), query).draft().ok();
    let drafts = queries.iter().filter_map(draft);
    drafts.filter(|draft| Some(draft) != tried).collect()
}
