//! Request → reply. `docs/scripts/api.md` is the contract; its messages are in English.

mod answer;
pub mod brief;
pub mod examples;
pub mod json;
pub mod judge;
pub mod offers;
pub mod reply;
pub mod request;

pub use answer::answer;
use reply::Reply;
use request::Request;

use crate::words::Language;

/// The language of every reply, and of the command.
pub const ENGLISH: Language = Language::English;

/// Answers one JSON request with one JSON reply, as `knightfold json` does for each line.
/// A bad request gets a reply too.
///
/// ```
/// let reply = knightfold::respond(r#"{"problem": "knight", "n": 3, "moves": 2, "start": [0, 0], "exact": true}"#);
/// assert_eq!(reply, r#"{"probability":"0.0625","exact":"1/16"}"#);
///
/// let reply = knightfold::respond(r#"{"problem": "gap", "values": [1, 2], "k": 3}"#);
/// assert_eq!(reply, r#"{"error":{"field":"k","message":"k: this must be a whole number from 0 to 2."}}"#);
/// ```
pub fn respond(request: &str) -> String {
    let reply = match Request::from_json(request) {
        Ok(request) => answer(request),
        Err(fault) => Reply::refusing(fault),
    };
    reply.to_json()
}
