//! Tells a program's lines from data, so that its variables are not taken for labels.

/// A line that starts with one of these is code, whatever follows.
const DECLARATIONS: [&str; 8] = [
    "def ",
    "import ",
    "#include",
    "using namespace",
    "package ",
    "func ",
    "fn ",
    "impl ",
];
/// These are English words too, so the line must also have a sign that prose lacks.
const STATEMENTS: [&str; 12] = [
    "class ",
    "public ",
    "private ",
    "static ",
    "function ",
    "return ",
    "if ",
    "if(",
    "for ",
    "for(",
    "while ",
    "while(",
];
/// No line of code is longer, and a long list is not searched.
const LONGEST_LINE: usize = 300;

/// The text before its first line of code.
pub fn up_to_code(text: &str) -> &str {
    let data = text.split_inclusive('\n').take_while(|line| !is_code(line));
    &text[..data.map(str::len).sum()]
}

pub fn has_code(text: &str) -> bool {
    text.lines().any(is_code)
}

/// Whether a text is a program, or a part of one that passes variables to a function.
pub fn is_program(text: &str) -> bool {
    text.lines().any(|line| is_code(line) || passes_variable(line))
}

fn is_code(line: &str) -> bool {
    let line = line.trim();
    if line.len() > LONGEST_LINE || !line.starts_with(|first: char| first.is_ascii_lowercase() || first == '#') {
        return false;
    }
    let starts_with_any = |words: &[&str]| words.iter().any(|word| line.starts_with(word));
    let is_pythons_head = line.ends_with(':') && (line.contains(['(', '<', '>', '=']) || line.contains(" in "));
    let is_pythons_class = line.starts_with("class ") && line.ends_with(':');
    let is_statement = starts_with_any(&STATEMENTS) && (is_pythons_head || line.ends_with([';', ')']));
    let opens_block = line.ends_with('{') && !line.contains(['=', ':']);
    starts_with_any(&DECLARATIONS) || is_statement || is_pythons_class || (opens_block && line.contains(' '))
}

/// Whether a line ends with a call such as `f(p, 5)`.
fn passes_variable(line: &str) -> bool {
    let call = line.trim_end().trim_end_matches(';').strip_suffix(')');
    let Some((name, arguments)) = call.and_then(|call| call.rsplit_once('(')) else {
        return false;
    };
    let first = arguments.split(',').next().unwrap_or_default();
    let is_variable = first.starts_with(char::is_alphabetic) && !first.contains([' ', '=']);
    name.ends_with(char::is_alphanumeric) && is_variable
}
