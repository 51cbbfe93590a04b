use proptest::prelude::*;

use super::CodeLanguage::{C, Cpp, Java, JavaScript, Python};
use super::*;

fn source(language: CodeLanguage, text: &str) -> Source {
    Source {
        name: "mine".into(),
        language,
        text: text.into(),
    }
}

/// Each function as `Owner.name(parameter list[])`.
fn functions(language: CodeLanguage, text: &str) -> Vec<String> {
    let parameter = |parameter: &Parameter| match parameter.shape {
        Some(Shape::List) => format!("{}[]", parameter.name),
        _ => parameter.name.clone(),
    };
    let written = |function: &Function| {
        let parameters = Vec::from_iter(function.parameters.iter().map(parameter));
        format!("{}({})", function.full_name(), parameters.join(" "))
    };
    source(language, text).outline().functions.iter().map(written).collect()
}

#[test]
fn functions_are_found_and_comments_and_strings_are_not() {
    let python = "'''\ndef quoted(a): pass\n'''\nclass A(B):\n\t@staticmethod\n\t@cache\n\tdef f(v: List[int], k, memo={}):\n\
        \t\tdef inner(x): pass\n# def commented(a):\n\tdef g(self,\n k): pass\ndef h(n): return 1";
    assert_eq!(functions(Python, python), ["A.f(v[] k)", "A.g(k)", "h(n)"]);

    let cpp = "#define F(x) {\nconst int M = 1'000'007; int d[] = {1}; // int no() {}\nclass A { public:\n\
        long f(const map<int, int> &m, int k = 0) const { return '}'; } };\ndouble A::g(int a[], int *b) {}";
    assert_eq!(functions(Cpp, cpp), ["A.f(m[])", "A.g(a[] b[])"]);
    assert_eq!(functions(C, "int f(int);\nint main(void) { /* { */ }"), ["main()"]);

    let java = "class A { int[] d = {1}; @Test(1) static class B { <T> int f(List<T> v, long k) throws E {} } }";
    assert_eq!(functions(Java, java), ["A.B.f(v[] k)"]);

    let javascript = "const a = x =>\n  x\nvar b = function c (v, k) {}\nlet d = (v, k) => `}`\n\
        function e(n) {} class F { g(n) {} }\nif (a(1)) { }\nfor (;;) {}";
    assert_eq!(
        functions(JavaScript, javascript),
        ["a(x)", "b(v k)", "d(v k)", "e(n)", "F.g(n)"]
    );
}

/// The lines of a script that stay when its first function is called.
fn kept_lines(language: CodeLanguage, text: &str) -> Vec<usize> {
    let source = source(language, text);
    let kept = source.without_examples(&source.outline().functions[..1]);
    assert_eq!(kept.lines().count(), text.lines().count());
    let filled = (1..).zip(kept.lines()).filter(|(_, line)| !line.trim().is_empty());
    filled.map(|(number, _)| number).collect()
}

#[test]
fn an_example_is_set_aside_and_what_the_function_needs_stays() {
    let python = "from sys import stdin\ndef f(v, k): return TABLE[k]\nTABLE = make()\ndef drive(): f(1, 2)\n\
        n, k = map(int, input().split())\nif n:\n  pass\nelse:\n  pass\ngot = f([1], 2)\nprint(got)\ndrive()\nTABLE.sort()";
    assert_eq!(kept_lines(Python, python), [1, 2, 3, 4, 13]);

    let javascript =
        "function f(v, k) {}\nconst M = 7\nlet got =\n  f([1], 2)\nif (got)\n  console.log(1)\nelse\n  alert(2)\nM++";
    assert_eq!(kept_lines(JavaScript, javascript), [1, 2, 9]);
}

#[test]
fn deep_brackets_do_not_exhaust_the_stack() {
    assert_eq!(functions(Cpp, &"class a { (".repeat(MOST_BYTES / 11)), [""; 0]);
}

proptest! {
    #![proptest_config(crate::seeded::cases(300))]

    #[test]
    fn any_text_has_an_outline(
        language in prop::sample::select(&[Python, C, Cpp, Java, JavaScript]),
        text in r#"(def |class |function |const |f|ก|main|input|[ \n(){}\[\]:;=@,'"`#\\]|=>|/\*){0,60}"#,
    ) {
        let source = source(language, &text);
        let kept = source.without_examples(&source.outline().functions);
        prop_assert_eq!(kept.len(), text.len());
    }
}
