//! The tab "Test my code": what is in the editor, and how a program gets there.

use super::tab::{MemoryStore, Tab};
use crate::model::code::{CodeAction, Workbench, guess_language, is_solution, starter};
use crate::model::editor::{Edit, Tab as Shown};
use crate::reading::fields::Kind;
use crate::reading::named::Named;
use crate::tester::source::CodeLanguage;

const PYTHON: &str = "def f(n, k, r, c):\n    return 1\nprint(f(3, 2, 0, 0))\n";
const CPP: &str = "class Solution { public:\n double f(int n, int k, int r, int c) { return 1; } };";

fn opening(files: &[(&str, &str)]) -> CodeAction {
    CodeAction::Open(Vec::from_iter(
        files.iter().map(|&(name, text)| (name.into(), Some(text.into()))),
    ))
}

#[test]
fn code_is_kept_for_each_problem_and_language() {
    let store = MemoryStore::default();
    let mut bench = Workbench::new(Kind::Knight, &store);
    bench.reduce(CodeAction::Type("python".into()), &store);
    bench.reduce(CodeAction::ChooseLanguage(CodeLanguage::C), &store);
    assert!(bench.shown().text.starts_with("double knightProbability("));
    bench.reduce(CodeAction::Type("c".into()), &store);

    let mut reloaded = Workbench::new(Kind::Knight, &store);
    assert_eq!(reloaded.shown().text, "c");
    reloaded.reduce(opening(&[("MINE.PY", "a\r\nb")]), &store);
    assert_eq!([&reloaded.shown().text, reloaded.earlier_text()], ["a\nb", "python"]);
    assert!(Workbench::new(Kind::Gap, &store).shown().text.contains("maxDifference"));
}

#[test]
fn a_class_leaves_the_own_program_alone_and_names_the_files_that_it_cannot_open() {
    let store = MemoryStore::default();
    let mut bench = Workbench::new(Kind::Knight, &store);
    bench.reduce(CodeAction::Type("mine".into()), &store);
    bench.reduce(opening(&[("a.py", "a"), ("b.txt", CPP), ("notes.pdf", "%PDF")]), &store);
    assert_eq!(bench.refused, ["notes.pdf"]);
    assert_eq!(bench.sources()[1].language, CodeLanguage::Cpp);

    bench.reduce(CodeAction::ShowFile(Some(0)), &store);
    bench.reduce(CodeAction::Type("mended".into()), &store);
    assert_eq!(bench.sources()[0].text, "mended");
    bench.reduce(CodeAction::CloseClass, &store);
    assert_eq!(bench.sources()[0].text, "mine");
}

#[test]
fn every_starter_is_a_solution_in_its_own_language() {
    for &kind in Kind::ALL {
        for &language in CodeLanguage::ALL {
            let text = starter(kind, language);
            if (kind, language) == (Kind::Partition, CodeLanguage::C) {
                continue;
            }
            assert_eq!(guess_language(&text), Some(language), "{text}");
            assert!(is_solution(kind, &text), "{text}");
        }
    }
}

#[test]
fn a_pasted_solution_lands_in_the_editor_and_an_example_does_not() {
    let script = "n, k, r, c = map(int, input().split())\nprint(1)";
    let statement = format!("Input: n = 3, k = 2, row = 0, column = 0\nOutput: 0.0625\n\n{PYTHON}");
    let test = "def test_small():\n    assert f(3, 2, 0, 0) == 0.0625";
    for (text, tab_shown) in [
        (PYTHON, Shown::Code),
        (CPP, Shown::Code),
        (script, Shown::Code),
        (&statement, Shown::Check),
        (test, Shown::Check),
    ] {
        let mut tab = Tab::at("#/knight?n=8&k=5&r=0&c=0");
        tab.paste(text);
        assert_eq!(tab.session.editor().tab(), tab_shown, "{text}");
        let is_in_editor = tab.session.workbench().shown().text == text;
        assert_eq!(is_in_editor, tab_shown == Shown::Code, "{text}");
    }
}

#[test]
fn the_tab_is_in_the_address_and_the_code_never_is() {
    let mut tab = Tab::at("#/gap?values=1,2&k=1&tab=code");
    tab.send(CodeAction::Type("secret".into()));
    assert_eq!(tab.session.editor().address(), "#/gap?values=1,2&k=1&tab=code");
    tab.send(Edit::ChooseTab(Shown::Explore));
    assert_eq!(tab.session.editor().address(), "#/gap?values=1,2&k=1");
    assert_eq!(Tab::at("#/gap?tab=learn").session.editor().tab(), Shown::Learn);
}

#[test]
fn only_a_whole_program_takes_the_place_of_the_editors() {
    let store = MemoryStore::default();
    let mut bench = Workbench::new(Kind::Gap, &store);
    let in_c = "typedef long wide;\nint f(int *v, int n, int k) { return 1; }";
    assert_eq!(bench.takes_paste(in_c), Some(CodeLanguage::C));

    bench.reduce(CodeAction::ChooseLanguage(CodeLanguage::Cpp), &store);
    assert_eq!(bench.takes_paste(in_c), Some(CodeLanguage::Cpp));
    for piece in ["#include <algorithm>\n#include <stdio.h>", "typedef long long ll;"] {
        assert_eq!(bench.takes_paste(piece), None);
    }

    bench.reduce(CodeAction::Type("// begun".into()), &store);
    assert_eq!(bench.takes_paste(in_c), None);
    assert_eq!(bench.takes_paste(PYTHON), Some(CodeLanguage::Python));
}
