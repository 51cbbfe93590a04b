//! A problem reads the same whatever its separators, names, brackets, line ends and digits.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::spelling::{Script, script};
use super::{gap, knight, lockers, read_one};
use crate::puzzles::checks::LARGEST_ENTRY;
use crate::puzzles::knight::{LONGEST_SIDE, MOST_MOVES};
use crate::reading::draft::Draft;
use crate::reading::fields::{Field, Kind};

const SEPARATORS: &[&str] = &[" ", ", ", ",", ";", "; ", "\t", "\n", "\u{a0}", "，"];
const ASSIGNMENTS: &[&str] = &["=", " = ", ": ", " - "];
const BRACKETS: &[[&str; 2]] = &[["", ""], ["[", "]"], ["(", ")"], ["{", "}"]];
const LINE_ENDS: &[&str] = &["\n", "\r\n", "\r"];

/// One person's way to write a problem down.
#[derive(Clone, Debug)]
struct Style {
    separator: &'static str,
    assignment: &'static str,
    brackets: [&'static str; 2],
    line_end: &'static str,
    script: Script,
}

prop_compose! {
    fn style()(
        separator in select(SEPARATORS),
        assignment in select(ASSIGNMENTS),
        brackets in select(BRACKETS),
        line_end in select(LINE_ENDS),
        script in script(),
    ) -> Style {
        Style { separator, assignment, brackets, line_end, script }
    }
}

impl Style {
    fn list(&self, numbers: &[i128]) -> String {
        let entries: Vec<String> = numbers.iter().map(|&number| self.number(number)).collect();
        let [opener, closer] = self.brackets;
        format!("{opener}{}{closer}", entries.join(self.separator))
    }

    fn number(&self, number: i128) -> String {
        self.script.write(&number.to_string())
    }

    /// A list after its name. One without brackets ends with the name's line, so a column starts below the name.
    fn named_list(&self, name: &str, numbers: &[i128]) -> String {
        let line_break = if self.separator == "\n" { "\n" } else { "" };
        format!("{name}{}{line_break}{}", self.assignment, self.list(numbers))
    }

    fn named_number(&self, name: &str, number: i128) -> String {
        format!("{name}{}{}", self.assignment, self.number(number))
    }

    /// Checks that these parts, one after another, read as the draft.
    fn check(&self, parts: &[String], expected: &Draft) -> Result<(), TestCaseError> {
        let text = parts.join(self.separator) + "\n";
        let text = text.replace('\n', self.line_end);
        let draft = read_one(expected.kind(), &text);
        prop_assert_eq!(draft.as_ref(), Ok(expected), "{:?}", text);
        Ok(())
    }
}

/// Any of a field's names, in either letter case.
fn name(kind: Kind, field: Field) -> impl Strategy<Value = String> {
    let spec = kind.spec(field);
    let mut names = vec![spec.name, field.link_name()];
    names.extend(spec.other_names.split_whitespace());

    let in_both_cases = names.iter().flat_map(|name| [name.to_string(), name.to_uppercase()]);
    select(in_both_cases.collect::<Vec<_>>())
}

/// An entry of a list, short or long.
fn entry() -> impl Strategy<Value = i128> {
    prop_oneof![0..2000_i128, 0..=i128::from(LARGEST_ENTRY)]
}

fn signed_entry() -> impl Strategy<Value = i128> {
    prop_oneof![entry(), entry().prop_map(|size| -size)]
}

/// N, K, row and column.
fn knight_numbers() -> impl Strategy<Value = [i128; 4]> {
    let longest = LONGEST_SIDE as i128;
    [1..=longest, 0..=MOST_MOVES.into(), 0..=longest - 1, 0..=longest - 1]
}

proptest! {
    #![proptest_config(crate::seeded::cases(1000))]

    #[test]
    fn a_bare_knight_reads_in_any_style(numbers in knight_numbers(), style in style()) {
        let [n, moves, row, col] = numbers;
        style.check(&[style.list(&numbers)], &knight(n, moves, [row, col]))?;
    }

    #[test]
    fn a_named_knight_reads_in_any_style_and_order(
        numbers in knight_numbers(),
        names in [Field::N, Field::Moves, Field::Row, Field::Col].map(|field| name(Kind::Knight, field)),
        order in Just([0, 1, 2, 3]).prop_shuffle(),
        style in style(),
    ) {
        let [n, moves, row, col] = numbers;
        let parts = order.map(|place| style.named_number(&names[place], numbers[place]));
        style.check(&parts, &knight(n, moves, [row, col]))?;
    }

    #[test]
    fn lockers_read_in_any_style(
        coins in vec(entry(), 1..8),
        withdrawals in entry(),
        coins_name in name(Kind::Lockers, Field::Coins),
        withdrawals_name in name(Kind::Lockers, Field::Withdrawals),
        style in style(),
    ) {
        // That pair of names brings a modulus.
        prop_assume!(!withdrawals_name.eq_ignore_ascii_case("orders") || !coins_name.eq_ignore_ascii_case("inventory"));
        let expected = lockers(&coins, withdrawals);
        let count = style.named_number(&withdrawals_name, withdrawals);
        let named = style.named_list(&coins_name, &coins);
        style.check(&[style.list(&coins)], &lockers(&coins, 2))?;
        style.check(&[style.list(&coins), count.clone()], &expected)?;
        style.check(&[named.clone(), count.clone()], &expected)?;
        style.check(&[count, named], &expected)?;
    }

    #[test]
    fn a_gap_reads_in_any_style(
        values in vec(signed_entry(), 1..8),
        k in 0..8_i128,
        values_name in name(Kind::Gap, Field::Values),
        k_name in name(Kind::Gap, Field::K),
        style in style(),
    ) {
        let expected = gap(&values, k);
        let count = style.named_number(&k_name, k);
        let named = style.named_list(&values_name, &values);
        style.check(&[style.list(&values), count.clone()], &expected)?;
        style.check(&[named.clone(), count.clone()], &expected)?;
        style.check(&[count, named], &expected)?;
    }
}
