//! Lists of die rolls.
//!
//! ```
//! assert_eq!(typewalk_notation::rolls::read("1, 3 5")?, [1, 3, 5]);
//! # Ok::<(), typewalk_notation::Error>(())
//! ```

use alloc::format;
use alloc::vec::Vec;

use crate::error::{Error, Fault};
use crate::{limits, text};

/// Reads rolls that are separated by commas, semicolons or white space.
///
/// # Errors
///
/// If a roll is not 1 to 6, or there are more than [`limits::MOVES`].
pub fn read(text: &str) -> Result<Vec<u8>, Error> {
    text::read_with(text, |text| {
        text.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
            .filter(|word| !word.is_empty())
            .zip(1..)
            .map(|(word, number)| roll(word, number))
            .collect()
    })
}

fn roll(word: &str, number: usize) -> Result<u8, Fault<'_>> {
    if number > limits::MOVES {
        let cause = format!("the list is over the limit of {} rolls", limits::MOVES);
        return Err(Fault::at(word, cause, "give fewer rolls"));
    }
    match word.as_bytes() {
        [digit @ b'1'..=b'6'] => Ok(digit - b'0'),
        _ => {
            let found = text::quote(word);
            let cause = format!("roll {number} is {found}, but a die shows 1 to 6");
            let help = "write numbers from 1 to 6 with commas or spaces between them: `1,3,5`";
            Err(Fault::at(word, cause, help))
        }
    }
}
