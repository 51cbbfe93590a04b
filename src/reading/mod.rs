//! From what people and programs give, to a problem or a claim.
//!
//! `fields` describes each problem once. A link (`link_fields`), a pasted text (`text`) and JSON (`api::request`) are
//! each read by that description into `Values`, which make a `Draft`, which is checked into a `Problem`.

pub mod claim;
pub mod draft;
pub mod fault;
pub mod fields;
pub mod grouping;
pub mod layer;
pub mod letters;
pub mod link;
pub mod link_fields;
pub mod misread;
pub mod named;
pub mod number;
pub mod offers;
#[cfg(test)]
mod tests;
pub mod text;
pub mod typed;
pub mod values;
