//! One module a page: what it remembers beside its link, its actions, and its reducer.
//! The gap page has only fields, so the editor is all that it needs.

pub mod knight;
pub mod lockers;
pub mod partition;
pub mod play;
pub mod slides;
