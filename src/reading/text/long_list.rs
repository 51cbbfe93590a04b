//! Recognises a text that is one long list, so that a million lines are not searched for markup and for examples.

use super::{examples, wrapping};
use crate::reading::fields::Kind;

/// A shorter text is searched in no time.
const SHORTEST: usize = 10_000;
/// The bytes at each end in which a list may have its names, its brackets and its k.
const END: usize = 500;

/// Whether the text is plain numbers, with nothing at its ends that wraps them or makes them an example.
pub fn is_long_list(kind: Kind, text: &str) -> bool {
    if text.len() < SHORTEST {
        return false;
    }
    let tail_start = text.len() - END;
    let (Some(head), Some(middle), Some(tail)) = (text.get(..END), text.get(END..tail_start), text.get(tail_start..))
    else {
        return false;
    };
    let is_plain = |byte: u8| matches!(byte, b'0'..=b'9' | b'\n' | b' ' | b',' | b'\t' | b'-');
    if !middle.bytes().all(is_plain) {
        return false;
    }

    let ends = [head, tail].concat();
    let is_only_input = match examples::find(kind, &ends).as_deref() {
        Ok([only]) => only.input.len() == ends.len(),
        _ => false,
    };
    is_only_input && wrapping::strip(&ends) == ends
}
