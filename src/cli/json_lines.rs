//! `knightfold json`: one request a line in, one reply a line out.

use std::io::{self, BufRead, Read, Write};

use crate::api::reply::Reply;
use crate::api::respond;
use crate::reading::letters::MOST_BYTES;
use crate::reading::misread::{Misread, Trouble};

/// An oversized line is refused as soon as it passes the limit, and is never held whole.
pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    loop {
        let mut line = Vec::new();
        let mut limited = input.by_ref().take(MOST_BYTES as u64 + 1);
        if limited.read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        line.pop_if(|last| *last == b'\n');

        output.write_all((reply_to(&line) + "\n").as_bytes())?;
        output.flush()?;
        if line.len() > MOST_BYTES {
            input.skip_until(b'\n')?;
        }
    }
}

fn reply_to(line: &[u8]) -> String {
    let refusal = |trouble: Trouble| Reply::refusing(Misread::from(trouble)).to_json();
    if line.len() > MOST_BYTES {
        return refusal(Trouble::TooLarge);
    }
    match std::str::from_utf8(line) {
        Ok(request) => respond(request),
        Err(_) => refusal(Trouble::NotUnicode),
    }
}
