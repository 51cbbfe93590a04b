//! Reads the two problems that are a list and a count.

use super::items::Item;
use super::sheet::{Sheet, numbers};
use crate::reading::fields::Field;
use crate::reading::misread::{Misread, Trouble};
use crate::reading::values::{Value, Values};

pub fn lockers(sheet: &mut Sheet, known: &Values) -> Result<Values, Misread> {
    let mut withdrawals = sheet.take_number(Field::Withdrawals)?;
    let list = take_delimited_list(sheet, Field::Coins, &mut withdrawals)?;
    let one_by_one = std::mem::take(&mut sheet.lockers);
    let coins = match (list, one_by_one.first()) {
        (Some(_), Some(locker)) => return Err(Trouble::Twice(Field::Coins).at(locker.line)),
        (Some(coins), None) => coins,
        (None, Some(_)) => numbers(&one_by_one)?,
        (None, None) => flat_numbers(&sheet.take_bare())?,
    };

    let mut modulus = sheet.take_number(Field::Modulus)?;
    if withdrawals.is_none() {
        withdrawals = known.whole(Field::Withdrawals);
        modulus = modulus.or(known.whole(Field::Modulus));
    }

    let mut values = list_values(sheet, Field::Coins, coins)?;
    for (field, number) in [(Field::Withdrawals, withdrawals), (Field::Modulus, modulus)] {
        if let Some(number) = number {
            values.set(field, Value::Whole(number));
        }
    }
    Ok(values)
}

pub fn gap(sheet: &mut Sheet, known: &Values) -> Result<Values, Misread> {
    let mut k = sheet.take_number(Field::K)?;
    let list = take_delimited_list(sheet, Field::Values, &mut k)?;
    let (list, k) = match (list, k) {
        (Some(list), k) => (list, k),
        (None, Some(k)) => (flat_numbers(&sheet.take_bare())?, Some(k)),
        (None, None) => by_layout(&sheet.take_bare())?,
    };
    let k = k.or(known.whole(Field::K)).ok_or(Trouble::GapNeedsK)?;
    Ok(list_values(sheet, Field::Values, list)?.with(Field::K, Value::Whole(k)))
}

/// A list that is named or in brackets. A lone number after the brackets is the `count`, unless that is known.
fn take_delimited_list(
    sheet: &mut Sheet,
    field: Field,
    count: &mut Option<i128>,
) -> Result<Option<Vec<i128>>, Misread> {
    let starts_with_brackets = sheet.bare.first().is_some_and(|first| first.group().is_some());
    let items = match sheet.take(field) {
        Some(named) => named,
        None if starts_with_brackets => vec![sheet.bare.remove(0)],
        None => return Ok(None),
    };
    let Some(in_brackets) = items[0].group() else {
        return Ok(Some(flat_numbers(&items)?));
    };
    let list = flat_numbers(in_brackets)?;
    if count.is_none() {
        *count = take_count(sheet, list.len())?;
    }
    Ok(Some(list))
}

/// The number after a list. A call in C passes the list's length before it: `f(values, n, k)`.
fn take_count(sheet: &mut Sheet, length: usize) -> Result<Option<i128>, Misread> {
    let following: Vec<i128> = sheet.bare.iter().filter_map(Item::number).take(2).collect();
    let used = match following[..] {
        [] => 0,
        [first, _] if first == length as i128 => 2,
        _ => 1,
    };
    let taken = flat_numbers(sheet.bare.drain(..used).as_slice())?;
    Ok(taken.last().copied())
}

/// Numbers with no brackets or words among them.
fn flat_numbers(items: &[Item]) -> Result<Vec<i128>, Misread> {
    let number = |item: &Item| item.number().ok_or_else(|| item.misplaced());
    items.iter().map(number).collect()
}

/// The values of a gap that names nothing, and its k if the layout shows one.
fn by_layout(items: &[Item]) -> Result<(Vec<i128>, Option<i128>), Misread> {
    let numbers = flat_numbers(items)?;
    let lines = items.chunk_by(|a, b| a.line == b.line);
    let line_lengths: Vec<usize> = lines.take(4).map(<[Item]>::len).collect();
    let counts = |n: &i128, values: &[i128]| *n == values.len() as i128;
    match (&line_lengths[..], &numbers[..]) {
        // A judge's count of one test, then `n k`, then the values.
        ([1, 2, ..], [1, n, k, values @ ..]) if counts(n, values) => Ok((values.into(), Some(*k))),
        // n, the values and k, a line each.
        ([1, (2..), 1], [n, values @ .., k]) if counts(n, values) => Ok((values.into(), Some(*k))),
        // A line of values, and k below.
        ([(3..), 1], [values @ .., k]) => Ok((values.into(), Some(*k))),
        (_, [n, k, values @ ..]) if counts(n, values) => Ok((values.into(), Some(*k))),
        ([2, _, ..], [n, _, values @ ..]) => {
            let trouble = Trouble::WrongLength {
                stated: *n,
                found: values.len(),
            };
            Err(trouble.at(items[0].line))
        }
        _ => Ok((numbers, None)),
    }
}

/// The list as its field's value, once it agrees with any `n` that the text states.
fn list_values(sheet: &mut Sheet, field: Field, list: Vec<i128>) -> Result<Values, Misread> {
    let stated = sheet.take_number(Field::N)?;
    let found = list.len();
    if found == 0 {
        return Err(Trouble::NoValue(field).into());
    }
    if let Some(stated) = stated
        && stated != found as i128
    {
        return Err(Trouble::WrongLength { stated, found }.into());
    }
    Ok(Values::default().with(field, Value::Numbers(list)))
}
