//! The address of a page: `#/knight?n=8&k=30&r=6&c=4`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::reading::Kind;
use crate::reading::fault::Field;
use crate::words::figures::joined;

/// Some browsers refuse addresses not much longer. A longer value is kept in the browser, and the address names it.
const LONGEST_VALUE: usize = 60_000;
const KEPT: &str = "kept-";
const MOST_FIELDS: usize = 32;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b',')
    .remove(b';')
    .remove(b'-')
    .remove(b'.')
    .remove(b'_');

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Page {
    Solver(Kind),
    Play,
}

impl Page {
    pub const ALL: [Self; 5] = [
        Self::Solver(Kind::Knight),
        Self::Solver(Kind::Partition),
        Self::Play,
        Self::Solver(Kind::Lockers),
        Self::Solver(Kind::Gap),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Solver(kind) => kind.name(),
            Self::Play => "play",
        }
    }
}

/// A field's name in a link.
fn key(field: Field) -> &'static str {
    match field {
        Field::Moves | Field::Withdrawals => "k",
        Field::Modulus => "mod",
        _ => field.key(),
    }
}

/// A field's text. A long one also has a name, which stands for it in the address and in comparisons.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Value {
    pub text: Rc<str>,
    pub name: Option<Rc<str>>,
}

impl Value {
    fn new(text: &str) -> Self {
        let name = (text.len() > LONGEST_VALUE).then(|| {
            let mut hasher = DefaultHasher::new();
            text.hash(&mut hasher);
            format!("{KEPT}{:016x}", hasher.finish()).into()
        });
        Self {
            text: text.into(),
            name,
        }
    }

    fn short(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.text)
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.short() == other.short()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub page: Page,
    fields: Vec<(Rc<str>, Value)>,
}

impl Link {
    pub fn new(page: Page, query: &str) -> Self {
        let mut link = Self {
            page,
            fields: Vec::new(),
        };
        for pair in query.split('&').filter(|pair| !pair.is_empty()).take(MOST_FIELDS) {
            let (key, text) = pair.split_once('=').unwrap_or((pair, ""));
            link.put(
                &percent_decode_str(key).decode_utf8_lossy(),
                Value::new(&percent_decode_str(text).decode_utf8_lossy()),
            );
        }
        link
    }

    /// `None` if the address names no page.
    pub fn parse(hash: &str) -> Option<Self> {
        let route = hash.trim_start_matches(['#', '/']);
        let (name, query) = route.split_once('?').unwrap_or((route, ""));
        let page = Page::ALL
            .into_iter()
            .find(|page| name.trim_end_matches('/').eq_ignore_ascii_case(page.name()))?;
        Some(Self::new(page, query))
    }

    pub fn address(&self) -> String {
        let pair = |(key, value): &(Rc<str>, Value)| {
            format!(
                "{}={}",
                utf8_percent_encode(key, ESCAPED),
                utf8_percent_encode(value.short(), ESCAPED)
            )
        };
        format!(
            "#/{}{}{}",
            self.page.name(),
            if self.is_bare() { "" } else { "?" },
            joined(self.fields.iter().map(pair), "&")
        )
    }

    pub fn is_bare(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn get(&self, field: Field) -> Option<&str> {
        self.fields
            .iter()
            .find(|(known, _)| **known == *key(field))
            .map(|(_, value)| &*value.text)
    }

    pub fn text(&self, field: Field) -> &str {
        self.get(field).unwrap_or_default()
    }

    fn put(&mut self, key: &str, value: Value) {
        match self.fields.iter_mut().find(|(known, _)| **known == *key) {
            Some(field) => field.1 = value,
            None => self.fields.push((key.into(), value)),
        }
    }

    pub fn with(&self, field: Field, text: impl ToString) -> Self {
        let mut link = self.clone();
        link.put(key(field), Value::new(&text.to_string()));
        link
    }

    /// As `with`, but an empty text leaves the field out.
    pub fn with_optional(&self, field: Field, text: &str) -> Self {
        if text.is_empty() {
            self.without(&[field])
        } else {
            self.with(field, text)
        }
    }

    pub fn without(&self, fields: &[Field]) -> Self {
        let mut link = self.clone();
        link.fields
            .retain(|(known, _)| fields.iter().all(|&field| **known != *key(field)));
        link
    }

    /// The link without the fields that only say what is shown.
    pub fn problem(&self) -> Self {
        self.without(&[Field::View, Field::Scale, Field::Step, Field::Claim])
    }

    /// The values that are too long for the address.
    pub fn long_values(&self) -> impl Iterator<Item = &Value> {
        self.fields
            .iter()
            .map(|(_, value)| value)
            .filter(|value| value.name.is_some())
    }

    /// The values that the address only named, to be fetched.
    pub fn absent_values(&mut self) -> impl Iterator<Item = &mut Value> {
        self.fields
            .iter_mut()
            .map(|(_, value)| value)
            .filter(|value| is_absent(&value.text))
    }
}

pub fn is_absent(text: &str) -> bool {
    text.starts_with(KEPT)
}
