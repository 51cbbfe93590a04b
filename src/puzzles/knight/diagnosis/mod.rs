//! What went wrong in someone's own answer, or in their table.

pub mod endless_plane;
mod evidence;
mod in_place;
pub mod mistakes;
pub mod nearby;
mod overflow;
pub mod tables;
pub mod wrong_rules;
