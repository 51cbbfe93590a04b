//! The address of a page, such as `#/knight?n=8&k=30&r=6&c=4`, with every field as it was typed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::fields::{Field, Kind, Role, Spec};
use super::named::{Named, named};

/// Some browsers refuse addresses not much longer. A longer value is kept in the browser, and the address names it.
const LONGEST_VALUE: usize = 60_000;
/// How the name of such a value begins.
const KEPT: &str = "kept-";
/// More fields than any page has.
const MOST_FIELDS: usize = 32;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b',')
    .remove(b';')
    .remove(b'-')
    .remove(b'.')
    .remove(b'_');

/// One of the tabs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Page {
    Solver(Kind),
    Play,
}

// In the order of the tabs.
named!(Page:
    Solver(Kind::Knight) => "knight",
    Solver(Kind::Partition) => "partition",
    Solver(Kind::Lockers) => "lockers",
    Solver(Kind::Gap) => "gap",
    Play => "play",
);

impl Page {
    /// The problem whose fields the page has.
    pub fn kind(self) -> Kind {
        match self {
            Self::Solver(kind) => kind,
            Self::Play => Kind::Partition,
        }
    }
}

/// A field's text. A long one also has a name, which stands for it in the address and in comparisons.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct FieldText {
    text: Rc<str>,
    name: Option<Rc<str>>,
}

impl FieldText {
    fn new(text: &str) -> Self {
        Self {
            text: text.into(),
            name: long_name(text).map(Rc::from),
        }
    }

    fn in_address(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.text)
    }
}

impl PartialEq for FieldText {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.in_address() == other.in_address()
    }
}

fn long_name(text: &str) -> Option<String> {
    if text.len() <= LONGEST_VALUE {
        return None;
    }
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    Some(format!("{KEPT}{:016x}", hasher.finish()))
}

/// Whether a field's text is only the name of a long value.
pub fn is_absent(text: &str) -> bool {
    text.starts_with(KEPT)
}

/// A value that is too long for the address.
#[derive(Clone, Debug, PartialEq)]
pub struct LongValue {
    pub name: Rc<str>,
    pub text: Rc<str>,
}

/// A page and its fields. Keys that no table knows are kept, and ignored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub page: Page,
    fields: Vec<(Rc<str>, FieldText)>,
}

impl Link {
    /// The link to a page with no fields.
    pub fn bare(page: Page) -> Self {
        Self {
            page,
            fields: Vec::new(),
        }
    }

    /// `query` is what follows the `?` in an address.
    pub fn new(page: Page, query: &str) -> Self {
        let mut link = Self::bare(page);
        for pair in query.split('&').filter(|pair| !pair.is_empty()).take(MOST_FIELDS) {
            let (key, text) = pair.split_once('=').unwrap_or((pair, ""));
            let key = percent_decode_str(key).decode_utf8_lossy();
            let text = percent_decode_str(text).decode_utf8_lossy();
            link.put(&key, &text);
        }
        link
    }

    /// `None` if the address names no page.
    pub fn parse(address: &str) -> Option<Self> {
        let route = address.trim_start_matches(['#', '/']);
        let (name, query) = route.split_once('?').unwrap_or((route, ""));
        let name = name.trim_end_matches('/');
        let page = *Page::ALL.iter().find(|page| name.eq_ignore_ascii_case(page.name()))?;
        Some(Self::new(page, query))
    }

    /// The address for this browser, in which a long value goes by its name.
    pub fn address(&self) -> String {
        self.address_with(FieldText::in_address)
    }

    /// The address with every value written out, however long.
    pub fn whole_address(&self) -> String {
        self.address_with(|field| &field.text)
    }

    fn address_with(&self, written: fn(&FieldText) -> &str) -> String {
        let mut address = format!("#/{}", self.page.name());
        for (index, (key, text)) in self.fields.iter().enumerate() {
            address.push(if index == 0 { '?' } else { '&' });
            address.extend(utf8_percent_encode(key, ESCAPED));
            address.push('=');
            address.extend(utf8_percent_encode(written(text), ESCAPED));
        }
        address
    }

    pub fn is_bare(&self) -> bool {
        self.fields.is_empty()
    }

    /// Whether the grid's size is given as rows and columns.
    pub fn is_rectangle(&self) -> bool {
        self.has(Field::Rows) || self.has(Field::Cols)
    }

    /// Whether the answer is to stay hidden until the reader has tried.
    pub fn is_exercise(&self) -> bool {
        self.get(Field::Quiz) == Some("1")
    }

    /// The bare problem, as an exercise.
    pub fn as_exercise(&self) -> Self {
        self.problem().with(Field::Quiz, "1")
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|(key, _)| &**key)
    }

    pub fn get(&self, field: Field) -> Option<&str> {
        let wanted = field.link_name();
        let (_, found) = self.fields.iter().find(|(key, _)| **key == *wanted)?;
        Some(&found.text)
    }

    pub fn has(&self, field: Field) -> bool {
        self.get(field).is_some()
    }

    /// The field's text; empty if it is left out.
    pub fn text(&self, field: Field) -> &str {
        self.get(field).unwrap_or_default()
    }

    fn put(&mut self, key: &str, text: &str) {
        let text = FieldText::new(text);
        match self.fields.iter_mut().find(|(known, _)| **known == *key) {
            Some((_, known)) => *known = text,
            None => self.fields.push((key.into(), text)),
        }
    }

    pub fn with(&self, field: Field, text: &str) -> Self {
        let mut link = self.clone();
        link.put(field.link_name(), text);
        link
    }

    pub fn without(&self, field: Field) -> Self {
        let unwanted = field.link_name();
        let mut link = self.clone();
        link.fields.retain(|(key, _)| **key != *unwanted);
        link
    }

    /// The same fields on another page.
    pub fn on(&self, page: Page) -> Self {
        Self { page, ..self.clone() }
    }

    /// The link without its settings, which only say what is shown.
    pub fn problem(&self) -> Self {
        let is_setting = |key: &str| Spec::all().any(|spec| spec.role == Role::Setting && spec.link_name == Some(key));
        let mut link = self.clone();
        link.fields.retain(|(key, _)| !is_setting(key));
        link
    }

    /// The problem with its defaults spelt out, so that links which ask the same are equal.
    pub fn full_problem(&self) -> Self {
        self.with_defaults().problem()
    }

    pub fn long_values(&self) -> impl Iterator<Item = LongValue> {
        self.fields.iter().filter_map(|(_, field)| {
            Some(LongValue {
                name: field.name.clone()?,
                text: field.text.clone(),
            })
        })
    }

    pub fn has_long_values(&self) -> bool {
        self.long_values().next().is_some()
    }

    /// The names of the long values that the address only named.
    pub fn absent_values(&self) -> impl Iterator<Item = Rc<str>> {
        let texts = self.fields.iter().map(|(_, field)| field.text.clone());
        texts.filter(|text| is_absent(text))
    }

    /// The link with these long values wherever their names stand for them.
    pub fn filled_in(mut self, values: &[LongValue]) -> Self {
        for (_, field) in &mut self.fields {
            if let Some(value) = values.iter().find(|value| value.name == field.text) {
                field.text = value.text.clone();
                field.name = Some(value.name.clone());
            }
        }
        self
    }
}
