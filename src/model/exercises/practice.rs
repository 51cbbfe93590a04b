//! A practice set: five questions, and then a summary for the teacher.

use maud::html;

use super::Question;
use super::answering::Mark;
use super::questions::{QUESTIONS, question};
use crate::model::slides::markup::paragraphs;
use crate::model::slides::notes::{Note, Notes};
use crate::model::slides::place::Course;
use crate::model::slides::{Activity, Button, Command, Effect, Entry, Slide, Stage};
use crate::reading::draft::Problem;
use crate::reading::fault::excerpt;
use crate::reading::fields::{Field, Kind};
use crate::reading::link::{Link, Page};
use crate::words::figures::joined;
use crate::words::lessons::{Passage, teach};
use crate::words::{Language, Wording};

/// How a question stands. Only an answer that could be judged counts as a try.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Standing {
    NotTried,
    NotSolved { tries: usize },
    Shown { tries: usize },
    Solved { tries: usize },
}

struct Set<'a> {
    kind: Kind,
    seed: &'a str,
    pages: &'a [Notes],
    language: Language,
}

pub fn slide(kind: Kind, seed: &str, number: usize, pages: &[Notes], language: Language) -> Slide {
    let set = Set {
        kind,
        seed,
        pages,
        language,
    };
    let number = number.min(QUESTIONS);
    let standings = Vec::from_iter((0..QUESTIONS).map(|place| set.standing(place)));
    let name = |(place, standing): (usize, &Standing)| match standing {
        Standing::Solved { .. } => teach!(language, QuestionNumber, place + 1) + " ✓",
        _ => teach!(language, QuestionNumber, place + 1),
    };
    let names = standings.iter().enumerate().map(name);
    let slide = match number {
        QUESTIONS => set.summary(&standings),
        _ => set.question_slide(number),
    };
    Slide {
        steps: names.chain([teach!(language, Summary)]).collect(),
        number,
        courses: vec![
            Button::new(teach!(language, CopyClassLink), Effect::CopyLink(set.link().address())),
            Button::new(teach!(language, BackToLesson), Command::Open(Course::Example)),
        ],
        class: format!("practice {}", slide.class),
        ..slide
    }
}

impl Set<'_> {
    fn link(&self) -> Link {
        Link::bare(Page::Solver(self.kind)).with(Field::Practice, self.seed)
    }

    fn question(&self, place: usize) -> Question {
        let link = question(self.kind, self.seed, place);
        let Ok(problem) = link.checked() else {
            unreachable!("each question is a valid problem");
        };
        Question {
            problem,
            link,
            language: self.language,
        }
    }

    fn standing(&self, place: usize) -> Standing {
        let notes = &self.pages[place];
        let mut tries = 0;
        if !notes.answers.is_empty() {
            let question = self.question(place);
            for answer in &notes.answers {
                match question.mark(answer, &|_| {}) {
                    Mark::Right => return Standing::Solved { tries: tries + 1 },
                    Mark::Wrong(_) => tries += 1,
                    Mark::Unjudged(_) => {}
                }
            }
        }
        match tries {
            _ if notes.is_shown => Standing::Shown { tries },
            0 => Standing::NotTried,
            _ => Standing::NotSolved { tries },
        }
    }

    fn question_slide(&self, place: usize) -> Slide {
        let question = self.question(place);
        let mut slide = question.slide(&self.pages[place]);
        slide.title = teach!(self.language, QuestionOf, place + 1, QUESTIONS);
        if let Standing::Solved { .. } | Standing::Shown { .. } = self.standing(place) {
            let see_why = Button::new(teach!(self.language, SeeWhy), Command::Explore(question.link));
            slide.activity.buttons.push(see_why);
        }
        slide
    }

    /// A question's number, its problem, the reader's last typed answer, and the result.
    fn row(&self, place: usize, standing: Standing) -> [String; 4] {
        let language = self.language;
        let question = self.question(place);
        let problem = question.link.draft().map(|draft| draft.words(language));
        let answer = match question.problem {
            Problem::Partition(_) => None,
            _ => self.pages[place].answers.last().filter(|answer| !answer.is_empty()),
        };
        let result = match standing {
            Standing::NotTried => teach!(language, ResultNotTried),
            Standing::NotSolved { tries } => teach!(language, ResultNotSolved, tries),
            Standing::Shown { tries: 0 } => teach!(language, ResultShownAtOnce),
            Standing::Shown { tries } => teach!(language, ResultShown, tries),
            Standing::Solved { tries } => teach!(language, ResultSolved, tries),
        };
        let answer = answer.map(|answer| teach!(language, LastAnswer, excerpt(answer)));
        [
            teach!(language, QuestionNumber, place + 1),
            problem.unwrap_or_default(),
            answer.unwrap_or_default(),
            result,
        ]
    }

    fn summary(&self, standings: &[Standing]) -> Slide {
        let language = self.language;
        let solved = standings
            .iter()
            .filter(|standing| matches!(standing, Standing::Solved { .. }));
        let at_once = standings
            .iter()
            .filter(|&&standing| standing == Standing::Solved { tries: 1 });
        let name = self.pages[QUESTIONS].draft.trim();
        let mut heading = vec![teach!(language, SummaryOfSet, self.kind.words(language), self.seed)];
        heading.extend((!name.is_empty()).then(|| teach!(language, SummaryName, name)));
        heading.push(teach!(
            language,
            SummaryScore,
            solved.count(),
            QUESTIONS,
            at_once.count()
        ));
        let rows = Vec::from_iter(
            standings
                .iter()
                .enumerate()
                .map(|(place, &standing)| self.row(place, standing)),
        );

        let lines = rows.iter().map(|[number, problem, answer, result]| {
            format!("{number}: {problem}\n   {}", format!("{result} {answer}").trim_end())
        });
        let as_text = joined(heading.iter().cloned().chain(lines), "\n");
        // Erasing cannot be undone, so it takes a second press, on another button.
        let asks_to_erase = !self.pages[QUESTIONS].choices.is_empty();
        let erase = asks_to_erase.then(|| Button::new(teach!(language, EraseAll), Command::StartAgain));
        Slide {
            class: "summary".into(),
            title: teach!(language, Summary),
            text: paragraphs(&[teach!(language, SummaryUse)]),
            stage: Stage {
                picture: table(&heading, &rows, language),
                ..Stage::default()
            },
            activity: Activity {
                entry: Some(Entry {
                    label: teach!(language, YourName),
                    has_lines: false,
                    is_read_only: false,
                }),
                buttons: [
                    Button::new(teach!(language, CopySummary), Effect::Copy(as_text)),
                    Button::new(teach!(language, PrintSummary), Effect::Print),
                    Button::new(teach!(language, NewQuestions), Command::NewPractice),
                    match asks_to_erase {
                        true => Button::new(teach!(language, KeepAnswers), Note::TakeBack),
                        false => Button::new(teach!(language, EraseAnswers), Note::Choose(0)),
                    },
                ]
                .into_iter()
                .chain(erase)
                .collect(),
                ..Activity::default()
            },
            ..Slide::default()
        }
    }
}

fn table(heading: &[String], rows: &[[String; 4]], language: Language) -> String {
    let table = html! {
        @for line in heading { p { (line) } }
        table {
            thead {
                tr {
                    @for title in [Passage::ColumnQuestion, Passage::ColumnResult] {
                        th scope="col" { (title.text(language)) }
                    }
                }
            }
            tbody {
                @for [number, problem, answer, result] in rows {
                    tr {
                        th scope="row" { strong { (number) } " " (problem) }
                        td { strong { (result) } " " (answer) }
                    }
                }
            }
        }
    };
    table.into_string()
}
