//! Divides items into named values and bare ones, passing over titles and reading tables by their header.

use std::iter::Peekable;

use super::table::Table;
use super::{Context, titles};
use crate::puzzles::grid::Shape;
use crate::reading::draft::Draft;
use crate::reading::fault::excerpt;
use crate::reading::fields::{Field, Kind, Type};
use crate::reading::letters::place_of;
use crate::reading::misread::{Misread, Trouble};
use crate::reading::named::Named;
use crate::reading::offers::Offer;
use crate::reading::text::draining::Draining;
use crate::reading::text::item_values::{one_number, shape, value};
use crate::reading::text::items::{Item, Token, items};
use crate::reading::text::names::{Name, is_summary};
use crate::reading::values::Values;

/// A list and its k.
const MOST_ODD_NAMES: usize = 2;
/// Several names take their values at once only in a short text.
const MOST_ITEMS_WITH_TUPLES: usize = 100;

/// The items not yet taken.
type Remaining<'a> = Peekable<Draining<Item<'a>>>;

/// A text's values, by what they were called. A problem's reader takes from it until nothing is left.
pub struct Given<'a> {
    kind: Kind,
    pub text: &'a str,
    pub is_table: bool,
    named: Vec<(Field, Vec<Item<'a>>)>,
    /// Values named one by one, as in `L1 = 5`.
    pub lockers: Vec<Item<'a>>,
    /// Values with no name.
    pub bare: Vec<Item<'a>>,
    /// Only the problems of a list take any.
    pub oddly_named: Vec<OddlyNamed<'a>>,
    takes_odd_names: bool,

    // What the problem's reader has noticed. See `Input`.
    pub alternatives: Vec<(Offer, Values)>,
    pub is_in_bare_order: bool,
    pub is_shapeless: bool,
}

/// A value under a name that no table of fields has, as in `piles = [2, 5]`.
pub struct OddlyNamed<'a> {
    pub name: Item<'a>,
    pub value: Vec<Item<'a>>,
}

impl<'a> Given<'a> {
    pub fn new(context: Context, text: &'a str) -> Result<Self, Misread> {
        let kind = context.kind;
        let mut given = Self {
            kind,
            text,
            is_table: false,
            named: Vec::new(),
            lockers: Vec::new(),
            bare: Vec::new(),
            oddly_named: Vec::new(),
            takes_odd_names: context.takes_any_name && matches!(kind, Kind::Lockers | Kind::Gap),
            alternatives: Vec::new(),
            is_in_bare_order: false,
            is_shapeless: false,
        };
        match Table::find(kind, text)? {
            Some(table) => given.take_table(&table)?,
            None => {
                let mut items = items(kind, text)?;
                titles::remove(&mut items);
                given.take_items(items)?;
            }
        }
        if given.is_empty() {
            return Err(Trouble::Empty.into());
        }
        Ok(given)
    }

    fn is_empty(&self) -> bool {
        self.named.is_empty() && self.lockers.is_empty() && self.bare.is_empty() && self.oddly_named.is_empty()
    }

    fn take_table(&mut self, table: &Table<'a>) -> Result<(), Misread> {
        self.is_table = true;
        self.takes_odd_names = false;
        let contents = table.read()?;
        for (name, cells) in contents.columns {
            match name {
                Name::Field(field) => self.items_of(field).extend(Draining::new(cells)),
                _ => self.lockers.extend(Draining::new(cells)),
            }
        }
        // Lockers that have a column each are read row by row.
        self.lockers.sort_by_key(|cell| cell.line);
        self.take_items(contents.others)
    }

    /// The text from the first of these items to the last, with a quotation mark before it.
    pub fn text_of(&self, items: &[Item]) -> &'a str {
        let (Some(first), Some(last)) = (items.first(), items.last()) else {
            return "";
        };
        let before = self.text[..place_of(first.text, self.text)].trim_end_matches('"');
        &self.text[before.len()..place_of(last.text, self.text) + last.text.len()]
    }

    fn items_of(&mut self, field: Field) -> &mut Vec<Item<'a>> {
        let place = match self.named.iter().position(|(known, _)| *known == field) {
            Some(place) => place,
            None => {
                self.named.push((field, Vec::new()));
                self.named.len() - 1
            }
        };
        &mut self.named[place].1
    }

    fn take_items(&mut self, mut items: Vec<Item<'a>>) -> Result<(), Misread> {
        pair_up_tuples(&mut items);
        // A text may start with a million bare numbers, which are kept where they are.
        let numbers = items.iter().take_while(|item| item.number().is_some()).count();
        if self.bare.is_empty() && 2 * numbers > items.len() {
            let others = items.split_off(numbers);
            self.bare = std::mem::replace(&mut items, others);
        }

        let mut items = Draining::new(items).peekable();
        while let Some(item) = items.next() {
            match item.token {
                // Without a sign, the number after a setting's name may be part of the problem.
                Token::Word {
                    name: Some(Name::Setting),
                    assigned: false,
                } => return Err(item.misplaced()),
                // `Total coins: 42` ends in the name of the list, but is not the list.
                Token::Word { name: Some(name), .. }
                    if name.is_list() && is_summary(item.text) && items.peek().and_then(Item::number).is_some() =>
                {
                    return Err(Trouble::SumRow(excerpt(item.text)).at(item.line));
                }
                Token::Word { name: Some(name), .. } if name != Name::Index => {
                    self.take_named(name, item.line, &mut items)?;
                    if self.is_amid_bare_numbers(&item, items.peek()) {
                        return Err(Trouble::NameAfterValue(excerpt(item.text)).at(item.line));
                    }
                }
                Token::Word {
                    name: None,
                    assigned: true,
                } if self.takes_odd_names && self.oddly_named.len() < MOST_ODD_NAMES => {
                    let value = take_value(Field::Values, item.line, &mut items);
                    self.oddly_named.push(OddlyNamed { name: item, value });
                }
                Token::Word { .. } | Token::Unreadable(_) => return Err(item.misplaced()),
                Token::Group(inner) if is_wrapper(&inner) => self.take_items(inner)?,
                _ => self.bare.push(item),
            }
        }
        Ok(())
    }

    /// In `8 3 moves 2 1`, nothing shows which number the name belongs to. `next` is what follows the name's value.
    fn is_amid_bare_numbers(&self, name: &Item, next: Option<&Item>) -> bool {
        let is_number_beside = |item: &Item| item.line == name.line && item.number().is_some();
        let may_follow_its_number = !name.is_assigned() && name.text.len() > 1;
        may_follow_its_number
            && matches!(name.name(), Some(field @ Name::Field(_)) if field.is_one_number())
            && self.bare.last().is_some_and(is_number_beside)
            && next.is_some_and(is_number_beside)
    }

    /// Files what follows a name on this line.
    fn take_named(&mut self, name: Name, line: usize, items: &mut Remaining<'a>) -> Result<(), Misread> {
        match name {
            Name::Heading | Name::Filler | Name::Index => {}
            Name::Setting => drop(items.next()),
            Name::Field(Field::Problem) => {
                let named = items.next().and_then(|item| Kind::named(item.text));
                if let Some(other) = named
                    && other != self.kind
                {
                    return Err(Trouble::OtherProblem(other).at(line));
                }
            }
            Name::Field(field) => {
                let is_null = items.next_if(|next| matches!(next.text, "null" | "None")).is_some();
                if !is_null {
                    self.file(field, line, take_value(field, line, items))?;
                }
            }
            Name::Locker => match items.next() {
                Some(list) if list.group().is_some() => self.file(Field::Coins, line, vec![list])?,
                Some(coins) => self.lockers.push(coins),
                None => return Err(Trouble::NoValue(Field::Coins).at(line)),
            },
        }
        Ok(())
    }

    fn file(&mut self, field: Field, line: usize, items: Vec<Item<'a>>) -> Result<(), Misread> {
        if items.is_empty() {
            return Err(Trouble::NoValue(field).at(line));
        }
        let known = self.items_of(field);
        if !known.is_empty() {
            return Err(Trouble::Twice(field).at(line));
        }
        *known = items;
        Ok(())
    }

    /// Takes the items that were given this field's name.
    pub fn take(&mut self, field: Field) -> Option<Vec<Item<'a>>> {
        let items = std::mem::take(self.items_of(field));
        if items.is_empty() { None } else { Some(items) }
    }

    pub fn take_bare(&mut self) -> Vec<Item<'a>> {
        std::mem::take(&mut self.bare)
    }

    pub fn take_number(&mut self, field: Field) -> Result<Option<i128>, Misread> {
        match self.take(field) {
            Some(items) => Ok(Some(one_number(field, &items)?)),
            None => Ok(None),
        }
    }

    /// Takes the grid's size, from `rows` and `cols`, `8x8`, or `n`.
    pub fn take_shape(&mut self) -> Result<Option<Shape>, Misread> {
        let is_dimensions = |item: &Item| matches!(item.token, Token::Dimensions(..));
        if let Some(place) = self.bare.iter().position(is_dimensions) {
            let item = self.bare.remove(place);
            self.file(Field::N, item.line, vec![item])?;
        }
        let under_n = match self.take(Field::N).as_deref() {
            None => None,
            Some(items) => Some(shape(items)?),
        };
        match (self.take_number(Field::Rows)?, self.take_number(Field::Cols)?) {
            (None, None) => Ok(under_n),
            (None, Some(_)) => Err(Trouble::NoValue(Field::Rows).into()),
            (Some(_), None) => Err(Trouble::NoValue(Field::Cols).into()),
            // In a partition, n beside rows and cols counts the marks.
            (Some(_), Some(_)) if under_n.is_some() && self.kind == Kind::Knight => {
                Err(Trouble::Twice(Field::N).into())
            }
            (Some(rows), Some(cols)) => Ok(Some(Shape::Rectangle(rows, cols))),
        }
    }

    /// Adds each named field that the problem's reader left, read as its table says. Nothing bare may be left over.
    pub fn finish(&mut self, mut values: Values) -> Result<Draft, Misread> {
        for spec in self.kind.parts() {
            let Some(items) = self.take(spec.field) else { continue };
            if values.get(spec.field).is_some() {
                return Err(Trouble::Twice(spec.field).at(items[0].line));
            }
            values.set(spec.field, value(spec.field, &items)?);
        }
        let odd_name = self.oddly_named.first().map(|odd| &odd.name);
        if let Some(surplus) = odd_name.or(self.bare.first()) {
            return Err(surplus.misplaced());
        }
        Ok(Draft::new(self.kind, values)?)
    }
}

/// Reorders `n, k = 8, 6` so that each value follows its name.
fn pair_up_tuples(items: &mut [Item]) {
    if items.len() > MOST_ITEMS_WITH_TUPLES {
        return;
    }
    for line in items.chunk_by_mut(|a, b| a.line == b.line) {
        let count = line.len() / 2;
        let (names, values) = line.split_at(count);
        let Some((last, others)) = names.split_last() else {
            continue;
        };
        let are_names = names.iter().all(|item| item.name().is_some_and(Name::names_value));
        let is_tuple = last.is_assigned() && !others.iter().any(Item::is_assigned) && !values.iter().any(Item::is_word);
        if are_names && is_tuple && values.len() == count {
            for place in 0..count {
                line[2 * place + 1..=count + place].rotate_right(1);
            }
        }
    }
}

/// Whether a group is an object, or a tuple of arguments such as `([2, 5], 4)`, and so no value itself.
fn is_wrapper(items: &[Item]) -> bool {
    let has_group = items.iter().any(|item| item.group().is_some());
    let has_number = items.iter().any(|item| item.number().is_some());
    items.iter().any(Item::is_word) || (has_group && has_number)
}

/// The items after a name. A bare list that starts on the name's line ends with it; cells run on to the next word.
fn take_value<'a>(field: Field, line: usize, items: &mut Remaining<'a>) -> Vec<Item<'a>> {
    let holds = field.spec().holds;
    let Some(first) = items.next_if(|item| !item.is_word() || matches!(holds, Type::Choice(_) | Type::Piece)) else {
        return Vec::new();
    };
    let is_bare = first.number().is_some();
    let most = match holds {
        Type::Cell(..) | Type::Piece if is_bare => 2,
        Type::Numbers if is_bare => usize::MAX,
        Type::Cells | Type::Walls => usize::MAX,
        _ => 1,
    };
    let ends_with_line = holds == Type::Numbers && first.line == line;
    let belongs = |item: &Item| !item.is_word() && (item.line == line || !ends_with_line);

    let mut value = vec![first];
    while value.len() < most
        && let Some(next) = items.next_if(belongs)
    {
        value.push(next);
    }
    value
}
