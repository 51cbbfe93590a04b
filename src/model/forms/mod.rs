//! A link with a board, read as far as it makes sense: the board can be drawn while a field is still at fault.

pub mod knight;
pub mod partition;

use crate::puzzles::invalid::Flaw;
use crate::reading::fault::{Cause, Fault};
use crate::reading::fields::Type;

/// Whether a list holds something that the board does not show, and that an edit on the board would overwrite.
fn has_unread_list(faults: &[Fault]) -> bool {
    faults.iter().any(|fault| {
        let is_list = matches!(fault.field.spec().holds, Type::Cells | Type::Walls);
        let is_shown = matches!(fault.cause, Cause::Flaw(Flaw::OffGrid(..) | Flaw::TooMany { .. }));
        is_list && !is_shown
    })
}
