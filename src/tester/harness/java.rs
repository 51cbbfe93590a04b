//! A Java file, with a judge's imports and without its package. The harness finds its methods by reflection.

use std::ops::Range;

use super::{Build, File};
use crate::tester::source::{Function, Outline, Source, Token};

/// They go on the file's first line, so that every line keeps its number.
pub const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.io.*; import java.math.*; import knightfold.Judge.*; ";
/// The class around a file that has none.
const WRAPPER: &str = "Solution";

pub fn build(source: &Source, outline: &Outline) -> Build {
    let tokens = source.tokens();
    let mut text = source.blanked(last_statement(&tokens, "package"));
    if outline.classes.is_empty() {
        let after_imports = last_statement(&tokens, "import").map_or(0, |span| span.end);
        text.insert_str(after_imports, &format!("class {WRAPPER} {{ "));
        text += "\n}\n";
    }

    let main = outline.main().map(Function::full_name).unwrap_or_default();
    let judge = include_str!("Judge.java").replace("@MAIN@", &main);
    Build {
        language: source.language,
        program: File::new(format!("{}.java", public_class(&tokens)), [IMPORTS, &text].concat()),
        definitions: None,
        harness: vec![File::new("knightfold/Judge.java", judge)],
        compiler_options: String::new(),
        has_calls: true,
    }
}

/// The compiler wants the file to have this name.
fn public_class<'a>(tokens: &[Token<'a>]) -> &'a str {
    let public = tokens.iter().skip_while(|token| token.text != "public");
    let mut from_keyword = public.skip_while(|token| token.text != "class");
    from_keyword
        .nth(1)
        .filter(|name| name.is_word())
        .map_or(WRAPPER, |name| name.text)
}

/// The place of the last statement that starts with this word.
fn last_statement(tokens: &[Token], word: &str) -> Option<Range<usize>> {
    let first = tokens.iter().rposition(|token| token.text == word)?;
    let semicolon = tokens[first..].iter().find(|token| token.text == ";")?;
    Some(tokens[first].span.start..semicolon.span.end)
}
