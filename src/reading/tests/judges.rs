//! Examples as judges and collections print them, and the programs that stand beside them.

use super::examples::assert_cases;
use super::{gap, knight, lockers, only_case, partition, refusal};
use crate::reading::claim;
use crate::reading::draft::Problem;
use crate::reading::fields::Kind;
use crate::reading::misread::Trouble;
use crate::reading::text::read;

#[test]
fn both_headers_may_come_before_the_input_and_the_output() {
    assert_cases(
        &[(lockers(&[4, 9], 3), "24"), (lockers(&[7, 1, 1], 2), "13")],
        &[
            "Sample 1:\nInput\nOutput\n2 3\n4 9\n24\nExplanation:\nTake 9, 8 and 7.\nSample 2:\nInput\nOutput\n3 2\n7 1 1\n13",
            "Input\n\nOutput\n\n2\n2 3\n4 9\n3 2\n7 1 1\n\n24\n13",
            "Sample Input 1\tSample Output 1\n2 3\n4 9\n24\nSample Input 2\tSample Output 2\n3 2\n7 1 1\n13\nHide",
            "Input\tOutput\n2 3\t24\n4 9\n3 2\t13\n7 1 1",
            "Input Output\n[4,9] 3\t24\n[7,1,1] 2\t13",
            "| Input | Expected output |\n|---|---|\n| [4,9], 3 | 24 |\n| [7,1,1], 2 | 13 |",
            "| Input | Output |\n|:--|:--|\n| 2 3<br>4 9 | 24 |\n| 3 2<br>7 1 1 | 13 |",
            "<table><tr><th>Input</th><th>Output</th></tr><tr><td>2 3<br>4 9</td><td>24</td></tr>\
             <tr><td>3 2<br>7 1 1</td><td>13</td></tr></table>",
            "Exemplos de Entrada\tExemplos de Saída\n2\n2 3\n4 9\n3 2\n7 1 1\n24\n13",
        ],
    );
    assert_cases(
        &[(knight(2, 3, [1, 1]), "0")],
        &["Input\nOutput\n2\n3\n1\n1\n0", "Input\tOutput\n2\t3\t1\t1\n0"],
    );
    assert_cases(
        &[(partition(&[[0, 0], [1, 1]]), "AB\nAB")],
        &["Input\nOutput\n2\n0 0\n1 1\nAB\nAB", "Input\tOutput\nX.\tAB\n.X\tAB"],
    );
    assert_eq!(
        refusal(Kind::Gap, "Sample 1:\nInput\nOutput\n2 1\n1 2.5\n4"),
        Trouble::NotWhole("2.5".into()).at(5)
    );
}

#[test]
fn labels_may_be_spanish_or_portuguese() {
    assert_cases(
        &[(gap(&[1, 5], 1), "4")],
        &[
            "Ejemplo 1:\nEntrada: [1, 5], k = 1\nSalida: 4\nExplicación: 5 - 1 = 4",
            "Exemplo de entrada 1\n2 1\n1 5\nExemplo de saída 1\n4",
        ],
    );
}

#[test]
fn a_heading_may_stand_above_arrows() {
    assert_cases(
        &[(lockers(&[4, 9], 3), "24"), (lockers(&[7], 2), "13")],
        &[
            "Input/Output samples\n[4,9], 3 => 24\n[7], 2 => 13",
            "Input / Output\n[4,9], 3 => 24\n[7], 2 => 13",
            "ตัวอย่างอินพุต / เอาต์พุต\n[4,9], 3 => 24\n[7], 2 => 13",
            "Small cases (sorted)\n[4,9], 3 => 24\n\nOne locker\n[7], 2 => 13",
        ],
    );
}

#[test]
fn a_published_solution_is_read_with_its_puzzle() {
    for text in [
        "[setup]\nrows 2\n[problem]\no - x\nx - o\n[solution]\n1 1 -\n- 2 2\n[moves]\n1;2\n[end]",
        "Input:\n2 3\no - x\nx - o\nOutput:\n2 3\n1 1 -\n- 2 2",
    ] {
        let case = only_case(Kind::Partition, text).unwrap();
        let Ok(Problem::Partition(puzzle)) = case.draft.unwrap().checked() else {
            panic!("{text}");
        };
        let regions = claim::regions(&case.claim.unwrap(), &puzzle).unwrap();
        assert_eq!(format!("{} {}", regions[0][1], regions[1][0]), "(0,1) (1,1)", "{text}");
    }
}

#[test]
fn code_is_not_a_label() {
    for code in [
        "def best(piles):\n    ans = step = 0\n    return ans",
        "if k > 1:\n    result = k\nelse:\n    result = 0",
        "ans = 0\nresult = 1",
        "import sys\ninput = sys.stdin.readline\noutput = []",
        "ans = 0\nfor pile in piles:\n    ans = ans + 1",
        "Example\n#include <stdio.h>\nint main() {\n  printf(\"%d\", most(6, 36));\n}\nOutput\nMost money: 71",
    ] {
        let with_answer = format!("Input:\n2 3\n4 9\nOutput:\n24\n\nMy attempt\n\n{code}");
        assert_cases(&[(lockers(&[4, 9], 3), "24")], &[&with_answer]);
    }
    assert_cases(
        &[(lockers(&[4, 9], 3), "")],
        &["Input: [4, 9] 3\n\nans = 0\nfor pile in piles:\n    ans += pile"],
    );
    assert_cases(
        &[(lockers(&[4, 9], 3), "24")],
        &[
            "[4, 9] 3\nans = 24",
            "def test():\n    input = [4, 9], 3\n    expected = 24",
        ],
    );
}

#[test]
fn a_program_without_an_example_is_called_one() {
    for program in [
        "func TestMost(t *testing.T) {\n\ttests := []struct{\n\t\tcoins []int\n\t}{\n\t\t{[]int{2, 5}, 4, 14},\n\t}\n}",
        "int[] p = {7,4,9};\nf(p, 5)",
        "class Solution:\n    def most(self, coins, k):\n        ans = 0\n        for i in range(0, 5):\n            ans += 1",
        "#include <iostream>\nint main() {\n  int n;\n  std::cin >> n;\n  return 0;\n}",
    ] {
        for kind in [Kind::Knight, Kind::Lockers, Kind::Gap, Kind::Partition] {
            assert_eq!(read(kind, program).err(), Some(Trouble::Program.into()), "{program}");
        }
    }
}
