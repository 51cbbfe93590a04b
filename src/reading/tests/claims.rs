//! Someone's own answer: where it stands in an example, and how it may be written.

use super::only_case;
use crate::puzzles::claim::Claimed;
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::Layout;
use crate::reading::claim;
use crate::reading::fault::Form;
use crate::reading::fields::Kind;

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
        (Kind::Gap, "#/gap?values=1,5&k=1&claim=3", "3"),
        (Kind::Knight, "#/knight?n=3&moves=2&start=0,0&claim=0.5", "0.5"),
        (Kind::Gap, "#/gap?values=1,5&k=1&claim=3\nOutput: 4", "4"),
        (Kind::Partition, "[(0,0)] => [[(0,0)]]", "[[(0,0)]]"),
    ] {
        let reading = only_case(kind, text).unwrap();
        assert_eq!(reading.claim.as_deref(), Some(claim), "{text}");
        assert!(reading.draft.unwrap().checked().is_ok(), "{text}");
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

    assert!(matches("0.667", 2.0 / 3.0));
    assert!(matches("0.666", 2.0 / 3.0));
    assert!(!matches("0.665", 2.0 / 3.0));

    assert!(matches("0.00000", 1e-43));
    assert!(!matches("0.0000", 1e-43));
    assert!(matches("0", 0.0));

    assert!(!matches("0.000000e+00", 1e-43));
    assert!(!matches("1e-43", 1.04e-43));
    assert!(matches("1.04e-43", 1.04e-43));
    assert!(matches("5e-1", 0.5));

    // As C++ prints: six digits, without trailing zeros.
    assert!(matches("0.18", 0.180_000_4) && matches("0.18", 0.179_999_6) && matches("1e-43", 1.000_004e-43));
    assert!(!matches("0.18", 0.180_000_6) && !matches("0.10", 0.100_000_1) && !matches("0", 1e-43));
    assert_eq!(claim::number("-NaN", Form::Probability), Ok(Claimed::NotFinite));
    assert_eq!(
        claim::number("4.0E9", Form::Total).unwrap().whole(),
        Some(4_000_000_000)
    );

    assert!(claim::number("about 3", Form::Total).is_err());
    assert!(claim::number("1/0", Form::Probability).is_err());
}

#[test]
fn claimed_regions_come_as_lists_or_grids() {
    let grid = Layout::new(Size::square(2), &[], &[]).unwrap();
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
        "YES\nAB\nAB",
        "1 2\n1 2",
        "[[0,1],[0,1]]",
    ] {
        assert_eq!(claim::regions(text, &grid), Ok(columns.clone()), "{text}");
    }
    for text in ["[]", "No solution.", "NO", "[] (no solution)"] {
        assert_eq!(claim::regions(text, &grid), Ok(Vec::new()));
    }

    assert!(claim::regions("AB\nA", &grid).is_err());
    assert!(claim::regions("[[(0,0),(5,0)],[(0,1)]]", &grid).is_err());
}

#[test]
fn a_grid_of_labels_may_draw_its_holes_in_any_way() {
    let size = Size { rows: 2, cols: 3 };
    let grid = Layout::new(size, &[], &[])
        .unwrap()
        .with_holes(&[[0, 1], [1, 1]])
        .unwrap();
    let columns = [0, 2].map(|col| vec![Cell::new(0, col), Cell::new(1, col)]);
    for text in [
        "A # B\nA # B",
        "A#B\nA#B",
        "1 0 2\n1 0 2",
        "AxB\nAxB",
        "10 - 11\n10 - 11",
    ] {
        assert_eq!(claim::regions(text, &grid), Ok(columns.to_vec()), "{text}");
    }
}

#[test]
fn a_claim_may_have_a_label_a_unit_or_a_sum_around_its_one_result() {
    for text in [
        "Total = 21",
        "21 coins",
        "11 + 10 = 21",
        "total = 11 + 10 = 21",
        "Case #1: 21",
        "np.int64(21)",
    ] {
        assert_eq!(claim::number(text, Form::Total).unwrap().whole(), Some(21), "{text}");
    }
    for text in [
        "np.float64(0.25)",
        "≈ 0.25",
        "p = 1/4",
        "Fraction(1, 4)",
        "Decimal('0.25')",
        "2/8 = 25%",
    ] {
        assert!(
            claim::number(text, Form::Probability).unwrap().matches(0.25.into()),
            "{text}"
        );
    }
    for text in ["-nan(ind)", "-1.#IND00", "1.#INF", "Infinity", "p = nan"] {
        assert_eq!(claim::number(text, Form::Probability), Ok(Claimed::NotFinite), "{text}");
    }
    for text in [
        "2100%",
        "21 thousand",
        "11 + 10",
        "a = 11, b = 21",
        "11\nb = 21",
        "1:21",
        "info",
    ] {
        assert!(claim::number(text, Form::Total).is_err(), "{text}");
    }
}
