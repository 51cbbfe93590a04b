//! Three classic problems, solved exactly: the knight's chance to stay on the board, cutting a grid into equal
//! regions, and lockers that refill with one coin fewer. [`respond`] answers a JSON request.
//!
//! Imports run one way: `ui → browser → model → tester → api → words → reading → puzzles`.

// Each binary uses its own share of the modules; dead code is looked for in the build that has them all.
#![cfg_attr(
    not(all(feature = "cli", feature = "page", feature = "worker", feature = "tester")),
    allow(dead_code, unused_imports, unused_macros)
)]

mod api;
#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "cli")]
mod cli;
#[cfg(any(feature = "web", test))]
mod model;
mod puzzles;
mod reading;
#[cfg(test)]
mod seeded;
mod tester;
#[cfg(feature = "page")]
mod ui;
mod words;

pub use api::respond;

// The binaries' entry points.
#[cfg(feature = "tester")]
#[doc(hidden)]
pub use browser::tester::start_tester;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub use browser::worker::run_worker;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command;
#[cfg(feature = "page")]
#[doc(hidden)]
pub use ui::run_page;
