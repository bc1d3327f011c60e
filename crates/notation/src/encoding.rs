//! Bytes to text.
//!
//! ```
//! assert_eq!(typewalk_notation::decode(b"\xff\xfeS\0.\0")?, "S.");
//! # Ok::<(), typewalk_notation::Error>(())
//! ```

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;

use crate::error::{Error, Fault};
use crate::text;

/// Decodes UTF-8, or UTF-16 in either byte order, and drops the byte-order mark.
///
/// # Errors
///
/// If there are more than [`limits::BYTES`](crate::limits::BYTES), or they are in another encoding.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    text::check_size(bytes.len())?;
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(refuse("", "the text is UTF-32")),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => utf8(rest),
        // No format has a NUL, so one beside each letter is the other half of a UTF-16 unit.
        [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }
}

fn utf8(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    core::str::from_utf8(bytes)
        .map(Cow::Borrowed)
        .map_err(|error| {
            let (good, bad) = bytes.split_at(error.valid_up_to());
            let cause = format!("the byte 0x{:02X} is not UTF-8 text", bad[0]);
            refuse(&String::from_utf8_lossy(good), &cause)
        })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'_, str>, Error> {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    let mut decoded = String::with_capacity(bytes.len() / 2);
    for c in char::decode_utf16(units) {
        match c {
            Ok(c) => decoded.push(c),
            Err(_) => return Err(refuse(&decoded, "the UTF-16 text has half a character")),
        }
    }
    if bytes.len() % 2 == 1 {
        return Err(refuse(&decoded, "the UTF-16 text ends within a character"));
    }
    Ok(Cow::Owned(decoded))
}

/// An error just after the text that did decode.
fn refuse(good: &str, cause: &str) -> Error {
    let help = "check that this is a text file, and save it as UTF-8";
    Fault::at(text::end(good), cause, help).locate(good)
}
