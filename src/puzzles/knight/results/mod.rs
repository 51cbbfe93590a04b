//! What can be asked about a knight: the answer, and all that is drawn beside it.

pub mod component_map;
pub mod curve;
pub mod estimate;
pub mod exact;
pub mod heatmap;
pub mod lifetime;
pub mod losses;
pub mod preview;
pub mod simulation;
pub mod survival;
pub mod table;
