//! Every word and number of an input is accounted for. What is not gets a message, and never changes the answer.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{assert_reads, gap, knight, lockers, only_case, partition, read_one, refusal};
use crate::reading::draft::Draft;
use crate::reading::fields::Kind;
use crate::reading::misread::Trouble;
use crate::reading::offers::Offer;

/// Words that would change the number before them.
const MULTIPLIERS: &[&str] = &["thousand", "million", "lakh", "dozen", "squared", "हज़ार", "พัน", "bn"];
const OTHER_WORDS: &[&str] = &[
    "please", "about", "maybe so", "level", "test", "coins", "moves", "total",
];
const SUM_LABELS: &[&str] = &[
    "Total",
    "Total coins",
    "Subtotal",
    "SUM",
    "All",
    "Together",
    "",
    "รวม",
    "Grand total:",
];

/// The usual ways to write a problem, each as its words, and the problem.
fn valid_input() -> impl Strategy<Value = (Vec<String>, Draft)> {
    (vec(10..99_i128, 2..6), 1..3_i128, any::<Index>()).prop_map(|(list, k, form)| {
        let spaced = list.iter().map(i128::to_string).collect::<Vec<_>>().join(" ");
        let forms = [
            (format!("n=8 k={k} row=6 col=4"), knight(8, k, [6, 4])),
            (format!("8 {k} 6 4"), knight(8, k, [6, 4])),
            (format!("size: 8 moves: {k} and start: e2"), knight(8, k, [6, 4])),
            (format!("k={k} coins={list:?}").replace(", ", ","), lockers(&list, k)),
            (format!("{spaced} k={k}"), lockers(&list, k)),
            (format!("k={k} piles={list:?}").replace(", ", ","), gap(&list, k)),
            (format!("values={spaced} k={k}"), gap(&list, k)),
        ];
        let (text, draft) = form.get(&forms).clone();
        (text.split(' ').map(String::from).collect(), draft)
    })
}

#[track_caller]
fn assert_same_or_refused(text: &str, expected: &Draft) {
    if let Ok(draft) = read_one(expected.kind(), text) {
        assert_eq!(&draft, expected, "{text:?}");
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(2000))]

    #[test]
    fn a_word_that_changes_a_number_is_refused((mut words, draft) in valid_input(), word in select(MULTIPLIERS), at: Index) {
        let is_number = |&place: &usize| words[place].ends_with(char::is_numeric) && words[place] != "e2";
        let numbers: Vec<usize> = (0..words.len()).filter(is_number).collect();
        words.insert(at.get(&numbers) + 1, word.into());
        prop_assert!(read_one(draft.kind(), &words.join(" ")).is_err(), "{words:?}");
    }

    #[test]
    fn a_stray_word_gives_no_other_problem((mut words, draft) in valid_input(), word in select(OTHER_WORDS), at: Index) {
        words.insert(at.index(words.len() + 1), word.into());
        // A knight's `moves` names the number after it.
        prop_assume!(word != "moves" || draft.kind() != Kind::Knight);
        assert_same_or_refused(&words.join(" "), &draft);
    }

    #[test]
    fn a_sum_row_is_no_entry(
        coins in vec(1..500_i128, 2..6),
        label in select(SUM_LABELS),
        (header, separator) in select(&[("Locker,Coins\n", ","), ("Name\tAmount\n", "\t"), ("", " - "), ("", ": ")][..]),
        is_on_top: bool,
    ) {
        prop_assume!(!label.is_empty() || !header.is_empty());
        let mut rows: Vec<String> = (1..).zip(&coins).map(|(at, held)| format!("L{at}{separator}{held}")).collect();
        let sum = format!("{label}{separator}{}", coins.iter().sum::<i128>());
        rows.insert(if is_on_top { 0 } else { rows.len() }, sum);
        assert_same_or_refused(&format!("{header}{}", rows.join("\n")), &lockers(&coins, 2));
    }

    #[test]
    fn an_index_column_is_no_entry(
        list in vec(0..500_i128, 3..8),
        first in 0..2,
        head in select(&["k=2\n", "k=2\n   values\n", "k = 2\nno\tvalues\n"][..]),
        separator in select(&["\t", " ", "    ", ",", ";"][..]),
    ) {
        let rows: Vec<String> = (first..).zip(&list).map(|(at, entry)| format!("{at}{separator}{entry}")).collect();
        let text = format!("{head}{}", rows.join("\n"));
        assert_same_or_refused(&text, &lockers(&list, 2));
        assert_same_or_refused(&text, &gap(&list, 2));
    }
}

#[test]
fn a_name_after_its_number_is_refused_as_such() {
    for (kind, input, name) in [
        (Kind::Knight, "8 3 moves 2 1", "moves"),
        (Kind::Knight, "8 2 1 3 moves", "moves"),
        (Kind::Knight, "n=8, k=30 moves, row=6, column=4", "moves"),
        (Kind::Lockers, "2 5 3 withdrawals", "withdrawals"),
        (Kind::Lockers, "2 5 3 withdrawals 7 9", "withdrawals"),
    ] {
        let refusal = Trouble::NameAfterValue(name.into()).at(1);
        assert_eq!(read_one(kind, input), Err(refusal), "{input}");
    }
    assert_reads(knight(8, 3, [2, 1]), &["8 2 1 moves 3", "8 moves=3 2 1"]);
}

#[test]
fn a_refusal_names_the_true_cause() {
    let text = String::from;
    for (kind, input, trouble, line) in [
        (
            Kind::Knight,
            "n=8 k=1 million row=6 col=4",
            Trouble::NotUnderstood(text("million")),
            1,
        ),
        (
            Kind::Knight,
            "8x8 board, 30 moves, start (6,4)",
            Trouble::NameAfterValue(text("board")),
            1,
        ),
        (
            Kind::Lockers,
            "3 withdrawals 10 11",
            Trouble::NameAfterValue(text("withdrawals")),
            1,
        ),
        (
            Kind::Lockers,
            "range(1, 6) k=3",
            Trouble::Computed(text("range(1, 6)")),
            1,
        ),
        (
            Kind::Lockers,
            "f([2, 5], pow(10, 9)) # 14",
            Trouble::Computed(text("pow(10, 9)")),
            1,
        ),
        (
            Kind::Lockers,
            "L1 - 6\nL2 - 36\nVault - 50",
            Trouble::NotUnderstood(text("Vault -")),
            3,
        ),
        (
            Kind::Lockers,
            "[6, 36] average = 21",
            Trouble::NotUnderstood(text("average =")),
            1,
        ),
        (
            Kind::Lockers,
            "Locker,Coins\nL1,6\nL2,36\n,42",
            Trouble::SumRow(text(",42")),
            4,
        ),
        (
            Kind::Lockers,
            "Locker,Coins\nL1,6\nTotal Recall,9",
            Trouble::SumRow(text("Total Recall,9")),
            3,
        ),
        (
            Kind::Lockers,
            "L1 - 6\nL2 - 36\nTotal - 42",
            Trouble::SumRow(text("Total -")),
            3,
        ),
        (Kind::Lockers, "6\n36\nAll: 42", Trouble::SumRow(text("All:")), 3),
        (Kind::Lockers, "A,B,Total\n6,36,42", Trouble::WhichColumn, 1),
        (Kind::Lockers, "1 2 3\n70 38 25", Trouble::Numbering, 1),
        (Kind::Gap, "k=2\n1\t70\n2\t38\n3\t25", Trouble::Numbering, 2),
        (Kind::Lockers, "1 206\n936", Trouble::GroupingOrCount(text("1 206")), 1),
        (Kind::Lockers, "936\n1 206\n3 413", Trouble::Grouping(text("1 206")), 2),
    ] {
        assert_eq!(refusal(kind, input), trouble.at(line), "{input:?}");
    }
    for drawing in [" X \n  X\nX  ", "| | | |\n|-|-|-|\n| |X| |\n| | |X|\n|X| | |"] {
        assert_eq!(refusal(Kind::Partition, drawing), Trouble::UnclearDrawing.into());
    }
}

#[test]
fn what_only_looks_like_a_stray_is_read() {
    assert_reads(
        lockers(&[1, 2, 3], 2),
        &[
            "Locker,Coins\nL1,1\nL2,2\nL3,3",
            "Locker,Coins\nHall A,1\nHall B,2\nHall C,3",
            "Coins,Locker\n1,7\n2,8\n3,9\n6,Total coins",
            "Name,Coins\nEast,1\nWest,2\nSubtotal east,3\nNorth,3\nSubtotal north,3\nTotal coins,6",
            "count = 3\n1 2 3",
            "Locker 1: 1 coin\nLocker 2: 2 coins\nLocker 3: 3 coins",
        ],
    );
    assert_reads(lockers(&[936], 206), &["Input:\n1 206\n936\nOutput: 171701"]);
    assert_reads(
        knight(8, 3, [6, 4]),
        &["n = 8 total moves = 3 start row = 6 start col = 4"],
    );
    assert_reads(
        partition(&[[0, 1], [1, 2], [2, 0]]),
        &[
            r#"[".X.","..X","X.."]"#,
            "grid = [\n  '.X.',\n  '..X',\n  'X..',\n]",
            "| |X| |\n|-|-|-|\n| | |X|\n|X| | |",
            "| . | X | . |\n|---|:-:|---|\n| . | . | X |\n| X | . | . |",
        ],
    );
}

#[test]
fn a_count_and_k_that_may_be_entries_bring_an_offer() {
    let others = |kind: Kind, text: &str| only_case(kind, text).unwrap().alternatives;
    assert_eq!(
        others(Kind::Gap, "3 1 4 1 5"),
        [(Offer::AllValues, gap(&[3, 1, 4, 1, 5], 1))]
    );
    assert_eq!(others(Kind::Gap, "3 1\n4 1 5"), []);
    assert_eq!(
        others(Kind::Lockers, "3\n4\n10 11 7"),
        [(Offer::CountAndKFirst, lockers(&[10, 11, 7], 4))]
    );
}
