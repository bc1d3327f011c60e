//! The parts of a mission's line: numbers, words and poses.
//!
//! Each `split_` function returns what it read and the rest of the line.

use alloc::format;
use alloc::string::String;

use typewalk_values::{Heading, Pose};

use crate::error::Fault;
use crate::text::{self, is_padding};

const HOW_TO_POSE: &str = "write a pose as x, y and a heading of N, E, S or W, as in `1 2 N`";

const HEADINGS: [(&str, Heading); 8] = [
    ("n", Heading::North),
    ("e", Heading::East),
    ("s", Heading::South),
    ("w", Heading::West),
    ("north", Heading::North),
    ("east", Heading::East),
    ("south", Heading::South),
    ("west", Heading::West),
];

/// Whether `c` may stand between two fields.
pub fn is_gap(c: char) -> bool {
    is_padding(c) || matches!(c, '(' | ')' | '[' | ']')
}

/// Describes the text at `at`, for the end of a sentence such as "expected y, but found …".
pub fn found(at: &str) -> String {
    match text::split_while(at, |c| !is_gap(c)).0 {
        "" => "the end of the line".into(),
        word => text::quote(word),
    }
}

/// Returns an error unless `rest` contains only separators. `what` names the field before `rest`,
/// for the message.
pub fn expect_end<'a>(rest: &'a str, what: &str, help: &'static str) -> Result<(), Fault<'a>> {
    match rest.trim_start_matches(is_gap) {
        "" => Ok(()),
        at => Err(Fault::at(at, format!("{} follows {what}", found(at)), help)),
    }
}

pub fn split_number<'a>(
    line: &'a str,
    what: &str,
    help: &'static str,
) -> Result<(u32, &'a str), Fault<'a>> {
    let at = line.trim_start_matches(is_gap);
    let (digits, rest) = text::split_while(at, |c| c.is_ascii_digit());
    if digits.is_empty() || rest.starts_with('.') {
        let found = found(at);
        let cause = format!("expected {what}, a whole number from 0, but found {found}");
        return Err(Fault::at(at, cause, help));
    }
    let number = digits.parse().map_err(|_| {
        let cause = format!("{what} is over the limit of {}", u32::MAX);
        Fault::at(at, cause, "use a smaller number")
    })?;
    Ok((number, rest))
}

/// Reads one of the words in `choices`, in either letter case.
pub fn split_choice<'a, T: Copy>(
    line: &'a str,
    choices: &[(&str, T)],
    what: &str,
    help: &'static str,
) -> Result<(T, &'a str), Fault<'a>> {
    let at = line.trim_start_matches(is_gap);
    let (word, rest) = text::split_while(at, char::is_alphabetic);
    match choices
        .iter()
        .find(|(name, _)| word.eq_ignore_ascii_case(name))
    {
        Some(&(_, choice)) => Ok((choice, rest)),
        None => {
            let cause = format!("expected {what}, but found {}", found(at));
            Err(Fault::at(at, cause, help))
        }
    }
}

pub fn split_pose(line: &str) -> Result<(Pose, &str), Fault<'_>> {
    let (x, rest) = split_number(line, "the rover's x", HOW_TO_POSE)?;
    let (y, rest) = split_number(rest, "the rover's y", HOW_TO_POSE)?;
    let (heading, mut rest) = split_choice(rest, &HEADINGS, "a heading", HOW_TO_POSE)?;
    // A closing bracket with no opening one stays in `rest`, and is later reported as an unknown
    // command.
    if text::before(line, rest).contains(['(', '[']) {
        rest = rest.trim_start_matches(is_padding);
        rest = rest.strip_prefix([')', ']']).unwrap_or(rest);
    }
    Ok((Pose { x, y, heading }, rest))
}
