//! Fields as JSON, read and written by their tables. No integer passes through a double.

mod read;
mod write;

pub use read::Object;
pub use write::Understood;
