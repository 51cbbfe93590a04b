//! Examples under labels such as `Input` and `Output`: a statement's, a comment's, or a judge's panel.

use super::Example;
use crate::reading::fields::Kind;
use crate::reading::letters::has_digit;
use crate::reading::misread::MOST_CASES;
use crate::reading::text::code::{has_code, up_to_code};
use crate::reading::text::labels::{self, LabelRole};
use crate::reading::text::output::split_after_first;
use crate::reading::text::prose::{is_description, up_to_prose_paragraph};

/// Enough labels for the most cases, each with a heading, two answers and remarks.
const MOST_LABELS: usize = 10 * MOST_CASES;

/// The examples that a text's labels mark out.
pub struct LabelledExamples<'a> {
    pub examples: Vec<Example<'a>>,
    /// Whether any input has a label of its own.
    pub names_inputs: bool,
}

/// A label's role and number, with the text up to the next label.
#[derive(Clone, Copy)]
struct Section<'a> {
    role: LabelRole,
    number: Option<u32>,
    /// Where the label starts. The text's first section has none.
    start: Option<usize>,
    /// Whether `=` follows the label, so that it may be a program's variable.
    is_assigned: bool,
    body: &'a str,
}

/// An input, and the answers that have been found for it so far.
struct Group<'a> {
    input: Section<'a>,
    answers: Vec<Section<'a>>,
}

pub fn find(kind: Kind, text: &str) -> LabelledExamples<'_> {
    let sections = without_code(sections(text));
    let mut groups = groups(kind, &sections);
    groups.retain(Group::is_example);
    // What only describes an input, or repeats one, counts where there is nothing better.
    keep_if_any(&mut groups, |group| !is_description(group.input.body));
    keep_if_any(&mut groups, |group| group.input.role != LabelRole::DefaultInput);

    let mut examples: Vec<Example> = groups.iter().map(Group::example).collect();
    if let ([only], [group]) = (&mut examples[..], &groups[..]) {
        only.surroundings = group.surroundings(text, &sections);
    }
    let is_named = |input: Section| input.role == LabelRole::Input && !is_description(input.body);
    let names_inputs = groups.iter().any(|group| is_named(group.input));
    LabelledExamples { examples, names_inputs }
}

fn keep_if_any(groups: &mut Vec<Group>, test: fn(&Group) -> bool) {
    if groups.iter().any(test) {
        groups.retain(test);
    }
}

/// The text cut at its labels. What stands before the first is like the text below a heading.
fn sections(text: &str) -> Vec<Section<'_>> {
    let mut sections = vec![Section {
        role: LabelRole::Heading,
        number: None,
        start: None,
        is_assigned: false,
        body: text,
    }];
    let mut body_start = 0;
    for label in labels::find(text).take(MOST_LABELS) {
        let last = sections.len() - 1;
        sections[last].body = &text[body_start..label.place.start];
        body_start = label.place.end;
        sections.push(Section {
            role: label.role,
            number: label.number,
            start: Some(label.place.start),
            is_assigned: text[..body_start].ends_with('='),
            body: &text[body_start..],
        });
    }
    sections
}

/// The sections without any program in them. Its variables are no labels, and what it prints answers no input above it.
fn without_code(sections: Vec<Section>) -> Vec<Section> {
    if sections.len() == 1 {
        return sections;
    }
    let mut kept: Vec<Section> = Vec::new();
    let mut is_in_code = false;
    for section in sections {
        let follows_answer = kept
            .last()
            .is_some_and(|last| last.role.is_answer() && !last.is_assigned);
        if section.is_variable(follows_answer) || (is_in_code && section.role.is_answer()) {
            is_in_code = true;
            continue;
        }
        let body = up_to_code(section.body);
        is_in_code = body.len() < section.body.len();
        kept.push(Section { body, ..section });
    }
    kept
}

impl Section<'_> {
    /// Whether it is a line such as `ans = 0` or `input = sys.stdin.readline`.
    fn is_variable(&self, follows_answer: bool) -> bool {
        let paragraph = self.body.trim_start().split("\n\n").next().unwrap_or_default();
        let value = paragraph.lines().next().unwrap_or_default();
        let is_expression = !has_digit(value) && value.starts_with(char::is_lowercase) && value.contains(['.', '(']);
        let is_accumulator = self.role == LabelRole::Answer && (follows_answer || has_code(paragraph));
        self.is_assigned && (is_expression || is_accumulator)
    }
}

fn groups<'a>(kind: Kind, sections: &[Section<'a>]) -> Vec<Group<'a>> {
    let mut groups: Vec<Group> = Vec::new();
    for &section in sections {
        if section.role.is_answer() {
            add_answer(kind, &mut groups, section);
        } else if section.role != LabelRole::Aside {
            // What stood below the heading was its caption.
            if section.role == LabelRole::Input {
                groups.pop_if(|last| last.input.role == LabelRole::Heading && last.answers.is_empty());
            }
            groups.push(Group {
                input: section,
                answers: Vec::new(),
            });
        }
    }
    groups
}

fn add_answer<'a>(kind: Kind, groups: &mut Vec<Group<'a>>, answer: Section<'a>) {
    // Some statements list `Input 1` and `Input 2` before `Output 1`.
    let is_its_own = |group: &Group| answer.number.is_some() && group.input.number == answer.number;
    let place = groups.iter().rposition(is_its_own).unwrap_or(groups.len() - 1);
    let answers = &mut groups[place].answers;
    answers.retain(|earlier| !earlier.body.trim().is_empty());

    let is_repeated = answers.iter().any(|earlier| earlier.role == answer.role);
    match answers.last_mut() {
        // Without labels of their own, inputs follow the answer before them.
        Some(last) if is_repeated => {
            let (first_answer, body) = split_after_first(kind, last.body);
            last.body = first_answer;
            let role = LabelRole::Heading;
            groups.push(Group {
                input: Section { role, body, ..answer },
                answers: vec![answer],
            });
        }
        _ => answers.push(answer),
    }
}

impl<'a> Group<'a> {
    fn is_example(&self) -> bool {
        let is_labelled = self.input.start.is_some();
        !self.answers.is_empty() || (is_labelled && !is_description(self.input.body))
    }

    fn answer(&self, role: LabelRole) -> Option<&'a str> {
        let answer = self.answers.iter().find(|answer| answer.role == role)?;
        Some(answer.body).filter(|body| !body.trim().is_empty())
    }

    fn example(&self) -> Example<'a> {
        let output = self.answer(LabelRole::Output);
        let answer = self.answer(LabelRole::Answer);
        let input = if self.answers.is_empty() {
            up_to_prose_paragraph(self.input.body)
        } else {
            self.input.body
        };
        Example {
            input,
            output: output.or(answer).or(self.answer(LabelRole::Log)),
            expected: self.answer(LabelRole::Expected).or(output.and(answer)),
            surroundings: None,
        }
    }

    /// All the text before the answers, if it has numbers outside the input, or nothing within.
    fn surroundings(&self, text: &'a str, sections: &[Section]) -> Option<&'a str> {
        let end = self
            .answers
            .first()
            .and_then(|answer| answer.start)
            .unwrap_or(text.len());
        let mut others = sections.iter().filter(|section| section.start < Some(end));
        let is_other_with_numbers =
            |section: &Section| !std::ptr::eq(section.body, self.input.body) && has_digit(section.body);
        let is_needed = others.any(is_other_with_numbers) || self.input.body.trim().is_empty();
        is_needed.then(|| &text[..end])
    }
}
