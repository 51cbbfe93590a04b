//! Controls that know nothing of the problems. Those without state are plain functions.

pub mod activity;
pub mod buttons;
pub mod chart;
pub mod choices;
pub mod copy;
pub mod fold;
pub mod menu;
pub mod tabs;
pub mod text;
pub mod text_field;
pub mod transport;
pub mod undo;
