//! A link with a board, read as far as it makes sense: the board can be drawn while a field is still at fault.
//!
//! A form builds only what is drawn. The problem that is solved comes from the `Draft`, as it does in the API.

pub mod knight;
pub mod partition;

use crate::reading::fault::{Cause, Fault};
use crate::reading::fields::Type;

/// Whether a list holds something that the board does not show, and that an edit on the board would overwrite.
fn has_unread_list(faults: &[Fault]) -> bool {
    faults.iter().any(|fault| {
        let is_list = matches!(fault.field.spec().holds, Type::Cells | Type::Walls);
        // A list with a flaw was read, and its sound entries are on the board.
        is_list && !matches!(fault.cause, Cause::Flaw(_))
    })
}
