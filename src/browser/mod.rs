//! The browser's services: the worker, the address, storage, files and the clipboard.

#[cfg(feature = "page")]
pub mod address;
#[cfg(feature = "page")]
pub mod canvas;
#[cfg(feature = "page")]
pub mod clock;
#[cfg(feature = "page")]
pub mod code;
#[cfg(feature = "page")]
pub mod files;
#[cfg(feature = "page")]
pub mod focus;
#[cfg(feature = "page")]
pub mod long_values;
#[cfg(feature = "page")]
pub mod open_links;
#[cfg(feature = "page")]
pub mod release;
#[cfg(feature = "page")]
pub mod runner;
#[cfg(feature = "page")]
pub mod storage;
#[cfg(feature = "tester")]
pub mod tester;
#[cfg(feature = "worker")]
pub mod worker;
