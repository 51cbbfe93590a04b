//! A C or C++ file, with a last part that calls one of its functions before its own `main` can start.

use super::{Build, File};
use crate::tester::source::{CodeLanguage, Function, Outline, Parameter, Shape, Source};

/// What a judge puts before a solution.
const C_IMPORTS: &str = "\
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
";
const CPP_IMPORTS: &str = "#include <bits/stdc++.h>\nusing namespace std;\n";
/// As judges compile, but with checks of every index. An overflow wraps, so that a wrong answer is the same each time.
const C_OPTIONS: &str = "-O2 -w -fwrapv -DONLINE_JUDGE -fsanitize=bounds -fno-sanitize-recover=bounds \
    -include knightfold_judge.h -include knightfold_imports.h";
/// The checks of GCC's library and of Clang's. A student may forget `public:`, which no example would show.
const CPP_OPTIONS: &str = "-std=gnu++20 -fsanitize=return -fno-access-control -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

/// A judge's imports may clash with a whole program's own names, and a call may not fit a function that is only a
/// helper. Neither must make a valid file fail to compile.
pub fn attempts(source: &Source, outline: &Outline, functions: &[Function]) -> Vec<Build> {
    let has_main = outline.main().is_some();
    let is_whole = has_main && source.text.contains("#include");
    let build = |has_imports: bool, functions: &[Function]| build(source, has_main, has_imports, functions);

    let mut attempts = vec![build(!is_whole, functions)];
    if !functions.is_empty() {
        attempts.extend(is_whole.then(|| build(true, functions)));
        attempts.push(build(!is_whole, &[]));
    }
    attempts
}

fn build(source: &Source, has_main: bool, has_imports: bool, functions: &[Function]) -> Build {
    let (extension, imports, own_options) = match source.language {
        CodeLanguage::C => ("c", C_IMPORTS, ""),
        _ => ("cpp", CPP_IMPORTS, CPP_OPTIONS),
    };
    let main = if has_main {
        ""
    } else {
        "\nint main(void) { return 0; }\n"
    };
    Build {
        language: source.language,
        program: File::new(
            format!("knightfold_program.{extension}"),
            source.text.clone() + &calls(functions),
        ),
        definitions: None,
        harness: vec![
            File::new("knightfold_imports.h", if has_imports { imports } else { "" }),
            File::new("knightfold_judge.h", include_str!("knightfold_judge.h")),
            File::new(
                "knightfold_judge.c",
                [include_str!("knightfold_judge.c"), main].concat(),
            ),
        ],
        compiler_options: format!("{C_OPTIONS} {own_options}"),
        has_calls: !functions.is_empty(),
    }
}

fn calls(functions: &[Function]) -> String {
    if functions.is_empty() {
        return String::new();
    }
    let calls: String = functions.iter().map(call).collect();
    format!(
        "\n#line 1 \"knightfold_calls\"\n\
        static void knightfold_calls(void) {{\n{calls}}}\n\
        KNIGHTFOLD_BEFORE_MAIN(knightfold_calls)\n"
    )
}

fn call(function: &Function) -> String {
    let Function { owners, name, .. } = function;
    // A class may hold a table that is too large for the stack.
    let callee = match owners.is_empty() {
        true => name.clone(),
        false => format!("(new {}())->{name}", owners.join("::")),
    };
    let arguments: Vec<String> = function.parameters.iter().enumerate().map(argument).collect();
    let call = format!("{callee}({})", arguments.join(", "));
    let statement = match function.is_declared("void") {
        true => call,
        false => format!("KNIGHTFOLD_WRITE({call})"),
    };
    let full_name = function.full_name();
    format!("if (knightfold_is_called(\"{full_name}\")) {{ {statement}; knightfold_finish(); }}\n")
}

fn argument((place, parameter): (usize, &Parameter)) -> String {
    if parameter.shape != Some(Shape::List) {
        return format!("KNIGHTFOLD_NUMBER({place})");
    }
    let words = parameter.type_words.iter().filter(|word| *word != "const");
    let entry: Vec<&str> = words.map(String::as_str).collect();
    format!("KNIGHTFOLD_LIST({}, {place})", entry.join(" "))
}
