//! Reads the two problems that are a list and a count.

use super::items::Item;
use super::sheet::{Sheet, numbers};
use super::{Draft, Misread, Trouble};
use crate::puzzles::lockers::USUAL_WITHDRAWALS;
use crate::reading::fault::Field;

pub fn lockers(mut sheet: Sheet) -> Result<Draft, Misread> {
    let (mut withdrawals, modulus) = (sheet.number(Field::Withdrawals)?, sheet.number(Field::Modulus)?);
    let coins = match (
        delimited_list(&mut sheet, Field::Coins, &mut withdrawals)?,
        std::mem::take(&mut sheet.lockers),
    ) {
        (Some(_), lockers) if !lockers.is_empty() => return Err(Trouble::Twice(Field::Coins).at(lockers[0].line)),
        (Some(coins), _) => coins,
        (None, lockers) if !lockers.is_empty() => numbers(&lockers)?,
        (None, _) => bare_numbers(&std::mem::take(&mut sheet.bare))?,
    };
    finish(sheet, Field::Coins, &coins)?;
    Ok(Draft::Lockers {
        coins,
        withdrawals: withdrawals.unwrap_or(USUAL_WITHDRAWALS),
        modulus,
    })
}

pub fn gap(mut sheet: Sheet) -> Result<Draft, Misread> {
    let mut k = sheet.number(Field::K)?;
    let (values, k) = match (delimited_list(&mut sheet, Field::Values, &mut k)?, k) {
        (Some(values), k) => (values, k.ok_or(Trouble::GapNeedsK)?),
        (None, Some(k)) => (bare_numbers(&std::mem::take(&mut sheet.bare))?, k),
        (None, None) => by_layout(&std::mem::take(&mut sheet.bare))?,
    };
    finish(sheet, Field::Values, &values)?;
    Ok(Draft::Gap { values, k })
}

/// A list that is named or in brackets. A lone number after the brackets is the `count`, unless that is known.
fn delimited_list(sheet: &mut Sheet, field: Field, count: &mut Option<i128>) -> Result<Option<Vec<i128>>, Misread> {
    let starts_with_list = sheet.bare.first().is_some_and(|first| first.group().is_some());
    let Some(list) = sheet
        .take(field)
        .or_else(|| starts_with_list.then(|| vec![sheet.bare.remove(0)]))
    else {
        return Ok(None);
    };
    let values = bare_numbers(list[0].group().unwrap_or(&list))?;
    if list[0].group().is_some() && count.is_none() {
        let mut rest = sheet.bare.iter().filter_map(Item::number);
        // A call in C passes the length as well: f(values, n, k).
        let (first, second) = (rest.next(), rest.next());
        let has_length = second.is_some() && first == Some(values.len() as i128);
        *count = if has_length { second } else { first };
        let used = usize::from(has_length) + usize::from(count.is_some());
        bare_numbers(sheet.bare.drain(..used).as_slice())?;
    }
    Ok(Some(values))
}

fn bare_numbers(items: &[Item]) -> Result<Vec<i128>, Misread> {
    items
        .iter()
        .map(|item| item.number().ok_or_else(|| item.misplaced()))
        .collect()
}

/// A judge's `n k` and then the values, perhaps after a count of one test; `n`, the values, `k`; or the values, `k`.
fn by_layout(items: &[Item]) -> Result<(Vec<i128>, i128), Misread> {
    let numbers = bare_numbers(items)?;
    let lines: Vec<usize> = items
        .chunk_by(|a, b| a.line == b.line)
        .take(4)
        .map(<[Item]>::len)
        .collect();
    let fits = |n: i128, values: &[i128]| n == values.len() as i128;
    match (&lines[..], &numbers[..]) {
        ([1, 2, ..], [1, n, k, values @ ..]) if fits(*n, values) => Ok((values.into(), *k)),
        ([1, (2..), 1], [n, values @ .., k]) if fits(*n, values) => Ok((values.into(), *k)),
        ([(3..), 1], [values @ .., k]) => Ok((values.into(), *k)),
        (_, [n, k, values @ ..]) if fits(*n, values) => Ok((values.into(), *k)),
        ([2, _, ..], [n, _, values @ ..]) => Err(Trouble::WrongLength {
            stated: *n,
            found: values.len(),
        }
        .at(items[0].line)),
        _ => Err(Trouble::GapNeedsK.into()),
    }
}

fn finish(mut sheet: Sheet, field: Field, list: &[i128]) -> Result<(), Misread> {
    match sheet.number(Field::N)? {
        _ if list.is_empty() => Err(Trouble::NoValue(field).into()),
        Some(stated) if stated != list.len() as i128 => Err(Trouble::WrongLength {
            stated,
            found: list.len(),
        }
        .into()),
        _ => sheet.finish(),
    }
}
