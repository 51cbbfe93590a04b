//! `knightfold json`: one request a line in, one reply a line out.

use std::io::{self, BufRead, Read, Write};

use crate::api::answer;
use crate::api::reply::{Refusal, Reply};
use crate::api::request::Request;
use crate::reading::fault::Cause;
use crate::reading::fields::Field;
use crate::reading::letters::MOST_BYTES;

/// An oversized line is refused as soon as it passes the limit, and is never held whole.
pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    loop {
        let mut line = Vec::new();
        let mut limited = input.by_ref().take(MOST_BYTES as u64 + 1);
        if limited.read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        line.pop_if(|last| *last == b'\n');

        let is_oversized = line.len() > MOST_BYTES;
        let reply = match request_in(line) {
            Ok(request) => answer(request),
            Err(refusal) => Reply::refusing(refusal),
        };
        output.write_all((reply.to_json() + "\n").as_bytes())?;
        output.flush()?;
        if is_oversized {
            input.skip_until(b'\n')?;
        }
    }
}

/// Takes the line, so that its memory is free before the work begins.
fn request_in(line: Vec<u8>) -> Result<Request, Refusal> {
    if line.len() > MOST_BYTES {
        return Err(Cause::TooLong.on(Field::Text).into());
    }
    let json = std::str::from_utf8(&line).map_err(|_| Cause::NotUtf8.on(Field::Text))?;
    Ok(Request::from_json(json)?)
}
