//! What is written into a field or a link reads back as it was.

use proptest::array::uniform2;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::puzzles::grid::Pair;
use crate::puzzles::knight::Piece;
use crate::reading::fields::{Field, Spec, Type};
use crate::reading::typed;
use crate::reading::values::Value;

fn whole() -> impl Strategy<Value = i128> {
    prop_oneof![-9..2000_i128, any::<i64>().prop_map(i128::from), -i128::MAX..=i128::MAX]
}

fn cell() -> impl Strategy<Value = Pair> {
    uniform2(whole())
}

/// Any value of this type, in range or not.
fn value(holds: Type) -> BoxedStrategy<Value> {
    match holds {
        Type::Whole { .. } => whole().prop_map(Value::Whole).boxed(),
        Type::Cell(..) => cell().prop_map(Value::Cell).boxed(),
        Type::Cells => vec(cell(), 0..5).prop_map(Value::Cells).boxed(),
        Type::Walls => vec(uniform2(cell()), 0..5).prop_map(Value::Walls).boxed(),
        Type::Numbers => vec(whole(), 0..8).prop_map(Value::Numbers).boxed(),
        Type::Choice(names) => select(names).prop_map(|name| Value::Text(name.into())).boxed(),
        Type::Flag => any::<bool>().prop_map(Value::Flag).boxed(),
        Type::Seconds => (0.0..1e9).prop_map(Value::Seconds).boxed(),
        Type::Piece => select(Vec::from_iter(Piece::all())).prop_map(Value::Piece).boxed(),
        Type::Text | Type::Answer => any::<String>().prop_map(Value::Text).boxed(),
    }
}

fn field_and_value() -> impl Strategy<Value = (Field, Value)> {
    let specs: Vec<&Spec> = Spec::all().collect();
    select(specs).prop_flat_map(|spec| (Just(spec.field), value(spec.holds)))
}

/// What someone may type as one entry of a list: a number, a slip, or anything at all.
fn entry() -> impl Strategy<Value = String> {
    prop_oneof!["-?[0-9]{1,4}", "[0-9 ,;，(e.\t\n-]{0,4}", any::<String>()]
}

proptest! {
    #![proptest_config(crate::seeded::cases(1000))]

    #[test]
    fn a_written_value_reads_back((field, value) in field_and_value()) {
        let text = typed::write(&value);
        let parse = if field == Field::TimeLimit { typed::seconds } else { typed::parse };
        prop_assert_eq!(parse(field, &text), Ok(value), "{}", text);
    }

    #[test]
    fn entries_come_back_as_they_were_typed(entries in vec(entry(), 0..5)) {
        let text = typed::entries_text(&entries);
        let found: Vec<String> = typed::entries(&text).unwrap().map(typed::entry_as_typed).collect();
        // Unicode counts the Greek question mark as a semicolon.
        let expected: Vec<String> = entries.iter().map(|entry| entry.replace('\u{37e}', ";")).collect();
        prop_assert_eq!(found, expected, "{:?}", text);
    }
}
