//! Texts that are refused, or that make no valid problem as they stand.

use proptest::prelude::*;
use proptest::sample::select;

use super::{knight, only_case, partition, refusal};
use crate::reading::fields::{Field, Kind};
use crate::reading::misread::Trouble;
use crate::reading::named::Named;
use crate::reading::offers::Offer;
use crate::reading::text::read;

/// Pieces of text that mean something to the reader, with spaces between. Random letters would seldom spell them.
const FRAGMENTS: &str = "0 1 2 8 000 1e9 99999999999999999999999999999999999999999 - + . ^ ** x e ² ⁻ ३ ( ) [ ] { } , ; \
    : = => | \" # // X o e2 n k row col rows cols start holes marks walls coins values mod L1 Locker int Example Total \
    Output Expected Note null problem #/knight? #/play? & % Input Input: Answer Sample assert f( print( == -> \
    <b> </b> <br> &lt; &#48; ** ``` * > \\n NaN YES NO 1,000 locker,coins row,col 输入： ' asList(";

/// Fragments and spacing in any order, with now and then any letter at all.
fn jumble() -> impl Strategy<Value = String> {
    let fragments: Vec<&str> = FRAGMENTS.split(' ').collect();
    let piece = prop_oneof![
        10 => select(fragments).prop_map(String::from),
        8 => "[ \t\n]",
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

#[test]
fn doubtful_knight_text_is_refused_with_its_cause_and_place() {
    let refusal = |text: &str| refusal(Kind::Knight, text);
    assert_eq!(refusal(""), Trouble::Empty.into());
    assert_eq!(refusal("3 2 0"), Trouble::KnightNumbers { found: 3 }.into());
    assert_eq!(refusal("3 2 0 0 1"), Trouble::KnightNumbers { found: 5 }.into());
    assert_eq!(refusal("3\n2.5\n0 0"), Trouble::NotWhole("2.5".into()).at(2));
    assert_eq!(refusal("n=3 k=2 r=0"), Trouble::NoValue(Field::Col).into());
    assert_eq!(refusal("n=3 k=2\nk=4 r=0 c=0"), Trouble::Twice(Field::Moves).at(2));
    assert_eq!(refusal("n,k,r,c\n3,2,0,0\n4,2,0,0"), Trouble::Twice(Field::N).at(3));
    assert_eq!(refusal("[3 2 0 0"), Trouble::Unbalanced.at(1));
    assert_eq!(refusal("#/gap?values=1&k=1"), Trouble::OtherProblem(Kind::Gap).into());
    assert_eq!(refusal("3\u{fffd}2 0 0"), Trouble::NotUnicode.into());
    assert_eq!(
        refusal("3 2 0 0\nOutput:\n1\n2"),
        Trouble::AnswerCount { cases: 1 }.into()
    );
}

#[test]
fn doubtful_partition_text_is_refused_with_its_cause_and_place() {
    let refusal = |text: &str| refusal(Kind::Partition, text);
    assert_eq!(refusal("0 0\n1 2 3\n2 2"), Trouble::NotPairs(Field::Marks).at(2));
    assert_eq!(refusal("X..\n.X\n..X"), Trouble::Ragged { expected: 3, found: 2 }.at(2));
    assert_eq!(
        refusal("3\n0 0\n1 1"),
        Trouble::WrongLength { stated: 3, found: 2 }.into()
    );
    assert_eq!(
        refusal("The marks are (0,0), (1,1),\n\n(1,0), (0,1)"),
        Trouble::NotUnderstood("The marks are".into()).at(1)
    );
    assert_eq!(refusal("A B C\nX . .\n. X .\n. . X"), Trouble::MixedSymbols.into());
    assert_eq!(refusal("#X#\n##X\nX##"), Trouble::MixedSymbols.into());
}

#[test]
fn doubtful_lockers_text_is_refused_with_its_cause_and_place() {
    let refusal = |text: &str| refusal(Kind::Lockers, text);
    assert_eq!(refusal("1 000 000"), Trouble::Grouping("000".into()).at(1));
    assert_eq!(refusal("\"1,500\""), Trouble::Grouping("1,500".into()).at(1));
    assert_eq!(refusal("1.000 5"), Trouble::NotWhole("1.000".into()).at(1));
    assert_eq!(
        refusal("limit = 3, depth = 4\n\n1 2"),
        Trouble::NotUnderstood("limit =".into()).at(1)
    );
    assert_eq!(refusal("pick 3\n1 2"), Trouble::NotUnderstood("pick".into()).at(1));
    assert_eq!(refusal("Price,Weight\n5,6\n7,8"), Trouble::WhichColumn.at(1));
    assert_eq!(
        refusal("Locker 1 100\nLocker 2 200"),
        Trouble::Surplus("100".into()).at(1)
    );
    assert_eq!(
        refusal("Bank lockers 10 11\n12 13"),
        Trouble::Surplus("12".into()).at(2)
    );
    assert_eq!(refusal("Hello, world\n1 5"), Trouble::WhichColumn.at(1));
    assert_eq!(refusal("Left,Right\n1,5\n7,8"), Trouble::WhichColumn.at(1));
    assert_eq!(refusal("10-11"), Trouble::NotUnderstood("10-11".into()).at(1));
    assert_eq!(refusal("A = 2,5"), Trouble::Surplus("5".into()).at(1));
    assert_eq!(refusal(&"[".repeat(100_000)), Trouble::TooDeep.at(1));
}

#[test]
fn doubtful_gap_text_is_refused_with_its_cause_and_place() {
    let refusal = |text: &str| refusal(Kind::Gap, text);
    assert_eq!(refusal("8 4 5 2 10"), Trouble::GapNeedsK.into());
    assert_eq!(
        refusal("5 2\n8 4 5 2"),
        Trouble::WrongLength { stated: 5, found: 4 }.at(1)
    );
}

#[test]
fn other_readings_of_cells_are_those_that_are_valid() {
    let others = |kind: Kind, text: &str| only_case(kind, text).unwrap().alternatives;
    assert_eq!(
        others(Kind::Knight, "8 3 8 8"),
        [
            (Offer::OneBased, knight(8, 3, [7, 7])),
            (Offer::MovesLastOneBased, knight(8, 8, [2, 7]))
        ]
    );
    assert_eq!(
        others(Kind::Knight, "8 0 0 30"),
        [(Offer::MovesLast, knight(8, 30, [0, 0]))]
    );
    assert_eq!(others(Kind::Knight, "n=8 k=0 r=0 c=30"), []);
    assert_eq!(
        others(Kind::Partition, "(1,1) (2,2)"),
        [(Offer::OneBased, partition(&[[0, 0], [1, 1]]))]
    );
}

proptest! {
    #![proptest_config(crate::seeded::cases(20_000))]

    #[test]
    fn no_text_makes_the_reader_panic(text in prop_oneof![4 => jumble(), 1 => any::<String>()]) {
        for &kind in Kind::ALL {
            let _ = read(kind, &text);
        }
    }
}
