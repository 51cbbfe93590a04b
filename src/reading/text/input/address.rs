//! Finds a link to one of the pages in a pasted text.

use crate::reading::fields::{Field, Kind};
use crate::reading::link::{Link, Page};
use crate::reading::misread::{Misread, Trouble};
use crate::reading::text::items::items;
use crate::reading::text::names::Name;

/// How the app's own part of an address begins.
pub const ROUTE: &str = "#/";
/// What may close a quoted link. The pages escape these within one.
const CLOSERS: [char; 5] = ['"', '\'', '`', '>', ')'];

/// What a text holds.
pub enum LinkOrText<'a> {
    /// A link, moved to the problem's solver page.
    Link(Link),
    /// The fields of a link that no page wrote. They are read like any other text.
    Query(&'a str),
    /// No link.
    Text(&'a str),
}

pub fn find(kind: Kind, text: &str) -> Result<LinkOrText<'_>, Misread> {
    let Some((before, route)) = text.trim().split_once(ROUTE) else {
        return Ok(LinkOrText::Text(text));
    };
    let Some((_, query)) = route.split_once('?') else {
        return Ok(LinkOrText::Text(text));
    };
    // A link ends with its line, or at a comment. Any further values make its fields a text like any other.
    let (route, below) = route.split_once('\n').unwrap_or((route, ""));
    let route = route.split(" //").next().unwrap_or(route).trim_end();
    if !items(kind, below).is_ok_and(|items| items.is_empty()) {
        return Ok(LinkOrText::Query(query));
    }
    let is_in_sentence = before.contains(char::is_whitespace);
    let route = route.trim_end_matches(|letter| CLOSERS.contains(&letter) || (is_in_sentence && letter == '.'));
    let Some(link) = Link::parse(route) else {
        return Ok(LinkOrText::Query(query));
    };

    if link.page.kind() != kind {
        return Err(Trouble::OtherProblem(link.page.kind()).into());
    }
    if link.page == Page::Play && !link.has(Field::Marks) {
        return Err(Trouble::NoValue(Field::Marks).into());
    }
    // A page would ignore `moves=30`, and answer another problem than the one that was meant.
    if link.keys().any(|key| is_other_name(kind, key)) {
        return Ok(LinkOrText::Query(query));
    }
    Ok(LinkOrText::Link(link.on(Page::Solver(kind))))
}

/// Whether the text is a link as the pages write it, and nothing more.
pub fn is_lone_link(kind: Kind, text: &str) -> bool {
    let Some((site, route)) = text.trim().split_once(ROUTE) else {
        return false;
    };
    let is_unescaped = |letter: char| letter.is_ascii_alphanumeric() || "?&=%,;-._".contains(letter);
    if site.contains(char::is_whitespace) || !route.chars().all(is_unescaped) {
        return false;
    }
    matches!(find(kind, text), Ok(LinkOrText::Link(_)))
}

/// Whether people call a field by this key, though links do not.
fn is_other_name(kind: Kind, key: &str) -> bool {
    match Name::of(kind, key) {
        Some(Name::Field(field)) => kind.spec(field).link_name != Some(key),
        name => name == Some(Name::Locker),
    }
}
