//! The spellings of one whole number.

use proptest::prelude::*;
use proptest::sample::select;

use super::spelling::{grouped, script};
use crate::reading::number;

/// What may group digits in threes.
const GROUP_SEPARATORS: [char; 7] = [',', ' ', '_', '\'', '\u{a0}', '\u{2009}', '\u{202f}'];
/// What may stand between a number and its power of ten.
const TIMES_TEN_TO: [&str; 7] = ["e", "E+", "×10^", "x10^", "*10**", " * 10^", " · 10^"];

/// A number of any length, which often ends in zeros.
fn size() -> impl Strategy<Value = u128> {
    let size = |(bits, shift, zeros): (u64, u32, u32)| u128::from(bits >> shift) * 10_u128.pow(zeros);
    (any::<u64>(), 0..u64::BITS, 0..19_u32).prop_map(size)
}

/// Each way to write a number that has no sign.
fn spellings(size: u128) -> Vec<String> {
    let digits = size.to_string();
    let mut all = vec![digits.clone(), format!("{digits}.0"), grouped(size, ',', 2)];
    for separator in GROUP_SEPARATORS {
        all.push(grouped(size, separator, 3));
    }
    // One point would be a decimal point.
    if size >= 1_000_000 {
        all.push(grouped(size, '.', 3));
    }

    let (first, others) = digits.split_at(1);
    let power = others.len();
    let mantissa = match others.trim_end_matches('0') {
        "" => first.to_string(),
        decimals => format!("{first}.{decimals}"),
    };
    for times_ten_to in TIMES_TEN_TO {
        all.push(format!("{mantissa}{times_ten_to}{power}"));
    }
    all.push(format!("{mantissa}×10{}", raised(power)));
    all
}

fn raised(power: usize) -> String {
    let raise = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0')).unwrap();
    power.to_string().bytes().map(raise).collect()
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

proptest! {
    #![proptest_config(crate::seeded::cases(500))]

    #[test]
    fn a_whole_number_reads_back_from_each_spelling(
        size in size(),
        sign in select(&["", "+", "-"]),
        script in script(),
    ) {
        let expected = if sign == "-" { -(size as i128) } else { size as i128 };
        for spelling in spellings(size) {
            let text = script.write(&format!("{sign}{spelling}"));
            prop_assert_eq!(number::whole(&text), Some(expected), "{}", text);
        }
    }

    #[test]
    fn a_power_and_a_little_more_reads_as_their_sum(
        base in 0..100_i128,
        caret in select(&["^", "**"]),
        power in 0..19_u32,
        space in select(&["", " "]),
        more in -999..1000_i128,
    ) {
        let sign = if more < 0 { '-' } else { '+' };
        let text = format!("{base}{caret}{power}{space}{sign}{space}{}", more.abs());
        prop_assert_eq!(number::whole(&text), Some(base.pow(power) + more), "{}", text);
    }
}
