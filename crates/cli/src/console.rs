//! Standard output and standard error.
//!
//! The text that is passed to this module already contains colour codes. `anstream` strips them
//! unless the stream is a terminal and `NO_COLOR` is unset.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use crate::error::Error;

/// The most reasons to print. More would push the answer off the screen. The JSON output has them
/// all.
const MOST_REASONS: usize = 10;

/// Prints the answer, followed by a newline.
pub fn print(answer: impl Display) -> Result<(), Error> {
    check(anstream::stdout().write_all(format!("{answer}\n").as_bytes()))
}

/// Turns a failed write to standard output into an error, unless the pipe was closed.
pub fn check(written: io::Result<()>) -> Result<(), Error> {
    match written {
        // A reader such as `head` has stopped reading, which does not change the exit status.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(Error::new(
            format!("cannot write to standard output: {error}"),
            "send the output somewhere else",
        )),
        Ok(()) => Ok(()),
    }
}

/// Prints a line to standard error.
pub fn remark(line: impl Display) {
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// The first few of `reasons`, and then a count of the rest.
pub fn first_few<T>(mut reasons: impl Iterator<Item = T>, word: fn(T) -> String) -> Vec<String> {
    let mut lines: Vec<String> = reasons.by_ref().take(MOST_REASONS).map(word).collect();
    match reasons.count() {
        0 => {}
        rest => lines.push(format!("and {rest} more")),
    }
    lines
}
