//! What went wrong in someone's own answer, or in their table.

pub mod endless_plane;
pub mod mistakes;
pub mod nearby;
pub mod tables;
pub mod wrong_rules;
