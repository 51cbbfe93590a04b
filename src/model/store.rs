//! Where small things outlive the page. `docs/contributors/stored-data.md` lists the keys.

/// The storage is blocked or full, as it may be at any time.
#[derive(Debug)]
pub struct Unavailable;

/// Texts under keys: `localStorage` in the browser, and a map in tests.
pub trait Store {
    fn load(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn save(&self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str) -> Result<(), Unavailable>;
    fn keys(&self) -> Result<Vec<String>, Unavailable>;
}
