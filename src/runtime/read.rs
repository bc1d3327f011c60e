//! What every reader shares: its limits and its error.

use alloc::string::{String, ToString};
use core::fmt;

use typewalk_notation::{self as notation, Caller, Place};

use super::RoverError;

/// The longest input that any reader takes, in bytes.
pub const MAX_BYTES: usize = notation::limits::BYTES;

/// The most cells that a maze read at run time may have.
pub const MAX_CELLS: usize = notation::limits::CELLS;

/// Why text is no maze, route or mission.
///
/// ```
/// let error = "#S#\n#?#".parse::<typewalk::runtime::Maze>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    place: Option<Place>,
    cause: String,
    help: String,
    command_line_help: String,
    landing: Option<RoverError>,
}

impl ReadError {
    pub(super) fn bad_landing(place: Place, cause: RoverError, help: &str) -> Self {
        Self {
            place: Some(place),
            cause: cause.to_string(),
            help: help.into(),
            command_line_help: help.into(),
            landing: Some(cause),
        }
    }

    // Not a `From` impl, which would put the inner crate in a public signature.
    pub(super) fn from_notation(error: notation::Error) -> Self {
        Self {
            place: error.place(),
            cause: error.cause().into(),
            help: error.help(Caller::Library),
            command_line_help: error.help(Caller::Command),
            landing: None,
        }
    }

    /// The line at fault, from 1. There is none if the input is wrong as a whole.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|place| place.line)
    }

    /// The column at fault, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|place| place.column)
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What to do about it.
    pub fn help(&self) -> &str {
        &self.help
    }

    /// Why a rover of a mission cannot land, if that is what is wrong.
    pub fn landing(&self) -> Option<RoverError> {
        self.landing
    }

    /// The same help, with options spelled as the `typewalk` command's flags.
    #[doc(hidden)]
    pub fn command_line_help(&self) -> &str {
        &self.command_line_help
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        write!(f, "{}; {}", self.cause, self.help)
    }
}

impl core::error::Error for ReadError {}
