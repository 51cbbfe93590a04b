//! The command line that tests a student's program on a page's kind of problem.

use crate::reading::fields::{Field, Kind};
use crate::reading::link::Link;
use crate::reading::named::Named;
use crate::reading::number;

pub fn test_command(link: &Link) -> String {
    let kind = link.page.kind();
    match number::whole(link.text(Field::Modulus)) {
        Some(modulus) if kind == Kind::Lockers => format!("knightfold test lockers --modulus {modulus} mine.py"),
        _ => format!("knightfold test {} mine.py", kind.name()),
    }
}
