//! Rewrites a C or C++ program for a 32-bit target such as WebAssembly, so that it computes as it does on a judge.
//!
//! There, `long` and `size_t` have 64 bits, and right solutions rely on that. Every line keeps its number.

use regex_lite::{Captures, Regex};

use super::Build;
use crate::tester::source::CodeLanguage;

const STRING: &str = r#"(?<string>"(?:\\.|[^"\\\n])*")"#;
const LETTER: &str = r"'(?:\\.|[^'\\\n])'";
/// The types that need no change come first.
const LONG: &str = r"\b(?:long\s+long|long\s+double|double\s+long)\b|\b(?<long>long)\b";
/// `qsort` calls it as a function that returns an `int`, and WebAssembly holds it to that.
const COMPARISON: &str = r"\blong\s+\w+\s*\(\s*const\s+void\b";
/// GCC takes a `main` with another type or with none.
const MAIN: &str = r"\b(?:int|signed|int32_t|auto)\s+main\b|(?<main>\b(?:void\s+)?main\s*\()";
const LITERAL: &str = r"\b(?<literal>(?:0[xX][0-9a-fA-F]+|\d[\d']*)[uU]?[lL])(?<unsigned>[uU]?)\b";
/// Its `L` makes it a `long double`.
const FRACTION: &str = r"\d*\.\d\w*";
/// Such as `rows[i].size()`, with the sign before it if that makes it the end of something longer.
const SIZE: &str = r"(?<inside>\.|->|::)?\b(?<size>\w+(?:\[[^\[\]\n]*\]|(?:\.|->)\w+)*(?:\.|->)(?:size|length)\(\))";
const NAME: &str = r"\b(?<name>\w+)\b";

/// Names with a 64-bit twin, and names that only the library for WebAssembly takes for itself.
const RENAMED: [(&str, &str); 13] = [
    ("size_t", "uint64_t"),
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("labs", "llabs"),
    ("atol", "atoll"),
    ("stol", "stoll"),
    ("strtol", "strtoll"),
    ("lround", "llround"),
    ("y0", "y0_"),
    ("y1", "y1_"),
    ("j0", "j0_"),
    ("j1", "j1_"),
];

/// Stands in the errors of a program that compiles only as it was written.
pub const NOT_WIDENED: &str = "error: long cannot be given 64 bits here";

impl Build {
    /// `None` if the program needs no change.
    pub fn widened(&self) -> Option<Self> {
        let mut build = self.clone();
        match self.language {
            CodeLanguage::C | CodeLanguage::Cpp => build.program.text = widened(&self.program.text),
            _ => return None,
        }
        (build != *self).then_some(build)
    }
}

fn widened(text: &str) -> String {
    let pattern = [STRING, LETTER, COMPARISON, MAIN, LONG, FRACTION, LITERAL, SIZE, NAME].join("|");
    let pattern = Regex::new(&pattern).expect("the pattern is valid");
    let format = Regex::new(r"(%[-+ #0-9.*]*)[lz]([diux])").expect("the pattern is valid");
    let replacement = |found: &Captures| {
        let whole = &found[0];
        if found.name("string").is_some() {
            format.replace_all(whole, "${1}ll$2").into()
        } else if found.name("main").is_some() {
            format!("signed {}", whole.trim_start_matches("void"))
        } else if found.name("long").is_some() {
            "long long".into()
        } else if let Some(literal) = found.name("literal").map(|literal| literal.as_str()) {
            // Both letters must have one case.
            [literal, &literal[literal.len() - 1..], &found["unsigned"]].concat()
        } else if found.name("size").is_some() && found.name("inside").is_none() {
            format!("knightfold_wide({whole})")
        } else {
            let renamed = RENAMED.iter().find(|(name, _)| *name == whole);
            renamed.map_or(whole, |(_, wide)| wide).to_owned()
        }
    };
    pattern.replace_all(text, replacement).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_has_64_bits_on_a_judge_gets_them() {
        for (narrow, wide) in [
            (
                "#define ll long\nunsigned long int a",
                "#define ll long long\nunsigned long long int a",
            ),
            ("1L * 2ul + 0xfl - 1'000L", "1LL * 2ull + 0xfll - 1'000LL"),
            (
                r#"'"'; scanf("%ld %5zu %lf %lld long")"#,
                r#"'"'; scanf("%lld %5llu %lf %lld long")"#,
            ),
            ("main() {} void main() {}", "signed main() {} signed  main() {}"),
            ("std::size_t n = LONG_MAX", "std::uint64_t n = LLONG_MAX"),
            ("(int)a[i].b->size() * x", "(int)knightfold_wide(a[i].b->size()) * x"),
        ] {
            assert_eq!(widened(narrow), wide);
        }
        let unchanged = "long long a = 1LL; long double b = 1.5L + 1e9L; belong(f(x).rows.size()); int main(); long by(const void *a)";
        assert_eq!(widened(unchanged), unchanged);
    }
}
