//! Dynamic programming: the reader fills in the start's square of each table, from the table before.

use maud::{Markup, html};

use super::experiment::verdict_on_guess;
use crate::model::exercises::answering::{Mark, as_typed, is_too_short};
use crate::model::lessons::Reader;
use crate::model::lessons::quiz::Quiz;
use crate::model::picture::knight::diagram::Diagram;
use crate::model::slides::markup::{fold, image, paragraphs};
use crate::model::slides::notes::Note;
use crate::model::slides::{Button, Slide, Stage};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::textbook::Layer;
use crate::puzzles::knight::{Knight, Quantity};
use crate::reading::claim;
use crate::reading::fault::Form;
use crate::words::figures::{joined, spoken_chance};
use crate::words::lessons::{Passage, teach};
use crate::words::{Language, Wording};

/// Two larger tables are too small side by side on a phone.
const LONGEST_SIDE_BY_SIDE: usize = 5;

/// One table, and the one before it.
struct Tables<'a> {
    knight: &'a Knight,
    earlier: Layer,
    later: Layer,
    /// The squares that the start's moves reach.
    reached: Vec<Cell>,
}

pub fn fill_in(knight: &Knight, reader: Reader) -> Slide {
    let language = reader.language;
    let moves = (reader.notes().round as u64 + 1).min(knight.moves());
    let is_last = moves == knight.moves();
    let tables = Tables::new(knight, moves);

    let mut explanation = vec![tables.equation()];
    if is_last {
        let answer = tables.later.chance(knight.start());
        explanation.push(teach!(language, TableAnswer, spoken_chance(answer.into())));
        explanation.extend(verdict_on_guess(answer, reader));
    }
    let quiz = Quiz {
        question: teach!(language, TablePrompt, knight.start(), moves),
        explanation: joined(explanation, " "),
        mark: &|text| tables.mark(text, language),
    };
    let is_filled = quiz.is_over(reader);
    let mut activity = quiz.activity(reader);
    if is_filled {
        activity.buttons.push(match is_last {
            true => Button::new(teach!(language, StartAgain), Note::StartRound(0)),
            false => Button::new(teach!(language, NextTable), Note::StartRound(moves as usize)),
        });
    }

    let is_wide = knight.board().size().cols > LONGEST_SIDE_BY_SIDE;
    Slide {
        class: if is_wide { "tables wide-tables" } else { "tables" }.into(),
        title: teach!(language, TableTitle),
        text: paragraphs(&[teach!(language, TableIdea), teach!(language, TableTerm)]),
        stage: tables.stage(is_filled, language),
        activity,
        folds: fold(Passage::WhyRight.text(language), &[teach!(language, TableWhy)]),
        ..Slide::default()
    }
}

impl<'a> Tables<'a> {
    fn new(knight: &'a Knight, moves: u64) -> Self {
        Self {
            knight,
            earlier: Layer::after(knight, Quantity::Survival, moves - 1),
            later: Layer::after(knight, Quantity::Survival, moves),
            reached: knight.board().landings(knight.start()).collect(),
        }
    }

    /// `(4/8 + 4/8) ÷ 8 = 8/64.`
    fn equation(&self) -> String {
        let terms = self.reached.iter().map(|&square| fraction(&self.earlier, square));
        let result = fraction(&self.later, self.knight.start());
        format!("({}) ÷ 8 = {result}.", joined(terms, " + "))
    }

    fn mark(&self, text: &str, language: Language) -> Mark {
        let claimed = match claim::number(&as_typed(text), Form::Probability) {
            Ok(claimed) => claimed,
            Err(fault) => return Mark::Unjudged(fault.words(language)),
        };
        let answer = self.later.chance(self.knight.start());
        let sum = 8.0 * answer;
        let count = self.reached.len();
        if is_too_short(&claimed, answer.into()) {
            Mark::Unjudged(teach!(language, TooShort))
        } else if claimed.matches(answer.into()) {
            Mark::Right
        } else if claimed.matches(sum.into()) {
            Mark::Wrong(teach!(language, TableHintDivide))
        } else if claimed.matches((sum / count as f64).into()) {
            Mark::Wrong(teach!(language, TableHintEight, count))
        } else {
            Mark::Wrong(teach!(language, TableHint, count))
        }
    }

    /// The later table stays empty until its square is filled in, since its other squares would give that away.
    fn stage(&self, is_filled: bool, language: Language) -> Stage {
        let start = self.knight.start();
        let later = |square: Cell| match square {
            _ if is_filled => fraction(&self.later, square),
            _ if square == start => "?".into(),
            _ => String::new(),
        };
        let picture = html! {
            (self.table(self.earlier.moves, &self.reached, &|square| fraction(&self.earlier, square), language))
            (self.table(self.later.moves, &[start], &later, language))
        };
        let size = self.knight.board().size();
        Stage {
            picture: picture.into_string(),
            style: format!("--aspect:{:.3};", 2.0 * size.cols as f64 / (size.rows + 1) as f64),
            caption: teach!(language, TableCaption, start),
            ..Stage::default()
        }
    }

    fn table(&self, moves: u64, marked: &[Cell], label: &dyn Fn(Cell) -> String, language: Language) -> Markup {
        let title = teach!(language, TableWithMovesLeft, moves);
        let values = marked.iter().map(|&square| format!("{square}: {}", label(square)));
        let spoken = teach!(language, TablePicture, joined(values, ", "));
        let diagram = Diagram::new(self.knight.board()).marking(marked).labelled(label);
        html! {
            figure {
                figcaption { (title) }
                (image(&diagram.drawing(), &spoken))
            }
        }
    }
}

/// All of a table's fractions keep the same denominator, so that they are easy to add.
fn fraction(layer: &Layer, square: Cell) -> String {
    let count = layer.count(square);
    if layer.moves == 0 || count == 0.0 {
        return count.to_string();
    }
    format!("{count}/{}", layer.walks)
}
