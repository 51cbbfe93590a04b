//! The words that label the parts of an example, in one table for all languages, and where a text has them.

use std::ops::Range;

use crate::reading::letters::is_indic_or_thai;

/// What a label says of the text after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelRole {
    /// `Example 2`. Its input may follow without a label of its own.
    Heading,
    Input,
    /// The input that a judge's editor starts with. It repeats the first example.
    DefaultInput,
    Output,
    /// The judge's own answer.
    Expected,
    /// The judge's answer beside an output, and otherwise the output.
    Answer,
    /// Debugging prints beside an output, and otherwise the output.
    Log,
    /// Anything else that ends the part before it.
    Aside,
}

/// In lower case: English, Hindi, Thai, Chinese, Japanese, Spanish and Portuguese.
#[rustfmt::skip]
const LABELS: [(LabelRole, &[&str]); 8] = [
    (LabelRole::Heading, &[
        "example", "examples", "sample", "samples", "test", "test case", "testcase",
        "उदाहरण", "ตัวอย่าง", "ตัวอย่างที่", "示例", "样例", "範例", "例", "サンプル",
        "ejemplo", "ejemplos", "exemplo", "exemplos",
    ]),
    (LabelRole::Input, &[
        "input", "sample input", "example input", "test input", "stdin",
        "इनपुट", "नमूना इनपुट",
        "อินพุต", "ข้อมูลนำเข้า", "ข้อมูลเข้า", "ตัวอย่างอินพุต", "ตัวอย่างข้อมูลนำเข้า",
        "输入", "輸入", "样例输入", "输入样例", "最后执行的输入",
        "入力", "入力例",
        "entrada", "ejemplo de entrada", "entrada de ejemplo", "exemplo de entrada", "exemplos de entrada",
    ]),
    (LabelRole::DefaultInput, &["testcase example"]),
    (LabelRole::Output, &[
        "output", "sample output", "example output", "test output", "your output", "your code's output",
        "my output", "actual output", "participant's output", "your answer", "actual", "got",
        "आउटपुट", "नमूना आउटपुट", "आपका आउटपुट",
        "เอาต์พุต", "เอาท์พุต", "ผลลัพธ์", "ข้อมูลส่งออก", "ข้อมูลออก", "ตัวอย่างเอาต์พุต", "ตัวอย่างข้อมูลส่งออก",
        "输出", "輸出", "样例输出", "输出样例",
        "出力", "出力例",
        "salida", "ejemplo de salida", "salida de ejemplo", "saída", "saida", "exemplo de saída", "exemplos de saída",
    ]),
    (LabelRole::Expected, &[
        "expected", "expected output", "expected answer", "expected result", "correct output", "correct answer",
        "jury's answer",
        "अपेक्षित", "अपेक्षित आउटपुट", "ผลลัพธ์ที่คาดหวัง", "คำตอบที่ถูกต้อง", "预期", "预期结果", "预期输出",
        "期待値", "期待される出力", "salida esperada", "saída esperada",
    ]),
    (LabelRole::Answer, &[
        "answer", "ans", "result", "उत्तर", "คำตอบ", "答案", "答え", "respuesta", "resposta", "resultado",
    ]),
    (LabelRole::Log, &["stdout", "标准输出"]),
    (LabelRole::Aside, &[
        "explanation", "example explanation", "note", "notes", "hint", "hints", "constraints", "problem constraints",
        "input format", "output format", "follow up", "follow-up", "your task", "approach", "wrong answer",
        "checker log", "checker comment", "stderr", "use testcase",
        "व्याख्या", "स्पष्टीकरण", "नोट", "सीमाएँ",
        "คำอธิบาย", "หมายเหตุ", "ข้อจำกัด", "ขอบเขต",
        "解释", "解釋", "说明", "提示", "数据范围", "输入格式", "输出格式",
        "説明", "解説", "制約",
        "explicación", "explicação", "restricciones", "restrições", "nota",
    ]),
];

/// A label with one of these is numbered without a colon, as `Sample Output 1` is. `Output 1` is an answer.
const NUMBERED: [&str; 8] = ["sample", "example", "emplo", "test", "例", "नमूना", "उदाहरण", "ตัวอย่าง"];
/// What may stand between a label and its colon.
const SUFFIXES: [&str; 4] = ["(stdin)", "(stdout)", "is", "copy"];
/// Before a label, these only make a heading, a bullet or a comment of its line.
const DECORATION: [char; 7] = [' ', '\t', '#', '*', '/', '>', '-'];

/// A label in a text.
pub struct Label {
    pub role: LabelRole,
    /// The 2 of `Input 2:`.
    pub number: Option<u32>,
    /// From its decoration up to what it labels.
    pub place: Range<usize>,
}

/// A label at the very start of a text, and the text after it.
struct Opening<'a> {
    role: LabelRole,
    number: Option<u32>,
    rest: &'a str,
}

impl LabelRole {
    pub fn is_answer(self) -> bool {
        matches!(self, Self::Output | Self::Expected | Self::Answer | Self::Log)
    }

    /// Whether it labels an input or an answer.
    pub fn is_of_example(self) -> bool {
        !matches!(self, Self::Heading | Self::Aside)
    }
}

/// The labels of a normalised text, in order.
pub fn find(text: &str) -> impl Iterator<Item = Label> {
    let mut from = 0;
    let mut follows_answer = false;
    word_starts(text).filter_map(move |start| {
        if start < from {
            return None;
        }
        let Opening { role, number, rest } = at_start(&text[start..])?;
        let before = text[from..start].trim_end_matches(DECORATION);
        let starts_line = before.is_empty() || before.ends_with('\n');
        // A column may be called `note`, so within a line such a word is a label only after an answer.
        let may_be_inline = role.is_of_example() || (role == LabelRole::Aside && follows_answer);
        if !starts_line && (!may_be_inline || ends_with_word_and_slash(&text[from..start])) {
            return None;
        }

        // Words may lead up to it, as in `Its correct output is:`.
        let before_words = before.trim_end_matches(|letter: char| letter.is_ascii_alphabetic() || letter == ' ');
        let first = match (starts_line, before_words.ends_with('\n')) {
            (true, _) => from + before.len(),
            (false, true) => from + before_words.len(),
            (false, false) => start,
        };
        from = text.len() - rest.len();
        follows_answer = role.is_answer();
        Some(Label {
            role,
            number,
            place: first..from,
        })
    })
}

/// A heading such as `Input/Output` stands above the examples, and labels none of them.
fn ends_with_word_and_slash(text: &str) -> bool {
    let before_slash = text.trim_end().strip_suffix('/');
    before_slash.is_some_and(|before| before.trim_end().ends_with(is_letter))
}

pub fn role_at_start(text: &str) -> Option<LabelRole> {
    at_start(text).map(|opening| opening.role)
}

/// The role of a text that is a label and nothing more.
pub fn role_of_whole(text: &str) -> Option<LabelRole> {
    let opening = at_start(text.trim())?;
    opening.rest.trim().is_empty().then_some(opening.role)
}

/// A copied page may lose the line end between a number and a label, so a digit ends a word.
fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let mut is_in_word = false;
    text.char_indices().filter_map(move |(place, letter)| {
        let was_in_word = std::mem::replace(&mut is_in_word, is_letter(letter));
        (is_in_word && !was_in_word).then_some(place)
    })
}

fn is_letter(letter: char) -> bool {
    letter.is_alphabetic() || is_indic_or_thai(letter)
}

fn at_start(text: &str) -> Option<Opening<'_>> {
    // Most words of a long text are names of one letter, and no label is.
    if text
        .as_bytes()
        .get(1)
        .is_none_or(|second| second.is_ascii() && !second.is_ascii_alphabetic())
    {
        return None;
    }
    for (role, words) in LABELS {
        for word in words {
            if let Some(rest) = after_word(text, word)
                && let Some(opening) = opening(role, word, rest)
            {
                return Some(opening);
            }
        }
    }
    None
}

/// The rest of a text that starts with this word, in any case, and with an underscore for any space.
fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    let is_alike = |(given, known): (u8, u8)| given.to_ascii_lowercase() == known || (given, known) == (b'_', b' ');
    start.bytes().zip(word.bytes()).all(is_alike).then_some(rest)
}

/// A word is a label if a colon, a dash or the line's end follows it, perhaps after a number.
fn opening<'a>(role: LabelRole, word: &str, following: &'a str) -> Option<Opening<'a>> {
    let text = following.trim_start_matches([' ', '\t']);
    let from_number = text.trim_start_matches('#');
    let after_number = from_number.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = from_number[..from_number.len() - after_number.len()].parse().ok();

    let mut rest = after_number.trim_start_matches([' ', '\t']);
    if let Some(after_suffix) = SUFFIXES.iter().find_map(|suffix| after_word(rest, suffix)) {
        rest = after_suffix.trim_start_matches(' ');
    }
    let may_be_numbered = || text.starts_with('#') || NUMBERED.iter().any(|part| word.contains(part));
    if number.is_some() && !rest.starts_with(':') && !may_be_numbered() {
        return None;
    }

    let after_dash = rest
        .strip_prefix('-')
        .filter(|after| !after.starts_with(|first: char| first.is_ascii_digit()));
    if !rest.is_empty() {
        rest = rest.strip_prefix([':', '=', '\n']).or(after_dash)?;
    }
    Some(Opening { role, number, rest })
}
