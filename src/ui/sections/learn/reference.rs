//! A lesson's reference solution, in the programming language that the reader picks.

use yew::prelude::*;

use super::material::Sources;
use crate::ui::controls::choices::switch_of_names;
use crate::ui::controls::copy::copy_button;
use crate::ui::controls::text::paragraph;
use crate::words::lessons::{Passage, teach};
use crate::words::{Language, Phrase};

#[derive(PartialEq, Properties)]
pub struct ReferenceProps {
    pub language: Language,
    pub sources: Sources,
    /// The ways in which the problem goes beyond these programs.
    pub warnings: Vec<String>,
}

struct Program<'a> {
    name: &'static str,
    /// What starts a comment, and stands nowhere else in the source.
    comment: &'static str,
    source: &'a str,
}

#[function_component]
pub fn Reference(props: &ReferenceProps) -> Html {
    let language = props.language;
    let chosen = use_state(|| 0);
    let programs = [
        Program {
            name: "Python",
            comment: "# ",
            source: &props.sources.python,
        },
        Program {
            name: "C++",
            comment: "// ",
            source: &props.sources.cpp,
        },
    ];
    let program = &programs[*chosen];
    let names = programs.iter().map(|program| program.name.into()).collect();
    let set_chosen = chosen.setter();
    let choose = Callback::from(move |place| set_chosen.set(place));
    html! {
        <>
            for warning in &props.warnings {
                {paragraph("beyond", warning)}
            }
            <div class="toolbar">
                {switch_of_names(Passage::CodeLanguage.text(language), names, *chosen, choose)}
                {copy_button(language, Phrase::Copy, program.source.into())}
            </div>
            <pre role="region" tabindex="0" aria-label={teach!(language, CodeIn, program.name)}>
                <code lang="en" translate="no">
                    {for program.source.split_inclusive('\n').map(|line| code_line(line, program.comment))}
                </code>
            </pre>
        </>
    }
}

fn code_line(line: &str, comment_start: &str) -> Html {
    let (code, comment) = line.split_at(line.find(comment_start).unwrap_or(line.len()));
    html! {
        <>
            {code}
            if !comment.is_empty() {
                <span class="comment">{comment}</span>
            }
        </>
    }
}
