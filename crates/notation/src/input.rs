//! Prepares an input for a reader. This checks its size, decodes it, and removes any byte-order
//! mark or end-of-file character.
//!
//! ```
//! assert_eq!(typewalk_notation::decode(b"\xff\xfeS\0.\0")?, "S.");
//! # Ok::<(), typewalk_notation::Error>(())
//! ```

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;

use crate::error::{Error, Fault};
use crate::{limits, text};

const HOW_TO_SAVE: &str = "check that this is a text file, and save it as UTF-8";

/// Some DOS and Windows programs end a file with this character.
const END_OF_FILE: char = '\u{1a}';

/// Decodes UTF-8, or UTF-16 in either byte order, and drops the byte-order mark.
///
/// A byte that is not UTF-8 becomes U+FFFD, which does no harm in a title or a comment.
///
/// # Errors
///
/// If there are more bytes than [`limits::BYTES`], or if they are UTF-32 or invalid UTF-16.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    check_size(bytes.len())?;
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(refuse("", "the text is UTF-32")),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => Ok(String::from_utf8_lossy(rest)),
        // No format contains a NUL, so a NUL beside the first character means UTF-16 with no mark.
        [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        _ => Ok(String::from_utf8_lossy(bytes)),
    }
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

/// An error that points just after `good`, which is the text that was decoded successfully.
fn refuse(good: &str, cause: &str) -> Error {
    Fault::at(text::end(good), cause, HOW_TO_SAVE).locate(good)
}

/// The fault for bytes that were not UTF-8, when they are outside a title or a comment.
pub(crate) fn undecoded(at: &str) -> Fault<'_> {
    Fault::at(at, "this character is not UTF-8 text", HOW_TO_SAVE)
}

/// Runs `reader` on `text`, and gives any fault its line and column.
pub(crate) fn read_with<'a, T>(
    text: &'a str,
    reader: impl FnOnce(&'a str) -> Result<T, Fault<'a>>,
) -> Result<T, Error> {
    check_size(text.len())?;
    let text = without_marks(text);
    reader(text).map_err(|fault| fault.locate(text))
}

/// `text` without a byte-order mark or an end-of-file character.
pub(crate) fn without_marks(text: &str) -> &str {
    text.trim_start_matches(text::BYTE_ORDER_MARK)
        .trim_end_matches(END_OF_FILE)
}

fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes <= limits::BYTES {
        return Ok(());
    }
    let cause = format!(
        "the input is over the limit of {} MiB",
        limits::BYTES as u64 >> 20
    );
    let help = "check that this is the right file, or make it smaller";
    Err(Fault::general(cause, help).locate(""))
}
