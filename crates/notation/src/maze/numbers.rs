//! Lines of whole numbers, and the numbers that a program prints along a maze's columns and rows.
//!
//! ```text
//! ,0,1,2       012
//! 0,1,1,1    0 ###
//! 1,2,0,3    1 S.E
//! ```

use crate::text;

/// What may stand between the two numbers of a size, as in `5x7`.
pub const TIMES: [char; 2] = ['x', '×'];

pub fn is_numbers(line: &str) -> bool {
    let is_number = |word: &str| word.chars().all(|c| c.is_ascii_digit());
    let is_list =
        |part: &str| digits(part).next().is_some() && part.split(text::is_padding).all(is_number);
    line.splitn(2, TIMES).all(is_list)
}

pub fn digits(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(char::is_ascii_digit)
}

pub fn numbers(line: &str) -> impl Iterator<Item = usize> {
    let runs = line.split(|c: char| !c.is_ascii_digit());
    runs.filter(|run| !run.is_empty())
        .map(|run| run.parse().unwrap_or(usize::MAX))
}

/// The number that starts `line`, and what follows the separator after it.
pub fn split_row_number(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = text::split_while(line.trim_start(), |c| c.is_ascii_digit());
    Some((
        number.parse().ok()?,
        rest.strip_prefix([',', ';', '\t', ' '])?,
    ))
}
