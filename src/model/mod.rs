//! Each page's state, its actions and its reducer, with no knowledge of Yew or the DOM.
//!
//! A view reports what happened as an action, and `session` applies it to the state as it is by then.

pub mod code;
pub mod colour;
pub mod cursor;
pub mod daily;
pub mod editor;
pub mod exercises;
pub mod export;
pub mod forms;
pub mod game;
pub mod lessons;
pub mod pages;
pub mod paste_box;
pub mod pasted;
pub mod picture;
pub mod report;
pub mod schedule;
pub mod session;
pub mod slides;
pub mod store;
pub mod stroke;
pub mod summaries;
pub mod tasks;
#[cfg(test)]
mod tests;
pub mod undo;
