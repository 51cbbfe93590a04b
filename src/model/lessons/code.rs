//! The last step of every lesson: the reference solutions, and the way into Test my code.

use maud::{Markup, html};

use super::Reader;
use crate::model::slides::markup::{fold, paragraphs};
use crate::model::slides::notes::Note;
use crate::model::slides::{Activity, Button, Command, Effect, Slide, Stage};
use crate::tester::source::CodeLanguage;
use crate::words::Language;
use crate::words::lessons::{Passage, teach};

pub const LANGUAGES: [CodeLanguage; 4] = [
    CodeLanguage::Python,
    CodeLanguage::Cpp,
    CodeLanguage::Java,
    CodeLanguage::JavaScript,
];

/// One program, in each of the `LANGUAGES`.
pub type Program = [&'static str; LANGUAGES.len()];

/// `program!("knight")`: the files of that name in `solutions/`.
macro_rules! program {
    ($name:literal) => {
        program!($name: ".py", ".cpp", ".java", ".js")
    };
    ($name:literal: $($extension:literal),*) => {
        [$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/solutions/", $name, $extension))),*]
    };
}
pub(super) use program;

pub struct CodeStep {
    /// Each solution, with the name of its method.
    pub solutions: &'static [(Passage, Program)],
    pub with_bug: Program,
    pub cost: Passage,
    pub mistakes: &'static [Passage],
    /// What the solutions read, and what they leave out.
    pub limits: &'static [Passage],
}

impl CodeStep {
    pub fn slide(&self, reader: Reader) -> Slide {
        let language = reader.language;
        let chosen = reader
            .notes()
            .choices
            .last()
            .map_or(0, |choice| choice % LANGUAGES.len());
        let texts = |passages: &[Passage]| Vec::from_iter(passages.iter().map(|passage| passage.text(language).into()));
        Slide {
            class: format!("listings listings-{}", self.solutions.len()),
            title: teach!(language, CodeTitle),
            text: paragraphs(&texts(&[self.cost])),
            stage: self.stage(chosen, language),
            activity: self.activity(chosen, language),
            folds: fold(Passage::Mistakes.text(language), &texts(self.mistakes))
                + &fold(Passage::CodeLimits.text(language), &texts(self.limits)),
            ..Slide::default()
        }
    }

    fn stage(&self, chosen: usize, language: Language) -> Stage {
        let picture = html! {
            @for (method, program) in self.solutions {
                (listing(method.text(language), LANGUAGES[chosen], program[chosen]))
            }
        };
        let switch = LANGUAGES.iter().enumerate();
        let mut pads = Vec::from_iter(
            switch.map(|(place, code)| Button::new(code.title(), Note::Choose(place)).pressed(place == chosen)),
        );
        for (method, program) in self.solutions {
            let label = teach!(language, CopyProgram, method.text(language));
            pads.push(Button::new(label, Effect::Copy(program[chosen].into())));
        }
        Stage {
            picture: picture.into_string(),
            pads,
            ..Stage::default()
        }
    }

    fn activity(&self, chosen: usize, language: Language) -> Activity {
        let code = LANGUAGES[chosen];
        let with_bug = self.with_bug[chosen];
        Activity {
            prompt: teach!(language, CodePrompt),
            buttons: vec![
                Button::new(teach!(language, WriteOwn), Command::WriteCode(code, with_bug.into())),
                Button::new(teach!(language, FixBug), Command::FixCode(code, with_bug.into())),
            ],
            ..Activity::default()
        }
    }
}

fn listing(method: &str, code: CodeLanguage, source: &str) -> Markup {
    let comment_start = if code == CodeLanguage::Python { "# " } else { "// " };
    html! {
        section {
            h3 { (method) }
            pre role="region" tabindex="0" aria-label={ (method) ", " (code.title()) } {
                code lang="en" translate="no" {
                    @for line in source.split_inclusive('\n') {
                        @let (statement, comment) = line.split_at(line.find(comment_start).unwrap_or(line.len()));
                        (statement)
                        @if !comment.is_empty() { span.comment { (comment) } }
                    }
                }
            }
        }
    }
}
