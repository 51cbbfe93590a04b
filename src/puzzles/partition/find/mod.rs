//! Local searches. Each can find a solution, and none can prove that there is none.
//!
//! | search | suits | its parts |
//! | --- | --- | --- |
//! | `congestion` | most puzzles | `prices`, `route`, `balance` |
//! | `cover` | small regions | `placements` |
//! | `anneal` | grids with walls | `loose_tiling`, `anneal_presets`, `balance` |

pub mod anneal;
mod anneal_presets;
mod balance;
pub mod congestion;
pub mod cover;
mod loose_tiling;
pub mod placements;
mod prices;
mod route;
