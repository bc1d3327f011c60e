//! Lists of die rolls.
//!
//! ```
//! use typewalk_values::Roll::{Five, One, Three};
//!
//! assert!(typewalk_notation::rolls::read("1, 3 5").eq([Ok(One), Ok(Three), Ok(Five)]));
//! ```

use alloc::format;
use alloc::string::String;

use typewalk_values::Roll;

use crate::error::{Error, Fault};
use crate::{input, text};

/// Reads rolls that are separated by commas, semicolons or white space.
///
/// The iterator is lazy, because a game ignores the rolls after its end, even invalid ones.
pub fn read(text: &str) -> impl Iterator<Item = Result<Roll, Error>> + Clone {
    let text = input::without_marks(text);
    let help = "write numbers from 1 to 6 with commas or spaces between them: `1,3,5`";
    let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    (words.filter(|word| !word.is_empty()).zip(1..)).map(move |(word, number)| {
        read_one(word, number).map_err(|cause| Fault::at(word, cause, help).locate(text))
    })
}

/// Reads one roll. `number` is its position in the list, for the error message.
///
/// # Errors
///
/// If it is not 1 to 6. The error is the cause, in words.
pub fn read_one(word: &str, number: usize) -> Result<Roll, String> {
    word.parse().ok().and_then(Roll::new).ok_or_else(|| {
        let found = word
            .parse()
            .map_or(text::quote(word), |pips: i64| format!("{pips}"));
        format!("roll {number} is {found}, but a die shows 1 to 6")
    })
}
