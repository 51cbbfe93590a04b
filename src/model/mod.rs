//! Each page's state and actions, with no knowledge of Yew or the DOM.
//!
//! A page's whole input is its [`link::Link`], which keeps every field as it was typed. An action makes a new link.

pub mod examples;
pub mod export;
pub mod form;
pub mod game;
pub mod knight;
pub mod link;
pub mod lists;
pub mod partition;
pub mod picture;
pub mod session;
pub mod stroke;
pub mod tasks;
#[cfg(test)]
mod tests;
pub mod undo;
