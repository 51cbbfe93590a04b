//! Lists: a judge's layouts, names of any kind, and grouped digits.

use super::{assert_reads, gap, knight, lockers, only_case, refusal};
use crate::reading::fault::Cause;
use crate::reading::fields::{Field, Kind};
use crate::reading::misread::Trouble;
use crate::reading::offers::Offer;
use crate::reading::typed;
use crate::reading::values::Value;

#[test]
fn lockers_take_a_judges_layout() {
    assert_reads(
        lockers(&[6, 1, 8], 4),
        &[
            "3 4\n6 1 8",
            "4 3\n6 1 8\n",
            "3\n6 1 8\n4",
            "3\n6 1 8\nk = 4",
            "SAMPLE INPUT 1\n3 4\n6,1,8",
        ],
    );
    assert_reads(lockers(&[6, 1, 8], 2), &["3\n6 1 8"]);
    assert_reads(lockers(&[117, 116, 115], 351), &["3 351\n117 116 115"]);
    assert_reads(lockers(&[5, 3], 1), &["2 1\n5 3"]);
    assert_reads(lockers(&[7, 4, 6, 1, 8], 2), &["7 4\n6 1 8"]);
}

#[test]
fn a_lone_number_beside_a_list_is_k() {
    let texts = [
        "A = [6, 1, 8]\nB = 2",
        "seats[] = {6, 1, 8}, N = 2",
        "piles = [6, 1, 8], picks = 2",
        "rounds: 2\n6 1 8",
        "arr[n] = {6, 1, 8}, n = 3, rounds = 2",
        "nums, k = [6, 1, 8], 2",
        "f(np.array([6, 1, 8]), 2)",
    ];
    assert_reads(lockers(&[6, 1, 8], 2), &texts);
    assert_reads(gap(&[6, 1, 8], 2), &texts);
    assert_reads(
        lockers(&[6, 1, 8], 5),
        &["[6, 1, 8] n = 5", "A = [6, 1, 8], B = 5", "6 1 8\nm = 5"],
    );

    for text in [
        "[6, 1, 8] total = 15",
        "[6, 1, 8] M = 1e9+7",
        "[6, 1, 8] size = 5",
        "[6, 1, 8] p = 1, q = 2",
    ] {
        refusal(Kind::Lockers, text);
    }
}

#[test]
fn names_may_be_compound_or_come_in_a_tuple() {
    assert_reads(
        knight(5, 3, [1, 2]),
        &[
            "n, k, r, c = 5, 3, 1, 2",
            "n, k = 5, 3\nrow, col = 1, 2",
            "boardSide = 5, totalMoves = 3, initial_position = (1, 2)",
        ],
    );
}

#[test]
fn a_likely_other_reading_of_a_list_is_offered() {
    let others = |text: &str| only_case(Kind::Lockers, text).unwrap().alternatives;
    assert_eq!(others("3\n6\n1\n8"), [(Offer::CountFirst, lockers(&[6, 1, 8], 2))]);
    assert_eq!(
        others("3 4\n6\n1\n8"),
        [(Offer::CountAndKFirst, lockers(&[6, 1, 8], 4))]
    );
    assert_eq!(others("6 1 8\n4"), [(Offer::KLast, lockers(&[6, 1, 8], 4))]);
    assert_eq!(others("[6, 1, 8] n = 3"), [(Offer::NIsK, lockers(&[6, 1, 8], 3))]);
    assert_eq!(others("6 1 8"), []);

    let without_k = only_case(Kind::Gap, "[6, 1, 8] n = 3").unwrap();
    assert_eq!(without_k.draft, Err(Trouble::GapNeedsK.into()));
    assert_eq!(without_k.alternatives, [(Offer::NIsK, gap(&[6, 1, 8], 3))]);
}

#[test]
fn grouped_digits_are_never_split_in_silence() {
    let in_field = |text: &str| typed::parse(Field::Coins, text).map_err(|fault| fault.cause);
    for (text, list) in [
        ("1,000 2,500", &[1000, 2500][..]),
        ("4,050", &[4050]),
        ("1,00,000, 7", &[100_000, 7]),
        ("2,300\n870\n41,500", &[2300, 870, 41_500]),
        ("100,200", &[100, 200]),
        ("5,100,200", &[5, 100, 200]),
        ("100,200\n300,400", &[100, 200, 300, 400]),
        ("5,6,7\n8", &[5, 6, 7, 8]),
        ("1 200 5", &[1, 200, 5]),
    ] {
        assert_reads(lockers(list, 2), &[text]);
        assert_eq!(in_field(text), Ok(Value::Numbers(list.into())), "{text:?}");
    }
    for (text, digits) in [
        ("1 000 5", "000"),
        ("1,500 2,500", "1,500"),
        ("1,500\n2,500", "1,500"),
        ("1,000,2,000", "1,000,2,000"),
        ("2 300\n870\n41 500", "2 300"),
    ] {
        assert_eq!(refusal(Kind::Lockers, text), Trouble::Grouping(digits.into()).at(1));
        assert_eq!(in_field(text), Err(Cause::Grouping(digits.into())), "{text:?}");
    }
    assert_reads(lockers(&[1500, 2500], 2), &["\"1,500\"\n\"2,500\""]);
    assert_reads(lockers(&[1000, 7], 2000), &["2 2,000\n1,000 7", "[1,000, 7] 2,000"]);
    assert_reads(gap(&[5, 300], 1), &["2 1\n5,300"]);
}

#[test]
fn a_long_list_reads_as_a_short_one_does() {
    let coins: Vec<i128> = (0..3000).map(|place| place * 7919 % 100_000).collect();
    let listed = |separator: &str| coins.iter().map(i128::to_string).collect::<Vec<_>>().join(separator);
    assert_reads(
        lockers(&coins, 7),
        &[
            &format!("{}\nk = 7", listed("\n")),
            &format!("coins = [{}], k = 7", listed(", ")),
            &format!("3000 7\n{}", listed(" ")),
            &format!("Input:\n3000 7\n{}\nOutput: 5", listed(" ")),
            &format!("<pre>k = 7\n{}</pre>", listed(",")),
            &format!("most([{}], 7) # 5", listed(",")),
        ],
    );
    let padded = format!("{},000,{}", listed(","), listed(","));
    assert!(matches!(refusal(Kind::Lockers, &padded).trouble, Trouble::Grouping(_)));
}
