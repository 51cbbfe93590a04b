//! What the reader has done on one slide, and its stored form, such as `answer=1%2F4&draft=0%2E3`.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// The choices that were pressed, in order.
    pub choices: Vec<usize>,
    /// Where the slider was put.
    pub position: Option<usize>,
    /// The question that is asked, on a slide with several.
    pub round: usize,
    /// The text in the box.
    pub draft: String,
    /// The painted puzzle, written as a saved game.
    pub painting: String,
    /// Each text or painting that was handed in.
    pub answers: Vec<String>,
    /// Whether the reader has typed or painted since then.
    pub has_changed: bool,
    /// Whether the reader has asked to see the answer.
    pub is_shown: bool,
}

/// Something that the reader does on a slide.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    Choose(usize),
    /// Takes back the last choice.
    TakeBack,
    /// Takes back all the choices, and the painting.
    Clear,
    Seek(usize),
    StartRound(usize),
    Type(String),
    /// Hands in the text in the box, or else the painting.
    HandIn,
    /// Hands in this text.
    Answer(String),
    ShowAnswer,
}

impl Notes {
    pub fn add(&mut self, note: Note) {
        match note {
            Note::Choose(choice) => {
                self.choices.push(choice);
                self.position = None;
            }
            Note::TakeBack => _ = self.choices.pop(),
            Note::Clear => {
                self.choices.clear();
                self.painting.clear();
                self.has_changed = true;
            }
            Note::Seek(position) => self.position = Some(position),
            Note::StartRound(round) => {
                *self = Self {
                    round,
                    ..Self::default()
                }
            }
            Note::Type(text) => {
                self.draft = text;
                self.has_changed = true;
            }
            Note::HandIn if self.draft.trim().is_empty() => self.hand_in(self.painting.clone()),
            Note::HandIn => self.hand_in(self.draft.trim().into()),
            Note::Answer(text) => self.hand_in(text),
            Note::ShowAnswer => self.is_shown = true,
        }
    }

    /// A second press on the same answer is no second try.
    fn hand_in(&mut self, answer: String) {
        if self.answers.last() != Some(&answer) {
            self.answers.push(answer);
        }
        self.has_changed = false;
    }

    /// The answer to comment on. There is none while the reader works on another.
    pub fn handed_in(&self) -> Option<&str> {
        Some(self.answers.last().filter(|_| !self.has_changed)?)
    }

    /// Only the answers are written, and the work towards the next one.
    pub fn write(&self) -> String {
        let mut line = String::new();
        let mut put = |key: &str, text: &str| {
            line.extend([key, "="]);
            line.extend(utf8_percent_encode(text, NON_ALPHANUMERIC));
            line.push('&');
        };
        for answer in &self.answers {
            put("answer", answer);
        }
        put("draft", &self.draft);
        put("painting", &self.painting);
        put("changed", if self.has_changed { "1" } else { "0" });
        put("shown", if self.is_shown { "1" } else { "0" });
        line
    }

    /// What is damaged is left out.
    pub fn read(line: &str) -> Self {
        let mut notes = Self::default();
        for (key, text) in line.split('&').filter_map(|pair| pair.split_once('=')) {
            let text = percent_decode_str(text).decode_utf8_lossy().into_owned();
            match key {
                "answer" => notes.answers.push(text),
                "draft" => notes.draft = text,
                "painting" => notes.painting = text,
                "changed" => notes.has_changed = text == "1",
                "shown" => notes.is_shown = text == "1",
                _ => {}
            }
        }
        notes
    }
}
