//! Cuts the tokens of a file or a class into statements. A block belongs to the statement that it is part of.

use super::CodeLanguage;
use super::tokens::Token;

/// A line that starts with one of these goes on with the statement above it.
const CONTINUING: [&str; 8] = ["else", "elif", "except", "catch", "finally", "from", "in", "instanceof"];
/// In JavaScript, no statement ends with one of these words.
const UNFINISHED: [&str; 9] = [
    "const", "let", "var", "new", "else", "do", "export", "default", "function",
];

pub fn statements<'t, 'a>(language: CodeLanguage, tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut statements = Vec::new();
    let mut start = 0;
    for next in 1..tokens.len() {
        let so_far = &tokens[start..next];
        let ends_here = match language {
            CodeLanguage::Python => ends_in_python(so_far, &tokens[next]),
            CodeLanguage::JavaScript => ends_in_javascript(so_far, &tokens[next]),
            _ => tokens[next - 1].is_any_of(&[";", "{"]),
        };
        if ends_here {
            statements.push(so_far);
            start = next;
        }
    }
    statements.extend(tokens.get(start..).filter(|rest| !rest.is_empty()));
    statements
}

fn ends_in_python(so_far: &[Token], next: &Token) -> bool {
    let is_as_far_left = next.indent.is_some() && next.indent <= so_far[0].indent;
    if !is_as_far_left {
        return false;
    }
    let is_only_decorators = so_far[0].text == "@" && !so_far.iter().any(|token| token.is_any_of(&["def", "class"]));
    let is_continued = so_far[so_far.len() - 1].text == "\\" || (next.is_any_of(&CONTINUING) && next.text != "from");
    !is_only_decorators && !is_continued
}

/// A semicolon may be left out at the end of a line.
fn ends_in_javascript(so_far: &[Token], next: &Token) -> bool {
    let last = &so_far[so_far.len() - 1];
    if next.is_any_of(&CONTINUING) {
        return false;
    }
    if last.text == ";" {
        return true;
    }
    let is_only_a_head =
        matches!(so_far, [.., word, group] if word.is_any_of(&["if", "for", "while"]) && group.text == "(");
    let is_sign = last.text.starts_with(|first| "+-*/%=<>&|^!?:,.".contains(first));
    let may_end = !is_only_a_head && !is_sign && !last.is_any_of(&UNFINISHED);
    may_end && next.is_word() && (next.indent.is_some() || last.text == "{")
}
