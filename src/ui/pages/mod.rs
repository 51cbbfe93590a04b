//! One component a page.

mod gap;
mod hints;
mod knight;
mod knight_notes;
mod lockers;
mod partition;
mod play;
mod saved_game;
mod table;

pub use gap::GapPage;
pub use knight::KnightPage;
pub use lockers::LockersPage;
pub use partition::PartitionPage;
pub use play::PlayPage;

/// A seed that differs from press to press.
fn fresh_seed() -> u32 {
    (js_sys::Math::random() * 1e9) as u32
}
