//! A JavaScript file, with a last line that offers its functions to the harness.

use super::{Build, File};
use crate::tester::source::{Function, Source};

pub fn build(source: &Source, functions: &[Function]) -> Build {
    // Node.js goes by the extension.
    let is_module = source
        .tokens()
        .iter()
        .any(|token| token.is_any_of(&["import", "export"]));
    let extension = if is_module { "mjs" } else { "cjs" };

    let calls: Vec<String> = functions.iter().map(call).collect();
    let definitions = format!(
        "{}\n;knightfoldCall({{ {} }});\n",
        source.without_examples(functions),
        calls.join(", ")
    );
    Build {
        language: source.language,
        program: File::new(format!("knightfold_program.{extension}"), &source.text),
        definitions: Some(File::new(format!("knightfold_definitions.{extension}"), definitions)),
        harness: vec![File::new("knightfold_judge.cjs", include_str!("judge.js"))],
        compiler_options: String::new(),
        has_calls: true,
    }
}

/// An entry of the object that `knightfoldCall` takes.
fn call(function: &Function) -> String {
    let full_name = function.full_name();
    let callee = match function.owners.last() {
        Some(class) if !function.is_declared("static") => format!("new {class}().{}", function.name),
        _ => full_name.clone(),
    };
    format!("\"{full_name}\": function knightfoldCallee(...values) {{ return {callee}(...values); }}")
}
