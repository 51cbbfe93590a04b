//! Reads the two problems that are a list and a count k.

use super::Context;
use super::given::{Given, OddlyNamed};
use super::layouts::{NumberLines, Reading};
use crate::puzzles::total::USUAL_MODULUS;
use crate::reading::fault::excerpt;
use crate::reading::fields::Field;
use crate::reading::misread::{Misread, Trouble};
use crate::reading::offers::Offer;
use crate::reading::text::item_values::numbers;
use crate::reading::text::items::Item;
use crate::reading::text::names::is_summary;
use crate::reading::values::{Value, Values};

/// Together, these are the names of a judge whose totals are reduced by 10^9+7.
const JUDGES_NAMES: [&str; 2] = ["inventory", "orders"];

/// The usual reading, and the other likely ones.
struct Readings {
    usual: Reading,
    others: Vec<(Offer, Reading)>,
}

pub fn lockers(given: &mut Given, context: Context) -> Result<Values, Misread> {
    let withdrawals = given.take_number(Field::Withdrawals)?;
    let mut readings = match take_delimited_list(given, Field::Coins, withdrawals)? {
        Some(reading) => reading.into(),
        None if given.lockers.is_empty() => bare_coins(given, withdrawals, context)?,
        None => {
            // Among lockers that are named one by one, an unknown name may be another locker, or their sum.
            if let Some(odd) = given.oddly_named.first() {
                return Err(odd.name.misplaced());
            }
            let list = numbers(&std::mem::take(&mut given.lockers))?;
            Reading { list, k: withdrawals }.into()
        }
    };
    take_lone_number(given, Field::Coins, &mut readings)?;
    if let Some(locker) = given.lockers.first() {
        return Err(Trouble::Twice(Field::Coins).at(locker.line));
    }

    // A line such as `L1 = 5` is more likely a part of a case than a whole one.
    given.is_shapeless |= readings.usual.list.len() == 1 && readings.usual.k.is_none();

    let mut modulus = given.take_number(Field::Modulus)?;
    if JUDGES_NAMES.iter().all(|name| has_word(given.text, name)) {
        modulus = modulus.or(Some(USUAL_MODULUS));
    }
    let values = |Reading { list, k }: Reading| {
        let known = |field: Field| context.known(field).filter(|_| k.is_none());
        let mut values = Values::default().with(Field::Coins, Value::Numbers(list));
        for (field, stated) in [(Field::Withdrawals, k), (Field::Modulus, modulus)] {
            if let Some(number) = stated.or(known(field)) {
                values.set(field, Value::Whole(number));
            }
        }
        values
    };
    for (offer, other) in readings.others {
        given.alternatives.push((offer, values(other)));
    }
    Ok(values(readings.usual))
}

pub fn gap(given: &mut Given, context: Context) -> Result<Values, Misread> {
    let k = given.take_number(Field::K)?;
    let mut readings = match take_delimited_list(given, Field::Values, k)? {
        Some(reading) => reading.into(),
        None => bare_values(given, k)?,
    };
    take_lone_number(given, Field::Values, &mut readings)?;

    // A list that is only offered takes the k of the usual reading, if the page has none.
    let usual_k = readings.usual.k;
    let values = |Reading { list, k }: Reading| {
        let k = k.or(context.known(Field::K)).or(usual_k)?;
        let values = Values::default().with(Field::Values, Value::Numbers(list));
        Some(values.with(Field::K, Value::Whole(k)))
    };
    for (offer, other) in readings.others {
        if let Some(values) = values(other) {
            given.alternatives.push((offer, values));
        }
    }
    Ok(values(readings.usual).ok_or(Trouble::GapNeedsK)?)
}

/// A list that is named or in brackets. A lone number after the brackets is k, unless that is known.
fn take_delimited_list(given: &mut Given, field: Field, k: Option<i128>) -> Result<Option<Reading>, Misread> {
    let is_list = |items: &[Item]| items.len() > 1 || items.first().is_some_and(|first| first.group().is_some());
    let oddly_named_list = given.oddly_named.iter().position(|odd| is_list(&odd.value));
    let starts_with_brackets = given.bare.first().is_some_and(|first| first.group().is_some());
    let items = match (given.take(field), oddly_named_list) {
        (Some(named), _) => named,
        (None, _) if starts_with_brackets => vec![given.bare.remove(0)],
        (None, Some(place)) => given.oddly_named.remove(place).value,
        (None, None) => return Ok(None),
    };

    let in_brackets = items[0].group().filter(|_| items.len() == 1);
    let numbers = NumberLines::read(given, in_brackets.unwrap_or(&items))?;
    if let Some(doubt) = numbers.doubt.filter(|_| in_brackets.is_none()) {
        return Err(doubt);
    }
    let list = numbers.all;
    let k = match k {
        None if in_brackets.is_some() => take_number_after(given, list.len())?,
        k => k,
    };
    Ok(Some(Reading { list, k }))
}

/// The number after a list. A call in C passes the list's length before it: `f(values, n, k)`.
fn take_number_after(given: &mut Given, length: usize) -> Result<Option<i128>, Misread> {
    let following = given.bare.iter().take_while(|item| item.number().is_some()).count();
    let items: Vec<Item> = given.bare.drain(..following).collect();
    match NumberLines::read(given, &items)?.all[..] {
        [] => Ok(None),
        [k] => Ok(Some(k)),
        [stated, k] if stated == length as i128 => Ok(Some(k)),
        [stated, _, ..] if stated == length as i128 => Err(items[2].misplaced()),
        _ => Err(items[1].misplaced()),
    }
}

fn take_bare_numbers(given: &mut Given) -> Result<NumberLines, Misread> {
    let items = given.take_bare();
    NumberLines::read(given, &items)
}

fn bare_coins(given: &mut Given, withdrawals: Option<i128>, context: Context) -> Result<Readings, Misread> {
    let numbers = take_bare_numbers(given)?;
    match numbers.as_lockers().and_then(|reading| reading.beside(withdrawals)) {
        // One coin below its count and k may as well be k below two coins.
        Some(usual) if usual.list.len() == 1 => {
            // With no answer beside it, `1 206` above `936` may also be a column with grouped digits.
            if let Some(Misread {
                trouble: Trouble::Grouping(digits),
                line,
            }) = numbers.doubt.clone()
                && context.is_alone()
            {
                let trouble = Trouble::GroupingOrCount(digits);
                return Err(Misread { trouble, line });
            }
            let mut others = alternatives(&numbers, withdrawals);
            others.retain(|&(offer, _)| offer == Offer::KLast);
            Ok(Readings { usual, others })
        }
        Some(usual) => Ok(usual.into()),
        None => all_as_list(given, numbers, withdrawals),
    }
}

fn bare_values(given: &mut Given, k: Option<i128>) -> Result<Readings, Misread> {
    let numbers = take_bare_numbers(given)?;
    let has_k = k.is_some() || !given.oddly_named.is_empty();
    if !has_k && let Some(usual) = numbers.as_gap()? {
        let mut others = Vec::new();
        if numbers.is_one_run() {
            others.push((Offer::AllValues, Reading::new(&numbers.all, None)));
        }
        return Ok(Readings { usual, others });
    }
    all_as_list(given, numbers, k)
}

fn all_as_list(given: &mut Given, numbers: NumberLines, k: Option<i128>) -> Result<Readings, Misread> {
    if let Some(doubt) = numbers.doubt {
        return Err(doubt);
    }
    given.is_shapeless = k.is_none() && given.oddly_named.is_empty();
    Ok(Readings {
        others: alternatives(&numbers, k),
        usual: Reading { list: numbers.all, k },
    })
}

fn alternatives(numbers: &NumberLines, k: Option<i128>) -> Vec<(Offer, Reading)> {
    let beside_k = |(offer, reading): (Offer, Reading)| Some((offer, reading.beside(k)?));
    numbers.alternatives().into_iter().filter_map(beside_k).collect()
}

/// Beside a list, a lone other number is k, whatever its name. An n that fits the list is its length.
fn take_lone_number(given: &mut Given, field: Field, readings: &mut Readings) -> Result<(), Misread> {
    let found = readings.usual.list.len();
    if found == 0 {
        let odd_name = given.oddly_named.first().map(|odd| odd.name.misplaced());
        return Err(odd_name.unwrap_or(Trouble::NoValue(field).into()));
    }
    if readings.usual.k.is_none() {
        refuse_named_sum(given, &readings.usual.list)?;
        readings.usual.k = take_oddly_named(given);
    }

    let Some(stated) = given.take_number(Field::N)? else {
        return Ok(());
    };
    // `size` and `length` can only count the list, and so can the n of a table.
    let may_be_k = readings.usual.k.is_none() && !given.is_table && has_word(given.text, "n");
    match (stated == found as i128, may_be_k) {
        (true, true) => {
            let reading = Reading::new(&readings.usual.list, Some(stated));
            readings.others.push((Offer::NIsK, reading));
        }
        (true, false) => {}
        (false, true) => readings.usual.k = Some(stated),
        (false, false) => return Err(Trouble::WrongLength { stated, found }.into()),
    }
    Ok(())
}

/// Beside a list without brackets, a number that is its sum, as in `All: 42`, is hardly meant as k.
fn refuse_named_sum(given: &Given, list: &[i128]) -> Result<(), Misread> {
    let [OddlyNamed { name, value }] = &given.oddly_named[..] else {
        return Ok(());
    };
    let sum = list.iter().copied().fold(0, i128::saturating_add);
    let is_sum = list.len() > 1 && matches!(&value[..], [only] if only.number() == Some(sum));
    if is_sum && !given.text.contains(['[', '{']) {
        return Err(Trouble::SumRow(excerpt(name.text)).at(name.line));
    }
    Ok(())
}

/// The one number that has a name of no table, or the name of a single locker, as B has beside `A = [2, 5]`.
fn take_oddly_named(given: &mut Given) -> Option<i128> {
    let number = match (&given.oddly_named[..], &given.lockers[..]) {
        ([OddlyNamed { name, value }], []) if value.len() == 1 && !is_summary(name.text) => value[0].number(),
        ([], [only]) => only.number(),
        _ => None,
    };
    let k = number.filter(|&number| number != USUAL_MODULUS)?;
    given.oddly_named.clear();
    given.lockers.clear();
    Some(k)
}

fn has_word(text: &str, wanted: &str) -> bool {
    let mut words = text.as_bytes().split(|byte| !byte.is_ascii_alphabetic());
    words.any(|word| word.eq_ignore_ascii_case(wanted.as_bytes()))
}

impl From<Reading> for Readings {
    fn from(usual: Reading) -> Self {
        Self {
            usual,
            others: Vec::new(),
        }
    }
}
