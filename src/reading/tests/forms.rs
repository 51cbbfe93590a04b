//! The forms in which a problem may be pasted.

use super::{assert_reads, gap, knight, knight_on, lockers, partition, partition_on, with};
use crate::puzzles::grid::Shape;
use crate::reading::fields::Field;
use crate::reading::values::Value;

#[test]
fn knight_forms() {
    assert_reads(
        knight(8, 30, [6, 4]),
        &[
            "8 30 6 4",
            "8, 30, 6, 4",
            "8\r\n30\r\n6\r\n4\r\n",
            "8\r30\r6\r4",
            "\u{feff}8\t30\t6\t4",
            "8\u{a0}30\u{a0}6\u{a0}4",
            "८ ३० ६ ४",
            "８，３０，６，４",
            "Input: n = 8, k = 30, row = 6, column = 4",
            "COL=4 Row=6 K=30 N=8",
            "N = 8, x = 6, y = 4, K = 30.",
            "int n = 8; int k = 30; int r = 6; int c = 4;",
            "knightProbability(8, 30, 6, 4)",
            "print(Solution().knightProbability(n=8, k=30, row=6, column=4))",
            "[8,30,6,4,]",
            "(8, 30, 6, 4)",
            "n=8 k=30 start=e2",
            "8 30 e2",
            "8 30 (6, 4)",
            "n: 8\nmoves: 30\nstart: 6, 4",
            "Example 1\n\n8;30;6;4\n",
            "Example 1:\nInput: 8 30 6 4",
            "n =\n8\nk =\n30\nrow =\n6\ncolumn =\n4",
            r#"{"problem": "knight", "n": 8, "moves": "30", "start": [6, 4], "exact": true}"#,
            "k,n,col,row\n30,8,4,6",
            "sep=;\nk;n;col;row\n30;8;4;6",
            "My cases, 2024-01-05\n\nn\t8\nk\t30\nr\t6\nc\t4",
            "board size = 8, number of moves = 30, start row = 6, start column = 4",
            "https://example.org/#/knight?n=8&k=30&r=6&c=4&view=survival&step=3",
            "# a comment with 1 number\n8 30 6 4 // and 1 more",
            "name,value\nn,8\nk,30\nrow,6\ncol,4",
        ],
    );
    assert_reads(
        knight(1000, 1_000_000, [0, 0]),
        &["n = 1,000, k = 1,000,000, r = 0, c = 0", "1e3 10^6 0 0"],
    );
    let holed = with(
        knight_on(Shape::Rectangle(3, 7), 5, [2, 1]),
        Field::Holes,
        Value::Cells(vec![[1, 6], [2, 5]]),
    );
    assert_reads(
        holed,
        &[
            "3x7 5 2 1 holes = (1,6), (2,5)",
            "rows=3 cols=7 k=5 start=b1 holes=[[1,6],[2,5]]",
            "#/knight?rows=3&cols=7&k=5&r=2&c=1&holes=1,6;2,5",
        ],
    );
}

#[test]
fn partition_forms() {
    let marks = [[0, 0], [0, 2], [2, 1]];
    assert_reads(
        partition(&marks),
        &[
            "[(0,0), (0,2), (2,1)]",
            "[[0,0],[0,2],[2,1],]",
            "(0,0) (0,2) (2,1)",
            "0 0\n0 2\n2 1",
            "0,0;0,2;2,1",
            "3\n0 0\n0 2\n2 1",
            "solve(3, [(0,0), (0,2), (2,1)])",
            "n = 3, marks = {{0,0},{0,2},{2,1}}",
            "My puzzle\nrow;col\r\n0;0\r\n\r\n0;2\r\n;\r\n2;1\r\n",
            "col,row\n0,0\n2,0\n1,2",
            "\"row\",\"col\"\n\"0\",\"0\"\n\"0\",\"2\"\n\"2\",\"1\"",
            "id,x,y\n1,0,0\n2,0,2\n3,2,1",
            "X.X\n...\n.X.",
            "My puzzle\n\n# . #\n. . .\n. # .\n",
            "1 0 1\n0 0 0\n0 1 0",
            "101\n000\n010",
            "[[1,0,1],[0,0,0],[0,1,0]]",
            "A.B\n...\n.C.",
            "x,,x\n,,\n,x,",
            "x\t\tx\n\t\t\n\tx\t",
            "+-+-+-+\n|X| |X|\n+-+-+-+\n| | | |\n+-+-+-+\n| |X| |\n+-+-+-+",
            "xox\nooo\noxo",
            "Input:\nX.X\n...\n.X.",
            "Marks: (0,0) (0,2) (2,1)",
            "Input: grid = [[1,0,1],[0,0,0],[0,1,0]]",
            "n = 3\nX.X\n...\n.X.",
            "3\n1 0 1\n0 0 0\n0 1 0",
            "---\nX.X\n...\n.X.\n---",
            "col_idx,row_idx\n0,0\n2,0\n1,2",
            "Marks\nRow Number\tColumn Number\n0\t0\n0\t2\n2\t1",
            "[[0, 0],\n [0, 2],\n [2, 1]]",
        ],
    );
    let pair = [[0, 0], [1, 1]];
    assert_reads(
        partition(&pair),
        &[
            "0 0\n1 1",
            "x,y\n0,0\n1,1",
            "[[0,0],[1,1]]",
            "0,0 1,1",
            "10\n01",
            "X.\n.X",
        ],
    );
    assert_reads(
        partition_on(Shape::Rectangle(2, 3), &pair),
        &["X..\n.X.", "2x3 (0,0) (1,1)"],
    );
    assert_reads(
        with(partition(&pair), Field::Walls, Value::Walls(vec![[[0, 0], [0, 1]]])),
        &[
            "#/play?marks=0,0;1,1&walls=0,0,0,1&level=easy",
            r#"{"marks": [[0,0],[1,1]], "walls": [[[0,0],[0,1]]]}"#,
        ],
    );
}

#[test]
fn partition_forms_with_holes() {
    let marks = partition_on(Shape::Rectangle(2, 3), &[[0, 0], [1, 2]]);
    assert_reads(
        with(marks, Field::Holes, Value::Cells(vec![[0, 2], [1, 0]])),
        &[
            "o - x\nx - o",
            "2 3\no - x\nx - o",
            "O.X\nX.O",
            "X.#\n#.X",
            "A.#\n#.B",
            "1 0 #\n# 0 1",
            "o,,x\nx,,o",
            "2x3 (0,0) (1,2) holes = (0,2) (1,0)",
            "#/play?rows=2&cols=3&marks=0,0;1,2&holes=0,2;1,0",
        ],
    );
}

#[test]
fn lockers_forms() {
    assert_reads(
        lockers(&[10, 11], 2),
        &[
            "10 11",
            "L1 - 10, L2 - 11",
            "एल1-10, एल2-11",
            "L1 = 10, L2 = 11",
            "Locker 1: 10\nLocker 2: 11",
            "A = 10 and B = 11",
            "coins\n10\n11",
            "locker,coins\n1,10\n2,11",
            "name\tcoins\nleft\t10\n\nright\t11",
            "L1,10\nL2,11",
            "A,B\n10,11",
            "Locker\tBalance\n1\t10\n2\t11",
            "Lockers\tCoins\n1\t10\n2\t11\nTotal\t21",
            "Box;Money\n1;10\n2;11",
            "Lockers\nLocker #\tCoins\n7\t10\n9\t11",
            "Locker A\tLocker B\n10\t11",
            "f(10, 11)",
            "n = 2\na = [10, 11]",
            "इनपुट: एल1 - 10, एल2 - 11",
            "Locker 1\t10\nLocker 2\t11",
            "Monday, second try\nL1 = 10, L2 = 11",
            "Sample Input\n[10,11] => 21",
            "A,B\n10,11 // two lockers",
            "Notes\n10 11\nOutput: 21",
            "#/lockers?coins=10,11&k=2 // from the class\n# and a comment",
        ],
    );
    assert_reads(
        lockers(&[2, 5], 4),
        &[
            "coins = [2,5], orders = 4",
            "[2,5]\n4",
            "maxProfit([2, 5], 4)",
            "([2, 5], 4)",
            "2 5 k=4",
            "Number of withdrawals 4\n2 5",
            "int[] inventory = new int[]{2,5}; int k = 4;",
            "vector<int> inventory = {2,5};\nk = 4",
            "k = 4\n2 5",
            "coins,k\n2,4\n5,",
            r#"{"coins":["2",5],"withdrawals":4,"modulus":null}"#,
        ],
    );
    assert_reads(lockers(&[100_000, 5], 2), &["A = 1,00,000; B = 5"]);
    assert_reads(lockers(&[100, 200], 2), &["100,200", "coins = 100,200"]);
    assert_reads(lockers(&[10, 11, 2], 2), &["10 11 2"]);
    assert_reads(
        with(lockers(&[1], 2), Field::Modulus, Value::Whole(1_000_000_007)),
        &["[1] mod 10^9 + 7", "#/lockers?coins=1&k=2&mod=1e9+7"],
    );
}

#[test]
fn gap_forms() {
    assert_reads(
        gap(&[8, -4, 5, 2, 10], 2),
        &[
            "values = {8, -4, 5, 2, 10}, k = 2",
            "[8, −4, 5, 2, 10]\n2",
            "5 2\n8 -4 5 2 10",
            "1\n5 2\n8 -4 5 2 10",
            "5 2 8 -4 5 2 10",
            "5\n8 -4 5 2 10\n2",
            "8 -4 5 2 10\n2",
            "8 -4 5 2 10 k=2",
            "maxDifference({8,-4,5,2,10}, 5, 2)",
            "Input : arr[] = {8, -4, 5, 2, 10}\n k = 2",
            "N = 5, K = 2\n8 -4 5 2 10",
        ],
    );
}
