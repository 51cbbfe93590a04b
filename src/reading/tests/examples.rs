//! Examples within whatever surrounds them, one or several.

use super::{assert_reads, gap, knight, lockers, partition, reduced, refusal};
use crate::reading::draft::Draft;
use crate::reading::fields::Kind;
use crate::reading::misread::Trouble;
use crate::reading::text::read;

/// Each text must hold just these problems, with these claims. An empty claim stands for none.
#[track_caller]
pub fn assert_cases(expected: &[(Draft, &str)], texts: &[&str]) {
    for text in texts {
        let cases = read(expected[0].0.kind(), text).unwrap_or_else(|misread| panic!("{text:?}: {misread:?}"));
        let found = cases
            .into_iter()
            .map(|case| (case.draft, case.claim.unwrap_or_default()));
        let wanted = expected
            .iter()
            .map(|(draft, claim)| (Ok(draft.clone()), claim.to_string()));
        assert_eq!(Vec::from_iter(found), Vec::from_iter(wanted), "{text:?}");
    }
}

#[test]
fn an_example_is_found_in_any_wrapping() {
    assert_cases(
        &[(knight(5, 3, [1, 2]), "0.1875")],
        &[
            "42. Staying on\nMedium\n\nA knight makes k moves on a board of 25 squares or more.\n\nExample 1:\n\n\
             Input: n = 5, k = 3, row = 1, column = 2\nOutput: 0.1875\nExplanation: 6 of the 8 stay.\n\n\
             Constraints:\n1 <= n <= 25",
            "### Example\n\n**Input:** `n = 5, k = 3, row = 1, column = 2`\n\n**Output:** `0.1875`\n\n### Notes\n1. None",
            "## Input\n```text\n5 3 1 2\n```\n## Output\n```\n0.1875\n```",
            "- **Input**: 5 3 1 2\n- **Output**: **0.1875**",
            "> Input: 5 3 1 2\n> Output: 0.1875",
            "<p>For 1 &lt;= k &lt;= 10<sup>2</sup>:</p><pre><b>Input:</b>&nbsp;5 3 1 2<br/><b>Output:</b> 0.1875</pre>",
            "/*\n * Tested on 2 boards.\n *\n * Input:\n * 5 3\n * 1 2\n * Output:\n * 0.1875\n */\nint main() {",
            "# Input:\n#   5 3 1 2\n# Output:\n#   0.1875\nimport sys",
            "// input: 5 3 1 2, output: 0.1875",
            "Input: n = 5, k = 3, row = 1, column = 2Output: 0.1875",
            "time limit per test: 2 seconds\ninput: standard input\noutput: standard output\n\nInput\n\
             The only line has four integers (1 ≤ n ≤ 25)\nOutput\nPrint the chance that it stays.\n\
             Example\ninputCopy\n5 3 1 2\noutputCopy\n0.1875\nNote\nIn the first example 2 moves fail.",
            "示例 1：\n输入：n = 5, k = 3, row = 1, column = 2\n输出：0.1875\n解释：有 6 种走法。\n提示：\n1 <= n <= 25",
            "入力例 1\n5 3 1 2\n出力例 1\n0.1875\nナイトは 3 回動きます。",
            "ตัวอย่างที่ 1\nข้อมูลนำเข้า\n5 3 1 2\nข้อมูลส่งออก\n0.1875",
            "उदाहरण 1:\nइनपुट: 5 3 1 2\nआउटपुट −प्रायिकता – 0.1875\nव्याख्या: 3 चालें",
            "k = 3\nInput: n = 5, row = 1, col = 2\nOutput: p = 0.1875 (about a fifth)",
            "A knight starts at the cell that is given.\n5 3 1 2 -> 0.1875",
        ],
    );
}

#[test]
fn a_judges_panel_gives_the_output_to_check() {
    assert_cases(
        &[(lockers(&[4, 9], 3), "25")],
        &[
            "Wrong Answer\n7 / 30 testcases passed\nInput\ncoins =\n[4,9]\nk =\n3\nUse Testcase\nStdout\n9 8\nOutput\n25\nExpected\n24",
            "Test: #3, time: 15 ms., exit code: 0\nInput\n2 3\n4 9\nOutput\n25\nAnswer\n24\nChecker Log\nwrong answer 1st numbers differ",
            "Input (stdin)\n2 3\n4 9\nYour Output (stdout)\n25\nExpected Output\n24",
            "For Input:\n2 3\n4 9\nIts Correct output is:\n24\nAnd Your Code's output is:\n25",
            "Time limit: 2\nInput: [4, 9] 3\nExpected: 24\nGot: 25",
        ],
    );
    assert_cases(
        &[(lockers(&[4, 9], 2), "17")],
        &["Time limit: 1\nInput: [4, 9]\nOutput: 17"],
    );
}

#[test]
fn a_line_of_a_test_is_an_example() {
    assert_cases(
        &[(knight(5, 3, [1, 2]), "0.1875")],
        &[
            "assertEquals(0.1875, new Solution().knightProbability(5, 3, 1, 2), 1e-5);",
            "assert abs(stay(5, 3, 1, 2)-0.1875) < 1e-9",
            "assert round(stay(n=5, k=3, row=1, column=2), 5) == 0.1875",
            "def test_1(self):\n    self.assertAlmostEqual(s.stay(5, 3, 1, 2), 0.1875, places=5)",
            "expect(stay(5, 3, 1, 2)).toBeCloseTo(0.1875, 5);",
            "console.log(stay(5, 3, 1, 2)); // expected: 0.1875",
            "print(stay(5, 3, 1, 2))  # Output: 0.1875",
            ">>> stay(5, 3, 1, 2)\n0.1875",
        ],
    );
    assert_cases(
        &[(lockers(&[4, 9], 3), "24")],
        &[
            "assert_eq!(Solution::max_profit(vec![4, 9], 3), 24);",
            "assertEquals(24L, most(Arrays.asList(4, 9), 3));",
            "EXPECT_EQ(most({4, 9}, 3), 24);",
            "assertThat(most(new int[]{4, 9}, 3)).isEqualTo(24);",
        ],
    );
    assert_cases(&[(lockers(&[4, 9], 2), "")], &["most(4, 9) // test 1"]);
}

#[test]
fn several_examples_are_several_cases() {
    assert_cases(
        &[(lockers(&[4, 9], 3), "24"), (lockers(&[7], 2), "12")],
        &[
            "Example 1:\nInput: [4,9] 3\nOutput: 24\nExplanation: 9 + 8 + 7\n\nExample 2:\nInput: [7] 2\nOutput: 12",
            "Testcase Example: '[4,9]\\n3'\n\nInput: [4,9] 3\nOutput: 24\nInput: [7] 2\nOutput: 12",
            "Example Input\nInput 1:\n A = [4, 9]\n B = 3\nInput 2:\n A = [7]\n B = 2\nExample Output\nOutput 1:\n 24\nOutput 2:\n 12",
            "[4,9] 3\nOutput: 24\n[7] 2\nOutput: 12",
            "[4,9], 3 => 24\n[7], 2 => 12",
            "assert most([4, 9], 3) == 24\nassert most([7], 2) == 12",
            "Sample Input\n2\n2 3\n4 9\n1 2\n7\nSample Output\n24\n12\nIn the first case, 9 + 8 + 7 = 24",
            "Input:\n2\n2 3\n4 9\n1 2\n7\nOutput:\nCase #1: 24\nCase #2: 12",
        ],
    );
    assert_cases(
        &[
            (partition(&[[0, 0], [1, 1]]), "YES\nAB\nAB"),
            (partition(&[[0, 0], [0, 1], [1, 0]]), "NO"),
        ],
        &["Input\n2\n2\n0 0\n1 1\n3\n0 0\n0 1\n1 0\nOutput\nYES\nAB\nAB\nNO"],
    );
}

#[test]
fn cases_follow_their_count_or_each_other() {
    assert_cases(
        &[(knight(5, 3, [1, 2]), ""), (knight(3, 2, [0, 0]), "")],
        &[
            "2\n5 3 1 2\n3 2 0 0",
            "2\n5 3\n1 2\n3 2\n0 0",
            "5\n3\n1\n2\n3\n2\n0\n0",
            "n=5 k=3 r=1 c=2\nn=3 k=2 r=0 c=0",
            "Example 1: 5 3 1 2\nExample 2: 3 2 0 0",
        ],
    );
    assert_cases(
        &[(gap(&[1, 5, 9], 1), ""), (gap(&[2, 2], 1), "")],
        &["2\n3 1\n1 5 9\n2 1\n2 2", "[1,5,9]\n1\n[2,2]\n1"],
    );
    assert_cases(
        &[(lockers(&[4, 9], 2), ""), (lockers(&[7, 7], 2), "")],
        &["2\n4 9\n7 7"],
    );
    assert_cases(
        &[(partition(&[[0, 0], [1, 1]]), ""), (partition(&[[0, 0], [0, 1]]), "")],
        &["2\n2\nX.\n.X\n2\nXX\n..", "2\n[(0,0), (1,1)]\n[(0,0), (0,1)]"],
    );
    assert_reads(
        knight(5, 3, [1, 2]),
        &["1\n5 3 1 2", "Testcase Example: '5\\n3\\n1\\n2'"],
    );
    assert_reads(lockers(&[4, 9], 3), &["1\n2 3\n4 9"]);
}

#[test]
fn a_faulty_case_keeps_its_place_and_names_its_line() {
    let faults =
        |kind: Kind, text: &str| Vec::from_iter(read(kind, text).unwrap().into_iter().map(|case| case.draft.err()));
    assert_eq!(
        faults(Kind::Knight, "Input: 3 2 0 0\nOutput: 1\n\nInput: 3 2.5 0 0\nOutput: 1"),
        [None, Some(Trouble::NotWhole("2.5".into()).at(4))]
    );
    assert_eq!(
        faults(Kind::Lockers, "2\n2 3\n4 9\n3 5\n4 9"),
        [None, Some(Trouble::UnlikeFirstCase.at(4))]
    );
    assert_eq!(
        refusal(Kind::Lockers, "3\n2 3\n4 9\n1 2\n7"),
        Trouble::CaseCount { stated: 3, found: 2 }.into()
    );
    assert_eq!(
        refusal(Kind::Gap, "Input\n2\n2 1\n1 5\n2 1\n2 2\nOutput\n4"),
        Trouble::AnswerCount { cases: 2 }.into()
    );
    assert_eq!(
        refusal(Kind::Knight, &"3 2 0 0\n".repeat(1001)),
        Trouble::TooManyCases.into()
    );
}

#[test]
fn prose_is_never_mined_for_numbers() {
    for text in [
        "On a board of 8 rows it makes 3 moves from row 1 and column 2.",
        "Input\nThe first line has 2 numbers, and the next has 4 or 5 more.\nOutput\nPrint 1 number on a line of its own.",
    ] {
        refusal(Kind::Knight, text);
        refusal(Kind::Lockers, text);
    }
}

#[test]
fn a_judges_names_or_its_own_answer_bring_its_modulus() {
    // The total is 5,000,050,000.
    let large = lockers(&[100_000], 100_000);
    assert_reads(
        reduced(large.clone()),
        &[
            "inventory = [100000], orders = 100000",
            "[100000] 100000\nOutput: 7\nExpected: 49965",
            "assert most([100000], 100000) == 49965",
        ],
    );
    assert_reads(
        large,
        &[
            "inventory = [100000], k = 100000",
            "[100000] 100000\nOutput: 49965",
            "[100000] 100000\nOutput: 49965\nExpected: 5000050000",
        ],
    );
}
