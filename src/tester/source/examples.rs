//! Finds a script's own example or driver, which must not run when its function is called directly.
//!
//! It may wait for input, take long, or leave values in a global table. Other statements stay, since the function may
//! need the constants and the tables that they make.

use std::collections::BTreeSet;
use std::ops::Range;

use super::CodeLanguage;
use super::declarations::Declaration;
use super::outline::{Function, calls_in, reads_input};
use super::statements::statements;
use super::tokens::{Token, flattened};

/// Calls that run a file's own tests, or end it.
const DRIVING_CALLS: [&str; 4] = ["main", "testmod", "exit", "quit"];

/// The places of the statements that call one of the `functions`, read input, or use what such a statement has set.
pub fn spans(language: CodeLanguage, tokens: &[Token], functions: &[Function]) -> Vec<Range<usize>> {
    let mut driver = Driver {
        language,
        calls: BTreeSet::from(DRIVING_CALLS),
        variables: BTreeSet::new(),
    };
    driver.calls.extend(functions.iter().map(|function| &*function.name));

    let mut spans = Vec::new();
    for statement in statements(language, tokens) {
        if is_import(statement) || !driver.includes(statement) {
            continue;
        }
        match Declaration::of(language, statement) {
            Some(Declaration::Function { name, .. }) => _ = driver.calls.insert(name),
            Some(Declaration::Class { .. }) => {}
            None => {
                driver.variables.extend(assigned_in(statement));
                spans.push(statement[0].span.start..statement[statement.len() - 1].span.end);
            }
        }
    }
    spans
}

/// The names that are known so far to belong to the example or the driver.
struct Driver<'a> {
    language: CodeLanguage,
    calls: BTreeSet<&'a str>,
    variables: BTreeSet<&'a str>,
}

impl Driver<'_> {
    fn includes(&self, statement: &[Token]) -> bool {
        let uses_variable = |token: &&Token| self.variables.contains(token.text);
        reads_input(self.language, statement)
            || calls_in(statement).any(|name| self.calls.contains(name))
            || flattened(statement).iter().any(uses_variable)
    }
}

fn is_import(statement: &[Token]) -> bool {
    statement[0].is_any_of(&["import", "from"])
}

/// The variables before a first `=`, as in `n, k = …` or `const [n, k] = …`.
fn assigned_in<'a>(statement: &[Token<'a>]) -> Vec<&'a str> {
    let equals = statement.iter().position(|token| token.text == "=");
    let targets = &statement[..equals.unwrap_or(0)];
    if targets
        .iter()
        .any(|token| token.is_any_of(&[":", ".", "{"]) && targets.len() > 2)
    {
        return Vec::new();
    }
    let is_variable = |token: &&Token| token.is_word() && !token.is_any_of(&["const", "let", "var"]);
    let variables = flattened(targets).into_iter().filter(is_variable);
    variables.map(|variable| variable.text).collect()
}
