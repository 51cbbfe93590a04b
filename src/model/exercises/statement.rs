//! A question in words and as a picture. Neither gives anything away.

use std::rc::Rc;

use maud::{PreEscaped, html};

use super::Question;
use super::by_hand::{self, Plan};
use crate::model::export::{Export, list_entries};
use crate::model::game::saved;
use crate::model::picture::drawing::Drawing;
use crate::model::picture::gap::{self as bars, VALUES_HEIGHT};
use crate::model::picture::knight::diagram::{Diagram, moves_of};
use crate::model::picture::regions::RegionScene;
use crate::model::slides::markup::{image, paragraphs};
use crate::model::slides::notes::{Note, Notes};
use crate::model::slides::{Button, Effect, Stage};
use crate::model::summaries::{Bars, FEW_LOCKERS, GapSummary, LockersSummary};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::gap::Gap;
use crate::puzzles::knight::{Knight, Piece};
use crate::puzzles::lockers::Lockers;
use crate::puzzles::partition::{self, Layout, Outcome, Puzzle, Region};
use crate::reading::claim;
use crate::reading::draft::Problem;
use crate::reading::fields::Field;
use crate::words::figures::{grouped, joined};
use crate::words::lessons::{Passage, teach};
use crate::words::{Language, Phrase, Wording, piece_name, say};

/// A list of up to so many entries stands in the text. A longer one is folded away, and can be downloaded.
const MOST_IN_TEXT: usize = 20;
/// A browser takes seconds to lay out a much longer list.
const MOST_FOLDED: usize = 2000;
/// On a larger grid, the cells of the holes, marks and walls cannot be read from the picture.
const LONGEST_READABLE: usize = 12;

pub fn knight_rules(knight: &Knight, language: Language) -> Vec<String> {
    let board = knight.board();
    let piece = piece_name(board.piece(), language);
    let size = board.size();
    let start = knight.start();
    let moves = board.piece().jumps().len();
    let mut rules = vec![
        teach!(
            language,
            KnightStands,
            piece,
            size.rows,
            size.cols,
            start.row,
            start.col
        ),
        teach!(language, KnightMoves, piece, grouped(knight.moves()), moves),
    ];
    if !board.holes().is_empty() {
        rules.push(teach!(language, KnightHoles, piece));
    }
    rules
}

fn partition_rules(puzzle: &Puzzle, language: Language) -> Vec<String> {
    let mut rules = vec![teach!(
        language,
        PartitionTask,
        puzzle.marks().len(),
        puzzle.region_size()
    )];
    if !puzzle.walls().is_empty() {
        rules.push(teach!(language, PartitionWalls));
    }
    if !puzzle.holes().is_empty() {
        rules.push(teach!(language, PartitionHoles));
    }
    rules
}

pub fn lockers_rules(lockers: &Lockers, language: Language) -> Vec<String> {
    let count = grouped(lockers.coins().len());
    let mut rules = vec![
        match lockers.coins() {
            coins if coins.len() <= MOST_IN_TEXT => teach!(language, LockersHold, count, joined(coins, ", ")),
            _ => teach!(language, LockersMany, count),
        },
        teach!(language, LockersWithdrawal),
        teach!(language, LockersAllowed, grouped(lockers.withdrawals())),
    ];
    rules.extend(
        lockers
            .modulus()
            .map(|modulus| teach!(language, LockersModulus, grouped(modulus))),
    );
    rules
}

/// `values` are in the order in which they are shown.
pub fn gap_rules(gap: &Gap, values: &[i64], language: Language) -> Vec<String> {
    let count = grouped(values.len());
    vec![
        match values.len() {
            ..=MOST_IN_TEXT => teach!(language, GapValues, count, joined(values, ", ")),
            _ => teach!(language, GapMany, count),
        },
        teach!(language, GapChoose, grouped(gap.k())),
        teach!(language, GapDifference),
    ]
}

impl Question {
    /// HTML.
    pub(super) fn text(&self) -> String {
        let language = self.language;
        let rules = match &self.problem {
            Problem::Knight(knight) => knight_text(knight, language),
            Problem::Partition(puzzle) => paragraphs(&partition_rules(puzzle, language)),
            Problem::Lockers(lockers) => paragraphs(&lockers_rules(lockers, language)),
            Problem::Gap(gap) => paragraphs(&gap_rules(gap, &self.given_values(), language)),
        };
        let folds = self
            .long_lists()
            .into_iter()
            .map(|(field, entries)| list_fold(field, &entries, language));
        rules + &folds.collect::<String>()
    }

    /// A gap's values in the order in which they were given, since sorting them is part of the answer.
    fn given_values(&self) -> Vec<i64> {
        let entries = list_entries(&self.link, Field::Values);
        entries.iter().filter_map(|entry| entry.parse().ok()).collect()
    }

    /// The question itself, and the form of its answer.
    pub(super) fn prompt(&self) -> String {
        let language = self.language;
        match &self.problem {
            Problem::Knight(knight) => teach!(language, AskKnight, piece_name(knight.board().piece(), language)),
            Problem::Partition(_) => teach!(language, AskPartition),
            Problem::Lockers(lockers) if lockers.modulus().is_some() => teach!(language, AskRemainder),
            Problem::Lockers(_) => teach!(language, AskLockers),
            Problem::Gap(_) => teach!(language, AskGap),
        }
    }

    /// The lists that neither the text nor the picture gives in full.
    fn long_lists(&self) -> Vec<(Field, Vec<String>)> {
        let fields: &[Field] = match &self.problem {
            Problem::Knight(knight) if knight.board().size().longest_side() > LONGEST_READABLE => &[Field::Holes],
            Problem::Partition(puzzle) if puzzle.size().longest_side() > LONGEST_READABLE => {
                &[Field::Marks, Field::Walls, Field::Holes]
            }
            Problem::Lockers(lockers) if lockers.coins().len() > MOST_IN_TEXT => &[Field::Coins],
            Problem::Gap(gap) if gap.sorted().len() > MOST_IN_TEXT => &[Field::Values],
            _ => &[],
        };
        let lists = fields.iter().map(|&field| (field, list_entries(&self.link, field)));
        lists.filter(|(_, entries)| !entries.is_empty()).collect()
    }

    pub(super) fn downloads(&self) -> impl Iterator<Item = Button> {
        self.long_lists().into_iter().map(|(field, _)| {
            let label = teach!(self.language, DownloadList, field.words(self.language));
            Button::new(label, Effect::Save(Export::List(self.link.clone(), field)))
        })
    }

    pub(super) fn stage(&self, notes: &Notes, is_right: bool) -> Stage {
        let language = self.language;
        match &self.problem {
            Problem::Knight(knight) => {
                let diagram = Diagram::new(knight.board()).with_piece(knight.start());
                Stage::showing(&diagram.drawing(), &board_words(knight, language))
            }
            Problem::Partition(puzzle) => grid(puzzle, notes, is_right, language),
            Problem::Lockers(lockers) => cabinet(lockers, notes, language),
            Problem::Gap(gap) if gap.sorted().len() <= MOST_IN_TEXT => columns(&self.given_values(), language),
            Problem::Gap(gap) => {
                let drawn = GapSummary::new(gap).bars;
                Stage {
                    caption: sampling(&drawn, language),
                    ..columns(&drawn.heights(), language)
                }
            }
        }
    }

    /// The button that takes back a withdrawal by hand, or the painting.
    pub(super) fn undoing(&self, notes: &Notes) -> Option<Button> {
        if !notes.choices.is_empty() {
            return Some(Button::new(self.language.text(Phrase::Undo), Note::TakeBack));
        }
        (!notes.painting.is_empty()).then(|| Button::new(self.language.text(Phrase::Clear), Note::Clear))
    }
}

fn knight_text(knight: &Knight, language: Language) -> String {
    let piece = knight.board().piece();
    let name = piece_name(piece, language);
    let [short, long] = piece.legs();
    let spoken = match piece {
        Piece::KING => teach!(language, KingMoves),
        _ => teach!(language, LeaperMoves, long, short),
    };
    let text = html! {
        figure.piece-moves {
            (image(&moves_of(piece), &spoken))
            figcaption { (teach!(language, PieceMoves, name)) }
        }
        (PreEscaped(paragraphs(&knight_rules(knight, language))))
    };
    text.into_string()
}

/// A screen reader hears the holes of a small board. Those of a large one are in a list.
fn board_words(knight: &Knight, language: Language) -> String {
    let board = knight.board();
    match board.holes() {
        holes if holes.is_empty() || board.size().longest_side() > LONGEST_READABLE => teach!(language, BoardPicture),
        holes => teach!(language, BoardWithHoles, joined(holes, ", ")),
    }
}

fn list_fold(field: Field, entries: &[String], language: Language) -> String {
    let title = teach!(language, SeeList, field.words(language));
    let fold = html! {
        details {
            summary { (title) }
            p.long-list role="region" tabindex="0" aria-label=(title) {
                (joined(entries.iter().take(MOST_FOLDED), if entries[0].contains(' ') { "; " } else { ", " }))
            }
            @if entries.len() > MOST_FOLDED {
                p { (teach!(language, ListIsCut, grouped(MOST_FOLDED), grouped(entries.len()))) }
            }
        }
    };
    fold.into_string()
}

/// The finished grid. Until then the page draws the reader's painting.
fn grid(puzzle: &Puzzle, notes: &Notes, is_right: bool, language: Language) -> Stage {
    let owners = if is_right {
        notes.handed_in().and_then(|answer| own_regions(puzzle, answer))
    } else if notes.is_shown {
        match partition::solve(puzzle, &mut Deadline::unlimited()) {
            Outcome::Solved(solution) => Some(solution.owners().into()),
            _ => None,
        }
    } else {
        return Stage {
            caption: teach!(language, HowToPaint),
            ..Stage::default()
        };
    };
    let scene = RegionScene::new(Rc::new(Layout::clone(puzzle)), owners.unwrap_or_default());
    Stage::showing(&Drawing::of_scene(&scene), Passage::GridPicture.text(language))
}

/// Each cell's region in a right answer, whether that was painted or typed.
fn own_regions(puzzle: &Puzzle, answer: &str) -> Option<Vec<Option<Region>>> {
    if let Some(game) = saved::read(puzzle, answer) {
        return Some(game.painted);
    }
    let mut owners = vec![None; puzzle.size().area()];
    for cells in claim::regions(answer, puzzle).ok()? {
        let owner = cells.iter().find_map(|&cell| puzzle.mark_at(cell));
        for cell in cells {
            owners[puzzle.size().index(cell)] = owner;
        }
    }
    Some(owners)
}

fn cabinet(lockers: &Lockers, notes: &Notes, language: Language) -> Stage {
    if lockers.coins().len() <= FEW_LOCKERS {
        return by_hand::stage(&Plan::of_choices(lockers, &notes.choices), language);
    }
    let drawn = LockersSummary::new(lockers).bars;
    Stage {
        caption: sampling(&drawn, language),
        ..by_hand::picture(lockers, &drawn.heights(), language)
    }
}

/// A gap's values, with no split.
pub fn columns(values: &[i64], language: Language) -> Stage {
    let drawing = Drawing::of_tiles(VALUES_HEIGHT, bars::values(values));
    Stage::showing(&drawing, &Field::Values.words(language))
}

/// Says so if a picture draws only a sample of its list.
fn sampling(bars: &Bars, language: Language) -> String {
    match bars.is_sampled() {
        true => say!(language, Sampled, grouped(bars.count), bars.shown.len()),
        false => String::new(),
    }
}
