use super::*;
use crate::puzzles::claim::Claimed;
use crate::puzzles::grid::{Cell, Pair, Shape, Size};
use crate::reading::fault::Form;

#[track_caller]
fn assert_reads(expected: Draft, texts: &[&str]) {
    let misread = texts
        .iter()
        .map(|text| (text, read(expected.kind(), text).map(|reading| reading.draft)));
    let misread: Vec<_> = misread.filter(|(_, draft)| draft.as_ref() != Ok(&expected)).collect();
    assert!(misread.is_empty(), "{misread:?}");
}

fn knight(n: i128, moves: i128, start: Pair) -> Draft {
    Draft::Knight {
        shape: Shape::Square(n),
        moves,
        start,
        holes: Vec::new(),
    }
}

fn lockers(coins: &[i128], withdrawals: i128) -> Draft {
    Draft::Lockers {
        coins: coins.into(),
        withdrawals,
        modulus: None,
    }
}

#[test]
fn spellings_of_a_number() {
    let million = [
        "1000000",
        "1,000,000",
        "10,00,000",
        "1 000 000",
        "1.000.000",
        "1_000_000",
        "1'000'000",
        "1e6",
        "1E+6",
        "10^6",
        "10**6",
        "10⁶",
        "0.1e7",
        "1×10^6",
        "1 * 10^6",
        "१०,००,०००",
        "๑๐๐๐๐๐๐",
        "１００００００",
        "1\u{a0}000\u{a0}000",
        "1\u{202f}000\u{202f}000",
        "\u{feff} +1000000.0 ",
        "1000^2",
    ];
    for text in million {
        assert_eq!(number::whole(text), Some(1_000_000), "{text}");
    }
    for (text, value) in [
        ("1e9+7", 1_000_000_007),
        ("10^9 + 7", 1_000_000_007),
        ("2^31-1", 2_147_483_647),
        ("−5", -5),
        ("0", 0),
        ("1e999", i128::MAX),
    ] {
        assert_eq!(number::whole(text), Some(value), "{text}");
    }
    for text in [
        "", "-", "2.5", "1.000", "1,5", "1,00", "1 2", "1e", "1e-3", "2^-1", "12abc", "0x10", "1+1", "1,000,00",
    ] {
        assert_eq!(number::whole(text), None, "{text}");
    }
}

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
    let holed = Draft::Knight {
        shape: Shape::Rectangle(3, 7),
        moves: 5,
        start: [2, 1],
        holes: vec![[1, 6], [2, 5]],
    };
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
    let marks = vec![[0, 0], [0, 2], [2, 1]];
    assert_reads(
        Draft::Partition {
            shape: None,
            marks: marks.clone(),
            walls: Vec::new(),
        },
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
    let pair = vec![[0, 0], [1, 1]];
    assert_reads(
        Draft::Partition {
            shape: None,
            marks: pair.clone(),
            walls: Vec::new(),
        },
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
        Draft::Partition {
            shape: Some(Shape::Rectangle(2, 3)),
            marks: pair.clone(),
            walls: Vec::new(),
        },
        &["X..\n.X.", "2x3 (0,0) (1,1)"],
    );
    assert_reads(
        Draft::Partition {
            shape: None,
            marks: pair,
            walls: vec![[[0, 0], [0, 1]]],
        },
        &[
            "#/play?marks=0,0;1,1&walls=0,0,0,1&level=easy",
            r#"{"marks": [[0,0],[1,1]], "walls": [[[0,0],[0,1]]]}"#,
        ],
    );
}

#[test]
fn list_forms() {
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
        ],
    );
    assert_reads(
        lockers(&[2, 5], 4),
        &[
            "inventory = [2,5], orders = 4",
            "[2,5]\n4",
            "maxProfit([2, 5], 4)",
            "([2, 5], 4)",
            "2 5 k=4",
            "Number of withdrawals 4\n2 5",
            "int[] inventory = new int[]{2,5}; int orders = 4;",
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
        Draft::Lockers {
            coins: vec![1],
            withdrawals: 2,
            modulus: Some(1_000_000_007),
        },
        &["[1] mod 10^9 + 7", "#/lockers?coins=1&k=2&mod=1e9+7"],
    );
    assert_reads(
        Draft::Gap {
            values: vec![8, -4, 5, 2, 10],
            k: 2,
        },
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

#[test]
fn doubtful_text_is_refused_with_its_cause_and_place() {
    let quoted = |text: &str| text.to_string();
    for (kind, text, trouble, line) in [
        (Kind::Knight, "", Trouble::Empty, None),
        (Kind::Knight, "3 2 0", Trouble::KnightNumbers { found: 3 }, None),
        (Kind::Knight, "3 2 0 0 1", Trouble::KnightNumbers { found: 5 }, None),
        (Kind::Knight, "3\n2.5\n0 0", Trouble::NotWhole(quoted("2.5")), Some(2)),
        (Kind::Knight, "n=3 k=2 r=0", Trouble::NoValue(Field::Col), None),
        (
            Kind::Knight,
            "n=3 k=2\nk=4 r=0 c=0",
            Trouble::Twice(Field::Moves),
            Some(2),
        ),
        (
            Kind::Knight,
            "n,k,r,c\n3,2,0,0\n4,2,0,0",
            Trouble::Twice(Field::N),
            Some(3),
        ),
        (Kind::Knight, "[3 2 0 0", Trouble::Unbalanced, Some(1)),
        (
            Kind::Knight,
            "#/gap?values=1&k=1",
            Trouble::OtherProblem(Kind::Gap),
            None,
        ),
        (
            Kind::Knight,
            "3 2 0 0\nOutput: 1\n4 2 0 0\nOutput: 2",
            Trouble::SeveralExamples,
            None,
        ),
        (
            Kind::Partition,
            "0 0\n1 2 3\n2 2",
            Trouble::NotPairs(Field::Marks),
            Some(2),
        ),
        (
            Kind::Partition,
            "X..\n.X\n..X",
            Trouble::Ragged { expected: 3, found: 2 },
            Some(2),
        ),
        (
            Kind::Partition,
            "3\n0 0\n1 1",
            Trouble::WrongLength { stated: 3, found: 2 },
            None,
        ),
        (Kind::Lockers, "1 000 000", Trouble::Grouping(quoted("000")), Some(1)),
        (
            Kind::Lockers,
            "\"1,500\"\n\"2,500\"",
            Trouble::Grouping(quoted("500")),
            Some(1),
        ),
        (Kind::Lockers, "1.000 5", Trouble::NotWhole(quoted("1.000")), Some(1)),
        (
            Kind::Lockers,
            "limit = 3\n\n1 2",
            Trouble::NotUnderstood(quoted("limit =")),
            Some(1),
        ),
        (
            Kind::Lockers,
            "pick 3\n1 2",
            Trouble::NotUnderstood(quoted("pick")),
            Some(1),
        ),
        (Kind::Lockers, "Price,Weight\n5,6\n7,8", Trouble::WhichColumn, Some(1)),
        (
            Kind::Lockers,
            "Locker 1 100\nLocker 2 200",
            Trouble::Surplus(quoted("100")),
            Some(1),
        ),
        (
            Kind::Lockers,
            "Bank lockers 10 11\n12 13",
            Trouble::Surplus(quoted("12")),
            Some(2),
        ),
        (
            Kind::Partition,
            "The marks are (0,0), (1,1),\n\n(1,0), (0,1)",
            Trouble::NotUnderstood(quoted("The marks are")),
            Some(1),
        ),
        (
            Kind::Partition,
            "A B C\nX . .\n. X .\n. . X",
            Trouble::MixedSymbols,
            None,
        ),
        (Kind::Partition, "#X#\n##X\nX##", Trouble::MixedSymbols, None),
        (Kind::Lockers, "Hello, world\n1 5", Trouble::WhichColumn, Some(1)),
        (Kind::Lockers, "Left,Right\n1,5\n7,8", Trouble::WhichColumn, Some(1)),
        (Kind::Lockers, "10-11", Trouble::NotUnderstood(quoted("10-11")), Some(1)),
        (Kind::Lockers, "A = 2,5", Trouble::Surplus(quoted("5")), Some(1)),
        (Kind::Lockers, &"[".repeat(100_000), Trouble::TooDeep, Some(1)),
        (Kind::Gap, "8 4 5 2 10", Trouble::GapNeedsK, None),
        (
            Kind::Gap,
            "5 2\n8 4 5 2",
            Trouble::WrongLength { stated: 5, found: 4 },
            Some(1),
        ),
    ] {
        assert_eq!(read(kind, text).err(), Some(Misread { trouble, line }), "{text}");
    }
}

#[test]
fn other_readings_are_offered_and_never_taken() {
    let offers = |kind: Kind, text: &str| read(kind, text).unwrap().offers;
    assert_eq!(
        offers(Kind::Knight, "8 3 8 8"),
        [
            (Offer::OneBased, knight(8, 3, [7, 7])),
            (Offer::MovesLastOneBased, knight(8, 8, [2, 7]))
        ]
    );
    assert_eq!(
        offers(Kind::Knight, "8 0 0 30"),
        [(Offer::MovesLast, knight(8, 30, [0, 0]))]
    );
    assert_eq!(offers(Kind::Knight, "n=8 k=0 r=0 c=30"), []);
    assert_eq!(offers(Kind::Knight, "8 3 4 4"), []);
    assert_eq!(
        offers(Kind::Partition, "(1,1) (2,2)"),
        [(
            Offer::OneBased,
            Draft::Partition {
                shape: None,
                marks: vec![[0, 0], [1, 1]],
                walls: Vec::new()
            }
        )]
    );
}

#[test]
fn an_example_brings_its_answer() {
    for (kind, text, claim) in [
        (
            Kind::Knight,
            "Input: n = 3, k = 2, row = 0, column = 0\nOutput: 0.06250\nExplanation: There are 2 moves.",
            "0.06250",
        ),
        (Kind::Lockers, "इनपुट: 10 11\nआउटपुट: २१", "21"),
        (
            Kind::Knight,
            "Input\nn =\n3\nk =\n2\nrow =\n0\ncolumn =\n0\nOutput\n0.25\nExpected\n0.0625",
            "0.25",
        ),
        (Kind::Lockers, "Sample Input 1\n10 11\nSample Output 1\n21", "21"),
        (
            Kind::Lockers,
            "input\nCopy\n10 11\noutput\nCopy\n21\nNote\nTake 11, then 10.",
            "21",
        ),
        (Kind::Gap, "Input\n2 1\n1 5\nOutput\n4\n", "4"),
        (Kind::Partition, "[(0,0)] => [[(0,0)]]", "[[(0,0)]]"),
    ] {
        let reading = read(kind, text).unwrap();
        assert_eq!(
            (reading.claim.as_deref(), reading.draft.checked().is_ok()),
            (Some(claim), true)
        );
    }
}

#[test]
fn claimed_numbers_follow_the_rule_of_digits() {
    let matches = |text: &str, value: f64| claim::number(text, Form::Probability).unwrap().matches(value.into());
    for text in [
        "0.0625",
        "0.06250",
        "6.25e-2",
        "6.25%",
        "1/16",
        "0,0625",
        ".0625",
        "6.25 × 10⁻²",
        "0.06250000000000001",
    ] {
        assert!(matches(text, 0.0625), "{text}");
    }
    for text in [
        "0", "0.1", "0.06", "0.063", "0.0626", "0.06251", "-0.0625", "nan", "1/17",
    ] {
        assert!(!matches(text, 0.0625), "{text}");
    }
    assert!(matches("0.667", 2.0 / 3.0) && matches("0.666", 2.0 / 3.0) && !matches("0.665", 2.0 / 3.0));
    assert!(matches("0.00000", 1e-43) && !matches("0.0000", 1e-43) && matches("0", 0.0));
    assert!(
        !matches("0.000000e+00", 1e-43)
            && !matches("1e-43", 1.04e-43)
            && matches("1.04e-43", 1.04e-43)
            && matches("5e-1", 0.5)
    );
    assert_eq!(claim::number("-NaN", Form::Probability), Ok(Claimed::NotFinite));
    assert_eq!(
        claim::number("4.0E9", Form::Total).unwrap().whole(),
        Some(4_000_000_000)
    );
    assert!(claim::number("about 3", Form::Total).is_err() && claim::number("1/0", Form::Probability).is_err());
}

#[test]
fn claimed_regions_come_as_lists_or_grids() {
    let size = Size::square(2);
    let columns = vec![
        vec![Cell::new(0, 0), Cell::new(1, 0)],
        vec![Cell::new(0, 1), Cell::new(1, 1)],
    ];
    for text in [
        "[[(0,0),(1,0)],[(0,1),(1,1)]]",
        "[[[0,0],[1,0]],[[0,1],[1,1]]]",
        "A: (0,0) (1,0)\nB: (0,1) (1,1)",
        "{(0,0): [(0,0),(1,0)], (1,1): [(0,1),(1,1)]}",
        "Region for (0,0): (0,0) (1,0)\nRegion for (1,1): (0,1) (1,1)",
        "(0,0) (1,0); (0,1) (1,1)",
        "AB\nAB",
        "A B\nA B",
        "AB, AB",
        "1 2\n1 2",
        "[[0,1],[0,1]]",
    ] {
        assert_eq!(claim::regions(text, size), Ok(columns.clone()), "{text}");
    }
    for text in ["[]", "No solution."] {
        assert_eq!(claim::regions(text, size), Ok(Vec::new()));
    }
    assert!(claim::regions("AB\nA", size).is_err() && claim::regions("[[(0,0),(5,0)],[(0,1)]]", size).is_err());
}

#[test]
fn files_come_in_utf8_or_utf16() {
    let text = "३ 2 0 0\r\n";
    for marked in [format!("\u{feff}{text}"), text.into()] {
        let utf16 = |unit: fn(u16) -> [u8; 2]| Vec::from_iter(marked.encode_utf16().flat_map(unit));
        for bytes in [
            marked.clone().into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            assert_eq!(
                read(Kind::Knight, &letters::decode(&bytes).unwrap()).unwrap().draft,
                knight(3, 2, [0, 0])
            );
        }
    }
    assert_eq!(letters::decode(&[b'3', 0xa0, b'2']), Err(Trouble::NotUnicode.into()));
}
